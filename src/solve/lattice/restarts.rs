//! Short searches for any solution, where the kinds are too many for one long search to find it.
//!
//! Such a search is left with the awkward pieces, and never gets back to where they would fit. So each try lays
//! earlier those that the ones before it were left with.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::{CoverSearch, Lattice, Stamp};
use crate::effort::Effort;
use crate::solve::driver::{Collector, SearchOutcome, run};

const MAX_KINDS_WITHOUT_RESTARTS: usize = 14;
const STEPS_PER_RESTART: u64 = 30_000;
const MAX_RESTARTS: u64 = 3000;
/// By how much a kind that was left moves up. Chance moves each by up to 1.
const UNPLACED_KIND_BOOST: f64 = 0.1;

/// The first try that ends by itself or whose collector is satisfied, if any.
pub fn search_with_restarts<C: Collector>(
    lattice: &Lattice,
    empty_collector: &C,
    is_satisfied: impl Fn(&C) -> bool,
    effort: Effort<'_>,
) -> Option<SearchOutcome<C>> {
    let kinds = lattice.counts.len() - 1;
    let restarts = effort.steps().map_or(MAX_RESTARTS, |steps| MAX_RESTARTS.min(steps / STEPS_PER_RESTART / 2));
    let places = |kind: usize| {
        lattice.stamps.iter().filter(|stamp| stamp.kind == kind).map(|stamp| stamp.starts.len()).sum::<usize>()
    };
    let mut ease: Vec<f64> = (0..kinds).map(|kind| (places(kind) as f64).ln()).collect();
    let mut random = Pcg64Mcg::seed_from_u64(0);
    (0..restarts).take_while(|_| kinds > MAX_KINDS_WITHOUT_RESTARTS && !effort.is_over()).find_map(|_| {
        let ranks: Vec<i64> = ease.iter().map(|ease| (1e3 * (ease + random.random::<f64>())) as i64).collect();
        let mut stamps: Vec<&Stamp> = lattice.stamps.iter().collect();
        stamps.sort_by_cached_key(|stamp| (ranks.get(stamp.kind).copied().unwrap_or(i64::MAX), random.random::<u32>()));
        let search = CoverSearch::in_order(lattice, stamps);
        let outcome = run(&search, empty_collector, effort.at_most(STEPS_PER_RESTART));
        for (ease, remaining) in ease.iter_mut().zip(search.into_remaining()) {
            *ease -= UNPLACED_KIND_BOOST * remaining.min(1) as f64;
        }
        (outcome.is_complete || outcome.collectors.iter().any(&is_satisfied)).then_some(outcome)
    })
}
