//! Saving the Editor's puzzle, and noticing when something else changes its file.

use super::report::ways_in;
use super::tab::EditorTab;
use crate::app::catalogue::Catalogue;
use crate::app::events::Event;
use crate::app::message::Message;
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::format::{bitmap, puzzle_xml, svg};
use crate::library::{FileChange, rated};
use crate::records::Change;
use crate::solve::Survey;
use crate::storage::{Place, Writing};

fn checksum_of(file: &Place) -> Option<String> {
    file.read().ok().map(|bytes| bitmap::checksum(&bytes))
}

impl EditorTab {
    /// Whether something else has written the Editor's file since it was opened or saved.
    pub fn has_file_changed(&self) -> bool {
        self.editor.file().and_then(checksum_of).is_some_and(|checksum| Some(checksum) != self.checksum)
    }

    /// Finds out whether the Editor's file still holds what was opened or saved.
    pub(in crate::app) fn check_file(&mut self) {
        let is_stale = self.editor.file().is_some_and(|file| checksum_of(file) != self.checksum);
        if std::mem::replace(&mut self.editor.is_file_stale, is_stale) != is_stale {
            self.editor.revision += 1;
        }
    }

    /// Whether the puzzle can be saved without asking where: to its own file, or into the library under its title.
    pub(in crate::app) fn has_place(&self) -> bool {
        self.editor.file.is_some() || !self.editor.puzzle().title.trim().is_empty()
    }

    /// The files that the Editor has recently opened or saved and that still exist, the latest first.
    pub fn recent_files(&self) -> Vec<Place> {
        self.computer
            .recent_files
            .iter()
            .map(|text| self.editor.library.home.outside(text))
            .filter(Place::exists)
            .collect()
    }

    /// Remembers the checksum of a `file` that the Editor has just read or written, and adds it to the recent files.
    pub(super) fn note_file(&mut self, file: Option<&Place>) {
        self.checksum = file.and_then(checksum_of);
        self.note_recent(file);
    }

    fn note_recent(&mut self, file: Option<&Place>) {
        if let Some(text) = file.filter(|&file| *file != self.editor.library.home.start()).and_then(Place::text) {
            self.computer.note_recent(text);
            self.drafts.writer.push(Change::RecentFile(text.to_owned()));
        }
    }

    /// Remembers the author and the category for new puzzles, if the user typed them and they did not come with a file.
    pub(super) fn note_byline(&mut self) {
        let (puzzle, before, computer) = (self.editor.puzzle(), &self.editor.saved_puzzle, &mut self.computer);
        let fields = [
            (&puzzle.author, &before.author, &mut computer.author),
            (&puzzle.category, &before.category, &mut computer.category),
        ];
        for (text, _, remembered) in fields.into_iter().filter(|(text, before, _)| text != before) {
            text.trim().clone_into(remembered);
        }
        if (&puzzle.author, &puzzle.category) != (&before.author, &before.category) {
            self.drafts
                .writer
                .push(Change::Byline { author: computer.author.clone(), category: computer.category.clone() });
        }
    }

    /// Saves the Editor's outline to `file`, as SVG.
    pub(in crate::app) fn save_outline(&mut self, file: Place, writing: Writing) -> Result<(), Message> {
        let outline = self.editor.work().outline.clone();
        file.write(svg::write_outline(&outline).as_bytes(), writing)?;
        (self.editor.saved_outline, self.editor.revision) = (outline, self.editor.revision + 1);
        self.note_recent(Some(&file));
        self.editor.services.events.tell(Message::OutlineKept(file));
        Ok(())
    }

    /// Saves the puzzle to `target`, or else to its own file, or else into the library under its title, and returns the
    /// file. If the user `is_leaving` the puzzle, work that the file cannot hold stays behind as a draft.
    pub(in crate::app) fn save(
        &mut self,
        target: Option<(Place, Writing)>,
        is_leaving: bool,
        catalogue: &mut Catalogue,
        now: f64,
    ) -> Result<Place, Message> {
        self.editor.tick(now);
        let puzzle = Some(self.editor.finished_puzzle())
            .filter(|puzzle| !puzzle.pieces.is_empty())
            .ok_or(Message::NothingToSave)?;
        // Whatever opens the file takes its number of ways on trust, so a wrong one is never written.
        if puzzle.task.ways.is_some() && check_puzzle(&puzzle).is_ok() {
            let count = || ways_in(&Survey::of(&puzzle, Effort::UNLIMITED));
            puzzle
                .task
                .check_ways(Some(self.editor.checks.ways_found().unwrap_or_else(count)))
                .map_err(Message::TaskNotSaved)?;
        }
        // A rating that the checks have yet to find is worked out now.
        let puzzle = if puzzle.rating.is_some() { puzzle } else { rated(puzzle, Effort::UNLIMITED) };
        let home = &catalogue.library().home.clone();
        let file = match target.or_else(|| self.editor.file.clone().zip(Some(Writing::Over))) {
            Some((file, _)) if file == home.start() => {
                catalogue.save_start(puzzle.pieces.clone())?;
                catalogue.files_changed(&[&file]);
                file
            }
            target => catalogue.write_puzzle(&puzzle, target)?,
        };
        self.note_byline();
        self.editor.mark_saved(file.clone());
        self.note_file(Some(&file));
        let events = &self.editor.services.events;
        self.resolve_warnings();
        match check_puzzle(&puzzle) {
            _ if file == home.start() => {}
            Err(cause) => events.refuse(Message::SavedUnplayable(cause)),
            Ok(()) if catalogue.library().entry_at(&file).is_some() => {
                events.tell(Message::SavedInLibrary(file.name()));
            }
            Ok(()) => events.tell(Message::Saved(file.clone())),
        }
        if self.editor.is_edited() {
            events.warn(Message::SavedInPart);
        }
        if self.editor.is_edited() && is_leaving {
            self.drafts.update(&self.editor, self.checksum.as_ref());
            self.drafts.set_aside();
        }
        Ok(file)
    }

    /// Withdraws the warnings about the Editor's work, once it has been saved or dropped.
    pub(super) fn resolve_warnings(&self) {
        for warning in [Message::SavedInPart, Message::ChangedOutside(String::new())] {
            self.editor.services.events.send(Event::Resolved(warning));
        }
    }

    /// Applies a change that the shelf made to the Editor's file to the open puzzle too, unless something else had
    /// already changed that file.
    pub(in crate::app) fn follow_file_change(&mut self, trace: &FileChange, now: f64) {
        if let FileChange::Rewritten { file, before, after } = trace
            && self.editor.file() == Some(file)
            && self.checksum == Some(bitmap::checksum(before))
            && let (Ok(old), Ok(new)) = (puzzle_xml::read(before), file.read_as(puzzle_xml::read))
        {
            self.checksum = Some(after.clone());
            self.editor.follow_file(&old, &new, now);
            self.check_file();
        }
    }
}
