//! The bytes of any file to puzzles: a `Document` for each figure of a file, or those of a `scan`.

mod convex_rule;
mod document;
mod drawing;
mod fill_outline;
mod scan;
pub mod trace;
mod true_pieces;

#[cfg(test)]
mod other_games_tests;

pub use self::document::{Document, Target};
pub use self::scan::scanned;
pub use self::true_pieces::{Fidelity, Underlay};

#[cfg(test)]
mod tests;
