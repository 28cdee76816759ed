//! The attempts that a page can afford: a glance at every group, and a thorough look at the few that may need it.

use rayon::prelude::*;

use super::candidate::{Candidate, Fitter};
use super::patch::{Patch, coincide, together};
use crate::fit::FitDepth;
use crate::geometry::Outline;

/// How many groups get a glance, with seven pieces. With more, fewer do.
const MOST_GLANCES: f64 = 240.0;
/// The work after which no more glances are begun, and no more thorough looks.
const GLANCING: u64 = 5_000_000_000;
const LOOKING: u64 = 3_000_000_000;
/// The same for thorough looks, as long as nothing with many corners has fitted. The picture may well hold no figure.
const LOOKING_IN_VAIN: u64 = 800_000_000;
/// So many are tried side by side. It does not go by the cores, so that every machine reads a page alike.
const GLANCES_AT_ONCE: usize = 12;
const LOOKS_AT_ONCE: usize = 2;

pub(super) struct Trials<'a> {
    pub fitter: &'a Fitter<'a>,
    details: &'a [Patch],
    tried: Vec<Outline>,
    glances_left: usize,
    /// The work that thorough looks have taken.
    looked: u64,
    has_found: bool,
}

impl<'a> Trials<'a> {
    pub fn new(fitter: &'a Fitter<'a>, details: &'a [Patch]) -> Self {
        let glances_left = (MOST_GLANCES / (fitter.pieces.len() as f64 / 7.0).max(1.0).powi(3)).ceil() as usize;
        Self { fitter, details, tried: Vec::new(), glances_left, looked: 0, has_found: false }
    }

    pub fn can_glance(&self) -> bool {
        self.glances_left > 0 && self.fitter.work() < GLANCING && !self.fitter.effort.is_over()
    }

    pub fn can_look(&self) -> bool {
        self.looked < if self.has_found { LOOKING } else { LOOKING_IN_VAIN } && !self.fitter.effort.is_over()
    }

    /// Only at those that have not been tried.
    pub fn glance_at(&mut self, mut groups: Vec<Vec<Patch>>) -> Vec<Candidate> {
        groups.retain(|group| {
            let outline = together(group);
            let is_new = !self.tried.iter().any(|tried| coincide(tried, &outline));
            self.tried.extend(is_new.then_some(outline));
            is_new
        });
        let mut candidates = Vec::new();
        for some in groups.chunks(GLANCES_AT_ONCE) {
            let some = &some[..if self.can_glance() { some.len().min(self.glances_left) } else { 0 }];
            self.glances_left -= some.len();
            candidates.extend(self.candidates(some, FitDepth::Glance).into_iter().flatten());
        }
        candidates
    }

    /// Another layer may then have a try at it.
    pub fn forget(&mut self, candidate: &Candidate) {
        self.tried.retain(|tried| !coincide(tried, &candidate.outline));
    }

    /// Replaces the first few of those that are `wanted`.
    pub fn look_again(&mut self, candidates: &mut [Candidate], wanted: &[usize]) {
        let (wanted, before) = (&wanted[..wanted.len().min(LOOKS_AT_ONCE)], self.fitter.work());
        let groups: Vec<Vec<Patch>> = wanted.iter().map(|&own| candidates[own].patches.clone()).collect();
        for (&own, candidate) in wanted.iter().zip(self.candidates(&groups, FitDepth::Thorough)) {
            candidates[own] =
                candidate.unwrap_or_else(|| Candidate { look: FitDepth::Thorough, ..candidates[own].clone() });
        }
        self.looked += self.fitter.work() - before;
    }

    fn candidates(&mut self, groups: &[Vec<Patch>], look: FitDepth) -> Vec<Option<Candidate>> {
        let candidate = |group: &Vec<Patch>| self.fitter.filled(group, self.details, look);
        let candidates: Vec<Option<Candidate>> = groups.par_iter().with_max_len(1).map(candidate).collect();
        self.has_found |= candidates.iter().flatten().any(|own| own.quality.is_fit && own.is_intricate());
        let share = self.fitter.work() as f64 / LOOKING as f64;
        self.fitter.effort.report_progress(share / (1.0 + share));
        candidates
    }
}
