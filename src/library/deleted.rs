//! The user's `deleted` folder: puzzles and packs go there when they are deleted, and come back from there.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Library;
use super::packs::{AddedPack, PACKS_FOLDER};
use super::puzzle_files::move_puzzle;
use crate::format::{Cause, FileError, puzzle_xml};
use crate::model::Puzzle;
use crate::storage::{FileKind, Home, Place, Writing, free_place, numbered};

const VERSION: u32 = 1;

/// A puzzle or a pack that has been deleted.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    /// The puzzle's file or the pack's folder, within the `deleted` folder.
    pub place: Place,
    pub title: String,
    /// The deleted puzzle, or the first puzzle of the pack. `None` if it cannot be read.
    pub puzzle: Option<Arc<Puzzle>>,
    /// For a pack, its edition number and how many puzzles it has. `None` for a single puzzle.
    pub pack: Option<(u32, usize)>,
}

/// The file `deleted/.origins.json`, which records where each deleted item came from. It may be incomplete: an item
/// that it lacks is listed last, and is restored under its present name.
#[derive(Default, Serialize, Deserialize)]
struct Origins {
    version: u32,
    /// For each item, its name in the `deleted` folder and its former name within the puzzle folder; the oldest first.
    names: Vec<(String, String)>,
}

impl Origins {
    fn file(home: &Home) -> Place {
        folder(home).join(".origins.json")
    }

    fn read(home: &Home) -> Self {
        Self::file(home).read().ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }
}

pub(super) fn folder(home: &Home) -> Place {
    home.join("deleted")
}

/// Records where deleted items came from. Each of `moves` is an item's former place and its place in `deleted`.
pub(super) fn note_origins<'a>(home: &Home, moves: impl Iterator<Item = (&'a Place, &'a Place)>) {
    let (deleted, puzzles) = (folder(home), home.puzzles());
    let named = |(from, to): (&Place, &Place)| to.name_within(&deleted).zip(from.name_within(&puzzles));
    let new: Vec<(String, String)> = moves.filter_map(named).collect();
    if new.is_empty() {
        return;
    }
    let _lock = deleted.join(".origins.lock").lock(true);
    let Origins { version, mut names } = Origins::read(home);
    names.retain(|(name, _)| deleted.join(name).exists());
    names.extend(new);
    if let Some(bytes) = serde_json::to_vec(&Origins { version: VERSION, names }).ok().filter(|_| version <= VERSION) {
        let _ = Origins::file(home).write(&bytes, Writing::Quick);
    }
}

/// Moves a puzzle to the `deleted` folder, and returns its new place. The caller must call [`note_origins`].
pub(super) fn move_puzzle_away(home: &Home, file: &Place) -> Result<Place, FileError> {
    let folder = folder(home);
    let place = free_place(&folder, &file.stem(), "xml", |stem| folder.join(format!("{stem}.bmp")).exists());
    move_puzzle(file, &place).map(|()| place)
}

/// Moves a puzzle to the `deleted` folder and records its origin. Returns its new place.
pub fn delete_puzzle(home: &Home, file: &Place) -> Result<Place, FileError> {
    move_puzzle_away(home, file).inspect(|place| note_origins(home, std::iter::once((file, place))))
}

/// Moves a pack's folder, with any changes of the user's, to the `deleted` folder. Returns its new place.
pub fn delete_pack(home: &Home, pack: &Place) -> Result<Place, FileError> {
    move_to_free_name(pack, &folder(home).join(pack.name()))
        .inspect(|place| note_origins(home, std::iter::once((pack, place))))
}

/// Moves `from` to `to`, with a number added to the name if that is taken. Returns the new place.
pub(super) fn move_to_free_name(from: &Place, to: &Place) -> Result<Place, FileError> {
    for to in numbered(&to.name()).map(|name| to.folder().join(name)) {
        if from.move_to(&to)? {
            return Ok(to);
        }
    }
    Err(Cause::NoFreeName.in_file(from))
}

/// Moves a `deleted` puzzle back to its `origin`, or to a free name beside that. Returns its new place.
pub(super) fn move_puzzle_back(deleted: &Place, origin: &Place) -> Result<Place, FileError> {
    let is_taken = origin.exists() || origin.with_ending("bmp").exists();
    let place = if is_taken { Library::place_for(&origin.folder(), &origin.stem()) } else { origin.clone() };
    move_puzzle(deleted, &place).map(|()| place)
}

impl Library {
    /// Lists the deleted puzzles and packs, the most recently deleted first.
    pub fn deleted(&self) -> Result<Vec<Deleted>, FileError> {
        let order: HashMap<String, usize> =
            Origins::read(&self.home).names.into_iter().map(|(name, _)| name).zip(1..).collect();
        let mut all: Vec<Deleted> =
            folder(&self.home).list()?.into_iter().filter_map(|(place, kind)| describe(place, kind)).collect();
        all.sort_by_cached_key(|item| std::cmp::Reverse(order.get(&item.place.name()).copied()));
        Ok(all)
    }

    /// Restores a deleted `item` to where it was, under a new name if the old one has been taken. Returns its new
    /// place.
    pub fn bring_back(&self, item: &Deleted) -> Result<Place, FileError> {
        let (name, puzzles) = (item.place.name(), self.home.puzzles());
        let origin = Origins::read(&self.home).names.into_iter().rfind(|(deleted, _)| *deleted == name);
        // An origin that leads out of the puzzle folder is ignored.
        let origin =
            origin.map(|(_, origin)| puzzles.join(origin)).filter(|place| place.name_within(&puzzles).is_some());
        match (item.pack, origin) {
            (Some(_), origin) => {
                move_to_free_name(&item.place, &origin.unwrap_or(puzzles.join(PACKS_FOLDER).join(name)))
            }
            (None, Some(origin)) => move_puzzle_back(&item.place, &origin),
            (None, None) => move_puzzle_back(&item.place, &Self::place_for(&puzzles, &item.place.stem())),
        }
    }
}

fn describe(place: Place, kind: FileKind) -> Option<Deleted> {
    let read = |file: &Place| file.read_as(puzzle_xml::read).ok().map(Arc::new);
    if kind == FileKind::File {
        let (puzzle, stem) = (read(&place), place.stem());
        let title = puzzle.as_ref().map_or(&*stem, |puzzle| puzzle.title_or(&stem)).to_owned();
        return place.has_ending("xml").then_some(Deleted { place, title, puzzle, pack: None });
    }
    let files = place.files("xml", 0).ok()?;
    // The folder's name is not passed, since a number in it would be added to the title.
    let pack = AddedPack::read(&place, "").ok().flatten();
    let title = pack.as_ref().map(|pack| pack.cover.title.clone()).filter(|title| !title.is_empty());
    let (puzzle, number) = (read(files.first()?), pack.map_or(1, |pack| pack.edition.number));
    Some(Deleted { title: title.unwrap_or(place.name()), puzzle, pack: Some((number, files.len())), place })
}
