//! A page of a picture or a drawing, with what became of each of its shapes.

use serde::{Deserialize, Serialize};

use super::reading::{Patch, Slant};
use crate::geometry::Bounds;

/// A page with the shapes that were found on it. Lengths are in a picture's pixels, or in a drawing's units.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ScannedPage {
    /// The page's number within its file, from 1.
    pub number: usize,
    pub frame: Bounds,
    /// A small JPEG of the frame. A drawing has none, since its patches are all that it shows.
    #[serde(with = "serde_bytes")]
    pub preview: Option<Vec<u8>>,
    pub slant: Slant,
    /// The patches of each figure on the page, in reading order.
    pub figures: Vec<Vec<Patch>>,
    pub left_out: Vec<Patch>,
}
