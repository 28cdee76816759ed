//! The line that a symmetric shape is mirrored in.

use crate::geometry::{Outline, Point, Pose};

/// The share that a shape has in common with its mirror image, if it is symmetric.
const MIN_MIRRORED_SHARE: f64 = 0.95;

#[derive(Clone, Copy)]
pub(super) struct SymmetryAxis {
    pub through: Point,
    pub along: Point,
}

impl SymmetryAxis {
    /// An upright one comes before any other.
    pub fn of(outline: &Outline) -> Option<Self> {
        let axes = [90.0, 0.0, 45.0, 135.0]
            .map(|degrees| Self { through: outline.centroid(), along: Point::heading(degrees) });
        axes.into_iter().find(|axis| {
            outline.without(&outline.posed(axis.mirroring())).area() <= (1.0 - MIN_MIRRORED_SHARE) * outline.area()
        })
    }

    pub fn mirroring(self) -> Pose {
        let turn = Pose::new(Point::ZERO, 2.0 * self.along.degrees() + 180.0, true);
        turn.moved(self.through - turn.apply(self.through))
    }

    pub fn nearest(self, point: Point) -> Point {
        self.through + self.along * self.along.dot(point - self.through)
    }
}
