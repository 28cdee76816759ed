//! The search for a surprise puzzle that the player has not had. It tries successive seeds until one gives a new
//! figure.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::game::Source;
use crate::generate::{Family, Seed};
use crate::library::{Library, Pick};

/// How many seeds are tried before a figure that the player has had is accepted. A few pieces make few figures.
const MAX_TRIES: u64 = 100;

#[derive(Serialize, Deserialize)]
pub struct SurpriseSearch {
    pub library: Arc<Library>,
    pub first_seed: u64,
    pub rating: Option<u8>,
    /// The name of the piece set to use and how many of its pieces, or `None` for the seven tans.
    pub pieces: Option<(String, usize)>,
    /// The figures that the player has had.
    pub known: HashSet<ShapeKey>,
}

impl SurpriseSearch {
    /// Returns a surprise, and whether its figure is new to the player. Its source has the seed that made it, so that a
    /// link to it gives the same puzzle.
    pub fn run(&self, effort: Effort<'_>) -> Result<(Pick, bool), FileError> {
        let mut tries = 0;
        loop {
            let seed = (self.first_seed + tries) % Seed::DRAWN_FROM;
            let source =
                Source::Surprise { seed, family: Family::Wide, rating: self.rating, pieces: self.pieces.clone() };
            let pick = self.library.generate(&source, effort)?;
            let is_new = !self.known.contains(&ShapeKey::of_puzzle(&pick.puzzle));
            tries += 1;
            if is_new || tries == MAX_TRIES {
                return Ok((pick, is_new));
            }
        }
    }
}
