//! Pictures of puzzles, drawn on the CPU.

mod canvas;
mod thumbnail;

pub use thumbnail::{THUMBNAIL_SIZE, coloured, solution_picture, stencil, thumbnail};
