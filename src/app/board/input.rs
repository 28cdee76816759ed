//! Pointer, touch and key input as plain values. Positions are on the screen, in points.

use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The main button or a finger goes down.
    Press(Point),
    /// The second button goes down.
    SecondPress(Point),
    Move(Point),
    /// The button or finger that went down comes up.
    Release,
    /// The pointer is no longer over the board.
    Leave,
    /// The wheel is rolled with the pointer at `at`. Positive `notches` are away from the user.
    Wheel {
        at: Point,
        notches: f64,
    },
    /// Two fingers around `at` have zoomed by `factor`, turned by `degrees` and moved by `step` since the last pinch
    /// input.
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
    /// Whether Shift is held, which makes moves and turns go by small steps, and makes a press add to the selection.
    pub is_fine: bool,
    /// Whether Ctrl or Cmd is held, which switches docking off.
    pub is_free: bool,
}

/// What a key or a button asks of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Pick(usize),
    PickNext,
    /// Moves the selection one step in this direction on the screen, or pans the view if nothing is selected.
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
    /// Makes taps add to the selection, or ends that.
    ToggleSelectingMore,
}
