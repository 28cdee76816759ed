//! Any file to puzzles. The command line and the window both come through here.

mod document;
mod drawing;
mod fitting;
mod strict;
pub mod trace;

pub use document::{Document, Target, figures};
pub use fitting::{Closeness, Imported};

#[cfg(test)]
mod other_games_tests;
#[cfg(test)]
mod tests;
