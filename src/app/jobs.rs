//! Slow work, off the thread that draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, channel};

use crate::solve::Effort;

/// Starts jobs.
#[derive(Clone)]
pub enum Runner {
    /// Each on a thread of its own, which calls this when it has news.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Each at once, on the caller's thread, so that what happens is repeatable.
    #[cfg(any(test, feature = "benchmarks"))]
    Inline,
}

/// Work under way. Dropping it cancels it.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<T>,
    state: Arc<State>,
}

#[derive(Debug, Default)]
struct State {
    is_cancelled: AtomicBool,
    percent: AtomicU32,
}

impl Runner {
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(Effort<'_>) -> T + Send + 'static) -> Job<T> {
        let ((sender, result), state) = (channel(), Arc::new(State::default()));
        let own = Arc::clone(&state);
        let run = move |wake: &(dyn Fn() + Sync)| {
            let is_cancelled = || own.is_cancelled.load(Ordering::Relaxed);
            let progress = |share: f64| {
                let percent = (100.0 * share) as u32;
                if own.percent.swap(percent, Ordering::Relaxed) != percent {
                    wake();
                }
            };
            if sender.send(work(Effort { steps: None, is_cancelled: &is_cancelled, progress: &progress })).is_ok() {
                wake();
            }
        };
        match self {
            Self::Threads(wake) => {
                let wake = Arc::clone(wake);
                std::thread::spawn(move || run(&*wake));
            }
            #[cfg(any(test, feature = "benchmarks"))]
            Self::Inline => run(&|| {}),
        }
        Job { result, state }
    }
}

impl<T> Job<T> {
    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.state.percent.load(Ordering::Relaxed)) / 100.0
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.state.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// The job's result, once it has one. The slot is then empty.
pub fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.result.try_recv().ok()?;
    *slot = None;
    Some(result)
}
