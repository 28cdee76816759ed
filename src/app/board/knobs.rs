//! The two knobs that lie on the selected pieces: one to turn them and one to flip them.

/// Points from the middle of a knob within which it can be taken.
pub const KNOB_REACH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// A tap turns by one step, and a drag freely.
    Turn,
    Flip,
}

impl Knob {
    pub(super) fn preferred_angles(self) -> [f64; 8] {
        match self {
            Self::Turn => [-45.0, 0.0, 45.0, -90.0, 90.0, -135.0, 135.0, 180.0],
            Self::Flip => [-135.0, 180.0, 135.0, -90.0, 90.0, -45.0, 45.0, 0.0],
        }
    }
}
