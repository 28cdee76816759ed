//! Where pieces end up after a move. For little ones the view stays put, so a piece that would leave it goes home.

use super::Round;
use crate::app::board::Move;
use crate::model::Piece;

impl Round {
    /// The pieces after a move, with none left under the one that has landed snugly.
    pub(super) fn tidied(&self, moved: &[Piece], step: Move) -> Vec<Piece> {
        let mut pieces = if step.fits { self.board.rules.cleared(moved, step.piece) } else { moved.to_vec() };
        let Some(sight) = self.board.camera.sight().filter(|_| self.stage.has_slots) else { return pieces };
        for ((piece, before), start) in pieces.iter_mut().zip(moved).zip(&self.stage.start) {
            if piece.pose != before.pose || !sight.contains(piece.pose.position) {
                piece.pose = start.pose;
            }
        }
        pieces
    }
}
