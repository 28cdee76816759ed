//! Changing many of the user's puzzles at once, and undoing that. A change that fails does not stop the rest.

use std::sync::Arc;

use super::deleted::{move_puzzle_away, move_puzzle_back, note_origins};
use super::own_order::OwnOrder;
use super::puzzle_files::copy_puzzle;
use super::{Library, rated};
use crate::effort::Effort;
use crate::format::pack::Manifest;
use crate::format::{Cause, FileError, bitmap, puzzle_xml};
use crate::language::tr;
use crate::model::{ColourScheme, Field, Puzzle};
use crate::storage::{Place, Writing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amendment {
    Text(Field, String),
    /// Sets the rating by hand, or with `None` has it computed again.
    Rating(Option<u8>),
    Colours(ColourScheme),
    Duplicate,
    Delete,
    /// Moves the puzzle, in the user's order, to the position of the puzzle with this library name.
    Move(String),
}

impl Amendment {
    /// Returns `puzzle` with its text, its rating or its colours changed. Other amendments leave it as it is.
    pub fn applied(&self, mut puzzle: Puzzle, effort: Effort<'_>) -> Puzzle {
        match self {
            Self::Text(field, text) => puzzle.set_text(*field, text.trim().to_owned()),
            &Self::Rating(rating) => {
                return rated(Puzzle { rating, is_rated_by_hand: rating.is_some(), ..puzzle }, effort);
            }
            Self::Colours(scheme) => scheme.paint(&mut puzzle.pieces),
            Self::Duplicate | Self::Delete | Self::Move(_) => {}
        }
        puzzle
    }
}

/// A record of one change to a file, with all that is needed to undo it.
#[derive(Clone, Debug)]
pub enum FileChange {
    /// The file's contents were replaced. `before` is the old contents, and `after` the checksum of the new.
    Rewritten {
        file: Place,
        before: Arc<[u8]>,
        after: String,
    },
    Moved {
        from: Place,
        to: Place,
    },
    Created(Place),
}

impl FileChange {
    /// The place of the changed file after the change.
    pub fn place(&self) -> &Place {
        let (Self::Rewritten { file, .. } | Self::Moved { to: file, .. } | Self::Created(file)) = self;
        file
    }
}

/// The result of amending puzzles, or of undoing that.
pub struct Amended {
    /// The library after the changes.
    pub library: Library,
    pub done: Vec<FileChange>,
    /// The errors of the changes that failed. Their files are unchanged.
    pub faults: Vec<FileError>,
}

impl Library {
    pub fn amend(&self, changes: &[(Place, Amendment)], effort: Effort<'_>) -> Amended {
        self.change_each(changes, effort, |(file, amendment)| {
            self.amend_one(file, amendment, effort.with_progress(&|_| {}))
        })
    }

    /// Undoes the changes in `traces`, except to files that have been changed again since. Afterwards `traces` holds
    /// only those that failed for another reason, and can be tried again.
    pub fn undo(&self, traces: &mut Vec<FileChange>, effort: Effort<'_>) -> Amended {
        let items = std::mem::take(traces);
        self.change_each(&items, effort, |trace| {
            self.undo_one(trace)
                .inspect_err(|fault| traces.extend((*fault.fault.cause != Cause::ChangedSince).then(|| trace.clone())))
        })
    }

    fn change_each<T>(
        &self,
        items: &[T],
        effort: Effort<'_>,
        mut change: impl FnMut(&T) -> Result<FileChange, FileError>,
    ) -> Amended {
        let (mut done, mut faults) = (Vec::new(), Vec::new());
        for (index, item) in items.iter().enumerate() {
            effort.report_progress(index as f64 / items.len() as f64);
            change(item).map_or_else(|fault| faults.push(fault), |trace| done.push(trace));
        }
        let moves = done
            .iter()
            .filter_map(|trace| if let FileChange::Moved { from, to } = trace { Some((from, to)) } else { None });
        note_origins(&self.home, moves);
        let touched = done.iter().flat_map(|trace| match trace {
            FileChange::Rewritten { file, .. } | FileChange::Created(file) => [file, file],
            FileChange::Moved { from, to } => [from, to],
        });
        Amended { library: self.refreshed(&touched.collect::<Vec<&Place>>()), done, faults }
    }

    fn amend_one(&self, file: &Place, amendment: &Amendment, effort: Effort<'_>) -> Result<FileChange, FileError> {
        match amendment {
            Amendment::Text(..) | Amendment::Rating(_) | Amendment::Colours(_) => {
                let before = file.read()?;
                let puzzle = puzzle_xml::read(&before).map_err(|fault| fault.in_file(file))?;
                rewrite(file, before, puzzle_xml::write(&amendment.applied(puzzle, effort)).as_bytes())
            }
            Amendment::Duplicate => {
                let (puzzle, stem) = (file.read_as(puzzle_xml::read)?, file.stem());
                // The marks that isolate a name within a sentence do not belong in a stored title.
                let title =
                    tr!("library-copy-title", title = puzzle.title_or(&stem)).replace(['\u{2068}', '\u{2069}'], "");
                let is_of_pack = file.folder().join(Manifest::NAME).exists();
                let copy = Self::place_for(&if is_of_pack { self.home.puzzles() } else { file.folder() }, &title);
                copy_puzzle(file, &copy, &title).map(|()| FileChange::Created(copy))
            }
            Amendment::Delete => self.delete(file),
            Amendment::Move(other) => {
                let own_entries = self.entries.iter().filter(|entry| entry.is_own() && entry.puzzle.is_ok());
                let mut names: Vec<String> = own_entries.map(|entry| entry.name.clone()).collect();
                let index_of = |name: &str| {
                    names.iter().position(|listed| listed == name).ok_or_else(|| Cause::NotInLibrary.in_file(name))
                };
                let (from, to) = (index_of(&self.name_of(file).unwrap_or_default())?, index_of(other)?);
                let (name, order) = (names.remove(from), OwnOrder::file(&self.home));
                names.insert(to, name);
                OwnOrder::load(&self.home)?;
                let before = order.read().unwrap_or_else(|_| OwnOrder::to_bytes(Vec::new()));
                rewrite(&order, before, &OwnOrder::to_bytes(names))
            }
        }
    }

    fn undo_one(&self, trace: &FileChange) -> Result<FileChange, FileError> {
        match trace {
            FileChange::Rewritten { file, before, after } => {
                let present = file.read().ok().filter(|bytes| bitmap::checksum(bytes) == *after);
                rewrite(file, present.ok_or_else(|| Cause::ChangedSince.in_file(file))?, before)
            }
            FileChange::Moved { to: file, .. } | FileChange::Created(file) if !file.exists() => {
                Err(Cause::ChangedSince.in_file(file))
            }
            FileChange::Moved { from, to } => {
                move_puzzle_back(to, from).map(|place| FileChange::Moved { from: to.clone(), to: place })
            }
            FileChange::Created(file) => self.delete(file),
        }
    }

    fn delete(&self, file: &Place) -> Result<FileChange, FileError> {
        move_puzzle_away(&self.home, file).map(|to| FileChange::Moved { from: file.clone(), to })
    }
}

fn rewrite(file: &Place, before: Vec<u8>, after: &[u8]) -> Result<FileChange, FileError> {
    file.write(after, Writing::Over)?;
    Ok(FileChange::Rewritten { file: file.clone(), before: before.into(), after: bitmap::checksum(after) })
}
