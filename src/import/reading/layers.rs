//! The input of a reading, which is a page divided into patches in several ways, and what the search leaves of it.

use super::candidate::Candidate;
use super::ground::Border;
use super::patch::Patch;
use crate::geometry::Segment;

/// A page, divided into patches in several ways. Each way is a layer.
pub struct Layers<'a> {
    /// The layers, with the one most likely to show the figures first. No two patches of one layer overlap.
    pub all: &'a [Vec<Patch>],
    /// The finest patches, which may be the single pieces within the patches of other layers.
    pub details: &'a [Patch],
    /// The edges of the `details` that show in the picture as lines or changes of colour.
    pub seams: &'a [Segment],
    /// The smallest area that shows enough to be a figure.
    pub min_area: f64,
    pub border: Border<'a>,
    /// Whether the page was photographed at a slant and has been flattened.
    pub is_slanted: bool,
}

/// What is left of a layer once the search has taken its convincing figures.
pub(super) struct Remainder {
    pub patches: Vec<Patch>,
    pub candidates: Vec<Candidate>,
    /// The smallest area that a figure of this layer may have.
    pub min_area: f64,
}
