//! Lays pieces that nearly fill an outline along it.

use super::close_gaps::NEARLY_FLUSH;
use super::{Crowd, neighbours};
use crate::effort::Effort;
use crate::geometry::{Outline, Point, PointIndex, Pose, Segment};
use crate::model::{Piece, polygons, posed};

/// The pieces, each moved to lie along those edges of the outline that are within `reach`, as
/// well as it can without overlap. Hairline gaps that the outline has are opened again.
pub fn hug(pieces: &[Piece], outline: &Outline, reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let least_cosine = Point::heading(NEARLY_FLUSH).x;
    let hugging = |_, piece: &Piece| {
        // Least squares, each edge weighted by its length, with a slight pull towards staying put.
        let (mut across, mut down, mut pull) = (Point::new(reach, 0.0), Point::new(0.0, reach), Point::ZERO);
        let area = piece.bounds().grown(2.0 * reach);
        let near: Vec<Segment> = outline.rings.iter().flat_map(|ring| ring.edges_meeting(area)).collect();
        for own in piece.polygon().edges() {
            for edge in near.iter().copied().filter(|edge| edge.direction().dot(own.direction()) > least_cosine) {
                let (normal, weight) = (own.normal(), own.alongside(edge));
                let gap = (edge.nearest(own.midpoint()) - own.from).dot(normal);
                if weight > 0.0 && gap.abs() <= reach {
                    across += normal * (normal.x * weight);
                    down += normal * (normal.y * weight);
                    pull += normal * (gap * weight);
                }
            }
        }
        Point::new(pull.cross(down), across.cross(pull)) / across.cross(down)
    };
    let mut crowd = Crowd::new(pieces, neighbours(pieces, 2.0 * reach));
    crowd.pull(hugging);
    crowd.part(effort);
    crowd.pieces
}

/// The pieces, turned and moved as one so that their corners come closest to those of the outline
/// that are within `reach`. One rough edge tells the figure's angle badly, and all corners well.
pub fn laid_on(pieces: &[Piece], outline: &Outline, reach: f64) -> Vec<Piece> {
    let corners = PointIndex::new(polygons(pieces).into_iter().flat_map(|polygon| polygon.corners));
    let pair = |target: Point| Some((corners.nearest(target, reach)?, target));
    let (own, targets): (Vec<Point>, Vec<Point>) = outline.corners().filter_map(pair).unzip();
    let [from, to] = [&own, &targets].map(|points| points.iter().copied().sum::<Point>() / own.len().max(1) as f64);
    let arms = own.iter().zip(&targets).map(|(&own, &target)| (own - from, target - to));
    let heading: Point = arms.map(|(own, target)| Point::new(own.dot(target), own.cross(target))).sum();
    posed(pieces, Pose::carrying(from, to, heading.degrees()))
}
