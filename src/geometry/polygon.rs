use serde::{Deserialize, Serialize};

use super::tolerance::EXACT;
use super::{Bounds, Point, Pose, Segment, near_pairs};

/// A closed ring of corners; the first is not repeated at the end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Polygon {
    pub corners: Vec<Point>,
}

/// Why some points are not a simple polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PolygonFault {
    /// The points enclose no area.
    Flat,
    /// Two edges cross or touch at this point.
    Crossing(Point),
}

impl Polygon {
    pub fn new(corners: impl IntoIterator<Item = Point>) -> Self {
        Self { corners: corners.into_iter().collect() }
    }

    /// Makes a simple polygon through `points`, wound to have positive area and with no corner in the middle of a
    /// straight edge.
    pub fn simple(points: impl IntoIterator<Item = Point>) -> Result<Self, PolygonFault> {
        let polygon = Self::new(points).without_straight_corners(EXACT);
        let count = polygon.corners.len();
        if count < 3 {
            return Err(PolygonFault::Flat);
        }
        let edges: Vec<Segment> = polygon.edges().collect();
        let bounds: Vec<Bounds> = edges.iter().map(|edge| edge.bounds()).collect();
        let meeting = near_pairs(&bounds, EXACT)
            .filter(|&(a, b)| b - a != 1 && b - a != count - 1)
            .find_map(|(a, b)| edges[a].meeting(edges[b], EXACT));
        match meeting {
            Some(point) => Err(PolygonFault::Crossing(point)),
            None if polygon.thickness() <= EXACT => Err(PolygonFault::Flat),
            None => Ok(polygon.wound_positive()),
        }
    }

    /// Returns the polygon without the corners that lie within `reach` of the segment between their two neighbours.
    pub fn without_straight_corners(self, reach: f64) -> Self {
        let is_straight =
            |before: Point, corner: Point, after: Point| Segment::new(before, after).distance(corner) <= reach;
        let mut kept: Vec<Point> = Vec::with_capacity(self.corners.len());
        for corner in self.corners {
            while matches!(kept[..], [.., before, last] if is_straight(before, last, corner)) {
                kept.pop();
            }
            kept.push(corner);
        }
        while let [first, second, ..] = kept[..]
            && let [_, .., before, last] = kept[..]
        {
            if is_straight(before, last, first) {
                kept.pop();
            } else if is_straight(last, first, second) {
                kept.remove(0);
            } else {
                break;
            }
        }
        Self { corners: kept }
    }

    /// Returns the polygon wound the other way round, starting from the same first corner.
    pub fn reversed(mut self) -> Self {
        if let Some(rest) = self.corners.get_mut(1..) {
            rest.reverse();
        }
        self
    }

    pub fn wound_positive(self) -> Self {
        if self.signed_area() < 0.0 { self.reversed() } else { self }
    }

    /// The corner at `index`, which wraps round past the last corner.
    pub fn corner(&self, index: usize) -> Point {
        self.corners[index % self.corners.len()]
    }

    /// The interior angle at the corner at `index`, in degrees from 0 to 360.
    pub fn angle(&self, index: usize) -> f64 {
        let (corner, before) = (self.corner(index), self.corner(index + self.corners.len() - 1));
        (self.corner(index + 1) - corner).degrees_to(before - corner).rem_euclid(360.0)
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        let ends = self.corners.iter().skip(1).chain(self.corners.first());
        self.corners.iter().zip(ends).map(|(&from, &to)| Segment::new(from, to))
    }

    /// The edges whose bounding boxes meet `bounds`.
    pub fn edges_meeting(&self, bounds: Bounds) -> impl Iterator<Item = Segment> + Clone {
        self.edges().filter(move |edge| edge.bounds().meets(bounds))
    }

    pub fn signed_area(&self) -> f64 {
        let origin = self.corners.first().copied().unwrap_or_default();
        self.edges().map(|edge| (edge.from - origin).cross(edge.to - origin)).sum::<f64>() / 2.0
    }

    pub fn area(&self) -> f64 {
        self.signed_area().abs()
    }

    pub fn perimeter(&self) -> f64 {
        self.edges().map(Segment::length).sum()
    }

    /// A measure of how stout the polygon is: 2 x area / perimeter. That is a triangle's inradius, and a long strip's
    /// width.
    pub fn thickness(&self) -> f64 {
        2.0 * self.area() / self.perimeter().max(f64::MIN_POSITIVE)
    }

    /// The polygon's centre of area, or its first corner if it has no area.
    pub fn centroid(&self) -> Point {
        let origin = self.corners.first().copied().unwrap_or_default();
        let moment: Point = self
            .edges()
            .map(|edge| (edge.from - origin, edge.to - origin))
            .map(|(from, to)| (from + to) * from.cross(to))
            .sum();
        let area = self.signed_area();
        if area == 0.0 { origin } else { origin + moment / (6.0 * area) }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.corners.iter().copied())
    }

    /// Whether a polygon of positive area has no corner that points inwards.
    pub fn is_convex(&self) -> bool {
        self.edges().enumerate().all(|(i, edge)| edge.step().cross(self.corner(i + 2) - edge.to) >= 0.0)
    }

    /// Whether `point` is inside the polygon. For a point on the boundary, the answer may be either.
    pub fn contains(&self, point: Point) -> bool {
        let crosses_ray = |edge: &Segment| {
            (edge.from.y > point.y) != (edge.to.y > point.y)
                && (edge.step().cross(point - edge.from) > 0.0) == (edge.to.y > edge.from.y)
        };
        self.edges().filter(crosses_ray).count() % 2 == 1
    }

    /// The distance from `point` to the polygon, which is 0 for a point inside.
    pub fn distance(&self, point: Point) -> f64 {
        if self.contains(point) {
            return 0.0;
        }
        self.edges().map(|edge| edge.distance(point)).fold(f64::INFINITY, f64::min)
    }

    pub fn map(&self, motion: impl Fn(Point) -> Point) -> Self {
        Self::new(self.corners.iter().map(|&corner| motion(corner)))
    }

    /// Returns the polygon placed at `pose`. It keeps its winding even where the pose flips it.
    pub fn posed(&self, pose: Pose) -> Self {
        let polygon = self.map(pose.motion());
        if pose.flipped { polygon.reversed() } else { polygon }
    }

    /// The largest distance between a corner and the corresponding corner of `other`, with the corners paired in the
    /// way that fits best. It is infinite if the numbers of corners differ. Both polygons must be wound the same way.
    pub fn deviation(&self, other: &Self) -> f64 {
        if self.corners.len() != other.corners.len() {
            return f64::INFINITY;
        }
        let deviation_from = |start: usize| {
            let gaps = self.corners.iter().enumerate();
            gaps.map(|(i, &corner)| (corner - other.corner(start + i)).length_squared()).fold(0.0, f64::max)
        };
        (0..self.corners.len()).map(deviation_from).fold(f64::INFINITY, f64::min).sqrt()
    }
}
