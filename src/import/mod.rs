//! Any file to puzzles. The command line and the window both come through here.

mod document;
mod drawing;
mod filling;
mod fitting;
mod strict;
pub mod trace;

pub use document::{Document, Target};
pub use fitting::{Closeness, Imported};

#[cfg(test)]
mod other_games_tests;
#[cfg(test)]
mod tests;
