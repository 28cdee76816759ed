//! The board that both tabs share: what is selected, what is held, and how it is all seen.
//!
//! It never changes a piece. It reads the pieces, and answers input with a [`Move`] for their
//! owner to make, so a gesture that is cancelled leaves no trace.

mod camera;
mod commands;
mod gesture;
mod glide;
mod input;
mod names;
mod rules;

pub use camera::{Camera, View};
pub use gesture::Cursor;
pub use glide::Stance;
pub use input::{Command, Input, Modifiers};
pub use names::piece_name;
pub use rules::Rules;

use self::gesture::{Gesture, Recent};
use self::glide::Glide;
use super::ease::Ease;
use super::history::Streak;
use crate::dock::Dock;
use crate::geometry::{Point, Pose};
use crate::model::Piece;

/// Seconds that a piece takes to follow a small move, and that a long way adds at most.
const GLIDE_SECONDS: f64 = 0.16;
const FAR_SECONDS: f64 = 0.3;

/// One piece's new pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub piece: usize,
    pub pose: Pose,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// It was let go, or docked by key.
    Drop,
    Nudge,
    /// It was turned by a step, or flipped.
    Turn,
}

impl Move {
    pub fn applied_to(self, pieces: &[Piece]) -> Vec<Piece> {
        let mut moved = pieces.to_vec();
        moved[self.piece].pose = self.pose;
        moved
    }

    /// Nudges of one piece are undone together.
    pub fn streak(self) -> Option<Streak> {
        (self.kind == MoveKind::Nudge).then_some(("nudge", self.piece))
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub rules: Rules,
    pub camera: Camera,
    /// Docking is switched off by the button.
    pub is_free: bool,
    /// Nothing is animated.
    pub is_still: bool,
    selected: Option<usize>,
    /// The selected piece was last moved by a key, and has not been put down.
    is_in_hand: bool,
    /// The pieces' indices, from the bottom up.
    order: Vec<usize>,
    gesture: Gesture,
    recent: Recent,
    pointer: Option<Point>,
    modifiers: Modifiers,
    glides: Vec<Glide>,
}

impl Board {
    pub fn new(rules: Rules, pieces: &[Piece]) -> Self {
        let mut board = Self {
            camera: Camera::new(rules.home, rules.bounds),
            rules,
            is_free: false,
            is_still: false,
            selected: None,
            is_in_hand: false,
            order: Vec::new(),
            gesture: Gesture::Idle,
            recent: Recent::default(),
            pointer: None,
            modifiers: Modifiers::default(),
            glides: Vec::new(),
        };
        board.follow(pieces, 0.0);
        board.reset_view(pieces, Ease::default());
        board
    }

    /// The view follows a piece that a move takes out of it.
    pub fn handle(&mut self, input: Input, pieces: &[Piece], now: f64) -> Option<Move> {
        let step = self.answer(input, pieces, now)?;
        self.camera.reveal(step.pose.position, self.ease(now, 2.0 * GLIDE_SECONDS));
        Some(step)
    }

    fn answer(&mut self, input: Input, pieces: &[Piece], now: f64) -> Option<Move> {
        match input {
            Input::Press(at) => self.press(at, pieces, now),
            Input::SecondPress(at) => self.second_press(at),
            Input::Move(at) => self.drag(at, pieces, now),
            Input::Release => return self.release(pieces),
            Input::Leave => self.pointer = None,
            Input::Wheel { at, notches } => return self.wheel(at, notches, pieces, now),
            Input::Pinch { at, factor, degrees, step } => self.pinch(at, factor, degrees, step, pieces, now),
            Input::Modifiers(modifiers) if modifiers == self.modifiers => {}
            Input::Modifiers(modifiers) => {
                self.modifiers = modifiers;
                self.redock(pieces);
            }
            Input::Command(command) => return self.obey(command, pieces, now),
        }
        None
    }

    /// Catches up with the pieces, after anything that may have changed them.
    pub fn follow(&mut self, pieces: &[Piece], now: f64) {
        if self.glides.len() != pieces.len() {
            self.glides = pieces.iter().map(|piece| Glide::at_rest(piece.pose)).collect();
            self.order = (0..pieces.len()).collect();
            self.let_go();
        }
        for (index, piece) in pieces.iter().enumerate() {
            let held = self.gesture.hold().filter(|hold| hold.piece == index);
            let (from, to) = (self.glides[index].pose, held.map_or(piece.pose, |hold| hold.loose));
            if held.is_some() && to == (Pose { position: to.position, ..from }) {
                // A carried piece sticks to the pointer.
                self.glides[index].pose = to;
            } else if from != to {
                let far = (from.position.distance(to.position) / self.rules.bounds.size().x).sqrt().min(1.0);
                let flip = if from.flipped == to.flipped { 1.0 } else { 2.0 };
                self.glides[index] =
                    self.glides[index].towards(to, self.ease(now, flip * GLIDE_SECONDS + far * FAR_SECONDS));
            }
        }
    }

    /// Like [`Board::follow`], but slowly and one piece after another, in the order given.
    pub fn parade(&mut self, pieces: &[Piece], order: &[usize], now: f64) {
        const WHOLE_SECONDS: f64 = 3.0;
        let gap = (WHOLE_SECONDS / order.len().max(1) as f64).min(0.45);
        for (&index, rank) in order.iter().zip(0..) {
            let ease = self.ease(now + gap * f64::from(rank), 0.8);
            self.glides[index] = self.glides[index].towards(pieces[index].pose, ease);
            self.raise(index);
        }
    }

    fn ease(&self, start: f64, seconds: f64) -> Ease {
        if self.is_still { Ease::default() } else { Ease { start, seconds } }
    }

    fn reset_view(&mut self, pieces: &[Piece], ease: Ease) {
        self.camera.reset(pieces.iter().fold(self.rules.home, |area, piece| area.union(piece.bounds())), ease);
    }

    pub fn select(&mut self, index: usize) {
        self.is_in_hand &= self.selected == Some(index);
        self.selected = Some(index);
        self.raise(index);
    }

    fn raise(&mut self, index: usize) {
        self.order.retain(|&other| other != index);
        self.order.push(index);
    }

    /// Ends whatever gesture is under way, and keeps the selection.
    pub fn cancel(&mut self) {
        self.gesture = Gesture::Idle;
        self.is_in_hand = false;
    }

    /// Ends whatever gesture is under way, and selects nothing.
    pub fn let_go(&mut self) {
        self.cancel();
        self.selected = None;
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    /// The piece that is held, or has been turned or moved by keys and not put down since.
    pub fn in_hand(&self) -> Option<usize> {
        self.selected.filter(|_| self.is_in_hand || self.gesture.hold().is_some())
    }

    /// The piece that the pointer carries or turns, with its undocked pose.
    pub fn held(&self) -> Option<(usize, Pose)> {
        self.gesture.hold().filter(|hold| hold.has_moved()).map(|hold| (hold.piece, hold.loose))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.gesture, Gesture::Idle)
    }

    /// Where the piece that is held, or moved by keys, would dock.
    pub fn ghost(&self, pieces: &[Piece]) -> Option<(usize, Dock)> {
        if let Some(hold) = self.gesture.hold() {
            return hold.dock.map(|dock| (hold.piece, dock));
        }
        let index = self.selected.filter(|_| self.is_in_hand && self.is_docking())?;
        self.rules.of(pieces, index).dock(pieces[index].pose, None).map(|dock| (index, dock))
    }

    /// The move that letting go now would make.
    pub fn landing(&self) -> Option<Move> {
        let hold = self.gesture.hold().filter(|hold| hold.has_moved())?;
        Some(Move { piece: hold.piece, pose: hold.dock.map_or(hold.loose, |dock| dock.pose), kind: MoveKind::Drop })
    }

    pub fn is_docking(&self) -> bool {
        !self.is_free && !self.modifiers.is_free
    }

    /// The pieces' indices, from the bottom up.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Each piece's index and how it is to be drawn, from the bottom up.
    pub fn stances(&self, now: f64) -> impl Iterator<Item = (usize, Stance)> {
        self.order.iter().map(move |&index| (index, self.glides[index].stance(now)))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.camera.is_moving(now) || self.glides.iter().any(|glide| !glide.is_over(now))
    }
}
