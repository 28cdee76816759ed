//! The budget for fitting pieces to the groups of one page.
//!
//! Every new group gets a *glance*, which is a quick fit, and the few that may need it get a thorough fit. Work is
//! counted in grid lookups and not in time, so every machine reads a page alike.

use rayon::prelude::*;

use super::candidate::Candidate;
use super::fitter::Fitter;
use super::patch::{Patch, coincide, together};
use crate::fit::FitDepth;
use crate::geometry::Outline;

/// The most groups of a page that get a glance, for a set of up to seven pieces. Larger sets get fewer.
const MAX_GLANCES: f64 = 240.0;
/// Once all the fits of a page have made this many grid lookups, no more glances are begun.
const MAX_WORK_FOR_GLANCES: u64 = 5_000_000_000;
/// Once the thorough fits of a page have made this many grid lookups, no more are begun.
const MAX_THOROUGH_WORK: u64 = 3_000_000_000;
/// The lower [`MAX_THOROUGH_WORK`] until a shape with many corners has fitted, since the page may hold no figure.
const MAX_THOROUGH_WORK_WITHOUT_FIND: u64 = 800_000_000;
/// The number of glances that run in parallel. It ignores the number of cores, so that results do not depend on it.
const GLANCE_BATCH_SIZE: usize = 12;
/// The number of thorough fits that run in parallel, on any machine.
const THOROUGH_BATCH_SIZE: usize = 2;

pub(super) struct Trials<'a> {
    pub fitter: &'a Fitter<'a>,
    details: &'a [Patch],
    tried: Vec<Outline>,
    glances_left: usize,
    /// The number of grid lookups that thorough fits have made so far.
    thorough_work: u64,
    has_intricate_fit: bool,
}

impl<'a> Trials<'a> {
    pub fn new(fitter: &'a Fitter<'a>, details: &'a [Patch]) -> Self {
        let glances_left = (MAX_GLANCES / (fitter.pieces.len() as f64 / 7.0).max(1.0).powi(3)).ceil() as usize;
        Self { fitter, details, tried: Vec::new(), glances_left, thorough_work: 0, has_intricate_fit: false }
    }

    pub fn can_glance(&self) -> bool {
        self.glances_left > 0 && self.fitter.work() < MAX_WORK_FOR_GLANCES && !self.fitter.effort.is_over()
    }

    pub fn can_fit_thoroughly(&self) -> bool {
        let max_work = if self.has_intricate_fit { MAX_THOROUGH_WORK } else { MAX_THOROUGH_WORK_WITHOUT_FIND };
        self.thorough_work < max_work && !self.fitter.effort.is_over()
    }

    /// Makes a quick candidate of each of the `groups` that has not been tried yet, while the budget lasts.
    pub fn glance_at(&mut self, mut groups: Vec<Vec<Patch>>) -> Vec<Candidate> {
        groups.retain(|group| {
            let outline = together(group);
            let is_new = !self.tried.iter().any(|tried| coincide(tried, &outline));
            self.tried.extend(is_new.then_some(outline));
            is_new
        });
        let mut candidates = Vec::new();
        for batch in groups.chunks(GLANCE_BATCH_SIZE) {
            let batch = &batch[..if self.can_glance() { batch.len().min(self.glances_left) } else { 0 }];
            self.glances_left -= batch.len();
            candidates.extend(self.fit_each(batch, FitDepth::Glance).into_iter().flatten());
        }
        candidates
    }

    /// Marks the shape of `candidate` as untried, so that another layer may try it again.
    pub fn forget(&mut self, candidate: &Candidate) {
        self.tried.retain(|tried| !coincide(tried, &candidate.outline));
    }

    /// Replaces the `candidates` at the first few of the `wanted` indices with thorough fits of the same patches.
    pub fn refit_thoroughly(&mut self, candidates: &mut [Candidate], wanted: &[usize]) {
        let (wanted, work_before) = (&wanted[..wanted.len().min(THOROUGH_BATCH_SIZE)], self.fitter.work());
        let groups: Vec<Vec<Patch>> = wanted.iter().map(|&index| candidates[index].patches.clone()).collect();
        for (&index, candidate) in wanted.iter().zip(self.fit_each(&groups, FitDepth::Thorough)) {
            candidates[index] =
                candidate.unwrap_or_else(|| Candidate { depth: FitDepth::Thorough, ..candidates[index].clone() });
        }
        self.thorough_work += self.fitter.work() - work_before;
    }

    fn fit_each(&mut self, groups: &[Vec<Patch>], depth: FitDepth) -> Vec<Option<Candidate>> {
        let candidate = |group: &Vec<Patch>| self.fitter.filled(group, self.details, depth);
        let candidates: Vec<Option<Candidate>> = groups.par_iter().with_max_len(1).map(candidate).collect();
        self.has_intricate_fit |= candidates.iter().flatten().any(|found| found.quality.is_fit && found.is_intricate());
        let share = self.fitter.work() as f64 / MAX_THOROUGH_WORK as f64;
        self.fitter.effort.report_progress(share / (1.0 + share));
        candidates
    }
}
