//! What a picture may show of a puzzle that is yet to be solved.

use crate::figure::task_axis;
use crate::geometry::{Bounds, Outline, Polygon, Segment};
use crate::model::{Piece, Puzzle, bounds, drawn_silhouette, with_fixed_colours};

/// The share of a mirror's axis that is left off at each end, so that it keeps within a picture's margin.
const AXIS_TRIM: f64 = 0.05;
/// The number of dashes that an axis is drawn with.
const AXIS_DASHES: u8 = 9;

#[derive(Clone)]
pub(super) struct Unsolved {
    /// The part of the figure that is left to fill. It is empty in a mirror task, whose player must work it out.
    pub open: Outline,
    /// The given pieces, with their colours fixed.
    pub given: Vec<Piece>,
    pub axis: Option<Segment>,
    /// The bounds of the whole figure.
    pub bounds: Bounds,
}

impl Unsolved {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self::laid_as(puzzle, &puzzle.pieces)
    }

    /// What may be shown of `puzzle`, with `pieces` in the place of its own, which they may differ from a little.
    pub fn laid_as(puzzle: &Puzzle, pieces: &[Piece]) -> Self {
        let (given, open): (Vec<Piece>, Vec<Piece>) =
            with_fixed_colours(pieces).into_iter().partition(|piece| piece.is_given);
        let trimmed = |Segment { from, to }| Segment::new(from.lerp(to, AXIS_TRIM), to.lerp(from, AXIS_TRIM));
        let axis = task_axis(&puzzle.task, &puzzle.pieces).map(trimmed);
        let open = if puzzle.task.is_mirror { Outline::default() } else { drawn_silhouette(&open) };
        Self { open, given, axis, bounds: bounds(pieces) }
    }

    /// The whole silhouette of `pieces`, whether any are given or not.
    pub fn plain(pieces: &[Piece]) -> Self {
        Self { open: drawn_silhouette(pieces), given: Vec::new(), axis: None, bounds: bounds(pieces) }
    }

    /// The dashes of the axis, if there is one.
    pub fn dashes(&self) -> Vec<Polygon> {
        dashes_of(self.axis)
    }
}

pub(super) fn dashes_of(axis: Option<Segment>) -> Vec<Polygon> {
    let at = |axis: Segment, step: u8| axis.from.lerp(axis.to, f64::from(step) / f64::from(3 * AXIS_DASHES - 1));
    let dashes = |axis| (0..AXIS_DASHES).map(move |dash| Polygon::new([at(axis, 3 * dash), at(axis, 3 * dash + 2)]));
    axis.into_iter().flat_map(dashes).collect()
}
