//! Finds tidy figures of a piece set that resemble any shape.
//!
//! Each figure has a `style`, in which `caricature` exaggerates the shape. `original` turns that into a grid that says
//! how much covering each place gains, and `stamps` holds the pieces at their natural angles, each with its gain at
//! every position. `beam` grows many a `layout` by docking stamps to it. `judge` scores the complete figures, mainly by
//! the `likeness` of their `rim` to the caricature, and `anneal` improves the best of them.

mod anneal;
mod axis;
mod beam;
mod caricature;
mod docks;
mod judge;
mod layout;
mod likeness;
mod mirror;
mod original;
mod rim;
mod stamps;
mod style;
mod tidiness;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::anneal::Annealer;
use self::beam::BeamSearch;
use self::caricature::caricature;
use self::docks::Docks;
use self::judge::Judge;
use self::layout::PlacedStamp;
use self::original::Original;
use self::stamps::Stamps;
use self::style::Style;
use self::tidiness::{differ, is_tight};
use crate::effort::Effort;
use crate::geometry::{Outline, Pose};
use crate::model::{Piece, corner_count, thickness, total_area};

/// The number of searches that compete for one figure. It is fixed, so that a seed gives the same on any machine.
const SEARCHES_PER_ROUND: u64 = 2;
/// The number of rounds of searches that may find nothing before the conclusion is that there is no other figure.
const MAX_ROUNDS: u64 = 4;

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
    /// The figures found before, which the new one must differ from. Their number chooses its style.
    pub earlier: Vec<Vec<Piece>>,
}

/// A figure that resembles a shape.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resemblance {
    /// The pieces in the order given, placed on the shape.
    pub pieces: Vec<Piece>,
    /// The share of the shape's area that the pieces cover.
    pub covered: f64,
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
        let style = Style::after(self.earlier.len());
        let outline = Self::can_use(&self.pieces).then(|| caricature(&self.shape, &self.pieces, style))??;
        let original = Original::of(&outline, &self.pieces);
        let stamps = Stamps::new(&self.pieces, &original);
        let (judge, docks) = (Judge::new(self, &outline, &original, &stamps, style), Docks::of(&stamps));
        let can_offer = |laid: &[PlacedStamp]| {
            let pieces = self.placed(laid, &stamps);
            self.earlier.iter().all(|earlier| differ(&pieces, earlier, &self.pinned)) && is_tight(&pieces, effort)
        };
        let search = |number: u64| {
            // Only the first search asks for symmetry, since there may be no symmetric figure that resembles the shape.
            let must_be_symmetric = number == 0;
            let seed =
                (self.earlier.len() as u64 * MAX_ROUNDS * SEARCHES_PER_ROUND + number) ^ self.seed.rotate_left(24);
            let figures =
                BeamSearch::new(self, &judge, must_be_symmetric, number / SEARCHES_PER_ROUND, seed).figures(effort)?;
            Annealer::new(&judge, &docks, seed).best(figures, can_offer, effort)
        };
        let best = (0..MAX_ROUNDS).find_map(|round| {
            let numbers = (round * SEARCHES_PER_ROUND..(round + 1) * SEARCHES_PER_ROUND).collect::<Vec<_>>();
            let found: Vec<_> = numbers.into_par_iter().with_max_len(1).filter_map(search).collect();
            found.into_iter().max_by(|a, b| a.score.total_cmp(&b.score))
        })?;
        let pieces = self.placed(&best.laid, &stamps);
        let covered = pieces.iter().map(|piece| piece.area_inside(&self.shape)).sum::<f64>() / total_area(&pieces);
        (!effort.is_over()).then_some(Resemblance { pieces, covered })
    }

    /// The requested pieces in their given order, each at its pin or where `laid` has a stamp of its kind.
    fn placed(&self, laid: &[PlacedStamp], stamps: &Stamps) -> Vec<Piece> {
        let mut laid = laid[self.pinned.len()..].to_vec();
        let place = |(index, piece): (usize, &Piece)| {
            let (pin, kind) = (self.pinned.iter().find(|(pinned, _)| *pinned == index), stamps.kinds[index]);
            let mut next_pose = || {
                let PlacedStamp { stamp, at } =
                    laid.remove(laid.iter().position(|placed| stamps.all[placed.stamp].kind == kind)?);
                Some(piece.shape.pose_onto(&self.pieces[kind].shape)?.then(stamps.all[stamp].pose.moved(at)))
            };
            piece.at(pin.map(|&(_, pose)| pose).or_else(&mut next_pose).unwrap_or(piece.pose))
        };
        self.pieces.iter().enumerate().map(place).collect()
    }
}

#[cfg(test)]
mod tests;
