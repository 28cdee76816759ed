use serde::{Deserialize, Serialize};

use super::{Overrides, Piece, PuzzleExtras, Task, has_given, movable, with_fixed_colours};
use crate::language::tr;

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

    /// Whether the puzzle has any terms.
    pub fn is_task(&self) -> bool {
        self.has_given() || self.task.has_spares() || self.task.is_mirror || self.task.ways.is_some()
    }

    pub fn has_given(&self) -> bool {
        has_given(&self.pieces)
    }

    /// The pieces that the player gets to move: those that are not given, and the spares. Their colours are fixed.
    pub fn offered(&self) -> Vec<Piece> {
        movable(&with_fixed_colours(&self.task.all_pieces(&self.pieces)))
    }

    /// The terms as the player is told them, in the current language. The text is empty for a plain puzzle.
    pub fn brief(&self) -> String {
        let (task, to_lay) = (&self.task, movable(&self.pieces).len());
        let sentences = [
            task.is_mirror.then(|| tr!("task-mirror").to_owned()),
            task.states_number().then(|| tr!("task-use-exactly", count = to_lay)),
            (task.has_spares() && !task.is_counted).then(|| tr!("task-choose").to_owned()),
            task.ways.map(|ways| tr!("task-find-ways", count = ways)),
        ];
        let joined = sentences.into_iter().flatten().reduce(|first, second| joined_sentences(&first, &second));
        joined.or_else(|| self.has_given().then(|| tr!("task-given").to_owned())).unwrap_or_default()
    }
}

/// Puts two texts of whole sentences one after the other, as the current language does. Either may be empty.
pub fn joined_sentences(first: &str, second: &str) -> String {
    if first.is_empty() || second.is_empty() {
        [first, second].concat()
    } else {
        tr!("task-two-sentences", first = first, second = second)
    }
}
