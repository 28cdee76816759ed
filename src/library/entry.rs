//! One puzzle of the library.

use std::sync::{Arc, OnceLock};

use super::packs::AddedPack;
use super::puzzle_key::PuzzleKey;
use super::shipped::{is_shipped, shipped_bytes};
use crate::figure::ShapeKey;
use crate::format::{Cause, FileError, FormatError, puzzle_xml};
use crate::model::{Data, Puzzle, check_playable};
use crate::storage::Place;

/// A part of the library that can be shown alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Collection {
    Own,
    /// The same, with the user's versions of shipped puzzles.
    Files,
    /// By its name in the library.
    Pack(String),
    Category(String),
}

/// What a collection is called, in a list of collections or as a chapter's heading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CollectionName {
    #[error("Your own")]
    Own,
    /// A pack's title, marked as that of a pack.
    #[error("Pack: {0}")]
    Pack(String),
    /// A category or a pack's title, as its files have it.
    #[error("{0}")]
    Given(String),
}

#[derive(Debug)]
pub struct Entry {
    /// Its name within the puzzle folder, with `/` and without the ending.
    pub name: String,
    /// None where it is built in.
    pub file: Option<Place>,
    /// The puzzle, or why it cannot be played.
    pub puzzle: Result<Arc<Puzzle>, FileError>,
    /// The name of the set that its pieces are.
    pub set: Option<String>,
    /// The pack that it is of, and its place there.
    pub(super) pack: Option<(Arc<AddedPack>, usize)>,
    /// Worked out when first asked for, since the command line never does.
    shape: OnceLock<Option<ShapeKey>>,
}

impl Entry {
    /// `pack` is the one that its folder is, if any.
    pub(super) fn new(name: String, file: Option<Place>, pack: Option<Arc<AddedPack>>, data: &Data) -> Self {
        let playable = |bytes: &[u8]| -> Result<Arc<Puzzle>, FormatError> {
            let puzzle = puzzle_xml::read(bytes)?;
            check_playable(&puzzle.pieces).map_err(Cause::from)?;
            Ok(Arc::new(puzzle))
        };
        let puzzle = match &file {
            // A test has checked these, which would slow every start.
            None => puzzle_xml::read(shipped_bytes(&name)).map(Arc::new).map_err(|fault| fault.in_file(&name)),
            Some(file) => file.read_as(playable),
        };
        let set = puzzle.as_ref().ok().and_then(|puzzle| data.set_with(&puzzle.pieces)).map(|set| set.name.clone());
        let pack =
            pack.zip(file.as_ref()).and_then(|(pack, file)| pack.position_of(file).map(|position| (pack, position)));
        Self { name, file, puzzle, set, pack, shape: OnceLock::new() }
    }

    /// What stands for a file that is no puzzle and cannot be read, so that the user is told.
    pub(super) fn faulty(name: String, file: Place, fault: FileError) -> Self {
        Self { name, file: Some(file), puzzle: Err(fault), set: None, pack: None, shape: OnceLock::new() }
    }

    /// None where it cannot be played.
    pub fn shape(&self) -> Option<ShapeKey> {
        *self.shape.get_or_init(|| self.puzzle.as_ref().ok().map(|puzzle| ShapeKey::of(&puzzle.pieces)))
    }

    /// None where it cannot be played.
    pub fn key(&self) -> Option<PuzzleKey> {
        Some(PuzzleKey::with_shape(self.puzzle.as_ref().ok()?, self.title(), self.shape()?))
    }

    pub fn title(&self) -> &str {
        let stem = self.name.rsplit('/').next().unwrap_or_default();
        self.puzzle.as_ref().map_or(stem, |puzzle| puzzle.title_or(stem))
    }

    pub fn category(&self) -> &str {
        self.puzzle.as_ref().map_or("", |puzzle| &puzzle.category)
    }

    pub fn rating(&self) -> Option<u8> {
        self.puzzle.as_ref().ok()?.rating
    }

    /// The one part of the library that it is shown in.
    pub fn chapter(&self) -> Collection {
        match (self.pack(), self.category()) {
            (Some(pack), _) => Collection::Pack(pack.name.clone()),
            (None, "") => Collection::Own,
            (None, category) => Collection::Category(category.to_owned()),
        }
    }

    pub fn pack(&self) -> Option<&Arc<AddedPack>> {
        self.pack.as_ref().map(|(pack, _)| pack)
    }

    /// Whether it is neither of a pack, nor a shipped puzzle or the user's version of one.
    pub fn is_own(&self) -> bool {
        self.pack.is_none() && !is_shipped(&self.name)
    }

    /// A pack's puzzles are in no category, so that they do not turn up twice there.
    pub fn is_in(&self, collection: &Collection) -> bool {
        match collection {
            Collection::Own => self.is_own(),
            Collection::Files => self.file.is_some() && self.pack.is_none(),
            Collection::Pack(name) => self.pack().is_some_and(|pack| pack.name == *name),
            Collection::Category(category) => self.pack.is_none() && category == self.category(),
        }
    }
}
