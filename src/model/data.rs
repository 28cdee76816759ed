use serde::{Deserialize, Serialize};

use super::{Parameters, Piece, PieceSet, match_pieces};

/// The name of the set of the seven classic tans.
pub const CLASSIC: &str = "classic";

/// The contents of the data folder: the parameters, the starting layout and the piece sets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Data {
    pub parameters: Parameters,
    /// The pieces as they lie at the start of a game.
    pub start: Vec<Piece>,
    /// All piece sets: the classic one first, then the others in order of name.
    pub sets: Vec<PieceSet>,
}

impl Data {
    /// The set that is used where none is named.
    pub fn classic(&self) -> &PieceSet {
        &self.sets[0]
    }

    /// The pieces of two classic sets, for figures that need more detail than one can give.
    pub fn two_sets(&self) -> Vec<Piece> {
        let plain = |piece: &Piece| Piece { colour: None, ..piece.clone() };
        self.classic().pieces.iter().cloned().chain(self.classic().pieces.iter().map(plain)).collect()
    }

    pub fn set_named(&self, name: &str) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    pub fn set_or_classic(&self, name: Option<&str>) -> &PieceSet {
        name.and_then(|name| self.set_named(name)).unwrap_or_else(|| self.classic())
    }

    /// The title of the set called `name`. Returns `None` for an unknown set, and for the classic one, which needs no
    /// label.
    pub fn title_unless_classic(&self, name: Option<&str>) -> Option<&str> {
        self.set_named(name.filter(|&name| name != CLASSIC)?).map(|set| set.title.as_str())
    }

    /// The set that consists of exactly these `pieces`, at any scale.
    pub fn set_of(&self, pieces: &[Piece]) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.describes(pieces))
    }

    /// The set that consists of exactly these `pieces` at any scale, or else the first set that includes them all at
    /// their present size. Returns `None` for just some of the classic tans, since many sets include those.
    pub fn set_with(&self, pieces: &[Piece]) -> Option<&PieceSet> {
        let holding = || self.sets.iter().find(|set| match_pieces(pieces, &set.pieces).is_ok());
        self.set_of(pieces).or_else(|| holding().filter(|set| set.name != CLASSIC))
    }
}
