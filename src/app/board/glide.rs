//! The animation of pieces. A piece takes its new pose at once, and only its picture takes time to follow.

use crate::app::ease::Ease;
use crate::geometry::{Point, Pose, signed_degrees};

/// How a piece's picture lags behind its pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    pub pose: Pose,
    /// The step from the pose to the picture at the start of the animation, in board units.
    offset: Point,
    /// The angle from the pose to the picture at the start of the animation, in degrees.
    turn: f64,
    is_flipping: bool,
    ease: Ease,
}

impl Glide {
    pub fn at_rest(pose: Pose) -> Self {
        Self { pose, offset: Point::ZERO, turn: 0.0, is_flipping: false, ease: Ease::default() }
    }

    /// Returns a glide to `pose`, which sets off from wherever the picture is when `ease` starts.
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

/// How a piece is drawn at one moment: its pose, and how far a flip has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub pose: Pose,
    /// The horizontal scale of the picture. A flip takes it from -1, the mirror image, through 0, edge-on, to 1.
    pub width: f64,
}

impl Stance {
    /// Returns the function that maps a point of the piece's shape to where it is drawn on the board.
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
