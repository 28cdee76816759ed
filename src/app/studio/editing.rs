//! What the Editor tab does with its puzzle as a whole: saving, exporting, trying and dropping it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Dialog, Intent, Purpose, Studio, Tab};
use crate::app::editor::Editor;
use crate::app::play::{Pick, Round, Stage};
use crate::format::{bitmap, limits};
use crate::model::{Piece, check_playable};
use crate::picture::{solution_picture, thumbnail};
use crate::store::files::{self, Existing};
use crate::store::records::Source;
use crate::store::{Origin, file_stem, free_path, save_puzzle};

/// Pixels a side of an exported picture.
const EXPORT_SIZE: u32 = 1024;

impl Studio {
    /// Carries it out, after asking if the Editor has unsaved work.
    pub fn request(&mut self, intent: Intent) {
        if self.editor.is_edited() {
            self.switch_to(Tab::Editor);
            self.trial = None;
            self.ask(Dialog::Unsaved(intent));
        } else {
            self.carry_out(intent);
        }
    }

    pub fn carry_out(&mut self, intent: Intent) {
        let data = &self.sources.data;
        self.dialog = None;
        self.editor = match intent {
            Intent::New(set) => {
                Editor::new(set.and_then(|set| data.sets.get(set)).map_or(&[], |set| &set.pieces), data, &self.runner)
            }
            Intent::Edit(pick) => Editor::open(pick, data, &self.runner),
            Intent::Quit => {
                self.is_over = true;
                return self.stop_round();
            }
        };
        (self.tab, self.trial) = (Tab::Editor, None);
    }

    /// A place in the user's library that is named after the title, and hides no other puzzle.
    pub(super) fn library_path(&self) -> PathBuf {
        let stem = file_stem(&self.editor.puzzle().title);
        free_path(&self.sources.home.puzzles(), &stem, "xml", |name| self.library.position(name).is_some())
    }

    /// Saves to the puzzle's own file, or by its title into the library, or else asks where to.
    pub fn save(&mut self, then: Option<Intent>) {
        self.dialog = None;
        let has_title = !self.editor.puzzle().title.trim().is_empty();
        match self.editor.path().map(Path::to_owned).or_else(|| has_title.then(|| self.library_path())) {
            Some(path) => self.save_to(&path, then).unwrap_or_else(|fault| self.notices.warn(fault)),
            None => self.ask_path(Purpose::Save(then)),
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, then: Option<Intent>) -> Result<(), String> {
        self.editor.poll();
        let puzzle = self.editor.finished_puzzle();
        if puzzle.pieces.is_empty() {
            return Err("There is nothing to save yet. Add a piece first.".to_owned());
        }
        save_puzzle(path, &puzzle, Existing::Replace).map_err(|fault| fault.to_string())?;
        self.editor.mark_saved(path.to_owned());
        let is_listed = self.take_into_library(path);
        match check_playable(&puzzle.pieces) {
            Err(cause) => self.notices.warn(format_args!("Saved, but it cannot be played while {cause}.")),
            Ok(()) if is_listed => {
                self.notices.tell(format_args!("Saved {} in your library. It is ready in Play.", self.editor.name()));
            }
            Ok(()) => self.notices.tell(format_args!("Saved {}", path.display())),
        }
        if let Some(intent) = then {
            self.carry_out(intent);
        }
        Ok(())
    }

    /// Makes a file that was saved into the library the Play tab's puzzle.
    fn take_into_library(&mut self, path: &Path) -> bool {
        if !self.library.refresh(&self.sources.home, &self.sources.data, path) {
            return false;
        }
        if self.scanning.is_some() {
            self.scan();
        }
        self.library_changed();
        let entry = self.library.entries().iter().find(|entry| entry.origin == Origin::File(path.to_owned()));
        if let Some(pick) = entry.and_then(|entry| Pick::of(entry).ok()) {
            self.begin(pick);
        }
        true
    }

    pub(super) fn export_picture(&mut self, path: &Path, with_pieces: bool) -> Result<(), String> {
        let draw = if with_pieces { solution_picture } else { thumbnail };
        let bytes =
            bitmap::write_png(&draw(self.editor.pieces(), EXPORT_SIZE)).map_err(|fault| fault.in_file(path.display()));
        bytes.and_then(|bytes| files::write(path, &bytes, Existing::Replace)).map_err(|fault| fault.to_string())?;
        self.notices.tell(format_args!("Exported {}", path.display()));
        Ok(())
    }

    pub fn add_piece(&mut self, like: &Piece) {
        if self.editor.pieces().len() < limits::PIECES {
            self.editor.add(like, self.now.seconds);
        } else {
            self.notices.refuse(format_args!("A puzzle can have up to {} pieces.", limits::PIECES));
        }
    }

    /// Opens the Play tab's puzzle in the Editor.
    pub fn edit_current(&mut self) {
        match self.current_pick().cloned() {
            Some(Pick { source: Some(source @ Source::Library(_)), .. }) => self.open(source, Tab::Editor),
            Some(pick) => self.request(Intent::Edit(pick)),
            None => {}
        }
    }

    /// Plays the Editor's puzzle as it is, with no timer and no record.
    pub fn start_trial(&mut self) {
        self.leave_board();
        let puzzle = Arc::new(self.editor.finished_puzzle());
        match (Pick { source: None, name: self.editor.name(), puzzle, path: None }).playable() {
            Ok(pick) => {
                self.trial =
                    Some(Round::new(Stage::new(pick, self.settings().level, &self.sources.data), None, &self.runner));
            }
            Err(fault) => self.notices.refuse(format_args!("It cannot be played yet: {}.", fault.fault)),
        }
    }

    pub fn end_trial(&mut self) {
        self.trial = None;
    }
}
