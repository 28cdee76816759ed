//! Numbers in messages about files and the board. Their digits are not grouped, so that they can be typed back in.

use std::fmt::Display;

use crate::language::tr;

/// Writes `number` in full, with the current language's decimal mark.
pub fn ungrouped(number: impl Display) -> String {
    number.to_string().replace('.', tr!("number-decimal-mark"))
}

/// Writes `number` with that many `places` after the decimal mark.
pub fn rounded(number: f64, places: usize) -> String {
    ungrouped(format_args!("{number:.places$}"))
}

/// Writes a number of `hundredths` as a percentage, with that many `places` after the decimal mark.
pub fn percentage(hundredths: f64, places: usize) -> String {
    tr!("number-percent", number = rounded(hundredths, places))
}
