//! `puzzles/order.json`: the order that the user has given their own puzzles.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::format::{Cause, FileError, FormatError, text};
use crate::storage::{Home, Place};

const VERSION: u64 = 1;

/// The position that the user has given each of their puzzles, by its library name.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct OwnOrder(HashMap<String, usize>);

#[derive(Serialize, Deserialize)]
struct OrderFile {
    version: u64,
    #[serde(default)]
    puzzles: Vec<String>,
}

impl OwnOrder {
    pub fn file(home: &Home) -> Place {
        home.puzzles().join("order.json")
    }

    pub fn load(home: &Home) -> Result<Self, FileError> {
        let read = |bytes: &[u8]| -> Result<Self, FormatError> {
            let OrderFile { version, puzzles } = serde_json::from_str(&text::decode(bytes)?)?;
            if version > VERSION {
                Err(Cause::LaterRecord.into())
            } else {
                Ok(Self(puzzles.into_iter().zip(0..).collect()))
            }
        };
        Some(Self::file(home)).filter(Place::exists).map_or(Ok(Self::default()), |file| file.read_as(read))
    }

    pub fn to_bytes(puzzles: Vec<String>) -> Vec<u8> {
        serde_json::to_vec_pretty(&OrderFile { version: VERSION, puzzles }).unwrap_or_default()
    }

    /// Returns the position of the puzzle called `name`, or `usize::MAX` if it is not listed, so that it sorts last.
    pub fn position_of(&self, name: &str) -> usize {
        self.0.get(name).copied().unwrap_or(usize::MAX)
    }
}
