//! Taking more copies of pieces in free play, and putting them back. Copies are listed after the set's pieces.

use std::sync::Arc;

use super::Round;
use crate::format::limits;
use crate::game::{Attempt, Layout, PieceCopy, Stage};
use crate::geometry::{Bounds, Point, Pose};
use crate::model::{Piece, bounds, posed, thickness};

/// How many places are tried for a copy along each side of the board.
const PLACES_ACROSS: u32 = 40;
/// The gap that a copy keeps from other pieces, as a share of the pieces' thickness.
const GAP_SHARE: f64 = 0.3;

impl Round {
    /// The index of the set's piece that the piece at `index` is a copy of, or `index` itself if it is no copy.
    pub fn original_of(&self, index: usize) -> usize {
        let copy = self.pieces().get(index).filter(|_| index >= self.stage.start.len());
        copy.and_then(|copy| original(&self.stage, copy)).unwrap_or(index)
    }

    pub fn can_take_copies(&self) -> bool {
        let wanted = self.board.selection().len();
        self.pick.is_free() && wanted > 0 && self.pieces().len() + wanted <= limits::PIECES
    }

    /// Lays a copy of the selection in the nearest free place, and selects it.
    pub fn take_copies(&mut self, now: f64) {
        if self.can_take_copies() {
            let (pieces, selection) = (self.pieces(), self.board.selection());
            let copies: Vec<Piece> = selection.iter().map(|&index| pieces[index].with_fixed_colour(index)).collect();
            let all = [pieces.to_vec(), posed(&copies, Pose::at(self.step_to_free_place(bounds(&copies))))].concat();
            let taken = pieces.len()..all.len();
            self.commit_pieces(all, None, now);
            self.board.select_all(taken);
        }
    }

    /// Returns the shortest step that takes `area` clear of all pieces, in view if that is possible. On a full board,
    /// it is a small step aside.
    fn step_to_free_place(&self, area: Bounds) -> Point {
        let gap = GAP_SHARE * thickness(&self.stage.start);
        let taken: Vec<Bounds> = self.pieces().iter().map(|piece| piece.bounds().grown(gap)).collect();
        let board = self.board.rules.bounds;
        let in_view = self.board.camera.visible_area().unwrap_or(board);
        let steps = (0..PLACES_ACROSS.pow(2)).map(|place| {
            let [across, down] = [place % PLACES_ACROSS, place / PLACES_ACROSS].map(f64::from);
            board.min + Point::new(across * board.size().x, down * board.size().y) / PLACES_ACROSS.into() - area.min
        });
        let is_within = |room: Bounds, step: Point| room.contains(area.min + step) && room.contains(area.max + step);
        steps
            .filter(|&step| is_within(board, step) && !taken.iter().any(|other| other.meets(area.moved(step))))
            .min_by_key(|&step| (!is_within(in_view, step), step.length() as i64))
            .unwrap_or_else(|| (board.centre() - area.centre()).unit() * gap)
    }

    /// Whether any selected piece of free play has left the tray.
    pub fn can_put_back(&self) -> bool {
        let is_selected = |index: &usize| self.board.selection().contains(index);
        self.pick.is_free() && self.stage.moved(self.pieces()).iter().any(is_selected)
    }

    /// Takes the selected copies off the board, and returns the other selected pieces to the tray.
    pub fn put_back(&mut self, now: f64) {
        if self.can_put_back() {
            let (selection, tray) = (self.board.selection(), &self.stage.start);
            let kept = self.pieces().iter().enumerate().filter_map(|(index, piece)| {
                if selection.contains(&index) { tray.get(index).cloned() } else { Some(piece.clone()) }
            });
            let pieces = self.board.rules.with_tray_cleared(&kept.collect::<Vec<Piece>>());
            self.board.deselect();
            self.commit_pieces(pieces, None, now);
        }
    }
}

fn original(stage: &Stage, copy: &Piece) -> Option<usize> {
    stage.start.iter().position(|piece| Arc::ptr_eq(&piece.shape, &copy.shape))
}

/// Returns the copies among `pieces`, as an attempt stores them.
pub(super) fn stored(stage: &Stage, pieces: &[Piece]) -> Vec<PieceCopy> {
    let store = |copy: &Piece| {
        Some(PieceCopy {
            original: original(stage, copy)?,
            place: Layout::of(std::slice::from_ref(copy), stage.centre()),
        })
    };
    pieces.iter().skip(stage.start.len()).filter_map(store).collect()
}

/// Returns the copies that `attempt` has stored, except any that is no longer a piece of the set.
pub(super) fn restored(stage: &Stage, attempt: &Attempt) -> Vec<Piece> {
    let restore = |PieceCopy { original, place }: &PieceCopy| {
        place.restore(&[stage.start.get(*original)?.with_fixed_colour(*original)], stage.centre())?.pop()
    };
    attempt.copies.iter().filter_map(restore).take(limits::PIECES.saturating_sub(stage.start.len())).collect()
}
