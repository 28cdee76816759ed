//! Docking to the grid of squares or triangles that a figure and its pieces are both made of, as with pentominoes.

use crate::geometry::{Outline, Point, Pose, Segment, off_multiple};
use crate::model::{Piece, natural_step};

/// How far a corner may be off the grid, as a share of a cell's side.
const CORNER_TOLERANCE: f64 = 0.002;

/// A grid of squares or triangles on which a figure lies, and of whose cells its pieces are made.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    origin: Point,
    /// The vector along one side of a cell.
    side: Point,
    /// The angle between two sides of a cell, in degrees: 90 for squares, 60 for triangles.
    step: f64,
}

impl Cells {
    /// Finds the grid that `pieces` and `outline` are both made of, if any. Cells with a side below `min_side` do not
    /// count, since so fine a grid would not help a player to place a piece.
    pub fn of(pieces: &[Piece], outline: &Outline, min_side: f64) -> Option<Self> {
        let step = natural_step(pieces).filter(|step| [60.0, 90.0].contains(step))?;
        let lengths = || pieces.iter().flat_map(|piece| piece.shape.polygon().edges().map(Segment::length));
        let (side, first) = (lengths().reduce(f64::min).filter(|&side| side >= min_side)?, outline.edges().next()?);
        let cells = Self { origin: first.from, side: first.direction() * side, step };
        let is_whole = |length: f64| (length / side - (length / side).round()).abs() < CORNER_TOLERANCE;
        let starts_on_grid = |edge: Segment| cells.corner_near(edge.from).is_within(CORNER_TOLERANCE * side, edge.from);
        (lengths().all(is_whole) && outline.edges().all(starts_on_grid)).then_some(cells)
    }

    /// The nearest pose at which the piece covers whole cells.
    pub(super) fn nearest(&self, piece: &Piece) -> Pose {
        let edge = Segment::new(piece.polygon().corner(0), piece.polygon().corner(1));
        let turn = edge.step().degrees_to(self.side);
        let pose = piece.pose.turned(off_multiple(turn, self.step));
        let corner = pose.apply(piece.shape.polygon().corner(0));
        pose.moved(self.corner_near(corner) - corner)
    }

    fn corner_near(&self, point: Point) -> Point {
        let (across, down, offset) = (self.side, self.side.turned(self.step), point - self.origin);
        let (column, row) = (offset.cross(down) / across.cross(down), across.cross(offset) / across.cross(down));
        let around = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
            .map(|(right, below)| self.origin + across * (column.floor() + right) + down * (row.floor() + below));
        around.into_iter().min_by(|a, b| a.distance(point).total_cmp(&b.distance(point))).unwrap_or(point)
    }
}
