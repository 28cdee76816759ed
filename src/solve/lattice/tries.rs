//! Short searches for any solution, where the kinds are too many for one long search to find it.
//!
//! Such a search is left with the awkward pieces, and never gets back to where they would fit. So each try lays
//! earlier those that the ones before it were left with.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::{CoverSearch, Lattice, Stamp};
use crate::effort::Effort;
use crate::solve::driver::{Collector, Searched, run};

const FEW_KINDS: usize = 14;
const STEPS: u64 = 30_000;
const MOST_TRIES: u64 = 3000;
/// By how much a kind that was left moves up. Chance moves each by up to 1.
const LESSON: f64 = 0.1;

/// The first try that ends by itself or whose collector is satisfied, if any.
pub fn try_orders<C: Collector>(
    lattice: &Lattice,
    empty: &C,
    is_satisfied: impl Fn(&C) -> bool,
    effort: Effort<'_>,
) -> Option<Searched<C>> {
    let kinds = lattice.counts.len() - 1;
    let tries = effort.steps().map_or(MOST_TRIES, |steps| MOST_TRIES.min(steps / STEPS / 2));
    let places =
        |kind: usize| lattice.stamps.iter().filter(|own| own.kind == kind).map(|own| own.starts.len()).sum::<usize>();
    let mut ease: Vec<f64> = (0..kinds).map(|kind| (places(kind) as f64).ln()).collect();
    let mut random = Pcg64Mcg::seed_from_u64(0);
    (0..tries).take_while(|_| kinds > FEW_KINDS && !effort.is_over()).find_map(|_| {
        let ranks: Vec<i64> = ease.iter().map(|own| (1e3 * (own + random.random::<f64>())) as i64).collect();
        let mut stamps: Vec<&Stamp> = lattice.stamps.iter().collect();
        stamps.sort_by_cached_key(|own| (ranks.get(own.kind).copied().unwrap_or(i64::MAX), random.random::<u32>()));
        let search = CoverSearch::in_order(lattice, stamps);
        let outcome = run(&search, empty, effort.at_most(STEPS));
        for (ease, left) in ease.iter_mut().zip(search.into_left()) {
            *ease -= LESSON * left.min(1) as f64;
        }
        (outcome.is_complete || outcome.collectors.iter().any(&is_satisfied)).then_some(outcome)
    })
}
