//! Renaming, copying and deleting the user's own puzzles. A puzzle's bitmap goes with it.

use std::path::{Path, PathBuf};

use super::atomic::move_to_new;
use super::files::{self, Existing, io_error};
use super::saving::picture_path;
use super::{Home, free_path};
use crate::format::{FileError, puzzle_xml};
use crate::model::Puzzle;

/// Writes the puzzle and its bitmap under another title, at a path that must be free or its own.
pub fn copy_puzzle(from: &Path, to: &Path, title: &str) -> Result<(), FileError> {
    let xml = puzzle_xml::write(&Puzzle { title: title.to_owned(), ..files::read_as(from, puzzle_xml::read)? });
    if from == to {
        return files::write(to, xml.as_bytes(), Existing::Replace);
    }
    let (picture, beside) = (files::read(&picture_path(from)).ok(), to.with_extension("bmp"));
    let both: Vec<(&Path, &[u8])> = std::iter::once((to, xml.as_bytes()))
        .chain(picture.as_deref().map(|bytes| (beside.as_path(), bytes)))
        .collect();
    if picture.is_some() && files::exists(&beside) {
        return Err(FileError::new(beside.display(), "the file exists already"));
    }
    files::write_together(&both, Existing::Refuse)
}

/// Moves the puzzle to the user's `deleted` folder, and returns where it is now.
pub fn delete_puzzle(home: &Home, path: &Path) -> Result<PathBuf, FileError> {
    let (folder, stem) = (home.join("deleted"), path.file_stem().unwrap_or_default().to_string_lossy());
    let place = free_path(&folder, &stem, "xml", |stem| files::exists(&folder.join(format!("{stem}.bmp"))));
    move_puzzle(path, &place).map(|()| place)
}

/// It never replaces a file.
pub fn move_puzzle(from: &Path, to: &Path) -> Result<(), FileError> {
    let pictures = Some((picture_path(from), to.with_extension("bmp"))).filter(|(own, _)| files::exists(own));
    let moves: Vec<(PathBuf, PathBuf)> = std::iter::once((from.to_owned(), to.to_owned())).chain(pictures).collect();
    if let Some((_, taken)) = moves.iter().find(|(_, to)| files::exists(to)) {
        return Err(FileError::new(taken.display(), "the file exists already"));
    }
    moves.iter().try_for_each(|(from, to)| match move_to_new(from, to) {
        Ok(true) => Ok(()),
        Ok(false) => Err(FileError::new(to.display(), "the file exists already")),
        Err(error) => Err(io_error(from, "cannot be moved", &error)),
    })
}
