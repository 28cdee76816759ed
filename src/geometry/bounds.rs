use serde::{Deserialize, Serialize};

use super::Point;

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    /// The smallest rectangle around `points`. With no points, it is a rectangle of no size at the origin.
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let first = points.next().unwrap_or_default();
        points.fold(Self::of_point(first), |bounds, point| bounds.union(Self::of_point(point)))
    }

    /// The square that reaches `reach` from `centre` each way.
    pub fn around(centre: Point, reach: f64) -> Self {
        Self::of_point(centre).grown(reach)
    }

    fn of_point(point: Point) -> Self {
        Self { min: point, max: point }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    pub fn corners(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }

    pub fn grown(self, margin: f64) -> Self {
        let step = Point::new(margin, margin);
        Self { min: self.min - step, max: self.max + step }
    }

    pub fn moved(self, step: Point) -> Self {
        Self { min: self.min + step, max: self.max + step }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Whether this rectangle and `other` overlap or touch.
    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    pub fn contains(self, point: Point) -> bool {
        self.meets(Self::of_point(point))
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }
}

/// Returns the pairs of rectangles that come within `reach` of each other, as (lower, higher) indices into `bounds`.
pub fn near_pairs(bounds: &[Bounds], reach: f64) -> impl Iterator<Item = (usize, usize)> {
    let mut order: Vec<usize> = (0..bounds.len()).collect();
    order.sort_by(|&a, &b| bounds[a].min.x.total_cmp(&bounds[b].min.x));
    (0..order.len()).flat_map(move |rank| {
        let first = order[rank];
        let window = bounds[first].grown(reach);
        order[rank + 1..]
            .iter()
            .take_while(|&&second| bounds[second].min.x <= window.max.x)
            .filter(|&&second| window.meets(bounds[second]))
            .map(|&second| (first.min(second), first.max(second)))
            .collect::<Vec<_>>()
    })
}
