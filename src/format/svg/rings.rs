//! The points of one SVG element, in its own coordinates.

use svgtypes::{Length, LengthUnit, NumberListParser, PathParser, PathSegment};

use crate::format::error::quoted;
use crate::format::{FormatError, limits};
use crate::geometry::{Point, Polygon};
use crate::model::Element;

/// Its closed rings; none for an element that is no shape.
pub(super) fn of(element: &Element) -> Result<Vec<Polygon>, FormatError> {
    let mut rings = match element.local_name() {
        "path" => path(element)?,
        "polygon" | "polyline" => vec![points(element)?],
        "rect" => rectangle(element)?,
        "circle" | "ellipse" => return Err(curved(element)),
        _ => Vec::new(),
    };
    // A lone point or a line has nothing to fill.
    rings.retain(|ring| ring.corners.len() >= 3);
    Ok(rings)
}

/// The point that its `x` and `y` give.
pub(super) fn place(element: &Element) -> Result<Point, FormatError> {
    Ok(Point::new(length(element, "x")?.unwrap_or(0.0), length(element, "y")?.unwrap_or(0.0)))
}

fn curved(element: &Element) -> FormatError {
    element.fault(format!("<{}> has a curve; pieces and outlines have straight sides only", element.name))
}

fn too_many(element: &Element) -> FormatError {
    element.fault(format!("more than {} corners in an outline", limits::OUTLINE_CORNERS))
}

fn path(element: &Element) -> Result<Vec<Polygon>, FormatError> {
    let mut rings = Vec::new();
    let (mut ring, mut pen, mut corner_count) = (vec![Point::ZERO], Point::ZERO, 0);
    for segment in PathParser::from(element.attribute("d").unwrap_or_default()) {
        let segment = segment.map_err(|error| element.fault(format!("the path data is broken: {error}")))?;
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
            _ => return Err(curved(element)),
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

fn points(element: &Element) -> Result<Polygon, FormatError> {
    let numbers = NumberListParser::from(element.attribute("points").unwrap_or_default().trim());
    let numbers: Result<Vec<f64>, _> = numbers.take(2 * limits::OUTLINE_CORNERS + 2).collect();
    match numbers.map_err(|error| element.fault(format!("the points are broken: {error}")))?.as_chunks::<2>() {
        (pairs, _) if pairs.len() > limits::OUTLINE_CORNERS => Err(too_many(element)),
        (pairs, []) => Ok(Polygon::new(pairs.iter().map(|&[x, y]| Point::new(x, y)))),
        _ => Err(element.fault("the last of the points has an x but no y")),
    }
}

fn rectangle(element: &Element) -> Result<Vec<Polygon>, FormatError> {
    // A rectangle sized in per cent is the page's background.
    if ["width", "height"].iter().any(|name| element.attribute(name).is_some_and(|size| size.contains('%'))) {
        return Ok(Vec::new());
    }
    if [length(element, "rx")?, length(element, "ry")?].into_iter().flatten().any(|radius| radius > 0.0) {
        return Err(curved(element));
    }
    let (Some(width), Some(height)) = (length(element, "width")?, length(element, "height")?) else {
        return Err(element.fault("<rect> needs both width and height"));
    };
    let corner = place(element)?;
    let steps = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    Ok(vec![Polygon::new(steps.map(|(x, y)| corner + Point::new(x, y)))])
}

fn length(element: &Element, name: &str) -> Result<Option<f64>, FormatError> {
    const INCH: f64 = 96.0;
    let Some(text) = element.attribute(name) else { return Ok(None) };
    let in_pixels = |length: Length| match length.unit {
        LengthUnit::None | LengthUnit::Px => Some(length.number),
        LengthUnit::In => Some(length.number * INCH),
        LengthUnit::Cm => Some(length.number * INCH / 2.54),
        LengthUnit::Mm => Some(length.number * INCH / 25.4),
        LengthUnit::Pt => Some(length.number * INCH / 72.0),
        LengthUnit::Pc => Some(length.number * INCH / 6.0),
        LengthUnit::Em | LengthUnit::Ex | LengthUnit::Percent => None,
    };
    let value = text.trim().replacen(',', ".", 1).parse().ok().and_then(in_pixels);
    let fault = || element.fault(format!("{name} of <{}> must be a length, not {}", element.name, quoted(text)));
    value.map(Some).ok_or_else(fault)
}
