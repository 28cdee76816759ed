//! What a search is asked for, besides a figure and pieces.

use serde::{Deserialize, Serialize};

use crate::model::Moves;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filling {
    /// All of the pieces fill all of the figure.
    #[default]
    Exact,
    /// Any choice of the pieces fills all of the figure.
    Some,
    /// All of the pieces lie on the cells of a larger figure.
    SpareRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub filling: Filling,
    /// The moves that the pieces may make from how they lie as given.
    pub moves: Moves,
    /// The number of pieces that a solution must have, if that is stated. It is for [`Filling::Some`].
    pub piece_count: Option<usize>,
}

impl From<Moves> for Terms {
    fn from(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }
}

impl Terms {
    /// Whether a solution may have `count` pieces.
    pub(super) fn allow_count(self, count: usize) -> bool {
        self.piece_count.is_none_or(|stated| stated == count)
    }

    /// Whether every solution uses every piece, and its image under a symmetry of the figure is a solution too. A
    /// search can then break the symmetry by limiting one piece.
    pub(super) fn is_symmetric(self) -> bool {
        self.filling != Filling::Some && self.moves == Moves::ANY
    }
}
