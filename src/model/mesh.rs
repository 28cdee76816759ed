//! The cells that pieces such as pentominoes are made of.

use super::{Piece, natural_step};
use crate::geometry::{Polygon, Segment, Tile, Tiling};

/// The most cells into which the shortest side of any piece is divided, in the search for a cell size.
const MAX_CELLS_ALONG_SHORTEST_SIDE: u32 = 6;
/// How far a piece's side may be off a whole number of cells, as a share of a cell's side.
const LENGTH_TOLERANCE: f64 = 2e-3;

/// The shape and size of the cells that some pieces are all made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mesh {
    pub tile: Tile,
    /// The length of a cell's side, in board units.
    pub side: f64,
}

impl Mesh {
    /// The largest cells that all the `pieces` are made of, or `None` if they are not made of cells.
    pub fn of(pieces: &[Piece]) -> Option<Self> {
        let angle = natural_step(pieces).filter(|&step| step >= 60.0)?;
        let shapes = pieces.iter().map(|piece| piece.shape.polygon());
        let lengths = shapes.clone().flat_map(Polygon::edges).map(Segment::length);
        let shortest = lengths.clone().reduce(f64::min)?;
        let is_whole = |count: f64| (count - count.round()).abs() < LENGTH_TOLERANCE;
        let mut sides = (1..=MAX_CELLS_ALONG_SHORTEST_SIDE).map(|parts| shortest / f64::from(parts));
        let side = sides.find(|side| lengths.clone().all(|length| is_whole(length / side)))?;
        let tile = match () {
            () if angle > 60.0 => Tile::Square,
            () if shapes.clone().all(|shape| is_honeycomb(shape, side)) => Tile::Hexagon,
            () => Tile::Triangle,
        };
        Some(Self { tile, side })
    }

    pub fn cell_area(self) -> f64 {
        let triangle = 3_f64.sqrt() / 4.0;
        let unit_area = match self.tile {
            Tile::Triangle => triangle,
            Tile::Square => 1.0,
            Tile::Hexagon => 6.0 * triangle,
        };
        self.side * self.side * unit_area
    }

    pub fn tiling(self) -> Tiling {
        Tiling::new(self.tile, self.cell_area().sqrt())
    }
}

/// Whether `ring` is the outline of some hexagons with sides of length `side`. Its angles must be multiples of 60°.
fn is_honeycomb(ring: &Polygon, side: f64) -> bool {
    ring.edges().all(|edge| (edge.length() / side - 1.0).abs() < 0.5)
        && (0..ring.corners.len()).all(|index| (ring.angle(index) - 180.0).abs() < 90.0)
}
