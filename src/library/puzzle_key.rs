//! What makes two puzzles the same, whether they come as files, codes or links, or in packs.

use sha2::{Digest as _, Sha256};

use crate::figure::ShapeKey;
use crate::model::{Field, Piece, Puzzle, centroid};

/// Board units to which a piece's place counts. The grid is offset so that round numbers lie well inside its cells.
const POSITION_CELL: f64 = 4.0;
const CELL_OFFSET: f64 = 0.371;

/// Stands for a puzzle's words, rules, figure, and the place and colour of each piece in it.
///
/// It leaves out what a journey may change: where the figure lies on the board, the order of the pieces, the last
/// decimals, a rating that was worked out, and whatever the format does not define.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleKey(pub(super) u64);

impl PuzzleKey {
    /// `name` stands in for a missing title.
    pub fn of(puzzle: &Puzzle, name: &str) -> Self {
        Self::with_shape(puzzle, name, ShapeKey::of(&puzzle.pieces))
    }

    /// The same, where the key of the figure is known already.
    pub(super) fn with_shape(puzzle: &Puzzle, name: &str, shape: ShapeKey) -> Self {
        let text = |field: Field| if field == Field::Title { puzzle.title_or(name) } else { puzzle.text(field) };
        let words = Field::ALL.map(|field| text(field).split_whitespace().collect::<Vec<&str>>());
        let rules = &puzzle.overrides;
        let numbers: Vec<_> =
            rules.numbers.iter().map(|(parameter, value)| (parameter, format!("{value:.6}"))).collect();
        let (centre, cell) =
            (centroid(&puzzle.pieces), |length: f64| (length / POSITION_CELL + CELL_OFFSET).floor() as i64);
        let placed = |piece: &Piece| {
            let offset = piece.pose.position - centre;
            (cell(offset.x), cell(offset.y), piece.colour.map(|colour| colour.0))
        };
        let mut pieces: Vec<_> = puzzle.pieces.iter().map(placed).collect();
        pieces.sort_unstable();
        let rating = puzzle.rating.filter(|_| puzzle.is_rated_by_hand);
        Self(digest(&(words, rating, numbers, rules.transform, rules.moves, shape, pieces)))
    }
}

/// A hash that is the same on every platform. Packs' ids are made of it, so it must not change.
pub(super) fn digest(value: &impl serde::Serialize) -> u64 {
    let hash = Sha256::digest(serde_json::to_vec(value).unwrap_or_default());
    hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
