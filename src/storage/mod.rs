//! Where files are kept: the [`Storage`] trait, and a [`Place`] that names a file or folder in a storage. Higher layers
//! use places and not paths.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod home;
#[cfg(not(target_family = "wasm"))]
mod leftovers;
#[cfg(any(test, target_family = "wasm"))]
pub mod memory;
mod names;
mod place;
pub mod place_serde;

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

/// How a file is written: whether it may replace another, and whether the write waits for the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// Writes the file only if its name is free.
    New,
    /// Replaces any file of that name, and waits until the data is on the disk.
    Over,
    /// Replaces any file of that name without waiting for the disk. The file survives if the program is killed, but
    /// perhaps not a power cut.
    Quick,
}

/// A lock on a file, which is released when this value is dropped.
pub type Lock = Box<dyn Debug + Send + Sync>;

/// A store of files and folders, each found by its key: a path from the storage's root. Parent folders are created as
/// they are needed.
pub trait Storage: Debug + Send + Sync {
    /// Whether `key` names a file or a folder. Returns `None` if there is nothing of that name.
    fn kind(&self, key: &Path) -> Option<FileKind>;

    /// Reads the file at `key`. A file of more than `max_bytes` is refused as too large.
    fn read(&self, key: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// The key and the kind of everything directly inside `folder`, in no particular order.
    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileKind)>>;

    /// Writes `files` so that none is ever seen half written. With [`Writing::New`] only the first file's name must be
    /// free; if it is taken, nothing is written and this returns false. An error comes with the index of its file.
    fn write(&self, files: &[(&Path, &[u8])], writing: Writing) -> Result<bool, (usize, io::Error)>;

    /// Creates a folder of `files` at `key`, either whole or not at all. Returns false if the name is taken.
    fn create_folder(&self, key: &Path, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> io::Result<bool>;

    /// Moves a file or a folder. Returns false, and moves nothing, if the name `to` is taken.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<bool>;

    /// Removes a file or an empty folder.
    fn remove(&self, key: &Path) -> io::Result<()>;

    /// Locks `key` against other running copies of the game. If one of them holds the lock, this fails unless
    /// `should_wait` is set.
    fn lock(&self, key: &Path, should_wait: bool) -> io::Result<Lock>;

    /// Returns `key` in an absolute form, which stays valid in a later run. Symbolic links are resolved only if
    /// `follows_links` is set.
    fn resolve(&self, key: &Path, _follows_links: bool) -> PathBuf {
        key.to_owned()
    }

    /// Gives every account that can use `folder` access to `key`, which is inside it, and to the folders in between.
    fn grant_folder_access(&self, _key: &Path, _folder: &Path) {}

    /// Removes the temporary files that killed runs of the game have left in the user's folder, `home`.
    fn clear_leftovers(&self, _home: &Path) {}
}

#[cfg(test)]
mod tests;
