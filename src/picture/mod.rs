//! Pictures of puzzles, drawn on the CPU.

mod canvas;
pub mod icon;
pub mod sheet;
mod square;
mod thumbnail;

pub use thumbnail::{THUMBNAIL_SIZE, app_icon, blurred, coloured, solution_picture, stencil, thumbnail};
