use super::{Bounds, Point};

/// Finds the points of a list that lie in a rectangle, without looking at them all.
#[derive(Clone, Debug)]
pub struct PointIndex {
    /// Each point with its place in the list, from left to right.
    sorted: Vec<(usize, Point)>,
}

impl PointIndex {
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        let mut sorted: Vec<(usize, Point)> = points.into_iter().enumerate().collect();
        sorted.sort_by(|(_, a), (_, b)| a.x.total_cmp(&b.x));
        Self { sorted }
    }

    /// Each with its place in the list, from left to right.
    pub fn within(&self, bounds: Bounds) -> impl Iterator<Item = (usize, Point)> {
        let rest = &self.sorted[self.sorted.partition_point(|(_, point)| point.x < bounds.min.x)..];
        rest.iter()
            .copied()
            .take_while(move |(_, point)| point.x <= bounds.max.x)
            .filter(move |&(_, point)| bounds.contains(point))
    }

    /// The nearest that is within `reach`.
    pub fn nearest(&self, point: Point, reach: f64) -> Option<Point> {
        let near = self
            .within(Bounds::around(point, reach))
            .map(|(_, other)| other)
            .filter(|other| other.is_within(reach, point));
        near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }
}
