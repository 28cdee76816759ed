//! A puzzle in hand, and where it came from. Before it is a puzzle, it is a file's bytes and then a document.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::amend::Amendment;
use super::entry::Entry;
use super::packs::AddedPack;
use super::puzzle_files::authors_picture;
use crate::effort::Effort;
use crate::format::{Cause, FileError};
use crate::game::{Occasion, Source};
use crate::import::{Document, Fidelity};
use crate::model::{Level, PackMember, PieceSet, Puzzle, check_playable};
use crate::storage::Place;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pick<T = Arc<Puzzle>> {
    pub puzzle: T,
    /// None for one that cannot be had again.
    pub source: Option<Source>,
    /// What it goes by if it has no title.
    pub name: String,
    /// As an error names it.
    pub label: String,
    /// The file that holds it alone, and just as it is.
    pub file: Option<Place>,
    /// The pack whose rules it is played by.
    pub pack: Option<Arc<AddedPack>>,
    pub fidelity: Fidelity,
}

impl<T> Pick<T> {
    /// What it holds, and the rest.
    pub fn split(self) -> (T, Pick<()>) {
        self.replace(())
    }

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
    /// In true pieces, and with a bare outline filled.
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

    /// The only level that it can be played on, if its pack says so.
    pub fn fixed_level(&self) -> Option<Level> {
        if self.is_free() { Some(Level::Medium) } else { self.pack.as_ref()?.cover.level }
    }

    pub fn allows_help(&self) -> bool {
        self.pack.as_ref().is_none_or(|pack| pack.cover.has_hints)
    }

    /// Its file, if that is in the library.
    pub fn library_file(&self) -> Option<&Place> {
        self.library_name().and(self.file.as_ref())
    }

    /// Only a file can be duplicated or deleted, and a pack loses a puzzle only by a new edition.
    pub fn allows(&self, amendment: &Amendment) -> bool {
        match amendment {
            Amendment::Text(..) | Amendment::Rating(_) => true,
            Amendment::Duplicate => self.library_file().is_some(),
            Amendment::Delete | Amendment::Move(_) => self.library_file().is_some() && self.pack.is_none(),
        }
    }

    /// Of a daily puzzle, in days since 1970.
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

    /// Whether there is no figure to make.
    pub fn is_free(&self) -> bool {
        matches!(self.source, Some(Source::Free(_)))
    }

    /// The picture beside its file, where an author put one of their own there.
    pub fn own_picture(&self) -> Option<Place> {
        authors_picture(self.file.as_ref().filter(|file| file.has_ending("xml"))?, self.puzzle.thumbnail.as_deref())
    }

    pub fn playable(self) -> Result<Self, FileError> {
        check_playable(&self.puzzle.pieces).map_err(|cause| Cause::from(cause).in_file(&self.label))?;
        Ok(self)
    }

    /// With its name for a title, where it has none.
    pub fn titled(&self) -> Arc<Puzzle> {
        if self.puzzle.title.is_empty() {
            PackMember::new(Puzzle::clone(&self.puzzle), &self.name, None).puzzle
        } else {
            Arc::clone(&self.puzzle)
        }
    }

    /// As a pack holds it: with a title, and with the picture that its author put beside its file.
    pub fn member(&self) -> PackMember {
        let picture = self.own_picture().and_then(|file| file.read().ok());
        PackMember::new(Puzzle::clone(&self.puzzle), &self.name, picture)
    }
}
