//! Quick proofs, from its areas and sides alone, that a figure cannot be filled.

use super::corners::sums::Sums;
use super::{Filling, Obstacle};
use crate::figure::Figure;
use crate::geometry::{Outline, Segment};
use crate::model::{Piece, total_area};

/// A figure with more corners than this is too slow to check by its parts and sides.
const MAX_CORNERS: usize = 400;
/// A corner wider than this many degrees does not count as convex, since it may be a kink in a rough side.
const MAX_CORNER_ANGLE: f64 = 160.0;

/// Returns an obstacle if the area of `pieces` cannot match that of `figure` in the way that `filling` requires.
pub(super) fn wrong_area(figure: &Figure, pieces: &[Piece], filling: Filling) -> Option<Obstacle> {
    let (outline, pieces_area) = (figure.outline(), total_area(pieces));
    let (spare, tolerance) = (outline.area() - pieces_area, area_tolerance(figure, outline));
    let is_wrong = match filling {
        Filling::Exact => spare.abs() > tolerance,
        Filling::Some => spare > tolerance,
        Filling::SpareRoom => spare < -tolerance,
    };
    (is_wrong || pieces.is_empty()).then_some(Obstacle::Area { pieces: pieces_area, figure: outline.area() })
}

/// How far the area of `part`, an outline of `figure`, may be off because its corners are.
pub(super) fn area_tolerance(figure: &Figure, part: &Outline) -> f64 {
    (0.5 * figure.unit()).max(figure.finest_tolerance()) * part.perimeter()
}

/// Finds a part of `figure` whose area no pieces add up to, or a side between two convex corners that no edges of
/// theirs add up to. Corners may be off by `miss` board units.
pub(super) fn wrong_measure(figure: &Figure, pieces: &[Piece], miss: f64) -> Option<Obstacle> {
    let outline = figure.outline();
    // A piece might reach across a crack.
    let is_clear = |edge: Segment| outline.corners().filter(|&corner| edge.distance(corner) <= 4.0 * miss).count() == 2;
    (outline.corners().count() <= MAX_CORNERS && outline.edges().all(is_clear)).then_some(())?;
    // The pieces may have been scaled to the area of a rough outline.
    let scale_error = figure.corner_error() * outline.perimeter() / outline.area();
    let areas = Sums::new(pieces.iter().map(|piece| piece.shape.area()), outline.area(), 1e-9 * outline.area());
    let is_wrong = |part: &&Outline| !areas.may_total(part.area(), miss * part.perimeter() + scale_error * part.area());
    let part = outline.parts().iter().find(is_wrong).map(|part| Obstacle::Part(part.area()));

    let edges = pieces.iter().flat_map(|piece| piece.shape.polygon().edges()).map(Segment::length);
    let lengths = Sums::new(edges, outline.bounds().size().length(), 1e-3 * miss);
    let sides = outline.rings.iter().flat_map(|ring| {
        let is_convex = |index: usize| {
            let [before, after] =
                [index + ring.corners.len() - 1, index].map(|at| ring.corner(at + 1) - ring.corner(at));
            let slack = (2.0 * miss / before.length().min(after.length())).to_degrees();
            before.degrees_to(after) > 180.0 - MAX_CORNER_ANGLE + 2.0 * slack
        };
        ring.edges().enumerate().filter(move |&(index, _)| is_convex(index) && is_convex(index + 1))
    });
    let mut sides = sides.map(|(_, side)| side.length());
    part.or_else(|| {
        sides.find(|&side| !lengths.may_total(side, 2.0 * miss + scale_error * side / 2.0)).map(Obstacle::Side)
    })
}
