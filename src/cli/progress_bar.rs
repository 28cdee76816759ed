//! The progress bar and the time limit of slow commands.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::effort::Effort;

/// How long work runs before its progress bar appears.
const BAR_DELAY: Duration = Duration::from_millis(300);
const BAR_LENGTH: u64 = 1000;

/// Tracks slow work: it keeps an optional time limit, and shows a progress bar if standard error is a terminal.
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

    /// Runs `search` with an effort that reports its progress to the bar, and stops at the time limit.
    pub fn track<T>(&self, search: impl FnOnce(Effort<'_>) -> T) -> T {
        Effort::UNLIMITED.with_progress(&|share| self.show(share)).until(|| self.is_timed_out(), search)
    }
}
