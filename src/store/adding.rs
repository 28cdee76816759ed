//! Taking a puzzle into the user's library.

use super::files::{self, Existing};
use super::library::is_shipped;
use super::{Home, ShapeKey, file_stem, numbered, save_puzzle};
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
    let (stem, shape) = (file_stem(&puzzle.title), ShapeKey::of(&puzzle.pieces));
    let stem = group.map_or(stem.clone(), |group| format!("{}/{stem}", file_stem(group)));
    let path = |name: &str, ending: &str| home.puzzles().join(format!("{name}.{ending}"));
    let is_same = |own: Puzzle| {
        (&own.title, &own.author, &own.overrides) == (&puzzle.title, &puzzle.author, &puzzle.overrides)
            && ShapeKey::of(&own.pieces) == shape
    };
    let is_there = |name: &str| files::read_as(&path(name, "xml"), puzzle_xml::read).is_ok_and(is_same);
    let is_free = |name: &str| {
        !is_shipped(name) && ["xml", "XML", "bmp"].iter().all(|ending| !files::exists(&path(name, ending)))
    };
    let name = numbered(&stem).find(|name| is_free(name) || is_there(name)).unwrap_or_default();
    let is_new = is_free(&name);
    if is_new {
        let rating = Some(Difficulty::of(&puzzle.pieces, effort).rating());
        if let Some(picture) = &member.picture {
            files::write(&path(&name, "bmp"), picture, Existing::Refuse)?;
        }
        save_puzzle(&path(&name, "xml"), &Puzzle { rating, ..puzzle.clone() }, Existing::Refuse)?;
    }
    Ok(Added { name, is_new })
}
