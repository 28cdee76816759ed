//! Finds one checked solution, or proves that there is none, or gives up.
//!
//! Quick proofs come first. Then a short search is run at each tolerance, finest first, and the unfinished ones are run
//! again in full. Between those rounds, the lenient search looks for solutions that welding loses. Whatever a search
//! finds is tightened and must pass an independent check. A figure is impossible only if every search finished and, off
//! a lattice, the lenient search rules it out too.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::corners::CornerSearch;
use super::driver::{Collector, SearchOutcome};
use super::kinds::{Kinds, Pins};
use super::lattice::{Lattice, search_with_restarts};
use super::lenient::LenientSearch;
use super::measures::{area_tolerance, wrong_area, wrong_measure};
use super::{CoverSearch, Filling, Obstacle, Placement, SolutionList, Terms, run};
use crate::effort::Effort;
use crate::figure::{Figure, MIN_WELD_TOLERANCE};
use crate::geometry::{Outline, Point, Pose, Segment};
use crate::model::{
    Parameters, Piece, Transform, centroid, corner_count, deepest_overlap, natural_step, posed, total_area,
};
use crate::nudge::{aligned_with_corners, moved_onto_edges, shaken, tighten};
use crate::verify::Verifier;

/// The tolerances that a search is tried with, finest first, in board units at the tans' scale. A fine one keeps the
/// small steps of an exact outline; a coarse one forgives corners that are 0.3 units off.
const TOLERANCES: [f64; 4] = [0.0, 0.3, 1.0, 2.2];
/// The farthest that a corner of a solution may be from where the outline has it, in board units at the tans' scale.
pub(super) const MAX_CORNER_MISS: f64 = 1.2;
/// A solution with gaps beats one whose pieces meet exactly only if this share more of its area is inside the outline.
const MIN_LOOSE_FIT_ADVANTAGE: f64 = 0.001;
/// The step limit of a first, short search at each tolerance, so that a fine tolerance cannot use up the time.
const FIRST_LOOK_STEPS: u64 = 20_000;
/// The step limit of each lenient search for a solution.
const LENIENT_LOOK_STEPS: u64 = 3000;
/// How fast errors are assumed to grow, as shares of the worst case, in the lenient searches that trust every corner.
const CAUTIONS_TRUSTING_ALL_CORNERS: [f64; 3] = [0.3, 0.6, 0.9];
/// How fast errors are assumed to grow, as shares of the worst case, in the lenient searches that trust only sure
/// corners.
const CAUTIONS_TRUSTING_SURE_CORNERS: [f64; 3] = [0.3, 0.7, 1.0];
/// The most arrangements that one search tries to shake into the outline, which is slow.
const MAX_SHAKES: usize = 12;
/// A piece with more corners than this is checked against only the part of the outline around it, which is faster.
const MAX_CORNERS_WITHOUT_CROPPING: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The pieces in the order given, placed so that they fill the figure.
    Solved(Vec<Piece>),
    Impossible(Obstacle),
    /// The effort ran out, or the tolerances leave the question open.
    GaveUp,
}

pub fn solve(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Answer {
    solve_on(figure, pieces, Terms::default(), effort)
}

/// Fills `figure` with `pieces` on the given `terms`. With [`Filling::SpareRoom`] it gives up unless the figure
/// [`has_cells`].
pub fn solve_on(figure: &Figure, pieces: &[Piece], terms: Terms, effort: Effort<'_>) -> Answer {
    solve_near(figure, pieces, terms, Pins::default(), effort)
}

/// Whether `figure` is made of the same lattice cells as `pieces`, and is small enough for the lattice search.
pub fn has_cells(figure: &Figure, pieces: &[Piece]) -> bool {
    let filling = if figure.outline().area() > total_area(pieces) { Filling::SpareRoom } else { Filling::Some };
    let kinds = Kinds::within(f64::INFINITY, pieces, Terms { filling, ..Terms::default() }, Pins::default());
    Lattice::find(figure, &kinds, MAX_CORNER_MISS / 2.0 * figure.unit()).is_some()
}

/// Fills `figure` with `pieces` so that each of the pinned pieces stays near where it lies.
pub fn solve_near(figure: &Figure, pieces: &[Piece], terms: Terms, pins: Pins<'_>, effort: Effort<'_>) -> Answer {
    let (finest, has_room) = (figure.finest_tolerance(), terms.filling == Filling::SpareRoom);
    if effort.is_over() {
        return Answer::GaveUp;
    } else if let Some(obstacle) = wrong_area(figure, pieces, terms.filling) {
        return Answer::Impossible(obstacle);
    }
    // The finest search takes the pieces' shapes as exact. The others allow that they were drawn roughly.
    let (exact_kinds, kinds) = (Kinds::within(finest / 2.0, pieces, terms, pins), OnceCell::new());
    let kinds = || kinds.get_or_init(|| Kinds::within(f64::INFINITY, pieces, terms, pins));
    let lattice =
        Lattice::find(figure, &exact_kinds, MAX_CORNER_MISS / 2.0 * figure.unit()).map(|found| (found, &exact_kinds));
    let lattice = lattice.or_else(|| {
        natural_step(pieces).filter(|&step| step >= 60.0)?;
        Some((Lattice::find(figure, kinds(), MAX_CORNER_MISS / 2.0 * figure.unit())?, kinds()))
    });
    let none_fits = Answer::Impossible(if has_room { Obstacle::NoRoom } else { Obstacle::Shape });
    match lattice.as_ref().map(|(lattice, _)| lattice.obstacle()) {
        None if has_room => return Answer::GaveUp,
        Some(Some(obstacle)) => return if has_room { none_fits } else { Answer::Impossible(obstacle) },
        _ => {}
    }
    let mut tolerances: Vec<f64> =
        TOLERANCES.iter().map(|share| (share * figure.unit()).max(finest).min(max_tolerance(pieces))).collect();
    tolerances.dedup();
    // Rounding is the only thing that a coarser search could forgive, and a lattice has none.
    tolerances.truncate(if lattice.is_some() { 1 } else { TOLERANCES.len() });

    let mut had_misfits = false;
    for (effort, is_first_look) in [(effort.with_max_steps(FIRST_LOOK_STEPS), true), (effort, false)] {
        let mut unfinished = Vec::new();
        for tolerance in tolerances {
            if effort.is_over() {
                return Answer::GaveUp;
            }
            let kinds = match &lattice {
                Some((_, kinds)) => kinds,
                None if tolerance <= finest => &exact_kinds,
                None => kinds(),
            };
            let finder = Finder { figure, kinds, tolerance, effort, found: None, misfits: 0 };
            let lattice = lattice.as_ref().map(|(lattice, _)| lattice);
            let tried = lattice
                .and_then(|lattice| search_with_restarts(lattice, &finder, |finder| finder.found.is_some(), effort));
            let outcome = tried.unwrap_or_else(|| search(figure, kinds, lattice, tolerance, &[], &finder, effort).0);
            had_misfits |= outcome.collectors.iter().any(|finder| finder.misfits > 0);
            if let Some(solution) = outcome.collectors.into_iter().find_map(|finder| finder.found) {
                return Answer::Solved(solution);
            }
            unfinished.extend((!outcome.is_complete).then_some(tolerance));
        }
        tolerances = unfinished;
        if is_first_look && !has_room && (lattice.is_none() || had_misfits) {
            if let Some(obstacle) =
                wrong_measure(figure, pieces, (MAX_CORNER_MISS * figure.unit()).max(figure.corner_error()))
            {
                return Answer::Impossible(obstacle);
            } else if let Some(solution) = find_leniently(figure, kinds(), effort) {
                return Answer::Solved(solution);
            }
        }
    }
    let is_proven = tolerances.is_empty()
        && ((lattice.is_some() && !had_misfits) || (!has_room && is_ruled_out(figure, kinds(), effort)));
    if is_proven { none_fits } else { Answer::GaveUp }
}

/// The widest tolerance, in board units, that is still small beside the thinnest of `pieces`.
pub(super) fn max_tolerance(pieces: &[Piece]) -> f64 {
    pieces.iter().map(|piece| piece.shape.thickness()).fold(f64::INFINITY, f64::min) / 8.0
}

/// Runs a few short lenient searches for a solution that the corner search loses by welding near points.
fn find_leniently(figure: &Figure, kinds: &Kinds<'_>, effort: Effort<'_>) -> Option<Vec<Piece>> {
    let trusting = CAUTIONS_TRUSTING_ALL_CORNERS.map(|caution| (caution, true));
    let wary = CAUTIONS_TRUSTING_SURE_CORNERS.map(|caution| (caution, false));
    trusting.into_iter().chain(wary).take_while(|_| !effort.is_over()).find_map(|(caution, is_trusting)| {
        let shaker = Shaker { figure, kinds, effort, found: None, misfits: 0 };
        let search = LenientSearch::new(figure, kinds, caution, effort).trusting_all_corners(is_trusting);
        let outcome = run(&search, &shaker, effort.with_max_steps(LENIENT_LOOK_STEPS));
        outcome.collectors.into_iter().find_map(|shaker| shaker.found)
    })
}

/// Whether the lenient search proves that there is no solution: every branch ends at a sure corner that no piece can
/// fill, whatever the errors are.
fn is_ruled_out(figure: &Figure, kinds: &Kinds<'_>, effort: Effort<'_>) -> bool {
    run(&LenientSearch::new(figure, kinds, 1.0, effort), &SolutionList::up_to(1), effort).is_complete
}

/// Runs the exact cover if there is a `lattice`, and corner filling if not. Also returns the search's strain: the
/// largest error that it forgave, in board units.
pub(super) fn search<C: Collector>(
    figure: &Figure,
    kinds: &Kinds<'_>,
    lattice: Option<&Lattice>,
    tolerance: f64,
    symmetries: &[Pose],
    collector: &C,
    effort: Effort<'_>,
) -> (SearchOutcome<C>, f64) {
    let symmetries = if kinds.terms.is_symmetric() { symmetries } else { &[] };
    let collector = &OnTerms { terms: kinds.terms, collector: collector.clone() };
    let (SearchOutcome { collectors, is_complete, dead_ends }, strain) = if let Some(lattice) = lattice {
        (run(&CoverSearch::new(lattice, symmetries), collector, effort), 0.0)
    } else {
        let search = CornerSearch::new(figure, kinds, tolerance, symmetries, effort);
        (run(&search, collector, effort), search.strain())
    };
    let collectors = collectors.into_iter().map(|filter| filter.collector).collect();
    (SearchOutcome { collectors, is_complete, dead_ends }, strain)
}

/// A collector that passes on only the solutions with as many pieces as the terms state.
#[derive(Clone)]
struct OnTerms<C> {
    terms: Terms,
    collector: C,
}

impl<C: Collector> Collector for OnTerms<C> {
    fn collect(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()> {
        if self.terms.allow_count(solution.len()) {
            self.collector.collect(solution, weight)
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// A collector that stops at the first arrangement that passes the independent check as a solution.
#[derive(Clone)]
struct Finder<'a> {
    figure: &'a Figure,
    kinds: &'a Kinds<'a>,
    tolerance: f64,
    effort: Effort<'a>,
    found: Option<Vec<Piece>>,
    /// The number of arrangements that failed the check.
    misfits: usize,
}

impl Collector for Finder<'_> {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        let laid = self.kinds.arrange(solution);
        if self.kinds.terms.filling == Filling::SpareRoom {
            let miss = MAX_CORNER_MISS * self.figure.unit();
            self.found = Some(laid).filter(|laid| lies_within(miss, self.figure.outline(), laid, self.effort));
            self.misfits += usize::from(self.found.is_none());
            return ControlFlow::Break(());
        }
        let tight = tighten(&laid, self.tolerance, self.effort);
        let centred = posed(&tight, Pose::at(self.figure.outline().centroid() - centroid(&tight)));
        let mut fits = vec![tight, centred];
        if self.tolerance > self.figure.finest_tolerance() {
            // Pieces that meet exactly are preferred, unless the outline plainly has them apart.
            let outline = self.figure.outline();
            let hugging = moved_onto_edges(&fits[1], outline, 2.0 * MAX_CORNER_MISS * self.figure.unit(), self.effort);
            let spill = |pieces: &[Piece]| {
                1.0 - pieces.iter().map(|piece| piece.area_inside(outline)).sum::<f64>() / total_area(pieces)
            };
            fits.sort_by(|a, b| spill(a).total_cmp(&spill(b)));
            let is_apart = spill(&fits[0]) > spill(&hugging) + MIN_LOOSE_FIT_ADVANTAGE;
            let turned = aligned_with_corners(&fits[0], outline, 4.0 * MAX_CORNER_MISS * self.figure.unit());
            let turned_hugging =
                moved_onto_edges(&turned, outline, 2.0 * MAX_CORNER_MISS * self.figure.unit(), self.effort);
            fits.insert(if is_apart { 0 } else { fits.len() }, hugging);
            fits.extend([turned, turned_hugging]);
        }
        self.found = fits.into_iter().find(|pieces| fills(self.figure, pieces, self.effort));
        if self.found.is_none() && self.misfits < MAX_SHAKES {
            self.found = shaken_in(self.figure, &laid, self.effort);
        }
        self.misfits += usize::from(self.found.is_none());
        if self.found.is_some() || self.effort.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// A collector that stops at the first rough arrangement that can be shaken into a solution, or after [`MAX_SHAKES`]
/// that cannot.
#[derive(Clone)]
struct Shaker<'a> {
    figure: &'a Figure,
    kinds: &'a Kinds<'a>,
    effort: Effort<'a>,
    found: Option<Vec<Piece>>,
    /// The number of arrangements that could not be shaken into a solution.
    misfits: usize,
}

impl Collector for Shaker<'_> {
    fn collect(&mut self, solution: &[Placement], _weight: u64) -> ControlFlow<()> {
        let (outline, laid) =
            (self.figure.outline(), solution.iter().map(|placement| self.kinds.all[placement.kind].shape.area()));
        let is_whole = match self.kinds.terms.filling {
            Filling::Some => (outline.area() - laid.sum::<f64>()).abs() <= area_tolerance(self.figure, outline),
            _ => solution.len() == self.kinds.pieces.len(),
        };
        if is_whole && self.kinds.terms.allow_count(solution.len()) {
            self.found = shaken_in(self.figure, &self.kinds.arrange(solution), self.effort);
            self.misfits += usize::from(self.found.is_none());
        }
        let is_over = self.found.is_some() || self.misfits >= MAX_SHAKES;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Shakes roughly placed `pieces` into a solution, if they are near one. One whose pieces meet exactly is preferred.
fn shaken_in(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Option<Vec<Piece>> {
    let error = figure.corner_error();
    let loose = Some(shaken(pieces, figure.outline(), error, effort)).filter(|loose| fills(figure, loose, effort))?;
    let tight = aligned_with_corners(&tighten(&loose, 3.0 * error, effort), figure.outline(), 4.0 * error);
    let inside = |pieces: &[Piece]| pieces.iter().map(|piece| piece.area_inside(figure.outline())).sum::<f64>();
    let is_as_good = inside(&tight) >= inside(&loose) - MIN_LOOSE_FIT_ADVANTAGE * total_area(pieces);
    Some(if is_as_good && fills(figure, &tight, effort) { tight } else { loose })
}

/// Whether `pieces` fill `figure` exactly, or so nearly that the verifier accepts them. This check shares nothing with
/// the searches.
fn fills(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> bool {
    let passes = || {
        let (outline, settings) = (Outline::even_odd(&figure.outline().rings), Parameters::default().verifier);
        let verifier = Verifier::new(&outline, pieces, &settings);
        [Transform::NotTransformed, Transform::Translated]
            .into_iter()
            .all(|mode| verifier.judge(pieces, mode).is_solved())
    };
    let miss = (MAX_CORNER_MISS * figure.unit()).max(2.0 * figure.finest_tolerance());
    fills_exactly(figure, pieces, effort) || (lies_within(miss, figure.outline(), pieces, effort) && passes())
}

/// Whether `pieces` fill `figure` with no more error than the rounding of numbers in a file.
pub(super) fn fills_exactly(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> bool {
    let (outline, miss) = (figure.outline(), (MIN_WELD_TOLERANCE * figure.unit()).min(max_tolerance(pieces)));
    (outline.area() - total_area(pieces)).abs() <= miss / 4.0 * outline.perimeter()
        && lies_within(miss, outline, pieces, effort)
}

/// Whether `pieces` lie inside `outline` and do not overlap, with a tolerance of `miss` board units.
fn lies_within(miss: f64, outline: &Outline, pieces: &[Piece], effort: Effort<'_>) -> bool {
    let lies_inside = |piece: &Piece| {
        let (polygon, area) = (piece.polygon(), piece.bounds().grown(2.0 * miss));
        let near: Vec<Segment> = outline.rings.iter().flat_map(|ring| ring.edges_meeting(area)).collect();
        let cropped = (polygon.corners.len() > MAX_CORNERS_WITHOUT_CROPPING).then(|| outline.cropped(area));
        let around = cropped.as_ref().unwrap_or(outline);
        let is_inside =
            |&corner: &Point| near.iter().any(|edge| edge.distance(corner) <= miss) || around.contains(corner);
        !effort.is_over_after(8 * outline.corners().count() + 20 * (near.len() + 4) * polygon.corners.len())
            && piece.shape.area() - piece.area_inside(around) <= miss / 2.0 * polygon.perimeter()
            && polygon.corners.iter().all(is_inside)
    };
    pieces.iter().all(lies_inside)
        && !effort.is_over_after(200 * corner_count(pieces))
        && deepest_overlap(pieces) <= miss / 4.0
}
