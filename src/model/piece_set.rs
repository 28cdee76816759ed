use serde::{Deserialize, Serialize};

use super::{Piece, match_pieces, total_area};

/// Pieces that go by a name, such as the classic seven.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PieceSet {
    /// As typed on the command line.
    pub name: String,
    pub title: String,
    pub pieces: Vec<Piece>,
}

impl PieceSet {
    /// The set's pieces, scaled together to a positive total area.
    pub fn with_area(&self, area: f64) -> Vec<Piece> {
        let factor = (area / total_area(&self.pieces)).sqrt();
        self.pieces.iter().map(|piece| piece.scaled(factor)).collect()
    }

    /// Whether `pieces` are this whole set, at any scale.
    pub fn describes(&self, pieces: &[Piece]) -> bool {
        pieces.len() == self.pieces.len() && match_pieces(pieces, &self.with_area(total_area(pieces))).is_ok()
    }
}
