//! Where a puzzle comes from.

use serde::{Deserialize, Serialize};

use crate::generate::Family;

/// The origin of a puzzle, with all that is needed to load or generate it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Library(String),
    /// The figure at `index`, from 0, in a file. For a picture, `set` names the piece set that it is traced with.
    Figure {
        file: String,
        index: usize,
        set: Option<String>,
    },
    Surprise {
        seed: u64,
        #[serde(default)]
        family: Family,
        rating: Option<u8>,
        /// The name of a piece set, and how many of its pieces are used. `None` for the seven tans.
        #[serde(default)]
        pieces: Option<(String, usize)>,
    },
    /// The daily puzzle of this date, in days since 1970.
    Daily(i64),
    /// Free play with the piece set of this name, and no figure.
    Free(String),
}

impl Source {
    /// Whether the puzzle is made on the spot, and not read from a file.
    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Surprise { .. } | Self::Daily(_) | Self::Free(_))
    }
}
