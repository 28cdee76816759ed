//! Whether two puzzles have the same pieces.

use crate::geometry::congruences;
use crate::geometry::tolerance::ROUNDING;
use crate::model::Piece;

/// Why a piece has no match among the pieces of another puzzle.
pub enum Mismatch {
    /// The other puzzle's piece at this index has the same shape, but another colour.
    Colour(usize),
    /// The other puzzle has pieces of this shape, but all are matched already.
    Number,
    /// The other puzzle has no piece of this shape.
    Shape,
}

/// Matches `pieces` one to one with `others`. Returns the index of the first that has no match, and the reason.
pub fn first_unmatched(pieces: &[Piece], others: &[Piece], ignore_colours: bool) -> Option<(usize, Mismatch)> {
    let mut free: Vec<usize> = (0..others.len()).collect();
    for (index, piece) in pieces.iter().enumerate() {
        let (colour, tolerance) = (piece.colour_at(index), 2.0 * ROUNDING * piece.shape.thickness());
        let has_shape = |&other: &usize| {
            congruences(piece.shape.polygon(), others[other].shape.polygon(), tolerance).next().is_some()
        };
        let has_colour = |&other: &usize| {
            ignore_colours || piece.colour == others[other].colour || colour == others[other].colour_at(other)
        };
        let Some(position) = free.iter().position(|other| has_colour(other) && has_shape(other)) else {
            let mismatch =
                if (0..others.len()).any(|other| has_shape(&other)) { Mismatch::Number } else { Mismatch::Shape };
            return Some((index, free.into_iter().find(has_shape).map_or(mismatch, Mismatch::Colour)));
        };
        free.remove(position);
    }
    None
}
