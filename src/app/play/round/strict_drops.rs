//! Strict drops: a piece stays on the figure only if it lies wholly inside and overlaps nothing.

use crate::app::board::Board;
use crate::dock::Solids;
use crate::game::Stage;
use crate::model::{Piece, faulty_overlaps};

/// Whether the piece at `index` lies on the figure, and either sticks out of it or overlaps another piece.
pub(super) fn is_misplaced(stage: &Stage, pieces: &[Piece], index: usize) -> bool {
    let piece = &pieces[index];
    let inside: f64 = piece.area_inside(&stage.outline);
    let hairline = stage.margin() * piece.shape.radius() / 4.0;
    let is_overlapping = || faulty_overlaps(pieces).iter().any(|overlap| overlap.pieces.contains(&index));
    inside > hairline && (piece.shape.area() - inside > hairline || is_overlapping())
}

/// Returns `pieces` with the misplaced ones put back in the tray, starting with the topmost. The piece in hand is not
/// judged, and does not count as overlapping others.
pub(super) fn with_misplaced_returned(stage: &Stage, board: &Board, pieces: &[Piece]) -> Vec<Piece> {
    let (mut pieces, bounds) = (pieces.to_vec(), board.rules.bounds);
    for &index in board.order().iter().rev().filter(|&&index| Some(index) != board.in_hand()) {
        let mut at_rest = pieces.clone();
        if let Some(held) = board.in_hand() {
            at_rest[held].pose = stage.start[held].pose;
        }
        if is_misplaced(stage, &at_rest, index) {
            let others: Vec<&Piece> = pieces[..index].iter().chain(&pieces[index + 1..]).collect();
            let (home, solids) = (&stage.start[index], Solids { others: &others, give: 0.0, board: bounds });
            pieces[index].pose = solids.clear(home, bounds.size().x).unwrap_or(home.pose);
        }
    }
    pieces
}
