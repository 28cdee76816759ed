//! True pieces for what is rough: for rough `pieces`, or for a rough `outline`; how to `close_up` their gaps; and
//! the `nearest` figures to any shape.

mod close_up;
mod nearest;
mod outline;
mod pieces;

pub use self::close_up::{close_up, has_open_seams};
pub use self::nearest::{MOST_PIECES, Resemblance, Wish};
pub use self::outline::{FitQuality, Look, OutlineFit, fit_outline, main_direction, skew};
pub use self::pieces::{PiecesFit, fit_pieces};

#[cfg(test)]
mod tests;
