//! What the pointer or the fingers are doing, as a small state machine.

use super::{Board, Command, Move};
use crate::app::events::Event;
use crate::dock::Dock;
use crate::geometry::{Bounds, Point, Pose};
use crate::model::Piece;

/// Points from the middle of the turn handle within which it can be taken.
const HANDLE_REACH: f64 = 22.0;
/// Points between a piece's farthest corner and the middle of its handle.
const HANDLE_GAP: f64 = 16.0;
/// Degrees on the screen at which the handle may sit, the best first.
const HANDLE_PLACES: [f64; 8] = [-135.0, -45.0, -90.0, 135.0, 45.0, 180.0, 0.0, 90.0];
/// Points that the pointer may stray before a press is a drag.
const CLICK_SLOP: f64 = 4.0;
/// Points by which a press may miss a piece.
const NEAR_MISS: f64 = 8.0;
/// Seconds for which the wheel stays with a piece that has turned away from under the pointer.
const WHEEL_LATCH: f64 = 0.7;
const ZOOM_A_NOTCH: f64 = 1.15;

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
    /// A box is drawn from here to the pointer, to select what is in it.
    Boxing {
        from: Point,
    },
    /// Two fingers move the view, so the first one's own moves mean nothing.
    Pinching,
}

impl Gesture {
    pub fn hold(&self) -> Option<&Hold> {
        if let Self::Holding(hold) = self { Some(hold) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub piece: usize,
    /// Where it would lie if there were no docking.
    pub loose: Pose,
    pub dock: Option<Dock>,
    /// Its angle if there were no stops.
    pub free_degrees: f64,
    pub grip: Grip,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Grip {
    /// Not moved yet. `offset` leads from the pointer to the centroid, on the board.
    Pressed {
        at: Point,
        offset: Point,
    },
    Carried {
        offset: Point,
    },
    /// By the handle, which lies in this direction from the centroid.
    Handle {
        direction: Point,
    },
}

impl Hold {
    pub fn has_moved(&self) -> bool {
        !matches!(self.grip, Grip::Pressed { .. })
    }

    /// It is a move from here on, not a click.
    pub fn lift(&mut self) {
        if let Grip::Pressed { offset, .. } = self.grip {
            self.grip = Grip::Carried { offset };
        }
    }
}

/// What makes two inputs one: a double-click, or a roll of the wheel.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recent {
    pressed_at: f64,
    /// The piece that was last clicked, and when.
    click: Option<(usize, f64)>,
    /// The piece that the wheel last turned, when, and where the pointer was.
    wheel: Option<(usize, f64, Point)>,
    notches: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Plain,
    Open,
    Closed,
    Panning,
}

impl Board {
    /// The topmost piece under a place on the screen, or else one that is very near.
    fn piece_at(&self, at: Point, pieces: &[Piece], now: f64) -> Option<usize> {
        let view = self.camera.view(now);
        let (point, reach) = (view.to_board(at), NEAR_MISS / view.scale);
        let near = self.order.iter().rev().filter(|_| !self.is_locked).map(|&index| (index, &pieces[index]));
        let near = near.filter(|(_, piece)| piece.pose.position.is_within(piece.shape.radius() + reach, point));
        let gaps =
            near.map(|(index, piece)| (index, piece.shape.polygon().distance(piece.pose.inverse().apply(point))));
        gaps.filter(|(_, gap)| *gap <= reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// What the selection turns about, on the board.
    pub fn pivot(&self, pieces: &[Piece]) -> Option<Point> {
        let pose = self.gesture.hold().map_or(pieces[self.selected()?].pose, |hold| hold.loose);
        Some(self.rules.of(pieces, &self.selection)?.pivot(pose))
    }

    /// The box that is being drawn on the screen.
    pub fn selection_box(&self) -> Option<Bounds> {
        let Gesture::Boxing { from } = self.gesture else { return None };
        Some(Bounds::of([from, self.pointer?]))
    }

    /// Whether the pointer is down on the empty board and has not moved.
    pub fn is_clicking(&self) -> bool {
        matches!(self.gesture, Gesture::Panning { is_click: true, .. })
    }

    /// Where the selection's turn handle is on the screen: in sight, and off the other pieces.
    pub fn handle_place(&self, pieces: &[Piece], now: f64) -> Option<Point> {
        let (view, centre) = (self.camera.view(now), self.pivot(pieces).filter(|_| !self.is_locked)?);
        let radius = self.rules.of(pieces, &self.selection)?.radius() + HANDLE_GAP / view.scale;
        match self.gesture.hold() {
            Some(&Hold { grip: Grip::Handle { direction }, .. }) => {
                return Some(view.to_screen(centre + direction * radius));
            }
            Some(hold) if hold.has_moved() => return None,
            _ => {}
        }
        let centre = view.to_screen(centre);
        let places = HANDLE_PLACES.map(|degrees| centre + Point::heading(degrees) * (radius * view.scale));
        places.into_iter().min_by_key(|&place| {
            (!view.viewport.grown(-HANDLE_REACH / 2.0).contains(place), self.piece_at(place, pieces, now).is_some())
        })
    }

    /// A press inside another piece means that piece, unless it is on the very knob.
    fn is_on_handle(&self, at: Point, pieces: &[Piece], now: f64) -> bool {
        let reach = if self.piece_at(at, pieces, now).is_some() { HANDLE_REACH / 2.0 } else { HANDLE_REACH };
        self.handle_place(pieces, now).is_some_and(|handle| handle.is_within(reach, at))
    }

    pub fn cursor(&self, pieces: &[Piece], now: f64) -> Cursor {
        let is_over = |at: Point| self.piece_at(at, pieces, now).is_some() || self.is_on_handle(at, pieces, now);
        match self.gesture {
            Gesture::Holding(_) => Cursor::Closed,
            Gesture::Panning { is_click: false, .. } | Gesture::TurningView { .. } => Cursor::Panning,
            Gesture::Idle if self.pointer.is_some_and(is_over) => Cursor::Open,
            _ => Cursor::Plain,
        }
    }

    /// Where there are groups, Shift adds a piece to the selection or takes it out, and draws a box.
    pub(super) fn press(&mut self, at: Point, pieces: &[Piece], now: f64) {
        let point = self.camera.view(now).to_board(at);
        let pivot = self.pivot(pieces).filter(|_| self.is_on_handle(at, pieces, now));
        let is_adding = self.rules.has_groups && self.modifiers.is_fine && pivot.is_none() && !self.is_locked;
        (self.pointer, self.recent.pressed_at, self.is_in_hand) = (Some(at), now, false);
        let Some(piece) = pivot.and(self.selected()).or_else(|| self.piece_at(at, pieces, now)) else {
            self.gesture =
                if is_adding { Gesture::Boxing { from: at } } else { Gesture::Panning { last: at, is_click: true } };
            return;
        };
        match (self.selection.contains(&piece), is_adding) {
            (true, true) => return self.selection.retain(|&other| other != piece),
            (false, false) => self.select(piece),
            _ => self.lead_with(piece),
        }
        let loose = pieces[piece].pose;
        let grip = match pivot {
            Some(pivot) => Grip::Handle { direction: (point - pivot).unit() },
            None => Grip::Pressed { at, offset: loose.position - point },
        };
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
        let (view, Some(mover)) = (self.camera.view(now), self.rules.of(pieces, &self.selection)) else { return };
        match hold.grip {
            Grip::Pressed { at: start, .. } if start.is_within(CLICK_SLOP, at) => return,
            Grip::Pressed { offset, .. } | Grip::Carried { offset } => {
                // The centroid stays in sight, however far the pointer goes.
                let target = view.to_board(view.viewport.clamp(view.to_screen(view.to_board(at) + offset)));
                hold.loose = mover.carried(hold.loose, hold.dock.map(|dock| dock.pose), target);
                hold.lift();
            }
            Grip::Handle { direction } => {
                let pointing = view.to_board(at) - mover.pivot(hold.loose);
                if pointing.length() * view.scale < CLICK_SLOP {
                    return;
                }
                hold.free_degrees += direction.degrees_to(pointing);
                hold.grip = Grip::Handle { direction: pointing.unit() };
                hold.loose = mover.turned_to_stop(hold.loose, hold.free_degrees);
            }
        }
        self.keep_holding(hold, pieces);
    }

    /// Goes on with the hold as it now is, docked afresh from its loose pose.
    pub(super) fn keep_holding(&mut self, mut hold: Hold, pieces: &[Piece]) {
        let shown = hold.dock.map(|dock| dock.pose);
        let is_docking = self.is_docking() && hold.has_moved();
        hold.dock = is_docking.then(|| self.rules.of(pieces, &self.selection)?.dock(hold.loose, shown)).flatten();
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
            for index in (0..pieces.len()).filter(|&index| area.contains(view.to_screen(pieces[index].pose.position))) {
                self.lead_with(index);
            }
        }
        match std::mem::replace(&mut self.gesture, Gesture::Idle) {
            Gesture::Panning { is_click: true, .. } => self.selection.clear(),
            Gesture::Holding(hold) if !hold.has_moved() => {
                let soon = self.rules.parameters.doubleclick_ms / 1000.0;
                if last_click.is_some_and(|(piece, then)| piece == hold.piece && self.recent.pressed_at - then < soon) {
                    return self.adjust(Command::Flip, pieces);
                }
                self.recent.click = Some((hold.piece, self.recent.pressed_at));
            }
            Gesture::Holding(hold) => self.events.send(Event::Dropped(hold.dock.map(|dock| dock.kind))),
            _ => {}
        }
        landing
    }

    pub(super) fn wheel(&mut self, at: Point, notches: f64, pieces: &[Piece], now: f64) -> Option<Move> {
        let latched = self.recent.wheel.filter(|&(piece, then, there)| {
            !self.is_locked && piece < pieces.len() && now - then < WHEEL_LATCH && there.is_within(NEAR_MISS, at)
        });
        let held = self.gesture.hold().map(|hold| hold.piece);
        let Some(piece) = held.or(latched.map(|(piece, ..)| piece)).or_else(|| self.piece_at(at, pieces, now)) else {
            self.camera.adjust(at, ZOOM_A_NOTCH.powf(notches), 0.0, Point::ZERO, now);
            return None;
        };
        // A touchpad sends many small shares of a notch.
        self.recent.notches = notches + if latched.is_some() { self.recent.notches } else { 0.0 };
        self.recent.wheel = Some((piece, now, at));
        if self.recent.notches.abs() < 0.99 {
            return None;
        }
        if !self.selection.contains(&piece) {
            self.select(piece);
        }
        let is_left = std::mem::take(&mut self.recent.notches) > 0.0;
        self.adjust(if is_left { Command::TurnLeft } else { Command::TurnRight }, pieces)
    }

    /// With a finger on a piece, the second finger turns it. Otherwise the two move the view.
    pub(super) fn pinch(&mut self, at: Point, factor: f64, degrees: f64, step: Point, pieces: &[Piece], now: f64) {
        if let Gesture::Holding(mut hold) = self.gesture {
            hold.lift();
            hold.free_degrees += degrees;
            let mover = self.rules.of(pieces, &self.selection);
            hold.loose = mover.map_or(hold.loose, |mover| mover.turned_to_stop(hold.loose, hold.free_degrees));
            self.keep_holding(hold, pieces);
        } else {
            self.camera.adjust(at - step, factor, degrees, step, now);
            if !self.is_idle() {
                self.gesture = Gesture::Pinching;
            }
        }
    }
}
