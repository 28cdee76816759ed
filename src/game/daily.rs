//! The days of the daily puzzles: their numbers, their titles, and which of them a player has won.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use super::Score;

const TITLE_FORMAT: &str = "%-d %B %Y";
const EPOCH: Date = date(1970, 1, 1);

/// The stored title of the generated daily puzzle of `date`.
pub fn daily_title(date: Date) -> String {
    date.strftime(TITLE_FORMAT).to_string()
}

/// The date of the daily puzzle that has this stored `title`, which is English in every language.
pub fn date_in_title(title: &str) -> Option<Date> {
    title.starts_with(|first: char| first.is_ascii_digit()).then(|| Date::strptime(TITLE_FORMAT, title).ok())?
}

/// Converts `date` to days since 1970.
pub fn day_of(date: Date) -> i64 {
    date.duration_since(EPOCH).as_hours() / 24
}

pub fn date_of(day: i64) -> Date {
    EPOCH.saturating_add(SignedDuration::from_secs(day.saturating_mul(86_400)))
}

impl Score {
    /// The day of the daily puzzle that was won, if it was one. A score of version 0.1 has that only in its title.
    pub(super) fn daily_day(&self) -> Option<i64> {
        self.day.or_else(|| date_in_title(&self.title).map(day_of))
    }
}

/// The days whose puzzles a player has won, on the day or later.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeSet<i64>);

impl Days {
    /// Records the day of `score`, if it is a win of a daily puzzle.
    pub(super) fn note(&mut self, score: &Score) {
        self.0.extend(score.daily_day());
    }

    pub fn has(&self, day: i64) -> bool {
        self.0.contains(&day)
    }

    /// The number of days won in a row up to `today`, or up to yesterday while today's puzzle is still to be won.
    pub fn streak(&self, today: i64) -> usize {
        (0..=today - i64::from(!self.has(today))).rev().take_while(|&day| self.has(day)).count()
    }
}
