//! Limits on slow work, with its cancellation and its progress reports.

use std::sync::atomic::{AtomicU64, Ordering};

/// The limits on some slow work, and the callbacks by which that work is cancelled and reports its progress.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// The most steps that each search may take. A search with such a limit stays on one core, so that it is
    /// repeatable.
    max_steps: Option<u64>,
    /// Callback that is given the units of work done since its last call, and returns whether all the work must stop.
    should_stop: &'a (dyn Fn(u64) -> bool + Sync),
    /// Callback that is given the share of a long search that is done, from 0 to 1.
    on_progress: &'a (dyn Fn(f64) + Sync),
}

impl Effort<'static> {
    pub const UNLIMITED: Self = Self { max_steps: None, should_stop: &|_| false, on_progress: &|_| {} };
}

impl<'a> Effort<'a> {
    /// Runs `work` with an effort that is also over once `is_cancelled` returns true. From then on, `is_cancelled` must
    /// keep returning true.
    pub fn until<T>(self, is_cancelled: impl Fn() -> bool + Sync, work: impl FnOnce(Effort<'_>) -> T) -> T {
        work(Effort { should_stop: &|done| (self.should_stop)(done) || is_cancelled(), ..self })
    }

    /// Runs `work` with a budget of `max_work` units, which all its searches and preparations share.
    ///
    /// A unit is one look at an edge or a corner. A search step may cost a hundred units or a million, so only this
    /// budget bounds the time.
    pub fn with_work_budget<T>(self, max_work: u64, work: impl FnOnce(Effort<'_>) -> T) -> T {
        let spent = AtomicU64::new(0);
        let should_stop =
            |done: u64| (self.should_stop)(done) || spent.fetch_add(done, Ordering::Relaxed) + done > max_work;
        work(Effort { should_stop: &should_stop, ..self })
    }

    /// Returns this effort with each search limited to `steps`, unless its limit is lower already.
    pub fn with_max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(self.max_steps.map_or(steps, |limit| limit.min(steps))), ..self }
    }

    /// Returns this effort with `on_progress` in place of its progress callback.
    pub fn with_progress(self, on_progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { on_progress, ..self }
    }

    /// The most steps that each search may take, if there is a limit.
    pub fn steps(self) -> Option<u64> {
        self.max_steps
    }

    /// Whether the work must stop, because it is cancelled or its budget is spent.
    pub fn is_over(self) -> bool {
        self.is_over_after(0)
    }

    /// Charges `work` units (looks at an edge or a corner) to the budget, and returns whether the work must stop.
    pub fn is_over_after(self, work: usize) -> bool {
        (self.should_stop)(work as u64)
    }

    /// Reports progress: `share` of the work is done, from 0 to 1.
    pub fn report_progress(self, share: f64) {
        (self.on_progress)(share);
    }

    /// Reports that `share` of the work is done, and returns whether the work may go on.
    pub fn proceeds_at(self, share: f64) -> bool {
        self.report_progress(share);
        !self.is_over()
    }
}
