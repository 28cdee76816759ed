//! Fills a bare outline with true pieces.
//!
//! The exact solver tries each set in turn: the first one, then the others from the fewest pieces up. If none fills the
//! outline exactly, the sets are fitted roughly in the same order. Many small pieces come fairly close to any shape, so
//! only the first set may fit loosely, and any other must fit plainly.

use super::Fidelity;
use super::true_pieces::centred;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::fit::{FitDepth, OutlineFit, fit_outline};
use crate::format::{Cause, FormatError};
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Piece, PieceSet, Puzzle, natural_step, posed, total_area};
use crate::solve::{Answer, solve};

/// The most steps of an exact search with a set other than the first.
const MAX_STEPS: u64 = 200_000;
/// The lower [`MAX_STEPS`] for a set whose pieces may lie at any angle, since each step then costs far more.
const MAX_STEPS_AT_ANY_ANGLE: u64 = 10_000;
/// The work budget of an exact search with any one set.
const MAX_WORK: u64 = 60_000_000;
/// An outline with more corners than this is simplified before it is fitted roughly.
const MAX_CORNERS: usize = 400;
/// The distance, in board units, by which an outline with too many corners may move when it is simplified.
const SIMPLIFY_TOLERANCE: f64 = 2.5;
/// An outline whose bounds have a longer diagonal, in board units, is too thin or scattered for a rough fit's grid.
const MAX_DIAGONAL: f64 = 4000.0;

/// Fills `drawn` with one of the `sets`, exactly if possible, and centres the result on the board.
pub(super) fn filled(
    drawn: &Outline,
    sets: &[PieceSet],
    effort: Effort<'_>,
) -> Result<(Puzzle, Fidelity), FormatError> {
    let outline = drawn.sized(CLASSIC_AREA, Point::ZERO);
    let mut sets: Vec<&PieceSet> = sets.iter().collect();
    sets.get_mut(1..).unwrap_or_default().sort_by_key(|set| set.pieces.len());

    let figure = Figure::new(outline.clone());
    for (index, set) in sets.iter().enumerate() {
        let max_steps = if natural_step(&set.pieces).is_some() { MAX_STEPS } else { MAX_STEPS_AT_ANY_ANGLE };
        let effort = if index == 0 { effort } else { effort.with_max_steps(max_steps) };
        if let Answer::Solved(pieces) =
            effort.with_work_budget(MAX_WORK, |effort| solve(&figure, &set.with_area(CLASSIC_AREA), effort))
        {
            return Ok((centred(&pieces), Fidelity::Filled { set: (index > 0).then(|| set.title.clone()) }));
        }
    }

    let outline = ready_for_rough_fit(outline).ok_or(Cause::Unfilled)?;
    let mut first: Option<(&PieceSet, OutlineFit)> = None;
    for set in sets {
        let depth = if first.is_none() { FitDepth::Thorough } else { FitDepth::Quick };
        match fit_outline(&outline, &set.with_area(CLASSIC_AREA), depth, effort) {
            Some(fit) if fit.quality.is_plain => return Ok(imported(set, &fit)),
            Some(fit) => first = first.or(Some((set, fit))),
            None => {}
        }
    }
    match first {
        Some((set, fit)) if fit.quality.is_fit => Ok(imported(set, &fit)),
        Some((set, fit)) => {
            let (covered, followed, off) =
                (100.0 * fit.quality.covered, 100.0 * fit.quality.followed, fit.quality.deviation);
            Err(Cause::Misfit { set: set.name.clone(), covered, followed, off }.into())
        }
        None => Err(Cause::Unfilled.into()),
    }
}

/// Whether a quick search finds a plain fit of `pieces` to the outline `drawn`, whatever the size of either.
pub fn fits_roughly(drawn: &Outline, pieces: &[Piece], effort: Effort<'_>) -> bool {
    let factor = (CLASSIC_AREA / total_area(pieces)).sqrt();
    let pieces: Vec<Piece> = pieces.iter().map(|piece| piece.scaled(factor)).collect();
    let fit = ready_for_rough_fit(drawn.sized(CLASSIC_AREA, Point::ZERO))
        .and_then(|outline| fit_outline(&outline, &pieces, FitDepth::Quick, effort));
    fit.is_some_and(|fit| fit.quality.is_plain)
}

/// Simplifies `outline` if it has too many corners. Returns `None` if it is too wide for a rough fit.
fn ready_for_rough_fit(outline: Outline) -> Option<Outline> {
    (outline.bounds().size().length() <= MAX_DIAGONAL)
        .then(|| if outline.corners().count() > MAX_CORNERS { outline.simplified(SIMPLIFY_TOLERANCE) } else { outline })
}

fn imported(set: &PieceSet, fit: &OutlineFit) -> (Puzzle, Fidelity) {
    let fidelity = Fidelity::Fitted { set: Some(set.title.clone()), miss: 1.0 - fit.quality.covered };
    (centred(&posed(&fit.pieces, Pose::new(Point::ZERO, -fit.skew, false))), fidelity)
}
