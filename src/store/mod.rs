//! The shipped files and the user's folder. This is the only code that touches the disk.

mod data;
pub mod files;
mod home;
mod library;
mod names;
pub mod records;
mod saving;
mod shape_key;
mod shelving;
mod shipped;
mod textures;

pub use data::{Data, shipped_tans};
pub use home::Home;
pub use library::{Entry, Library, Origin, read_named};
pub use names::{file_stem, free_path};
pub use saving::save_puzzle;
pub use shape_key::ShapeKey;
pub use shelving::{copy_puzzle, delete_puzzle, move_puzzle};
pub use textures::{Texture, load_texture};

#[cfg(test)]
mod tests;
