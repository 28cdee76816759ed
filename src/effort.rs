//! How long slow work may go on, and who hears of its progress.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// Of each search. One with such a limit stays on one core, so that it is repeatable.
    steps: Option<u64>,
    /// Told the work done since it was last asked; a yes makes all of it give up.
    stops_after: &'a (dyn Fn(u64) -> bool + Sync),
    /// Told the share of a long search that is done.
    progress: &'a (dyn Fn(f64) + Sync),
}

impl Effort<'static> {
    pub const UNLIMITED: Self = Self { steps: None, stops_after: &|_| false, progress: &|_| {} };
}

impl<'a> Effort<'a> {
    /// Runs `work`, which gives up once `is_cancelled` says so. That must not take it back.
    pub fn until<T>(self, is_cancelled: impl Fn() -> bool + Sync, work: impl FnOnce(Effort<'_>) -> T) -> T {
        work(Effort { stops_after: &|done| (self.stops_after)(done) || is_cancelled(), ..self })
    }

    /// Runs `work`, whose searches and preparations together give up after `most` looks at an edge
    /// or a corner. A step may cost a hundred of those or a million, so only this bounds the time.
    pub fn rationed<T>(self, most: u64, work: impl FnOnce(Effort<'_>) -> T) -> T {
        let spent = AtomicU64::new(0);
        let stops_after =
            |done: u64| (self.stops_after)(done) || spent.fetch_add(done, Ordering::Relaxed) + done > most;
        work(Effort { stops_after: &stops_after, ..self })
    }

    /// It never raises a limit.
    pub fn at_most(self, steps: u64) -> Self {
        Self { steps: Some(self.steps.map_or(steps, |own| own.min(steps))), ..self }
    }

    /// With its progress told to this listener instead.
    pub fn telling(self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        Self { progress, ..self }
    }

    pub fn steps(self) -> Option<u64> {
        self.steps
    }

    pub fn is_over(self) -> bool {
        self.is_over_after(0)
    }

    /// Takes note of so many looks at an edge or a corner.
    pub fn is_over_after(self, work: usize) -> bool {
        (self.stops_after)(work as u64)
    }

    pub fn tell(self, share: f64) {
        (self.progress)(share);
    }

    /// Tells the share that is done, and returns whether to go on.
    pub fn proceeds_at(self, share: f64) -> bool {
        self.tell(share);
        !self.is_over()
    }
}
