//! Reads the puzzle code that an SVG written by Tangram carries, which has the puzzle's texts, rules and exact curves.

use super::write::write;
use super::{CODE_ATTRIBUTE, Drawing};
use crate::format::{Drawn, code, xml};
use crate::geometry::Polygon;
use crate::model::{Element, Puzzle};

/// How far a drawing program's rounding may move a point of a straight-sided piece, as a share of the piece's
/// thickness.
const ROUNDING_TOLERANCE: f64 = 0.005;
/// How far a point of a curved piece may lie from the outline that was written, as a share of the piece's thickness.
const CURVE_TOLERANCE: f64 = 10.0 * ROUNDING_TOLERANCE;

/// Returns the puzzle whose code the SVG carries, and the shapes that the SVG draws. Returns `None` if there is no
/// valid code, or if the shapes no longer match it: an edited drawing counts only for what it shows.
pub fn embedded_puzzle(root: &Element) -> Option<(Puzzle, Vec<Drawn>)> {
    let puzzle = code::read(root.attribute(CODE_ATTRIBUTE)?).ok()?;
    let shapes_of = |root: &Element| Drawing::of(root).and_then(Drawing::into_shapes).ok();
    let (shapes, written) = (shapes_of(root)?, shapes_of(&xml::parse_text(&write(&puzzle)).ok()?)?);
    let is_unchanged = |(shape, written): (&Drawn, &Drawn)| match (&shape.rings[..], &written.rings[..]) {
        ([ring], [written_ring]) => {
            // The points of a curve are worked out anew, so they may lie elsewhere along it.
            let tolerance =
                written_ring.thickness() * if written.is_curved() { CURVE_TOLERANCE } else { ROUNDING_TOLERANCE };
            let lies_on = |a: &Polygon, b: &Polygon| {
                a.corners.iter().all(|&corner| b.edges().any(|edge| edge.distance(corner) <= tolerance))
            };
            shape.colour == written.colour && lies_on(ring, written_ring) && lies_on(written_ring, ring)
        }
        _ => false,
    };
    (shapes.len() == written.len() && shapes.iter().zip(&written).all(is_unchanged)).then_some((puzzle, shapes))
}
