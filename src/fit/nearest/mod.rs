//! Finds tidy figures of a piece set that resemble any shape.
//!
//! `original` turns the shape into a grid that says how much covering each place gains. `stamps` holds the pieces at
//! their natural angles, each with its gain at every position. A `layout` grows by docking stamps to its rim, and
//! `search` is a beam search over layouts. Several searches run with different seeds, and the best figure wins.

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
use crate::model::{Piece, corner_count, thickness, total_area};

/// The number of searches that compete for one figure. It is fixed, so that a seed gives the same on any machine.
const SEARCHES_PER_ROUND: u64 = 4;
/// The number of rounds of searches that may find nothing before the conclusion is that there is no other figure.
const MAX_ROUNDS: u64 = 3;

/// The largest number of pieces for which a resembling figure is searched.
pub const MAX_RESEMBLING_PIECES: usize = 40;
/// The largest total number of piece corners for which a resembling figure is searched.
const MAX_CORNERS: usize = 600;
/// A bend in a shape's rim is a detail worth showing if it is deeper than this many piece thicknesses.
const MIN_DETAIL_DEPTH: f64 = 0.3;

/// Whether `shape`, at any size, has more limbs or detail than a figure of `pieces` can show.
pub fn needs_more_pieces(shape: &Outline, pieces: &[Piece]) -> bool {
    let details = || shape.sized(total_area(pieces), shape.centroid()).simplified(MIN_DETAIL_DEPTH * thickness(pieces));
    shape.area() > 0.0 && details().corners().count() > corner_count(pieces)
}

/// A request for a figure that resembles a shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ResemblanceRequest {
    /// The shape to resemble, already scaled to the pieces' area.
    pub shape: Outline,
    pub pieces: Vec<Piece>,
    /// The index and pose of each piece that must stay where an earlier figure has it.
    pub pinned: Vec<(usize, Pose)>,
    pub seed: u64,
    /// The figures found before, which the new one must differ from.
    pub earlier: Vec<Vec<Piece>>,
}

/// A figure that resembles a shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resemblance {
    /// The pieces in the order given, placed on the shape.
    pub pieces: Vec<Piece>,
    /// The share of the shape's area that the pieces cover.
    pub covered: f64,
    /// The figure's score: higher if it is more like the shape, or tidier. Only scores for one shape can be compared.
    pub worth: f64,
}

impl ResemblanceRequest {
    pub fn new(shape: Outline, pieces: &[Piece], seed: u64) -> Self {
        Self { shape, pieces: pieces.to_vec(), pinned: Vec::new(), seed, earlier: Vec::new() }
    }

    /// Whether the search can take `pieces`: there is at least one, and not too many pieces or corners.
    pub fn can_use(pieces: &[Piece]) -> bool {
        (1..=MAX_RESEMBLING_PIECES).contains(&pieces.len()) && corner_count(pieces) <= MAX_CORNERS
    }

    /// Finds the figure most like the shape, always the same one for the same request. Returns `None` if none is found
    /// that differs from the earlier ones, or if the search is cancelled.
    pub fn nearest(&self, effort: Effort<'_>) -> Option<Resemblance> {
        let original = Original::of(&self.shape, &self.pieces).filter(|_| Self::can_use(&self.pieces))?;
        let stamps = Stamps::new(&self.pieces, &original);
        let search = |number: u64| {
            // The last search of a round allows asymmetry, in case no symmetric figure resembles the shape.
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
