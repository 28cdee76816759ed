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
        sorted.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        Self { sorted }
    }

    /// Each with its place in the list, from left to right.
    pub fn within(&self, area: Bounds) -> impl Iterator<Item = (usize, Point)> {
        let rest = &self.sorted[self.sorted.partition_point(|(_, point)| point.x < area.min.x)..];
        rest.iter()
            .copied()
            .take_while(move |(_, point)| point.x <= area.max.x)
            .filter(move |&(_, point)| area.contains(point))
    }

    /// The nearest that is within `reach`.
    pub fn nearest(&self, point: Point, reach: f64) -> Option<Point> {
        let near =
            self.within(Bounds::around(point, reach)).map(|(_, own)| own).filter(|own| own.is_within(reach, point));
        near.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }
}
