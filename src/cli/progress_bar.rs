use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::effort::Effort;

/// Work that is done sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);
const BAR_LENGTH: u64 = 1000;

/// A time limit, and a bar on standard error where that is a terminal.
pub(super) struct ProgressTracker {
    started: Instant,
    limit: Option<Duration>,
    bar: OnceLock<ProgressBar>,
}

impl ProgressTracker {
    pub fn start(limit: Option<Duration>) -> Self {
        Self { started: Instant::now(), limit, bar: OnceLock::new() }
    }

    pub fn show(&self, share: f64) {
        if self.started.elapsed() >= BAR_DELAY {
            let style = || ProgressStyle::with_template("{bar:40} {percent}%  {elapsed}  (Ctrl+C stops)");
            let new =
                || ProgressBar::new(BAR_LENGTH).with_style(style().unwrap_or_else(|_| ProgressStyle::default_bar()));
            let bar = self.bar.get_or_init(|| new().with_finish(ProgressFinish::AndClear));
            bar.set_position((share * BAR_LENGTH as f64) as u64);
        }
    }

    pub fn is_timed_out(&self) -> bool {
        self.limit.is_some_and(|limit| self.started.elapsed() >= limit)
    }

    /// Runs a search that reports here and keeps to the limit.
    pub fn track<T>(&self, search: impl FnOnce(Effort<'_>) -> T) -> T {
        Effort::UNLIMITED.with_progress(&|share| self.show(share)).until(|| self.is_timed_out(), search)
    }
}
