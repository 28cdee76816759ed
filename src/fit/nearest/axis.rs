//! The line that a symmetric shape is mirrored in.

use crate::geometry::{Outline, Point, Pose};

/// A shape counts as symmetric if it shares at least this much of its area with its mirror image.
const MIN_MIRRORED_SHARE: f64 = 0.95;

#[derive(Clone, Copy)]
pub(super) struct SymmetryAxis {
    pub through: Point,
    /// The axis's direction, as a unit vector.
    pub along: Point,
}

impl SymmetryAxis {
    /// Finds a vertical, horizontal or diagonal axis of symmetry of `outline`, preferring the vertical one.
    pub fn of(outline: &Outline) -> Option<Self> {
        let axes = [90.0, 0.0, 45.0, 135.0]
            .map(|degrees| Self { through: outline.centroid(), along: Point::heading(degrees) });
        axes.into_iter().find(|axis| {
            outline.without(&outline.posed(axis.mirroring())).area() <= (1.0 - MIN_MIRRORED_SHARE) * outline.area()
        })
    }

    /// The pose that mirrors the plane in this axis.
    pub fn mirroring(self) -> Pose {
        let turn = Pose::new(Point::ZERO, 2.0 * self.along.degrees() + 180.0, true);
        turn.moved(self.through - turn.apply(self.through))
    }

    /// The point on the axis that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        self.through + self.along * self.along.dot(point - self.through)
    }
}
