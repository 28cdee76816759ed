//! Overlap as a question about the step that a piece takes, at one angle.

use crate::geometry::tolerance::EXACT;
use crate::geometry::{Bounds, Point, Polygon};
use crate::model::Piece;

/// Directions tried when pushing out, besides those straight out of each obstacle.
const PUSH_DIRECTIONS: u32 = 24;

/// The steps at which a convex part of the piece overlaps a convex part of another: those with
/// `normal . step < limit` for every side.
struct ConvexObstacle {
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

    /// From where to where a ray out of the zero step runs through it. A graze does not count.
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

    /// The share of `leg`, taken from `start`, after which it is hit, and the side that is. A piece
    /// that is in it already may move on, but no deeper.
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

/// What a piece may run into within some distance of where it lies.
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

    /// Whether the piece overlaps another by more than `give` after the step.
    pub fn block(&self, step: Point, give: f64) -> bool {
        self.0.iter().any(|obstacle| obstacle.blocks(step, give))
    }

    /// The share of `leg`, taken from `start`, that is free, and the normal of what ends it.
    pub fn first_hit(&self, start: Point, leg: Point, give: f64) -> Option<(f64, Point)> {
        self.0.iter().filter_map(|obstacle| obstacle.hit(start, leg, give)).min_by(|(a, _), (b, _)| a.total_cmp(b))
    }

    /// How far along `direction` the piece first lies clear of everything.
    fn exit_distance(&self, direction: Point) -> f64 {
        let mut intervals: Vec<(f64, f64)> =
            self.0.iter().filter_map(|obstacle| obstacle.ray_interval(direction)).collect();
        intervals.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        intervals
            .into_iter()
            .fold(0.0, |clear, (entry, exit)| if entry < clear - EXACT { exit.max(clear) } else { clear })
    }
}

/// The pieces whose circles come within `reach` of this one's.
pub(super) fn pieces_near<'a>(piece: &Piece, others: &[&'a Piece], reach: f64) -> impl Iterator<Item = &'a Piece> {
    let (centre, reach) = (piece.pose.position, piece.shape.radius() + reach);
    others.iter().copied().filter(move |other| other.pose.position.is_within(reach + other.shape.radius(), centre))
}

/// The shortest step found after which the pieces just touch what they lay on, with their
/// centroids still on the board. None where the board has no room.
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

/// The same, among steps of at most `reach`.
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
