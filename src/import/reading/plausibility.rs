//! Quick tests of whether a shape could be a figure of a piece set, or a part of one, without fitting any pieces.

use super::patch::{Patch, distinct_corners};
use crate::geometry::{Outline, Point};
use crate::model::{Piece, corner_count, thickness, total_area};
// A size is the square root of an area.

/// Share of its true area that the smallest piece keeps, however it is printed.
const MIN_AREA_SHARE: f64 = 0.55;
/// A patch with less than this share of the thinnest piece's thickness is a line, a letter or a shadow.
pub(super) const MIN_THICKNESS_SHARE: f64 = 0.6;
/// Share of the narrowest piece's width, which is its area over its radius. What is narrower is a bar.
const MIN_WIDTH_SHARE: f64 = 0.72;
/// Two shapes have the same size if their areas differ by at most this factor.
pub(super) const MAX_SAME_SIZE_RATIO: f64 = 1.2;
/// The factor by which the figures of a page differ in area, where each is drawn as large as its box allows.
pub(super) const MAX_FIGURE_AREA_RATIO: f64 = 3.3;
/// Share of their size together. A shape this near to a figure may be a part of it.
pub(super) const MAX_PART_DISTANCE: f64 = 0.3;
/// Share of the pieces' thickness. A corner that stands out no farther is a flaw of the drawing.
const CORNER_TOLERANCE: f64 = 0.25;
/// A figure has room for a disc whose radius is this share of the thickness of the thickest convex piece.
const MIN_DISC_RADIUS: f64 = 0.55;
/// A figure's perimeter is at most this many times the sum of its pieces' perimeters.
const MAX_PERIMETER_RATIO: f64 = 1.15;

/// Whether the areas `a` and `b` are nearly equal.
pub(super) fn are_same_size(a: f64, b: f64) -> bool {
    a.max(b) <= MAX_SAME_SIZE_RATIO * a.min(b)
}

/// Whether it is large and thick enough to be some of the pieces, in a figure of this area.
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

/// Without those that are flaws of the drawing.
pub(super) fn true_corners(outline: &Outline, pieces: &[Piece]) -> Vec<Point> {
    distinct_corners(outline, CORNER_TOLERANCE * thickness(pieces) * scale_to_fill(outline, pieces))
}

/// Whether it has more corners than a few of the pieces are likely to make.
pub(super) fn is_intricate(outline: &Outline, pieces: &[Piece]) -> bool {
    true_corners(outline, pieces).len() > pieces.len()
}

/// Whether its rim is short and plain enough for the pieces to make it, and it has room for the thickest.
pub(super) fn may_be_figure(outline: &Outline, pieces: &[Piece]) -> bool {
    let thicknesses = pieces.iter().filter(|piece| piece.shape.parts().len() == 1).map(|piece| piece.shape.thickness());
    let radius = MIN_DISC_RADIUS * thicknesses.fold(0.0, f64::max) * scale_to_fill(outline, pieces);
    has_bulk(outline, pieces)
        && 5 * true_corners(outline, pieces).len() <= 6 * corner_count(pieces)
        && outline.offset(-radius).area() > 0.0
}

/// Whether its rim is hardly longer than those of all the pieces. That of a line or a letter is.
pub(super) fn has_bulk(outline: &Outline, pieces: &[Piece]) -> bool {
    let perimeters: f64 = pieces.iter().map(|piece| piece.shape.polygon().perimeter()).sum();
    outline.perimeter() <= MAX_PERIMETER_RATIO * scale_to_fill(outline, pieces) * perimeters
}
