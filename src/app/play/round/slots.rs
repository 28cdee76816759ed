//! Where pieces end up after a move. For little ones the view stays put, so a piece that would leave it goes home.

use super::Round;
use crate::app::board::Move;
use crate::model::Piece;

impl Round {
    /// The pieces after a move, with none left under the one that has landed snugly.
    pub(super) fn tidied(&self, moved: &[Piece], movement: Move) -> Vec<Piece> {
        let mut pieces =
            if movement.fits { self.board.rules.with_others_pushed_off(moved, movement.piece) } else { moved.to_vec() };
        let Some(visible) = self.board.camera.visible_area().filter(|_| self.stage.has_slots) else { return pieces };
        for ((piece, before), start) in pieces.iter_mut().zip(moved).zip(&self.stage.start) {
            if piece.pose != before.pose || !visible.contains(piece.pose.position) {
                piece.pose = start.pose;
            }
        }
        pieces
    }
}
