//! True pieces for what is rough: for rough `pieces`, or for a rough `outline`; and how to `close_up` their gaps.

mod close_up;
mod outline;
mod pieces;

pub use self::close_up::{close_up, has_open_seams};
pub use self::outline::{FitQuality, Look, OutlineFit, fit_outline, main_direction, skew};
pub use self::pieces::{PiecesFit, fit_pieces};

#[cfg(test)]
mod tests;
