//! True pieces for what is rough: for rough `pieces`, or for a rough `outline`.

mod outline;
mod pieces;

pub use self::outline::{FitQuality, Look, OutlineFit, fit_outline};
pub use self::pieces::{PiecesFit, fit_pieces};

#[cfg(test)]
mod tests;
