//! Random straight cuts through a region, from rim to rim.
//!
//! A cut starts at a corner or a random point of the rim, and runs in a random direction until it meets the rim again.
//! One that ends at a hole is followed by another from that hole, until the region falls in two. Cuts that would leave
//! a sharp corner, a neck or a near miss are rejected.

use rand::RngExt as _;
use rand_pcg::Pcg64Mcg;

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Outline, Point, PointIndex, Polygon, Segment};

/// Cuts are aimed at multiples of this many degrees.
const DIRECTION_STEP: f64 = 15.0;
/// The sharpest corner that a cut may leave, in degrees.
const MIN_CORNER_ANGLE: f64 = 29.0;
/// A cut is penalised for leaving a corner that is sharper than this many degrees.
const MIN_UNPENALISED_ANGLE: f64 = 55.0;
/// Only corners wider than this many degrees are picked as the start of a cut.
const MIN_START_ANGLE: f64 = 140.0;
/// A cut ends exactly on a corner or another cut's end, or else this many board units away from it.
const MIN_END_CLEARANCE: f64 = 13.0;
/// The least distance, in board units, at which a cut may pass a corner of the rim that is far from its ends.
const MIN_NECK_WIDTH: f64 = 9.0;
/// The share of cuts that start from a corner, if the ring has a suitable one.
const CORNER_START_SHARE: f64 = 0.4;

/// Makes the cuts of one dissection, and remembers where they end.
pub(super) struct Knife<'a> {
    /// The points of the shape's rim that lie on curves.
    smooth: &'a PointIndex,
    /// The end points of the cuts that have been committed.
    ends: Vec<Point>,
    /// The total penalty for the sharp corners of the committed cuts.
    pub cost: f64,
    pub random: Pcg64Mcg,
}

/// A proposed way to cut a region in two.
pub(super) struct Split {
    pub sides: [Outline; 2],
    /// The penalty for the sharp corners that the split leaves.
    pub cost: f64,
    ends: Vec<Point>,
}

/// A point on a region's rim, with the indices of the ring and the edge that it lies on.
#[derive(Clone, Copy)]
struct RimPoint {
    ring: usize,
    edge: usize,
    at: Point,
}

impl<'a> Knife<'a> {
    pub fn new(smooth: &'a PointIndex, random: Pcg64Mcg) -> Self {
        Self { smooth, ends: Vec::new(), cost: 0.0, random }
    }

    /// Records `split` as made, and returns its two sides.
    pub fn commit(&mut self, split: Split) -> [Outline; 2] {
        self.ends.extend(split.ends);
        self.cost += split.cost;
        split.sides
    }

    /// Returns the smooth `points` at which no cut ends, since a cut's end is a true corner even on a curve.
    pub fn without_cut_ends(&self, points: &[Point]) -> Vec<Point> {
        points.iter().copied().filter(|point| !self.ends.contains(point)).collect()
    }

    /// Proposes a split of `region` by one random cut, or by as many as it takes to pass through holes. Returns `None`
    /// if that would make a bad piece.
    pub fn split(&mut self, region: &Outline) -> Option<Split> {
        let (mut rings, mut ends, mut cost) = (region.rings.clone(), Vec::new(), 0.0);
        let first = self.random.random_range(0..rings.len());
        let mut from = self.random_point_on(&rings, first)?;
        let hole = (from.ring > 0).then(|| rings[from.ring].clone());
        loop {
            let to = self.far_end(&rings, from, &ends)?;
            let ([from_ring, to_ring], is_split) =
                ([from, to].map(|spot| opened_at(&rings[spot.ring], spot)), from.ring == to.ring);
            ends.extend([from.at, to.at]);
            cost += sharpness_cost(&from_ring, to.at)? + sharpness_cost(&to_ring, from.at)?;
            if is_split {
                rings.remove(from.ring);
                let side = |start: &[Point], end: Point| {
                    Polygon::new(start.iter().copied().take_while(|&at| at != end).chain([end]))
                };
                let sides =
                    [(&from_ring, to), (&to_ring, from)].map(|(ring, end)| side(&with_corner(ring, end.at), end.at));
                return Some(Split { sides: with_holes(sides, rings, from.ring == 0)?, cost, ends });
            }
            // The two rings become one, which runs along the cut and back.
            let (kept, gone) = (from.ring.min(to.ring), from.ring.max(to.ring));
            rings[kept] = Polygon::new([&from_ring[..], &[from.at], &to_ring, &[to.at]].concat());
            rings.remove(gone);
            let RimPoint { at, .. } = self.random_point_on(std::slice::from_ref(hole.as_ref()?), 0)?;
            let edge = rings[kept].edges().position(|edge| edge.distance(at) <= EXACT && edge.to != at)?;
            from = RimPoint { ring: kept, edge, at };
        }
    }

    fn is_smooth(&self, point: Point) -> bool {
        self.smooth.nearest(point, EXACT).is_some() && !self.ends.contains(&point)
    }

    fn random_point_on(&mut self, rings: &[Polygon], ring: usize) -> Option<RimPoint> {
        let polygon = &rings[ring];
        let corners: Vec<usize> = (0..polygon.corners.len())
            .filter(|&index| polygon.angle(index) > MIN_START_ANGLE && !self.is_smooth(polygon.corner(index)))
            .collect();
        if !corners.is_empty() && self.random.random_bool(CORNER_START_SHARE) {
            let edge = corners[self.random.random_range(0..corners.len())];
            return Some(RimPoint { ring, edge, at: polygon.corner(edge) });
        }
        let mut distance_left = polygon.perimeter() * self.random.random::<f64>();
        let (edge, segment) = polygon.edges().enumerate().find(|(_, edge)| {
            distance_left -= edge.length();
            distance_left <= 0.0
        })?;
        Some(self.snapped(polygon, RimPoint { ring, edge, at: segment.to + segment.direction() * distance_left }))
    }

    /// Moves `spot` to the nearer end of its edge if that edge is on a curve, or else to a nearby corner or cut's end.
    fn snapped(&self, ring: &Polygon, spot: RimPoint) -> RimPoint {
        let edge = Segment::new(ring.corner(spot.edge), ring.corner(spot.edge + 1));
        let (index, corner) = if spot.at.distance(edge.from) <= spot.at.distance(edge.to) {
            (spot.edge, edge.from)
        } else {
            (spot.edge + 1, edge.to)
        };
        if self.is_smooth(edge.from) || self.is_smooth(edge.to) || corner.is_within(MIN_END_CLEARANCE, spot.at) {
            return RimPoint { edge: index % ring.corners.len(), at: corner, ..spot };
        }
        let end =
            self.ends.iter().find(|&&end| end.is_within(MIN_END_CLEARANCE, spot.at) && edge.distance(end) <= EXACT);
        RimPoint { at: end.copied().unwrap_or(spot.at), ..spot }
    }

    /// Where a cut in a random direction from `from` meets the rim again. Returns `None` if the cut is very short, ends
    /// on one of the `earlier` ends, or comes too near to a corner or another cut's end.
    fn far_end(&mut self, rings: &[Polygon], from: RimPoint, earlier: &[Point]) -> Option<RimPoint> {
        let corners = opened_at(&rings[from.ring], from);
        let (ahead, behind) = (corners[1] - from.at, corners[corners.len() - 1] - from.at);
        let degrees =
            ahead.degrees() + ahead.degrees_to(behind).rem_euclid(360.0) * self.random.random_range(0.15..0.85);
        let heading = Point::heading(DIRECTION_STEP * (degrees / DIRECTION_STEP).round());
        let ray = Segment::new(from.at + heading * 0.01, from.at + heading * 1e4);
        let edges = || {
            rings
                .iter()
                .enumerate()
                .flat_map(|(ring, polygon)| polygon.edges().enumerate().map(move |(index, edge)| (ring, index, edge)))
        };
        let hits =
            edges().filter_map(|(ring, edge, segment)| Some(RimPoint { ring, edge, at: ray.crossing(segment)? }));
        let hit = hits.min_by(|a, b| a.at.distance(from.at).total_cmp(&b.at.distance(from.at)))?;
        let to = self.snapped(&rings[hit.ring], hit);

        let (cut, ends) = (Segment::new(from.at, to.at), [from.at, to.at]);
        let inner = Segment::new(cut.from + cut.direction() * 0.01, cut.to - cut.direction() * 0.01);
        let is_in_the_way = |(.., edge): (usize, usize, Segment)| {
            let gap = ends.map(|end| end.distance(edge.from)).into_iter().fold(f64::MAX, f64::min);
            inner.crossing(edge).is_some()
                || (gap > EXACT
                    && (cut.distance(edge.from) < MIN_NECK_WIDTH.min(0.4 * gap)
                        || (gap < MIN_END_CLEARANCE / 2.0 && !self.is_smooth(edge.from))))
        };
        let is_near_miss =
            |other: &Point| ends.iter().any(|end| (EXACT..MIN_END_CLEARANCE).contains(&end.distance(*other)));
        let is_bad = cut.length() < MIN_END_CLEARANCE
            || ends.iter().any(|end| earlier.contains(end))
            || self.ends.iter().chain(earlier).any(is_near_miss)
            || edges().any(is_in_the_way);
        (!is_bad).then_some(to)
    }
}

/// The corners of `ring` in order, starting with `spot`.
fn opened_at(ring: &Polygon, spot: RimPoint) -> Vec<Point> {
    let count = ring.corners.len() - usize::from(ring.corner(spot.edge) == spot.at);
    std::iter::once(spot.at).chain((1..=count).map(|step| ring.corner(spot.edge + step))).collect()
}

/// Returns `ring` with `point` inserted on the edge that it lies on, unless it is a corner already.
fn with_corner(ring: &[Point], point: Point) -> Vec<Point> {
    let mut corners = ring.to_vec();
    let edge = Polygon::new(ring.iter().copied()).edges().position(|edge| edge.distance(point) <= EXACT);
    edge.filter(|_| !ring.contains(&point)).into_iter().for_each(|index| corners.insert(index + 1, point));
    corners
}

/// The penalty for the sharper of the two corners that a cut from `ring[0]` to `to` makes there. Returns `None` if that
/// is too sharp, or if the cut runs outside the ring.
fn sharpness_cost(ring: &[Point], to: Point) -> Option<f64> {
    let [ahead, cut, behind] = [ring[1], to, ring[ring.len() - 1]].map(|point| point - ring[0]);
    let (first, whole) = (ahead.degrees_to(cut).rem_euclid(360.0), ahead.degrees_to(behind).rem_euclid(360.0));
    let sharper = first.min(whole - first);
    (sharper >= MIN_CORNER_ANGLE).then(|| 0.01 * (MIN_UNPENALISED_ANGLE - sharper).max(0.0))
}

/// Gives each of `holes` to the side that contains it. Returns `None` unless both sides are simple polygons and
/// `is_rim`, which says that the ring that was split is the region's outer one.
fn with_holes(sides: [Polygon; 2], holes: Vec<Polygon>, is_rim: bool) -> Option<[Outline; 2]> {
    let is_simple = |side: &Polygon| {
        side.signed_area() > 0.0
            && side.corners.iter().enumerate().all(|(index, corner)| !side.corners[..index].contains(corner))
    };
    let mut sides = Some(sides).filter(|sides| is_rim && sides.iter().all(is_simple))?.map(Outline::from);
    for hole in holes {
        sides[usize::from(!sides[0].rings[0].contains(hole.corner(0)))].rings.push(hole);
    }
    Some(sides)
}
