//! The result of a daily puzzle, as it is shown and shared. It says nothing about the figure.

use super::{Attempt, Progress, Score, day_of};
use crate::model::Level;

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
    /// Returns the result of the first win of the puzzle of `day`, as it stands `today`. `attempt` is the latest at it.
    pub fn of(day: i64, attempt: &Attempt, progress: &Progress, today: i64) -> Option<Self> {
        let wins = progress.scores().iter().filter(|score| score.shape == attempt.shape);
        let (earlier_wins, first) = wins.enumerate().find(|(_, score)| score.daily_day() == Some(day))?;
        let (&Score { level, seconds, hints, .. }, days) = (first, progress.days());
        let (streak, last_day) = (days.streak(today), today - i64::from(!days.has(today)));
        let was_shown = attempt.is_revealed || progress.standing(Some(attempt.shape)).is_revealed_for(level);
        Some(Self {
            day,
            level,
            seconds,
            hints,
            streak: (0..streak as i64).contains(&(last_day - day)).then_some(streak),
            is_late: day_of(first.when.date()) > day,
            is_practice: earlier_wins > 0 || hints == 0 && was_shown,
        })
    }
}
