//! Whether a symmetric or a plump figure is pleasing, and which way up it is shown.

use crate::figure::Figure;
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Contour, Outline, Point, Pose};
use crate::model::{Parameters, Piece, bounds, centroid, contours, has_curves, polygons, posed, thickness, total_area};

/// The largest ratio of the long side to the short side of a figure's bounding box.
pub(super) const MAX_ASPECT_RATIO: f64 = 2.23;
/// The share of its convex hull that a symmetric figure must fill.
const MIN_SYMMETRIC_FULLNESS: f64 = 0.603;
/// The share of its convex hull that an asymmetric figure must fill.
const MIN_PLUMP_FULLNESS: f64 = 0.823;
/// The shortest side that a symmetric figure may have, in piece thicknesses.
const MIN_SYMMETRIC_SIDE: f64 = 0.9;
/// The shortest side that an asymmetric figure may have, in piece thicknesses.
const MIN_PLUMP_SIDE: f64 = 1.5;

/// Whether a person would like the figure. A symmetric one may have limbs; any other must be plump, with few sides and
/// no short one. `leniency`, from 0 to 1, widens those limits.
pub(super) fn is_pleasing(pieces: &[Piece], is_symmetric: bool, leniency: f64) -> bool {
    let corners = Outline { rings: polygons(pieces) };
    let (fullness, size) = (total_area(pieces) / corners.hull().area(), corners.bounds().size());
    let (min_fullness, min_side) =
        if is_symmetric { (MIN_SYMMETRIC_FULLNESS, MIN_SYMMETRIC_SIDE) } else { (MIN_PLUMP_FULLNESS, MIN_PLUMP_SIDE) };
    let (min_fullness, min_side) = (min_fullness - 0.15 * leniency, min_side * (1.0 - 0.8 * leniency));
    if fullness < min_fullness || size.x.max(size.y) > MAX_ASPECT_RATIO * size.x.min(size.y) {
        return false;
    }
    let figure = Figure::of(pieces);
    let outline = figure.outline();
    let rims: Vec<Contour> = contours(outline, has_curves(pieces)).collect();
    let corners: usize = rims.iter().map(|rim| rim.true_corners().count()).sum();
    let max_corners = pieces.len().min(7) + 1 + (leniency * (pieces.len() + 4) as f64) as usize;
    rims.iter().flat_map(Contour::sides).all(|edge| edge.length() >= min_side * thickness(pieces))
        && (is_symmetric || (corners <= max_corners && outline.rings.len() == 1))
}

/// Moves the figure to the middle of the board, and turns it to stand on its broad end.
pub(super) fn presented(pieces: &[Piece], is_symmetric: bool) -> Vec<Piece> {
    let degrees = if is_symmetric {
        if centroid(pieces).y < bounds(pieces).centre().y - EXACT { 180.0 } else { 0.0 }
    } else {
        let figure = Figure::of(pieces);
        let base = figure.outline().edges().max_by_key(|edge| figure.rounded(edge.length()));
        base.map_or(0.0, |edge| ((180.0 - edge.step().degrees()) * 1e3).round() / 1e3)
    };
    centred(&posed(pieces, Pose::new(Point::ZERO, degrees, false)))
}

/// Moves the figure to the middle of the board.
pub(super) fn centred(pieces: &[Piece]) -> Vec<Piece> {
    let middle = Parameters::default().game_size / 2.0;
    posed(pieces, Pose::at(Point::new(middle, middle) - bounds(pieces).centre()))
}
