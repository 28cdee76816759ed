/// A stopwatch that is told the time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Timer {
    /// When it was last told to run.
    since: Option<f64>,
}

impl Timer {
    /// Runs or stops from now on, and returns the seconds that it ran since it was last told.
    pub fn lap(&mut self, is_running: bool, now: f64) -> f64 {
        std::mem::replace(&mut self.since, is_running.then_some(now)).map_or(0.0, |since| (now - since).max(0.0))
    }

    pub fn is_running(self) -> bool {
        self.since.is_some()
    }
}

/// As `1:24`, or `1:02:03` from an hour on.
pub fn clock_text(seconds: f64) -> String {
    let whole = seconds as u64;
    let (hours, minutes, seconds) = (whole / 3600, whole / 60 % 60, whole % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}
