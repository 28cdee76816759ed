//! The daily puzzle, which is the same for everyone.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, ToSpan as _};

use super::Score;
use crate::effort::Effort;
use crate::generate::Generator;
use crate::model::{Piece, Puzzle};

const TITLE_FORMAT: &str = "%-d %B %Y";
const EPOCH: Date = date(1970, 1, 1);
/// The daily puzzle's rating, from Monday to Sunday.
const RATING_BY_WEEKDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// Added to the seed of a daily puzzle, to keep it apart from the surprises, whose seeds are small.
const DAILY_SEED_OFFSET: u64 = 1 << 40;

/// Generates the puzzle for `day`, in days since 1970, from the `tans`. The days of a month that share a rating take
/// their figures from one generator in turn, so that no figure comes twice in a month.
pub fn daily(day: i64, tans: &[Piece], effort: Effort<'_>) -> Option<Puzzle> {
    let date = date_of(day);
    let rating_of = |date: Date| RATING_BY_WEEKDAY[date.weekday().to_monday_zero_offset() as usize];
    let (rating, first) = (rating_of(date), date.first_of_month());
    let seed = DAILY_SEED_OFFSET.wrapping_add_signed(day_of(first)) + u64::from(rating);
    let mut generator = Generator::new(tans, seed);
    let days = first.series(1.day()).take(date.day() as usize).filter(|&day| rating_of(day) == rating);
    let puzzle = days.map(|_| generator.next(Some(rating), effort)).reduce(|_, later| later)??;
    Some(Puzzle { title: date.strftime(TITLE_FORMAT).to_string(), category: "Daily puzzle".to_owned(), ..puzzle })
}

/// Converts `date` to days since 1970.
pub fn day_of(date: Date) -> i64 {
    date.duration_since(EPOCH).as_hours() / 24
}

pub fn date_of(day: i64) -> Date {
    EPOCH.saturating_add(SignedDuration::from_secs(day.saturating_mul(86_400)))
}

/// The days whose puzzles a player has won, on the day or later.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeSet<i64>);

impl Days {
    /// Records the day of `score`, if it is a win of a daily puzzle. A score of version 0.1 has its day only in its
    /// title.
    pub(super) fn note(&mut self, score: &Score) {
        self.0.extend(score.day.or_else(|| Date::strptime(TITLE_FORMAT, &score.title).ok().map(day_of)));
    }

    pub fn has(&self, day: i64) -> bool {
        self.0.contains(&day)
    }

    /// The number of days won in a row up to `today`, or up to yesterday while today's puzzle is still to be won.
    pub fn streak(&self, today: i64) -> usize {
        (0..=today - i64::from(!self.has(today))).rev().take_while(|&day| self.has(day)).count()
    }
}
