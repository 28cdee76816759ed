//! The puzzle that one of our own drawings carries as a code, with its words, its rules and its exact curves.

use super::write::write;
use super::{CODE_ATTRIBUTE, Drawing};
use crate::format::{Drawn, code, xml};
use crate::geometry::Polygon;
use crate::model::{Element, Puzzle};

/// Share of a piece's thickness by which a drawing program may round its points.
const ROUNDING_TOLERANCE: f64 = 0.005;
const CURVE_TOLERANCE: f64 = 10.0 * ROUNDING_TOLERANCE;

/// The puzzle, and its shapes as they are drawn. None where the drawing has been changed since it was written, for
/// then only what it shows counts.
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
