//! Tidy figures of a set that resemble any shape.
//!
//! The `original` says what each place is worth. The `stamps` are the pieces at their natural angles, each with what
//! it gains wherever it lies. A `layout` grows by docking one to its rim, and the `search` keeps the best of those.

mod axis;
mod layout;
mod mirror;
mod original;
mod search;
mod stamps;
mod tidiness;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::original::Original;
use self::search::FigureSearch;
use self::stamps::Stamps;
use crate::effort::Effort;
use crate::geometry::{Outline, Pose};
use crate::model::{Piece, corner_count, total_area};

/// So many searches make one figure. It does not go by the cores, so that a seed means the same on any machine.
const SEARCHES_PER_ROUND: u64 = 4;
/// Times that they are tried afresh before there is said to be no other figure.
const MAX_ROUNDS: u64 = 3;

/// The most pieces, and corners of them all, that are searched with.
pub const MOST_PIECES: usize = 40;
const MAX_CORNERS: usize = 600;

/// What a figure is wanted for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wish {
    /// It has the pieces' area.
    pub shape: Outline,
    pub pieces: Vec<Piece>,
    /// Pieces, by their index, that stay where an earlier figure has them.
    pub pinned: Vec<(usize, Pose)>,
    pub seed: u64,
    /// The figures that it must differ from.
    pub earlier: Vec<Vec<Piece>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resemblance {
    /// In their own order, lying on the shape.
    pub pieces: Vec<Piece>,
    /// The share of the shape that they cover.
    pub covered: f64,
    /// Of two figures for one shape, the one that is worth more is more like it, or tidier.
    pub worth: f64,
}

impl Wish {
    pub fn new(shape: Outline, pieces: &[Piece], seed: u64) -> Self {
        Self { shape, pieces: pieces.to_vec(), pinned: Vec::new(), seed, earlier: Vec::new() }
    }

    /// Whether there are pieces, and few enough.
    pub fn can_use(pieces: &[Piece]) -> bool {
        (1..=MOST_PIECES).contains(&pieces.len()) && corner_count(pieces) <= MAX_CORNERS
    }

    /// The same wish gives the same figure. None if no other is found, or if it is cancelled.
    pub fn nearest(&self, effort: Effort<'_>) -> Option<Resemblance> {
        let original = Original::of(&self.shape, &self.pieces).filter(|_| Self::can_use(&self.pieces))?;
        let stamps = Stamps::new(&self.pieces, &original);
        let search = |number: u64| {
            // The last is for a shape that no symmetric figure is like.
            let must_be_symmetric = number % SEARCHES_PER_ROUND < SEARCHES_PER_ROUND - 1;
            let seed =
                (self.earlier.len() as u64 * MAX_ROUNDS * SEARCHES_PER_ROUND + number) ^ self.seed.rotate_left(24);
            FigureSearch::new(self, &original, &stamps, must_be_symmetric, seed).best(effort)
        };
        let (worth, pieces) = (0..MAX_ROUNDS).find_map(|round| {
            let numbers = (round * SEARCHES_PER_ROUND..(round + 1) * SEARCHES_PER_ROUND).collect::<Vec<_>>();
            let found: Vec<_> = numbers.into_par_iter().with_max_len(1).filter_map(search).collect();
            found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))
        })?;
        let covered = pieces.iter().map(|piece| piece.area_inside(&self.shape)).sum::<f64>() / total_area(&pieces);
        (!effort.is_over()).then_some(Resemblance { pieces, covered, worth })
    }
}

#[cfg(test)]
mod tests;
