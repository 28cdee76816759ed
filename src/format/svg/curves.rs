//! Flattens SVG path data that has curves into contours.
//!
//! Every segment becomes a cubic curve, which is sampled finely. A join of two curves is marked as smooth if their
//! directions agree, unless they are arcs of different radii; any other join is a true corner. The points between true
//! corners are then resampled more sparsely.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::format::Cause;
use crate::format::limits::Limit;
use crate::geometry::{Bounds, Contour, Point, Segment, on_cubic};

/// How far a curve's handles may lie off its chord for it to count as straight, as a share of the chord's length.
/// Drawing programs often write straight lines as curves.
pub(super) const STRAIGHT_TOLERANCE: f64 = 1e-3;
/// The maximum change of direction, in degrees, at which two curves join smoothly and make no corner.
const MAX_SMOOTH_JOIN_DEGREES: f64 = 2.0;
/// The maximum ratio of two radii of curvature that count as the same. Arcs of different radii meet at a corner.
const MAX_RADIUS_RATIO: f64 = 1.2;
/// The minimum distance between points on a curve, as a share of the diagonal of the subpath's bounds.
const MIN_SPACING_SHARE: f64 = 0.012;
/// The number of points at which each curve is sampled, unless its path has very many segments.
const MAX_CURVE_SAMPLES: usize = 64;
/// The number of points at which each curve is sampled even in a path of very many segments.
const MIN_CURVE_SAMPLES: usize = 4;
/// The number of samples that the segments of a long path share between them.
const MAX_PATH_SAMPLES: usize = 20_000;

/// A cubic Bézier curve: its start, its two handles and its end.
#[derive(Clone, Copy)]
struct Cubic([Point; 4]);

/// The direction and the curvature of a curve at one point.
#[derive(Clone, Copy)]
struct Bend {
    direction: Point,
    /// The reciprocal of the radius, whose sign says which way the curve turns.
    curvature: f64,
}

impl Cubic {
    fn is_straight(self) -> bool {
        let line = Segment::new(self.start(), self.end());
        self.0.iter().all(|&handle| line.distance(handle) <= STRAIGHT_TOLERANCE * line.length())
    }

    fn start(self) -> Point {
        self.0[0]
    }

    fn end(self) -> Point {
        self.0[3]
    }

    /// Estimates the curve's direction and curvature at the parameter `share`, from 0 to 1.
    fn bend_at(self, share: f64) -> Bend {
        let [a, b, c] = [-1e-3, 0.0, 1e-3].map(|step| on_cubic(self.0, share + step));
        Bend { direction: c - a, curvature: 2.0 * (b - a).unit().cross((c - b).unit()) / a.distance(c) }
    }

    /// Whether this curve runs into `next` with no corner between them. A straight line always ends in a corner.
    fn joins_smoothly(self, next: Self) -> bool {
        let are_alike =
            |a: Bend, b: Bend| (1.0 / MAX_RADIUS_RATIO..MAX_RADIUS_RATIO).contains(&(a.curvature / b.curvature));
        let [before, after] = [self, next].map(|cubic| [0.002, 0.5, 0.998].map(|share| cubic.bend_at(share)));
        let is_arc = |[first, middle, last]: [Bend; 3]| are_alike(first, middle) && are_alike(last, middle);
        !self.is_straight()
            && !next.is_straight()
            && before[2].direction.degrees_to(after[0].direction).abs() <= MAX_SMOOTH_JOIN_DEGREES
            && (!is_arc(before) || !is_arc(after) || are_alike(before[1], after[1]))
    }
}

/// Flattens SVG path `data`. Returns each subpath's contour, and whether that subpath is closed.
pub fn subpaths(data: &str) -> Result<Vec<(Contour, bool)>, Cause> {
    let (mut all, mut pen, mut count): (Vec<(Vec<Cubic>, bool)>, _, _) = (Vec::new(), Point::ZERO, 0);
    for segment in SimplifyingPathParser::from(data) {
        count += 1;
        Limit::OutlineCorners.check(count)?;
        let [first, second, end] = match segment.map_err(|error| Cause::BrokenPath(error.to_string()))? {
            SimplePathSegment::MoveTo { x, y } => {
                pen = Point::new(x, y);
                all.push((Vec::new(), false));
                continue;
            }
            SimplePathSegment::ClosePath => {
                all.last_mut().into_iter().for_each(|(_, is_closed)| *is_closed = true);
                continue;
            }
            SimplePathSegment::LineTo { x, y } => [Point::new(x, y); 3],
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let (handle, end) = (Point::new(x1, y1), Point::new(x, y));
                [pen.lerp(handle, 2.0 / 3.0), end.lerp(handle, 2.0 / 3.0), end]
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                [(x1, y1), (x2, y2), (x, y)].map(|(x, y)| Point::new(x, y))
            }
        };
        if let Some((cubics, _)) = all.last_mut().filter(|_| [first, second, end] != [pen; 3]) {
            cubics.push(Cubic([pen, first, second, end]));
        }
        pen = end;
    }
    let samples = (MAX_PATH_SAMPLES / count.max(1)).clamp(MIN_CURVE_SAMPLES, MAX_CURVE_SAMPLES);
    Ok(all.into_iter().filter_map(|(cubics, is_closed)| contour(&cubics, is_closed, samples)).collect())
}

/// Flattens one subpath, with `samples` points to each curve. Returns the contour and whether it is closed, as it also
/// is if it ends where it starts. Returns `None` for an empty subpath.
fn contour(cubics: &[Cubic], is_closed: bool, samples: usize) -> Option<(Contour, bool)> {
    let (first, last, mut dense) = (cubics.first()?, cubics.last()?, Contour::default());
    let extent = Bounds::of(cubics.iter().flat_map(|cubic| [cubic.start(), on_cubic(cubic.0, 0.5), cubic.end()]))
        .size()
        .length();
    let is_loop = first.start().is_within(STRAIGHT_TOLERANCE * extent, last.end());
    let predecessors = std::iter::once(Some(last).filter(|_| is_loop)).chain(cubics.iter().map(Some));
    for (cubic, before) in cubics.iter().zip(predecessors) {
        dense.push(cubic.start(), before.is_some_and(|before| before.joins_smoothly(*cubic)));
        for step in (1..samples).filter(|_| !cubic.is_straight()) {
            dense.push(on_cubic(cubic.0, step as f64 / samples as f64), true);
        }
    }
    if !is_loop {
        dense.push(last.end(), false);
    }
    Some((dense.resampled(MIN_SPACING_SHARE * extent), is_closed || is_loop))
}
