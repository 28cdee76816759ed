//! A puzzle as a worksheet prints it.

use super::Options;
use super::cutouts::CutoutSet;
use super::grid::Grid;
use crate::effort::Effort;
use crate::geometry::{Outline, Point, Pose};
use crate::model::{Piece, Puzzle, drawn_silhouette, match_pieces, posed};
use crate::nudge::closed_up;
use crate::picture::QrCode;

/// A numbered puzzle of a worksheet, ready to be drawn.
pub(super) struct Exercise<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// The solution, with its gaps closed so that true pieces fill the outline. It has the author's colours, or if
    /// there are none, those of any pieces that are printed to be cut out.
    pub pieces: Vec<Piece>,
    pub outline: Outline,
    pub cutouts: &'a CutoutSet,
    pub code: Option<&'a QrCode>,
    pub grid: Option<Grid>,
}

impl<'a> Exercise<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        cutouts: &'a CutoutSet,
        number: usize,
        code: Option<&'a QrCode>,
        options: &Options,
    ) -> Self {
        let mut pieces = closed_up(&puzzle.pieces, Effort::UNLIMITED);
        if options.has_pieces && pieces.iter().all(|piece| piece.colour.is_none()) {
            let partners = match_pieces(&pieces, &cutouts.pieces).unwrap_or_default();
            for (index, (partner, _)) in partners.into_iter().enumerate() {
                pieces[index].colour = Some(cutouts.pieces[partner].colour_at(partner));
            }
        }
        let outline = drawn_silhouette(&pieces);
        let grid = options.has_grid.then(|| Grid::of(&outline, cutouts));
        Self { number, puzzle, pieces, outline, cutouts, code, grid }
    }

    /// Whether the figure uses only some of the pieces of its set.
    pub fn is_partial(&self) -> bool {
        self.pieces.len() < self.cutouts.pieces.len()
    }

    pub fn turned(&self, degrees: f64) -> Self {
        let turn = Pose::new(Point::ZERO, degrees, false);
        let grid = self.grid.map(|grid| Grid { pose: grid.pose.then(turn), ..grid });
        Self { pieces: posed(&self.pieces, turn), outline: self.outline.posed(turn), grid, ..*self }
    }
}
