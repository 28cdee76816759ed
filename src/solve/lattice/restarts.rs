//! Random restarts: many short searches for any solution, when there are too many kinds for one long search.
//!
//! A long search is left with the awkward pieces, and never backtracks to where they would fit. So each restart orders
//! the kinds by how few places they have, with some noise, and moves up those that earlier restarts left unplaced.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::{CoverSearch, Lattice, Stamp};
use crate::effort::Effort;
use crate::solve::driver::{Collector, SearchOutcome, run};

/// No restarts are made for up to this many kinds of piece, since one long search does well on those.
const MAX_KINDS_WITHOUT_RESTARTS: usize = 14;
const STEPS_PER_RESTART: u64 = 30_000;
const MAX_RESTARTS: u64 = 3000;
/// How far a kind moves up the order each time a restart leaves it unplaced. Noise moves each kind by up to 1.
const UNPLACED_KIND_BOOST: f64 = 0.1;

/// Returns the outcome of the first restart that searches its whole tree or whose collector `is_satisfied`. Returns
/// `None` if none does, or if there are too few kinds for restarts.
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
        let outcome = run(&search, empty_collector, effort.with_max_steps(STEPS_PER_RESTART));
        for (ease, remaining) in ease.iter_mut().zip(search.into_remaining()) {
            *ease -= UNPLACED_KIND_BOOST * remaining.min(1) as f64;
        }
        (outcome.is_complete || outcome.collectors.iter().any(&is_satisfied)).then_some(outcome)
    })
}
