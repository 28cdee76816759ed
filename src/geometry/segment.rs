use super::{Bounds, Point};

/// A directed line segment. As an edge of a polygon of positive area, its [`Segment::normal`] points outwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    pub fn step(self) -> Point {
        self.to - self.from
    }

    pub fn length(self) -> f64 {
        self.step().length()
    }

    pub fn direction(self) -> Point {
        self.step().unit()
    }

    /// The unit vector at right angles to this edge, which points out of a polygon of positive area.
    pub fn normal(self) -> Point {
        let direction = self.direction();
        Point::new(direction.y, -direction.x)
    }

    pub fn midpoint(self) -> Point {
        self.from.lerp(self.to, 0.5)
    }

    pub fn bounds(self) -> Bounds {
        Bounds::of([self.from, self.to])
    }

    /// The point of the segment that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let step = self.step();
        let share = (point - self.from).dot(step) / step.length_squared().max(f64::MIN_POSITIVE);
        self.from + step * share.clamp(0.0, 1.0)
    }

    pub fn distance(self, point: Point) -> f64 {
        self.nearest(point).distance(point)
    }

    /// The point where this segment and `other` cross. Returns `None` if they are apart or merely touch.
    pub fn crossing(self, other: Self) -> Option<Point> {
        let side = |line: Self, point: Point| line.step().cross(point - line.from);
        let (start, end) = (side(other, self.from), side(other, self.to));
        (start * end < 0.0 && side(self, other.from) * side(self, other.to) < 0.0)
            .then(|| self.from.lerp(self.to, start / (start - end)))
    }

    /// A point where this segment and `other` cross or come within `reach` of each other, if there is one.
    pub fn meeting(self, other: Self, reach: f64) -> Option<Point> {
        let ends = [(self, other.from), (self, other.to), (other, self.from), (other, self.to)];
        self.crossing(other)
            .or_else(|| ends.into_iter().find(|(edge, end)| edge.distance(*end) <= reach).map(|(_, end)| end))
    }

    /// The length over which `other` runs alongside this segment, whatever the gap between them. It is negative if
    /// `other` lies wholly beyond one end.
    pub fn alongside(self, other: Self) -> f64 {
        let direction = self.direction();
        let (a, b) = ((other.from - self.from).dot(direction), (other.to - self.from).dot(direction));
        a.max(b).min(self.length()) - a.min(b).max(0.0)
    }
}
