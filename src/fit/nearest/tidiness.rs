//! Whether a whole figure is fit to be offered.

use super::layout::TOUCH_TOLERANCE;
use super::original::Original;
use crate::geometry::{Point, Pose, shared_area};
use crate::model::{Piece, centroid, polygons, silhouette, thickness, total_area};

/// Share of the pieces' thickness. A corner that misses another piece by less looks like a slip.
const MAX_NEAR_MISS: f64 = 0.3;
/// Share of the pieces that are not pinned, by which two figures must differ.
const MIN_DIFFERENT_SHARE: f64 = 0.075;

/// It has no near miss, and no more parts and holes than the original.
pub(super) fn is_tidy(pieces: &[Piece], original: &Original) -> bool {
    let (unit, shapes) = (thickness(pieces), polygons(pieces));
    let is_slip = |corner: Point| {
        shapes.iter().any(|shape| (TOUCH_TOLERANCE * unit..MAX_NEAR_MISS * unit).contains(&shape.distance(corner)))
    };
    if pieces.iter().any(|piece| piece.contour().true_corners().any(is_slip)) {
        return false;
    }
    // What hangs by a point comes off.
    let rings = silhouette(pieces).offset(-0.02 * unit).rings;
    let (parts, holes) = (
        rings.iter().filter(|ring| ring.signed_area() > 0.0).count(),
        silhouette(pieces).rings.iter().filter(|ring| ring.signed_area() < 0.0).count(),
    );
    parts <= original.parts.len() && holes <= original.holes
}

pub(super) fn differ(a: &[Piece], b: &[Piece], pinned: &[(usize, Pose)]) -> bool {
    let step = if pinned.is_empty() { centroid(a) - centroid(b) } else { Point::ZERO };
    let others: Vec<_> = b.iter().flat_map(Piece::parts).collect();
    let shared = |part| others.iter().map(|other| shared_area(&part, other, step)).sum::<f64>();
    let unpinned_area = total_area(a) - pinned.iter().map(|&(index, _)| a[index].shape.area()).sum::<f64>();
    total_area(a) - a.iter().flat_map(Piece::parts).map(shared).sum::<f64>()
        > MIN_DIFFERENT_SHARE * unpinned_area + TOUCH_TOLERANCE * total_area(a)
}
