//! The two knobs that lie on the selected pieces: one to turn them and one to flip them.

/// How far from the middle of a knob a press still takes it, in screen points.
pub const KNOB_REACH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    /// The knob that turns the selection: by one step when it is tapped, and freely when it is dragged.
    Turn,
    Flip,
}

impl Knob {
    /// The directions from the ring's centre in which this knob may sit, in degrees on the screen, the best first.
    pub(super) fn preferred_angles(self) -> [f64; 8] {
        match self {
            Self::Turn => [-45.0, 0.0, 45.0, -90.0, 90.0, -135.0, 135.0, 180.0],
            Self::Flip => [-135.0, 180.0, 135.0, -90.0, 90.0, -45.0, 45.0, 0.0],
        }
    }
}
