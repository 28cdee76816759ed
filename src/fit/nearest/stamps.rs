//! The pieces at each of their natural angles, and what each gains at every position on the shape.

use rayon::prelude::*;

use super::original::{Original, SampleGrid};
use crate::geometry::tolerance::ROUNDING;
use crate::geometry::{Bounds, Point, Polygon, Pose, Segment, off_multiple};
use crate::model::{Piece, kinds, thickness, turning_step};

/// The number of tans, which the searches are measured for.
const TAN_COUNT: f64 = 7.0;
/// An edge that follows the shape's rim gains as much as a strip of area along it that is this many piece thicknesses
/// wide.
const FOLLOWING_BONUS_WIDTH: f64 = 0.4;
/// An edge gains by following the shape's rim only if the cosine of the angle between them exceeds this.
const MIN_FOLLOWING_COSINE: f32 = 0.75;
/// Two directions count as one if their unit vectors are no farther apart than this.
const DIRECTION_TOLERANCE: f64 = 1e-5;

/// How much one of `pieces` matters to a figure of them: 1 for up to seven pieces, and less for more.
pub(super) fn piece_weight(pieces: &[Piece]) -> f64 {
    (TAN_COUNT / pieces.len() as f64).min(1.0)
}

/// A straight side, as a span of a line that runs in one of the [`Stamps::directions`].
#[derive(Clone, Copy)]
pub(super) struct LineSpan {
    /// The index of the line's direction. Flipping the last bit gives the index of the opposite direction.
    pub direction: usize,
    /// The signed distance of the line from the origin.
    pub across: f64,
    /// The position of the span's start, measured along the direction.
    pub start: f64,
    pub end: f64,
}

impl LineSpan {
    pub fn length(self) -> f64 {
        self.end - self.start
    }

    /// Returns the span that covers the same points in the opposite direction.
    pub fn reversed(self) -> Self {
        Self { direction: self.direction ^ 1, across: -self.across, start: -self.end, end: -self.start }
    }

    /// The length by which two spans of one direction overlap along it; negative if there is a gap between them.
    pub fn shared_length(self, other: Self) -> f64 {
        self.end.min(other.end) - self.start.max(other.start)
    }
}

/// A convex part of a stamp.
pub(super) struct ConvexPart {
    pub polygon: Polygon,
    /// For each edge, its outward normal and its distance from the origin along that normal.
    half_planes: Vec<(Point, f64)>,
}

impl ConvexPart {
    /// Whether `other`, moved by `step`, lies wholly beyond one of this part's edges, by at least `gap`.
    fn keeps_out(&self, other: &Self, step: Point, gap: f64) -> bool {
        self.half_planes.iter().any(|&(normal, distance_out)| {
            let threshold = distance_out + gap - normal.dot(step);
            other.polygon.corners.iter().all(|corner| normal.dot(*corner) >= threshold)
        })
    }
}

/// An edge of a stamp's polygon, which may be part of a curve.
pub(super) struct StampEdge {
    pub from: Point,
    pub direction: Point,
    pub length: f64,
    /// Whether `from` is a true corner, and not merely a point on a curve.
    pub starts_at_corner: bool,
}

/// A piece at one angle and one side up, with its centroid at the origin.
pub(super) struct Stamp {
    /// The index of the first piece that has this shape.
    pub kind: usize,
    pub polygon: Polygon,
    pub parts: Vec<ConvexPart>,
    pub edges: Vec<StampEdge>,
    pub sides: Vec<LineSpan>,
    pub bounds: Bounds,
    pub area: f64,
    pub pose: Pose,
    /// For each cell of the grid, what the stamp gains with its centroid there. NaN where it reaches off the grid.
    pub gains: Vec<f32>,
}

impl Stamp {
    /// Whether `other`, moved by `step`, is at least `gap` away from this stamp. A negative `gap` lets them touch.
    pub fn is_clear_of(&self, other: &Self, step: Point, gap: f64) -> bool {
        let are_apart = |a: &ConvexPart, b: &ConvexPart| a.keeps_out(b, step, gap) || b.keeps_out(a, -step, gap);
        !self.bounds.grown(gap).meets(other.bounds.moved(step))
            || self.parts.iter().all(|a| other.parts.iter().all(|b| are_apart(a, b)))
    }
}

pub(super) struct Stamps {
    pub all: Vec<Stamp>,
    /// The unit vectors along which the stamps' sides run, each next to its opposite.
    pub directions: Vec<Point>,
    /// For each direction, the sides that run in it, each with the index of its stamp.
    pub sides_by_direction: Vec<Vec<(usize, LineSpan)>>,
    /// For each piece, the index of the first piece that has its shape.
    pub kinds: Vec<usize>,
    /// The pieces' thickness in board units, which the search's lengths are multiples of.
    pub unit: f64,
    /// The spacing, in board units, of the places at which a piece docks along a side.
    pub stride: f64,
    /// Whether the pieces are made of cells, whose corners must meet.
    pub is_lattice: bool,
}

impl Stamps {
    pub fn new(pieces: &[Piece], original: &Original) -> Self {
        let (unit, kinds, natural) = (thickness(pieces), kinds(pieces), turning_step(pieces));
        let lengths = || pieces.iter().flat_map(Piece::sides).map(Segment::length);
        let shortest = lengths().fold(f64::MAX, f64::min);
        let is_lattice = lengths().all(|length| off_multiple(length, shortest).abs() <= ROUNDING * unit);
        let stride = if is_lattice { shortest } else { shortest.max(1.6 * unit) / 2.0 };
        let mut stamps = Self {
            all: Vec::new(),
            directions: Vec::new(),
            sides_by_direction: Vec::new(),
            kinds,
            unit,
            stride,
            is_lattice,
        };
        for (kind, piece) in pieces.iter().enumerate() {
            // Pieces with no angle in common go together as they were drawn.
            let level = natural.and(piece.shape.contour().sides().next()).map_or(0.0, |side| -side.step().degrees());
            let step = natural.unwrap_or(45.0);
            for (flipped, turns) in [false, true]
                .into_iter()
                .flat_map(|flipped| (0..(360.0 / step) as u32).map(move |turns| (flipped, turns)))
            {
                let turn = Pose::new(Point::ZERO, step * f64::from(turns), flipped);
                if stamps.kinds[kind] == kind {
                    stamps.add(kind, &piece.at(Pose::new(Point::ZERO, level, false).then(turn)));
                }
            }
        }
        stamps.all.par_iter_mut().for_each(|stamp| stamp.gains = gains(&stamp.polygon, original, unit));
        stamps
    }

    /// The index of the stamp whose corners are those of `polygon`, which has its centroid at the origin.
    pub fn of(&self, polygon: &Polygon) -> Option<usize> {
        self.all.iter().position(|stamp| stamp.polygon.deviation(polygon) <= ROUNDING * self.unit)
    }

    fn add(&mut self, kind: usize, piece: &Piece) {
        if self.of(&piece.polygon()).is_some() {
            return;
        }
        let sides: Vec<LineSpan> = piece.sides().into_iter().map(|edge| self.side(edge)).collect();
        for &side in &sides {
            self.sides_by_direction[side.direction].push((self.all.len(), side));
        }
        let part = |polygon: Polygon| ConvexPart {
            half_planes: polygon.edges().map(|edge| (edge.normal(), edge.normal().dot(edge.from))).collect(),
            polygon,
        };
        let (polygon, parts, area) = (piece.polygon(), piece.parts().map(part).collect(), piece.shape.area());
        let edge = |(edge, is_smooth): (Segment, bool)| StampEdge {
            from: edge.from,
            direction: edge.direction(),
            length: edge.length(),
            starts_at_corner: !is_smooth,
        };
        self.all.push(Stamp {
            edges: polygon.edges().zip(piece.contour().is_smooth).map(edge).collect(),
            kind,
            bounds: polygon.bounds(),
            polygon,
            parts,
            sides,
            area,
            pose: piece.pose,
            gains: Vec::new(),
        });
    }

    /// Converts `edge` to a span, and registers its direction if that is new.
    fn side(&mut self, edge: Segment) -> LineSpan {
        let known =
            self.directions.iter().position(|direction| direction.is_within(DIRECTION_TOLERANCE, edge.direction()));
        let direction = known.unwrap_or(self.directions.len());
        if known.is_none() {
            self.directions.extend([edge.direction(), -edge.direction()]);
            self.sides_by_direction.extend([Vec::new(), Vec::new()]);
        }
        let along = self.directions[direction];
        LineSpan { direction, across: along.cross(edge.from), start: along.dot(edge.from), end: along.dot(edge.to) }
    }

    /// The points that `side` runs between.
    pub fn segment(&self, side: LineSpan) -> Segment {
        let along = self.directions[side.direction];
        let base = Point::new(-along.y, along.x) * side.across;
        Segment::new(base + along * side.start, base + along * side.end)
    }

    pub fn moved(&self, side: LineSpan, step: Point) -> LineSpan {
        let along = self.directions[side.direction];
        let shift = along.dot(step);
        LineSpan { across: side.across + along.cross(step), start: side.start + shift, end: side.end + shift, ..side }
    }
}

/// For each cell, the gain of `polygon` centred there: the sum of the weights under it, plus a bonus for edges that
/// follow the shape's rim. NaN where it would reach off the grid.
fn gains(polygon: &Polygon, original: &Original, unit: f64) -> Vec<f32> {
    let (SampleGrid { cell, width, height, .. }, bounds) = (original.grid, polygon.bounds());
    let cells = |length: f64| (length / cell).round() as isize;
    // Only cells that keep the polygon on the grid get a gain, so no offset below leaves the grid.
    let (left, top) = (cells(-bounds.min.x) as usize + 1, cells(-bounds.min.y) as usize + 1);
    let (right, bottom) = (
        width.saturating_sub(cells(bounds.max.x) as usize + 2),
        height.saturating_sub(cells(bounds.max.y) as usize + 2),
    );
    let (mut gains, mut sums) = (vec![f32::NAN; width * height], original.weights.clone());
    for row in sums.chunks_mut(width) {
        (1..width).for_each(|column| row[column] += row[column - 1]);
    }
    // In each row that it crosses, an edge adds or subtracts the sum of the weights to its left.
    let (mut crossings, mut samples) = (Vec::new(), Vec::new());
    for edge in polygon.edges() {
        let (from, to) = (edge.from / cell, edge.to / cell);
        for row in cells(edge.from.y.min(edge.to.y))..=cells(edge.from.y.max(edge.to.y)) {
            let [first, last] = [from.y, to.y].map(|y| y.clamp(row as f64 - 0.5, row as f64 + 0.5));
            if (last - first).abs() > 0.0 {
                let x = from.lerp(to, (first.midpoint(last) - from.y) / (to.y - from.y)).x - 0.5;
                let (offset, weight) = (row * width as isize + x.floor() as isize, (last - first) * cell * cell);
                crossings.extend([(offset, weight * (1.0 - (x - x.floor()))), (offset + 1, weight * (x - x.floor()))]);
            }
        }
        let count = (edge.length() / (2.0 * cell)).ceil();
        for at in (0..count as u32).map(|index| edge.from.lerp(edge.to, (f64::from(index) + 0.5) / count)) {
            let weight = FOLLOWING_BONUS_WIDTH * unit * edge.length() / count / f64::from(1.0 - MIN_FOLLOWING_COSINE);
            samples.push((cells(at.y) * width as isize + cells(at.x), edge.direction(), weight as f32));
        }
    }
    let nearness: Vec<f32> = original.rim.iter().map(|[x, y]| MIN_FOLLOWING_COSINE * (x * x + y * y).sqrt()).collect();
    for start in (top..bottom).filter(|_| left < right).map(|row| row * width + left) {
        let (row_gains, from) =
            (&mut gains[start..start + right - left], |offset: isize| start.saturating_add_signed(offset));
        row_gains.fill(0.0);
        for &(offset, weight) in &crossings {
            row_gains.iter_mut().zip(&sums[from(offset)..]).for_each(|(gain, sum)| *gain += weight as f32 * sum);
        }
        for &(offset, direction, weight) in &samples {
            let (x, y, near) = (
                direction.x as f32,
                direction.y as f32,
                original.rim[from(offset)..].iter().zip(&nearness[from(offset)..]),
            );
            row_gains
                .iter_mut()
                .zip(near)
                .for_each(|(gain, (rim, near))| *gain += weight * (x * rim[0] + y * rim[1] - near).max(0.0));
        }
    }
    gains
}
