use serde::{Deserialize, Serialize};

use super::Point;

/// Where something lies: it is flipped (x to -x), then turned about its origin, then moved.
///
/// A pose is also the motion that takes the unposed thing there, so poses compose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub position: Point,
    /// Clockwise on screen, from 0 up to 360.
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

    /// The motion as a function, with its sine and cosine worked out once.
    pub fn motion(self) -> impl Fn(Point) -> Point + Copy {
        let heading = Point::heading(self.degrees);
        let mirror = if self.flipped { -1.0 } else { 1.0 };
        move |point| Point::new(point.x * mirror, point.y).turned_by(heading) + self.position
    }

    pub fn apply(self, point: Point) -> Point {
        self.motion()(point)
    }

    /// This motion followed by `outer`.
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

    /// Turned on the spot.
    pub fn turned(self, degrees: f64) -> Self {
        Self::new(self.position, self.degrees + degrees, self.flipped)
    }

    /// Mirrored on the spot, left for right.
    pub fn mirrored(self) -> Self {
        Self::new(self.position, -self.degrees, !self.flipped)
    }
}

/// The same angle, from -180 to 180.
pub fn signed_degrees(degrees: f64) -> f64 {
    off_multiple(degrees, 360.0)
}

/// By how much a value is past the nearest multiple of `unit`.
pub fn off_multiple(value: f64, unit: f64) -> f64 {
    value - unit * (value / unit).round()
}
