//! Finds which steps (translations) make a piece overlap others, while it keeps its angle.
//!
//! For each pair of convex parts, the steps that make them overlap form a convex region, their Minkowski difference. So
//! testing a step is testing a point against these regions, and sliding or pushing out a piece is casting a ray.

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon};
use crate::model::Piece;

/// The number of evenly spaced directions in which pushing a piece out is tried. Up to as many more are tried that lead
/// straight out of an obstacle.
const PUSH_DIRECTIONS: u32 = 24;

/// The set of steps after which a convex part of the moving piece overlaps a convex part of another piece.
struct ConvexObstacle {
    /// The half-planes that bound the set, as (normal, limit). A step is in the set if `normal . step < limit` for all.
    sides: Vec<(Point, f64)>,
}

impl ConvexObstacle {
    fn new(moving: &Polygon, fixed: &Polygon) -> Self {
        let extent = |polygon: &Polygon, direction: Point| {
            polygon.corners.iter().map(|corner| corner.dot(direction)).fold(f64::NEG_INFINITY, f64::max)
        };
        let fixed_sides = fixed.edges().map(|edge| (edge.normal(), edge.from));
        let moving_sides = moving.edges().map(|edge| (edge.normal(), edge.from));
        let sides = fixed_sides
            .map(|(normal, corner)| (normal, normal.dot(corner) + extent(moving, -normal)))
            .chain(moving_sides.map(|(normal, corner)| (-normal, normal.dot(corner) + extent(fixed, -normal))));
        Self { sides: sides.collect() }
    }

    fn blocks(&self, step: Point, give: f64) -> bool {
        self.sides.iter().all(|(normal, limit)| normal.dot(step) < limit - give)
    }

    /// The distances at which a ray from the zero step along `direction` enters and leaves this obstacle. Returns
    /// `None` if the ray misses or only grazes it.
    fn ray_interval(&self, direction: Point) -> Option<(f64, f64)> {
        let (mut entry, mut exit) = (f64::NEG_INFINITY, f64::INFINITY);
        for &(normal, limit) in &self.sides {
            let speed = normal.dot(direction);
            if speed > 0.0 {
                exit = exit.min(limit / speed);
            } else if speed < 0.0 {
                entry = entry.max(limit / speed);
            }
        }
        (entry < exit && self.blocks(direction * f64::midpoint(entry, exit), EXACT)).then_some((entry, exit))
    }

    /// Finds where a move by `leg` from `start` hits this obstacle: the share of `leg` that is free, and the normal of
    /// the side that is hit. An overlap of up to `give` is no hit. A piece that already overlaps may move on, but no
    /// deeper.
    fn hit(&self, start: Point, leg: Point, give: f64) -> Option<(f64, Point)> {
        let depth = self.sides.iter().map(|(normal, limit)| limit - normal.dot(start)).fold(f64::INFINITY, f64::min);
        let slack = (give + 3.0 * EXACT).max(depth + 1e-9);
        let (mut entry, mut exit, mut hit) = (0.0, 1.0_f64, None);
        for &(normal, limit) in &self.sides {
            let (gap, speed) = (normal.dot(start) - limit, normal.dot(leg));
            let crossing = -(gap + slack) / speed;
            if speed > 0.0 {
                exit = exit.min(crossing);
            } else if speed < 0.0 && crossing > entry {
                (entry, hit) = (crossing, Some(((-gap / speed).max(0.0), normal)));
            } else if speed == 0.0 && gap + slack >= 0.0 {
                return None;
            }
        }
        hit.filter(|_| entry < exit)
    }
}

/// The obstacles that a piece may run into within some distance of where it lies.
pub(super) struct Obstacles(Vec<ConvexObstacle>);

impl Obstacles {
    pub fn new(piece: &Piece, others: &[&Piece], reach: f64) -> Self {
        let moving: Vec<(Bounds, Polygon)> = piece.parts().map(|part| (part.bounds().grown(reach), part)).collect();
        let mut obstacles = Vec::new();
        for fixed in pieces_near(piece, others, reach).flat_map(Piece::parts) {
            let bounds = fixed.bounds();
            let near = moving.iter().filter(|(window, _)| window.meets(bounds));
            obstacles.extend(near.map(|(_, part)| ConvexObstacle::new(part, &fixed)));
        }
        Self(obstacles)
    }

    /// Whether the piece overlaps another by more than `give` board units after moving by `step`.
    pub fn block(&self, step: Point, give: f64) -> bool {
        self.0.iter().any(|obstacle| obstacle.blocks(step, give))
    }

    /// Finds where a move by `leg` from `start` first hits an obstacle: the share of `leg` that is free, and the normal
    /// of the side that is hit. Returns `None` if the whole move is free.
    pub fn first_hit(&self, start: Point, leg: Point, give: f64) -> Option<(f64, Point)> {
        self.0.iter().filter_map(|obstacle| obstacle.hit(start, leg, give)).min_by(|(a, _), (b, _)| a.total_cmp(b))
    }

    /// How far the piece must move along `direction` to first lie clear of every obstacle.
    fn exit_distance(&self, direction: Point) -> f64 {
        let mut intervals: Vec<(f64, f64)> =
            self.0.iter().filter_map(|obstacle| obstacle.ray_interval(direction)).collect();
        intervals.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        intervals
            .into_iter()
            .fold(0.0, |clear, (entry, exit)| if entry < clear - EXACT { exit.max(clear) } else { clear })
    }
}

/// Returns those of `others` whose bounding circles come within `reach` of the bounding circle of `piece`.
pub(super) fn pieces_near<'a>(piece: &Piece, others: &[&'a Piece], reach: f64) -> impl Iterator<Item = &'a Piece> {
    let (centre, reach) = (piece.pose.position, piece.shape.radius() + reach);
    others.iter().copied().filter(move |other| other.pose.position.is_within(reach + other.shape.radius(), centre))
}

/// Searches for the shortest step that takes `group` clear of `others` and keeps every centroid on `board`. Returns
/// `None` if the board has no room.
pub(super) fn push_out(group: &[Piece], others: &[&Piece], board: Bounds) -> Option<Point> {
    let mut reach = group.first()?.shape.radius();
    loop {
        let shortest = push_out_within(group, others, reach, board);
        if shortest.is_some() || reach > board.size().length() {
            return shortest;
        }
        reach *= 3.0;
    }
}

/// Searches for the shortest step, no longer than `reach`, that takes `group` clear of `others` and keeps every
/// centroid on `board`.
pub(super) fn push_out_within(group: &[Piece], others: &[&Piece], reach: f64, board: Bounds) -> Option<Point> {
    let obstacles = Obstacles(group.iter().flat_map(|piece| Obstacles::new(piece, others, reach).0).collect());
    let underneath = obstacles.0.iter().filter(|obstacle| obstacle.blocks(Point::ZERO, EXACT));
    let straight_out = underneath.flat_map(|obstacle| obstacle.sides.iter().map(|&(normal, _)| normal));
    let all_round = (0..PUSH_DIRECTIONS).map(|i| Point::heading(360.0 * f64::from(i) / f64::from(PUSH_DIRECTIONS)));
    straight_out
        .take(PUSH_DIRECTIONS as usize)
        .chain(all_round)
        .map(|direction| direction * obstacles.exit_distance(direction))
        .filter(|&step| step.length() <= reach && group.iter().all(|piece| board.contains(piece.pose.position + step)))
        .filter(|&step| !obstacles.block(step, 2.0 * EXACT))
        .min_by(|a, b| a.length().total_cmp(&b.length()))
}
