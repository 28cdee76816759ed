//! The shipped files and the user's folder. This is the only code that calls the file system.

mod adding;
mod atomic;
mod data;
mod entry;
pub mod files;
mod home;
mod leftovers;
mod library;
mod names;
mod order;
mod packs;
pub mod records;
mod saving;
mod shape_key;
mod shelving;
mod shipped;
mod textures;

pub use adding::{Added, add_puzzle};
pub use data::{Data, shipped_tans};
pub use entry::{Collection, Entry, Origin};
pub use home::{Home, desktop_folder};
pub use leftovers::clear_leftovers;
pub use library::{Library, code_named, is_shipped_path, read_named};
use names::numbered;
pub use names::{file_stem, free_path};
pub use packs::{AddedPack, add_pack, member_of, read_pack, remove_pack, restore_pack, save_pack};
pub use saving::{create_puzzle, save_puzzle};
pub use shape_key::ShapeKey;
pub use shelving::{copy_puzzle, delete_puzzle, move_puzzle};
pub use textures::{Texture, load_texture};

#[cfg(test)]
mod tests;
