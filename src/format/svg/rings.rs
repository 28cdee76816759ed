//! The points of one SVG element, in its own coordinates.

use svgtypes::{NumberListParser, PathParser, PathSegment};

use super::viewport::{Viewport, length, place};
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError};
use crate::geometry::{Point, Polygon, Segment};
use crate::model::Element;

/// Its closed rings; none for an element that is no shape.
pub(super) fn of(element: &Element, viewport: Viewport) -> Result<Vec<Polygon>, FormatError> {
    let mut rings = match element.local_name() {
        "path" => path(element)?,
        "polygon" | "polyline" => vec![points(element)?],
        "rect" => rectangle(element, viewport)?,
        "circle" | "ellipse" => return Err(curved(element)),
        _ => Vec::new(),
    };
    // A lone point or a line has nothing to fill. One that is closed was meant as a shape, though.
    let is_closed = element.local_name() == "polygon" || element.attribute("d").is_some_and(|d| d.contains(['z', 'Z']));
    let least = if is_closed && rings.iter().all(|ring| ring.corners.len() < 3) { 2 } else { 3 };
    rings.retain(|ring| ring.corners.len() >= least);
    Ok(rings)
}

fn curved(element: &Element) -> FormatError {
    element.fault(Cause::Curve(element.name.clone()))
}

fn too_many(element: &Element) -> FormatError {
    element.fault(Cause::TooMany(Limit::OutlineCorners))
}

fn path(element: &Element) -> Result<Vec<Polygon>, FormatError> {
    let mut rings = Vec::new();
    let (mut ring, mut pen, mut corner_count) = (vec![Point::ZERO], Point::ZERO, 0);
    for segment in PathParser::from(element.attribute("d").unwrap_or_default()) {
        let segment = segment.map_err(|error| element.fault(Cause::BrokenPath(error.to_string())))?;
        corner_count += usize::from(!matches!(segment, PathSegment::ClosePath { .. }));
        if corner_count > limits::OUTLINE_CORNERS {
            return Err(too_many(element));
        }
        let from = if segment.is_abs() { Point::ZERO } else { pen };
        pen = match segment {
            PathSegment::MoveTo { x, y, .. } | PathSegment::LineTo { x, y, .. } => from + Point::new(x, y),
            PathSegment::HorizontalLineTo { x, .. } => Point::new(from.x + x, pen.y),
            PathSegment::VerticalLineTo { y, .. } => Point::new(pen.x, from.y + y),
            PathSegment::ClosePath { .. } => ring[0],
            curve => straight_end(curve, pen, from).ok_or_else(|| curved(element))?,
        };
        if matches!(segment, PathSegment::MoveTo { .. } | PathSegment::ClosePath { .. }) {
            let corners = std::mem::take(&mut ring);
            rings.extend((corners.len() > 1).then_some(Polygon { corners }));
        }
        ring.push(pen);
    }
    rings.push(Polygon { corners: ring });
    Ok(rings)
}

/// Where a curve ends, if it is a straight line, as drawing programs often write one. Coordinates
/// count from `origin`. The handle that a smooth curve inherits is not known, so that is a curve.
fn straight_end(curve: PathSegment, pen: Point, origin: Point) -> Option<Point> {
    /// Share of its length by which a handle may lie off the line.
    const STRAIGHT: f64 = 1e-3;
    let [first, second, end] = match curve {
        PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => [(x1, y1), (x2, y2), (x, y)],
        PathSegment::Quadratic { x1, y1, x, y, .. } => [(x1, y1), (x1, y1), (x, y)],
        _ => return None,
    }
    .map(|(x, y)| origin + Point::new(x, y));
    let line = Segment::new(pen, end);
    [first, second].iter().all(|&handle| line.distance(handle) <= STRAIGHT * line.length()).then_some(end)
}

fn points(element: &Element) -> Result<Polygon, FormatError> {
    let numbers = NumberListParser::from(element.attribute("points").unwrap_or_default().trim());
    let numbers: Result<Vec<f64>, _> = numbers.take(2 * limits::OUTLINE_CORNERS + 2).collect();
    match numbers.map_err(|error| element.fault(Cause::BrokenPoints(error.to_string())))?.as_chunks::<2>() {
        (pairs, _) if pairs.len() > limits::OUTLINE_CORNERS => Err(too_many(element)),
        (pairs, []) => Ok(Polygon::new(pairs.iter().map(|&[x, y]| Point::new(x, y)))),
        _ => Err(element.fault(Cause::OddPoints)),
    }
}

fn rectangle(element: &Element, viewport: Viewport) -> Result<Vec<Polygon>, FormatError> {
    // A rectangle of 100% each way is the page's background.
    if ["width", "height"].iter().all(|name| element.attribute(name).is_some_and(|size| size.trim() == "100%")) {
        return Ok(Vec::new());
    }
    let length = |name: &str| length(element, name, viewport);
    if [length("rx")?, length("ry")?].into_iter().flatten().any(|radius| radius > 0.0) {
        return Err(curved(element));
    }
    let (Some(width), Some(height)) = (length("width")?, length("height")?) else {
        return Err(element.fault(Cause::NeedsBoth("rect", "width", "height")));
    };
    let corner = place(element, viewport)?;
    let steps = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    Ok(vec![Polygon::new(steps.map(|(x, y)| corner + Point::new(x, y)))])
}
