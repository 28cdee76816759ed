//! How many ways there are to fill a figure.

use std::ops::ControlFlow;

use super::answer::search;
use super::kinds::Kinds;
use super::lattice::Lattice;
use super::walk::{Collector, Keeper, Outcome, Placement};
use super::{Effort, Figure};
use crate::geometry::{Polygon, Pose};
use crate::model::Piece;

/// Dissections of a figure. Congruent pieces are not told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub all: u64,
    /// Counting as one those that a symmetry of the figure turns into each other.
    pub distinct: u64,
    /// Positions met on the way in which no piece fits.
    pub dead_ends: u64,
    /// False where the search gave up, so that there may be more.
    pub is_complete: bool,
}

/// Counts the dissections of the figure that `solution` makes.
///
/// Starting from a solution means that the figure is exact, however rough its outline was.
pub fn count(solution: &[Piece], effort: Effort<'_>) -> Count {
    let count = count_in(&Figure::of(solution), solution, effort);
    // A search that misses the very solution that it was given has lost some to welding.
    Count { is_complete: count.is_complete && count.all > 0, ..count }
}

/// Counts the ways in which the pieces fill an exact figure.
pub(super) fn count_in(figure: &Figure, pieces: &[Piece], effort: Effort<'_>) -> Count {
    let symmetries = figure.motions_onto(figure);
    let kinds = Kinds::new(pieces, &[], 0.0);
    let tally = Tally { kinds: &kinds, symmetries: &symmetries, tolerance: 2.0 * figure.unit(), all: 0, fixings: 0 };
    let outcome = search_exact(figure, &kinds, &symmetries, &tally, effort);
    let (all, fixings) = outcome.collectors.iter().fold((0, 0), |sum, own| (sum.0 + own.all, sum.1 + own.fixings));
    // Burnside's lemma: the number of sets is the mean number of solutions that a symmetry fixes.
    let distinct = fixings.div_ceil(symmetries.len().max(1) as u64);
    Count { all, distinct, dead_ends: outcome.dead_ends.iter().sum(), is_complete: outcome.is_complete }
}

#[derive(Debug)]
pub(super) struct Listing {
    pub solutions: Vec<Vec<Piece>>,
    /// Whether they are all.
    pub is_complete: bool,
    /// By the number of pieces that were placed.
    pub dead_ends: Vec<u64>,
}

/// Up to `most` solutions of an exact figure, as many as the effort allows.
pub(super) fn list_solutions(figure: &Figure, pieces: &[Piece], most: usize, effort: Effort<'_>) -> Listing {
    let kinds = Kinds::new(pieces, &[], 0.0);
    let outcome = search_exact(figure, &kinds, &[], &Keeper::of(most), effort);
    let piece = |placement: Placement| Piece::new(kinds.all[placement.kind].shape.clone(), placement.pose);
    let solutions = outcome.collectors.into_iter().flat_map(|keeper| keeper.solutions);
    let solutions = solutions.map(|solution| solution.into_iter().map(piece).collect()).collect();
    Listing { solutions, is_complete: outcome.is_complete, dead_ends: outcome.dead_ends }
}

fn search_exact<C: Collector>(
    figure: &Figure,
    kinds: &Kinds<'_>,
    symmetries: &[Pose],
    collector: &C,
    effort: Effort<'_>,
) -> Outcome<C> {
    let tolerance = figure.finest_tolerance();
    let lattice = Lattice::find(figure, kinds, tolerance);
    search(figure, kinds, lattice.as_ref(), tolerance, symmetries, collector, effort)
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
