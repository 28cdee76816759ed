//! Pictures of puzzles, drawn on the CPU.

mod canvas;
pub mod icon;
mod thumbnail;

pub use thumbnail::{THUMBNAIL_SIZE, blurred, coloured, solution_picture, stencil, thumbnail};
