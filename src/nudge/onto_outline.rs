//! Aligns pieces that nearly fill an outline with its edges and corners, by least squares.

use super::close_gaps::MAX_FLUSH_ANGLE;
use super::{Crowd, neighbours};
use crate::effort::Effort;
use crate::geometry::{Outline, Point, PointIndex, Pose, Segment};
use crate::model::{Piece, polygons, posed};

/// Moves each of `pieces`, without turning it, to lie along the edges of `outline` that are within `reach`, as well as
/// it can without overlap. This reopens any hairline gaps that the outline has.
pub fn moved_onto_edges(pieces: &[Piece], outline: &Outline, reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let min_cosine = Point::heading(MAX_FLUSH_ANGLE).x;
    let step_to_outline = |_, piece: &Piece| {
        // Least squares, each edge weighted by its length, with a slight pull towards staying put.
        let (mut x_column, mut y_column, mut pull) = (Point::new(reach, 0.0), Point::new(0.0, reach), Point::ZERO);
        let window = piece.bounds().grown(2.0 * reach);
        let near: Vec<Segment> = outline.rings.iter().flat_map(|ring| ring.edges_meeting(window)).collect();
        for side in piece.polygon().edges() {
            for edge in near.iter().copied().filter(|edge| edge.direction().dot(side.direction()) > min_cosine) {
                let (normal, weight) = (side.normal(), side.alongside(edge));
                let gap = (edge.nearest(side.midpoint()) - side.from).dot(normal);
                if weight > 0.0 && gap.abs() <= reach {
                    x_column += normal * (normal.x * weight);
                    y_column += normal * (normal.y * weight);
                    pull += normal * (gap * weight);
                }
            }
        }
        Point::new(pull.cross(y_column), x_column.cross(pull)) / x_column.cross(y_column)
    };
    let mut crowd = Crowd::new(pieces, neighbours(pieces, 2.0 * reach));
    crowd.pull(step_to_outline);
    crowd.separate(effort);
    crowd.pieces
}

/// Turns and moves `pieces` as one, so that their corners come closest to the corners of `outline` that are within
/// `reach`. All corners together give the figure's angle far better than one rough edge does.
pub fn aligned_with_corners(pieces: &[Piece], outline: &Outline, reach: f64) -> Vec<Piece> {
    let corners = PointIndex::new(polygons(pieces).into_iter().flat_map(|polygon| polygon.corners));
    let pair = |target: Point| Some((corners.nearest(target, reach)?, target));
    let (sources, targets): (Vec<Point>, Vec<Point>) = outline.corners().filter_map(pair).unzip();
    let [from, to] =
        [&sources, &targets].map(|points| points.iter().copied().sum::<Point>() / sources.len().max(1) as f64);
    let arms = sources.iter().zip(&targets).map(|(&source, &target)| (source - from, target - to));
    let heading: Point = arms.map(|(source, target)| Point::new(source.dot(target), source.cross(target))).sum();
    posed(pieces, Pose::carrying(from, to, heading.degrees()))
}
