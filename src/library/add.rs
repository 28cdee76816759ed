//! Taking a puzzle into the user's library.

use std::cell::LazyCell;

use super::files;
use super::library::is_shipped;
use super::{Home, ShapeKey, create_puzzle, file_stem, numbered};
use crate::format::{FileError, puzzle_xml};
use crate::model::{Member, Puzzle};
use crate::solve::{Difficulty, Effort};

/// What came of adding a puzzle or a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Added {
    /// In the library.
    pub name: String,
    /// False where just the same was there already, so that nothing was written.
    pub is_new: bool,
}

/// Rates the puzzle, and saves it by its title under a name that replaces and hides nothing. With a
/// `group`, it goes into a folder that is named after that.
pub fn add_puzzle(home: &Home, group: Option<&str>, member: &Member, effort: Effort<'_>) -> Result<Added, FileError> {
    let puzzle = &*member.puzzle;
    let (stem, shape) = (file_stem(&puzzle.title), LazyCell::new(|| ShapeKey::of(&puzzle.pieces)));
    let stem = group.map_or(stem.clone(), |group| format!("{}/{stem}", file_stem(group)));
    let path = |name: &str, ending: &str| home.puzzles().join(format!("{name}.{ending}"));
    let is_same = |own: Puzzle| {
        (&own.title, &own.author, &own.overrides) == (&puzzle.title, &puzzle.author, &puzzle.overrides)
            && ShapeKey::of(&own.pieces) == *shape
    };
    let is_there = |name: &str| files::read_as(&path(name, "xml"), puzzle_xml::read).is_ok_and(is_same);
    let is_free = |name: &str| {
        !is_shipped(name) && ["xml", "XML", "bmp"].iter().all(|ending| !files::exists(&path(name, ending)))
    };
    let rated =
        LazyCell::new(|| Puzzle { rating: Some(Difficulty::of(&puzzle.pieces, effort).rating()), ..puzzle.clone() });
    for name in numbered(&stem) {
        // Another run may take the name first, perhaps for this very puzzle.
        let is_new = is_free(&name) && create_puzzle(&path(&name, "xml"), &rated, member.picture.as_deref())?;
        if is_new || is_there(&name) {
            return Ok(Added { name, is_new });
        }
    }
    Err(FileError::new(stem, "no name is free for it"))
}
