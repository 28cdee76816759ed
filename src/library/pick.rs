//! A chosen puzzle together with where it came from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::amend::Amendment;
use super::entry::Entry;
use super::packs::AddedPack;
use super::puzzle_files::authors_picture;
use super::shown::{remembered_shape, shown_instructions, shown_set, shown_title};
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::format::{Cause, FileError};
use crate::game::{Occasion, Source};
use crate::import::{Document, Fidelity};
use crate::model::{Level, PackMember, PieceSet, Puzzle};
use crate::storage::Place;

/// A puzzle and its origin. While a file is being opened, `T` is first its bytes and then a parsed document.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pick<T = Arc<Puzzle>> {
    pub puzzle: T,
    /// How to get the puzzle again, or `None` if that is not possible.
    pub source: Option<Source>,
    /// The name that is shown if the puzzle has no title.
    pub name: String,
    /// The name by which error messages refer to the puzzle.
    pub label: String,
    /// The file that holds exactly this puzzle and no other. `None` if the puzzle is built in, generated, fitted or one
    /// of several.
    pub file: Option<Place>,
    /// The pack whose rules the puzzle is played by.
    pub pack: Option<Arc<AddedPack>>,
    pub fidelity: Fidelity,
}

impl<T> Pick<T> {
    /// Separates the puzzle from the details of its origin.
    pub fn split(self) -> (T, Pick<()>) {
        self.replace(())
    }

    /// Returns a pick with the same origin that holds `puzzle`.
    pub(super) fn with_puzzle<U>(self, puzzle: U) -> Pick<U> {
        let (_, pick) = self.replace(puzzle);
        pick
    }

    fn replace<U>(self, other: U) -> (T, Pick<U>) {
        let Self { puzzle, source, name, label, file, pack, fidelity } = self;
        (puzzle, Pick { puzzle: other, source, name, label, file, pack, fidelity })
    }

    pub fn library_name(&self) -> Option<&str> {
        if let Some(Source::Library(name)) = &self.source { Some(name) } else { None }
    }
}

impl Pick<Document> {
    /// Turns the document into a puzzle with exact pieces. A bare outline is filled with pieces from `sets`.
    pub fn fitted(self, sets: &[PieceSet], effort: Effort<'_>) -> Result<Pick, FileError> {
        let (document, rest) = self.split();
        let (puzzle, fidelity) = document.into_puzzle(sets, effort).map_err(|fault| fault.in_file(&rest.label))?;
        let file = rest.file.clone().filter(|_| fidelity == Fidelity::Native);
        Ok(Pick { file, fidelity, ..rest.with_puzzle(Arc::new(puzzle)) })
    }
}

impl Pick {
    pub fn of(entry: &Entry) -> Result<Self, FileError> {
        let (source, name) = (Some(Source::Library(entry.name.clone())), entry.title().to_owned());
        Ok(Self {
            source,
            name,
            file: entry.file.clone(),
            pack: entry.pack().cloned(),
            ..Self::nameless(entry.puzzle.clone()?)
        })
    }

    pub fn nameless(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        Self { puzzle: puzzle.into(), ..Self::default() }
    }

    pub fn title(&self) -> &str {
        self.puzzle.title_or(&self.name)
    }

    /// The title in the current language, for showing only.
    pub fn shown_title(&self) -> &str {
        // Free play has the title of its piece set.
        if self.is_free() {
            return shown_set(self.title());
        }
        shown_title(self.title(), || Some(remembered_shape(&self.puzzle.pieces)))
    }

    /// The instructions in the current language, for showing only.
    pub fn shown_instructions(&self) -> &str {
        shown_instructions(&self.puzzle.instructions)
    }

    /// The only level that the puzzle can be played on, if its pack fixes one. Free play is always on Medium.
    pub fn fixed_level(&self) -> Option<Level> {
        if self.is_free() { Some(Level::Medium) } else { self.pack.as_ref()?.cover.level }
    }

    pub fn allows_help(&self) -> bool {
        self.pack.as_ref().is_none_or(|pack| pack.cover.has_hints)
    }

    /// The puzzle's file, if that is in the library.
    pub fn library_file(&self) -> Option<&Place> {
        self.library_name().and(self.file.as_ref())
    }

    /// Whether `amendment` can be applied to the puzzle. Only a library file can be duplicated, deleted or moved, and a
    /// pack's puzzles are deleted or moved only by a new edition.
    pub fn allows(&self, amendment: &Amendment) -> bool {
        match amendment {
            Amendment::Text(..) | Amendment::Rating(_) | Amendment::Colours(_) => true,
            Amendment::Duplicate => self.library_file().is_some(),
            Amendment::Delete | Amendment::Move(_) => self.library_file().is_some() && self.pack.is_none(),
        }
    }

    /// The date of a daily puzzle, in days since 1970. `None` for any other puzzle.
    pub fn day(&self) -> Option<i64> {
        if let Some(Source::Daily(day)) = self.source { Some(day) } else { None }
    }

    pub fn occasion(&self) -> Option<Occasion> {
        match self.source {
            Some(Source::Daily(day)) => Some(Occasion::Daily(day)),
            Some(Source::Surprise { seed, .. }) => Some(Occasion::Surprise(seed)),
            _ => None,
        }
    }

    /// Whether this is free play, with pieces but no figure to make.
    pub fn is_free(&self) -> bool {
        matches!(self.source, Some(Source::Free(_)))
    }

    /// The bitmap beside the puzzle's file, if its author supplied it and it is not the generated thumbnail.
    pub fn authors_picture(&self) -> Option<Place> {
        authors_picture(self.file.as_ref().filter(|file| file.has_ending("xml"))?, self.puzzle.thumbnail.as_deref())
    }

    pub fn playable(self) -> Result<Self, FileError> {
        check_puzzle(&self.puzzle).map_err(|cause| Cause::from(cause).in_file(&self.label))?;
        Ok(self)
    }

    /// Returns the puzzle, with the pick's name as its title if it has none.
    pub fn titled(&self) -> Arc<Puzzle> {
        if self.puzzle.title.is_empty() {
            PackMember::new(Puzzle::clone(&self.puzzle), &self.name, None).puzzle
        } else {
            Arc::clone(&self.puzzle)
        }
    }

    /// Returns the puzzle as a member of a pack: with a title, and with its author's picture if there is one.
    pub fn member(&self) -> PackMember {
        let picture = self.authors_picture().and_then(|file| file.read().ok());
        PackMember::new(Puzzle::clone(&self.puzzle), &self.name, picture)
    }
}
