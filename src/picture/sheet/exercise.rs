//! A puzzle as a worksheet prints it.

use super::cutouts::CutoutSet;
use crate::effort::Effort;
use crate::geometry::Outline;
use crate::model::{Piece, Puzzle, drawn_silhouette, match_pieces};
use crate::nudge::closed_up;
use crate::picture::QrCode;

/// A numbered puzzle of a worksheet, ready to be drawn.
pub(super) struct Exercise<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// The solution, with its gaps closed so that true pieces fill the outline, in the colours of the cut-out pieces.
    pub pieces: Vec<Piece>,
    pub outline: Outline,
    pub cutouts: &'a CutoutSet,
    pub code: Option<&'a QrCode>,
}

impl<'a> Exercise<'a> {
    pub fn new(puzzle: &'a Puzzle, cutouts: &'a CutoutSet, number: usize, code: Option<&'a QrCode>) -> Self {
        let mut pieces = closed_up(&puzzle.pieces, Effort::UNLIMITED);
        let partners = match_pieces(&pieces, &cutouts.pieces).unwrap_or_default();
        for (index, (partner, _)) in partners.into_iter().enumerate() {
            pieces[index].colour = Some(cutouts.pieces[partner].colour_at(partner));
        }
        Self { number, puzzle, outline: drawn_silhouette(&pieces), pieces, cutouts, code }
    }

    /// Whether the figure uses only some of the pieces of its set.
    pub fn is_partial(&self) -> bool {
        self.pieces.len() < self.cutouts.pieces.len()
    }
}
