use serde::{Deserialize, Serialize};

use super::{Piece, match_pieces, total_area};

/// A named set of pieces, such as the seven classic tans.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceSet {
    /// The set's name as it is typed on the command line.
    pub name: String,
    pub title: String,
    pub pieces: Vec<Piece>,
}

impl PieceSet {
    /// Returns the set's pieces, scaled together so that their total area is `area`, which must be positive.
    pub fn with_area(&self, area: f64) -> Vec<Piece> {
        let factor = (area / total_area(&self.pieces)).sqrt();
        self.pieces.iter().map(|piece| piece.scaled(factor)).collect()
    }

    /// Whether `pieces` are this whole set, at any scale.
    pub fn describes(&self, pieces: &[Piece]) -> bool {
        pieces.len() == self.pieces.len() && match_pieces(pieces, &self.with_area(total_area(pieces))).is_ok()
    }
}
