use serde::{Deserialize, Serialize};

use super::{Parameters, Piece, PieceSet, match_pieces};

pub const CLASSIC: &str = "classic";

/// What the data folder holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Data {
    pub parameters: Parameters,
    /// Where the pieces lie at the start.
    pub start: Vec<Piece>,
    /// The classic set, then the others by name.
    pub sets: Vec<PieceSet>,
}

impl Data {
    /// The set that is used where none is named.
    pub fn classic(&self) -> &PieceSet {
        &self.sets[0]
    }

    pub fn set_named(&self, name: &str) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    pub fn set_or_classic(&self, name: Option<&str>) -> &PieceSet {
        name.and_then(|name| self.set_named(name)).unwrap_or_else(|| self.classic())
    }

    /// The title of the set of that name, unless it is the classic one, which goes without saying.
    pub fn unusual_set(&self, name: Option<&str>) -> Option<&str> {
        self.set_named(name.filter(|&name| name != CLASSIC)?).map(|set| set.title.as_str())
    }

    /// The set that these pieces are, at any scale.
    pub fn set_of(&self, pieces: &[Piece]) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.describes(pieces))
    }

    /// The same, or else a set of which they are some, at its own size. A few tans belong to many, and so to none.
    pub fn set_with(&self, pieces: &[Piece]) -> Option<&PieceSet> {
        let holding = || self.sets.iter().find(|set| match_pieces(pieces, &set.pieces).is_ok());
        self.set_of(pieces).or_else(|| holding().filter(|set| set.name != CLASSIC))
    }
}
