//! One solution, checked; or the proof that there is none; or neither.

use std::ops::ControlFlow;

use super::corners::CornerSearch;
use super::cover::CoverSearch;
use super::kinds::Kinds;
use super::lattice::Lattice;
use super::lenient::LenientSearch;
use super::shake::shaken;
use super::tighten::{hug, laid_on, tighten};
use super::walk::{Collector, Keeper, Outcome, Placement, run};
use super::{Effort, Figure};
use crate::geometry::{Outline, Point, Polygon, Pose};
use crate::model::{Piece, centroid, overlaps, posed, total_area};

/// At the tans' scale: the tolerances that a search is tried with, finest first. A fine one keeps
/// the small steps of an exact outline; a coarse one forgives corners that are 0.3 units off.
const TOLERANCES: [f64; 4] = [0.0, 0.3, 1.0, 2.2];
/// At the tans' scale. No corner of a solution is farther than this from where the outline has it.
const LARGEST_MISS: f64 = 1.2;
/// Share of the area by which a loose fit must spill less than an exact one to be chosen.
const PLAINLY_BETTER: f64 = 0.001;
/// Steps of a first, short search at each tolerance, so that a fine one cannot use up the time.
const FIRST_LOOK: u64 = 20_000;
/// Steps of each lenient search for a solution.
const LENIENT_LOOK: u64 = 3000;
/// How fast errors are taken to grow in those searches, as shares of the worst case, and whether
/// they trust unsure corners.
const CAUTIONS: [(f64, bool); 6] = [(0.3, true), (0.6, true), (0.9, true), (0.3, false), (0.7, false), (1.0, false)];
/// Arrangements that one search tries to shake into the outline, which is slow.
const MOST_SHAKES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The pieces, in the order given, where they fill the figure.
    Solved(Vec<Piece>),
    Impossible(Obstacle),
    /// The effort ran out, or the tolerances leave it open.
    GaveUp,
}

/// Why a figure cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error("the pieces' area, {pieces:.1}, cannot match the figure's, {figure:.1}")]
    Area { pieces: f64, figure: f64 },
    #[error("no arrangement of the pieces fills the figure")]
    Shape,
}

pub fn solve(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Answer {
    solve_near(figure, pieces, &[], 0.0, effort)
}

/// A solution in which no corner of a `pinned` piece is farther than `reach` from where it lies.
pub fn solve_near(figure: &Figure, pieces: &[Piece], pinned: &[usize], reach: f64, effort: Effort<'_>) -> Answer {
    let outline = figure.outline();
    let perimeter: f64 = outline.rings.iter().map(Polygon::perimeter).sum();
    if pieces.is_empty() || (total_area(pieces) - outline.area()).abs() > 0.5 * figure.unit() * perimeter {
        return Answer::Impossible(Obstacle::Area { pieces: total_area(pieces), figure: outline.area() });
    }
    let kinds = Kinds::new(pieces, pinned, reach);
    let lattice = Lattice::find(figure, &kinds, LARGEST_MISS / 2.0 * figure.unit());
    let thinnest = pieces.iter().map(|piece| piece.shape.thickness()).fold(f64::INFINITY, f64::min);
    let mut tolerances: Vec<f64> = TOLERANCES
        .iter()
        .map(|share| (share * figure.unit()).max(figure.finest_tolerance()).min(thinnest / 8.0))
        .collect();
    tolerances.dedup();
    // Rounding is the only thing that a coarser search could forgive, and a lattice has none.
    tolerances.truncate(if lattice.is_some() { 1 } else { TOLERANCES.len() });

    let first_look = effort.at_most(effort.steps.map_or(FIRST_LOOK, |steps| steps.min(FIRST_LOOK)));
    let mut was_near = false;
    for (effort, is_first_look) in [(first_look, true), (effort, false)] {
        let mut unfinished = Vec::new();
        for tolerance in tolerances {
            let finder = Finder { figure, kinds: &kinds, tolerance, found: None, misfits: 0 };
            let outcome = search(figure, &kinds, lattice.as_ref(), tolerance, &[], &finder, effort);
            was_near |= outcome.collectors.iter().any(|finder| finder.misfits > 0);
            if let Some(solution) = outcome.collectors.into_iter().find_map(|finder| finder.found) {
                return Answer::Solved(solution);
            }
            unfinished.extend((!outcome.is_complete).then_some(tolerance));
        }
        tolerances = unfinished;
        if is_first_look
            && (lattice.is_none() || was_near)
            && let Some(solution) = find_leniently(figure, &kinds, effort)
        {
            return Answer::Solved(solution);
        }
    }
    let is_proven = tolerances.is_empty() && ((lattice.is_some() && !was_near) || is_ruled_out(figure, &kinds, effort));
    if is_proven { Answer::Impossible(Obstacle::Shape) } else { Answer::GaveUp }
}

/// A short look for a solution that welding hides.
fn find_leniently(figure: &Figure, kinds: &Kinds<'_>, effort: Effort<'_>) -> Option<Vec<Piece>> {
    let effort = effort.at_most(effort.steps.map_or(LENIENT_LOOK, |steps| steps.min(LENIENT_LOOK)));
    CAUTIONS.into_iter().find_map(|(caution, is_trusting)| {
        let shaker = Shaker { figure, kinds, found: None, misfits: 0 };
        let search = LenientSearch::new(figure, kinds, caution).trusting_all_corners(is_trusting);
        let outcome = run(&search, kinds.pieces.len(), &shaker, effort);
        outcome.collectors.into_iter().find_map(|shaker| shaker.found)
    })
}

/// Whether every way to begin ends at a sure corner that no piece can fill, whatever the errors are.
pub(super) fn is_ruled_out(figure: &Figure, kinds: &Kinds<'_>, effort: Effort<'_>) -> bool {
    run(&LenientSearch::new(figure, kinds, 1.0), kinds.pieces.len(), &Keeper::of(1), effort).is_complete
}

/// Runs the search that suits the figure.
pub(super) fn search<C: Collector>(
    figure: &Figure,
    kinds: &Kinds<'_>,
    lattice: Option<&Lattice>,
    tolerance: f64,
    symmetries: &[Pose],
    collector: &C,
    effort: Effort<'_>,
) -> Outcome<C> {
    let pieces = kinds.pieces.len();
    match lattice {
        Some(lattice) => run(&CoverSearch::new(lattice, kinds, symmetries), pieces, collector, effort),
        None => run(&CornerSearch::new(figure, kinds, tolerance, symmetries), pieces, collector, effort),
    }
}

/// Stops at the first solution that passes the check.
#[derive(Clone)]
struct Finder<'a> {
    figure: &'a Figure,
    kinds: &'a Kinds<'a>,
    tolerance: f64,
    found: Option<Vec<Piece>>,
    /// Arrangements that failed the check.
    misfits: usize,
}

impl Collector for Finder<'_> {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        let tight = tighten(&self.kinds.arrange(solution), self.tolerance);
        let centred = posed(&tight, Pose::at(self.figure.outline().centroid() - centroid(&tight)));
        let mut fits = vec![tight, centred];
        if self.tolerance > self.figure.finest_tolerance() {
            // Pieces that meet exactly are preferred, unless the outline plainly has them apart.
            let outline = self.figure.outline();
            let hugging = hug(&fits[1], outline, 2.0 * LARGEST_MISS * self.figure.unit());
            let spill = |pieces: &[Piece]| {
                1.0 - pieces.iter().map(|piece| area_inside(outline, piece)).sum::<f64>() / total_area(pieces)
            };
            fits.sort_by(|a, b| spill(a).total_cmp(&spill(b)));
            let is_apart = spill(&fits[0]) > spill(&hugging) + PLAINLY_BETTER;
            let turned = laid_on(&fits[0], outline, 4.0 * LARGEST_MISS * self.figure.unit());
            let turned_hugging = hug(&turned, outline, 2.0 * LARGEST_MISS * self.figure.unit());
            fits.insert(if is_apart { 0 } else { fits.len() }, hugging);
            fits.extend([turned, turned_hugging]);
        }
        self.found = fits.into_iter().find(|pieces| fills(self.figure, pieces));
        if self.found.is_none() && self.misfits < MOST_SHAKES {
            self.found = shaken_in(self.figure, &self.kinds.arrange(solution));
        }
        self.misfits += usize::from(self.found.is_none());
        if self.found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Stops at the first rough arrangement that can be shaken into a solution, or after many that cannot.
#[derive(Clone)]
struct Shaker<'a> {
    figure: &'a Figure,
    kinds: &'a Kinds<'a>,
    found: Option<Vec<Piece>>,
    misfits: usize,
}

impl Collector for Shaker<'_> {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        if solution.len() == self.kinds.pieces.len() {
            self.found = shaken_in(self.figure, &self.kinds.arrange(solution));
            self.misfits += usize::from(self.found.is_none());
        }
        let is_over = self.found.is_some() || self.misfits >= MOST_SHAKES;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The solution that the pieces nearly are, if any; one whose pieces meet exactly is preferred.
fn shaken_in(figure: &Figure, pieces: &[Piece]) -> Option<Vec<Piece>> {
    let error = figure.corner_error();
    let loose = Some(shaken(pieces, figure.outline(), error)).filter(|loose| fills(figure, loose))?;
    let tight = laid_on(&tighten(&loose, 3.0 * error), figure.outline(), 4.0 * error);
    let inside = |pieces: &[Piece]| pieces.iter().map(|piece| area_inside(figure.outline(), piece)).sum::<f64>();
    let is_as_good = inside(&tight) >= inside(&loose) - PLAINLY_BETTER * total_area(pieces);
    Some(if is_as_good && fills(figure, &tight) { tight } else { loose })
}

/// Whether pieces of the figure's area lie apart and inside it. It shares nothing with the search.
fn fills(figure: &Figure, pieces: &[Piece]) -> bool {
    let (outline, miss) = (figure.outline(), (LARGEST_MISS * figure.unit()).max(2.0 * figure.finest_tolerance()));
    let is_inside =
        |&corner: &Point| outline.edges().any(|edge| edge.distance(corner) <= miss) || outline.contains(corner);
    let lies_inside = |piece: &Piece| {
        let (polygon, inside) = (piece.polygon(), area_inside(outline, piece));
        piece.shape.area() - inside <= miss / 2.0 * polygon.perimeter() && polygon.corners.iter().all(is_inside)
    };
    pieces.iter().all(lies_inside) && overlaps(pieces).iter().all(|overlap| overlap.depth <= miss / 4.0)
}

pub(super) fn area_inside(outline: &Outline, piece: &Piece) -> f64 {
    piece.parts().map(|part| outline.area_within(&part)).sum()
}
