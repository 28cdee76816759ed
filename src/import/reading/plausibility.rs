//! Quick tests of whether a shape could be a figure of a piece set, or a part of one, without fitting any pieces.

use super::patch::{Patch, distinct_corners};
use crate::geometry::{Outline, Point};
use crate::model::{Piece, corner_count, thickness, total_area};

/// A part of a figure has at least this share of the smallest piece's true area, however badly it is printed.
const MIN_AREA_SHARE: f64 = 0.55;
/// A patch with less than this share of the thinnest piece's thickness is a line, a letter or a shadow.
pub(super) const MIN_THICKNESS_SHARE: f64 = 0.6;
/// A patch with less than this share of the narrowest piece's width is a bar. Width here is area divided by radius.
const MIN_WIDTH_SHARE: f64 = 0.72;
/// Two shapes have the same size if their areas differ by at most this factor.
pub(super) const MAX_SAME_SIZE_RATIO: f64 = 1.2;
/// The largest factor between the areas of a page's figures, where each is drawn as large as its box allows.
pub(super) const MAX_FIGURE_AREA_RATIO: f64 = 3.3;
/// A shape may be a part of a figure if the gap between them is at most this share of the figure's size.
pub(super) const MAX_PART_DISTANCE: f64 = 0.3;
/// A corner that stands out by less than this many piece thicknesses is a flaw of the drawing.
const CORNER_TOLERANCE: f64 = 0.25;
/// A figure has room for a disc whose radius is this share of the thickness of the thickest convex piece.
const MIN_DISC_RADIUS: f64 = 0.55;
/// A figure's perimeter is at most this many times the sum of its pieces' perimeters.
const MAX_PERIMETER_RATIO: f64 = 1.15;

/// Whether the areas `a` and `b` are nearly equal.
pub(super) fn are_same_size(a: f64, b: f64) -> bool {
    a.max(b) <= MAX_SAME_SIZE_RATIO * a.min(b)
}

/// Whether `patch` is large and thick enough to be one or more of the `pieces`, in a figure of `figure_area`.
pub(super) fn may_be_part(patch: &Patch, figure_area: f64, pieces: &[Piece]) -> bool {
    let ratio = figure_area / total_area(pieces);
    let least = |measure: fn(&Piece) -> f64| pieces.iter().map(measure).fold(f64::MAX, f64::min);
    patch.area() >= MIN_AREA_SHARE * ratio * least(|piece| piece.shape.area())
        && patch.thickness() >= MIN_THICKNESS_SHARE * ratio.sqrt() * least(|piece| piece.shape.thickness())
        && patch.area() / patch.outline.radius()
            >= MIN_WIDTH_SHARE * ratio.sqrt() * least(|piece| piece.shape.area() / piece.shape.radius())
}

/// The factor by which `pieces` must be scaled to have the area of `outline`.
fn scale_to_fill(outline: &Outline, pieces: &[Piece]) -> f64 {
    (outline.area() / total_area(pieces)).sqrt()
}

/// The corners of `outline` that stand out enough to be made by `pieces`, and are not flaws of the drawing.
pub(super) fn true_corners(outline: &Outline, pieces: &[Piece]) -> Vec<Point> {
    distinct_corners(outline, CORNER_TOLERANCE * thickness(pieces) * scale_to_fill(outline, pieces))
}

/// Whether `outline` has more corners than there are `pieces`. Pieces are unlikely to fit such a shape by chance.
pub(super) fn is_intricate(outline: &Outline, pieces: &[Piece]) -> bool {
    true_corners(outline, pieces).len() > pieces.len()
}

/// Whether `outline` is short enough and has few enough corners for `pieces` to make it, and has room for the thickest.
pub(super) fn may_be_figure(outline: &Outline, pieces: &[Piece]) -> bool {
    let thicknesses = pieces.iter().filter(|piece| piece.shape.parts().len() == 1).map(|piece| piece.shape.thickness());
    let radius = MIN_DISC_RADIUS * thicknesses.fold(0.0, f64::max) * scale_to_fill(outline, pieces);
    has_bulk(outline, pieces)
        && 5 * true_corners(outline, pieces).len() <= 6 * corner_count(pieces)
        && outline.offset(-radius).area() > 0.0
}

/// Whether the perimeter of `outline` is hardly longer than that of all `pieces` at its scale. A line or letter fails.
pub(super) fn has_bulk(outline: &Outline, pieces: &[Piece]) -> bool {
    let perimeters: f64 = pieces.iter().map(|piece| piece.shape.polygon().perimeter()).sum();
    outline.perimeter() <= MAX_PERIMETER_RATIO * scale_to_fill(outline, pieces) * perimeters
}
