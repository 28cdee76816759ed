//! The daily puzzle, which is the same for everyone: a generated figure on a weekday, and a picture at the weekend.
//!
//! Two lists say what each week brings, and each starts again when it ends. People have played and linked to these
//! puzzles, so no line of either may change.

mod early;

use jiff::civil::{Date, date};

use super::data::shipped_tans;
use super::shipped::shipped_bytes;
use crate::effort::Effort;
use crate::format::puzzle_xml;
use crate::game::{daily_title, date_of, day_of};
use crate::generate::{Generator, Seed};
use crate::model::Puzzle;

/// The day on which both lists start. The days before it have the puzzles of [`early`].
const FIRST_MONDAY: Date = date(2027, 1, 4);
/// A line for each week, with the numbers of five wide seeds. They are for the ratings 1 to 5, from Monday to Friday.
const WEEKDAYS: &str = include_str!("weekdays.txt");
/// A line for each week, with the names of the built-in puzzles for Saturday and Sunday.
const WEEKENDS: &str = include_str!("weekends.txt");

/// Returns the puzzle for `day`, in days since 1970. A picture has its own title, and any other figure its date.
pub fn daily(day: i64, effort: Effort<'_>) -> Option<Puzzle> {
    let dated = |puzzle| Puzzle { title: daily_title(date_of(day)), ..puzzle };
    let since_start = usize::try_from(day.saturating_sub(day_of(FIRST_MONDAY)));
    let puzzle = match since_start.map(|days| (days / 7, days % 7)) {
        Err(_) => dated(early::figure(date_of(day), effort)?),
        Ok((week, weekday @ 0..5)) => {
            let seed = Seed::wide(word(WEEKDAYS, week, weekday)?.parse().ok()?);
            dated(Generator::new(&shipped_tans(), seed).next(Some(weekday as u8 + 1), effort)?)
        }
        Ok((week, weekday)) => puzzle_xml::read(shipped_bytes(word(WEEKENDS, week, weekday - 5)?)).ok()?,
    };
    Some(Puzzle { category: "Daily puzzle".to_owned(), ..puzzle })
}

/// The word at `column` in the line of `list` that is for `week`.
fn word(list: &'static str, week: usize, column: usize) -> Option<&'static str> {
    list.lines().nth(week % list.lines().count())?.split(' ').nth(column)
}

#[cfg(test)]
mod tests;
