//! When a device that pupils share asks who is playing.

use crate::app::jobs::Moment;

/// Seconds without input after which the pupil may have left, and the next child have come.
const IDLE_SECONDS: f64 = 600.0;

#[derive(Default)]
pub struct Turn {
    /// Whether the question is open. It comes back after any link that has closed it, until someone answers.
    pub is_open: bool,
    last_input: Moment,
}

impl Turn {
    pub(super) fn new(is_open: bool, now: Moment) -> Self {
        Self { is_open, last_input: now }
    }

    pub fn note_input(&mut self, now: Moment) {
        self.last_input = now;
    }

    /// Seconds until the device counts as put away. The clock counts too, since a sleeping device's seconds stand still.
    pub fn seconds_left(&self, now: Moment) -> f64 {
        let by_clock = now.clock.duration_since(self.last_input.clock).as_secs_f64();
        IDLE_SECONDS - by_clock.max(now.seconds - self.last_input.seconds)
    }
}
