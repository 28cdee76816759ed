//! Moves pieces a little, so that they meet, part or follow an outline.
//!
//! There are three ways. `constraints` solves for contacts, which `close_gaps` and `contacts` gather.
//! A `crowd` is pulled and pushed apart. `shake` turns the pieces too.

mod close_gaps;
mod constraints;
mod contacts;
mod crowd;
mod onto_outline;
mod shake;

pub use self::close_gaps::{closed_up, closed_up_with_looseness, squared_up, tighten};
pub use self::contacts::{closed, packed};
pub use self::crowd::Crowd;
pub use self::onto_outline::{hug, laid_on};
pub use self::shake::shaken;
use crate::geometry::{Bounds, near_pairs};
use crate::model::Piece;

/// The pairs of pieces whose boxes come within `reach`.
pub fn neighbours(pieces: &[Piece], reach: f64) -> Vec<(usize, usize)> {
    near_pairs(&pieces.iter().map(Piece::bounds).collect::<Vec<Bounds>>(), reach).collect()
}
