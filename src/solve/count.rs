//! How many ways there are to fill a figure.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::answer::{LARGEST_MISS, coarsest, fills_exactly, search};
use super::corners::grips::symmetries;
use super::driver::Collector;
use super::kinds::Kinds;
use super::lattice::Lattice;
use super::{Keeper, Placement};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Polygon, Pose};
use crate::model::Piece;

/// A count that forgave less than this share of its tolerance is beyond doubt. Any other is made
/// again with that share, and perhaps with this multiple.
const FINER: f64 = 0.125;
const WIDER: f64 = 4.0;

/// Dissections of a figure. Congruent pieces are not told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub all: u64,
    /// Counting as one those that a symmetry of the figure turns into each other.
    pub distinct: u64,
    /// Positions met on the way in which no piece fits.
    pub dead_ends: u64,
    /// False where the search gave up, or the tolerance would decide, so that there may be more.
    pub is_complete: bool,
}

/// Counts the dissections of the figure that `solution` makes.
pub fn count(solution: &[Piece], effort: Effort<'_>) -> Count {
    count_in(&Figure::as_laid(solution), solution, effort)
}

/// Counts the ways to fill a figure, of which `solution` is one. A rough outline has no exact one, and
/// stands for the exact figure that the solution makes.
pub fn count_fillings(figure: &Figure, solution: &[Piece], effort: Effort<'_>) -> Count {
    let tolerance = figure.finest_tolerance().min(coarsest(solution));
    let kinds = Kinds::within(tolerance / 2.0, solution, &[], 0.0);
    let is_on_lattice = || Lattice::find(figure, &kinds, LARGEST_MISS / 2.0 * figure.unit()).is_some();
    if fills_exactly(figure, solution, effort) || is_on_lattice() {
        return count(solution, effort);
    }
    // The solution may be a near miss at an outline that has exact ones.
    let (exact, strain) = count_within(tolerance, figure, solution, effort);
    if exact.is_complete && exact.all > 0 && is_beyond_doubt(strain, tolerance, figure, solution) {
        return exact;
    }
    // Or it is the pieces that are rough, and those that are nearly alike may be meant to be.
    let own = Figure::as_laid(solution);
    let (count, sameness) = (count_in(&own, solution, effort), own.finest_tolerance().min(coarsest(solution)));
    let is_plain = likenesses(sameness, solution) == likenesses(sameness.max(2.0 * figure.corner_error()), solution);
    Count { is_complete: count.is_complete && is_plain, ..count }
}

/// Counts the ways in which the pieces fill a figure. It takes for granted that there is one.
pub(super) fn count_in(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Count {
    let tolerance = figure.finest_tolerance().min(coarsest(pieces));
    let (count, strain) = count_within(tolerance, figure, pieces, effort);
    if !count.is_complete || figure.is_loose() {
        return Count { is_complete: false, ..count };
    } else if count.all > 0 && is_beyond_doubt(strain, tolerance, figure, pieces) {
        return count;
    }
    let again = |share: f64| count_within(share * tolerance, figure, pieces, effort).0;
    let agree =
        |a: Count, b: Count| a.is_complete && b.is_complete && a.all > 0 && (a.all, a.distinct) == (b.all, b.distinct);
    let finer = again(FINER);
    if agree(count, finer) {
        return count;
    }
    // Pieces that were written with few decimals lose solutions and likenesses when looked at too closely.
    if strain > FINER * tolerance && !(finer.is_complete && finer.all > count.all) && agree(count, again(WIDER)) {
        return count;
    }
    Count { all: count.all.min(finer.all), distinct: count.distinct.min(finer.distinct), is_complete: false, ..count }
}

/// For a figure that is symmetric only to the eye, the count as if it truly were. It is no answer, only
/// a measure of how hard the figure is.
pub(super) fn count_as_seen(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Option<Count> {
    let (tolerance, seen) = (figure.finest_tolerance().min(coarsest(pieces)), figure.motions_onto(figure));
    let is_more = seen.len() > figure.motions_within(tolerance, figure).len();
    is_more.then(|| count_up_to((&seen, 2.0 * figure.unit()), tolerance, figure, pieces, effort).0)
}

/// Whether a search that forgave `strain` would have gone the same way with another tolerance.
fn is_beyond_doubt(strain: f64, tolerance: f64, figure: &Figure, pieces: &[Piece]) -> bool {
    let sameness =
        |share: f64| (likenesses(share * tolerance, pieces), figure.motions_within(share * tolerance, figure).len());
    strain <= FINER * tolerance && sameness(FINER) == sameness(WIDER)
}

/// The symmetries of each kind of piece.
fn likenesses(tolerance: f64, pieces: &[Piece]) -> Vec<(usize, usize)> {
    let kinds = Kinds::within(tolerance / 2.0, pieces, &[], 0.0).all;
    kinds.iter().map(|kind| symmetries(kind.shape.polygon(), tolerance)).collect()
}

/// The count where all within `tolerance` is the same, and the most that its search forgave.
fn count_within(tolerance: f64, figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> (Count, f64) {
    count_up_to((&figure.motions_within(tolerance, figure), WIDER * tolerance), tolerance, figure, pieces, effort)
}

/// The same up to `symmetries`, which may be `off` by so many board units.
fn count_up_to(
    (symmetries, off): (&[Pose], f64),
    tolerance: f64,
    figure: &Figure,
    pieces: &[Piece],
    effort: Effort<'_>,
) -> (Count, f64) {
    let kinds = Kinds::within(tolerance / 2.0, pieces, &[], 0.0);
    let tally = Tally { kinds: &kinds, symmetries, tolerance: off, all: 0, fixings: 0 };
    let lattice = Lattice::find(figure, &kinds, tolerance);
    let (outcome, strain) = search(figure, &kinds, lattice.as_ref(), tolerance, symmetries, &tally, effort);
    let (all, fixings) = outcome.collectors.iter().fold((0, 0), |sum, own| (sum.0 + own.all, sum.1 + own.fixings));
    // Burnside's lemma: the number of sets is the mean number of solutions that a symmetry fixes.
    let order = symmetries.len().max(1) as u64;
    let is_complete = outcome.is_complete && fixings.is_multiple_of(order);
    (Count { all, distinct: fixings.div_ceil(order), dead_ends: outcome.dead_ends.iter().sum(), is_complete }, strain)
}

#[derive(Debug)]
pub struct Listing {
    pub solutions: Vec<Vec<Piece>>,
    /// Whether they are all.
    pub is_complete: bool,
    /// By the number of pieces that were placed.
    pub dead_ends: Vec<u64>,
}

/// Up to `most` solutions of an exact figure, as many as the effort allows.
pub fn list_solutions(figure: &Figure, pieces: &[Piece], most: usize, effort: Effort<'_>) -> Listing {
    let tolerance = figure.finest_tolerance().min(coarsest(pieces));
    let kinds = Kinds::within(tolerance / 2.0, pieces, &[], 0.0);
    let lattice = Lattice::find(figure, &kinds, tolerance);
    let (outcome, _) = search(figure, &kinds, lattice.as_ref(), tolerance, &[], &Keeper::of(most), effort);
    let piece = |placement: Placement| Piece::new(kinds.all[placement.kind].shape.clone(), placement.pose);
    let solutions = outcome.collectors.into_iter().flat_map(|keeper| keeper.solutions);
    let solutions = solutions.map(|solution| solution.into_iter().map(piece).collect()).collect();
    Listing { solutions, is_complete: outcome.is_complete, dead_ends: outcome.dead_ends }
}

#[derive(Clone)]
struct Tally<'a> {
    kinds: &'a Kinds<'a>,
    symmetries: &'a [Pose],
    tolerance: f64,
    all: u64,
    /// Pairs of a solution and a symmetry that leaves it as it is.
    fixings: u64,
}

impl Collector for Tally<'_> {
    fn collect(&mut self, solution: &[Placement], weight: u64) -> ControlFlow<()> {
        let polygon = |kind: usize, pose: Pose| -> Polygon { self.kinds.all[kind].shape.polygon().posed(pose) };
        let has_image = |own: &Placement, symmetry: Pose| {
            let image = own.pose.then(symmetry);
            solution.iter().any(|other| {
                other.kind == own.kind
                    && other.pose.position.is_within(self.tolerance, image.position)
                    && polygon(own.kind, image).deviation(&polygon(other.kind, other.pose)) <= self.tolerance
            })
        };
        let fixing = self.symmetries.iter().filter(|&&symmetry| solution.iter().all(|own| has_image(own, symmetry)));
        self.fixings += weight * fixing.count().max(1) as u64;
        self.all += weight;
        ControlFlow::Continue(())
    }
}
