//! Moves pieces a little, so that they meet, come apart or follow an outline.
//!
//! There are three methods. `constraints` solves for the steps that make contacts, which `close_gaps` and `contacts`
//! gather. `crowd` pulls pieces about and pushes overlapping ones apart. `shake` pushes them too, but also turns them.

mod close_gaps;
mod constraints;
mod contacts;
mod crowd;
mod onto_outline;
mod shake;

pub use self::close_gaps::{closed_up, closed_up_with_looseness, squared_up, tighten};
pub use self::contacts::{closed, packed};
pub use self::crowd::Crowd;
pub use self::onto_outline::{aligned_with_corners, moved_onto_edges};
pub use self::shake::shaken;
use crate::geometry::{Bounds, near_pairs};
use crate::model::Piece;

/// The pairs of indices of `pieces` whose bounding boxes come within `reach` of each other.
pub fn neighbours(pieces: &[Piece], reach: f64) -> Vec<(usize, usize)> {
    near_pairs(&pieces.iter().map(Piece::bounds).collect::<Vec<Bounds>>(), reach).collect()
}
