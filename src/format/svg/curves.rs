//! The points of path data that has curves.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use crate::format::Cause;
use crate::format::limits::Limit;
use crate::geometry::{Bounds, Contour, Point, Segment, on_cubic};

/// Share of its length by which the handles of a straight line may lie off it, as drawing programs often write one.
pub(super) const STRAIGHT: f64 = 1e-3;
/// Degrees. Two curves that meet at less are one, unless they are arcs whose radii differ by more than this factor.
const KINK: f64 = 2.0;
const OTHER_RADIUS: f64 = 1.2;
/// Share of a subpath's extent. The points of a curve lie no nearer to each other.
const SHORTEST: f64 = 0.012;
/// The points that a curve is measured at; and that all of a path's are, at most.
const SAMPLES: usize = 64;
const MOST_SAMPLES: usize = 20_000;

/// The ends and handles of a cubic curve.
#[derive(Clone, Copy)]
struct Stretch([Point; 4]);

impl Stretch {
    fn is_straight(self) -> bool {
        let line = Segment::new(self.0[0], self.0[3]);
        self.0.iter().all(|&handle| line.distance(handle) <= STRAIGHT * line.length())
    }

    /// Its direction and its curvature, near a share of the way.
    fn course(self, share: f64) -> (Point, f64) {
        let [a, b, c] = [-1e-3, 0.0, 1e-3].map(|step| on_cubic(self.0, share + step));
        (c - a, 2.0 * (b - a).unit().cross((c - b).unit()) / a.distance(c))
    }

    fn runs_into(self, next: Self) -> bool {
        let are_alike = |a: f64, b: f64| (1.0 / OTHER_RADIUS..OTHER_RADIUS).contains(&(a / b));
        let [own, other] = [self, next].map(|own| [0.002, 0.5, 0.998].map(|share| own.course(share)));
        let is_arc =
            |[first, middle, last]: [(Point, f64); 3]| are_alike(first.1, middle.1) && are_alike(last.1, middle.1);
        !self.is_straight()
            && !next.is_straight()
            && own[2].0.degrees_to(other[0].0).abs() <= KINK
            && (!is_arc(own) || !is_arc(other) || are_alike(own[1].1, other[1].1))
    }
}

/// Each subpath, and whether it is closed.
pub fn subpaths(data: &str) -> Result<Vec<(Contour, bool)>, Cause> {
    let (mut all, mut pen, mut count): (Vec<(Vec<Stretch>, bool)>, _, _) = (Vec::new(), Point::ZERO, 0);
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
        if let Some((stretches, _)) = all.last_mut().filter(|_| [first, second, end] != [pen; 3]) {
            stretches.push(Stretch([pen, first, second, end]));
        }
        pen = end;
    }
    let samples = (MOST_SAMPLES / count.max(1)).clamp(4, SAMPLES);
    Ok(all.into_iter().filter_map(|(own, is_closed)| contour(&own, is_closed, samples)).collect())
}

fn contour(stretches: &[Stretch], is_closed: bool, samples: usize) -> Option<(Contour, bool)> {
    let (first, last, mut fine) = (stretches.first()?, stretches.last()?, Contour::default());
    let extent =
        Bounds::of(stretches.iter().flat_map(|own| [own.0[0], on_cubic(own.0, 0.5), own.0[3]])).size().length();
    let is_loop = first.0[0].is_within(STRAIGHT * extent, last.0[3]);
    let befores = std::iter::once(Some(last).filter(|_| is_loop)).chain(stretches.iter().map(Some));
    for (own, before) in stretches.iter().zip(befores) {
        fine.push(own.0[0], before.is_some_and(|before| before.runs_into(*own)));
        for step in (1..samples).filter(|_| !own.is_straight()) {
            fine.push(on_cubic(own.0, step as f64 / samples as f64), true);
        }
    }
    if !is_loop {
        fine.push(last.0[3], false);
    }
    Some((fine.resampled(SHORTEST * extent), is_closed || is_loop))
}
