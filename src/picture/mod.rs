//! Pictures of puzzles, drawn on the CPU.

mod canvas;
pub mod icon;
mod qr;
pub mod sheet;
mod square;
mod thumbnail;

pub use qr::QrCode;
pub use thumbnail::{THUMBNAIL_SIZE, app_icon, blurred, coloured, solution_picture, stencil, thumbnail};
