//! What keys and buttons do to the board.

use super::gesture::Gesture;
use super::{Board, Command, Move, MoveKind};
use crate::app::events::{Event, NoticeKind};
use crate::app::message::Message;
use crate::geometry::Point;
use crate::model::{Moves, Piece};

/// How far an arrow key moves a piece, as a share of `game-size`.
const NUDGE_SHARE: f64 = 0.01;
/// How far an arrow key moves a piece while Shift is held, as a share of `game-size`.
const FINE_NUDGE_SHARE: f64 = 0.001;
/// How far an arrow key pans the view when there is no piece to move, in screen points.
const PAN_POINTS: f64 = 40.0;
/// How long the view takes to return to its home position.
const RESET_SECONDS: f64 = 0.45;

impl Board {
    pub(super) fn run_command(&mut self, command: Command, pieces: &[Piece], now: f64) -> Option<Move> {
        let middle = self.camera.viewport.centre();
        match command {
            Command::Cancel if self.is_idle() => self.deselect(),
            Command::Cancel => self.cancel(),
            Command::ToggleFree => self.is_free ^= true,
            Command::ToggleSelectingMore => {
                self.is_selecting_more = !self.is_selecting_more && self.selected().is_some();
            }
            Command::Zoom(factor) => self.camera.adjust(middle, factor, 0.0, Point::ZERO, now),
            Command::ResetView => self.reset_view(pieces, self.ease(now, RESET_SECONDS)),
            Command::Nudge(_) if self.selection.is_empty() && self.rules.has_slots() => {}
            Command::Nudge(direction) if self.is_locked || self.selection.is_empty() => {
                self.camera.adjust(middle, 1.0, 0.0, direction * -PAN_POINTS, now);
            }
            _ if self.is_locked => {}
            Command::TurnLeft | Command::TurnRight | Command::Flip => return self.turn_or_flip(command, pieces),
            _ if !self.is_idle() => {}
            Command::Pick(index) if pieces.get(index).is_some_and(|piece| self.rules.is_fixed(piece)) => {
                self.events.refuse(Message::Given);
            }
            Command::Pick(index) if index < pieces.len() => self.select(index),
            Command::PickNext if !pieces.is_empty() => {
                let step = if self.modifiers.is_fine { pieces.len() - 1 } else { 1 };
                let first = self.selected().map_or(0, |index| index + step);
                let mut onwards = (0..pieces.len()).map(|steps| (first + steps * step) % pieces.len());
                self.select(onwards.find(|&index| !self.rules.is_fixed(&pieces[index]))?);
            }
            Command::Pick(_) | Command::PickNext => {}

            Command::Nudge(direction) => return self.nudge(direction, pieces, now),
            Command::Dock => {
                let piece = self.selected()?;
                self.is_in_hand = false;
                let (loose, mover) = (pieces[piece].pose, self.mover(pieces)?);
                let dock = mover.dock(loose, None).filter(|_| self.is_docking());
                self.events.send(Event::Dropped(dock.map(|dock| dock.kind)));
                return Some(Move::drop(piece, loose, dock));
            }
        }
        None
    }

    fn nudge(&mut self, direction: Point, pieces: &[Piece], now: f64) -> Option<Move> {
        let (piece, view) = (self.selected()?, self.camera.view(now));
        let length =
            self.rules.parameters.game_size * if self.modifiers.is_fine { FINE_NUDGE_SHARE } else { NUDGE_SHARE };
        let from = pieces[piece].pose;
        let dock =
            self.ghost(pieces).filter(|_| self.rules.is_solid && !self.modifiers.is_fine).map(|(_, dock)| dock.pose);
        let pose = self.mover(pieces)?.carried(from, dock, from.position + view.direction_on_board(direction) * length);

        self.is_in_hand = true;
        Some(Move { piece, pose, kind: MoveKind::Nudge, fits: false })
    }

    /// Turns or flips the selection, as `command` asks, and returns the move. While the pointer holds the selection,
    /// only the hold changes, and there is no move until it is let go.
    pub(super) fn turn_or_flip(&mut self, command: Command, pieces: &[Piece]) -> Option<Move> {
        let piece = self.selected().filter(|_| self.can_turn())?;
        let Moves { may_flip, may_turn } = self.rules.moves;
        if !(if command == Command::Flip { may_flip } else { may_turn }) {
            self.events.refuse(Message::Forbidden(self.rules.moves));
            return None;
        }
        let from = self.gesture.hold().map_or(pieces[piece].pose, |hold| hold.loose);
        let mover = self.mover(pieces)?;
        let pose = match command {
            Command::Flip => mover.flipped(from),
            _ => mover.stepped(from, command == Command::TurnRight),
        };
        self.events.send(match (pose, command) {
            (None, _) => Event::Notice(NoticeKind::Refusal, Message::Jammed),
            (_, Command::Flip) => Event::Flipped,
            _ => Event::Turned,
        });
        let pose = pose?;
        let Gesture::Holding(mut hold) = self.gesture else {
            let dock = mover.dock_in_place(from, pose).filter(|_| self.is_docking());
            self.is_in_hand = dock.is_none();
            return Some(Move { kind: MoveKind::Turn, ..Move::drop(piece, pose, dock) });
        };
        hold.lift();
        (hold.loose, hold.free_degrees) = (pose, pose.degrees);
        self.keep_holding(hold, pieces);
        None
    }
}
