//! An entry of the library, and the collections that entries are grouped in.

use std::sync::{Arc, OnceLock};

use super::packs::{AddedPack, PackName};
use super::puzzle_key::PuzzleKey;
use super::shipped::{is_shipped, shipped_bytes};
use super::shown::{Original, is_english, remembered_shape, shown_category, shown_pack_title, shown_title};
use crate::figure::{Figure, ShapeKey, check_puzzle};
use crate::format::{Cause, FileError, FormatError, puzzle_xml};
use crate::language::tr;
use crate::model::{CLASSIC, Data, Puzzle};
use crate::storage::Place;

/// A part of the library that can be shown alone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Collection {
    /// The user's own puzzles: those that are in no pack and override no shipped puzzle.
    Own,
    /// The user's own puzzles, and the user's versions of shipped ones.
    Files,
    Pack(PackName),
    Category(String),
}

/// What a collection is called, in a list of collections or as a chapter's heading.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CollectionName {
    #[error("{}", tr!("library-own"))]
    Own,
    /// A pack's title, marked as that of a pack.
    #[error("{}", tr!("library-pack", title = shown_pack_title(.0)))]
    Pack(String),
    /// A category's stored name.
    #[error("{}", shown_category(.0))]
    Category(String),
    /// A pack's title, with no mark.
    #[error("{}", shown_pack_title(.0))]
    Given(String),
}

/// A kind of symmetry that a figure can have. One figure may have both of the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Mirror,
    /// The figure looks the same after less than a full turn.
    Turning,
    Neither,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::Mirror, Self::Turning, Self::Neither];

    pub fn label(self) -> &'static str {
        match self {
            Self::Mirror => tr!("filter-mirror"),
            Self::Turning => tr!("filter-turning"),
            Self::Neither => tr!("filter-asymmetric"),
        }
    }

    fn all_of(puzzle: &Puzzle) -> Vec<Self> {
        let figure = Figure::of(&puzzle.pieces);
        let motions = figure.motions_onto(&figure);
        let mirrors = motions.iter().filter(|motion| motion.flipped).count();
        // One of the motions leaves the figure where it is.
        match (mirrors > 0, motions.len() - mirrors > 1) {
            (true, true) => vec![Self::Mirror, Self::Turning],
            (true, false) => vec![Self::Mirror],
            (false, true) => vec![Self::Turning],
            (false, false) => vec![Self::Neither],
        }
    }
}

#[derive(Debug)]
pub struct Entry {
    /// The puzzle's library name: its path within the puzzle folder, with `/` and without the ending.
    pub name: String,
    /// The puzzle's file, or `None` if it is built in.
    pub file: Option<Place>,
    /// The puzzle, or why it cannot be played.
    pub puzzle: Result<Arc<Puzzle>, FileError>,
    /// The name of the piece set that the puzzle is made of, if it is a known one.
    pub set: Option<String>,
    /// The pack that the puzzle belongs to, and its position in that pack.
    pub(super) pack: Option<(Arc<AddedPack>, usize)>,
    /// The cached key of the figure. It is computed on first use, since the command line never needs it.
    shape: OnceLock<Option<ShapeKey>>,
    /// The cached symmetries of the figure, which only a filter needs.
    symmetries: OnceLock<Vec<Symmetry>>,
}

impl Entry {
    /// Reads the puzzle from `file`, or else the shipped one called `name`. `pack` is the pack in whose folder the file
    /// lies; the entry belongs to it only if its manifest lists the file.
    pub(super) fn new(name: String, file: Option<Place>, pack: Option<Arc<AddedPack>>, data: &Data) -> Self {
        let playable = |bytes: &[u8]| -> Result<Arc<Puzzle>, FormatError> {
            let puzzle = puzzle_xml::read(bytes)?;
            check_puzzle(&puzzle).map_err(Cause::from)?;
            Ok(Arc::new(puzzle))
        };
        let puzzle = match &file {
            // A test checks that the shipped puzzles are playable. Checking them here would slow every start.
            None => puzzle_xml::read(shipped_bytes(&name)).map(Arc::new).map_err(|fault| fault.in_file(&name)),
            Some(file) => file.read_as(playable),
        };
        let set = puzzle.as_ref().ok().and_then(|puzzle| data.set_with(&puzzle.pieces)).map(|set| set.name.clone());
        let pack =
            pack.zip(file.as_ref()).and_then(|(pack, file)| pack.position_of(file).map(|position| (pack, position)));
        Self { name, file, puzzle, set, pack, shape: OnceLock::new(), symmetries: OnceLock::new() }
    }

    /// Returns an entry that only shows the user a `fault` in a file that is no puzzle, such as a pack's manifest.
    pub(super) fn faulty(name: String, file: Place, fault: FileError) -> Self {
        Self {
            name,
            file: Some(file),
            puzzle: Err(fault),
            set: None,
            pack: None,
            shape: OnceLock::new(),
            symmetries: OnceLock::new(),
        }
    }

    /// The key of the puzzle's figure, or `None` if the puzzle cannot be played.
    pub fn shape(&self) -> Option<ShapeKey> {
        *self.shape.get_or_init(|| self.puzzle.as_ref().ok().map(|puzzle| ShapeKey::of_puzzle(puzzle)))
    }

    /// The key of the whole puzzle, or `None` if it cannot be played.
    pub fn key(&self) -> Option<PuzzleKey> {
        Some(PuzzleKey::with_shape(self.puzzle.as_ref().ok()?, self.title(), self.shape()?))
    }

    pub fn title(&self) -> &str {
        let stem = self.name.rsplit('/').next().unwrap_or_default();
        self.puzzle.as_ref().map_or(stem, |puzzle| puzzle.title_or(stem))
    }

    /// The title in the current language, for showing only.
    pub fn shown_title(&self) -> &str {
        match self.file {
            _ if is_english() => self.title(),
            None => self.original().and_then(Original::title).unwrap_or(self.title()),
            Some(_) => shown_title(self.title(), || self.figure()),
        }
    }

    /// The key of the figure without a task's terms, which a task shares with its easier version.
    fn figure(&self) -> Option<ShapeKey> {
        let puzzle = self.puzzle.as_ref().ok()?;
        if puzzle.is_task() { Some(remembered_shape(&puzzle.pieces)) } else { self.shape() }
    }

    /// The shipped puzzle that this is, or is a copy of.
    fn original(&self) -> Option<&'static Original> {
        match self.file {
            None => Original::named(&self.name, self.title()),
            Some(_) => Original::matching(self.title(), || self.figure()),
        }
    }

    /// The tags and other names in the current language, each as a list of words. Only shipped puzzles have any.
    pub fn keywords(&self) -> impl Iterator<Item = &'static str> {
        self.original().into_iter().flat_map(|original| original.keywords(self.title()))
    }

    pub fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let all = || self.puzzle.as_deref().map(Symmetry::all_of).unwrap_or_default();
        self.symmetries.get_or_init(all).contains(&symmetry)
    }

    pub fn piece_count(&self) -> Option<usize> {
        self.puzzle.as_ref().ok().map(|puzzle| puzzle.pieces.len())
    }

    pub fn category(&self) -> &str {
        self.puzzle.as_ref().map_or("", |puzzle| &puzzle.category)
    }

    pub fn rating(&self) -> Option<u8> {
        self.puzzle.as_ref().ok()?.rating
    }

    /// The collection that the entry is listed under when the library is shown in chapters.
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

    /// Whether the puzzle is the user's own: not in a pack, not shipped, and not a version of a shipped one.
    pub fn is_own(&self) -> bool {
        self.pack.is_none() && !is_shipped(&self.name)
    }

    /// Whether the puzzle's folder sets it apart from the figures of the seven tans, as that of a piece set does.
    pub fn is_apart(&self) -> bool {
        self.name.split_once('/').is_some_and(|(folder, _)| folder != CLASSIC)
    }

    /// Whether the entry belongs to `collection`. A pack's puzzles are in no category, so that none is listed twice.
    pub fn is_in(&self, collection: &Collection) -> bool {
        match collection {
            Collection::Own => self.is_own(),
            Collection::Files => self.file.is_some() && self.pack.is_none(),
            Collection::Pack(name) => self.pack().is_some_and(|pack| pack.name == *name),
            Collection::Category(category) => self.pack.is_none() && category == self.category(),
        }
    }
}
