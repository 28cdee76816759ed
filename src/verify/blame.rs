//! Finds the piece that is to blame for a failed attempt.
//!
//! A piece that lies far astray drags the centroid with it, so under the alignments that decide a win every piece seems
//! to be off. So the attempt is aligned afresh: its edges are laid along edges of the figure, and the alignment that
//! leaves the least area of pieces sticking out is kept. The piece with the most area outside the figure or on other
//! pieces is then blamed.

use super::{Fault, FaultKind, Meter, Verdict};
use crate::geometry::{Outline, Point, Polygon, Pose, Segment};
use crate::model::{Overlap, Piece, Transform, overlaps, polygons, thickness};

/// How many of the figure's longest edges the attempt is laid along. Up to as many more are spread round its outline.
const FIGURE_EDGE_SAMPLES: usize = 8;
/// The most edges of the attempt that are laid along each edge of the figure, which bounds the work.
const MAX_ATTEMPT_EDGES: usize = 20_000;
/// The most points of a piece that are tested for lying inside the figure, which bounds the work.
const MAX_SAMPLES_PER_PIECE: usize = 12;
/// How far, in degrees, an edge that a player laid may be off an edge of the figure and still count as parallel.
const PARALLEL_TOLERANCE: f64 = 4.0;
/// How far a piece may stick out of the figure and still count as inside, as a share of the pieces' thickness.
const SAMPLE_INSET: f64 = 0.12;
/// A new alignment is rejected if the share of the figure that it covers is lower than the original's by more than
/// this.
const MAX_COVERAGE_LOSS: f64 = 0.1;
/// A piece is blamed only if more than this share of its area lies outside the figure or on other pieces.
const MIN_ASTRAY_SHARE: f64 = 0.5;
/// An alignment replaces the best so far only if it cuts the area of the pieces that stick out to below this share.
const IMPROVEMENT_RATIO: f64 = 0.999;

/// Searches for the motion that puts the greatest area of whole pieces of `attempt` inside `figure`. Returns `None` if
/// none does better than `baseline`.
fn majority_alignment(figure: &Outline, attempt: &[Piece], mode: Transform, baseline: Pose) -> Option<Pose> {
    let meter = Meter::new(figure);
    let inset = (SAMPLE_INSET * thickness(attempt)).max(1.5 * meter.pixel_size());
    let samples = |piece: &Piece| {
        let pulled_in = |part: Polygon| {
            let (middle, share) = (part.centroid(), (inset / part.thickness()).min(1.0));
            part.map(|corner| corner.lerp(middle, share)).corners
        };
        let all: Vec<Point> = piece.parts().flat_map(pulled_in).collect();
        (piece.shape.area(), all.iter().copied().step_by(all.len().div_ceil(MAX_SAMPLES_PER_PIECE).max(1)).collect())
    };
    let mut pieces: Vec<(f64, Vec<Point>)> = attempt.iter().map(samples).collect();
    pieces.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let area_outside = |motion: Pose, limit: f64| {
        let carry = motion.motion();
        let mut outside = pieces.iter().filter(|(_, points)| !points.iter().all(|&point| meter.contains(carry(point))));
        outside.try_fold(0.0, |sum, (area, _)| Some(sum + area).filter(|&sum| sum < limit))
    };
    let mut edges: Vec<Segment> = polygons(attempt).iter().flat_map(Polygon::edges).collect();
    edges.sort_by(|a, b| b.length().total_cmp(&a.length()));
    let (mut best, mut area_to_beat) = (None, IMPROVEMENT_RATIO * area_outside(baseline, f64::INFINITY)?);
    for side in sides_from_corners(figure) {
        for edge in edges.iter().take(MAX_ATTEMPT_EDGES) {
            let turn = edge.step().degrees_to(side.step());
            let turn = match mode {
                Transform::TranslatedAndRotated => turn,
                Transform::Translated if turn.abs() <= PARALLEL_TOLERANCE => 0.0,
                _ => continue,
            };
            let motion = Pose::carrying(edge.from, side.from, turn);
            if let Some(outside) = area_outside(motion, area_to_beat).filter(|_| area_to_beat > 0.0) {
                (best, area_to_beat) = (Some(motion), IMPROVEMENT_RATIO * outside);
            }
        }
    }
    best
}

/// A sample of the edges of `figure` that start at a convex corner. In any solution, an edge of some piece starts along
/// each.
fn sides_from_corners(figure: &Outline) -> Vec<Segment> {
    let of_ring = |ring: &Polygon| {
        ring.edges()
            .enumerate()
            .filter(|&(index, _)| ring.angle(index) < 180.0)
            .map(|(_, edge)| edge)
            .collect::<Vec<_>>()
    };
    let mut sides: Vec<Segment> = figure.rings.iter().flat_map(of_ring).collect();
    let spread: Vec<Segment> =
        sides.iter().copied().step_by(sides.len().div_ceil(FIGURE_EDGE_SAMPLES).max(1)).collect();
    sides.sort_by(|a, b| b.length().total_cmp(&a.length()));
    sides.truncate(FIGURE_EDGE_SAMPLES);
    sides.extend(spread.into_iter().filter(|side| !sides.contains(side)).collect::<Vec<_>>());
    sides
}

/// Returns `verdict` with a more helpful fault: a failed attempt is judged again as most of its pieces lie, and a stray
/// piece is named. A win stays a win, and a loss a loss. `judge` gives the verdict under one alignment.
pub(super) fn explained(
    verdict: Verdict,
    figure: &Outline,
    attempt: &[Piece],
    mode: Transform,
    judge: impl FnOnce(Pose) -> Verdict,
) -> Verdict {
    if verdict.fault.is_none_or(|fault| fault.kind == FaultKind::OtherPieces) {
        return verdict;
    }
    let realigned = majority_alignment(figure, attempt, mode, verdict.alignment).map(judge);
    let verdict = realigned
        .filter(|other| !other.is_solved() && other.covered >= verdict.covered - MAX_COVERAGE_LOSS)
        .unwrap_or(verdict);
    let fault = stray_piece_fault(figure, attempt, verdict.alignment, MIN_ASTRAY_SHARE, |_| true);
    Verdict { fault: fault.or(verdict.fault), ..verdict }
}

/// The case against one misplaced piece.
struct Blame<'a> {
    /// The piece's misplaced area, with a slight bias towards small pieces. The piece with the highest score is blamed.
    score: f64,
    index: usize,
    /// The piece's largest overlap, if more of the piece lies on others than outside the figure.
    overlap: Option<&'a Overlap>,
}

/// Returns a fault that names the piece with the most area outside `figure` or on other pieces. Only pieces that pass
/// `is_suspect`, and have more than `min_share` of their area misplaced, are considered.
pub(super) fn stray_piece_fault(
    figure: &Outline,
    attempt: &[Piece],
    alignment: Pose,
    min_share: f64,
    is_suspect: impl Fn(&Piece) -> bool,
) -> Option<Fault> {
    let mut suspects = attempt.iter().enumerate().filter(|(_, piece)| is_suspect(piece)).peekable();
    suspects.peek()?;
    let (figure, overlaps) = (figure.posed(alignment.inverse()), overlaps(attempt));
    let blamed = |(index, piece): (usize, &Piece)| {
        let involved = overlaps.iter().filter(|overlap| overlap.pieces.contains(&index));
        let (area, shared) = (piece.shape.area(), involved.clone().map(Overlap::area).sum::<f64>());
        let outside = area - piece.area_inside(&figure);
        let (misplaced, largest) =
            ((outside + shared).min(area), involved.max_by(|a, b| a.area().total_cmp(&b.area())));
        // Of two pieces that overlap only each other, the smaller is blamed, since more of itself is misplaced.
        let score = misplaced * (1.0 + 1e-3 * misplaced / area);
        (misplaced > min_share * area).then(|| Blame { score, index, overlap: largest.filter(|_| shared > outside) })
    };
    let Blame { index, overlap, .. } = suspects.filter_map(blamed).max_by(|a, b| a.score.total_cmp(&b.score))?;
    let (kind, place) = if let Some(overlap) = overlap {
        (FaultKind::Overlap, overlap.place())
    } else {
        let centroids = attempt[index].parts().map(|part| part.centroid());
        let place = centroids.min_by_key(|&centroid| figure.contains(centroid)).unwrap_or_default();
        (FaultKind::Outside, place)
    };
    Some(Fault { kind, place, piece: Some(index) })
}
