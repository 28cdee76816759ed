//! The boundary of the empty part of a figure, as walls that are never welded and that carry bounds on their errors.

use crate::figure::region::wrapped;
use crate::geometry::{Point, Polygon, Segment};

/// A corner wider than this many degrees is ignored, since it may be a kink in a rough side.
const MAX_CORNER_ANGLE: f64 = 172.0;

/// An edge of the outline, or a placed piece's edge reversed, so that it faces the empty region.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub segment: Segment,
    direction: Point,
    length: f64,
    pub degrees: f64,
    /// The distances, in board units, by which the wall's start and its end may be off.
    errors: [f64; 2],
    /// The degrees by which the wall's direction may be off.
    pub slack: f64,
}

/// A convex corner of the empty region, between two walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct WallCorner {
    pub at: Point,
    /// The distance, in board units, by which the corner's position may be off.
    pub error: f64,
    pub angle: f64,
    /// The index of the wall that leaves the corner.
    pub first: usize,
    /// The index of the wall that arrives at the corner.
    pub last: usize,
    /// Whether this is certainly a corner. It is not if the errors could hide a piece or a wall.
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

    /// How deep the wall lies in the polygon `convex`, whose edges have these `normals`: the shortest move that takes
    /// it out, in board units. It is at most 0 if the wall is outside.
    pub fn depth_in(&self, convex: &Polygon, normals: &[Point]) -> f64 {
        let Segment { from, to } = self.segment;
        let distances = convex.corners.iter().map(|&corner| self.signed_distance(corner));
        let (least, most) =
            distances.fold((0.0, 0.0), |(least, most), distance| (distance.min(least), distance.max(most)));
        let depth = |(&corner, &normal): (&Point, &Point)| (corner - from).dot(normal).max((corner - to).dot(normal));
        let across: f64 = most.min(-least);
        if across > 0.0 { convex.corners.iter().zip(normals).map(depth).fold(across, f64::min) } else { 0.0 }
    }

    /// The angle, in degrees, from this wall round to the arriving wall `last`; 0 if they may lie against each other.
    fn opening(&self, last: &Self) -> f64 {
        let (angle, slack) = (wrapped(last.degrees + 180.0 - self.degrees), self.slack + last.slack);
        if angle <= slack || angle >= 360.0 - slack { 0.0 } else { angle }
    }

    /// The distance of `point` from the wall's line, positive on the empty side.
    fn signed_distance(&self, point: Point) -> f64 {
        self.direction.cross(point - self.segment.from)
    }

    /// Describes how this wall, at `index`, passes a `point` that may be `error` off. `None` if it cannot touch it.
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

/// A wall that may touch a given point, within their errors.
#[derive(Clone, Copy)]
struct NearbyWall {
    index: usize,
    /// The distance from the point to the wall's line.
    distance: f64,
    /// The sum of the errors of the point and of the wall beside it.
    reach: f64,
    /// Whether the wall starts clearly before the point.
    arrives: bool,
    /// Whether the wall ends clearly after the point.
    leaves: bool,
}

/// The smallest width and angle that any piece has, which errors could hide in a corner.
#[derive(Clone, Copy, Debug)]
pub(super) struct FinestFeatures {
    /// The least thickness or the shortest edge of any piece, in board units.
    pub width: f64,
    /// The sharpest angle of any piece, in degrees.
    pub angle: f64,
}

/// Finds the convex corners that `walls` make. `caution` is the share of a possible unseen gap that is allowed for.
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

/// Whether a third wall makes a corner with the wall `first` or `last`, so that the corner's true sides are in doubt.
fn has_rival(walls: &[Wall], near: &[NearbyWall], first: usize, last: usize) -> bool {
    let leaving = near.iter().filter(|wall| wall.leaves).map(|wall| wall.index);
    let arriving = near.iter().filter(|wall| wall.arrives).map(|wall| wall.index);
    let opening = |first: usize, last: usize| walls[first].opening(&walls[last]);
    let takes_last = |rival: usize| arriving.clone().all(|other| opening(rival, other) >= opening(rival, last));
    let takes_first = |rival: usize| leaving.clone().all(|other| opening(other, rival) >= opening(first, rival));
    leaving.clone().any(|rival| rival != first && takes_last(rival))
        || arriving.clone().any(|rival| rival != last && takes_first(rival))
}

/// Whether `point` is inside the outline and in no placed piece, by the winding number of `walls`.
fn is_empty(walls: &[Wall], point: Point) -> bool {
    let winding = |wall: &Wall| match (wall.segment.from.y > point.y, wall.segment.to.y > point.y) {
        (false, true) => i32::from(wall.signed_distance(point) > 0.0),
        (true, false) => -i32::from(wall.signed_distance(point) < 0.0),
        _ => 0,
    };
    walls.iter().map(winding).sum::<i32>() > 0
}
