use serde::{Deserialize, Serialize};

use super::{Overrides, Piece, PuzzleExtras};

/// A figure, given by one dissection of it, and what its author says about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Empty where none is given, as are the author and the category.
    pub title: String,
    pub author: String,
    pub category: String,
    /// From 1 to 5.
    pub rating: Option<u8>,
    /// The checksum of the bitmap that was generated for it.
    pub thumbnail: Option<String>,
    pub overrides: Overrides,
    pub pieces: Vec<Piece>,
    pub extras: PuzzleExtras,
}

impl Puzzle {
    pub fn of(pieces: Vec<Piece>) -> Self {
        Self { pieces, ..Self::default() }
    }

    /// The title, or `name` where it has none.
    pub fn title_or<'a>(&'a self, name: &'a str) -> &'a str {
        if self.title.is_empty() { name } else { &self.title }
    }
}
