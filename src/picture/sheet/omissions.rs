//! The warning about what a worksheet had to leave out.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::tr;

/// Only this many missing letters are named.
const MAX_NAMED_LETTERS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omissions {
    /// The letters that no typeface has.
    pub(super) missing_letters: Vec<char>,
    /// How many figures have no room for their QR code.
    pub(super) missing_codes: usize,
    /// The beginning of each text that was cut short.
    pub(super) cut_texts: Vec<String>,
    /// The titles of the figures that are drawn smaller than true size.
    pub(super) reduced_figures: Vec<String>,
    /// The names of the sets of pieces that are left out.
    pub(super) missing_sets: Vec<String>,
    /// The titles of the tasks that ask for more ways than were found for the answer key.
    pub(super) short_of_ways: Vec<String>,
}

impl fmt::Display for Omissions {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { missing_letters, missing_codes, cut_texts, reduced_figures, missing_sets, short_of_ways } = self;
        let (named, unnamed) = missing_letters.split_at(missing_letters.len().min(MAX_NAMED_LETTERS));
        let named = named.iter().map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
        let named: Vec<String> =
            named.chain((!unnamed.is_empty()).then(|| tr!("sheet-more-letters", count = unnamed.len()))).collect();
        let letters = (!named.is_empty()).then(|| tr!("sheet-no-letters", letters = named.join(tr!("list-separator"))));
        let codes = (*missing_codes > 0).then(|| tr!("sheet-no-codes", count = missing_codes));
        let texts = cut_texts.first().map(|first| match cut_texts.len() {
            1 => tr!("sheet-text-cut", start = first),
            count => tr!("sheet-texts-cut", count = count, start = first),
        });
        let figures =
            reduced_figures.first().map(|first| tr!("sheet-too-large", count = reduced_figures.len(), title = first));
        let sets =
            (!missing_sets.is_empty()).then(|| tr!("sheet-no-pieces", sets = missing_sets.join(tr!("list-separator"))));
        let ways = (!short_of_ways.is_empty())
            .then(|| tr!("sheet-no-ways", titles = short_of_ways.join(tr!("list-separator"))));
        let both = |first: String, second: String| tr!("sheet-both-gaps", first = first, second = second);
        formatter.write_str(
            &[figures, sets, ways, letters, codes, texts].into_iter().flatten().reduce(both).unwrap_or_default(),
        )
    }
}
