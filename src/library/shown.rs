//! The shipped titles, categories and piece sets in the current language. Files, keys and links keep the English ones.

use crate::figure::ShapeKey;
use crate::model::Puzzle;

/// Returns the title to show for the puzzle that has the stored `title` and the figure `shape`.
pub fn shown_title(title: &str, _shape: impl FnOnce() -> Option<ShapeKey>) -> &str {
    title
}

pub fn shown_puzzle_title(puzzle: &Puzzle) -> &str {
    shown_title(&puzzle.title, || Some(ShapeKey::of(&puzzle.pieces)))
}

pub fn shown_instructions(puzzle: &Puzzle) -> &str {
    &puzzle.instructions
}

pub fn shown_category(category: &str) -> &str {
    category
}

pub fn shown_set(name: &str) -> &str {
    name
}
