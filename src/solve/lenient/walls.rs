//! What bounds the empty part of a figure, as walls that are never welded and know how far off
//! they may be.

use crate::figure::region::wrapped;
use crate::geometry::{Point, Polygon, Segment};

/// Degrees. A blunter corner may be a kink in a rough side.
const MAX_CORNER_ANGLE: f64 = 172.0;

/// An edge of the outline, or a placed piece's edge reversed, so that it faces what is empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub segment: Segment,
    direction: Point,
    length: f64,
    pub degrees: f64,
    /// Board units by which its start and its end may be off.
    errors: [f64; 2],
    /// Degrees by which its direction may be off.
    pub slack: f64,
}

/// A convex corner of what is empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct WallCorner {
    pub at: Point,
    /// Board units by which that may be off.
    pub error: f64,
    pub angle: f64,
    /// The indices of the walls that leave and reach it.
    pub first: usize,
    pub last: usize,
    /// False where the errors could hide a piece or a wall, so that it may be no corner at all.
    pub is_sure: bool,
}

impl Wall {
    pub fn new(segment: Segment, errors: [f64; 2], slack: f64) -> Self {
        let (direction, length, degrees) = (segment.direction(), segment.length(), wrapped(segment.step().degrees()));
        Self { segment, direction, length, degrees, errors, slack }
    }

    pub fn error(&self) -> f64 {
        self.errors[0].max(self.errors[1])
    }

    /// The shortest step that takes it out of a convex polygon, in board units; at most 0 if it is out.
    pub fn depth_in(&self, convex: &Polygon, normals: &[Point]) -> f64 {
        let Segment { from, to } = self.segment;
        let distances = convex.corners.iter().map(|&corner| self.signed_distance(corner));
        let (least, most) =
            distances.fold((0.0, 0.0), |(least, most), distance| (distance.min(least), distance.max(most)));
        let depth = |(&corner, &normal): (&Point, &Point)| (corner - from).dot(normal).max((corner - to).dot(normal));
        let across: f64 = most.min(-least);
        if across > 0.0 { convex.corners.iter().zip(normals).map(depth).fold(across, f64::min) } else { 0.0 }
    }

    /// The angle from this wall round to one that arrives; 0 where they may lie against each other.
    fn opening(&self, last: &Self) -> f64 {
        let (angle, slack) = (wrapped(last.degrees + 180.0 - self.degrees), self.slack + last.slack);
        if angle <= slack || angle >= 360.0 - slack { 0.0 } else { angle }
    }

    /// How far the point is from its line, on the empty side.
    fn signed_distance(&self, point: Point) -> f64 {
        self.direction.cross(point - self.segment.from)
    }

    /// Where it passes a point that is `error` off, if it may touch it.
    fn near_point(&self, index: usize, point: Point, error: f64) -> Option<NearbyWall> {
        let offset = point - self.segment.from;
        let (along, distance) = (self.direction.dot(offset), self.direction.cross(offset).abs());
        let share = (along / self.length).clamp(0.0, 1.0);
        let reach = error + self.errors[0] + (self.errors[1] - self.errors[0]) * share;
        (distance <= reach && along >= -reach && along <= self.length + reach).then_some(NearbyWall {
            index,
            distance,
            reach,
            arrives: along > reach,
            leaves: self.length - along > reach,
        })
    }
}

#[derive(Clone, Copy)]
struct NearbyWall {
    index: usize,
    distance: f64,
    reach: f64,
    arrives: bool,
    leaves: bool,
}

/// The finest things that the pieces have, which errors could hide in a corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct FinestFeatures {
    /// Board units: the least thickness, or the shortest edge.
    pub width: f64,
    /// Degrees.
    pub angle: f64,
}

/// The corners that the walls make. `caution` is the share of an unseen gap that is allowed for.
pub(super) fn wall_corners(walls: &[Wall], finest: FinestFeatures, caution: f64) -> Vec<WallCorner> {
    let mut corners: Vec<WallCorner> = Vec::new();
    let mut near: Vec<NearbyWall> = Vec::new();
    // Each end of a wall is the start of another, so the starts are all the places to look.
    for (at, error) in walls.iter().map(|wall| (wall.segment.from, wall.errors[0])) {
        near.clear();
        near.extend(walls.iter().enumerate().filter_map(|(index, wall)| wall.near_point(index, at, error)));
        let is_clear = near.iter().all(|wall| wall.arrives || wall.leaves);
        for first in near.iter().filter(|wall| wall.leaves) {
            let leaving = &walls[first.index];
            let arrivals =
                near.iter().filter(|wall| wall.arrives).map(|last| (leaving.opening(&walls[last.index]), last));
            let Some((angle, last)) = arrivals.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            let arriving = &walls[last.index];
            let ends_here = [leaving.segment.from == at, arriving.segment.to == at];
            if angle == 0.0 || angle + leaving.slack + arriving.slack > MAX_CORNER_ANGLE || ends_here == [false; 2] {
                continue;
            }
            // The two sides of a sliver outside the figure look like a sharp corner, but never part.
            let parting =
                leaving.signed_distance(arriving.segment.from).min(arriving.signed_distance(leaving.segment.to));
            let (reach, half) = (first.reach.max(last.reach), Point::heading(angle / 2.0));
            let inside = at + leaving.direction.turned_by(half) * (reach.min(parting / 4.0) * 1.5 / half.y);
            if parting <= 0.0 || !is_empty(walls, inside) {
                continue;
            }
            // Walls that only come near may leave a gap, through which a sharp piece reaches far.
            let unseen = if ends_here == [true; 2] { 0.0 } else { caution * reach };
            // Where more walls meet, the sides of a rough tip may have crossed short of its end.
            let sine = Point::heading(finest.angle.min(angle).min(90.0)).y;
            let error = if near.len() > 2 && unseen == 0.0 { error / sine } else { error };
            let error = error + (first.distance + last.distance + unseen) / sine;
            let is_sure = is_clear
                && error.max(reach) < finest.width
                && parting > 2.0 * reach
                && !has_rival(walls, &near, first.index, last.index);
            let corner = WallCorner { at, error, angle, first: first.index, last: last.index, is_sure };
            match corners.iter_mut().find(|known| (known.first, known.last) == (corner.first, corner.last)) {
                Some(known) if (!known.is_sure, known.error) > (!is_sure, error) => *known = corner,
                Some(_) => {}
                None => corners.push(corner),
            }
        }
    }
    corners
}

/// Whether some third wall makes a corner with one of the two, so that either may be the true side.
fn has_rival(walls: &[Wall], near: &[NearbyWall], first: usize, last: usize) -> bool {
    let leaving = near.iter().filter(|wall| wall.leaves).map(|wall| wall.index);
    let arriving = near.iter().filter(|wall| wall.arrives).map(|wall| wall.index);
    let opening = |first: usize, last: usize| walls[first].opening(&walls[last]);
    let takes_last = |rival: usize| arriving.clone().all(|other| opening(rival, other) >= opening(rival, last));
    let takes_first = |rival: usize| leaving.clone().all(|other| opening(other, rival) >= opening(first, rival));
    leaving.clone().any(|rival| rival != first && takes_last(rival))
        || arriving.clone().any(|rival| rival != last && takes_first(rival))
}

/// Whether the point is inside the outline and in no placed piece, by how the walls wind round it.
fn is_empty(walls: &[Wall], point: Point) -> bool {
    let winding = |wall: &Wall| match (wall.segment.from.y > point.y, wall.segment.to.y > point.y) {
        (false, true) => i32::from(wall.signed_distance(point) > 0.0),
        (true, false) => -i32::from(wall.signed_distance(point) < 0.0),
        _ => 0,
    };
    walls.iter().map(winding).sum::<i32>() > 0
}
