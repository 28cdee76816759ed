//! The points of one SVG shape element, in the element's own coordinates.

use svgtypes::{NumberListParser, PathParser, PathSegment};

use super::curves::{STRAIGHT_TOLERANCE, subpaths};
use super::viewport::{Viewport, length, position};
use crate::format::limits::{self, Limit};
use crate::format::{Cause, FormatError};
use crate::geometry::{CURVE_STEP, Point, Polygon, Segment};
use crate::model::Element;

/// The geometry of an SVG shape element, with its curves flattened into points.
#[derive(Default)]
pub(super) struct ShapePath {
    /// The points of each subpath, and whether it is closed.
    runs: Vec<(Vec<Point>, bool)>,
    /// The points of the path that lie on curves, and so are not true corners.
    pub smooth: Vec<Point>,
}

impl ShapePath {
    /// Reads the geometry of `element`. The path is empty if the element is not a shape.
    pub fn of(element: &Element, viewport: Viewport) -> Result<Self, FormatError> {
        let straight =
            |points: Vec<Point>, is_closed: bool| Self { runs: vec![(points, is_closed)], smooth: Vec::new() };
        let point = |[x, y]: [&str; 2]| {
            Ok::<_, FormatError>(Point::new(
                length(element, x, viewport)?.unwrap_or(0.0),
                length(element, y, viewport)?.unwrap_or(0.0),
            ))
        };
        Ok(match element.local_name() {
            "path" => path(element)?,
            name @ ("polygon" | "polyline") => straight(points(element)?, name == "polygon"),
            "line" => {
                straight(vec![point(["x1", "y1"]).unwrap_or_default(), point(["x2", "y2"]).unwrap_or_default()], false)
            }
            "rect" => rectangle(element, viewport)?,
            name @ ("circle" | "ellipse") => {
                let (centre, radii) =
                    (point(["cx", "cy"])?, point(if name == "circle" { ["r", "r"] } else { ["rx", "ry"] })?);
                let around = (0..(360.0 / CURVE_STEP) as u32).map(|step| Point::heading(CURVE_STEP * f64::from(step)));
                let points: Vec<Point> =
                    around.map(|direction| centre + Point::new(direction.x * radii.x, direction.y * radii.y)).collect();
                if radii.x > 0.0 && radii.y > 0.0 {
                    Self { smooth: points.clone(), ..straight(points, true) }
                } else {
                    Self::default()
                }
            }
            _ => Self::default(),
        })
    }

    /// The subpaths as the polygons that a fill covers.
    pub fn rings(&self) -> impl Iterator<Item = Polygon> {
        // A point or a line has nothing to fill. But a closed path of only lines was meant as a shape, so it is kept.
        let are_lines = self.runs.iter().all(|(points, _)| points.len() < 3);
        let min_points = if are_lines && self.runs.iter().any(|&(_, is_closed)| is_closed) { 2 } else { 3 };
        self.runs
            .iter()
            .filter(move |(points, _)| points.len() >= min_points)
            .map(|(points, _)| Polygon { corners: points.clone() })
    }

    /// The segments that a stroke of the path draws.
    pub fn lines(&self) -> impl Iterator<Item = Segment> {
        self.runs.iter().flat_map(|(points, is_closed)| {
            let ends = points.iter().skip(1).chain(points.first().filter(|_| *is_closed));
            points.iter().zip(ends).map(|(&from, &to)| Segment::new(from, to))
        })
    }

    /// Extends the current subpath to the point `to`. After a move or a closing, `to` starts a new subpath instead.
    fn advance_to(&mut self, to: Point, is_move: bool, is_closing: bool) {
        match self.runs.last_mut() {
            Some((points, _)) if !is_move && !is_closing => return points.push(to),
            Some((_, is_closed)) => *is_closed = is_closing,
            None => {}
        }
        self.runs.pop_if(|(points, _)| points.len() < 2);
        self.runs.push((vec![to], false));
    }

    fn subpath_start(&self) -> Point {
        self.runs.last().and_then(|(points, _)| points.first().copied()).unwrap_or_default()
    }
}

fn too_many_corners(element: &Element) -> FormatError {
    element.fault(Cause::TooMany(Limit::OutlineCorners))
}

fn path(element: &Element) -> Result<ShapePath, FormatError> {
    let (data, mut shape_path) = (element.attribute("d").unwrap_or_default(), ShapePath::default());
    let (mut pen, mut corner_count) = (Point::ZERO, 0);
    for segment in PathParser::from(data) {
        let segment = segment.map_err(|error| element.fault(Cause::BrokenPath(error.to_string())))?;
        corner_count += usize::from(!matches!(segment, PathSegment::ClosePath { .. }));
        if corner_count > limits::OUTLINE_CORNERS {
            return Err(too_many_corners(element));
        }
        let from = if segment.is_abs() { Point::ZERO } else { pen };
        pen = match segment {
            PathSegment::MoveTo { x, y, .. } | PathSegment::LineTo { x, y, .. } => from + Point::new(x, y),
            PathSegment::HorizontalLineTo { x, .. } => Point::new(from.x + x, pen.y),
            PathSegment::VerticalLineTo { y, .. } => Point::new(pen.x, from.y + y),
            PathSegment::ClosePath { .. } => shape_path.subpath_start(),
            curve => match straight_end(curve, pen, from) {
                Some(end) => end,
                None => return curved(element, data),
            },
        };
        shape_path.advance_to(
            pen,
            matches!(segment, PathSegment::MoveTo { .. }),
            matches!(segment, PathSegment::ClosePath { .. }),
        );
    }
    Ok(shape_path)
}

/// Reads path `data` that has curves. `element` gives the line for an error.
fn curved(element: &Element, data: &str) -> Result<ShapePath, FormatError> {
    let all = subpaths(data).map_err(|cause| element.fault(cause))?;
    let smooth = all.iter().flat_map(|(contour, _)| contour.smooth_points()).collect();
    Ok(ShapePath {
        runs: all.into_iter().map(|(contour, is_closed)| (contour.ring.corners, is_closed)).collect(),
        smooth,
    })
}

/// Returns the end of `curve` if it is really a straight line from `pen`, as drawing programs often write one. Its
/// coordinates count from `origin`. An `S` or `T` segment inherits a handle that is not known here, so it gives `None`.
fn straight_end(curve: PathSegment, pen: Point, origin: Point) -> Option<Point> {
    let [first, second, end] = match curve {
        PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => [(x1, y1), (x2, y2), (x, y)],
        PathSegment::Quadratic { x1, y1, x, y, .. } => [(x1, y1), (x1, y1), (x, y)],
        _ => return None,
    }
    .map(|(x, y)| origin + Point::new(x, y));
    let line = Segment::new(pen, end);
    [first, second].iter().all(|&handle| line.distance(handle) <= STRAIGHT_TOLERANCE * line.length()).then_some(end)
}

fn points(element: &Element) -> Result<Vec<Point>, FormatError> {
    let numbers = NumberListParser::from(element.attribute("points").unwrap_or_default().trim());
    let numbers: Result<Vec<f64>, _> = numbers.take(2 * limits::OUTLINE_CORNERS + 2).collect();
    match numbers.map_err(|error| element.fault(Cause::BrokenPoints(error.to_string())))?.as_chunks::<2>() {
        (pairs, _) if pairs.len() > limits::OUTLINE_CORNERS => Err(too_many_corners(element)),
        (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Point::new(x, y)).collect()),
        _ => Err(element.fault(Cause::OddPoints)),
    }
}

fn rectangle(element: &Element, viewport: Viewport) -> Result<ShapePath, FormatError> {
    // A rectangle of 100% each way is the page's background.
    if ["width", "height"].iter().all(|name| element.attribute(name).is_some_and(|size| size.trim() == "100%")) {
        return Ok(ShapePath::default());
    }
    let length = |name: &str| length(element, name, viewport);
    let (across, down) = (length("rx")?, length("ry")?);
    let (width, height) = match (length("width")?, length("height")?) {
        (Some(width), Some(height)) if width != 0.0 && height != 0.0 => (width, height),
        (Some(_), Some(_)) | (None, None) => return Ok(ShapePath::default()),
        _ => return Err(element.fault(Cause::NeedsBoth("rect".to_owned(), "width".to_owned(), "height".to_owned()))),
    };
    let corner = position(element, viewport)?;
    let [rx, ry] = [(across.or(down), width), (down.or(across), height)]
        .map(|(radius, side)| radius.unwrap_or(0.0).min(side / 2.0));
    if rx > 0.0 && ry > 0.0 {
        let (bend, wide, high) = (format!("a{rx} {ry} 0 0 1"), width - 2.0 * rx, height - 2.0 * ry);
        let top = format!("M{} {}h{wide}{bend} {rx} {ry}v{high}{bend} -{rx} {ry}", corner.x + rx, corner.y);
        return curved(element, &format!("{top}h-{wide}{bend} -{rx} -{ry}v-{high}{bend} {rx} -{ry}z"));
    }
    let steps = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    Ok(ShapePath { runs: vec![(steps.map(|(x, y)| corner + Point::new(x, y)).to_vec(), true)], smooth: Vec::new() })
}
