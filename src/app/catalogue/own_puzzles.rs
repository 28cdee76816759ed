//! The user's own puzzles: renaming, duplicating, deleting and bringing back.

use super::Catalogue;
use crate::format::FileError;
use crate::library::{copy_puzzle, delete_puzzle, move_puzzle};
use crate::storage::{Place, file_stem, free_place};

pub(super) struct Deleted {
    title: String,
    from: Place,
    to: Place,
}

impl Catalogue {
    /// A free place in a folder for a puzzle with this title. It hides no shipped puzzle.
    pub(in crate::app) fn place_for(&self, folder: &Place, title: &str) -> Place {
        free_place(folder, &file_stem(title), "xml", |stem| {
            self.library.position(stem).is_some() || folder.join(format!("{stem}.bmp")).exists()
        })
    }

    /// Returns where it is now.
    pub(in crate::app) fn rename_puzzle(&mut self, file: &Place, title: &str) -> Result<Place, FileError> {
        let new = if file.stem() == file_stem(title) { file.clone() } else { self.place_for(&file.folder(), title) };
        copy_puzzle(file, file, title)?;
        if new != *file {
            move_puzzle(file, &new)?;
        }
        self.files_changed(&[file, &new]);
        Ok(new)
    }

    pub fn duplicate_puzzle(&mut self, file: &Place, title: &str) {
        let title = format!("{title} copy");
        let copy = self.place_for(&file.folder(), &title);
        copy_puzzle(file, &copy, &title).unwrap_or_else(|fault| self.services.events.warn(fault));
        self.files_changed(&[&copy]);
    }

    pub fn delete_puzzle(&mut self, file: &Place, title: &str) {
        match delete_puzzle(&self.library.home, file) {
            Ok(to) => self.deleted.push(Deleted { title: title.to_owned(), from: file.clone(), to }),
            Err(fault) => self.services.events.warn(fault),
        }
        self.files_changed(&[file]);
    }

    /// Its title.
    pub fn last_deleted(&self) -> Option<&str> {
        self.deleted.last().map(|deleted| &*deleted.title)
    }

    /// Puts the last deleted puzzle back; under a new name if its own has been taken since.
    pub fn undelete(&mut self) {
        let Some(Deleted { title, from, to }) = self.deleted.last() else { return };
        let place = if from.exists() { self.place_for(&from.folder(), title) } else { from.clone() };
        match move_puzzle(to, &place) {
            Ok(()) => _ = self.deleted.pop(),
            Err(fault) => self.services.events.warn(fault),
        }
        self.files_changed(&[&place]);
    }
}
