//! Fits true pieces to rough input.
//!
//! `pieces` fits them to rough pieces, and `outline` to a rough outline. `close_up` closes the gaps between true
//! pieces, and `nearest` finds the figures that most resemble any shape.

mod close_up;
mod nearest;
mod outline;
mod pieces;

pub use self::close_up::{close_up, has_open_seams};
pub use self::nearest::{MAX_RESEMBLING_PIECES, Resemblance, ResemblanceRequest, needs_more_pieces};
pub use self::outline::{FitDepth, FitQuality, OutlineFit, fit_outline, main_direction, skew};
pub use self::pieces::{PiecesFit, fit_pieces};

#[cfg(test)]
mod tests;
