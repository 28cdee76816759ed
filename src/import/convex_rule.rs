//! The strict rule: the points as written list each corner of a convex polygon once, in order.

use super::drawing::check_corner_count;
use crate::format::{Drawn, FormatError, ShapeFault};
use crate::geometry::Point;

/// A turn whose sine is at most this is straight, and points within this share of a shape's extent are the same.
const ROUNDING_TOLERANCE: f64 = 1e-7;

/// A fault for each of the `shapes` that is not a convex polygon with each corner listed once.
pub(super) fn breaches(shapes: &[Drawn]) -> Result<Vec<FormatError>, FormatError> {
    shapes.iter().try_for_each(check_corner_count)?;
    let fault = |(shape, ordinal): (&Drawn, usize)| Some(breach(shape, ordinal)?.at(shape.line));
    Ok(shapes.iter().zip(1..).filter_map(fault).collect())
}

fn breach(shape: &Drawn, ordinal: usize) -> Option<ShapeFault> {
    let [ring] = &shape.rings[..] else { return Some(ShapeFault::Parts(ordinal)) };
    let count = ring.corners.len();
    if count < 3 {
        return Some(ShapeFault::FewCorners(ordinal));
    }
    let rounded = |Point { x, y }: Point| Point::new((x * 1e3).round(), (y * 1e3).round()) / 1e3;
    let reach = ROUNDING_TOLERANCE * ring.bounds().size().length();
    let is_repeated = |&index: &usize| ring.corners[..index].iter().any(|at| at.is_within(reach, ring.corner(index)));
    if let Some(index) = (1..count).find(is_repeated) {
        return Some(ShapeFault::Repeated(ordinal, rounded(ring.corner(index))));
    }
    let turn = |index: usize| {
        let corner = ring.corner(index);
        (corner, (corner - ring.corner(index + count - 1)).degrees_to(ring.corner(index + 1) - corner))
    };
    let turns: Vec<(Point, f64)> = (0..count).map(turn).collect();
    if let Some(&(corner, _)) = turns.iter().find(|(_, turn)| turn.to_radians().sin().abs() <= ROUNDING_TOLERANCE) {
        return Some(ShapeFault::InLine(ordinal, rounded(corner)));
    }
    let total: f64 = turns.iter().map(|(_, turn)| turn).sum();
    if (total.abs() - 360.0).abs() > 180.0 {
        return Some(ShapeFault::Winding(ordinal));
    }
    let &(inward, _) = turns.iter().find(|(_, turn)| turn * total < 0.0)?;
    Some(ShapeFault::Concave(ordinal, rounded(inward)))
}
