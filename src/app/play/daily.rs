//! Today's puzzle, made in the background for Home to show.

use std::sync::Arc;

use crate::app::jobs::{Job, Moment, Runner, finished};
use crate::app::solver_jobs::MakeDaily;
use crate::game::day_of;
use crate::model::Puzzle;

#[derive(Default)]
pub(super) struct Today {
    day: Option<i64>,
    job: Option<Job<Option<Puzzle>>>,
    pub puzzle: Option<Arc<Puzzle>>,
}

impl Today {
    /// Starts to make the daily puzzle when the date has changed, and collects it. Returns the seconds until midnight.
    pub fn tick(&mut self, now: Moment, runner: &Runner) -> f64 {
        let day = day_of(now.clock.date());
        if self.day.replace(day) != Some(day) {
            (self.job, self.puzzle) = (Some(runner.send(MakeDaily { day })), None);
        }
        if let Some(puzzle) = finished(&mut self.job) {
            self.puzzle = puzzle.map(Arc::new);
        }
        86_400.0 - now.clock.time().duration_since(jiff::civil::Time::midnight()).as_secs_f64()
    }
}
