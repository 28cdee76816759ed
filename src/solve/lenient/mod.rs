//! Corner filling that welds nothing, and rules a piece out only where no error can explain its misfit.
//!
//! Welding decides that near points are one, and where it decides wrongly a solution is lost. Here
//! each piece carries a bound on how far off it lies, which grows from those of the walls that hold
//! it. It is far slower, and what it finds may not fit; but its finding nothing is evidence.

mod walls;

use std::ops::ControlFlow;

use self::walls::{Finest, Nook, Wall, nooks};
use super::Placement;
use super::corners::ANGLE_ROUNDING;
use super::corners::grips::{Grip, Grips};
use super::corners::reachable::Sums;
use super::driver::{Search, Walk};
use super::kinds::Kinds;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Point, Polygon, Pose, Segment};

/// Walls beyond which a step would take too long to be of use.
const MOST_WALLS: usize = 2000;
/// Multiple of the outline's error. Times its caution, the most that a bolder search lets errors grow to.
const BOLD_LIMIT: f64 = 12.0;
/// Degrees. A bolder search trusts that no sharper piece reaches through a gap.
const BOLD_ANGLE: f64 = 30.0;

/// A position with no sure corner is passed on as a solution that lacks pieces.
pub(super) struct LenientSearch<'a> {
    kinds: &'a Kinds<'a>,
    grips: Vec<Grip>,
    walls: Vec<Wall>,
    angles: Sums,
    finest: Finest,
    /// Board units: about how far a piece reaches from the corner that it is laid in.
    span: f64,
    /// Board units and degrees by which a piece may differ from its kind.
    blur: (f64, f64),
    /// Share by which the pieces' size may be off, if they were scaled to a rough outline's area.
    stretch: f64,
    caution: f64,
    trusts_all_corners: bool,
    largest_error: f64,
}

/// A piece in a corner.
struct Seating {
    placement: Placement,
    nook: Nook,
    /// Degrees by which it may be turned wrongly.
    slack: f64,
}

impl<'a> LenientSearch<'a> {
    /// With a `caution` of 1 errors grow as fast as they can. Less proves nothing, but gets farther.
    pub fn new(figure: &Figure, kinds: &'a Kinds<'a>, caution: f64, effort: Effort<'_>) -> Self {
        let error = figure.corner_error();
        let rings = figure.outline().rings.iter().map(|ring| ring.clone().without_straight_corners(error / 20.0));
        let facing =
            |edge: Segment| Wall::new(edge, [error; 2], (2.0 * error / edge.length()).min(1.0).asin().to_degrees());
        let walls = rings.flat_map(|ring| ring.edges().map(facing).collect::<Vec<_>>()).collect();
        let shapes = kinds.all.iter().map(|kind| kind.shape.polygon());
        let grips = Grips::new(kinds, error / 20.0, effort).all;
        let lengths = shapes.clone().flat_map(Polygon::edges).map(Segment::length);
        let blur = kinds.blur() + error / 20.0;
        let mut finest = Finest {
            width: shapes.map(Polygon::thickness).chain(lengths.clone()).fold(f64::INFINITY, f64::min),
            angle: grips.iter().map(|grip| grip.angle).fold(180.0, f64::min),
        };
        let mut largest_error = f64::INFINITY;
        if caution < 1.0 {
            largest_error = caution * BOLD_LIMIT * error;
            finest = Finest { width: finest.width.max(2.0 * largest_error), angle: finest.angle.max(BOLD_ANGLE) };
        }
        Self {
            kinds,
            walls,
            angles: Sums::new(grips.iter().map(|grip| grip.angle), 180.0, 1e-4),
            finest,
            span: (figure.outline().area() / kinds.pieces.len() as f64).sqrt(),
            blur: (blur, ANGLE_ROUNDING + (4.0 * kinds.blur() / lengths.fold(f64::INFINITY, f64::min)).to_degrees()),
            stretch: error * figure.outline().perimeter() / figure.outline().area() / 4.0,
            grips,
            caution,
            trusts_all_corners: false,
            largest_error,
        }
    }

    /// The search that takes every corner for sure. Among thin pieces few are, and nothing else prunes.
    pub fn trusting_all_corners(self, trusts_all_corners: bool) -> Self {
        Self { trusts_all_corners, ..self }
    }

    fn fill(
        &self,
        walls: &mut Vec<Wall>,
        left: &mut [usize],
        placed: &mut Vec<Placement>,
        walk: &mut Walk<'_>,
    ) -> ControlFlow<()> {
        if !walk.enters(placed.len())? {
            return ControlFlow::Continue(());
        }
        if placed.len() == self.kinds.pieces.len() || walls.len() > MOST_WALLS {
            return walk.solution(placed, 1);
        }
        walk.spends(2 * walls.len() * walls.len())?;
        let mut nooks = nooks(walls, self.finest, self.caution);
        for nook in &mut nooks {
            nook.is_sure |= self.trusts_all_corners;
        }
        let fits = self.fewest_fits(nooks.iter().filter(|nook| nook.is_sure), walls, left, walk)?;
        if fits.is_none() {
            walk.solution(placed, 1)?;
        }
        let wall_count = walls.len();
        let fits = if fits.is_some() { fits } else { self.fewest_fits(nooks.iter(), walls, left, walk)? };
        for fit in fits.unwrap_or_default() {
            let Placement { kind, pose } = fit.placement;
            let polygon = self.kinds.all[kind].shape.polygon().posed(pose).reversed();
            let facing =
                |edge: Segment| Wall::new(edge, [edge.from, edge.to].map(|end| self.error(&fit, end)), fit.slack);
            walls.extend(polygon.edges().map(facing));
            left[kind] -= 1;
            placed.push(fit.placement);
            self.fill(walls, left, placed, walk)?;
            placed.pop();
            left[kind] += 1;
            walls.truncate(wall_count);
        }
        ControlFlow::Continue(())
    }

    /// The pieces that may lie in the best of the corners: one that few suit, and that holds them well.
    fn fewest_fits<'n>(
        &self,
        nooks: impl Iterator<Item = &'n Nook>,
        walls: &[Wall],
        left: &[usize],
        walk: &mut Walk<'_>,
    ) -> ControlFlow<(), Option<Vec<Seating>>> {
        let looseness =
            |nook: &Nook| nook.error + walls[nook.first].slack.min(walls[nook.last].slack).to_radians() * self.span;
        let mut nooks: Vec<&Nook> = nooks.collect();
        nooks.sort_by(|a, b| looseness(a).total_cmp(&looseness(b)));
        let (mut best, mut least) = (None, f64::INFINITY);
        for nook in nooks {
            let most = (least / looseness(nook)).ceil() as usize;
            let mut fits = Vec::new();
            for grip in self.grips.iter().filter(|grip| left[grip.kind] > 0) {
                let mut work = 1;
                fits.extend(self.fit(grip, nook, walls, &mut work));
                walk.spends(work)?;
                if fits.len() >= most.max(1) {
                    break;
                }
            }
            if fits.is_empty() && nook.is_sure {
                return ControlFlow::Continue(Some(fits));
            }
            if (1..most).contains(&fits.len()) {
                (least, best) = (fits.len() as f64 * looseness(nook), Some(fits));
            }
        }
        ControlFlow::Continue(best)
    }

    /// The piece in the corner, along the side whose direction is surer, unless it cannot lie there.
    fn fit(&self, grip: &Grip, nook: &Nook, walls: &[Wall], work: &mut usize) -> Option<Seating> {
        let (first, last) = (&walls[nook.first], &walls[nook.last]);
        let (spare, slack) = (nook.angle - grip.angle, first.slack + last.slack + self.blur.1);
        if spare < -slack || !self.angles.reach(spare, slack) {
            return None;
        }
        let (degrees, slack) = if first.slack <= last.slack {
            (first.degrees, first.slack)
        } else {
            (last.degrees + 180.0 - grip.angle, last.slack)
        };
        let placement = Placement { kind: grip.kind, pose: grip.pose.then(Pose::new(nook.at, degrees, false)) };
        let fit = Seating { placement, nook: *nook, slack: slack + self.blur.1 };
        for part in self.kinds.all[grip.kind].shape.parts().iter().map(|part| part.posed(placement.pose)) {
            *work += (walls.len() + 16) * part.corners.len();
            let normals: Vec<Point> = part.edges().map(Segment::normal).collect();
            let error = part.corners.iter().map(|&corner| self.error(&fit, corner)).fold(0.0, f64::max);
            if walls.iter().any(|wall| wall.depth_in(&part, &normals) > error + wall.error()) {
                return None;
            }
        }
        self.kinds.allows(placement).then_some(fit)
    }

    /// Board units by which a point of the piece may be off.
    fn error(&self, fit: &Seating, point: Point) -> f64 {
        let spread = (fit.slack.to_radians() + self.stretch) * point.distance(fit.nook.at);
        (fit.nook.error + self.blur.0 + self.caution * spread).min(self.largest_error)
    }
}

impl Search for LenientSearch<'_> {
    fn depth(&self) -> usize {
        self.kinds.pieces.len()
    }

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut left: Vec<usize> = self.kinds.all.iter().map(|kind| kind.members.len()).collect();
        self.fill(&mut self.walls.clone(), &mut left, &mut Vec::new(), walk)
    }
}
