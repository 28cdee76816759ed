use serde::{Deserialize, Serialize};

use super::{Overrides, Piece, PuzzleExtras};

/// A figure, given by one dissection of it, and what its author says about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// Empty where none is given, as are the author and the category.
    pub title: String,
    pub author: String,
    pub category: String,
    /// A line that the player is shown.
    pub instructions: String,
    /// From 1 to 5.
    pub rating: Option<u8>,
    /// The rating is then never worked out anew.
    pub is_rated_by_hand: bool,
    /// The checksum of the bitmap that was generated for it.
    pub thumbnail: Option<String>,
    pub overrides: Overrides,
    pub pieces: Vec<Piece>,
    pub extras: PuzzleExtras,
}

/// One of a puzzle's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Title,
    Category,
    Author,
    Instructions,
}

impl Field {
    pub const ALL: [Self; 4] = [Self::Title, Self::Category, Self::Author, Self::Instructions];
}

impl Puzzle {
    pub fn of(pieces: Vec<Piece>) -> Self {
        Self { pieces, ..Self::default() }
    }

    pub fn text(&self, field: Field) -> &str {
        match field {
            Field::Title => &self.title,
            Field::Category => &self.category,
            Field::Author => &self.author,
            Field::Instructions => &self.instructions,
        }
    }

    pub fn set_text(&mut self, field: Field, text: String) {
        match field {
            Field::Title => self.title = text,
            Field::Category => self.category = text,
            Field::Author => self.author = text,
            Field::Instructions => self.instructions = text,
        }
    }

    /// The title, or `name` where it has none.
    pub fn title_or<'a>(&'a self, name: &'a str) -> &'a str {
        if self.title.is_empty() { name } else { &self.title }
    }
}
