//! The board that both tabs share: what is selected, what is held, and how it is all seen.
//!
//! It never changes a piece. It reads the pieces, and answers input with a [`Move`] for their
//! owner to make, so a gesture that is cancelled leaves no trace.

mod camera;
mod commands;
mod gesture;
mod glide;
mod input;
mod knobs;
mod mover;
mod names;
mod ring;
mod rules;

pub use self::camera::{Camera, View};
pub use self::gesture::Cursor;
use self::gesture::{Gesture, RecentInput};
use self::glide::Glide;
pub use self::glide::Stance;
pub use self::input::{Command, Input, Modifiers};
pub use self::knobs::{KNOB_REACH, Knob};
pub use self::names::{PieceName, piece_name};
#[cfg(test)]
pub use self::ring::Ring;
pub use self::rules::Rules;
use super::ease::Ease;
use super::events::{Event, Events};
use super::history::Streak;
use crate::dock::Dock;
use crate::geometry::tolerance::EXACT_DEGREES;
use crate::geometry::{Bounds, Point, Pose};
use crate::model::Piece;

/// How long a piece's picture takes to follow a small move.
const GLIDE_SECONDS: f64 = 0.16;
/// The time that is added to the glide of a piece that moves right across the board. A shorter move adds less.
const MAX_EXTRA_GLIDE_SECONDS: f64 = 0.3;
/// When pieces glide one after another, all of them set off within this time.
const MAX_SEQUENCE_SECONDS: f64 = 3.0;
/// When pieces glide one after another, each sets off at most this long after the one before.
const MAX_SEQUENCE_GAP_SECONDS: f64 = 0.45;
/// How long each piece takes when pieces glide one after another.
const SEQUENCE_GLIDE_SECONDS: f64 = 0.8;

/// A new pose for one piece. The rest of the selection moves along with that piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub piece: usize,
    pub pose: Pose,
    pub kind: MoveKind,
    /// Whether the piece docks snugly in its new pose.
    pub fits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// The piece was let go, or docked by a key.
    Drop,
    /// The piece was moved one step by an arrow key.
    Nudge,
    /// The piece was turned by a step, or flipped.
    Turn,
}

impl Move {
    /// Returns the move that lets go of `piece`: into `dock` if there is one, or else at the pose `loose`.
    pub fn drop(piece: usize, loose: Pose, dock: Option<Dock>) -> Self {
        Self {
            piece,
            pose: dock.map_or(loose, |dock| dock.pose),
            kind: MoveKind::Drop,
            fits: dock.is_some_and(|dock| dock.fits),
        }
    }

    /// Returns the undo streak of a nudge, so that successive nudges of one piece are undone together. Other moves have
    /// none.
    pub fn streak(self) -> Option<Streak> {
        (self.kind == MoveKind::Nudge).then_some(Streak::Nudge { piece: self.piece })
    }
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Board {
    pub rules: Rules,
    pub camera: Camera,
    /// Whether docking has been switched off by a button or a setting.
    pub(super) is_free: bool,
    /// Whether animations are switched off, for reduced motion.
    pub(super) is_still: bool,
    /// Whether the pieces ignore the pointer and the keys, because one of the Editor's tools has the input.
    pub(super) is_locked: bool,
    events: Events,
    /// The indices of the selected pieces. The last is the leading piece, whose pose a [`Move`] gives.
    selection: Vec<usize>,
    /// Whether a tap adds a piece to the selection or takes it out, as a click with Shift does.
    is_selecting_more: bool,
    /// Whether the selected piece was last moved by a key, and has not been put down since.
    is_in_hand: bool,
    /// The indices of the pieces in drawing order, the bottom one first.
    order: Vec<usize>,
    gesture: Gesture,
    recent: RecentInput,
    pointer: Option<Point>,
    modifiers: Modifiers,
    glides: Vec<Glide>,
}

impl Board {
    pub fn new(rules: Rules, pieces: &[Piece], events: Events) -> Self {
        let mut board = Self {
            camera: Camera::new(rules.home, rules.bounds),
            rules,
            is_free: false,
            is_still: false,
            is_locked: false,
            events,
            selection: Vec::new(),
            is_selecting_more: false,
            is_in_hand: false,
            order: Vec::new(),
            gesture: Gesture::Idle,
            recent: RecentInput::default(),
            pointer: None,
            modifiers: Modifiers::default(),
            glides: Vec::new(),
        };
        board.follow(pieces, 0.0);
        board.reset_view(pieces, Ease::default());
        board
    }

    /// Handles `input`, and returns the move that it makes, if any. The view follows a piece that is moved out of it,
    /// except in a round whose view the user has not changed.
    pub fn handle(&mut self, input: Input, pieces: &[Piece], now: f64) -> Option<Move> {
        let (was_held, movement) = (self.held().is_some(), self.dispatch(input, pieces, now));
        if self.held().is_some() && !was_held {
            self.events.send(Event::Lifted);
        }
        let movement = movement?;
        if !self.rules.is_round() || self.camera.is_adjusted() {
            self.camera.reveal(movement.pose.position, self.ease(now, 2.0 * GLIDE_SECONDS));
        }
        Some(movement)
    }

    fn dispatch(&mut self, input: Input, pieces: &[Piece], now: f64) -> Option<Move> {
        match input {
            Input::SecondPress(_) | Input::Wheel { .. } | Input::Command(Command::Zoom(_))
                if self.rules.has_slots() => {}
            Input::Press(at) => self.press(at, pieces, now),
            Input::SecondPress(at) => self.second_press(at),
            Input::Move(at) => self.drag(at, pieces, now),
            Input::Release => return self.release(pieces, now),
            Input::Leave => self.pointer = None,
            Input::Wheel { at, notches } => return self.wheel(at, notches, pieces, now),
            Input::Pinch { at, factor, degrees, step } => self.pinch(at, factor, degrees, step, pieces, now),
            Input::Modifiers(modifiers) if modifiers == self.modifiers => {}
            Input::Modifiers(modifiers) => {
                self.modifiers = modifiers;
                self.redock(pieces);
            }
            Input::Command(command) => return self.run_command(command, pieces, now),
        }
        None
    }

    /// Starts the picture of each piece gliding to its present pose. Call this after anything that may have changed
    /// `pieces`.
    pub fn follow(&mut self, pieces: &[Piece], now: f64) {
        if self.glides.len() != pieces.len() {
            self.glides = pieces.iter().map(|piece| Glide::at_rest(piece.pose)).collect();
            self.order = (0..pieces.len()).collect();
            self.deselect();
        }
        for (index, piece) in self.as_held(pieces).iter().enumerate() {
            let (from, to) = (self.glides[index].pose, piece.pose);
            let is_held = self.gesture.hold().is_some() && self.selection.contains(&index);
            if is_held && to.flipped == from.flipped && (to.degrees - from.degrees).abs() < EXACT_DEGREES {
                // A carried piece sticks to the pointer.
                self.glides[index].pose = to;
            } else if from != to {
                let distance_share = (from.position.distance(to.position) / self.rules.bounds.size().x).sqrt().min(1.0);
                let flip_factor = if from.flipped == to.flipped { 1.0 } else { 2.0 };
                self.glides[index] = self.glides[index].towards(
                    to,
                    self.ease(now, flip_factor * GLIDE_SECONDS + distance_share * MAX_EXTRA_GLIDE_SECONDS),
                );
            }
        }
    }

    /// Starts the pictures of the pieces gliding slowly to their present poses, one after another in the given `order`.
    pub fn follow_one_by_one(&mut self, pieces: &[Piece], order: &[usize], now: f64) {
        let gap = (MAX_SEQUENCE_SECONDS / order.len().max(1) as f64).min(MAX_SEQUENCE_GAP_SECONDS);
        for (&index, rank) in order.iter().zip(0..) {
            let ease = self.ease(now + gap * f64::from(rank), SEQUENCE_GLIDE_SECONDS);
            self.glides[index] = self.glides[index].towards(pieces[index].pose, ease);
            self.raise(index);
        }
    }

    fn ease(&self, start: f64, seconds: f64) -> Ease {
        if self.is_still { Ease::default() } else { Ease { start, seconds } }
    }

    /// Zooms out until the centroid of every piece is well in view, unless the user has chosen the view.
    pub fn keep_in_sight(&mut self, pieces: &[Piece], now: f64) {
        let is_lost = |visible: Bounds| {
            pieces.iter().any(|piece| !visible.grown(-0.5 * piece.shape.thickness()).contains(piece.pose.position))
        };
        if !self.rules.has_slots() && self.camera.visible_area().is_some_and(is_lost) {
            self.reset_view(pieces, self.ease(now, 2.0 * GLIDE_SECONDS));
        }
    }

    /// Glides the view so that `area` lies within `part` of the screen, unless the user has chosen the view.
    pub fn show_within(&mut self, area: Bounds, part: Bounds, now: f64) {
        if !self.camera.is_adjusted() {
            let usual_scale = View::fitting(self.rules.home, self.camera.viewport).scale;
            self.camera.show_within(area, part, usual_scale, self.ease(now, 2.0 * GLIDE_SECONDS));
        }
    }

    /// Glides back to the whole board with its `pieces`, if the user has chosen another view.
    pub fn leave_chosen_view(&mut self, pieces: &[Piece], now: f64) {
        if self.camera.is_adjusted() {
            self.reset_view(pieces, self.ease(now, 2.0 * GLIDE_SECONDS));
        }
    }

    /// Glides the view back to the whole board with its `pieces`, if [`Self::show_within`] has moved it.
    pub fn show_home(&mut self, pieces: &[Piece], now: f64) {
        if self.camera.is_aside() {
            self.reset_view(pieces, self.ease(now, 2.0 * GLIDE_SECONDS));
        }
    }

    /// Starts afresh with other `rules`. The pieces and the view jump to their places without animation.
    pub fn replace_rules(&mut self, rules: Rules, pieces: &[Piece]) {
        let viewport = self.camera.viewport;
        *self =
            Self { is_free: self.is_free, is_still: self.is_still, ..Self::new(rules, pieces, self.events.clone()) };
        self.camera.viewport = viewport;
    }

    fn reset_view(&mut self, pieces: &[Piece], ease: Ease) {
        self.camera.reset(pieces.iter().fold(self.rules.home, |area, piece| area.union(piece.bounds())), ease);
    }

    pub fn select(&mut self, index: usize) {
        self.is_in_hand &= self.selection == [index];
        self.selection.clear();
        self.lead_with(index);
    }

    pub fn select_all(&mut self, indices: impl IntoIterator<Item = usize>) {
        self.deselect();
        for index in indices {
            self.lead_with(index);
        }
    }

    /// Makes the piece at `index` the leading piece of the selection, and adds it to the selection if need be.
    fn lead_with(&mut self, index: usize) {
        self.selection.retain(|&other| other != index);
        self.selection.push(index);
        self.raise(index);
    }

    /// Returns `pieces` as they lie after `movement`, which takes the whole selection along.
    pub fn carry_out(&self, movement: Move, pieces: &[Piece]) -> Vec<Piece> {
        let (mut moved, from) = (pieces.to_vec(), pieces[movement.piece].pose);
        if movement.pose != from {
            let motion = from.inverse().then(movement.pose);
            for &index in &self.selection {
                moved[index].pose = moved[index].pose.then(motion);
            }
            moved[movement.piece].pose = movement.pose;
        }
        moved
    }

    /// Returns `pieces` with those that are being dragged at their undocked poses under the pointer.
    pub fn as_held(&self, pieces: &[Piece]) -> Vec<Piece> {
        self.held()
            .map_or_else(|| pieces.to_vec(), |(piece, pose)| self.carry_out(Move::drop(piece, pose, None), pieces))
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
    pub fn deselect(&mut self) {
        self.cancel();
        self.selection.clear();
        self.is_selecting_more = false;
    }

    /// Whether a tap adds a piece to the selection or takes it out. That lasts until the selection is moved or empty.
    pub fn is_selecting_more(&self) -> bool {
        self.is_selecting_more
    }

    /// The index of the selected piece, or of the leading piece if several are selected.
    pub fn selected(&self) -> Option<usize> {
        self.selection.last().copied()
    }

    pub fn selection(&self) -> &[usize] {
        &self.selection
    }

    /// Where on the screen the pointer is, while it is over the board.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// The index of the piece that the pointer holds, or that has been turned or moved by keys and not put down since.
    pub fn in_hand(&self) -> Option<usize> {
        self.selected().filter(|_| self.is_in_hand || self.gesture.hold().is_some())
    }

    /// The index and the undocked pose of the piece that the pointer is dragging or turning.
    pub fn held(&self) -> Option<(usize, Pose)> {
        self.gesture.hold().filter(|hold| hold.has_moved()).map(|hold| (hold.piece, hold.loose))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.gesture, Gesture::Idle)
    }

    /// Returns the index of the piece that is held or being moved by keys, and where it would dock. Returns `None` if
    /// it would not dock.
    pub fn ghost(&self, pieces: &[Piece]) -> Option<(usize, Dock)> {
        if let Some(hold) = self.gesture.hold() {
            return hold.dock.map(|dock| (hold.piece, dock));
        }
        let is_out = |&index: &usize| !self.rules.is_in_tray(index, &pieces[index]);
        let index = self.selected().filter(|_| self.is_in_hand && self.is_docking()).filter(is_out)?;
        self.mover(pieces)?.dock(pieces[index].pose, None).map(|dock| (index, dock))
    }

    /// The move that letting go of the dragged piece would make now, or `None` if no piece is being dragged.
    pub fn landing(&self) -> Option<Move> {
        let hold = self.gesture.hold().filter(|hold| hold.has_moved())?;
        Some(Move::drop(hold.piece, hold.loose, hold.dock))
    }

    /// Whether docking has been switched off by a button or a setting.
    pub fn is_free(&self) -> bool {
        self.is_free
    }

    /// Whether there is a selection that can be turned and flipped.
    pub fn can_turn(&self) -> bool {
        self.selected().is_some() && !self.is_locked && !self.rules.has_slots()
    }

    pub fn is_docking(&self) -> bool {
        !self.is_free && !self.modifiers.is_free
    }

    /// The indices of the pieces in drawing order, the bottom one first.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The index of each piece and how it is drawn at the time `now`, the bottom piece first.
    pub fn stances(&self, now: f64) -> impl Iterator<Item = (usize, Stance)> {
        self.order.iter().map(move |&index| (index, self.glides[index].stance(now)))
    }

    pub fn is_moving(&self, now: f64) -> bool {
        self.camera.is_moving(now) || self.glides.iter().any(|glide| !glide.is_over(now))
    }
}
