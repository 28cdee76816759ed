//! Corner filling: a search that misses no solution, for any simple pieces at any angle.
//!
//! In each convex corner of the region that is still empty, some piece must have a corner, and an edge along the first
//! side. The corner that fewest pieces suit is chosen; each of those is tried in turn and taken out of the region. The
//! search backtracks as soon as a corner is no sum of the pieces' angles, or a side no sum of their edges.

pub(super) mod grips;
pub(super) mod sums;

use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Mutex;

use self::grips::{CornerGrip, Grips};
use self::sums::Sums;
use super::driver::{Digest, Search, Walk};
use super::kinds::Kinds;
use super::{Filling, Placement};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::figure::region::{Edge, Side, Welder, as_measured, straightened, wrapped};
use crate::geometry::{Bounds, Point, Polygon, Pose, Segment};
use crate::model::natural_step;

/// The start of the range of angles that the [`Marker`] piece is limited to, chosen so that no likely pose lies on it.
const MARKER_START_DEGREES: f64 = 0.371;
/// The most corners that are compared with the sharpest as the next to fill, which bounds the work on a long outline.
const MAX_RIVAL_CORNERS: usize = 16;
/// A corner of this many degrees or more does not compete to be filled next, since it may be a kink in a rough side.
const MAX_RIVAL_ANGLE: f64 = 160.0;
/// If the sides' directions are unsure, a piece is laid only along a side whose slack is at most this many times the
/// least.
const MAX_SLACK_RATIO: f64 = 1.5;

/// Futile positions are not remembered for up to this many pieces. Such a search is short, and the ratings of tangrams
/// rest on all its dead ends.
const MAX_PIECES_WITHOUT_MEMO: usize = 7;
/// The share of a tolerance to which lengths and angles are rounded before a region or a corner is hashed.
const HASH_RESOLUTION: f64 = 1.0 / 64.0;

/// The base-2 logarithm of the most corners whose suitable grips are cached.
const MAX_GRIP_CACHE_BITS: usize = 15;

/// An asymmetric piece whose angle is limited to break the figure's symmetry. Of the solutions that the figure's
/// symmetries turn into each other, only one is then searched for.
#[derive(Clone, Copy, Debug)]
struct Marker {
    kind: usize,
    may_flip: bool,
    /// The width of the range of angles that the marker piece may have, in degrees.
    span: f64,
    /// The number of solutions that each one found stands for.
    weight: u64,
}

pub(super) struct CornerSearch<'a> {
    kinds: &'a Kinds<'a>,
    grips: Grips,
    welder: Welder,
    region: Vec<Edge>,
    lengths: Sums,
    angles: Sums,
    marker: Option<Marker>,
    /// Whether the outline is rough and the pieces' angles have no common step, so that nothing corrects the direction
    /// of a short side.
    has_unsure_directions: bool,
    /// The largest error that the search has had to forgive so far, in board units.
    strain: Mutex<f64>,
}

/// The state that one core changes as it searches.
struct SearchState {
    welder: Welder,
    /// For each kind of piece, how many are not placed yet.
    remaining: Vec<usize>,
    placed: Vec<Placement>,
    /// A buffer for the empty region at each depth, kept to avoid allocations.
    regions: Vec<Vec<Edge>>,
    /// A buffer for the sides of the piece being tried.
    sides: Vec<Side>,
    /// A buffer for the piece being tried, shrunk by the tolerance.
    core: Polygon,
    grip_cache: Vec<Option<CachedGrips>>,
}

/// A cache entry: the tag of a corner's digest, and the indices of the grips that suit that corner.
type CachedGrips = (u64, Rc<[usize]>);

impl SearchState {
    /// A hash of the empty `region` and the remaining pieces, whatever the order of the edges.
    fn digest(&self, region: &[Edge]) -> Digest {
        let scale = self.welder.tolerance.recip();
        let edge = |edge: &Edge| {
            let Segment { from, to } = self.welder.segment(edge);
            [from, to]
                .into_iter()
                .map(|at| packed_measures(at.x * scale, at.y * scale))
                .fold(Digest::default(), Digest::with)
        };
        let edges = region.iter().map(edge).fold(Digest::default(), Digest::merged);
        self.remaining.chunks(4).fold(edges, |digest, counts| {
            digest.with(counts.iter().fold(0, |packed, &count| packed << 16 | count as u64))
        })
    }
}

impl<'a> CornerSearch<'a> {
    /// Prepares the search. Solutions that the figure's `symmetries` turn into each other may be found only once, with
    /// a weight.
    pub fn new(figure: &Figure, kinds: &'a Kinds<'a>, tolerance: f64, symmetries: &[Pose], effort: Effort<'_>) -> Self {
        let rings = figure.outline().rings.iter().map(|ring| ring.clone().without_straight_corners(tolerance / 2.0));
        let rings: Vec<Polygon> = rings.collect();
        let mut welder = Welder::new(tolerance);
        let step = natural_step(kinds.pieces);
        let has_unsure_directions = step.is_none() && tolerance > figure.finest_tolerance();
        let sides = if has_unsure_directions {
            as_measured(&rings, tolerance)
        } else {
            straightened(&rings, step.unwrap_or(90.0), tolerance)
        };
        let region = welder.region(&sides);
        let grips = Grips::new(kinds, tolerance, effort);
        let is_markable = |&index: &usize| {
            let kind = &kinds.all[index];
            kind.members.len() == 1 && grips.is_asymmetric(index) && kind.shape.poses_onto(&kind.shape).count() == 1
        };
        let marker = (0..kinds.all.len()).filter(|_| symmetries.len() > 1).find(is_markable).map(|kind| {
            let turns = symmetries.iter().filter(|symmetry| !symmetry.flipped).count();
            let (span, weight) = (360.0 / turns as f64, symmetries.len() as u64);
            Marker { kind, may_flip: turns == symmetries.len(), span, weight }
        });
        let longest = figure.outline().bounds().size().length();
        let edges = kinds.all.iter().flat_map(|kind| kind.shape.polygon().edges());
        let lengths = Sums::new(edges.map(Segment::length), longest, tolerance / 20.0);
        let angles = Sums::new(grips.all.iter().map(|grip| grip.angle), 180.0, 1e-4);
        // A piece laid along a side that was straightened ends up this far from where the side points.
        let swing = |edge: &Edge| Point::heading(edge.degrees).cross(welder.segment(edge).direction()).abs() * longest;
        let strain = Mutex::new(region.iter().map(swing).fold(0.0, f64::max));
        Self { kinds, grips, welder, region, lengths, angles, marker, has_unsure_directions, strain }
    }

    /// The largest error that the search has had to forgive so far, in board units.
    pub fn strain(&self) -> f64 {
        self.strain.lock().map_or(f64::INFINITY, |strain| *strain)
    }

    /// The indices of the grips whose angle and edges suit `corner`. They are cached, since most corners recur.
    fn suitable_grips<'p>(
        &self,
        corner: &EmptyCorner,
        grip_cache: &'p mut [Option<CachedGrips>],
        work: &mut usize,
    ) -> &'p Rc<[usize]> {
        let (slot, tag) = corner.digest(self.welder.tolerance).entry(grip_cache.len());
        grip_cache[slot].take_if(|(cached, _)| *cached != tag);
        let (_, suitable_grips) = grip_cache[slot].get_or_insert_with(|| {
            *work += self.grips.all.len();
            (tag, (0..self.grips.all.len()).filter(|&index| self.suits(&self.grips.all[index], corner)).collect())
        });
        *work += suitable_grips.len() + 1;
        suitable_grips
    }

    #[inline]
    fn is_available(&self, grip: &CornerGrip, corner: &EmptyCorner, remaining: &[usize]) -> bool {
        remaining[grip.kind] > 0 && self.kinds.may_reach(grip.kind, corner.at)
    }

    fn fill(&self, region: &[Edge], state: &mut SearchState, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let depth = state.placed.len();
        if !walk.enters(depth)? {
            return ControlFlow::Continue(());
        }
        let uses_any_pieces = self.kinds.terms.filling == Filling::Some;
        if if uses_any_pieces { region.is_empty() } else { depth == self.depth() } {
            return walk.report_solution(&state.placed, self.marker.map_or(1, |marker| marker.weight));
        }
        let mut work = region.len();
        let tightest = self.tightest_corner(region, state, &mut work);
        walk.spends(work)?;
        let Some(edge) = tightest else {
            walk.add_dead_ends(depth, 1);
            return ControlFlow::Continue(());
        };
        let digest = (self.depth() > MAX_PIECES_WITHOUT_MEMO).then(|| state.digest(region));
        walk.explore_unless_known_futile(digest, |walk| self.fill_corner(edge, region, state, walk))
    }

    /// Tries each suitable piece in the corner at the start of `edge`, and searches on from each that fits.
    fn fill_corner(
        &self,
        edge: &Edge,
        region: &[Edge],
        state: &mut SearchState,
        walk: &mut Walk<'_>,
    ) -> ControlFlow<()> {
        let depth = state.placed.len();
        let (corner, heading) = (EmptyCorner::new(edge, region, &state.welder), Point::heading(edge.degrees));
        let point_count = state.welder.points.len();
        let mut rest = std::mem::take(&mut state.regions[depth]);
        let mut is_dead_end = true;
        for &index in &*Rc::clone(self.suitable_grips(&corner, &mut state.grip_cache, &mut 0)) {
            let grip @ &CornerGrip { kind, .. } = &self.grips.all[index];
            if !self.is_available(grip, &corner, &state.remaining) {
                continue;
            }
            let (centre, turn) = (corner.at + grip.pose.position.turned_by(heading), grip.heading.turned_by(heading));
            let degrees = wrapped(grip.pose.degrees + edge.degrees);
            let placement = Placement { kind, pose: Pose { position: centre, degrees, ..grip.pose } };
            if !self.marker.is_none_or(|marker| marker.allows(placement)) {
                continue;
            }
            state.core.corners.clear();
            state.core.corners.extend(self.grips.vertices(grip).map(|vertex| centre + vertex.core.turned_by(turn)));
            let mut work = region.len() + state.core.corners.len();
            let is_free = !is_cut(&state.core, region, &state.welder, &mut work) && self.kinds.allows(placement);
            walk.spends(work)?;
            if !is_free {
                continue;
            }
            state.sides.clear();
            state.sides.extend(self.grips.vertices(grip).map(|vertex| Side {
                start: centre + vertex.side.start.turned_by(turn),
                degrees: wrapped(self.grips.turn_to(grip, vertex) + edge.degrees),
                slack: edge.slack.max(vertex.side.slack),
            }));
            walk.spends((region.len() + point_count) * 2 + region.len() * state.sides.len() / 2)?;
            if state.welder.subtract(region, &state.sides, &mut rest) {
                is_dead_end = false;
                state.remaining[kind] -= 1;
                state.placed.push(placement);
                self.fill(&rest, state, walk)?;
                state.placed.pop();
                state.remaining[kind] += 1;
            }
            state.welder.points.truncate(point_count);
        }
        if is_dead_end {
            walk.add_dead_ends(depth, 1);
        }
        state.regions[depth] = rest;
        ControlFlow::Continue(())
    }

    /// Chooses the corner to fill next, one that few pieces suit, and returns the edge that leaves it. Returns `None`
    /// if some corner or side cannot be filled.
    fn tightest_corner<'r>(&self, region: &'r [Edge], state: &mut SearchState, work: &mut usize) -> Option<&'r Edge> {
        let mut count_grips = |edge: &Edge, limit: usize| {
            let corner = EmptyCorner::new(edge, region, &state.welder);
            let suitable_grips = self.suitable_grips(&corner, &mut state.grip_cache, work).iter();
            suitable_grips
                .filter(|&&index| self.is_available(&self.grips.all[index], &corner, &state.remaining))
                .take(limit)
                .count()
        };
        let sharpest = self.sharpest_corner(region, &state.welder)?;
        let clear_corners = region.iter().filter(|edge| edge.angle < MAX_RIVAL_ANGLE);
        let surest = self
            .has_unsure_directions
            .then(|| clear_corners.clone().min_by(|a, b| a.slack.total_cmp(&b.slack)))
            .flatten();
        let max_slack = surest.map_or(f64::INFINITY, |edge| MAX_SLACK_RATIO * edge.slack);
        let first = surest.unwrap_or(sharpest);
        let (mut tightest, mut fewest) = (first, count_grips(first, usize::MAX));
        let rivals = clear_corners.filter(|edge| edge.slack <= max_slack && !std::ptr::eq(*edge, first));
        for rival in rivals.take(MAX_RIVAL_CORNERS) {
            if fewest <= 1 {
                break;
            }
            let count = count_grips(rival, fewest);
            if count < fewest {
                (tightest, fewest) = (rival, count);
            }
        }
        (fewest > 0).then_some(tightest)
    }

    /// The edge that leaves the sharpest corner of `region`. Returns `None` if some angle is no sum of the pieces'
    /// angles, or some side no sum of their edges.
    fn sharpest_corner<'r>(&self, region: &'r [Edge], welder: &Welder) -> Option<&'r Edge> {
        let mut best: Option<(&Edge, f64)> = None;
        for edge in region.iter().filter(|edge| is_convex(edge.angle)) {
            let before = region.get(edge.previous)?;
            // A side that ends at another corner leaves few pieces to try, and fewer if it is short.
            let mut room = f64::INFINITY;
            if is_convex(edge.end_angle) {
                room = welder.segment(edge).length();
                self.lengths.may_total(room, 2.0 * welder.tolerance).then_some(())?;
            }
            self.angles.may_total(edge.angle, edge.slack + before.slack + ANGLE_ROUNDING).then_some(())?;
            let is_better = |(other, its_room): (&Edge, f64)| {
                edge.angle < other.angle - 0.1 || (edge.angle < other.angle + 0.1 && room < its_room - welder.tolerance)
            };
            if best.is_none_or(is_better) {
                best = Some((edge, room));
            }
        }
        // A round region has only corners that are nearly straight.
        let bluntest = || region.iter().filter(|edge| edge.angle < 180.0).min_by(|a, b| a.angle.total_cmp(&b.angle));
        best.map(|(edge, _)| edge).or_else(bluntest)
    }

    /// Whether `grip` may fit `corner`, judging only by angles and lengths. This quick test rules most grips out.
    #[inline]
    fn suits(&self, grip: &CornerGrip, corner: &EmptyCorner) -> bool {
        let (slack, tolerance) = (corner.slack + ANGLE_ROUNDING, 2.0 * self.welder.tolerance);
        let fits_side = |length: f64, CornerSide { length: room, far_angle }| {
            !is_convex(far_angle) || (length <= room + tolerance && self.lengths.may_total(room - length, tolerance))
        };
        let spare = corner.angle - grip.angle;
        spare >= -slack
            && fits_side(grip.leaving_length, corner.leaving)
            && if spare <= slack {
                fits_side(grip.arriving_length, corner.arriving)
            } else {
                self.angles.may_total(spare, slack)
            }
    }
}

impl Search for CornerSearch<'_> {
    fn depth(&self) -> usize {
        self.kinds.pieces.len()
    }

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut state = SearchState {
            welder: self.welder.clone(),
            remaining: self.kinds.all.iter().map(|kind| kind.members.len()).collect(),
            placed: Vec::new(),
            regions: vec![Vec::new(); self.kinds.pieces.len()],
            sides: Vec::new(),
            core: Polygon::default(),
            grip_cache: vec![None; 1 << (self.depth() + 1).min(MAX_GRIP_CACHE_BITS)],
        };
        let flow = self.fill(&self.region, &mut state, walk);
        if let Ok(mut strain) = self.strain.lock() {
            *strain = strain.max(state.welder.strain());
        }
        flow
    }
}

/// The degrees by which a sum of the pieces' angles may be off, because their corners are rounded numbers.
pub(super) const ANGLE_ROUNDING: f64 = 0.002;

/// A corner of the empty region, in which a piece may be laid.
struct EmptyCorner {
    at: Point,
    angle: f64,
    /// The degrees by which the corner's angle may be off.
    slack: f64,
    leaving: CornerSide,
    arriving: CornerSide,
}

/// One of the two sides of an empty corner.
#[derive(Clone, Copy)]
struct CornerSide {
    length: f64,
    /// The angle of the corner at the side's other end, in degrees.
    far_angle: f64,
}

impl EmptyCorner {
    /// The corner of `region` at the start of `edge`.
    fn new(edge: &Edge, region: &[Edge], welder: &Welder) -> Self {
        let before = &region[edge.previous];
        Self {
            at: welder.points[edge.from],
            angle: edge.angle,
            slack: edge.slack + before.slack,
            leaving: CornerSide { length: welder.segment(edge).length(), far_angle: edge.end_angle },
            arriving: CornerSide { length: welder.segment(before).length(), far_angle: before.angle },
        }
    }

    /// A hash of everything that decides which grips suit this corner.
    fn digest(&self, tolerance: f64) -> Digest {
        let room = |side: CornerSide| if is_convex(side.far_angle) { side.length / tolerance } else { -1.0 };
        let lengths = packed_measures(room(self.leaving), room(self.arriving));
        Digest::default().with(lengths).with(packed_measures(self.angle / ANGLE_ROUNDING, self.slack / ANGLE_ROUNDING))
    }
}

/// Rounds two measures, given in multiples of their tolerances, and packs them into one word for hashing. The odd
/// offset keeps likely values away from where the last digit would decide the rounding.
fn packed_measures(first: f64, second: f64) -> u64 {
    let [first, second] = [first, second].map(|measure| ((measure / HASH_RESOLUTION + 0.371) as i64).cast_unsigned());
    first.rotate_left(32) ^ second
}

/// Whether `angle`, in degrees, is clearly convex. A corner within a degree of straight is filled from its neighbours.
fn is_convex(angle: f64) -> bool {
    angle < 179.0
}

impl Marker {
    fn allows(self, Placement { kind, pose }: Placement) -> bool {
        kind != self.kind
            || ((self.may_flip || !pose.flipped) && wrapped(pose.degrees - MARKER_START_DEGREES) < self.span)
    }
}

/// Whether an edge of `region` enters `core`, which is a piece shrunk by the tolerance.
#[inline]
fn is_cut(core: &Polygon, region: &[Edge], welder: &Welder, work: &mut usize) -> bool {
    let area: Bounds = core.bounds();
    region.iter().map(|edge| welder.segment(edge)).filter(|edge| edge.bounds().meets(area)).any(|edge| {
        *work += core.corners.len();
        let is_inward = |corner: &Point| edge.step().cross(*corner - edge.from) > 0.0;
        let inward = core.corners.iter().filter(|corner| is_inward(corner)).count();
        inward != 0
            && inward != core.corners.len()
            && (core.edges().any(|side| side.crossing(edge).is_some()) || core.contains(edge.from))
    })
}
