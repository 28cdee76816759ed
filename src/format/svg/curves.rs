//! The points of path data that has curves.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::format::Cause;
use crate::format::limits::Limit;
use crate::geometry::{Bounds, Contour, Point, Segment, on_cubic};

/// Share of its length by which the handles of a straight line may lie off it, as drawing programs often write one.
pub(super) const STRAIGHT_TOLERANCE: f64 = 1e-3;
/// Degrees. Two curves that meet at less are one, unless they are arcs whose radii differ by more than this factor.
const MAX_SMOOTH_JOIN_DEGREES: f64 = 2.0;
const MAX_RADIUS_RATIO: f64 = 1.2;
/// Share of a subpath's extent. The points of a curve lie no nearer to each other.
const MIN_SPACING_SHARE: f64 = 0.012;
/// The points that a curve is measured at; and that all of a path's are, at most.
const MAX_CURVE_SAMPLES: usize = 64;
const MIN_CURVE_SAMPLES: usize = 4;
const MAX_PATH_SAMPLES: usize = 20_000;

/// The ends and handles of a cubic curve.
#[derive(Clone, Copy)]
struct Cubic([Point; 4]);

#[derive(Clone, Copy)]
struct Bend {
    direction: Point,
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

    /// Its direction and its curvature, near a share of the way.
    fn bend_at(self, share: f64) -> Bend {
        let [a, b, c] = [-1e-3, 0.0, 1e-3].map(|step| on_cubic(self.0, share + step));
        Bend { direction: c - a, curvature: 2.0 * (b - a).unit().cross((c - b).unit()) / a.distance(c) }
    }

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

/// Each subpath, and whether it is closed.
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

fn contour(cubics: &[Cubic], is_closed: bool, samples: usize) -> Option<(Contour, bool)> {
    let (first, last, mut sampled) = (cubics.first()?, cubics.last()?, Contour::default());
    let extent = Bounds::of(cubics.iter().flat_map(|cubic| [cubic.start(), on_cubic(cubic.0, 0.5), cubic.end()]))
        .size()
        .length();
    let is_loop = first.start().is_within(STRAIGHT_TOLERANCE * extent, last.end());
    let predecessors = std::iter::once(Some(last).filter(|_| is_loop)).chain(cubics.iter().map(Some));
    for (cubic, before) in cubics.iter().zip(predecessors) {
        sampled.push(cubic.start(), before.is_some_and(|before| before.joins_smoothly(*cubic)));
        for step in (1..samples).filter(|_| !cubic.is_straight()) {
            sampled.push(on_cubic(cubic.0, step as f64 / samples as f64), true);
        }
    }
    if !is_loop {
        sampled.push(last.end(), false);
    }
    Some((sampled.resampled(MIN_SPACING_SHARE * extent), is_closed || is_loop))
}
