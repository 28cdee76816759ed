//! The daily puzzles up to 3 January 2027, which come from narrow seeds.

use jiff::ToSpan as _;
use jiff::civil::Date;

use crate::effort::Effort;
use crate::game::day_of;
use crate::generate::{Generator, Seed};
use crate::library::data::shipped_tans;
use crate::model::Puzzle;

/// The puzzle's rating, from Monday to Sunday.
const RATING_BY_WEEKDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
/// Added to the seed of a daily puzzle, to keep it apart from the surprises, whose seeds are small.
const SEED_OFFSET: u64 = 1 << 40;
/// Where the search for each day's puzzle ends, so that it need not be run. A line has a month, and for each of its
/// days how many random numbers are drawn before the last try, with `s` after them if that try is symmetric.
const SHORTCUTS: &str = include_str!("early_shortcuts.txt");

pub(super) fn figure(date: Date, effort: Effort<'_>) -> Option<Puzzle> {
    match shortcut_to(date) {
        Some((draws, is_symmetric)) => generator_for(date).replay(draws, is_symmetric, rating_of(date)),
        None => search(date, effort),
    }
}

/// The days of a month that share a rating take their figures from one generator in turn.
pub(super) fn search(date: Date, effort: Effort<'_>) -> Option<Puzzle> {
    let (rating, mut generator) = (rating_of(date), generator_for(date));
    let days = date.first_of_month().series(1.day()).take(date.day() as usize).filter(|&day| rating_of(day) == rating);
    days.map(|_| generator.next(Some(rating), effort)).reduce(|_, later| later)?
}

fn rating_of(date: Date) -> u8 {
    RATING_BY_WEEKDAY[date.weekday().to_monday_zero_offset() as usize]
}

fn generator_for(date: Date) -> Generator {
    let number = SEED_OFFSET.wrapping_add_signed(day_of(date.first_of_month())) + u64::from(rating_of(date));
    Generator::new(&shipped_tans(), Seed::narrow(number))
}

fn shortcut_to(date: Date) -> Option<(u32, bool)> {
    let month = date.strftime("%Y-%m ").to_string();
    let word = SHORTCUTS.lines().find_map(|line| line.strip_prefix(&month))?.split(' ').nth(date.day() as usize - 1)?;
    Some((word.trim_end_matches('s').parse().ok()?, word.ends_with('s')))
}
