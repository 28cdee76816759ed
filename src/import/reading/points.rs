//! The points that count for and against a figure, and the totals that decide. docs/tracing.md has them as a table.

/// A figure with at least this many points is a puzzle.
pub(super) const MIN_FOR_PUZZLE: f64 = 4.0;
/// A figure with fewer points is not even offered as unsure, unless it is like the other figures of its page.
pub(super) const MIN_FOR_OFFER: f64 = 0.0;
/// A figure with this many points, without help from the rest of its page, is a reference for judging the others.
pub(super) const MIN_FOR_REFERENCE: f64 = 5.5;
/// A penalty is given to the user as the reason for a doubt only if it is at least as heavy as this.
pub(super) const NOTABLE_PENALTY: f64 = -1.5;

/// Points if the picture shows all the pieces one by one. Matching corners, at a point each, give no more than this.
pub(super) const ALL_PIECES_SHOWN: f64 = 10.0;
/// Points if the pieces cover at least 98.5% of the shape. Each percent less takes a point away.
pub(super) const CLOSE_FIT: f64 = 1.0;
/// Points if the shape is solid, and darker or more colourful than paper.
pub(super) const INKED: f64 = 1.5;
/// Points if the picture shows hardly anything but figures.
pub(super) const TIDY_PAGE: f64 = 4.0;
/// Points if another figure of the page has the same size.
pub(super) const SAME_SIZE: f64 = 7.0;
/// Points if another figure of the page has the same ink and roughly the same size.
pub(super) const SAME_INK: f64 = 3.0;

/// Penalty if the page has other figures, and none of them is like this one.
pub(super) const ODD_ONE_OUT: f64 = -6.0;
/// Penalty for a rough fit on a page whose other figures fit closely.
pub(super) const ROUGHER_THAN_OTHERS: f64 = -10.0;
/// Penalty for each part of a shape that is nothing but rectangles, as sheets, frames, tiles and screens are.
pub(super) const PER_RECTANGLE: f64 = -1.5;
/// Penalty if the page had to be flattened and no other figure supports this one. Any triangle flattens to a tan.
pub(super) const FLATTENED: f64 = -1.5;
/// Penalty that is multiplied by the share of the shape's rim that no piece follows, beyond the first tenth.
pub(super) const UNFOLLOWED_RIM: f64 = -15.0;
/// Penalty that is multiplied by the share of the shape's rim that lies on the picture's border.
pub(super) const RIM_ON_BORDER: f64 = -30.0;
/// Penalty for each corner that only the shape has, or only the fitted pieces.
pub(super) const PER_UNMATCHED_CORNER: f64 = -0.4;
/// The heaviest penalty for all unmatched corners together.
pub(super) const UNMATCHED_CORNERS_LIMIT: f64 = -2.5;
/// Penalty for a seam that runs where no piece ends, if it is as long as the square root of the figure's area.
pub(super) const PER_FALSE_SEAM: f64 = -4.0;
/// The heaviest penalty for all false seams together.
pub(super) const FALSE_SEAMS_LIMIT: f64 = -7.0;
/// Penalty for each group of pieces that has no seam with the rest.
pub(super) const PER_UNJOINED_GROUP: f64 = -1.5;
/// Further penalty for each unjoined group of pieces that does not even touch the rest.
pub(super) const PER_DETACHED_GROUP: f64 = -2.5;
/// Further penalty for each unjoined group of pieces that lies at an odd angle to the largest group.
pub(super) const PER_ASKEW_GROUP: f64 = -3.0;
/// This much of the penalties for unjoined groups is forgiven, since many figures have a loose head or foot.
pub(super) const SCATTER_ALLOWANCE: f64 = 7.0;
/// Penalty for each other shape that lies close beside the figure.
pub(super) const PER_SHAPE_BESIDE: f64 = -4.0;
/// The heaviest penalty that several shapes beside a figure add up to. A single shape may still cost more.
pub(super) const SHAPES_BESIDE_LIMIT: f64 = -8.0;
/// Penalty if a shape close beside the figure has the same ink and belongs to no other figure.
pub(super) const SAME_INK_BESIDE: f64 = -8.0;
/// Penalty if a shape close beside the figure would bring it up to the size of the page's other figures.
pub(super) const MISSING_PART_BESIDE: f64 = -16.0;
/// The total given to a would-be puzzle whose lines do not tell a hole from a piece. It leaves the figure unsure.
pub(super) const TOTAL_IF_AMBIGUOUS: f64 = MIN_FOR_PUZZLE - 1.0;

pub(super) fn points_if(holds: bool, points: f64) -> f64 {
    if holds { points } else { 0.0 }
}
