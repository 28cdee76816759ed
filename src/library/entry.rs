//! One puzzle of the library.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use image::RgbaImage;

use super::library::{is_shipped, shipped_bytes};
use super::saving::authors_picture;
use super::{AddedPack, Data, ShapeKey, files};
use crate::format::{FileError, FormatError, bitmap, puzzle_xml};
use crate::model::{Puzzle, check_playable};

/// A part of the library that can be shown alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Collection {
    Own,
    /// By its name in the library.
    Pack(String),
    Category(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Shipped,
    File(PathBuf),
}

#[derive(Debug)]
pub struct Entry {
    /// Its path within the puzzle folder, with `/` and without the ending.
    pub name: String,
    pub origin: Origin,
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
    pub(super) fn new(name: String, origin: Origin, pack: Option<Arc<AddedPack>>, data: &Data) -> Self {
        let playable = |bytes: &[u8]| -> Result<Arc<Puzzle>, FormatError> {
            let puzzle = puzzle_xml::read(bytes)?;
            check_playable(&puzzle.pieces).map_err(FormatError::new)?;
            Ok(Arc::new(puzzle))
        };
        let puzzle = match &origin {
            // A test has checked these, which would slow every start.
            Origin::Shipped => {
                puzzle_xml::read(shipped_bytes(&name)).map(Arc::new).map_err(|fault| fault.in_file(&name))
            }
            Origin::File(path) => files::read_as(path, playable),
        };
        let set = puzzle.as_ref().ok().and_then(|puzzle| data.set_of(&puzzle.pieces)).map(|set| set.name.clone());
        let pack = match (pack, &origin) {
            (Some(pack), Origin::File(path)) => pack.place_of(path).map(|place| (pack, place)),
            _ => None,
        };
        Self { name, origin, puzzle, set, pack, shape: OnceLock::new() }
    }

    /// What stands for a file that is no puzzle and cannot be read, so that the user is told.
    pub(super) fn faulty(name: String, path: PathBuf, fault: FileError) -> Self {
        Self { name, origin: Origin::File(path), puzzle: Err(fault), set: None, pack: None, shape: OnceLock::new() }
    }

    /// None where it cannot be played.
    pub fn shape(&self) -> Option<ShapeKey> {
        *self.shape.get_or_init(|| self.puzzle.as_ref().ok().map(|puzzle| ShapeKey::of(&puzzle.pieces)))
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

    /// Its file as it is now, even where the puzzle cannot be played.
    pub fn bytes(&self) -> Result<Vec<u8>, FileError> {
        match &self.origin {
            Origin::Shipped => Ok(shipped_bytes(&self.name).to_vec()),
            Origin::File(path) => files::read(path),
        }
    }

    /// The picture beside the file, where an author put one of their own there.
    pub fn own_picture(&self) -> Option<Result<RgbaImage, FileError>> {
        let (Origin::File(path), Ok(puzzle)) = (&self.origin, &self.puzzle) else { return None };
        let path = authors_picture(path, puzzle.thumbnail.as_deref())?;
        Some(files::read_as(&path, bitmap::read))
    }

    /// Its file, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        if let Origin::File(path) = &self.origin { Some(path) } else { None }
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
            Collection::Pack(name) => self.pack().is_some_and(|pack| pack.name == *name),
            Collection::Category(category) => self.pack.is_none() && category == self.category(),
        }
    }
}
