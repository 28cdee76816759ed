//! Carries out the player's moves on the pieces of a round.

use super::{BoardState, Round, strict_drops};
use crate::app::board::{Input, MoveKind};
use crate::app::events::Event;
use crate::app::history::Streak;
use crate::app::message::Message;
use crate::geometry::{Point, Pose};
use crate::model::{Level, Piece, centroid, picked};

impl Round {
    pub fn handle(&mut self, input: Input, now: f64) {
        if self.measure_given(input, now) {
            return;
        }
        let pieces = &self.history.present().pieces;
        if let Some(movement) = self.board.handle(input, pieces, now) {
            let moved = self.board.carry_out(movement, pieces);
            let is_refused = self.is_strict
                && movement.kind == MoveKind::Drop
                && strict_drops::is_misplaced(&self.stage, &moved, movement.piece);
            if is_refused {
                self.services.events.refuse(Message::Misplaced);
            } else {
                let is_docked = movement.kind == MoveKind::Drop && self.board.is_docking();
                let roomy = is_docked.then(|| self.board.rules.with_room_made(&moved, movement.piece)).flatten();
                let moved = self.board.rules.with_solids_separated(roomy.unwrap_or(moved));
                self.commit_pieces(self.tidied(&moved, movement), movement.streak(), now);
                if movement.fits && !self.is_solved() {
                    self.fitted = Some((movement.piece, now));
                    self.services.events.send(Event::Fitted);
                }
                // The piece is deselected, since its knobs would cover the places of its neighbours.
                if movement.fits && movement.kind == MoveKind::Drop && input == Input::Release {
                    self.board.deselect();
                }
            }
        }
        if self.is_strict && !matches!(input, Input::Move(_) | Input::Leave | Input::Modifiers(_)) {
            self.send_misplaced_home(now);
        }
        self.update_live_coverage();
        self.board.follow(&self.history.present().pieces, now);
    }

    /// Selects all the pieces that have left the tray, to be moved as one.
    pub fn select_built(&mut self, _now: f64) {
        self.board.select_all(self.stage.moved(&self.history.present().pieces));
    }

    /// Whether all that has been built may be flipped as one. Given pieces could not go along.
    pub fn can_mirror(&self) -> bool {
        self.board.rules.moves.may_flip && !self.pick.puzzle.has_given()
    }

    /// Flips all the pieces that have left the tray, as one.
    pub fn mirror(&mut self, now: f64) {
        self.board.deselect();
        self.services.events.send(Event::Flipped);
        self.commit_pieces(self.mirrored(), None, now);
    }

    pub(super) fn mirrored(&self) -> Vec<Piece> {
        let (mut pieces, axis) = (self.pieces().to_vec(), centroid(&self.built()).x);
        for index in self.stage.moved(self.pieces()) {
            pieces[index].pose = pieces[index].pose.then(Pose::new(Point::new(2.0 * axis, 0.0), 0.0, true));
        }
        pieces
    }

    pub(super) fn commit_pieces(&mut self, pieces: Vec<Piece>, streak: Option<Streak>, now: f64) {
        let before = self.history.present().clone();
        let settled = self.settled(&pieces).filter(|_| pieces != before.pieces);
        let streak = streak.filter(|_| settled.is_none());
        if settled.is_some() {
            self.services.events.send(Event::Settled);
        }
        if self.history.commit(BoardState { pieces: settled.unwrap_or(pieces), ..before }, streak) {
            self.after_change(&before.pieces, now);
        }
    }

    /// Returns `pieces` settled into the exact figure, if they are nearly right and the round lets them settle.
    fn settled(&self, pieces: &[Piece]) -> Option<Vec<Piece>> {
        // On Easy, settling is a part of docking, because a piece that is a little off puts all its neighbours off.
        let is_wanted = self.stage.level != Level::Easy || self.board.is_docking();
        (is_wanted && !self.outcome.is_whole() && !self.pick.is_free()).then_some(())?;
        let (used, mut settled) = (self.in_use(pieces), pieces.to_vec());
        let exact = self.settler.settle(&self.figure, &picked(pieces, &used), self.stage.mode)?;
        for (index, piece) in used.into_iter().zip(exact).filter(|(_, piece)| !piece.is_given) {
            settled[index] = piece;
        }
        Some(settled)
    }

    /// Returns misplaced pieces to the tray, under strict drops. Keys carry a piece across the figure step by step, so
    /// it is judged only once it is put down.
    fn send_misplaced_home(&mut self, now: f64) {
        let before = self.history.present().clone();
        let pieces = strict_drops::with_misplaced_returned(&self.stage, &self.board, &before.pieces);
        if pieces != before.pieces {
            self.services.events.refuse(Message::Misplaced);
            self.history.amend(BoardState { pieces, ..before });
            self.after_change(&before.pieces, now);
        }
    }
}
