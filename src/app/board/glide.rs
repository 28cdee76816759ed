//! Pieces are at their poses at once; it is only their pictures that take time to follow.

use crate::app::ease::Ease;
use crate::geometry::{Point, Pose, signed_degrees};

/// How a piece's picture lags behind its pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    pub pose: Pose,
    offset: Point,
    turn: f64,
    is_flipping: bool,
    ease: Ease,
}

impl Glide {
    pub fn at_rest(pose: Pose) -> Self {
        Self { pose, offset: Point::ZERO, turn: 0.0, is_flipping: false, ease: Ease::default() }
    }

    /// Sets off for `pose` from wherever the picture is when the ease starts.
    pub fn towards(self, pose: Pose, ease: Ease) -> Self {
        let share = self.ease.remaining(ease.start);
        let shown = self.pose.moved(self.offset * share).turned(self.turn * share);
        let is_flipping = shown.flipped != pose.flipped;
        let degrees = if is_flipping { -shown.degrees } else { shown.degrees };
        let turn = signed_degrees(degrees - pose.degrees);
        Self { pose, offset: shown.position - pose.position, turn, is_flipping, ease }
    }

    pub fn is_over(&self, now: f64) -> bool {
        self.ease.is_over(now)
    }

    pub fn stance(&self, now: f64) -> Stance {
        let share = self.ease.remaining(now);
        let width = if self.is_flipping { (share * std::f64::consts::PI).cos() } else { 1.0 };
        Stance { pose: self.pose.moved(self.offset * share).turned(self.turn * share), width }
    }
}

/// A pose, caught perhaps in the middle of a flip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub pose: Pose,
    /// From -1, the mirror image, through edge-on to 1.
    pub width: f64,
}

impl Stance {
    /// Takes a point of the shape to the board.
    pub fn motion(self) -> impl Fn(Point) -> Point + Copy {
        let (motion, axis) = (self.pose.motion(), self.pose.position.x);
        move |point| {
            let point = motion(point);
            Point::new(axis + (point.x - axis) * self.width, point.y)
        }
    }
}

impl From<Pose> for Stance {
    fn from(pose: Pose) -> Self {
        Self { pose, width: 1.0 }
    }
}
