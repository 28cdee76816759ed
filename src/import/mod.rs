//! Any file to puzzles. The command line and the window both come through here.

mod document;
mod drawing;
pub mod trace;

pub use document::{Document, Target};

#[cfg(test)]
mod tests;
