//! Counts and lists the ways to fill a figure.
//!
//! A count is right, or says that it is incomplete. The search runs at the finest tolerance and notes its strain, the
//! largest error that it forgave. Unless that is far below the tolerance, the count is repeated at other tolerances and
//! must agree. Distinct solutions are counted by Burnside's lemma.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::answer::{MAX_CORNER_MISS, fills_exactly, max_tolerance, search};
use super::corners::grips::{SymmetryCount, symmetries};
use super::driver::{Collector, SearchOutcome};
use super::kinds::{Kinds, Pins};
use super::lattice::Lattice;
use super::symmetry_filter::SymmetryFilter;
use super::{Filling, Placement, SolutionList, Terms};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Polygon, Pose, signed_degrees};
use crate::model::{Moves, Piece};

/// A count that forgave more than this share of its tolerance is in doubt, and is repeated with this share of it.
const FINER_TOLERANCE_FACTOR: f64 = 0.125;
/// The multiple of its tolerance with which a count is repeated if the finer one disagrees. Pieces within this multiple
/// also count as lying in the same place.
const WIDER_TOLERANCE_FACTOR: f64 = 4.0;

/// The number of ways to fill a figure. Congruent pieces are not told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub all: u64,
    /// The number of solutions if those that a symmetry of the figure turns into each other count as one.
    pub distinct: u64,
    /// The number of positions that the search met in which no piece fits.
    pub dead_ends: u64,
    /// Whether the count is certain. It is not if the search gave up, or if the result depends on the tolerance.
    pub is_complete: bool,
}

/// Counts the dissections of the figure that `solution` makes.
#[cfg(any(test, feature = "benchmarks"))]
pub fn count(solution: &[Piece], moves: Moves, effort: Effort<'_>) -> Count {
    CountingProblem { figure: &Figure::as_laid(solution), pieces: solution, terms: moves.into(), effort }.count()
}

/// Counts the ways to fill `figure`, of which `solution` is one. A rough outline with no exact solution stands for the
/// exact figure that `solution` makes.
pub fn count_fillings(
    figure: &Figure,
    pieces: &[Piece],
    terms: Terms,
    solution: &[Piece],
    effort: Effort<'_>,
) -> Count {
    let given = CountingProblem { figure, pieces, terms, effort };
    let tolerance = given.tolerance();
    if terms.filling == Filling::SpareRoom {
        return given.count_within(tolerance).0;
    }
    let laid_figure = Figure::as_laid(solution);
    let laid = CountingProblem { figure: &laid_figure, ..given };
    let is_on_lattice =
        || Lattice::find(figure, &given.kinds(tolerance), MAX_CORNER_MISS / 2.0 * figure.unit()).is_some();
    if fills_exactly(figure, solution, effort) || is_on_lattice() {
        return laid.count();
    }
    // The solution may be a near miss at an outline that has exact ones.
    let (exact, strain) = given.count_within(tolerance);
    if exact.is_complete && exact.all > 0 && given.is_beyond_doubt(strain) {
        return exact;
    }
    // Otherwise the pieces may be what is rough, and those that are nearly alike may be meant to be equal.
    let (count, sameness) = (laid.count(), laid.tolerance());
    let are_kinds_clear =
        laid.piece_symmetries(sameness) == laid.piece_symmetries(sameness.max(2.0 * figure.corner_error()));
    Count { is_complete: count.is_complete && are_kinds_clear, ..count }
}

/// Lists the fillings that [`count_fillings`] counts; if `is_distinct`, only one of those that are images of each
/// other. The list is incomplete if the search gives up.
pub fn list_fillings(
    figure: &Figure,
    pieces: &[Piece],
    terms: Terms,
    solution: &[Piece],
    is_distinct: bool,
    effort: Effort<'_>,
) -> Vec<Vec<Piece>> {
    let laid_figure = (terms.filling != Filling::SpareRoom).then(|| Figure::as_laid(solution));
    // A step limit keeps the search on one core, so the fillings come in the same order every time.
    let problem = CountingProblem {
        figure: laid_figure.as_ref().unwrap_or(figure),
        pieces,
        terms,
        effort: effort.with_max_steps(u64::MAX),
    };
    let (tolerance, figure) = (problem.tolerance(), problem.figure);
    let symmetries = if is_distinct { figure.motions_within(tolerance, figure) } else { Vec::new() };
    let (kinds, mut filter) =
        (problem.kinds(tolerance), SymmetryFilter::new(&symmetries, WIDER_TOLERANCE_FACTOR * tolerance));
    let (outcome, _) = problem.search(&kinds, tolerance, &symmetries, &SolutionList::up_to(usize::MAX));
    let solutions =
        outcome.collectors.into_iter().flat_map(|list| list.solutions).map(|filling| kinds.arrange(&filling));
    solutions.filter(|filling| !is_distinct || filter.is_new(filling)).collect()
}

#[derive(Debug)]
pub struct Listing {
    /// The solutions found, each with the pieces in the order given.
    pub solutions: Vec<Vec<Piece>>,
    /// Whether `solutions` holds every solution of the figure.
    pub is_complete: bool,
    /// The number of positions in which no piece fits, indexed by how many pieces were placed.
    pub dead_ends: Vec<u64>,
}

/// Lists up to `limit` solutions of an exact `figure`, or as many as `effort` allows.
pub fn list_solutions(figure: &Figure, pieces: &[Piece], terms: Terms, limit: usize, effort: Effort<'_>) -> Listing {
    let problem = CountingProblem { figure, pieces, terms, effort };
    let kinds = problem.kinds(problem.tolerance());
    let (outcome, _) = problem.search(&kinds, problem.tolerance(), &[], &SolutionList::up_to(limit));
    let solutions = outcome.collectors.into_iter().flat_map(|list| list.solutions);
    let solutions = solutions.map(|solution| kinds.arrange(&solution)).collect();
    Listing { solutions, is_complete: outcome.is_complete, dead_ends: outcome.dead_ends }
}

/// A figure whose solutions are to be counted, with pieces that are known to fill it.
#[derive(Clone, Copy)]
pub(super) struct CountingProblem<'a> {
    pub figure: &'a Figure,
    pub pieces: &'a [Piece],
    pub terms: Terms,
    pub effort: Effort<'a>,
}

impl<'a> CountingProblem<'a> {
    pub fn count(self) -> Count {
        let tolerance = self.tolerance();
        let (count, strain) = self.count_within(tolerance);
        if !count.is_complete || self.figure.is_loose() {
            return Count { is_complete: false, ..count };
        } else if count.all > 0 && self.is_beyond_doubt(strain) {
            return count;
        }
        let again = |share: f64| self.count_within(share * tolerance).0;
        let agree = |a: Count, b: Count| {
            a.is_complete && b.is_complete && a.all > 0 && (a.all, a.distinct) == (b.all, b.distinct)
        };
        let finer = again(FINER_TOLERANCE_FACTOR);
        if agree(count, finer) {
            return count;
        }
        // Pieces that were written with few decimals lose solutions and symmetries at too fine a tolerance.
        if strain > FINER_TOLERANCE_FACTOR * tolerance
            && !(finer.is_complete && finer.all > count.all)
            && agree(count, again(WIDER_TOLERANCE_FACTOR))
        {
            return count;
        }
        Count {
            all: count.all.min(finer.all),
            distinct: count.distinct.min(finer.distinct),
            is_complete: false,
            ..count
        }
    }

    /// Counts a figure that only looks symmetric as if it truly were, as a measure of how hard it is. Returns `None` if
    /// the eye sees no more symmetries than the figure has.
    pub fn count_as_seen(self) -> Option<Count> {
        let (figure, tolerance) = (self.figure, self.tolerance());
        let seen = figure.motions_onto(figure);
        let is_more = seen.len() > figure.motions_within(tolerance, figure).len();
        is_more.then(|| self.count_up_to(&seen, 2.0 * figure.unit(), tolerance).0)
    }

    /// The tolerance to count with, in board units. With room to spare it is wide enough to find the figure's cells,
    /// since no solution shows the exact figure.
    fn tolerance(self) -> f64 {
        let has_room = self.terms.filling == Filling::SpareRoom;
        let least = if has_room { MAX_CORNER_MISS / 2.0 * self.figure.unit() } else { self.figure.finest_tolerance() };
        least.min(max_tolerance(self.pieces))
    }

    fn kinds(self, tolerance: f64) -> Kinds<'a> {
        Kinds::within(tolerance / 2.0, self.pieces, self.terms, Pins::default())
    }

    /// Whether a search that forgave `strain` would have gone the same way with another tolerance.
    fn is_beyond_doubt(self, strain: f64) -> bool {
        let (figure, tolerance) = (self.figure, self.tolerance());
        let sameness = |share: f64| {
            (self.piece_symmetries(share * tolerance), figure.motions_within(share * tolerance, figure).len())
        };
        strain <= FINER_TOLERANCE_FACTOR * tolerance
            && sameness(FINER_TOLERANCE_FACTOR) == sameness(WIDER_TOLERANCE_FACTOR)
    }

    /// The symmetries of each kind of piece, with kinds and symmetries both judged within `tolerance`.
    fn piece_symmetries(self, tolerance: f64) -> Vec<SymmetryCount> {
        self.kinds(tolerance).all.iter().map(|kind| symmetries(kind.shape.polygon(), tolerance)).collect()
    }

    /// Counts with points within `tolerance` taken as one. Also returns the largest error that the search forgave.
    fn count_within(self, tolerance: f64) -> (Count, f64) {
        self.count_up_to(
            &self.figure.motions_within(tolerance, self.figure),
            WIDER_TOLERANCE_FACTOR * tolerance,
            tolerance,
        )
    }

    /// Counts the solutions, and those that are distinct under `symmetries`, which may be off by `symmetry_error` board
    /// units. Also returns the largest error that the search forgave.
    fn count_up_to(self, symmetries: &[Pose], symmetry_error: f64, tolerance: f64) -> (Count, f64) {
        let (kinds, order) = (self.kinds(tolerance), symmetries.len().max(1));
        let tally =
            BurnsideTally { kinds: &kinds, symmetries, tolerance: symmetry_error, all: 0, fixings: vec![0; order] };
        let (outcome, strain) = self.search(&kinds, tolerance, symmetries, &tally);
        let dead_ends = outcome.dead_ends.iter().sum();
        let all = outcome.collectors.iter().map(|tally| tally.all).sum();
        let mut count = Count { all, distinct: 0, dead_ends, is_complete: outcome.is_complete };
        // Burnside's lemma: the number of distinct solutions is the mean number that a symmetry fixes.
        for (index, allowed) in (0..order).zip(1..) {
            let fixings: u64 = outcome.collectors.iter().map(|tally| tally.fixings[index]).sum();
            count.distinct += fixings.div_ceil(allowed);
            count.is_complete &= fixings.is_multiple_of(allowed);
        }
        (count, strain)
    }

    fn search<C: Collector>(
        self,
        kinds: &Kinds<'_>,
        tolerance: f64,
        symmetries: &[Pose],
        collector: &C,
    ) -> (SearchOutcome<C>, f64) {
        let lattice = Lattice::find(self.figure, kinds, tolerance);
        if lattice.is_none() && self.terms.filling == Filling::SpareRoom {
            return (SearchOutcome { collectors: Vec::new(), is_complete: false, dead_ends: Vec::new() }, 0.0);
        }
        search(self.figure, kinds, lattice.as_ref(), tolerance, symmetries, collector, self.effort)
    }
}

/// A collector that counts solutions, and the symmetries that leave each unchanged.
#[derive(Clone)]
struct BurnsideTally<'a> {
    kinds: &'a Kinds<'a>,
    symmetries: &'a [Pose],
    tolerance: f64,
    all: u64,
    /// Counts of the pairs of a solution and a symmetry that leaves it unchanged. Entry `n` is for the solutions that
    /// `n + 1` symmetries turn into one that the moves allow.
    fixings: Vec<u64>,
}

impl Collector for BurnsideTally<'_> {
    fn collect(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()> {
        let Kinds { all: kinds, pieces, terms: Terms { moves, .. }, .. } = self.kinds;
        let polygon = |kind: usize, pose: Pose| -> Polygon { kinds[kind].shape.polygon().posed(pose) };
        let has_image = |placement: &Placement, symmetry: Pose| {
            let image = placement.pose.then(symmetry);
            solution.iter().any(|other| {
                (other.kind == placement.kind || *moves != Moves::ANY)
                    && other.pose.position.is_within(self.tolerance, image.position)
                    && polygon(placement.kind, image).deviation(&polygon(other.kind, other.pose)) <= self.tolerance
            })
        };
        let fixes = |symmetry: &&Pose| {
            let is_identity = !symmetry.flipped && signed_degrees(symmetry.degrees).abs() < 1e-6;
            is_identity || solution.iter().all(|placement| has_image(placement, **symmetry))
        };
        let is_allowed = |symmetry: &&Pose| {
            let image = |placement: &Placement| {
                Piece::new(kinds[placement.kind].shape.clone(), placement.pose.then(**symmetry))
            };
            moves.lead(Pose::default(), **symmetry)
                || moves.unreached(pieces, &solution.iter().map(image).collect::<Vec<Piece>>()).is_none()
        };
        let [fixing, allowed] =
            [self.symmetries.iter().filter(fixes).count(), self.symmetries.iter().filter(is_allowed).count()];
        self.fixings[allowed.max(1) - 1] += weight * fixing.max(1) as u64;
        self.all += weight;
        ControlFlow::Continue(())
    }
}
