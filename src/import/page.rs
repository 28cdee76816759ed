//! A page of a picture or a drawing, with what became of each of its shapes.

use serde::{Deserialize, Serialize};

use super::reading::{Patch, Slant};
use crate::geometry::Bounds;

/// Its lengths are the picture's pixels, or the drawing's own units.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ScannedPage {
    /// Within its file, from 1.
    pub number: usize,
    pub frame: Bounds,
    /// A small JPEG of the frame. A drawing has none, since its patches are all that it shows.
    #[serde(with = "serde_bytes")]
    pub preview: Option<Vec<u8>>,
    pub slant: Slant,
    /// The patches of each of its figures, in their order.
    pub figures: Vec<Vec<Patch>>,
    pub left_out: Vec<Patch>,
}
