//! Pictures of puzzles, drawn on the CPU.

mod canvas;
mod cut_file;
mod export;
pub mod icon;
mod nest;
mod qr;
pub mod sheet;
mod square;
mod thumbnail;
mod unsolved;

pub use cut_file::{CutFile, Cutting};
pub use export::{Export, ExportFormat};
pub use qr::QrCode;
pub use thumbnail::{THUMBNAIL_SIZE, app_icon, blurred, board_picture, coloured, coloured_task, stencil, thumbnail};

#[cfg(test)]
mod task_tests;
#[cfg(test)]
mod tests;
