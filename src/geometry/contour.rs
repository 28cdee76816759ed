//! Rings with curves. A curve is stored as a row of polygon corners that are marked as smooth.

use super::tolerance::EXACT;
use super::{Point, PointIndex, Polygon, Segment};

/// The angle, in degrees, by which a curve turns from one of its stored points to the next. The usual arcs are
/// multiples of it, so a round piece and the hollow that it goes into have the same points.
pub const CURVE_STEP: f64 = 7.5;
/// The number of short edges into which each edge of a curve is split for drawing.
const DRAWN_SUBDIVISIONS: u32 = 4;
/// A corner is guessed to be smooth only if neither of its edges is longer than the other by more than this factor.
const MAX_SMOOTH_LENGTH_RATIO: f64 = 2.6;
/// The largest turn, in degrees, at which a corner of a silhouette of curved pieces is guessed to be smooth.
const MAX_SMOOTH_TURN: f64 = 2.2 * CURVE_STEP;
/// A resampled curve has at least one edge for each turn of this many degrees, however short the curve is.
const MAX_RESAMPLED_TURN: f64 = 60.0;

/// A polygon whose corners are each either a true corner or smooth, that is, merely a point on a curve.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contour {
    pub ring: Polygon,
    /// For each corner of `ring`, whether it is merely a point on a curve, and not a true corner.
    pub is_smooth: Vec<bool>,
}

impl Contour {
    /// Makes a contour of `ring`, in which the corners that are among the `smooth` points lie on curves.
    pub fn marked(ring: Polygon, smooth: &[Point]) -> Self {
        let index = PointIndex::new(smooth.iter().copied());
        Self { is_smooth: ring.corners.iter().map(|&corner| index.nearest(corner, EXACT).is_some()).collect(), ring }
    }

    /// Makes a contour of `ring` by guessing its curves: a corner is smooth if it turns by at most `max_turn` degrees,
    /// between edges of similar length.
    pub fn guessed(ring: Polygon, max_turn: f64) -> Self {
        let count = ring.corners.len();
        let is_smooth = |index: usize| {
            let [before, after] = [index + count - 1, index].map(|from| ring.corner(from + 1) - ring.corner(from));
            before.degrees_to(after).abs() <= max_turn
                && (1.0 / MAX_SMOOTH_LENGTH_RATIO..MAX_SMOOTH_LENGTH_RATIO)
                    .contains(&(before.length() / after.length()))
        };
        Self { is_smooth: (0..count).map(is_smooth).collect(), ring }
    }

    /// Makes a contour of a `ring` that consists of the edges of curved pieces, by guessing which corners lie on
    /// curves.
    pub fn of_curved_ring(ring: &Polygon) -> Self {
        Self::guessed(ring.clone(), MAX_SMOOTH_TURN)
    }

    pub fn smooth_points(&self) -> impl Iterator<Item = Point> {
        self.ring.corners.iter().zip(&self.is_smooth).filter(|(_, is_smooth)| **is_smooth).map(|(&point, _)| point)
    }

    pub fn true_corners(&self) -> impl Iterator<Item = Point> {
        self.ring.corners.iter().zip(&self.is_smooth).filter(|(_, is_smooth)| !**is_smooth).map(|(&point, _)| point)
    }

    pub fn is_smooth_at(&self, index: usize) -> bool {
        self.is_smooth[index % self.is_smooth.len()]
    }

    /// Whether the edge from the corner at `index` is a part of a curve.
    pub fn is_curved_at(&self, index: usize) -> bool {
        self.is_smooth_at(index) || self.is_smooth_at(index + 1)
    }

    /// The straight edges, leaving out those that are parts of curves.
    pub fn sides(&self) -> impl Iterator<Item = Segment> {
        self.ring.edges().enumerate().filter(|&(index, _)| !self.is_curved_at(index)).map(|(_, edge)| edge)
    }

    /// Splits the ring at its true corners into runs of points, each of which includes the corners at both its ends. A
    /// ring with no true corner is a single run, from its first point round to that point again.
    pub fn runs(&self) -> Vec<Vec<Point>> {
        let (count, mut starts) = (self.is_smooth.len(), Vec::new());
        starts.extend((0..count).filter(|&index| !self.is_smooth[index]));
        starts.extend((starts.is_empty() && count > 0).then_some(0));
        starts.extend(starts.first().map(|first| first + count));
        starts.windows(2).map(|ends| (ends[0]..=ends[1]).map(|index| self.ring.corner(index)).collect()).collect()
    }

    /// Joins `runs`, as [`Self::runs`] returns them, into a contour. The first point of each becomes a true corner.
    pub fn of_runs(runs: &[Vec<Point>]) -> Self {
        let points = runs.iter().flat_map(|run| run[..run.len() - 1].iter().enumerate());
        let (corners, is_smooth) = points.map(|(index, &point)| (point, index > 0)).unzip();
        Self { ring: Polygon { corners }, is_smooth }
    }

    /// The two control points of the cubic Bézier curve that the edge from the corner at `index` stands for. Returns
    /// `None` for a straight edge.
    pub fn handles(&self, index: usize) -> Option<[Point; 2]> {
        let (count, edge) = (self.is_smooth.len(), Segment::new(self.ring.corner(index), self.ring.corner(index + 1)));
        let curvature = |at: usize| {
            let [before, corner, after] = [at + count - 1, at, at + 1].map(|at| self.ring.corner(at));
            self.is_smooth_at(at).then(|| {
                2.0 * (corner - before).unit().cross((after - corner).unit()) / before.distance(after).max(EXACT)
            })
        };
        let (first, last) = (curvature(index), curvature(index + 1));
        let handle = |share: f64, curvature: f64| {
            edge.from.lerp(edge.to, share) + edge.normal() * (curvature * edge.step().length_squared() / 6.0)
        };
        Some([handle(1.0 / 3.0, first.or(last)?), handle(2.0 / 3.0, last.or(first)?)])
    }

    /// Returns the contour with more points along its curves, so that they look smooth when drawn.
    pub fn rounded(&self) -> Self {
        let mut fine = Self::default();
        for (index, edge) in self.ring.edges().enumerate() {
            fine.push(edge.from, self.is_smooth[index]);
            let Some([first, second]) = self.handles(index) else { continue };
            for step in 1..DRAWN_SUBDIVISIONS {
                let share = f64::from(step) / f64::from(DRAWN_SUBDIVISIONS);
                fine.push(on_cubic([edge.from, first, second, edge.to], share), true);
            }
        }
        fine
    }

    pub fn push(&mut self, point: Point, is_smooth: bool) {
        self.ring.corners.push(point);
        self.is_smooth.push(is_smooth);
    }

    /// Returns the contour with its curves resampled to one point for each [`CURVE_STEP`] of turn, but no closer
    /// together than about `min_spacing`. The new points do not depend on which way round a curve runs.
    pub fn resampled(&self, min_spacing: f64) -> Self {
        let mut even = Self::of_runs(&self.runs().iter().map(|run| resampled(run, min_spacing)).collect::<Vec<_>>());
        if self.is_smooth.iter().all(|&is_smooth| is_smooth) {
            even.is_smooth.fill(true);
        }
        even
    }
}

fn resampled(run: &[Point], min_spacing: f64) -> Vec<Point> {
    let edges: Vec<Segment> = run.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect();
    let corner_turns: Vec<f64> = edges.windows(2).map(|pair| pair[0].step().degrees_to(pair[1].step()).abs()).collect();
    if corner_turns.is_empty() {
        return run.to_vec();
    }
    let turn =
        |edge: usize| corner_turns[edge.saturating_sub(1)].midpoint(corner_turns[edge.min(corner_turns.len() - 1)]);
    let (degrees, length) =
        ((0..edges.len()).map(turn).sum::<f64>(), edges.iter().map(|edge| edge.length()).sum::<f64>());
    let count = (degrees / CURVE_STEP)
        .round()
        .max(2.0)
        .min((length / min_spacing).floor())
        .max((degrees / MAX_RESAMPLED_TURN).ceil())
        .max(1.0);
    // The points lie closer together where the curve turns faster.
    let weight = |index: usize| count * (turn(index) / degrees.max(EXACT) + 2.0 * edges[index].length() / length) / 3.0;
    let (mut points, mut done) = (vec![run[0]], 0.0);
    for (index, edge) in edges.iter().enumerate() {
        while (points.len() as f64) < count && points.len() as f64 <= done + weight(index) {
            points.push(edge.from.lerp(edge.to, (points.len() as f64 - done) / weight(index)));
        }
        done += weight(index);
    }
    points.extend(run.last());
    points
}

/// The point at parameter `share`, from 0 to 1, on the cubic Bézier curve with these control `points`.
pub fn on_cubic(points: [Point; 4], share: f64) -> Point {
    let [first, second, third] = [0, 1, 2].map(|index| points[index].lerp(points[index + 1], share));
    first.lerp(second, share).lerp(second.lerp(third, share), share)
}

/// Returns the points of a circular arc over `chord`, including both ends. The arc turns by `degrees` in all, and
/// bulges towards the chord's normal if `degrees` is positive.
pub fn arc(chord: Segment, degrees: f64) -> Vec<Point> {
    let count = (degrees.abs() / CURVE_STEP).round() as u32;
    let half = Point::heading(degrees / 2.0);
    let centre = chord.midpoint() - chord.normal() * (chord.length() / 2.0 * half.x / half.y);
    let between =
        (1..count).map(|step| centre + (chord.from - centre).turned(degrees * f64::from(step) / f64::from(count)));
    std::iter::once(chord.from).chain(between).chain([chord.to]).collect()
}
