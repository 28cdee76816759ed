//! Tells whether a patch shows a piece, at any scale.
//!
//! The patch is scaled to the piece's area and centred on it. Each side of the piece is lined up with the patch's two
//! longest edges in turn, and the pose that covers most is refined by the mean angle between matching edges. The test
//! goes by shared area, since a picture shows corners badly.

use std::ops::Range;

use crate::geometry::{Outline, Point, Pose, Segment};
use crate::model::Shape;

/// The share of a piece that must lie on a patch that shows it. Two different tans share less than 0.8.
const MIN_COVERED_SHARE: f64 = 0.88;
/// An edge of a patch matches a side of a piece if they are parallel within this many degrees.
const MAX_EDGE_DEGREES: f64 = 12.0;
/// The largest factor by which a piece may be drawn too long or too short. The sizes of the tans differ by 1.41.
const MAX_SCALE_ERROR: f64 = 1.16;
/// The ratios that a patch's radius may have to that of the piece which it shows, at equal area.
const RADIUS_RATIOS: Range<f64> = 0.7..1.25;
/// The ratios that a patch's perimeter may have to that of the piece which it shows, at equal area.
const PERIMETER_RATIOS: Range<f64> = 0.8..1.35;

/// How a piece lies on a patch that resembles it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Likeness {
    /// The piece's pose on the page. Its position is the patch's centroid.
    pub pose: Pose,
    /// The share of the piece that lies on the patch, once the two have the same area.
    pub share: f64,
    /// The ratio of the patch's lengths to the piece's.
    pub scale: f64,
}

impl Likeness {
    /// Lays `piece` on `patch` as well as it goes. Returns `None` if the two do not resemble each other.
    pub fn of(piece: &Shape, patch: &Outline) -> Option<Self> {
        let (middle, scale) = (patch.centroid(), (patch.area() / piece.area()).sqrt());
        let radius = patch.radius() / scale;
        let perimeter_ratio = patch.perimeter() / scale / piece.polygon().perimeter();
        if !RADIUS_RATIOS.contains(&(radius / piece.radius())) || !PERIMETER_RATIOS.contains(&perimeter_ratio) {
            return None;
        }
        let target = patch.map(|corner| (corner - middle) / scale);
        let share = |pose: Pose| {
            piece.parts().iter().map(|part| target.area_within(&part.posed(pose))).sum::<f64>().abs() / piece.area()
        };
        let mut edges: Vec<Segment> = target.edges().collect();
        edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
        let mut best: Option<(f64, Pose)> = None;
        for flipped in [false, true] {
            let polygon = piece.polygon().posed(Pose::new(Point::ZERO, 0.0, flipped));
            for (edge, side) in edges.iter().take(2).flat_map(|edge| polygon.edges().map(move |side| (edge, side))) {
                let pose = Pose::new(Point::ZERO, side.step().degrees_to(edge.step()), flipped);
                let share = share(pose);
                // A tie goes to the earlier pose, so a piece is not flipped without need.
                best = best.filter(|(best_share, _)| share < best_share + 1e-6).or(Some((share, pose)));
            }
        }
        let (_, pose) = best?;
        let sides = piece.polygon().posed(pose);
        // Each point holds an edge's weighted angle in `x`, and its weight in `y`.
        let weighted_angles = edges.iter().filter_map(|edge| {
            let mut angles = sides.edges().map(|side| side.step().degrees_to(edge.step()));
            let angle = angles.find(|angle| angle.abs() <= MAX_EDGE_DEGREES)?;
            Some(Point::new(angle, 1.0) * edge.step().length_squared())
        });
        let sum: Point = weighted_angles.sum();
        let pose = pose.turned(sum.x / sum.y.max(f64::MIN_POSITIVE));
        let share = share(pose);
        (share >= MIN_COVERED_SHARE).then_some(Self { pose: Pose { position: middle, ..pose }, share, scale })
    }

    /// How badly the patch suits its piece in a set drawn at `scale`, from 0 up. Returns `None` if the patch is too
    /// large or too small for that set.
    pub fn cost(self, scale: f64) -> Option<f64> {
        let scale_error = (self.scale / scale).ln().abs();
        (scale_error <= MAX_SCALE_ERROR.ln()).then_some(scale_error + 1.0 - self.share)
    }
}
