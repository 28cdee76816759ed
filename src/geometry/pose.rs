use serde::{Deserialize, Serialize};

use super::Point;

/// The placement of a shape: the shape is flipped (x to -x), then turned about its origin, then moved.
///
/// A pose is also the motion that takes the unplaced shape there, so poses compose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub position: Point,
    /// The rotation, in degrees clockwise on screen, from 0 up to 360.
    pub degrees: f64,
    pub flipped: bool,
}

impl Pose {
    pub fn new(position: Point, degrees: f64, flipped: bool) -> Self {
        // The second remainder maps the 360 that a tiny negative angle rounds to back to 0.
        Self { position, degrees: degrees.rem_euclid(360.0) % 360.0 + 0.0, flipped }
    }

    pub fn at(position: Point) -> Self {
        Self { position, ..Self::default() }
    }

    /// The motion that turns by `degrees` and takes `from` to `to`.
    pub fn carrying(from: Point, to: Point, degrees: f64) -> Self {
        Self::new(to - from.turned(degrees), degrees, false)
    }

    /// Returns the pose as a function on points, with its sine and cosine worked out only once.
    pub fn motion(self) -> impl Fn(Point) -> Point + Copy {
        let heading = Point::heading(self.degrees);
        let mirror = if self.flipped { -1.0 } else { 1.0 };
        move |point| Point::new(point.x * mirror, point.y).turned_by(heading) + self.position
    }

    pub fn apply(self, point: Point) -> Point {
        self.motion()(point)
    }

    /// Composes two motions: this one first, and then `outer`.
    pub fn then(self, outer: Self) -> Self {
        let degrees = if outer.flipped { -self.degrees } else { self.degrees };
        Self::new(outer.apply(self.position), outer.degrees + degrees, self.flipped != outer.flipped)
    }

    pub fn inverse(self) -> Self {
        let degrees = if self.flipped { self.degrees } else { -self.degrees };
        let turn = Self::new(Point::ZERO, degrees, self.flipped);
        turn.moved(turn.apply(-self.position))
    }

    pub fn moved(self, step: Point) -> Self {
        Self { position: self.position + step, ..self }
    }

    /// Returns the pose turned clockwise by `degrees`, keeping its position.
    pub fn turned(self, degrees: f64) -> Self {
        Self::new(self.position, self.degrees + degrees, self.flipped)
    }

    /// Returns the pose mirrored left to right, keeping its position.
    pub fn mirrored(self) -> Self {
        Self::new(self.position, -self.degrees, !self.flipped)
    }
}

/// Wraps an angle in degrees into the range from -180 to 180.
pub fn signed_degrees(degrees: f64) -> f64 {
    off_multiple(degrees, 360.0)
}

/// The signed difference between `value` and the nearest multiple of `unit`.
pub fn off_multiple(value: f64, unit: f64) -> f64 {
    value - unit * (value / unit).round()
}
