//! What the pointer or the fingers are doing, as a small state machine.

use super::knobs::{KNOB_REACH, Knob};
use super::{Board, Command, Move};
use crate::app::events::Event;
use crate::app::message::Message;
use crate::dock::Dock;
use crate::geometry::{Bounds, Point, Pose, signed_degrees};
use crate::model::Piece;

/// How far the pointer may move before a press becomes a drag, in screen points.
const CLICK_SLOP: f64 = 4.0;
/// How far a press in the Editor may miss a piece and still pick it, in screen points.
const PICK_TOLERANCE: f64 = 8.0;
/// How far a press in a round may miss a piece and still pick it, in screen points. This is more than in the Editor,
/// where a press beside a piece may be meant for that very place.
const ROUND_PICK_TOLERANCE: f64 = 16.0;
/// How long the wheel goes on turning the same piece, even if that has turned away from under the pointer.
const WHEEL_LATCH_SECONDS: f64 = 0.7;
const ZOOM_PER_NOTCH: f64 = 1.15;
/// The wheel movement that turns a piece by one step. It is just under a notch, since fractions may not add up exactly.
const MIN_NOTCHES_TO_TURN: f64 = 0.99;
/// A dragged turn sends [`Event::Turned`] only when the piece jumps by more than this many degrees.
const MIN_REPORTED_TURN: f64 = 1.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Gesture {
    Idle,
    Holding(Hold),
    Panning {
        last: Point,
        is_click: bool,
    },
    TurningView {
        last: Point,
    },
    /// A selection box is being drawn from the screen position `from` to the pointer.
    Boxing {
        from: Point,
    },
    /// Two fingers are moving the view, so the pointer moves of the first finger are ignored.
    Pinching,
}

impl Gesture {
    pub fn hold(&self) -> Option<&Hold> {
        if let Self::Holding(hold) = self { Some(hold) } else { None }
    }
}

/// The piece that the pointer has pressed or is dragging, and where the drag has taken it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub piece: usize,
    /// The pose that the held piece would have without docking.
    pub loose: Pose,
    /// Where the held piece would dock if it were let go now.
    pub dock: Option<Dock>,
    /// The angle that the held piece would have if turning did not stop at certain angles.
    pub free_degrees: f64,
    pub grip: Grip,
}

/// How the pointer holds a piece.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    /// The piece was pressed at the screen position `at`, and has not moved yet. `offset` leads from the pointer to the
    /// piece's centroid, in board units.
    Pressed { at: Point, offset: Point },
    /// The piece is being dragged. `offset` leads from the pointer to the piece's centroid, in board units.
    Carried { offset: Point },
    /// A knob was pressed at the screen position `at`, and the pointer has not moved yet.
    Knob { knob: Knob, at: Point },
    /// The turn knob is being dragged. `direction` leads from the selection's pivot to the knob, on the board.
    Turning { direction: Point },
}

impl Hold {
    pub fn has_moved(&self) -> bool {
        !matches!(self.grip, Grip::Pressed { .. } | Grip::Knob { .. })
    }

    /// Turns a press on a piece into a drag, so that letting go makes a move and not a click.
    pub fn lift(&mut self) {
        if let Grip::Pressed { offset, .. } = self.grip {
            self.grip = Grip::Carried { offset };
        }
    }
}

/// What is remembered of earlier input, to recognise a double-click or a continued roll of the wheel.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RecentInput {
    pressed_at: f64,
    /// Whether the last press was on a piece that was selected already.
    was_on_selection: bool,
    /// The index of the piece that was last clicked, and the time of that click.
    click: Option<(usize, f64)>,
    wheel: Option<WheelLatch>,
    /// The wheel movement that has built up without turning a piece yet.
    notches: f64,
}

/// The piece that the wheel was last rolled over, with the time and the pointer's screen position then.
#[derive(Clone, Copy, Debug)]
struct WheelLatch {
    piece: usize,
    time: f64,
    pointer: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Plain,
    Open,
    Closed,
    Panning,
}

impl Board {
    /// Returns the index of the topmost piece under the screen position `at`, or else of one that is very near it.
    fn piece_at(&self, at: Point, pieces: &[Piece], now: f64) -> Option<usize> {
        self.piece_near(at, if self.rules.is_round() { ROUND_PICK_TOLERANCE } else { PICK_TOLERANCE }, pieces, now)
    }

    /// Returns the index of the piece nearest to the screen position `at`, if one is within `tolerance` screen points.
    /// Of several pieces under `at`, the topmost wins.
    pub(super) fn piece_near(&self, at: Point, tolerance: f64, pieces: &[Piece], now: f64) -> Option<usize> {
        let view = self.camera.view(now);
        let (point, reach) = (view.to_board(at), tolerance / view.scale);
        let near = self.order.iter().rev().filter(|_| !self.is_locked).map(|&index| (index, &pieces[index]));
        let near = near.filter(|(_, piece)| !self.rules.is_fixed(piece));
        let near = near.filter(|(_, piece)| piece.pose.position.is_within(piece.shape.radius() + reach, point));
        let gaps =
            near.map(|(index, piece)| (index, piece.shape.polygon().distance(piece.pose.inverse().apply(point))));
        gaps.filter(|(_, gap)| *gap <= reach).min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }

    /// The selection box that is being drawn, in screen points.
    pub fn selection_box(&self) -> Option<Bounds> {
        let Gesture::Boxing { from } = self.gesture else { return None };
        Some(Bounds::of([from, self.pointer?]))
    }

    /// Whether the pointer is down on the empty board and has not moved.
    pub fn is_clicking(&self) -> bool {
        matches!(self.gesture, Gesture::Panning { is_click: true, .. })
    }

    pub fn cursor(&self, pieces: &[Piece], now: f64) -> Cursor {
        let is_over = |at: Point| self.piece_at(at, pieces, now).is_some() || self.knob_at(at, pieces, now).is_some();
        match self.gesture {
            Gesture::Holding(_) => Cursor::Closed,
            Gesture::Panning { is_click: false, .. } | Gesture::TurningView { .. } => Cursor::Panning,
            Gesture::Idle if self.pointer.is_some_and(is_over) => Cursor::Open,
            _ => Cursor::Plain,
        }
    }

    /// Starts the gesture for a press at the screen position `at`.
    ///
    /// With Shift, a press on a piece adds it to the selection or takes it out, and a press on the empty board starts a
    /// selection box. In a round the box needs no Shift, because a missed grab must not pan the figure away. Once the
    /// user has changed the view anyway, such a press pans.
    pub(super) fn press(&mut self, at: Point, pieces: &[Piece], now: f64) {
        let (point, knob) = (self.camera.view(now).to_board(at), self.knob_at(at, pieces, now));
        let wants_more = self.modifiers.is_fine || self.is_selecting_more;
        let is_adding = wants_more && knob.is_none() && !self.is_locked && !self.rules.has_slots();
        (self.pointer, self.recent.pressed_at, self.is_in_hand) = (Some(at), now, false);
        let Some(piece) = knob.and(self.selected()).or_else(|| self.piece_at(at, pieces, now)) else {
            if pieces.iter().any(|piece| self.rules.is_fixed(piece) && piece.polygon().contains(point)) {
                self.events.refuse(Message::Given);
            }
            self.gesture = match () {
                () if is_adding => Gesture::Boxing { from: at },
                () if !self.rules.is_round() || self.camera.is_adjusted() => {
                    Gesture::Panning { last: at, is_click: true }
                }
                () => {
                    self.selection.clear();
                    if self.rules.has_slots() { Gesture::Idle } else { Gesture::Boxing { from: at } }
                }
            };
            return;
        };
        self.recent.was_on_selection = self.selection.contains(&piece);
        match (self.recent.was_on_selection, is_adding) {
            // A finger may be about to drag the selection, so there the piece is taken out only by its release.
            (true, true) if !self.is_selecting_more => return self.selection.retain(|&other| other != piece),
            (false, false) => self.select(piece),
            _ => self.lead_with(piece),
        }
        let loose = pieces[piece].pose;
        let grip = knob.map_or(Grip::Pressed { at, offset: loose.position - point }, |knob| Grip::Knob { knob, at });
        self.gesture = Gesture::Holding(Hold { piece, loose, dock: None, free_degrees: loose.degrees, grip });
    }

    pub(super) fn second_press(&mut self, at: Point) {
        if self.is_idle() {
            self.gesture = Gesture::TurningView { last: at };
        }
    }

    pub(super) fn drag(&mut self, at: Point, pieces: &[Piece], now: f64) {
        self.pointer = Some(at);
        match self.gesture {
            Gesture::Holding(hold) => self.drag_piece(hold, at, pieces, now),
            Gesture::Panning { last, is_click } if !(is_click && last.is_within(CLICK_SLOP, at)) => {
                self.camera.adjust(last, 1.0, 0.0, at - last, now);
                self.gesture = Gesture::Panning { last: at, is_click: false };
            }
            Gesture::TurningView { last } => {
                let degrees = (at.x - last.x) * self.rules.parameters.view_rotate_speed;
                self.camera.adjust(self.camera.viewport.centre(), 1.0, degrees, Point::ZERO, now);
                self.gesture = Gesture::TurningView { last: at };
            }
            _ => {}
        }
    }

    fn drag_piece(&mut self, mut hold: Hold, at: Point, pieces: &[Piece], now: f64) {
        let (view, Some(mover)) = (self.camera.view(now), self.mover(pieces)) else { return };
        match hold.grip {
            Grip::Pressed { at: start, .. } if start.is_within(CLICK_SLOP, at) => return,
            Grip::Knob { knob, at: start } if knob == Knob::Flip || start.is_within(2.0 * CLICK_SLOP, at) => return,
            Grip::Knob { at: start, .. } => {
                hold.grip = Grip::Turning { direction: (view.to_board(start) - mover.pivot(hold.loose)).unit() };
                return self.drag_piece(hold, at, pieces, now);
            }
            Grip::Pressed { offset, .. } | Grip::Carried { offset } => {
                // The centroid stays in sight, however far the pointer goes.
                let target = view.to_board(view.viewport.clamp(view.to_screen(view.to_board(at) + offset)));
                hold.loose = mover.carried(hold.loose, hold.dock.map(|dock| dock.pose), target);
                hold.lift();
            }
            Grip::Turning { direction } => {
                let pointing = view.to_board(at) - mover.pivot(hold.loose);
                if pointing.length() * view.scale < CLICK_SLOP {
                    return;
                }
                hold.free_degrees += direction.degrees_to(pointing);
                hold.grip = Grip::Turning { direction: pointing.unit() };
                self.twist(&mut hold, pieces);
            }
        }
        self.keep_holding(hold, pieces);
    }

    /// Turns the held piece to the stop that is nearest to the `free_degrees` of `hold`.
    fn twist(&self, hold: &mut Hold, pieces: &[Piece]) {
        let Some(mover) = self.mover(pieces).filter(|_| self.can_turn()) else { return };
        let before = hold.loose;
        hold.loose = mover.turned_to_stop(before, hold.free_degrees);
        if signed_degrees(before.degrees - hold.loose.degrees).abs() > MIN_REPORTED_TURN {
            self.events.send(Event::Turned);
        }
    }

    /// Makes `hold` the current gesture, after working out its dock again from its loose pose.
    pub(super) fn keep_holding(&mut self, mut hold: Hold, pieces: &[Piece]) {
        let shown = hold.dock.map(|dock| dock.pose);
        let is_docking = self.is_docking() && hold.has_moved();
        hold.dock = is_docking.then(|| self.mover(pieces)?.dock(hold.loose, shown)).flatten();
        self.gesture = Gesture::Holding(hold);
    }

    pub(super) fn redock(&mut self, pieces: &[Piece]) {
        if let Gesture::Holding(hold) = self.gesture {
            self.keep_holding(hold, pieces);
        }
    }

    pub(super) fn release(&mut self, pieces: &[Piece], now: f64) -> Option<Move> {
        let (landing, last_click) = (self.landing(), self.recent.click.take());
        if let (Some(area), view) = (self.selection_box(), self.camera.view(now)) {
            let is_taken =
                |piece: &Piece| area.contains(view.to_screen(piece.pose.position)) && !self.rules.is_fixed(piece);
            for index in (0..pieces.len()).filter(|&index| is_taken(&pieces[index])).collect::<Vec<usize>>() {
                self.lead_with(index);
            }
        }
        let is_tap = |from: Point| self.pointer.is_some_and(|at| at.is_within(CLICK_SLOP, from));
        match std::mem::replace(&mut self.gesture, Gesture::Idle) {
            Gesture::Boxing { from } if self.is_selecting_more && is_tap(from) => self.deselect(),
            Gesture::Panning { is_click: true, .. } => self.selection.clear(),
            Gesture::Holding(Hold { grip: Grip::Knob { knob, at }, .. }) => {
                let command = if knob == Knob::Turn { Command::TurnRight } else { Command::Flip };
                return self
                    .pointer
                    .filter(|pointer| pointer.is_within(2.0 * KNOB_REACH, at))
                    .and_then(|_| self.turn_or_flip(command, pieces));
            }
            Gesture::Holding(hold) if !hold.has_moved() && self.is_selecting_more => {
                self.selection.retain(|&other| other != hold.piece || !self.recent.was_on_selection);
                self.is_selecting_more = !self.selection.is_empty();
            }
            Gesture::Holding(hold) if !hold.has_moved() => {
                let max_interval = self.rules.parameters.doubleclick_ms / 1000.0;
                if last_click
                    .is_some_and(|(piece, then)| piece == hold.piece && self.recent.pressed_at - then < max_interval)
                {
                    return self.turn_or_flip(Command::Flip, pieces);
                }
                self.recent.click = Some((hold.piece, self.recent.pressed_at));
            }
            Gesture::Holding(hold) => {
                self.is_selecting_more = false;
                self.events.send(Event::Dropped(hold.dock.map(|dock| dock.kind)));
            }
            _ => {}
        }
        landing
    }

    /// Turns the piece that is held or under the pointer by the wheel, or zooms the view if there is none.
    pub(super) fn wheel(&mut self, at: Point, notches: f64, pieces: &[Piece], now: f64) -> Option<Move> {
        let latched = self.recent.wheel.filter(|&WheelLatch { piece, time, pointer }| {
            !self.is_locked
                && piece < pieces.len()
                && now - time < WHEEL_LATCH_SECONDS
                && pointer.is_within(PICK_TOLERANCE, at)
        });
        let held = self.gesture.hold().map(|hold| hold.piece);
        let Some(piece) = held.or(latched.map(|latch| latch.piece)).or_else(|| self.piece_at(at, pieces, now)) else {
            self.camera.adjust(at, ZOOM_PER_NOTCH.powf(notches), 0.0, Point::ZERO, now);
            return None;
        };
        // A touchpad sends many small fractions of a notch.
        self.recent.notches = notches + if latched.is_some() { self.recent.notches } else { 0.0 };
        self.recent.wheel = Some(WheelLatch { piece, time: now, pointer: at });
        if self.recent.notches.abs() < MIN_NOTCHES_TO_TURN {
            return None;
        }
        if !self.selection.contains(&piece) {
            self.select(piece);
        }
        let is_left = std::mem::take(&mut self.recent.notches) > 0.0;
        self.turn_or_flip(if is_left { Command::TurnLeft } else { Command::TurnRight }, pieces)
    }

    /// Handles a two-finger gesture. If the first finger holds a piece, the second turns it. Otherwise they move the
    /// view.
    pub(super) fn pinch(&mut self, at: Point, factor: f64, degrees: f64, step: Point, pieces: &[Piece], now: f64) {
        if let Gesture::Holding(mut hold) = self.gesture {
            hold.lift();
            hold.free_degrees += degrees;
            self.twist(&mut hold, pieces);
            self.keep_holding(hold, pieces);
        } else if !self.rules.has_slots() {
            self.camera.adjust(at - step, factor, degrees, step, now);
            if !self.is_idle() {
                self.gesture = Gesture::Pinching;
            }
        }
    }
}
