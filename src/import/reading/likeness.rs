//! Whether a patch is a piece, at some scale. It goes by area, since a picture shows corners badly.

use crate::geometry::{Outline, Point, Pose, Segment};
use crate::model::Shape;

/// The share of a piece that must lie on the patch. Two different tans share less than 0.8.
const ALIKE: f64 = 0.88;
/// Degrees. An edge of the patch that is this near to one of the piece is that edge.
const ASKEW: f64 = 12.0;
/// Factor by which a piece may be drawn too long or too short. The sizes of the tans differ by 1.41.
pub(super) const MISSIZED: f64 = 1.16;

/// How a piece is laid on a patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Likeness {
    /// At the patch's centroid.
    pub pose: Pose,
    /// Of the piece, once it has the patch's area.
    pub share: f64,
    /// The patch's lengths to the piece's.
    pub scale: f64,
}

impl Likeness {
    pub fn of(piece: &Shape, patch: &Outline) -> Option<Self> {
        let (middle, scale) = (patch.centroid(), (patch.area() / piece.area()).sqrt());
        let radius = patch.radius() / scale;
        let rim = patch.perimeter() / scale / piece.polygon().perimeter();
        if !(0.7..1.25).contains(&(radius / piece.radius())) || !(0.8..1.35).contains(&rim) {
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
            let own = piece.polygon().posed(Pose::new(Point::ZERO, 0.0, flipped));
            for (edge, side) in edges.iter().take(2).flat_map(|edge| own.edges().map(move |side| (edge, side))) {
                let pose = Pose::new(Point::ZERO, side.step().degrees_to(edge.step()), flipped);
                let share = share(pose);
                // Of two ways that are as good, the first is the one that is not flipped.
                best = best.filter(|(most, _)| share < most + 1e-6).or(Some((share, pose)));
            }
        }
        let (_, pose) = best?;
        let sides = piece.polygon().posed(pose);
        let slips = edges.iter().filter_map(|edge| {
            let slip =
                sides.edges().map(|side| side.step().degrees_to(edge.step())).find(|slip| slip.abs() <= ASKEW)?;
            Some(Point::new(slip, 1.0) * edge.step().length_squared())
        });
        let slip: Point = slips.sum();
        let pose = pose.turned(slip.x / slip.y.max(f64::MIN_POSITIVE));
        let share = share(pose);
        (share >= ALIKE).then_some(Self { pose: Pose { position: middle, ..pose }, share, scale })
    }

    /// How badly it suits a set of this scale, from 0 up. None where it is too large or too small.
    pub fn cost(self, scale: f64) -> Option<f64> {
        let missized = (self.scale / scale).ln().abs();
        (missized <= MISSIZED.ln()).then_some(missized + 1.0 - self.share)
    }
}
