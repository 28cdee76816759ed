//! The shipped files and the user's folder. This is the only code that touches the disk.

mod data;
pub mod files;
mod home;
mod library;
mod names;
mod saving;
mod shipped;
mod textures;

pub use data::Data;
pub use home::Home;
pub use library::{Entry, Library, Origin, read_named};
pub use names::{file_stem, free_path};
pub use saving::{save_puzzle, with_thumbnail};
pub use textures::{Texture, load_texture};

#[cfg(test)]
mod tests;
