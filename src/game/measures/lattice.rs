//! The squared or triangular paper that pieces are cut from, and grids of it that are lined up with a piece.

use crate::geometry::{Bounds, Point, Polygon, Segment};
use crate::model::{CLASSIC_AREA, Piece, has_curves, natural_step};

/// How far a corner may be off a crossing, as a share of a cell's side.
const CROSSING_TOLERANCE: f64 = 0.003;
/// The most half cells that the smallest piece may have. A finer lattice would be no help in counting.
const MAX_HALVES_IN_PIECE: u32 = 48;
/// The most cells that an edge, or the area that a grid is drawn over, may span. It bounds the work.
const MAX_CELLS_ACROSS: f64 = 200.0;
/// The area of the smallest tan, in square board units.
const SMALL_TAN_AREA: f64 = CLASSIC_AREA / 16.0;

/// The cells that a lattice's lines make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Square,
    HalfSquare,
    Equilateral,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lattice {
    pub unit: Unit,
    /// The distance between neighbouring crossings, in board units.
    pub side: f64,
}

impl Lattice {
    /// Returns the coarsest lattice that each of `pieces` can be laid on with all its corners on crossings. Any choice
    /// of tans gets the lattice of the small triangle, whether or not that is among them.
    pub fn of(pieces: &[Piece]) -> Option<Self> {
        let areas = || pieces.iter().map(|piece| piece.shape.area());
        let smallest = areas().reduce(f64::min).filter(|_| !has_curves(pieces))?;
        let of_halves = |unit: Unit, half: f64| Self { unit, side: (2.0 * half / unit.slant().y).sqrt() };
        let are_tan_sized = areas().all(|area| area < 4.5 * SMALL_TAN_AREA);
        let tans = are_tan_sized.then(|| of_halves(Unit::HalfSquare, SMALL_TAN_AREA));
        let others = (1..=MAX_HALVES_IN_PIECE).flat_map(|halves| {
            [Unit::Square, Unit::Equilateral].map(|unit| of_halves(unit, smallest / f64::from(halves)))
        });
        let fits = |lattice: &Self| pieces.iter().all(|piece| lattice.under(piece.shape.polygon()).is_some());
        let lattice = tans.into_iter().chain(others).find(fits)?;
        let has_half = |area: f64| (2.0 * area / lattice.unit_area()).round() as u64 % 2 == 1;
        let has_diagonals = natural_step(pieces).is_some_and(|step| step < 90.0);
        let is_halved = lattice.unit == Unit::Square && (has_diagonals || areas().any(has_half));
        Some(if is_halved { Self { unit: Unit::HalfSquare, ..lattice } } else { lattice })
    }

    pub fn unit_area(self) -> f64 {
        self.side * self.side * self.unit.slant().y / if self.unit == Unit::Square { 1.0 } else { 2.0 }
    }

    /// Returns a grid that has a crossing under each corner of `polygon`, if there is one.
    pub fn under(self, polygon: &Polygon) -> Option<Grid> {
        let edge = polygon.edges().max_by(|a, b| a.length().total_cmp(&b.length()))?;
        let (length, slant) = (edge.length() / self.side, self.unit.slant());
        let with_steps_across = |across: u32| {
            let across = f64::from(across);
            let down = ((length.powi(2) - (across * slant.y).powi(2)).max(0.0).sqrt() - across * slant.x).round();
            let step = Point::new(across, 0.0) + slant * down;
            Grid { origin: edge.from, heading: Point::heading(step.degrees_to(edge.step())), lattice: self }
        };
        let is_on_crossing =
            |cells: Point| cells.is_within(CROSSING_TOLERANCE, Point::new(cells.x.round(), cells.y.round()));
        (0..=length.min(MAX_CELLS_ACROSS).ceil() as u32)
            .map(with_steps_across)
            .find(|grid| polygon.corners.iter().all(|&corner| is_on_crossing(grid.to_cells(corner))))
    }

    /// Returns a grid that has a crossing at the start of `edge`, and a line along it.
    pub fn along(self, edge: Segment) -> Grid {
        Grid { origin: edge.from, heading: edge.direction(), lattice: self }
    }
}

impl Unit {
    /// The direction of a cell's second side, if its first runs along x.
    fn slant(self) -> Point {
        Point::heading(if self == Self::Equilateral { 60.0 } else { 90.0 })
    }
}

/// A lattice at one place and angle on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    origin: Point,
    /// The direction of the first side of each cell, as a unit vector.
    heading: Point,
    lattice: Lattice,
}

impl Grid {
    fn to_board(self, across: f64, down: f64) -> Point {
        let Lattice { unit, side } = self.lattice;
        self.origin + (Point::new(across, 0.0) + unit.slant() * down).turned_by(self.heading) * side
    }

    fn to_cells(self, point: Point) -> Point {
        let (step, slant) = ((point - self.origin) / self.lattice.side, self.lattice.unit.slant());
        let down = self.heading.cross(step) / slant.y;
        Point::new(self.heading.dot(step) - down * slant.x, down)
    }

    /// The first and the last line across and down that are needed to cover `area`. `None` if they are too many.
    fn span(self, area: Bounds) -> Option<[i32; 4]> {
        let Bounds { min, max } = Bounds::of(area.corners().map(|corner| self.to_cells(corner)));
        let span = [min.x.floor(), min.y.floor(), max.x.ceil(), max.y.ceil()].map(|line| line as i32);
        ((max.x - min.x).max(max.y - min.y) <= MAX_CELLS_ACROSS).then_some(span)
    }

    /// Returns lines of the grid that cover `area`, without the diagonals of squares. There are none if the area is so
    /// large that they would run together.
    pub fn lines_over(self, area: Bounds) -> Vec<Segment> {
        let Some([left, top, right, bottom]) = self.span(area) else { return Vec::new() };
        let mut lines: Vec<[i32; 4]> = (left..=right).map(|x| [x, top, x, bottom]).collect();
        lines.extend((top..=bottom).map(|y| [left, y, right, y]));
        if self.lattice.unit == Unit::Equilateral {
            lines.extend((left + top..=right + bottom).map(|sum| [sum - top, top, sum - bottom, bottom]));
        }
        let at = |x: i32, y: i32| self.to_board(x.into(), y.into());
        lines.into_iter().map(|[x, y, to_x, to_y]| Segment::new(at(x, y), at(to_x, to_y))).collect()
    }

    /// Returns the lines that divide `piece` into units, so that they can be counted. Some run along its edges.
    pub(super) fn lines_within(self, piece: &Piece) -> Vec<Segment> {
        let (mut lines, polygon) = (self.lines_over(piece.bounds()), piece.polygon());
        let halved = self.span(piece.bounds()).filter(|_| self.lattice.unit == Unit::HalfSquare);
        let squares = halved.into_iter().flat_map(|[left, top, right, bottom]| {
            (left..right).flat_map(move |x| (top..bottom).map(move |y| (f64::from(x), f64::from(y))))
        });
        for (x, y) in squares {
            let quarters = [(0.5, 0.1), (0.9, 0.5), (0.5, 0.9), (0.1, 0.5)];
            if quarters.into_iter().all(|(right, below)| polygon.contains(self.to_board(x + right, y + below))) {
                lines.push(Segment::new(self.to_board(x, y), self.to_board(x + 1.0, y + 1.0)));
            }
        }
        let slack = CROSSING_TOLERANCE * self.lattice.side;
        let parts: Vec<Polygon> = piece.parts().collect();
        lines.into_iter().flat_map(|line| parts.iter().filter_map(move |part| clipped(line, part, slack))).collect()
    }
}

/// Returns the stretch of `line` that lies in the `convex` polygon, or at most `slack` outside it.
fn clipped(line: Segment, convex: &Polygon, slack: f64) -> Option<Segment> {
    convex.edges().try_fold(line, |Segment { from, to }, edge| {
        let [from_out, to_out] = [from, to].map(|end| (end - edge.from).dot(edge.normal()) - slack);
        let crossing = || from.lerp(to, from_out / (from_out - to_out));
        match (from_out > 0.0, to_out > 0.0) {
            (true, true) => None,
            (true, false) => Some(Segment::new(crossing(), to)),
            (false, true) => Some(Segment::new(from, crossing())),
            (false, false) => Some(Segment::new(from, to)),
        }
    })
}
