//! Converts the shapes of a drawing to pieces, or to one outline.

use crate::format::limits::{self, Limit};
use crate::format::{Cause, Drawn, FormatError, ShapeFault};
use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment, near_pairs};
use crate::model::{CLASSIC_AREA, Piece};

/// An edge that passes through another by less than this many board units, at the classic area, merely touches it.
const CROSSING_TOLERANCE: f64 = 1.0;
/// A point is no corner if it is within this share of its shape's thickness from the line between its neighbours.
const CORNER_TOLERANCE: f64 = 1e-3;

/// Drops the closed paths of one or two points that drawing programs leave, unless `shapes` has nothing else.
pub(super) fn with_area(mut shapes: Vec<Drawn>) -> Vec<Drawn> {
    if !shapes.iter().all(Drawn::is_line) {
        shapes.retain(|shape| !shape.is_line());
    }
    shapes
}

pub(super) fn pieces(shapes: &[Drawn]) -> Result<Vec<Piece>, FormatError> {
    let piece = |(shape, ordinal): (&Drawn, usize)| {
        let [ring] = &shape.rings[..] else {
            return Err(ShapeFault::Parts(ordinal).at(shape.line));
        };
        check_corner_count(shape)?;
        let corners = ring.clone().without_straight_corners(ring.thickness() * CORNER_TOLERANCE).corners;
        match Piece::curved(corners, &shape.smooth) {
            Ok(piece) => Ok(Piece { colour: shape.colour, ..piece }),
            Err(fault) => Err(ShapeFault::of_piece(ordinal, fault).at(shape.line)),
        }
    };
    shapes.iter().zip(1..).map(piece).collect()
}

/// Refuses a `shape` with too many corners for a piece. One extra is allowed, since the last may repeat the first.
pub(super) fn check_corner_count(shape: &Drawn) -> Result<(), FormatError> {
    if shape.rings.iter().any(|ring| ring.corners.len() > limits::PIECE_CORNERS + 1) {
        return Err(Cause::TooMany(Limit::PieceCorners).at(shape.line));
    }
    Ok(())
}

/// The region of `shape`, whose subpaths are parts and holes however they are wound. They may touch, but not cross.
pub(super) fn outline(shape: &Drawn) -> Result<Outline, FormatError> {
    if shape.is_line() {
        return Err(ShapeFault::OutlineFlat.at(shape.line));
    }
    let area: f64 = shape.rings.iter().map(Polygon::area).sum();
    if let Some(place) = crossing(&shape.rings, CROSSING_TOLERANCE * (area / CLASSIC_AREA).sqrt()) {
        return Err(ShapeFault::OutlineCrossing(place).at(shape.line));
    }
    let outline = Outline::even_odd(&shape.rings);
    if outline.area() <= EXACT * outline.rings.iter().map(Polygon::perimeter).sum::<f64>() {
        return Err(ShapeFault::OutlineFlat.at(shape.line));
    }
    Ok(outline)
}

fn crossing(rings: &[Polygon], tolerance: f64) -> Option<Point> {
    let edges: Vec<Segment> = rings.iter().flat_map(Polygon::edges).collect();
    let boxes: Vec<Bounds> = edges.iter().map(|edge| edge.bounds()).collect();
    let straddles = |edge: Segment, line: Segment| {
        [edge.from, edge.to].iter().all(|&end| (end - line.from).dot(line.normal()).abs() > tolerance)
    };
    let mut pairs = near_pairs(&boxes, 0.0).map(|(a, b)| (edges[a], edges[b]));
    pairs.find_map(|(a, b)| a.crossing(b).filter(|_| straddles(a, b) && straddles(b, a)))
}
