//! What the Editor tab does with its puzzle as a whole: saving, exporting, trying and dropping it.

use std::path::{Path, PathBuf};

use super::keeping::checksum_of;
use super::{Dialog, Intent, Purpose, Recovery, Studio, Tab};
use crate::app::editor::Editor;
use crate::app::play::{Pick, Round, Stage};
use crate::format::{bitmap, code, puzzle_xml};
use crate::import::Document;
use crate::model::{Puzzle, check_playable};
use crate::picture::{solution_picture, thumbnail};
use crate::store::files::{self, Existing};
use crate::store::records::Source;
use crate::store::{Origin, create_puzzle, file_stem, free_path, save_puzzle};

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
        let (workshop, grid) = (self.workshop(), self.editor.grid());
        self.dialog = None;
        if matches!(intent, Intent::Quit) && !self.chores.is_empty() {
            return self.ask(Dialog::Finishing);
        }
        self.drop_draft();
        self.editor = match intent {
            Intent::New(set) => Editor::new(
                set.and_then(|set| self.sources.data.sets.get(set)).map_or(&[], |set| &set.pieces),
                workshop,
            ),
            Intent::Edit(pick) => {
                self.note_file(pick.path.as_deref());
                Editor::open(pick, workshop)
            }
            Intent::Recover(recovery) => {
                let Recovery { work, path, checksum } = *recovery;
                self.adopt_draft();
                self.keeping.checksum = checksum;
                Editor::recovered(work, path, workshop)
            }
            Intent::Quit => {
                self.is_over = true;
                return self.stop_round();
            }
        };
        self.editor.set_grid(grid);
        (self.tab, self.trial) = (Tab::Editor, None);
    }

    /// Quits once the work that it waits for is done. Where that fails, the window stays to say so.
    pub(super) fn poll_quitting(&mut self) {
        if matches!(self.dialog, Some(Dialog::Finishing)) && self.chores.is_empty() {
            self.carry_out(Intent::Quit);
        }
    }

    /// The Editor has just read or written this file.
    fn note_file(&mut self, path: Option<&Path>) {
        self.keeping.checksum = path.and_then(checksum_of);
        if let Some(path) = path.filter(|&path| path != self.sources.home.start()) {
            self.roster.note_recent(path, &mut self.notices);
        }
    }

    /// A place in the user's library that is named after the title, and hides no other puzzle.
    pub(super) fn library_path(&self) -> PathBuf {
        let stem = file_stem(&self.editor.puzzle().title);
        free_path(&self.sources.home.puzzles(), &stem, "xml", |name| self.library.position(name).is_some())
    }

    /// Saves to the puzzle's own file, or by its title into the library, or else asks where to.
    pub fn save(&mut self, then: Option<Intent>) {
        if self.has_file_changed() { self.ask(Dialog::Changed(then)) } else { self.save_regardless(then) }
    }

    /// The same, even over what something else has written to the file.
    pub fn save_regardless(&mut self, then: Option<Intent>) {
        self.dialog = None;
        let has_title = !self.editor.puzzle().title.trim().is_empty();
        let saved = match self.editor.path().map(Path::to_owned) {
            Some(path) => self.save_to(&path, Existing::Replace, then),
            None if has_title => self.save_by_title(then),
            None => return self.ask_path(Purpose::Save(then)),
        };
        saved.unwrap_or_else(|fault| self.notices.warn(fault));
    }

    fn save_by_title(&mut self, then: Option<Intent>) -> Result<(), String> {
        let puzzle = self.puzzle_to_save()?;
        loop {
            // Another copy of the game may take the name first.
            let path = self.library_path();
            if create_puzzle(&path, &puzzle, None).map_err(|fault| fault.to_string())? {
                self.tell_saved(&path, &puzzle);
                self.go_on_from_saving(&path, then);
                return Ok(());
            }
        }
    }

    pub(super) fn save_to(&mut self, path: &Path, existing: Existing, then: Option<Intent>) -> Result<(), String> {
        let puzzle = self.puzzle_to_save()?;
        if path == self.sources.home.start() {
            self.save_start(puzzle.pieces)?;
        } else {
            save_puzzle(path, &puzzle, existing).map_err(|fault| fault.to_string())?;
            self.tell_saved(path, &puzzle);
        }
        self.go_on_from_saving(path, then);
        Ok(())
    }

    fn puzzle_to_save(&mut self) -> Result<Puzzle, String> {
        self.editor.tick(self.now.seconds);
        let puzzle = Some(self.editor.rated_puzzle()).filter(|puzzle| !puzzle.pieces.is_empty());
        puzzle.ok_or_else(|| "There is nothing to save yet. Add a piece first.".to_owned())
    }

    fn go_on_from_saving(&mut self, path: &Path, then: Option<Intent>) {
        self.editor.mark_saved(path.to_owned());
        self.note_file(Some(path));
        if self.editor.is_edited() {
            self.notices.warn("The pieces are saved. An outline that is not filled, or a shape that is not finished, is not part of the file.");
            if then.is_some() {
                self.set_draft_aside();
            }
        }
        if let Some(intent) = then {
            self.carry_out(intent);
        }
    }

    fn tell_saved(&mut self, path: &Path, puzzle: &Puzzle) {
        let (is_listed, name) = (self.take_into_library(path), path.file_name().unwrap_or_default().display());
        match check_playable(&puzzle.pieces) {
            Err(cause) => self.notices.refuse(format_args!("Saved, but it cannot be played while {cause}.")),
            Ok(()) if is_listed => {
                self.notices.tell(format_args!("Saved {name} in your library. It is ready in Play."));
            }
            Ok(()) => self.notices.tell(format_args!("Saved {}", path.display())),
        }
    }

    /// Makes a file that was saved into the library the Play tab's puzzle.
    fn take_into_library(&mut self, path: &Path) -> bool {
        if !self.files_changed(&[path]) {
            return false;
        }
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

    /// Returns the selected pieces as XML, for the desktop's clipboard.
    pub fn copy(&mut self) -> Option<String> {
        self.clipboard = Some(self.editor.selection()).filter(|pieces| !pieces.is_empty())?;
        Some(puzzle_xml::write(&Puzzle::of(self.clipboard.clone())))
    }

    pub fn can_paste(&self) -> bool {
        !self.clipboard.is_empty()
    }

    /// Opens the puzzle of a code; or adds the pieces of some XML or SVG, or else those that were last copied.
    pub fn paste(&mut self, text: Option<&str>) {
        if let Some(text) = text.filter(|text| code::find(text).is_some()) {
            return self.paste_code(text);
        }
        let read =
            |text: &str| Document::read(text.as_bytes()).and_then(Document::into_pieces).map(|puzzle| puzzle.pieces);
        match text.map_or(Ok(self.clipboard.clone()), read) {
            Ok(pieces) => self.editor.paste(&pieces, self.now.seconds),
            Err(fault) => self.notices.refuse(format_args!("The clipboard holds no pieces: {fault}.")),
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
        let pick = Pick { name: self.editor.name(), ..Pick::nameless(self.editor.finished_puzzle()) };
        match pick.playable() {
            Ok(pick) => self.begin_trial(pick),
            Err(fault) => self.notices.refuse(format_args!("It cannot be played yet: {}.", fault.fault)),
        }
    }

    pub(super) fn begin_trial(&mut self, pick: Pick) {
        self.trial = Some(Round::new(Stage::new(pick, self.settings().level, &self.sources.data), None, &self.runner));
    }

    pub fn end_trial(&mut self) {
        self.trial = None;
    }
}
