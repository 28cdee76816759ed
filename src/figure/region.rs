//! The part of a figure that is still empty, as directed edges between welded points.
//!
//! To weld is to merge points that lie within a tolerance of each other. Taking a piece out adds its edges reversed,
//! splits edges at T-junctions and cancels opposite ones. That keeps the region exact without general polygon booleans.

use std::collections::BTreeSet;

use crate::geometry::{Bounds, Point, PointIndex, Polygon, Segment, signed_degrees};

/// A side of a polygon that is given to a [`Welder`]. It runs from `start` to the start of the next side.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub start: Point,
    /// The side's direction in degrees, which is known more precisely than its two ends would give it.
    pub degrees: f64,
    /// How far the side's direction may be off, in degrees.
    pub slack: f64,
}

/// A directed edge of the boundary of the empty region.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The index in [`Welder::points`] of the edge's start.
    pub from: usize,
    /// The index in [`Welder::points`] of the edge's end.
    pub to: usize,
    /// The edge's direction, in degrees.
    pub degrees: f64,
    /// How far the edge's direction may be off, in degrees.
    pub slack: f64,
    /// The index of the edge that arrives at `from`, and forms a corner of the empty region with this edge.
    pub previous: usize,
    /// The angle of the empty region's corner at `from`, in degrees.
    pub angle: f64,
    /// The angle of the empty region's corner at `to`, in degrees.
    pub end_angle: f64,
}

/// Builds regions and subtracts polygons from them. It holds the points that all regions of one search share, and
/// scratch buffers.
#[derive(Clone, Debug)]
pub struct Welder {
    pub points: Vec<Point>,
    /// The distance, in board units, within which two points are merged, and a point counts as lying on an edge.
    pub tolerance: f64,
    /// The square of the widest gap that welding has closed so far.
    strain_squared: f64,
    /// Scratch buffer: the indices of the points at the corners of the polygon that is being subtracted.
    corners: Vec<usize>,
    /// Scratch buffer: the indices of the region's points near the polygon that is being subtracted.
    nearby: Vec<usize>,
    /// Scratch buffer: for each point on the edge that is being split, how far along it lies, and its index.
    cuts_on_edge: Vec<(f64, usize)>,
    /// For each point, the index of the last edge that ends there: the head of a linked list of such edges.
    last_arrival: Vec<usize>,
    /// For each edge, the index of the previous edge that ends at the same point, or [`NO_EDGE`].
    earlier_arrival: Vec<usize>,
}

const NO_EDGE: usize = usize::MAX;

impl Welder {
    pub fn new(tolerance: f64) -> Self {
        let [corners, nearby, last_arrival, earlier_arrival] = [const { Vec::new() }; 4];
        Self {
            points: Vec::new(),
            tolerance,
            strain_squared: 0.0,
            corners,
            nearby,
            cuts_on_edge: Vec::new(),
            last_arrival,
            earlier_arrival,
        }
    }

    pub fn segment(&self, edge: &Edge) -> Segment {
        Segment::new(self.points[edge.from], self.points[edge.to])
    }

    /// The farthest that welding has moved any point or edge so far, in board units.
    pub fn strain(&self) -> f64 {
        self.strain_squared.sqrt()
    }

    /// Builds the region that `rings` bound. The rings may touch themselves and each other. Call it only on a new
    /// welder.
    pub fn region(&mut self, rings: &[Vec<Side>]) -> Vec<Edge> {
        let starts = PointIndex::new(rings.iter().flatten().map(|side| side.start));
        let reach = 1.01 * self.tolerance;
        // `welded` has the index of the point that each side's start was merged into.
        let (mut welded, mut near, mut unsplit): (Vec<usize>, Vec<usize>, _) = (Vec::new(), Vec::new(), Vec::new());
        let find_near = |bounds: Bounds, welded: &[usize], near: &mut Vec<usize>| {
            near.clear();
            near.extend(starts.within(bounds.grown(reach)).filter_map(|(side, _)| welded.get(side)));
            near.sort_unstable();
            near.dedup();
        };
        for ring in rings {
            let first = welded.len();
            for side in ring {
                find_near(Bounds::around(side.start, 0.0), &welded, &mut near);
                welded.push(self.weld(side.start, near.iter().copied()));
            }
            let corner = |index: usize| welded[first + index % ring.len()];
            unsplit.extend(
                ring.iter().enumerate().map(|(index, side)| unlinked_edge(corner(index), corner(index + 1), side)),
            );
        }
        let mut open = OpenEdges::default();
        for edge in unsplit {
            find_near(self.segment(&edge).bounds(), &welded, &mut near);
            self.split(edge, &near, |part| open.add_or_cancel(part));
        }
        self.link(&mut open.edges);
        open.edges
    }

    /// Writes into `rest` what is left of `region` without `polygon`, which must lie within it. Returns false if the
    /// result does not close up into rings.
    pub fn subtract(&mut self, region: &[Edge], polygon: &[Side], rest: &mut Vec<Edge>) -> bool {
        let bounds = Bounds::of(polygon.iter().map(|side| side.start)).grown(self.tolerance);
        let (mut nearby, mut corners) = (std::mem::take(&mut self.nearby), std::mem::take(&mut self.corners));
        nearby.clear();
        nearby.extend(region.iter().map(|edge| edge.from).filter(|&point| bounds.contains(self.points[point])));
        corners.clear();
        corners.extend(polygon.iter().map(|side| self.weld(side.start, nearby.iter().copied())));

        rest.clear();
        for &edge in region {
            if self.segment(&edge).bounds().meets(bounds) {
                self.split(edge, &corners, |part| rest.push(part));
            } else {
                rest.push(edge);
            }
        }
        for (index, side) in polygon.iter().enumerate() {
            let end = corners.get(index + 1).unwrap_or(&corners[0]);
            let backwards = Side { degrees: wrapped(side.degrees + 180.0), ..*side };
            self.split(unlinked_edge(*end, corners[index], &backwards), &nearby, |part| add_or_cancel(rest, part));
        }
        (self.nearby, self.corners) = (nearby, corners);
        self.link(rest)
    }

    /// The region's rings: parts with positive area, holes with negative.
    pub fn rings(&self, region: &[Edge]) -> Vec<Polygon> {
        let mut is_used = vec![false; region.len()];
        let mut rings = Vec::new();
        for mut index in 0..region.len() {
            let mut corners = Vec::new();
            while is_used.get(index) == Some(&false) {
                is_used[index] = true;
                corners.push(self.points[region[index].from]);
                index = region[index].previous;
            }
            rings.extend((corners.len() >= 3).then(|| Polygon { corners }.reversed()));
        }
        rings
    }

    /// Returns the index of the point in `among` that is nearest to `point` within the tolerance, or else adds `point`
    /// and returns its new index.
    fn weld(&mut self, point: Point, among: impl Iterator<Item = usize>) -> usize {
        let (mut nearest_gap, mut nearest) = (self.tolerance * self.tolerance, self.points.len());
        for index in among {
            let gap = (self.points[index] - point).length_squared();
            if gap <= nearest_gap {
                (nearest_gap, nearest) = (gap, index);
            }
        }
        if nearest == self.points.len() {
            self.points.push(point);
        } else if nearest_gap > self.strain_squared {
            self.strain_squared = nearest_gap;
        }
        nearest
    }

    /// Splits `edge` at each of the points with indices `cuts` that lies on it, and calls `emit` with each part in
    /// order.
    #[inline]
    fn split(&mut self, mut edge: Edge, cuts: &[usize], mut emit: impl FnMut(Edge)) {
        let (start, step) = (self.points[edge.from], self.segment(&edge).step());
        let length_squared = step.length_squared();
        let max_aside_squared = self.tolerance * self.tolerance * length_squared;
        self.cuts_on_edge.clear();
        for &cut in cuts {
            let offset = self.points[cut] - start;
            let (along, aside) = (step.dot(offset), step.cross(offset));
            if aside * aside <= max_aside_squared && along > 0.0 && along < length_squared && cut != edge.to {
                self.cuts_on_edge.push((along, cut));
                if aside * aside > self.strain_squared * length_squared {
                    self.strain_squared = aside * aside / length_squared;
                }
            }
        }
        if self.cuts_on_edge.len() > 1 {
            self.cuts_on_edge.sort_unstable_by(|(a, _), (b, _)| a.total_cmp(b));
        }
        for to in self.cuts_on_edge.iter().map(|&(_, cut)| cut).chain([edge.to]) {
            if to != edge.from {
                emit(Edge { to, ..edge });
                edge.from = to;
            }
        }
    }

    /// Fills in each edge's `previous` and its corner angles, and merges edges that run straight on where no other edge
    /// meets them. Returns false if the edges do not close up into rings.
    fn link(&mut self, edges: &mut Vec<Edge>) -> bool {
        loop {
            self.last_arrival.resize(self.points.len(), NO_EDGE);
            for edge in edges.iter() {
                (self.last_arrival[edge.from], self.last_arrival[edge.to]) = (NO_EDGE, NO_EDGE);
            }
            self.earlier_arrival.clear();
            for (index, edge) in edges.iter().enumerate() {
                self.earlier_arrival.push(std::mem::replace(&mut self.last_arrival[edge.to], index));
            }
            let mut straight = None;
            for index in 0..edges.len() {
                let Edge { from, degrees, slack, .. } = edges[index];
                let (mut angle, mut previous) = (f64::INFINITY, NO_EDGE);
                let (mut arrival, mut arrivals) = (self.last_arrival[from], 0);
                while arrival != NO_EDGE {
                    let opening = wrapped(edges[arrival].degrees + 180.0 - degrees);
                    if opening < angle {
                        (angle, previous) = (opening, arrival);
                    }
                    (arrival, arrivals) = (self.earlier_arrival[arrival], arrivals + 1);
                }
                let Some(before) = edges.get_mut(previous) else { return false };
                before.end_angle = angle;
                if arrivals == 1 && (angle - 180.0).abs() <= slack + before.slack && previous != index {
                    straight = Some((previous, index));
                    break;
                }
                (edges[index].angle, edges[index].previous) = (angle, previous);
            }
            let Some((first, second)) = straight else { return true };
            let joined = Segment::new(self.points[edges[first].from], self.points[edges[second].to]);
            self.strain_squared = self.strain_squared.max(joined.distance(self.points[edges[second].from]).powi(2));
            let surer = if edges[first].slack <= edges[second].slack { first } else { second };
            edges[first] = Edge { from: edges[first].from, to: edges[second].to, ..edges[surer] };
            edges.swap_remove(second);
        }
    }
}

fn unlinked_edge(from: usize, to: usize, side: &Side) -> Edge {
    Edge { from, to, degrees: side.degrees, slack: side.slack, previous: NO_EDGE, angle: 0.0, end_angle: 0.0 }
}

/// Adds `edge` to `edges`; or, if they have one between the same points in the opposite direction, removes that one.
fn add_or_cancel(edges: &mut Vec<Edge>, edge: Edge) {
    match edges.iter().position(|other| other.from == edge.to && other.to == edge.from) {
        Some(opposite) => _ = edges.swap_remove(opposite),
        None => edges.push(edge),
    }
}

/// A list of edges in which opposite ones cancel, as by [`add_or_cancel`], but indexed so that it stays fast when long.
#[derive(Default)]
struct OpenEdges {
    edges: Vec<Edge>,
    /// `[from, to, index in edges]` for each edge, so that an edge can be looked up by its ends.
    by_ends: BTreeSet<[usize; 3]>,
}

impl OpenEdges {
    fn add_or_cancel(&mut self, edge: Edge) {
        let opposites = [edge.to, edge.from, 0]..[edge.to, edge.from + 1, 0];
        let Some(&opposite @ [.., index]) = self.by_ends.range(opposites).next() else {
            self.by_ends.insert([edge.from, edge.to, self.edges.len()]);
            return self.edges.push(edge);
        };
        self.by_ends.remove(&opposite);
        self.edges.swap_remove(index);
        if let Some(moved) = self.edges.get(index) {
            self.by_ends.remove(&[moved.from, moved.to, self.edges.len()]);
            self.by_ends.insert([moved.from, moved.to, index]);
        }
    }
}

/// Wraps an angle into the range from 0 to 360 degrees. It must be less than a full turn out of that range.
#[inline]
pub fn wrapped(degrees: f64) -> f64 {
    if degrees < 0.0 {
        degrees + 360.0
    } else if degrees >= 360.0 {
        degrees - 360.0
    } else {
        degrees
    }
}

/// Converts `rings` to sides, each with the direction that its two ends give. The ends may be `tolerance` off.
pub fn as_measured(rings: &[Polygon], tolerance: f64) -> Vec<Vec<Side>> {
    let side = |edge: Segment| Side {
        start: edge.from,
        degrees: wrapped(edge.step().degrees()),
        slack: slack_of(edge.length(), tolerance),
    };
    rings.iter().map(|ring| ring.edges().map(side).collect()).collect()
}

/// How far, in degrees, the direction of an edge of `length` may be off if its ends are `tolerance` off.
fn slack_of(length: f64, tolerance: f64) -> f64 {
    (tolerance / length).min(0.5).to_degrees()
}

/// Converts `rings` to sides, with directions that are made to agree wherever the error in their ends allows.
///
/// A short edge whose ends are `tolerance` off has an unreliable direction, and a long piece laid along it would miss.
/// So edges whose directions could differ by whole multiples of `step` degrees form a family, and take their directions
/// from the family's mean, which is weighted towards its long members.
pub fn straightened(rings: &[Polygon], step: f64, tolerance: f64) -> Vec<Vec<Side>> {
    struct MeasuredEdge {
        index: usize,
        length: f64,
        degrees: f64,
    }
    struct Family {
        degrees: f64,
        slack: f64,
        weight: f64,
    }
    let angle_gap = |a: f64, b: f64| signed_degrees((a - b) * 360.0 / step) * step / 360.0;
    let measure =
        |(index, edge): (usize, Segment)| MeasuredEdge { index, length: edge.length(), degrees: edge.step().degrees() };
    let mut measured: Vec<MeasuredEdge> = rings.iter().flat_map(Polygon::edges).enumerate().map(measure).collect();
    measured.sort_by(|a, b| b.length.total_cmp(&a.length));

    let mut families: Vec<Family> = Vec::new();
    let mut membership = vec![(0, 0.0); measured.len()];
    for MeasuredEdge { index, length, degrees } in measured {
        let slack = slack_of(length, tolerance);
        let gaps = families.iter().map(|family| angle_gap(degrees, family.degrees)).enumerate();
        let nearest = gaps.min_by(|(_, a), (_, b)| a.abs().total_cmp(&b.abs())).filter(|(_, gap)| gap.abs() <= slack);
        let (family, gap) = nearest.unwrap_or_else(|| {
            families.push(Family { degrees, slack, weight: 0.0 });
            (families.len() - 1, 0.0)
        });
        families[family].weight += length * length;
        families[family].degrees += gap * length * length / families[family].weight.max(f64::MIN_POSITIVE);
        membership[index] = (family, degrees);
    }
    for family in families.iter_mut().filter(|family| angle_gap(family.degrees, 0.0).abs() <= family.slack / 4.0) {
        family.degrees = 0.0;
    }

    let mut membership = membership.into_iter();
    let side = |(&start, (family, degrees)): (&Point, (usize, f64))| {
        let Family { degrees: base, slack, .. } = families[family];
        Side { start, degrees: (base + step * ((degrees - base) / step).round()).rem_euclid(360.0), slack }
    };
    rings.iter().map(|ring| ring.corners.iter().zip(membership.by_ref()).map(side).collect()).collect()
}
