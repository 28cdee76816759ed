//! Taking a puzzle into the user's library.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use super::puzzle_files::save_puzzle;
use super::shipped::is_shipped;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::{Cause, FileError, puzzle_xml};
use crate::model::{Member, Puzzle, check_playable};
use crate::solve::Difficulty;
use crate::storage::{Home, Writing, file_stem, numbered};

/// What came of adding a puzzle or a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Added {
    /// In the library.
    pub name: String,
    /// False where just the same was there already, so that nothing was written.
    pub is_new: bool,
    /// Whether it took the place of an earlier edition.
    pub is_update: bool,
    /// The names of the puzzles that the user had changed in that, which are now the user's own.
    pub kept: Vec<String>,
}

impl Added {
    pub(super) fn known(name: String) -> Self {
        Self { name, is_new: false, is_update: false, kept: Vec::new() }
    }
}

/// Rates the puzzle, and saves it by its title under a name that replaces and hides nothing. With a
/// `group`, it goes into a folder that is named after that.
pub fn add_puzzle(home: &Home, group: Option<&str>, member: &Member, effort: Effort<'_>) -> Result<Added, FileError> {
    let puzzle = &*member.puzzle;
    let (stem, shape) = (file_stem(&puzzle.title), LazyCell::new(|| ShapeKey::of(&puzzle.pieces)));
    let stem = group.map_or(stem.clone(), |group| format!("{}/{stem}", file_stem(group)));
    let place = |name: &str, ending: &str| home.puzzles().join(format!("{name}.{ending}"));
    let is_same = |own: Puzzle| {
        (&own.title, &own.author, &own.overrides) == (&puzzle.title, &puzzle.author, &puzzle.overrides)
            && own.instructions == puzzle.instructions
            && ShapeKey::of(&own.pieces) == *shape
    };
    let is_there = |name: &str| place(name, "xml").read_as(puzzle_xml::read).is_ok_and(is_same);
    let is_free =
        |name: &str| !is_shipped(name) && ["xml", "XML", "bmp"].iter().all(|ending| !place(name, ending).exists());
    let rated = LazyCell::new(|| rated(puzzle.clone(), effort));
    for name in numbered(&stem) {
        // Another run may take the name first, perhaps for this very puzzle.
        let is_new =
            is_free(&name) && save_puzzle(&place(&name, "xml"), &rated, member.picture.as_deref(), Writing::New)?;
        if is_new || is_there(&name) {
            return Ok(Added { is_new, ..Added::known(name) });
        }
    }
    Err(Cause::NoFreeName.in_file(stem))
}

/// With its rating worked out, unless it cannot be played or is rated by hand.
pub fn rated(puzzle: Puzzle, effort: Effort<'_>) -> Puzzle {
    if puzzle.is_rated_by_hand {
        return puzzle;
    }
    let rating = check_playable(&puzzle.pieces)
        .ok()
        .map(|()| Difficulty::with(&puzzle.pieces, puzzle.overrides.moves, effort).rating());
    Puzzle { rating, ..puzzle }
}
