//! What makes two puzzles the same, whether they come as files, codes or links, or in packs.

use sha2::{Digest as _, Sha256};

use crate::figure::ShapeKey;
use crate::model::{Field, Piece, Puzzle, centroid};

/// The side, in board units, of the grid cells to which the pieces' positions are rounded for a key.
const POSITION_CELL: f64 = 4.0;
/// The share of a cell by which the rounding grid is shifted, so that round coordinates lie well inside its cells.
const CELL_OFFSET: f64 = 0.371;

/// A hash of a puzzle's texts, rules, figure and terms, and of the position and colour of each piece in the figure.
///
/// It leaves out what exporting and importing may change: where the figure lies on the board, the order of the pieces,
/// the last decimals, a computed rating, and whatever the format does not define.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleKey(pub u64);

impl PuzzleKey {
    /// Returns the key of `puzzle`. `name` is used as its title if it has none.
    pub fn of(puzzle: &Puzzle, name: &str) -> Self {
        Self::with_shape(puzzle, name, ShapeKey::of_puzzle(puzzle))
    }

    /// Returns the key of `puzzle` as [`Self::of`] does, given the `shape` key of its figure, which is slow to compute.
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
        let key = digest(&(words, rating, numbers, rules.transform, rules.moves, shape, pieces));
        Self(if puzzle.task.has_measures { digest(&(key, "measures")) } else { key })
    }
}

/// Hashes `value` in the same way on every platform. Packs' ids are made of this hash, so it must not change.
pub(super) fn digest(value: &impl serde::Serialize) -> u64 {
    let hash = Sha256::digest(serde_json::to_vec(value).unwrap_or_default());
    hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
