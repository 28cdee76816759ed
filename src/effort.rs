//! How long slow work may go on, and who hears of its progress.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// Of each search. One with such a limit stays on one core, so that it is repeatable.
    max_steps: Option<u64>,
    /// Told the work done since it was last asked; a yes makes all of it give up.
    should_stop: &'a (dyn Fn(u64) -> bool + Sync),
    /// Told the share of a long search that is done.
    on_progress: &'a (dyn Fn(f64) + Sync),
}

impl Effort<'static> {
    pub const UNLIMITED: Self = Self { max_steps: None, should_stop: &|_| false, on_progress: &|_| {} };
}

impl<'a> Effort<'a> {
    /// Runs `work`, which gives up once `is_cancelled` says so. That must not take it back.
    pub fn until<T>(self, is_cancelled: impl Fn() -> bool + Sync, work: impl FnOnce(Effort<'_>) -> T) -> T {
        work(Effort { should_stop: &|done| (self.should_stop)(done) || is_cancelled(), ..self })
    }

    /// Runs `work`, whose searches and preparations together give up after `most` looks at an edge
    /// or a corner. A step may cost a hundred of those or a million, so only this bounds the time.
    pub fn rationed<T>(self, max_work: u64, work: impl FnOnce(Effort<'_>) -> T) -> T {
        let spent = AtomicU64::new(0);
        let should_stop =
            |done: u64| (self.should_stop)(done) || spent.fetch_add(done, Ordering::Relaxed) + done > max_work;
        work(Effort { should_stop: &should_stop, ..self })
    }

    /// It never raises a limit.
    pub fn at_most(self, steps: u64) -> Self {
        Self { max_steps: Some(self.max_steps.map_or(steps, |limit| limit.min(steps))), ..self }
    }

    /// With its progress told to this listener instead.
    pub fn telling(self, on_progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { on_progress, ..self }
    }

    pub fn steps(self) -> Option<u64> {
        self.max_steps
    }

    pub fn is_over(self) -> bool {
        self.is_over_after(0)
    }

    /// Takes note of so many looks at an edge or a corner.
    pub fn is_over_after(self, work: usize) -> bool {
        (self.should_stop)(work as u64)
    }

    pub fn tell(self, share: f64) {
        (self.on_progress)(share);
    }

    /// Tells the share that is done, and returns whether to go on.
    pub fn proceeds_at(self, share: f64) -> bool {
        self.tell(share);
        !self.is_over()
    }
}
