//! What a search is asked for, besides a figure and pieces.

use serde::{Deserialize, Serialize};

use crate::model::Moves;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filling {
    /// All of the figure, with all of the pieces.
    #[default]
    Exact,
    /// All of the figure, with any of the pieces.
    Some,
    /// All of the pieces, on cells of a larger figure.
    SpareRoom,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub filling: Filling,
    /// From how the pieces lie as they are given.
    pub moves: Moves,
}

impl From<Moves> for Terms {
    fn from(moves: Moves) -> Self {
        Self { filling: Filling::Exact, moves }
    }
}

impl Terms {
    /// Whether every solution has every piece, and its image is a solution too. One piece can then stand for the
    /// figure's symmetries.
    pub(super) fn is_symmetric(self) -> bool {
        self.filling != Filling::Some && self.moves == Moves::ANY
    }
}
