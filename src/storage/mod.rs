//! Where files are kept: one trait, and a [`Place`] in whatever has it. Nothing above names a path.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod home;
#[cfg(not(target_family = "wasm"))]
mod leftovers;
#[cfg(any(test, target_family = "wasm"))]
pub mod memory;
mod names;
mod place;
pub mod travel;

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

#[cfg(not(target_family = "wasm"))]
pub use self::disk::{desktop_folder, locate_home, on_disk};
pub use self::home::Home;
pub use self::names::{file_stem, free_place, numbered};
#[cfg(any(test, target_family = "wasm"))]
pub use self::place::DOWNLOADS;
pub use self::place::{Place, in_words};
use crate::effort::Effort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// Only where there is no file of that name.
    New,
    Over,
    /// The same, without waiting for the disk. It outlives a kill, though perhaps not a power cut.
    Quick,
}

/// It is held until it is dropped.
pub type Lock = Box<dyn Debug + Send + Sync>;

/// Files and folders by key. A key is made of names, as a path is, and counts from the storage's own root.
/// Folders are made as they are needed.
pub trait Storage: Debug + Send + Sync {
    fn kind(&self, key: &Path) -> Option<FileKind>;

    /// A file of more than `max_bytes` bytes is refused as too large.
    fn read(&self, key: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileKind)>>;

    /// No file is ever seen half written. Whoever has the first one's name has the others too; where it must
    /// be new and is not, nothing is written and this returns false. An error comes with its file's index.
    fn write(&self, files: &[(&Path, &[u8])], writing: Writing) -> Result<bool, (usize, io::Error)>;

    /// The folder appears whole or not at all. Returns false where the name is taken.
    fn create_folder(&self, key: &Path, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> io::Result<bool>;

    /// Moves a file or a folder. Returns false where the name is taken.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<bool>;

    /// A file, or a folder that is empty.
    fn remove(&self, key: &Path) -> io::Result<()>;

    /// Keeps other copies of the game out. It is refused where one has it and this is not to wait.
    fn lock(&self, key: &Path, should_wait: bool) -> io::Result<Lock>;

    /// The key as it still holds in another run; with any links followed, or not.
    fn resolve(&self, key: &Path, _follows_links: bool) -> PathBuf {
        key.to_owned()
    }

    /// Lets every account that can use the folder use what is at this key within it.
    fn grant_folder_access(&self, _key: &Path, _folder: &Path) {}

    /// Clears what killed runs have left anywhere in the user's folder.
    fn clear_leftovers(&self, _home: &Path) {}
}

#[cfg(test)]
mod tests;
