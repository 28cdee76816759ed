//! The exact check, which judges an attempt on its polygons instead of on pixels.

use super::alignment::{Landmarks, identify};
use super::blame::explained;
use super::{Fault, FaultKind, Verdict};
use crate::geometry::tolerance::ROUNDING;
use crate::geometry::{Outline, Pose};
use crate::model::{Piece, Transform, overlaps, polygons, posed, thickness};

/// The number of likeliest alignments that are never skipped as hopeless, so that a nearest miss can be reported.
const MIN_ALIGNMENTS_JUDGED: usize = 8;

/// Judges whether `attempt` uses `pieces` and fills `figure`, forgiving only the rounding error of a file.
pub fn verify_exactly(figure: &Outline, pieces: &[Piece], attempt: &[Piece], mode: Transform) -> Verdict {
    let tolerance = thickness(pieces) * ROUNDING;
    let piece_fault = identify(attempt, pieces, pieces.len()).err().or_else(|| {
        let overlap = overlaps(attempt).into_iter().find(|overlap| overlap.depth > tolerance)?;
        Some(Fault { kind: FaultKind::Overlap, place: overlap.place(), piece: Some(overlap.pieces[1]) })
    });
    let (allowed, required) = (figure.offset(tolerance), figure.offset(-tolerance));
    let built = Outline::union(&polygons(attempt), tolerance);
    let (core, cover) = (built.offset(-tolerance), built.offset(tolerance));

    let judge = |alignment: Pose| {
        let gaps = required.without(&cover.posed(alignment));
        let outside = || {
            let place = core.posed(alignment).without(&allowed).inner_point()?;
            let piece = polygons(&posed(attempt, alignment)).iter().position(|polygon| polygon.contains(place));
            Some(Fault { kind: FaultKind::Outside, place: alignment.inverse().apply(place), piece })
        };
        let gap =
            || Some(Fault { kind: FaultKind::Gap, place: alignment.inverse().apply(gaps.inner_point()?), piece: None });
        let covered = (1.0 - gaps.area() / required.area().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        Verdict { fault: piece_fault.or_else(outside).or_else(gap), covered, alignment }
    };
    // An exact solution's farthest corner is as far out as the figure's, so no threshold is needed.
    let alignments = Landmarks::new(figure, 1.0, 2.0 * tolerance).alignments(attempt, mode);
    // A round figure has thousands of alignments, and nearly all leave some corner plainly bare.
    let near = cover.offset(tolerance);
    let is_worth_judging = |&(rank, alignment): &(usize, Pose)| {
        rank < MIN_ALIGNMENTS_JUDGED
            || required.corners().map(alignment.inverse().motion()).all(|corner| near.contains(corner))
    };
    let verdicts = alignments.into_iter().enumerate().filter(is_worth_judging).map(|(_, alignment)| judge(alignment));
    let verdict = Verdict::best(verdicts).unwrap_or_else(|| judge(Pose::default()));
    explained(verdict, figure, attempt, mode, judge)
}
