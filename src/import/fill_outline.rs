//! From a bare outline to true pieces on the board.

use super::Fidelity;
use super::true_pieces::centred;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::fit::{FitDepth, OutlineFit, fit_outline};
use crate::format::{Cause, FormatError};
use crate::geometry::{Outline, Point, Pose};
use crate::model::{CLASSIC_AREA, Piece, PieceSet, Puzzle, natural_step, posed, total_area};
use crate::solve::{Answer, solve};

/// Steps of an exact search with a set other than the first. Those of pieces at any angle cost far more.
const MAX_STEPS: u64 = 200_000;
const MAX_STEPS_AT_ANY_ANGLE: u64 = 10_000;
/// The work of an exact search with any set.
const MAX_WORK: u64 = 60_000_000;
/// An outline with more corners is simplified, by so many board units, before it is fitted roughly.
const MAX_CORNERS: usize = 400;
const SIMPLIFY_TOLERANCE: f64 = 2.5;
/// Board units. An outline that reaches farther is too thin or too scattered for the grid of a rough fit.
const MAX_DIAGONAL: f64 = 4000.0;

/// The outline, filled exactly if one of the `sets` does so, and else with one that comes close. The first
/// set goes first, then those of fewer pieces. Many small pieces come fairly close to any shape, so only
/// the first set may fit loosely.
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

/// Whether these pieces come close to it at first sight, whatever their size.
pub fn fits_roughly(drawn: &Outline, pieces: &[Piece], effort: Effort<'_>) -> bool {
    let factor = (CLASSIC_AREA / total_area(pieces)).sqrt();
    let pieces: Vec<Piece> = pieces.iter().map(|piece| piece.scaled(factor)).collect();
    let fit = ready_for_rough_fit(drawn.sized(CLASSIC_AREA, Point::ZERO))
        .and_then(|outline| fit_outline(&outline, &pieces, FitDepth::Quick, effort));
    fit.is_some_and(|fit| fit.quality.is_plain)
}

/// As a rough fit can take it.
fn ready_for_rough_fit(outline: Outline) -> Option<Outline> {
    (outline.bounds().size().length() <= MAX_DIAGONAL)
        .then(|| if outline.corners().count() > MAX_CORNERS { outline.simplified(SIMPLIFY_TOLERANCE) } else { outline })
}

fn imported(set: &PieceSet, fit: &OutlineFit) -> (Puzzle, Fidelity) {
    let fidelity = Fidelity::Fitted { set: Some(set.title.clone()), miss: 1.0 - fit.quality.covered };
    (centred(&posed(&fit.pieces, Pose::new(Point::ZERO, -fit.skew, false))), fidelity)
}
