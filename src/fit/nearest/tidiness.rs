//! Whether a complete figure is tidy enough, and different enough from earlier ones, to be offered.

use super::layout::TOUCH_TOLERANCE;
use super::original::Original;
use crate::geometry::{Point, Pose, shared_area};
use crate::model::{Piece, centroid, polygons, silhouette, thickness, total_area};

/// A corner that misses another piece by less than this share of the pieces' mean thickness looks like a mistake.
const MAX_NEAR_MISS: f64 = 0.3;
/// The share of the unpinned pieces' area by which two offered figures must differ.
const MIN_DIFFERENT_SHARE: f64 = 0.075;

/// Whether no corner narrowly misses a piece, and the figure has no more parts or holes than `original`.
pub(super) fn is_tidy(pieces: &[Piece], original: &Original) -> bool {
    let (unit, shapes) = (thickness(pieces), polygons(pieces));
    let is_slip = |corner: Point| {
        shapes.iter().any(|shape| (TOUCH_TOLERANCE * unit..MAX_NEAR_MISS * unit).contains(&shape.distance(corner)))
    };
    if pieces.iter().any(|piece| piece.contour().true_corners().any(is_slip)) {
        return false;
    }
    // Shrinking separates the parts that are joined only at a point.
    let rings = silhouette(pieces).offset(-0.02 * unit).rings;
    let (parts, holes) = (
        rings.iter().filter(|ring| ring.signed_area() > 0.0).count(),
        silhouette(pieces).rings.iter().filter(|ring| ring.signed_area() < 0.0).count(),
    );
    parts <= original.parts.len() && holes <= original.holes
}

/// Whether two figures cover clearly different ground. Without pins, their centroids are aligned first.
pub(super) fn differ(a: &[Piece], b: &[Piece], pinned: &[(usize, Pose)]) -> bool {
    let step = if pinned.is_empty() { centroid(a) - centroid(b) } else { Point::ZERO };
    let others: Vec<_> = b.iter().flat_map(Piece::parts).collect();
    let shared = |part| others.iter().map(|other| shared_area(&part, other, step)).sum::<f64>();
    let unpinned_area = total_area(a) - pinned.iter().map(|&(index, _)| a[index].shape.area()).sum::<f64>();
    total_area(a) - a.iter().flat_map(Piece::parts).map(shared).sum::<f64>()
        > MIN_DIFFERENT_SHARE * unpinned_area + TOUCH_TOLERANCE * total_area(a)
}
