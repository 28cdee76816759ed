//! A group of patches with the pieces fitted to it, which may turn out to be a figure.

use super::patch::Patch;
use super::plausibility::{are_same_size, is_intricate};
use crate::fit::{FitDepth, FitQuality};
use crate::geometry::{Outline, Point, Segment};
use crate::model::{Piece, thickness};

/// A fit that follows less than this share of a line drawing's outline may have put a piece into a hole.
const MIN_FOLLOWED_IF_HOLES_EMPTY: f64 = 0.85;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub patches: Vec<Patch>,
    /// The shape that the pieces were fitted to, on the page: all the patches, perhaps with their seams filled.
    pub outline: Outline,
    /// The whole set at the classic area, about the origin. The pieces make the shape only if `quality` says so.
    pub pieces: Vec<Piece>,
    /// The pieces as they lie on the page, before any gaps between them are closed.
    pub(super) as_laid: Vec<Piece>,
    pub quality: FitQuality,
    /// The point of the page that the origin of `pieces` stands for.
    pub middle: Point,
    /// The length on the page of one board unit.
    pub scale: f64,
    /// The number of pieces that the page shows one by one.
    pub shown_count: usize,
    /// Whether the page shows gaps between the pieces, which have been closed.
    pub is_closed_up: bool,
    pub(super) depth: FitDepth,
    /// Whether a hole in the figure could equally well be one of its pieces.
    pub(super) is_ambiguous: bool,
}

impl Candidate {
    pub(super) fn area(&self) -> f64 {
        self.outline.area()
    }

    /// Converts a length in piece `thicknesses` to the units of the page.
    pub(super) fn page_length(&self, thicknesses: f64) -> f64 {
        thicknesses * thickness(&self.pieces) * self.scale
    }

    pub(super) fn is_intricate(&self) -> bool {
        is_intricate(&self.outline, &self.pieces)
    }

    /// Whether the candidate has several patches, all of one size. Those are more likely figures than parts of one.
    pub(super) fn has_equal_patches(&self) -> bool {
        self.patches.len() > 1 && self.patches.iter().all(|patch| are_same_size(patch.area(), self.patches[0].area()))
    }

    /// The edges of all the fitted pieces, where they lie on the page.
    pub(super) fn edges_on_page(&self) -> Vec<Segment> {
        let on_page = |piece: &Piece| piece.polygon().map(|corner| corner * self.scale + self.middle);
        self.pieces.iter().flat_map(|piece| on_page(piece).edges().collect::<Vec<Segment>>()).collect()
    }

    /// Whether the fit is so good that the search need not try its patches in any other way.
    pub(super) fn is_convincing(&self) -> bool {
        let shows_most = self.quality.is_fit && 2 * self.shown_count > self.pieces.len();
        shows_most || (self.quality.is_plain && self.is_intricate())
    }

    /// Whether the fit may have put pieces into what are really holes. `details` are the finest patches of the page.
    pub(super) fn may_have_filled_holes(&self, details: &[Patch]) -> bool {
        let is_forced = if self.shown_count == self.pieces.len() {
            self.patches.len() > self.shown_count
        } else {
            self.quality.followed < MIN_FOLLOWED_IF_HOLES_EMPTY
        };
        let is_paper = |point: Point| details.iter().any(|detail| detail.is_hollow && detail.outline.contains(point));
        self.is_ambiguous || (self.patches.len() > 1 && is_forced && self.outline.inner_point().is_some_and(is_paper))
    }
}

/// The `candidates` whose pieces fit their shape.
pub(super) fn fitting(candidates: &[Candidate]) -> Vec<&Candidate> {
    candidates.iter().filter(|candidate| candidate.quality.is_fit).collect()
}

pub(super) fn median_area<'a>(figures: impl Iterator<Item = &'a Candidate>) -> Option<f64> {
    let mut areas: Vec<f64> = figures.map(Candidate::area).collect();
    areas.sort_by(f64::total_cmp);
    areas.get(areas.len() / 2).copied()
}
