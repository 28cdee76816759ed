//! The user's own puzzles and piece sets, as files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::keeping::checksum_of;
use super::{Dialog, Intent, Studio};
use crate::app::play::Pick;
use crate::format::{FileError, puzzle_xml};
use crate::model::{Piece, Puzzle, check_playable};
use crate::store::files::{self, Existing};
use crate::store::{Data, copy_puzzle, delete_puzzle, file_stem, free_path, move_puzzle};

/// What a typed name is for.
#[derive(Clone, Debug)]
pub enum Named {
    Set,
    Puzzle(PathBuf),
}

#[derive(Clone, Debug)]
pub struct NamePrompt {
    pub what: Named,
    pub text: String,
    pub problem: Option<String>,
}

/// A puzzle that was deleted in this run, and can be put back.
#[derive(Clone, Debug)]
pub struct Deleted {
    pub title: String,
    from: PathBuf,
    to: PathBuf,
}

impl Studio {
    pub fn ask_name(&mut self, what: Named, text: &str) {
        self.ask(Dialog::Name(NamePrompt { what, text: text.to_owned(), problem: None }));
    }

    /// Acts on the prompt. If that fails, the prompt stays and says why.
    pub fn confirm_name(&mut self) {
        let Some(Dialog::Name(prompt)) = self.dialog.take() else { return };
        let done = match (prompt.text.trim(), &prompt.what) {
            ("", _) => Err("Type a name first.".to_owned()),
            (name, Named::Set) => self.save_set(name),
            (name, Named::Puzzle(path)) => self.rename_puzzle(path, name).map_err(|fault| fault.to_string()),
        };
        if let Err(problem) = done {
            self.dialog = Some(Dialog::Name(NamePrompt { problem: Some(problem), ..prompt }));
        }
    }

    fn save_set(&mut self, title: &str) -> Result<(), String> {
        let name = file_stem(title);
        if self.sources.data.sets.iter().any(|set| set.name == name || set.title.eq_ignore_ascii_case(title)) {
            return Err(format!("There is a set called {title} already."));
        }
        let set = Puzzle { title: title.to_owned(), ..Puzzle::of(self.editor.pieces().to_vec()) };
        self.write_data(&self.sources.home.set(&name), &set, Existing::Refuse)?;
        self.notices.tell(format_args!("Saved the set {title}. New offers it from now on."));
        Ok(())
    }

    pub(super) fn save_start(&mut self, pieces: Vec<Piece>) -> Result<(), String> {
        check_playable(&pieces).map_err(|cause| format!("These cannot be start positions: {cause}."))?;
        self.write_data(&self.sources.home.start(), &Puzzle::of(pieces), Existing::Replace)?;
        self.notices.tell("Saved start.xml. Puzzles of these pieces start this way from now on.");
        Ok(())
    }

    fn write_data(&mut self, path: &Path, puzzle: &Puzzle, existing: Existing) -> Result<(), String> {
        files::write(path, puzzle_xml::write(puzzle).as_bytes(), existing).map_err(|fault| fault.to_string())?;
        self.sources.data = Arc::new(Data::load(&self.sources.home).0);
        self.editor.set_workshop(self.workshop());
        self.scan();
        if let Some(pick) = self.current_pick().cloned() {
            self.begin(pick);
        }
        Ok(())
    }

    /// Opens the start positions in the Editor, where Save writes them to the user's start.xml.
    pub fn edit_start(&mut self) {
        let (puzzle, path) = (Arc::new(Puzzle::of(self.sources.data.start.clone())), Some(self.sources.home.start()));
        self.request(Intent::Edit(Pick { path, ..Pick::nameless(puzzle) }));
    }

    /// A free place for a puzzle with this title, beside another. It hides no shipped puzzle.
    fn path_beside(&self, other: &Path, title: &str) -> PathBuf {
        let (folder, stem) = (other.parent().unwrap_or(other), file_stem(title));
        free_path(folder, &stem, "xml", |stem| {
            self.library.position(stem).is_some() || files::exists(&folder.join(format!("{stem}.bmp")))
        })
    }

    fn rename_puzzle(&mut self, path: &Path, title: &str) -> Result<(), FileError> {
        let is_named_so = path.file_stem().is_some_and(|stem| *stem == *file_stem(title));
        let (new, was_changed) =
            (if is_named_so { path.to_owned() } else { self.path_beside(path, title) }, self.has_file_changed());
        copy_puzzle(path, path, title)?;
        if !is_named_so {
            move_puzzle(path, &new)?;
        }
        if self.editor.path() == Some(path) {
            self.keeping.checksum = checksum_of(&new).filter(|_| !was_changed);
            self.editor.follow_file(new.clone(), title, self.now.seconds);
        }
        self.files_changed(&[path, &new]);
        self.dialog = Some(Dialog::OwnPuzzles);
        Ok(())
    }

    pub fn duplicate_puzzle(&mut self, path: &Path, title: &str) {
        let title = format!("{title} copy");
        let copy = self.path_beside(path, &title);
        copy_puzzle(path, &copy, &title).unwrap_or_else(|fault| self.notices.warn(fault));
        self.files_changed(&[&copy]);
    }

    pub fn delete_puzzle(&mut self, path: &Path, title: &str) {
        match delete_puzzle(&self.sources.home, path) {
            Ok(to) => self.deleted.push(Deleted { title: title.to_owned(), from: path.to_owned(), to }),
            Err(fault) => self.notices.warn(fault),
        }
        self.files_changed(&[path]);
    }

    pub fn last_deleted(&self) -> Option<&Deleted> {
        self.deleted.last()
    }

    /// Puts the last deleted puzzle back; under a new name if its own has been taken since.
    pub fn undelete(&mut self) {
        let Some(deleted) = self.deleted.pop() else { return };
        let place = if files::exists(&deleted.from) {
            self.path_beside(&deleted.from, &deleted.title)
        } else {
            deleted.from.clone()
        };
        if let Err(fault) = move_puzzle(&deleted.to, &place) {
            self.notices.warn(fault);
            self.deleted.push(deleted);
        }
        self.files_changed(&[&place]);
    }

    /// Brings the library up to date with files that were just written or moved away. Returns
    /// whether any of them lies in the user's library.
    pub(super) fn files_changed(&mut self, paths: &[&Path]) -> bool {
        let library = Arc::make_mut(&mut self.library);
        let within = paths.iter().filter(|path| library.refresh(&self.sources.home, &self.sources.data, path)).count();
        if self.scanning.is_some() {
            self.scan();
        }
        self.library_changed();
        within > 0
    }
}
