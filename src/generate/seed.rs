//! The seed of a generator, and its form as text.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The letter before the number of a wide seed.
const WIDE_PREFIX: char = 'w';

/// Which figures of the tans a seed gives. People keep seeds, so the figures of neither family may ever change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    /// Symmetric or compact figures. A stored seed that names no family is of this one.
    #[default]
    Narrow,
    /// Many more figures, most of which are not symmetric.
    Wide,
}

/// A seed, written as `7` if it is narrow and as `w7` if it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    pub family: Family,
    pub number: u64,
}

impl Seed {
    /// The number of seeds that one is drawn from at random. It is small, so that titles and links are short.
    pub const DRAWN_FROM: u64 = 1_000_000;

    pub fn narrow(number: u64) -> Self {
        Self { family: Family::Narrow, number }
    }

    pub fn wide(number: u64) -> Self {
        Self { family: Family::Wide, number }
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.strip_prefix([WIDE_PREFIX, WIDE_PREFIX.to_ascii_uppercase()]) {
            Some(number) => number.parse().map(Self::wide),
            None => text.parse().map(Self::narrow),
        }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.family {
            Family::Narrow => write!(formatter, "{}", self.number),
            Family::Wide => write!(formatter, "{WIDE_PREFIX}{}", self.number),
        }
    }
}
