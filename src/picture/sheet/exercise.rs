//! A puzzle as a worksheet prints it.

use super::cutouts::CutoutSet;
use crate::effort::Effort;
use crate::geometry::Outline;
use crate::model::{Piece, Puzzle, drawn_silhouette, match_pieces};
use crate::nudge::closed_up;
use crate::picture::QrCode;

/// A puzzle, ready to be drawn.
pub(super) struct Exercise<'a> {
    pub number: usize,
    pub puzzle: &'a Puzzle,
    /// Closed up, so that true pieces fill the outline, and in the colours of the cut-out ones.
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

    /// Whether it leaves some of its set's pieces out.
    pub fn is_partial(&self) -> bool {
        self.pieces.len() < self.cutouts.pieces.len()
    }
}
