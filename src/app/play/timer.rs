//! The stopwatch of a round, and how its time is written.

/// A stopwatch that reads no clock, but is given the time by its caller.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    /// The time of the last lap, or `None` while the timer is stopped.
    since: Option<f64>,
}

impl Timer {
    /// Returns the seconds that the timer has run since the last call, and runs or stops it from `now` on.
    pub fn lap(&mut self, is_running: bool, now: f64) -> f64 {
        std::mem::replace(&mut self.since, is_running.then_some(now)).map_or(0.0, |since| (now - since).max(0.0))
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }
}

/// Formats `seconds` as `1:24`, or as `1:02:03` from an hour on.
pub fn clock_text(seconds: f64) -> String {
    let whole = seconds as u64;
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}
