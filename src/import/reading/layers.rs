//! A page as it is handed over to be read, and what the search leaves of it.

use super::candidate::Candidate;
use super::ground::Border;
use super::patch::Patch;
use crate::geometry::Segment;

/// Ways of seeing a page.
pub struct Layers<'a> {
    /// The likeliest first. Within one, no two patches overlap.
    pub all: &'a [Vec<Patch>],
    /// The finest patches, which may be the pieces within those of other layers.
    pub details: &'a [Patch],
    /// The edges of those that show as lines or changes of colour.
    pub seams: &'a [Segment],
    /// A smaller area shows too little to be a figure.
    pub min_area: f64,
    pub border: Border<'a>,
    pub is_slanted: bool,
}

/// What is left of a layer once its sure figures are taken.
pub(super) struct Remainder {
    pub patches: Vec<Patch>,
    pub candidates: Vec<Candidate>,
    /// The least area of a figure.
    pub min_area: f64,
}
