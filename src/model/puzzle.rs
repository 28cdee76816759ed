use serde::{Deserialize, Serialize};

use super::{Overrides, Piece, PuzzleExtras, Task};

/// A figure, stored as one arrangement of pieces that makes it, with its title and other details. A text that the
/// author did not give is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub category: String,
    /// A line of instructions that is shown to the player.
    pub instructions: String,
    /// The puzzle's difficulty, from 1 to 5.
    pub rating: Option<u8>,
    /// Whether the author chose the rating, in which case it is never recalculated.
    pub is_rated_by_hand: bool,
    /// The checksum of the thumbnail bitmap that was generated for the puzzle.
    pub thumbnail: Option<String>,
    pub overrides: Overrides,
    pub pieces: Vec<Piece>,
    pub task: Task,
    pub extras: PuzzleExtras,
}

/// One of a puzzle's text fields.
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

    /// The puzzle's title, or `name` if it has none.
    pub fn title_or<'a>(&'a self, name: &'a str) -> &'a str {
        if self.title.is_empty() { name } else { &self.title }
    }
}
