//! The terms that make a puzzle a task.

use serde::{Deserialize, Serialize};

use super::{Piece, Unplayable};

/// The most ways that a task may ask for. The picture of each must fit beside the board.
pub const MAX_WAYS: u32 = 12;

/// What a puzzle asks besides filling its figure with its pieces. Which pieces are given is marked on the pieces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// Pieces that are offered with the others, and are no part of the stored figure.
    pub spares: Vec<Piece>,
    /// Whether a solution must have as many pieces as the stored figure. It matters only if there are spares.
    pub is_counted: bool,
    /// Whether the player sees only the given half of the figure and the axis, and no silhouette.
    pub is_mirror: bool,
    /// The number of distinct solutions to find, from 2 to [`MAX_WAYS`], or `None` if one is enough.
    pub ways: Option<u32>,
    /// Whether the player may measure areas and angles. That is a help and no term, so it alone makes no task.
    pub has_measures: bool,
}

impl Task {
    pub fn has_spares(&self) -> bool {
        !self.spares.is_empty()
    }

    /// Whether the player must choose a stated number of the pieces.
    pub fn states_number(&self) -> bool {
        self.is_counted && self.has_spares()
    }

    /// Checks that the task asks for no more ways than have been `found`, if they have been counted.
    pub fn check_ways(&self, found: Option<u32>) -> Result<(), Unplayable> {
        match self.ways.zip(found) {
            Some((wanted, found)) if wanted > found => Err(Unplayable::TooFewWays { found }),
            _ => Ok(()),
        }
    }

    /// Returns every piece that is on the board when `figure` is played as this task.
    ///
    /// With spares, the pieces are sorted [`by_shape`], and each keeps the colour that it has by its place in the file.
    pub fn all_pieces(&self, figure: &[Piece]) -> Vec<Piece> {
        if !self.has_spares() {
            return figure.to_vec();
        }
        by_shape(with_fixed_colours(figure.iter().chain(&self.spares)))
    }
}

/// Sorts `pieces` by their shapes alone, the largest first, so that their order does not tell which are spare.
pub fn by_shape(mut pieces: Vec<Piece>) -> Vec<Piece> {
    let size = |length: f64| -(length.ln() * 1e3).round() as i64;
    pieces.sort_by_key(|piece| (size(piece.shape.area()), size(piece.shape.polygon().perimeter())));
    pieces
}

/// Returns `pieces`, each with the colour that it has at its index, so that it keeps that in any other order.
pub fn with_fixed_colours<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Vec<Piece> {
    pieces.into_iter().enumerate().map(|(index, piece)| piece.with_fixed_colour(index)).collect()
}

/// Returns copies of `pieces` of which none is given.
pub fn ungiven(pieces: &[Piece]) -> Vec<Piece> {
    pieces.iter().map(|piece| Piece { is_given: false, ..piece.clone() }).collect()
}

/// Returns those of `pieces` that are not given.
pub fn movable(pieces: &[Piece]) -> Vec<Piece> {
    pieces.iter().filter(|piece| !piece.is_given).cloned().collect()
}

pub fn has_given(pieces: &[Piece]) -> bool {
    pieces.iter().any(|piece| piece.is_given)
}
