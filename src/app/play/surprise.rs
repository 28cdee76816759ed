//! Finding a surprise that a player has not had.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::game::Source;
use crate::library::{Library, Pick};

/// Seeds are small, so that a surprise's title and link are short.
pub const SEED_COUNT: u64 = 1_000_000;
/// Seeds that are tried before a figure may come again. Some ratings have few figures.
const MAX_TRIES: u64 = 100;

#[derive(Serialize, Deserialize)]
pub struct Search {
    pub library: Arc<Library>,
    pub first_seed: u64,
    pub rating: Option<u8>,
    pub pieces: Option<(String, usize)>,
    /// The figures that the player has had.
    pub known: HashSet<ShapeKey>,
}

impl Search {
    /// The surprise, and whether it is new. Its source has the seed that made it, so its link leads to it.
    pub fn run(&self, effort: Effort<'_>) -> Result<(Pick, bool), FileError> {
        let mut tries = 0;
        loop {
            let seed = (self.first_seed + tries) % SEED_COUNT;
            let source = Source::Surprise { seed, rating: self.rating, pieces: self.pieces.clone() };
            let pick = self.library.fetch(&source, effort)?;
            let is_new = !self.known.contains(&ShapeKey::of(&pick.puzzle.pieces));
            tries += 1;
            if is_new || tries == MAX_TRIES {
                return Ok((pick, is_new));
            }
        }
    }
}
