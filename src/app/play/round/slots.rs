//! Where pieces end up after a move. For little ones the view is fixed, so a piece that would leave it goes back to the
//! tray.

use super::Round;
use crate::app::board::Move;
use crate::model::Piece;

impl Round {
    /// Returns the pieces `moved`, with any others pushed off the one that `movement` landed snugly. For little ones, a
    /// piece that is pushed or out of view goes back to the tray.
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
