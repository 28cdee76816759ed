//! The evidence that a fit gives by itself, whatever else is on its page.

use super::candidate::Candidate;
use super::patch::{gap, seam_length};
use super::plausibility::true_corners;
use super::points::{self, points_if};
use crate::geometry::{Bounds, Outline, Point, Segment, merge_labels, off_multiple};
use crate::model::{Piece, natural_step, silhouette, thickness};

/// Corners or edges within this many piece thicknesses of each other are in the same place.
pub(super) const SAME_PLACE_TOLERANCE: f64 = 0.4;
/// The widest gap of a seam between pieces that were laid by hand, in piece thicknesses.
const MAX_SEAM_GAP: f64 = 0.7;
/// The shortest seam that joins two pieces, in piece thicknesses.
const MIN_SEAM_LENGTH: f64 = 0.7;
/// Two directions are parallel if they differ by at most this many degrees.
const PARALLEL_TOLERANCE: f64 = 6.0;
/// Parts of a shape merely touch if the neck between them is narrower than twice this many piece thicknesses.
const MAX_NECK_RADIUS: f64 = 0.3;
/// A shape that fills this share of the smallest box around it is a rectangle.
const MIN_BOX_FILL: f64 = 0.92;

/// The number of rectangles that the shape consists of, or 0 if some part of it is none. Rectangles that touch only at
/// their corners, as the squares of a chessboard do, count one by one.
pub(super) fn rectangle_count(candidate: &Candidate) -> usize {
    let parts = candidate.outline.offset(-candidate.page_length(MAX_NECK_RADIUS)).parts();
    if parts.iter().all(is_rectangle) { parts.len() } else { 0 }
}

/// Whether the outline nearly fills the smallest box around it. That box lies along an edge of the convex hull.
pub(super) fn is_rectangle(outline: &Outline) -> bool {
    let hull = outline.hull();
    let box_area = |edge: Segment| {
        let along = edge.step().unit();
        let size =
            Bounds::of(hull.corners.iter().map(|&corner| Point::new(along.dot(corner), along.cross(corner)))).size();
        size.x * size.y
    };
    hull.edges().any(|edge| outline.area() >= MIN_BOX_FILL * box_area(edge))
}

/// Whether two directions, in degrees, differ by about a multiple of the angle step of `pieces`. It is always true for
/// pieces that have no such step.
pub(super) fn are_parallel([a, b]: [f64; 2], pieces: &[Piece]) -> bool {
    natural_step(pieces).is_none_or(|step| off_multiple(a - b, step).abs() <= PARALLEL_TOLERANCE)
}

/// The points for signs that the shape is made of the pieces: the pieces that show one by one, or else the corners
/// that the shape and the fit share. Three corners of each part and one more earn nothing, since any shape has those.
pub(super) fn piece_points(candidate: &Candidate) -> f64 {
    let (pieces, reach) = (&candidate.pieces, candidate.page_length(SAME_PLACE_TOLERANCE));
    let made = silhouette(pieces).map(|corner| corner * candidate.scale + candidate.middle);
    let [drawn, made] = [&candidate.outline, &made].map(|outline| true_corners(outline, pieces));
    let shared = drawn.iter().filter(|corner| made.iter().any(|other| other.is_within(reach, **corner))).count() as f64;
    let unmatched = (drawn.len() + made.len()) as f64 - 2.0 * shared;
    let part_count = candidate.outline.rings.len().max(candidate.patches.len());
    let by_corners = (shared - 3.0 * part_count as f64 - 1.0).clamp(0.0, points::ALL_PIECES_SHOWN)
        + (points::PER_UNMATCHED_CORNER * unmatched).clamp(points::UNMATCHED_CORNERS_LIMIT, 0.0);
    if candidate.shown_count > 0 {
        by_corners.max(points::ALL_PIECES_SHOWN * candidate.shown_count as f64 / pieces.len() as f64)
    } else {
        by_corners
    }
}

/// The penalty for `pieces` that lie scattered. Those joined by seams form a group, and all but the largest group cost.
pub(super) fn scatter_penalty(pieces: &[Piece]) -> f64 {
    let (unit, outlines): (f64, Vec<Outline>) =
        (thickness(pieces), pieces.iter().map(|piece| piece.polygon().into()).collect());
    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    let have_seam = |a: &Outline, b: &Outline| seam_length(a, b, MAX_SEAM_GAP * unit) >= MIN_SEAM_LENGTH * unit;
    for (a, b) in (0..pieces.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if labels[a] != labels[b] && have_seam(&outlines[a], &outlines[b]) {
            merge_labels(&mut labels, a, b);
        }
    }
    let (labels, reach) = (&labels, SAME_PLACE_TOLERANCE * unit);
    let members = |group: usize| (0..pieces.len()).filter(move |&piece| labels[piece] == group);
    let groups = || (0..pieces.len()).filter(|&piece| labels[piece] == piece);
    let area = |group: usize| members(group).map(|piece| outlines[piece].area()).sum::<f64>();
    let Some(largest) = groups().max_by(|&a, &b| area(a).total_cmp(&area(b))) else { return 0.0 };
    let direction = |piece: usize| outlines[piece].edges().next().map_or(0.0, |edge| edge.step().degrees());
    let penalty = |group: usize| {
        let touches_rest = |piece: usize| {
            (0..pieces.len()).any(|other| labels[other] != group && gap(&outlines[piece], &outlines[other]) <= reach)
        };
        points::PER_UNJOINED_GROUP
            + points_if(!members(group).any(touches_rest), points::PER_DETACHED_GROUP)
            + points_if(!are_parallel([group, largest].map(direction), pieces), points::PER_ASKEW_GROUP)
    };
    (groups().filter(|&group| group != largest).map(penalty).sum::<f64>() + points::SCATTER_ALLOWANCE).min(0.0)
}
