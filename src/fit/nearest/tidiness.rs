//! Whether a complete figure is tight enough, and different enough from earlier ones, to be offered.

use super::layout::TOUCH_TOLERANCE;
use crate::effort::Effort;
use crate::geometry::{Point, Pose, shared_area};
use crate::model::{Piece, centroid, thickness, total_area};
use crate::nudge::tighten;

/// The widest gap that the Editor offers to close, as a share of the pieces' thickness.
const TIGHTENING_REACH: f64 = 0.15;
/// The farthest that closing gaps may move a corner of a tight figure, as a share of the pieces' thickness.
const MAX_TIGHTENING_SHIFT: f64 = 2e-4;
/// The share of the unpinned pieces' area by which two offered figures must differ.
const MIN_DIFFERENT_SHARE: f64 = 0.075;

/// Whether the Editor would find no gap to close. Tracing the rim misses some, such as those beside a curve.
pub(super) fn is_tight(pieces: &[Piece], effort: Effort<'_>) -> bool {
    let unit = thickness(pieces);
    let tight = tighten(pieces, TIGHTENING_REACH * unit, effort);
    pieces.iter().zip(&tight).all(|(a, b)| a.polygon().deviation(&b.polygon()) <= MAX_TIGHTENING_SHIFT * unit)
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
