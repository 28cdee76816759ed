//! The order of the library: first the puzzles that teach, then the rest with their ratings climbing.

// Category names are spelt here as in the shipped files, whatever a label shows for them.

use super::own_order::OwnOrder;
use super::{Collection, Entry, Unit};
use crate::format::Natural;

const FIRST_STEPS: &str = "First steps";
/// The categories whose puzzles are sorted by file name, and not by rating.
const SERIES: [&str; 3] = ["Letters", "Digits", PARADOXES];
const PARADOXES: &str = "Paradoxes";
const SCENES: &str = "Scenes";
const STARTERS: &str = "Starters";

impl Collection {
    fn is_category(&self, name: &str) -> bool {
        matches!(self, Self::Category(category) if category == name)
    }

    /// Whether the collection's puzzles come in pairs, which are shown side by side.
    pub fn is_paired(&self) -> bool {
        self.is_category(PARADOXES)
    }

    pub fn is_first_steps(&self) -> bool {
        self.is_category(FIRST_STEPS)
    }

    /// Whether the collection's puzzles have an order of their own, such as that of the alphabet.
    pub fn is_series(&self) -> bool {
        self.is_first_steps() || SERIES.iter().any(|series| self.is_category(series))
    }

    /// The sort key of the collection among the chapters; the lowest comes first.
    pub fn rank(&self, is_for_little_ones: bool) -> u8 {
        match self {
            _ if self.is_category(STARTERS) => {
                if is_for_little_ones {
                    0
                } else {
                    5
                }
            }
            Self::Pack(_) => 1,
            Self::Own | Self::Files => 2,
            _ if self.is_first_steps() => 3,
            Self::Category(_) => 4,
        }
    }
}

/// Where an entry comes in the library. Entries are sorted by variant, and then by each field in turn.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SortKey {
    FirstStep {
        name: String,
    },
    Classic {
        rating: u8,
        category: String,
        title: String,
    },
    /// A shipped picture of two sets of tans.
    Scene {
        rating: u8,
        title: String,
    },
    Task {
        unit: Unit,
        name: String,
    },
    Series {
        series: usize,
        name: String,
    },
    /// A shipped puzzle that is not made of the classic tans. The starters, which are of no named set, come first.
    OtherPieces {
        set: Option<String>,
        pieces: usize,
        rating: u8,
        title: String,
    },
    /// A puzzle of the user's own. Those that the user has put in order come first, and then those with a category.
    /// Titles that end in a number are a series, so their ratings are ignored.
    Own {
        position: usize,
        is_uncategorised: bool,
        category: Natural,
        rating: Option<u8>,
        title: Natural,
    },
    Pack {
        pack: Natural,
        position: usize,
    },
    Unplayable {
        title: String,
    },
}

impl SortKey {
    pub fn of(entry: &Entry, order: &OwnOrder) -> Self {
        let (name, set, rating) = (entry.name.clone(), entry.set.clone(), entry.rating().unwrap_or(u8::MAX));
        let (category, title) = (entry.category().to_lowercase(), entry.title().to_lowercase());
        match (&entry.pack, SERIES.iter().position(|&series| series == entry.category())) {
            _ if entry.puzzle.is_err() => Self::Unplayable { title },
            (Some((pack, position)), _) => Self::Pack { pack: Natural::of(&pack.name.0), position: *position },
            _ if entry.is_own() => Self::Own {
                position: order.position_of(&name),
                is_uncategorised: category.is_empty(),
                category: Natural::of(&category),
                rating: (!title.ends_with(|last: char| last.is_ascii_digit())).then_some(rating),
                title: Natural::of(&title),
            },
            _ if entry.category() == FIRST_STEPS => Self::FirstStep { name },
            _ if entry.category() == SCENES => Self::Scene { rating, title },
            _ if let Some(unit) = Unit::holding(&name) => Self::Task { unit, name },
            _ if entry.is_apart() => {
                let pieces =
                    entry.puzzle.as_ref().ok().filter(|_| set.is_some()).map_or(0, |puzzle| puzzle.pieces.len());
                Self::OtherPieces { set, pieces, rating, title }
            }
            (_, Some(series)) => Self::Series { series, name },
            _ => Self::Classic { rating, category, title },
        }
    }
}
