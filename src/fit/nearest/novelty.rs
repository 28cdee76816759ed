//! Whether a complete figure is different enough from earlier ones to be offered.

use super::layout::TOUCH_TOLERANCE;
use crate::geometry::{Point, Pose, shared_area};
use crate::model::{Piece, centroid, total_area};

/// The share of the unpinned pieces' area by which two offered figures must differ.
const MIN_DIFFERENT_SHARE: f64 = 0.075;

/// Whether two figures cover clearly different ground. Without pins, their centroids are aligned first.
pub(super) fn differ(a: &[Piece], b: &[Piece], pinned: &[(usize, Pose)]) -> bool {
    let step = if pinned.is_empty() { centroid(a) - centroid(b) } else { Point::ZERO };
    let others: Vec<_> = b.iter().flat_map(Piece::parts).collect();
    let shared = |part| others.iter().map(|other| shared_area(&part, other, step)).sum::<f64>();
    let unpinned_area = total_area(a) - pinned.iter().map(|&(index, _)| a[index].shape.area()).sum::<f64>();
    total_area(a) - a.iter().flat_map(Piece::parts).map(shared).sum::<f64>()
        > MIN_DIFFERENT_SHARE * unpinned_area + TOUCH_TOLERANCE * total_area(a)
}
