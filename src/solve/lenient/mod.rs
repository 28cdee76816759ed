//! Corner filling that welds nothing, and rules a piece out only where no error can explain its misfit.
//!
//! Welding decides that near points are one, and where it decides wrongly a solution is lost. Here each piece carries a
//! bound on how far off it lies, which grows from those of the walls that hold it. This search is far slower, and what
//! it finds may not fit; but if it finds nothing at full caution, there is no solution.

mod walls;

use std::ops::ControlFlow;

use self::walls::{FinestFeatures, Wall, WallCorner, wall_corners};
use super::Placement;
use super::corners::ANGLE_ROUNDING;
use super::corners::grips::{CornerGrip, Grips};
use super::corners::sums::Sums;
use super::driver::{Search, Walk};
use super::kinds::Kinds;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Point, Polygon, Pose, Segment};

/// A position with more walls than this is reported as possibly solvable, since a step would take too long.
const MAX_WALLS: usize = 2000;
/// A search whose caution is under 1 caps errors at this factor times the caution times the outline's corner error.
const MAX_ERROR_GROWTH: f64 = 12.0;
/// A search whose caution is under 1 assumes that no tip sharper than this many degrees reaches through a gap.
const MIN_ASSUMED_ANGLE: f64 = 30.0;

/// The search that tracks errors and welds nothing. It reports a position with no sure corner as a solution that lacks
/// pieces, since it cannot rule that position out.
pub(super) struct LenientSearch<'a> {
    kinds: &'a Kinds<'a>,
    grips: Vec<CornerGrip>,
    walls: Vec<Wall>,
    angles: Sums,
    finest: FinestFeatures,
    /// The typical distance that a piece reaches from the corner that it is laid in, in board units.
    span: f64,
    /// The distance, in board units, by which a piece's corner may differ from that of its kind.
    shape_error: f64,
    /// The degrees by which a piece's angle may differ from that of its kind.
    angle_error: f64,
    /// The share by which the pieces' size may be off, if they were scaled to a rough outline's area.
    scale_error: f64,
    /// How fast errors are assumed to grow, as a share of the worst case.
    caution: f64,
    trusts_all_corners: bool,
    /// The cap on any point's error, in board units. It is infinite at full caution.
    max_error: f64,
}

/// A piece placed in a corner of the walls.
struct CornerFit {
    placement: Placement,
    corner: WallCorner,
    /// The degrees by which the piece's direction may be off.
    slack: f64,
}

impl<'a> LenientSearch<'a> {
    /// Prepares the search. A `caution` of 1 assumes that errors grow as fast as they can, which makes finding nothing
    /// a proof. A lower one proves nothing, but gets farther.
    pub fn new(figure: &Figure, kinds: &'a Kinds<'a>, caution: f64, effort: Effort<'_>) -> Self {
        let error = figure.corner_error();
        let rings = figure.outline().rings.iter().map(|ring| ring.clone().without_straight_corners(error / 20.0));
        let facing =
            |edge: Segment| Wall::new(edge, [error; 2], (2.0 * error / edge.length()).min(1.0).asin().to_degrees());
        let walls = rings.flat_map(|ring| ring.edges().map(facing).collect::<Vec<_>>()).collect();
        let shapes = kinds.all.iter().map(|kind| kind.shape.polygon());
        let grips = Grips::new(kinds, error / 20.0, effort).all;
        let lengths = shapes.clone().flat_map(Polygon::edges).map(Segment::length);
        let shape_error = kinds.max_deviation() + error / 20.0;
        let mut finest = FinestFeatures {
            width: shapes.map(Polygon::thickness).chain(lengths.clone()).fold(f64::INFINITY, f64::min),
            angle: grips.iter().map(|grip| grip.angle).fold(180.0, f64::min),
        };
        let mut max_error = f64::INFINITY;
        if caution < 1.0 {
            max_error = caution * MAX_ERROR_GROWTH * error;
            finest =
                FinestFeatures { width: finest.width.max(2.0 * max_error), angle: finest.angle.max(MIN_ASSUMED_ANGLE) };
        }
        Self {
            kinds,
            walls,
            angles: Sums::new(grips.iter().map(|grip| grip.angle), 180.0, 1e-4),
            finest,
            span: (figure.outline().area() / kinds.pieces.len() as f64).sqrt(),
            shape_error,
            angle_error: ANGLE_ROUNDING
                + (4.0 * kinds.max_deviation() / lengths.fold(f64::INFINITY, f64::min)).to_degrees(),
            scale_error: error * figure.outline().perimeter() / figure.outline().area() / 4.0,
            grips,
            caution,
            trusts_all_corners: false,
            max_error,
        }
    }

    /// Sets whether every corner is taken as sure. Among thin pieces few corners are, and nothing else prunes the
    /// search.
    pub fn trusting_all_corners(self, trusts_all_corners: bool) -> Self {
        Self { trusts_all_corners, ..self }
    }

    fn fill(
        &self,
        walls: &mut Vec<Wall>,
        remaining: &mut [usize],
        placed: &mut Vec<Placement>,
        walk: &mut Walk<'_>,
    ) -> ControlFlow<()> {
        if !walk.enters(placed.len())? {
            return ControlFlow::Continue(());
        }
        if placed.len() == self.kinds.pieces.len() || walls.len() > MAX_WALLS {
            return walk.report_solution(placed, 1);
        }
        walk.spends(2 * walls.len() * walls.len())?;
        let mut corners = wall_corners(walls, self.finest, self.caution);
        for corner in &mut corners {
            corner.is_sure |= self.trusts_all_corners;
        }
        let fits = self.fewest_fits(corners.iter().filter(|corner| corner.is_sure), walls, remaining, walk)?;
        if fits.is_none() {
            walk.report_solution(placed, 1)?;
        }
        let wall_count = walls.len();
        let fits = if fits.is_some() { fits } else { self.fewest_fits(corners.iter(), walls, remaining, walk)? };
        for fit in fits.unwrap_or_default() {
            let Placement { kind, pose } = fit.placement;
            let polygon = self.kinds.all[kind].shape.polygon().posed(pose).reversed();
            let facing =
                |edge: Segment| Wall::new(edge, [edge.from, edge.to].map(|end| self.error(&fit, end)), fit.slack);
            walls.extend(polygon.edges().map(facing));
            remaining[kind] -= 1;
            placed.push(fit.placement);
            self.fill(walls, remaining, placed, walk)?;
            placed.pop();
            remaining[kind] += 1;
            walls.truncate(wall_count);
        }
        ControlFlow::Continue(())
    }

    /// Chooses the best of `corners`, one that few pieces fit and whose errors are small, and returns its fits. The
    /// list is empty if no piece fits some sure corner, and `None` if no corner was chosen.
    fn fewest_fits<'n>(
        &self,
        corners: impl Iterator<Item = &'n WallCorner>,
        walls: &[Wall],
        remaining: &[usize],
        walk: &mut Walk<'_>,
    ) -> ControlFlow<(), Option<Vec<CornerFit>>> {
        let looseness = |corner: &WallCorner| {
            corner.error + walls[corner.first].slack.min(walls[corner.last].slack).to_radians() * self.span
        };
        let mut corners: Vec<&WallCorner> = corners.collect();
        corners.sort_by(|a, b| looseness(a).total_cmp(&looseness(b)));
        let (mut best, mut best_cost) = (None, f64::INFINITY);
        for corner in corners {
            let max_fits = (best_cost / looseness(corner)).ceil() as usize;
            let mut fits = Vec::new();
            for grip in self.grips.iter().filter(|grip| remaining[grip.kind] > 0) {
                let mut work = 1;
                fits.extend(self.fit(grip, corner, walls, &mut work));
                walk.spends(work)?;
                if fits.len() >= max_fits.max(1) {
                    break;
                }
            }
            if fits.is_empty() && corner.is_sure {
                return ControlFlow::Continue(Some(fits));
            }
            if (1..max_fits).contains(&fits.len()) {
                (best_cost, best) = (fits.len() as f64 * looseness(corner), Some(fits));
            }
        }
        ControlFlow::Continue(best)
    }

    /// Places the piece of `grip` in `corner`, along the wall whose direction is surer. Returns `None` if no error can
    /// explain its misfit.
    fn fit(&self, grip: &CornerGrip, corner: &WallCorner, walls: &[Wall], work: &mut usize) -> Option<CornerFit> {
        let (first, last) = (&walls[corner.first], &walls[corner.last]);
        let (spare, slack) = (corner.angle - grip.angle, first.slack + last.slack + self.angle_error);
        if spare < -slack || !self.angles.may_total(spare, slack) {
            return None;
        }
        let (degrees, slack) = if first.slack <= last.slack {
            (first.degrees, first.slack)
        } else {
            (last.degrees + 180.0 - grip.angle, last.slack)
        };
        let placement = Placement { kind: grip.kind, pose: grip.pose.then(Pose::new(corner.at, degrees, false)) };
        let fit = CornerFit { placement, corner: *corner, slack: slack + self.angle_error };
        for part in self.kinds.all[grip.kind].shape.parts().iter().map(|part| part.posed(placement.pose)) {
            *work += (walls.len() + 16) * part.corners.len();
            let normals: Vec<Point> = part.edges().map(Segment::normal).collect();
            let error = part.corners.iter().map(|&point| self.error(&fit, point)).fold(0.0, f64::max);
            if walls.iter().any(|wall| wall.depth_in(&part, &normals) > error + wall.error()) {
                return None;
            }
        }
        self.kinds.allows(placement).then_some(fit)
    }

    /// The distance, in board units, by which `point` of the placed piece may be off.
    fn error(&self, fit: &CornerFit, point: Point) -> f64 {
        let spread = (fit.slack.to_radians() + self.scale_error) * point.distance(fit.corner.at);
        (fit.corner.error + self.shape_error + self.caution * spread).min(self.max_error)
    }
}

impl Search for LenientSearch<'_> {
    fn depth(&self) -> usize {
        self.kinds.pieces.len()
    }

    fn explore(&self, walk: &mut Walk<'_>) -> ControlFlow<()> {
        let mut remaining: Vec<usize> = self.kinds.all.iter().map(|kind| kind.members.len()).collect();
        self.fill(&mut self.walls.clone(), &mut remaining, &mut Vec::new(), walk)
    }
}
