//! Pointer, touch and keys as plain values. Places are on the screen, in points.

use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The main button or a finger goes down.
    Press(Point),
    /// The second button goes down.
    SecondPress(Point),
    Move(Point),
    /// Whatever went down comes up.
    Release,
    /// The pointer is no longer over the board.
    Leave,
    /// Positive notches are away from the user.
    Wheel {
        at: Point,
        notches: f64,
    },
    /// What two fingers did since the last such input.
    Pinch {
        at: Point,
        factor: f64,
        degrees: f64,
        step: Point,
    },
    Modifiers(Modifiers),
    Command(Command),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Shift: small steps.
    pub is_fine: bool,
    /// Ctrl, or Cmd: no docking.
    pub is_free: bool,
}

/// What a key or a button asks of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Pick(usize),
    PickNext,
    /// One step in a direction on the screen.
    Nudge(Point),
    Dock,
    TurnLeft,
    TurnRight,
    Flip,
    Cancel,
    Zoom(f64),
    ResetView,
    /// Switches docking off, or on again.
    ToggleFree,
}
