//! Corner filling: complete for any simple pieces at any angle.
//!
//! In each convex corner of what is still empty, some piece must have a corner, and an edge along
//! the first side. The corner that fewest pieces suit is chosen; each of those is tried in turn and
//! taken out of the region.

use std::ops::ControlFlow;

use super::Figure;
use super::kinds::Kinds;
use super::region::{Edge, Side, Welder, as_measured, straightened, wrapped};
use super::sums::Sums;
use super::walk::{Placement, Search, Walk};
use crate::geometry::{Bounds, Point, Polygon, Pose, Segment};
use crate::model::natural_step;

/// Degrees. Where the range of angles that a marker keeps to begins; no likely pose lies on it.
const MARKER_START: f64 = 0.371;
/// Corners that are compared with the sharpest one, which bounds a step's work on a long outline.
const MOST_RIVALS: usize = 16;
/// Degrees. A blunter corner is no rival, since it may be a kink in a rough side.
const BLUNTEST_RIVAL: f64 = 160.0;
/// Where directions are unsure, a piece is laid only along a side with at most this many times
/// the least slack.
const NEARLY_AS_SURE: f64 = 1.5;

/// One way to hold a piece: a corner at the origin, and the edge from it along the x axis.
#[derive(Clone, Debug)]
pub(super) struct Grip {
    pub kind: usize,
    pub pose: Pose,
    pub angle: f64,
    /// The lengths of the edges that leave and reach the corner.
    first: f64,
    last: f64,
    sides: Vec<Side>,
    /// The corners of the piece less the tolerance. No edge of the region may enter it.
    core: Vec<Point>,
}

/// A lopsided piece that is kept to one of each set of poses that the figure's symmetries
/// exchange, so that only one of each set of solutions is searched for.
#[derive(Clone, Copy, Debug)]
struct Marker {
    kind: usize,
    may_flip: bool,
    span: f64,
    weight: u64,
}

pub(super) struct CornerSearch<'a> {
    kinds: &'a Kinds<'a>,
    grips: Vec<Grip>,
    welder: Welder,
    region: Vec<Edge>,
    lengths: Sums,
    angles: Sums,
    marker: Option<Marker>,
    /// The outline is rough and the pieces' angles have no common step, so that nothing corrects
    /// the direction of a short side.
    is_unsure: bool,
}

/// What changes as the search goes.
struct Position {
    welder: Welder,
    left: Vec<usize>,
    placed: Vec<Placement>,
    /// One for each depth, kept for its memory.
    regions: Vec<Vec<Edge>>,
    sides: Vec<Side>,
    core: Polygon,
}

impl<'a> CornerSearch<'a> {
    /// With `symmetries`, solutions that they exchange may be found once, with a weight.
    pub fn new(figure: &Figure, kinds: &'a Kinds<'a>, tolerance: f64, symmetries: &[Pose]) -> Self {
        let rings = figure.outline().rings.iter().map(|ring| ring.clone().without_straight_corners(tolerance / 2.0));
        let rings: Vec<Polygon> = rings.collect();
        let mut welder = Welder::new(tolerance);
        let step = natural_step(kinds.pieces);
        let is_unsure = step.is_none() && tolerance > figure.finest_tolerance();
        let sides = if is_unsure {
            as_measured(&rings, tolerance)
        } else {
            straightened(&rings, step.unwrap_or(90.0), tolerance)
        };
        let region = welder.region(&sides);
        let mut grips = Vec::new();
        let mut marker = None;
        for (index, kind) in kinds.all.iter().enumerate() {
            if symmetries.len() > 1 && kind.members.len() == 1 && kind.shape.poses_onto(&kind.shape).count() == 1 {
                let turns = symmetries.iter().filter(|symmetry| !symmetry.flipped).count();
                let (span, weight) = (360.0 / turns as f64, symmetries.len() as u64);
                marker.get_or_insert(Marker { kind: index, may_flip: turns == symmetries.len(), span, weight });
            }
            grips.extend(grips_of(index, kind.shape.polygon(), tolerance));
        }
        let longest = figure.outline().bounds().size().length();
        let edges = kinds.all.iter().flat_map(|kind| kind.shape.polygon().edges());
        let lengths = Sums::new(edges.map(Segment::length), longest, tolerance / 20.0);
        let angles = Sums::new(grips.iter().map(|grip| grip.angle), 180.0, 1e-4);
        Self { kinds, grips, welder, region, lengths, angles, marker, is_unsure }
    }

    fn fill(&self, region: &[Edge], position: &mut Position, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let depth = position.placed.len();
        if !walk.enters(depth)? {
            return ControlFlow::Continue(());
        }
        if depth == self.kinds.pieces.len() {
            return walk.solution(&position.placed, self.marker.map_or(1, |marker| marker.weight));
        }
        let Some(edge) = self.tightest_corner(region, position) else {
            walk.dead_end();
            return ControlFlow::Continue(());
        };
        let corner = Corner::new(edge, region, &position.welder);
        let (at, heading) = (position.welder.points[edge.from], Point::heading(edge.degrees));
        let point_count = position.welder.points.len();
        let mut rest = std::mem::take(&mut position.regions[depth]);
        let mut is_dead_end = true;
        for grip in &self.grips {
            if position.left[grip.kind] == 0 || !self.suits(grip, &corner) {
                continue;
            }
            let lay = |point: Point| at + point.turned_by(heading);
            let degrees = wrapped(grip.pose.degrees + edge.degrees);
            let placement =
                Placement { kind: grip.kind, pose: Pose { position: lay(grip.pose.position), degrees, ..grip.pose } };
            if !self.marker.is_none_or(|marker| marker.allows(placement)) {
                continue;
            }
            position.core.corners.clear();
            position.core.corners.extend(grip.core.iter().map(|&point| lay(point)));
            if is_cut(&position.core, region, &position.welder) || !self.kinds.allows(placement) {
                continue;
            }
            position.sides.clear();
            position.sides.extend(grip.sides.iter().map(|side| Side {
                start: lay(side.start),
                degrees: wrapped(side.degrees + edge.degrees),
                slack: edge.slack.max(side.slack),
            }));
            if position.welder.subtract(region, &position.sides, &mut rest) {
                is_dead_end = false;
                position.left[grip.kind] -= 1;
                position.placed.push(placement);
                self.fill(&rest, position, walk)?;
                position.placed.pop();
                position.left[grip.kind] += 1;
            }
            position.welder.points.truncate(point_count);
        }
        if is_dead_end {
            walk.dead_end();
        }
        position.regions[depth] = rest;
        ControlFlow::Continue(())
    }

    /// The edge that leaves the corner to fill next; none where some corner or side cannot be filled.
    fn tightest_corner<'r>(&self, region: &'r [Edge], position: &Position) -> Option<&'r Edge> {
        let options = |edge: &Edge, most: usize| {
            let corner = Corner::new(edge, region, &position.welder);
            self.grips
                .iter()
                .filter(|grip| position.left[grip.kind] > 0 && self.suits(grip, &corner))
                .take(most)
                .count()
        };
        let sharpest = self.sharpest_corner(region, &position.welder)?;
        let plain = region.iter().filter(|edge| edge.angle < BLUNTEST_RIVAL);
        let surest = self.is_unsure.then(|| plain.clone().min_by(|a, b| a.slack.total_cmp(&b.slack))).flatten();
        let most_slack = surest.map_or(f64::INFINITY, |edge| NEARLY_AS_SURE * edge.slack);
        let first = surest.unwrap_or(sharpest);
        let (mut tightest, mut fewest) = (first, options(first, usize::MAX));
        let rivals = plain.filter(|edge| edge.slack <= most_slack && !std::ptr::eq(*edge, first));
        for rival in rivals.take(MOST_RIVALS) {
            if fewest <= 1 {
                break;
            }
            let own = options(rival, fewest);
            if own < fewest {
                (tightest, fewest) = (rival, own);
            }
        }
        (fewest > 0).then_some(tightest)
    }

    /// The edge that leaves the sharpest corner; none where an angle or a side is no sum of the pieces'.
    fn sharpest_corner<'r>(&self, region: &'r [Edge], welder: &Welder) -> Option<&'r Edge> {
        let mut best: Option<(&Edge, f64)> = None;
        for edge in region.iter().filter(|edge| is_convex(edge.angle)) {
            let before = region.get(edge.previous)?;
            // A side that ends at another corner leaves few pieces to try, and fewer if it is short.
            let mut room = f64::INFINITY;
            if is_convex(edge.end_angle) {
                room = welder.segment(edge).length();
                self.lengths.reach(room, 2.0 * welder.tolerance).then_some(())?;
            }
            self.angles.reach(edge.angle, edge.slack + before.slack + ANGLE_ROUNDING).then_some(())?;
            let is_better = |(other, its_room): (&Edge, f64)| {
                edge.angle < other.angle - 0.1 || (edge.angle < other.angle + 0.1 && room < its_room - welder.tolerance)
            };
            if best.is_none_or(is_better) {
                best = Some((edge, room));
            }
        }
        best.map(|(edge, _)| edge)
    }

    /// A quick look at angles and lengths, which rules most grips out.
    #[inline]
    fn suits(&self, grip: &Grip, corner: &Corner) -> bool {
        let (slack, tolerance) = (corner.slack + ANGLE_ROUNDING, 2.0 * self.welder.tolerance);
        let fits_side = |length: f64, (room, end_angle): (f64, f64)| {
            !is_convex(end_angle) || (length <= room + tolerance && self.lengths.reach(room - length, tolerance))
        };
        let spare = corner.angle - grip.angle;
        spare >= -slack
            && fits_side(grip.first, corner.first)
            && if spare <= slack { fits_side(grip.last, corner.last) } else { self.angles.reach(spare, slack) }
    }
}

impl Search for CornerSearch<'_> {
    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut position = Position {
            welder: self.welder.clone(),
            left: self.kinds.all.iter().map(|kind| kind.members.len()).collect(),
            placed: Vec::new(),
            regions: vec![Vec::new(); self.kinds.pieces.len()],
            sides: Vec::new(),
            core: Polygon::default(),
        };
        self.fill(&self.region, &mut position, walk)
    }
}

/// Degrees by which a sum of the pieces' angles may be off, for the rounding of their corners.
pub(super) const ANGLE_ROUNDING: f64 = 0.002;

/// The empty corner that is being filled.
struct Corner {
    angle: f64,
    slack: f64,
    /// The sides that leave and reach it: each one's length, and the angle at its far end.
    first: (f64, f64),
    last: (f64, f64),
}

impl Corner {
    /// The one that `edge` leaves.
    fn new(edge: &Edge, region: &[Edge], welder: &Welder) -> Self {
        let before = &region[edge.previous];
        Self {
            angle: edge.angle,
            slack: edge.slack + before.slack,
            first: (welder.segment(edge).length(), edge.end_angle),
            last: (welder.segment(before).length(), before.angle),
        }
    }
}

/// A corner within a degree of straight is left to be filled from its neighbours.
fn is_convex(angle: f64) -> bool {
    angle < 179.0
}

impl Marker {
    fn allows(self, Placement { kind, pose }: Placement) -> bool {
        kind != self.kind || ((self.may_flip || !pose.flipped) && wrapped(pose.degrees - MARKER_START) < self.span)
    }
}

/// Whether an edge of the region enters the polygon.
#[inline]
fn is_cut(core: &Polygon, region: &[Edge], welder: &Welder) -> bool {
    let area: Bounds = core.bounds();
    region.iter().map(|edge| welder.segment(edge)).filter(|edge| edge.bounds().meets(area)).any(|edge| {
        let is_inward = |corner: &Point| edge.step().cross(*corner - edge.from) > 0.0;
        let inward = core.corners.iter().filter(|corner| is_inward(corner)).count();
        inward != 0
            && inward != core.corners.len()
            && (core.edges().any(|own| own.crossing(edge).is_some()) || core.contains(edge.from))
    })
}

/// The different ways to hold a polygon, either side up.
pub(super) fn grips_of(kind: usize, polygon: &Polygon, tolerance: f64) -> Vec<Grip> {
    let count = polygon.corners.len();
    let mut grips: Vec<Grip> = Vec::new();
    for flipped in [false, true] {
        let side_up = polygon.posed(Pose::new(Point::ZERO, 0.0, flipped));
        let edges: Vec<Segment> = side_up.edges().collect();
        let headings: Vec<f64> = edges.iter().map(|edge| edge.step().degrees()).collect();
        let angle =
            |index: usize| (headings[(index + count - 1) % count] + 180.0 - headings[index % count]).rem_euclid(360.0);
        let core = |index: usize| {
            let (before, after) = (edges[(index + count - 1) % count].normal(), edges[index % count].normal());
            side_up.corner(index) - (before + after) * (tolerance / (1.0 + before.dot(after)).max(0.005))
        };
        for start in 0..count {
            let back = edges[start].direction();
            let hold = |point: Point| (point - edges[start].from).turned_by(Point::new(back.x, -back.y));
            let is_known = |grip: &Grip| {
                let mut sides = grip.sides.iter().enumerate();
                sides.all(|(i, side)| side.start.is_within(tolerance, hold(side_up.corner(start + i))))
            };
            if angle(start) >= 180.0 || grips.iter().any(is_known) {
                continue;
            }
            let side = |index: usize| Side {
                start: hold(side_up.corner(index)),
                degrees: wrapped(headings[index % count] - headings[start]),
                slack: (tolerance / 4.0 / edges[index % count].length()).to_degrees(),
            };
            grips.push(Grip {
                kind,
                pose: Pose::new(hold(Point::ZERO), -headings[start], flipped),
                angle: angle(start),
                first: edges[start].length(),
                last: edges[(start + count - 1) % count].length(),
                sides: (start..start + count).map(side).collect(),
                core: (start..start + count).map(|index| hold(core(index))).collect(),
            });
        }
    }
    grips
}
