use super::{Bounds, Point};

/// Finds the points of a list that lie in a rectangle, without looking at them all.
#[derive(Clone, Debug)]
pub struct PointIndex {
    /// The points, sorted from left to right, each with its index in the original list.
    sorted: Vec<(usize, Point)>,
}

impl PointIndex {
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        let mut sorted: Vec<(usize, Point)> = points.into_iter().enumerate().collect();
        sorted.sort_by(|(_, a), (_, b)| a.x.total_cmp(&b.x));
        Self { sorted }
    }

    /// Returns the points inside `bounds` from left to right, each with its index in the original list.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = (usize, Point)> {
        let rest = &self.sorted[self.sorted.partition_point(|(_, point)| point.x < bounds.min.x)..];
        rest.iter()
            .copied()
            .take_while(move |(_, point)| point.x <= bounds.max.x)
            .filter(move |&(_, point)| bounds.contains(point))
    }

    /// The indexed point that is nearest to `point`, or `None` if none is within `reach`.
    pub fn nearest(&self, point: Point, reach: f64) -> Option<Point> {
        let near = self
            .within(Bounds::around(point, reach))
            .map(|(_, other)| other)
            .filter(|other| other.is_within(reach, point));
        near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }
}
