//! Numbers, dates and lists, as the current language writes them. The rules are messages in its file.

use std::fmt::Display;

use jiff::civil::{Date, Weekday};

use super::tr;

/// A whole number with fewer digits than this is not grouped, so that years and sizes in pixels stay as they are.
const MIN_GROUPED_DIGITS: usize = 5;

/// Rewrites a `number` that Rust has formatted with the current language's decimal mark and groups of digits.
pub(super) fn localised(number: &str) -> String {
    let (whole, fraction) = number.split_once('.').map_or((number, None), |(whole, fraction)| (whole, Some(fraction)));
    let (mut text, digits) = (whole.to_owned(), whole.bytes().filter(u8::is_ascii_digit).count());
    if digits >= MIN_GROUPED_DIGITS {
        let later_groups = tr!("number-later-group-digits").parse().unwrap_or(3).max(1);
        for digits_after in (3..digits).step_by(later_groups) {
            text.insert_str(whole.len() - digits_after, tr!("number-group-mark"));
        }
    }
    text.extend(fraction.into_iter().flat_map(|fraction| [tr!("number-decimal-mark"), fraction]));
    text
}

/// Writes `number` with that many `places` after the decimal mark.
pub fn decimal(number: f64, places: usize) -> String {
    localised(&format!("{number:.places$}"))
}

/// Reads a number that a user has typed, with a point or with the language's own decimal mark.
pub fn parse_decimal(text: &str) -> Option<f64> {
    text.trim().replace(tr!("number-decimal-mark"), ".").parse().ok()
}

/// Writes a `share` from 0 to 1 as a whole percentage.
pub fn percent(share: f64) -> String {
    tr!("number-percent", number = decimal(100.0 * share, 0))
}

/// Writes `number` in full and without groups of digits, so that it can be typed into a file or a field.
pub fn ungrouped(number: impl Display) -> String {
    number.to_string().replace('.', tr!("number-decimal-mark"))
}

/// Writes `number` [`ungrouped`], with that many `places` after the decimal mark.
pub fn rounded(number: f64, places: usize) -> String {
    ungrouped(format_args!("{number:.places$}"))
}

/// Writes a number of `hundredths` as a percentage, with that many `places` after the decimal mark.
pub fn percentage(hundredths: f64, places: usize) -> String {
    tr!("number-percent", number = rounded(hundredths, places))
}

pub fn quoted(text: impl Display) -> String {
    tr!("quoted", text = text)
}

/// Joins `items` as in "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { tr!("list-end", first = items.join(tr!("list-separator")), last = last) }
}

/// As in "2 Jan 2027".
pub fn date(date: Date) -> String {
    tr!("date-short", day = date.day(), month = date.month(), year = date.year())
}

/// As in "2 January".
pub fn day_and_month(date: Date) -> String {
    tr!("date-day-month", day = date.day(), month = date.month())
}

/// As in "2 Jan".
pub fn short_day_and_month(date: Date) -> String {
    tr!("date-short-day-month", day = date.day(), month = date.month())
}

/// As in "January 2027".
pub fn month_and_year(date: Date) -> String {
    tr!("date-month-year", month = date.month(), year = date.year())
}

/// The letter or two that head the column of `weekday` in a calendar.
pub fn weekday_initial(weekday: Weekday) -> String {
    tr!("date-weekday-initial", weekday = weekday.to_monday_one_offset())
}

pub fn first_weekday() -> Weekday {
    let number = tr!("date-first-weekday").parse().ok();
    number.and_then(|number| Weekday::from_monday_one_offset(number).ok()).unwrap_or(Weekday::Monday)
}
