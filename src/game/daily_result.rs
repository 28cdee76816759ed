//! The result of a daily puzzle, as it is shown and shared. It says nothing about the figure.

use super::{Attempt, Progress, day_of};
use crate::model::Level;

/// Seconds by which a score's time may differ from that of the attempt that it records.
const TIME_TOLERANCE: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyResult {
    /// The puzzle's date, in days since 1970.
    pub day: i64,
    pub level: Level,
    pub seconds: f64,
    pub hints: u32,
    /// The length of the player's present streak, if the day is part of it.
    pub streak: Option<usize>,
    /// Whether the puzzle was first won after its day.
    pub is_late: bool,
    /// Whether the player had won the figure before, or had seen a solution that `hints` does not show.
    pub is_practice: bool,
}

impl DailyResult {
    /// Returns the result of the won `attempt` at the puzzle of `day`, as it stands `today`.
    pub fn of(day: i64, attempt: &Attempt, progress: &Progress, today: i64) -> Self {
        let &Attempt { shape, level, seconds, hints, .. } = attempt;
        let (days, wins) = (progress.days(), progress.scores().iter().filter(|score| score.shape == shape));
        let (streak, last_day) = (days.streak(today), today - i64::from(!days.has(today)));
        let is_replay = (wins.clone().next())
            .is_some_and(|first| first.level != level || (first.seconds - seconds).abs() > TIME_TOLERANCE);
        let was_shown = attempt.is_revealed || progress.standing(Some(shape)).is_revealed_for(level);
        Self {
            day,
            level,
            seconds,
            hints,
            streak: (0..streak as i64).contains(&(last_day - day)).then_some(streak),
            is_late: !wins.clone().any(|win| day_of(win.when.date()) == day) && day < today,
            is_practice: is_replay || hints == 0 && was_shown,
        }
    }
}
