//! The daily puzzle, which is the same for everyone.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, ToSpan as _};

use super::Score;
use crate::effort::Effort;
use crate::generate::{Generator, Shortcut};
use crate::model::{Piece, Puzzle};

const TITLE_FORMAT: &str = "%-d %B %Y";
const EPOCH: Date = date(1970, 1, 1);
/// The daily puzzle's rating, from Monday to Sunday.
const RATING_BY_WEEKDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// Added to the seed of a daily puzzle, to keep it apart from the surprises, whose seeds are small.
const DAILY_SEED_OFFSET: u64 = 1 << 40;

/// Where the search for each day's puzzle ends, so that it need not be run. A line has a month, and for each of its
/// days the draws of a [`Shortcut`], with `s` after them if it is symmetric. `UPDATE_DAILIES=1 cargo test daily` writes
/// it.
const SHORTCUTS: &str = include_str!("daily_shortcuts.txt");
const MONTH_FORMAT: &str = "%Y-%m";

/// Generates the puzzle for `day`, in days since 1970, from the `tans`. The days of a month that share a rating take
/// their figures from one generator in turn, so that no figure comes twice in a month.
pub fn daily(day: i64, tans: &[Piece], effort: Effort<'_>) -> Option<Puzzle> {
    let date = date_of(day);
    let puzzle = match shortcut_to(date) {
        Some(shortcut) => generator_for(date, tans).replay(shortcut, rating_of(date)),
        None => search(date, tans, effort),
    };
    Some(Puzzle { title: date.strftime(TITLE_FORMAT).to_string(), category: "Daily puzzle".to_owned(), ..puzzle? })
}

/// The date of the daily puzzle that has this stored `title`, which is English in every language.
pub fn date_in_title(title: &str) -> Option<Date> {
    title.starts_with(|first: char| first.is_ascii_digit()).then(|| Date::strptime(TITLE_FORMAT, title).ok())?
}

fn rating_of(date: Date) -> u8 {
    RATING_BY_WEEKDAY[date.weekday().to_monday_zero_offset() as usize]
}

fn generator_for(date: Date, tans: &[Piece]) -> Generator {
    let seed = DAILY_SEED_OFFSET.wrapping_add_signed(day_of(date.first_of_month())) + u64::from(rating_of(date));
    Generator::new(tans, seed)
}

fn shortcut_to(date: Date) -> Option<Shortcut> {
    let month = format!("{} ", date.strftime(MONTH_FORMAT));
    let word = SHORTCUTS.lines().find_map(|line| line.strip_prefix(&month))?.split(' ').nth(date.day() as usize - 1)?;
    Some(Shortcut { draws: word.trim_end_matches('s').parse().ok()?, is_symmetric: word.ends_with('s') })
}

fn search(date: Date, tans: &[Piece], effort: Effort<'_>) -> Option<Puzzle> {
    let (rating, mut generator) = (rating_of(date), generator_for(date, tans));
    let days = date.first_of_month().series(1.day()).take(date.day() as usize).filter(|&day| rating_of(day) == rating);
    days.map(|_| generator.next(Some(rating), effort)).reduce(|_, later| later)?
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
        self.0.extend(score.day.or_else(|| date_in_title(&score.title).map(day_of)));
    }

    pub fn has(&self, day: i64) -> bool {
        self.0.contains(&day)
    }

    /// The number of days won in a row up to `today`, or up to yesterday while today's puzzle is still to be won.
    pub fn streak(&self, today: i64) -> usize {
        (0..=today - i64::from(!self.has(today))).rev().take_while(|&day| self.has(day)).count()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use jiff::ToSpan as _;
    use jiff::civil::{Date, date};
    use rayon::prelude::*;

    use super::{MONTH_FORMAT, SHORTCUTS, daily, day_of, generator_for, rating_of, search, shortcut_to};
    use crate::effort::Effort;
    use crate::testing::piece_set;

    fn line_of(month: Date) -> String {
        let (tans, mut generators) = (piece_set("classic"), HashMap::new());
        let words = month.series(1.day()).take(month.days_in_month() as usize).map(|day| {
            let generator = generators.entry(rating_of(day)).or_insert_with(|| generator_for(day, &tans));
            generator.next(Some(rating_of(day)), Effort::UNLIMITED).unwrap();
            let shortcut = generator.shortcut();
            format!("{}{}", shortcut.draws, if shortcut.is_symmetric { "s" } else { "" })
        });
        format!("{} {}\n", month.strftime(MONTH_FORMAT), words.collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn every_shortcut_leads_to_a_puzzle_and_a_sample_to_the_one_that_is_searched_for() {
        let months: Vec<Date> = date(2026, 1, 1).series(1.month()).take(60).collect();
        if std::env::var_os("UPDATE_DAILIES").is_some() {
            let lines: String = months.par_iter().copied().map(line_of).collect();
            return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/daily_shortcuts.txt"), lines)
                .unwrap();
        }
        let tans = piece_set("classic");
        assert_eq!(SHORTCUTS.lines().count(), months.len());
        for (day, index) in months[0].series(1.day()).take_while(|day| day.year() <= months[59].year()).zip(0..) {
            assert!(shortcut_to(day).is_some(), "{day}");
            let puzzle = daily(day_of(day), &tans, Effort::UNLIMITED).unwrap();
            if index % 320 == 10 {
                let found = search(day, &tans, Effort::UNLIMITED).unwrap();
                assert_eq!((puzzle.pieces, puzzle.rating), (found.pieces, found.rating), "{day}");
            }
        }
        assert!(shortcut_to(date(2025, 12, 1)).is_none());
        assert!(daily(day_of(date(2025, 12, 1)), &tans, Effort::UNLIMITED).is_some());
    }
}
