//! The thresholds and the terms of the evidence for a figure. docs/tracing.md has the same as a table.

/// A figure with so many points is a puzzle.
pub(super) const MIN_FOR_PUZZLE: f64 = 4.0;
/// One with fewer than these is not even offered, unless it is like the other figures of its page.
pub(super) const MIN_FOR_OFFER: f64 = 0.0;
/// One that has so many with no help from the other figures of its page speaks for them.
pub(super) const MIN_FOR_REFERENCE: f64 = 5.5;
/// A penalty is given to the user as the reason for a doubt only if it is at least as heavy as this.
pub(super) const NOTABLE_PENALTY: f64 = -1.5;
// What speaks for a figure, in points.

/// The picture shows all the pieces one by one. Corners of the outline, at one point each, give no more than this.
pub(super) const ALL_PIECES_SHOWN: f64 = 10.0;
/// The pieces cover 98.5% of the shape or more. Each percent less takes a point away.
pub(super) const CLOSE_FIT: f64 = 1.0;
/// The shape is solid, and darker or more colourful than paper.
pub(super) const INKED: f64 = 1.5;
/// The picture shows nothing else but figures.
pub(super) const TIDY_PAGE: f64 = 4.0;
/// Another figure of the page is as large.
pub(super) const SAME_SIZE: f64 = 7.0;
/// Another figure of the page is of the same ink, and roughly as large.
pub(super) const SAME_INK: f64 = 3.0;
// What speaks against it, in points.

/// The page has other figures, and none is like it.
pub(super) const ODD_ONE_OUT: f64 = -6.0;
/// The page's other figures fit closely, and it fits only roughly.
pub(super) const ROUGHER_THAN_OTHERS: f64 = -10.0;
/// For each of its parts, if all are rectangles, as sheets, frames, tiles and screens are.
pub(super) const PER_RECTANGLE: f64 = -1.5;
/// Undoing a slant can make any triangle a tan.
pub(super) const FLATTENED: f64 = -1.5;
/// For the whole of its rim that the pieces do not follow, beyond the first tenth.
pub(super) const UNFOLLOWED_RIM: f64 = -15.0;
/// For the whole of its rim that is the picture's border.
pub(super) const RIM_ON_BORDER: f64 = -30.0;
/// For each corner that only the shape has, or only the pieces.
pub(super) const PER_UNMATCHED_CORNER: f64 = -0.4;
/// For all stray corners together, at most.
pub(super) const UNMATCHED_CORNERS_LIMIT: f64 = -2.5;
/// For each seam as long as the figure is large that runs where no piece ends.
pub(super) const PER_FALSE_SEAM: f64 = -4.0;
/// For all false seams together, at most.
pub(super) const FALSE_SEAMS_LIMIT: f64 = -7.0;
/// For each group of pieces that has no seam with the rest.
pub(super) const PER_UNJOINED_GROUP: f64 = -1.5;
/// For each group of pieces that does not even touch the rest.
pub(super) const PER_DETACHED_GROUP: f64 = -2.5;
/// For each group of pieces that lies at an odd angle to the largest.
pub(super) const PER_ASKEW_GROUP: f64 = -3.0;
/// So much of what such groups cost is forgiven, since many a figure has a head or a foot that is laid so.
pub(super) const SCATTER_ALLOWANCE: f64 = 7.0;
/// For each shape beside it.
pub(super) const PER_SHAPE_BESIDE: f64 = -4.0;
/// A shape beside it is of its own ink and in no other figure. Several shapes beside it cost no more than this.
pub(super) const SHAPES_BESIDE_LIMIT: f64 = -8.0;
/// Penalty if a shape close beside the figure has the same ink and belongs to no other figure.
pub(super) const SAME_INK_BESIDE: f64 = -8.0;
/// A shape beside it would bring it to the size of the page's other figures.
pub(super) const MISSING_PART_BESIDE: f64 = -16.0;
/// All that a figure gets if its lines do not tell a hole from a piece, which leaves it unsure.
pub(super) const TOTAL_IF_AMBIGUOUS: f64 = MIN_FOR_PUZZLE - 1.0;

pub(super) fn points_if(holds: bool, points: f64) -> f64 {
    if holds { points } else { 0.0 }
}
