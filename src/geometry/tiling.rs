//! The three regular tilings, and every blend of them.
//!
//! All three are stored as one net of six-cornered cells in rows and columns; in a square or a triangle, some of the
//! corners coincide. Neighbouring cells share their corners in each tiling, so they share them in any blend too, and
//! morphing from one tiling to another never opens a gap.

use serde::{Deserialize, Serialize};

use super::{Bounds, Point, Polygon};

const ROOT_THREE: f64 = 1.732_050_807_568_877_2;
/// The distance within which two points of a tiling count as one, as a share of the cell size.
const POINT_TOLERANCE: f64 = 1e-9;

/// The shape of the cells of a regular tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Equilateral triangles, of which the top-left one points up.
    Triangle,
    Square,
    /// Regular hexagons, whose first column sits lower than the second.
    Hexagon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Tile {
    pub const ALL: [Self; 3] = [Self::Triangle, Self::Square, Self::Hexagon];

    /// The spacing of the columns (x) and of the rows (y), for cells of area 1.
    fn pitch(self) -> Point {
        let across = match self {
            Self::Triangle => ROOT_THREE.recip().sqrt(),
            Self::Square => 1.0,
            Self::Hexagon => (ROOT_THREE / 2.0).sqrt(),
        };
        Point::new(across, across.recip())
    }

    /// A cell's corners, measured in columns and rows: top left, top right, right, bottom right, bottom left and left.
    fn corners(self, Cell { row, column }: Cell) -> [Point; 6] {
        let is_low = column % 2 == 0;
        // Where a cell has four sides, its two spare corners are at the bottom or the top.
        let spare = i32::from(is_low);
        let square = [(0, 0), (1, 0), (1, spare), (1, 1), (0, 1), (0, spare)].map(|(x, y)| (column + x, row + y));
        let at = |x: i32, y: i32| Point::new(x.into(), y.into());
        match self {
            Self::Square => square.map(|(x, y)| at(x, y)),
            // Every other corner of a row slides onto the next, where the two make a tip.
            Self::Triangle => square.map(|(x, y)| at(x + i32::from((x + y) % 2 == 0), y)),
            Self::Hexagon => [(1, 0), (3, 0), (4, 1), (3, 2), (1, 2), (0, 1)]
                .map(|(x, y)| at(column, row) + Point::new(f64::from(x) / 3.0, f64::from(y + spare) / 2.0)),
        }
    }

    /// The directions, in degrees, along which the edges of such cells lie.
    pub fn directions(self) -> &'static [f64] {
        if self == Self::Square { &[0.0, 90.0] } else { &[0.0, 60.0, 120.0] }
    }
}

/// A tiling of the plane, with cell (0, 0) at the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    /// The weight of each of [`Tile::ALL`] in the blend. The weights add up to 1.
    shares: [f64; 3],
    /// The side of a square that has the area of one cell of an unblended tiling.
    pub size: f64,
}

impl Tiling {
    pub fn new(tile: Tile, size: f64) -> Self {
        Self { shares: Tile::ALL.map(|other| f64::from(u8::from(other == tile))), size }
    }

    /// Returns the tiling that is `share` of the way from this one to `other`. Each corner moves in a straight line.
    pub fn blend(self, other: Self, share: f64) -> Self {
        let shares = [0, 1, 2].map(|tile| (1.0 - share) * self.shares[tile] + share * other.shares[tile]);
        Self { shares, size: self.size }
    }

    /// The tiles in the blend, each with what it adds to the spacing of columns and rows.
    fn tiles(self) -> impl Iterator<Item = (Tile, Point)> {
        let present = Tile::ALL.into_iter().zip(self.shares).filter(|(_, share)| *share > 0.0);
        present.map(move |(tile, share)| (tile, tile.pitch() * (share * self.size)))
    }

    /// The six corners of `cell`, clockwise on screen from the top left. Some may coincide.
    pub fn corners(self, cell: Cell) -> [Point; 6] {
        let mut corners = [Point::ZERO; 6];
        for (tile, pitch) in self.tiles() {
            for (corner, unscaled) in corners.iter_mut().zip(tile.corners(cell)) {
                *corner += Point::new(unscaled.x * pitch.x, unscaled.y * pitch.y);
            }
        }
        corners
    }

    /// The shape of `cell`, with no repeated corners.
    pub fn polygon(self, cell: Cell) -> Polygon {
        Polygon::new(self.corners(cell)).without_straight_corners(POINT_TOLERANCE * self.size)
    }

    /// The centre of `cell`. During a blend it moves in a straight line between its places in the unblended tilings.
    pub fn centre(self, cell: Cell) -> Point {
        let centre = |(tile, pitch): (Tile, Point)| {
            let unscaled = Polygon::new(tile.corners(cell)).centroid();
            Point::new(unscaled.x * pitch.x, unscaled.y * pitch.y)
        };
        self.tiles().map(centre).sum()
    }

    /// Every cell that reaches into `bounds`, and a few more around them.
    pub fn cells_over(self, bounds: Bounds) -> impl Iterator<Item = Cell> {
        let pitch: Point = self.tiles().map(|(_, pitch)| pitch).sum();
        let span = |from: f64, to: f64, pitch: f64| (from / pitch).floor() as i32 - 1..=(to / pitch).floor() as i32;
        let columns = span(bounds.min.x, bounds.max.x, pitch.x);
        span(bounds.min.y, bounds.max.y, pitch.y)
            .flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }

    /// The cells that come within `reach` of a point.
    pub fn cells_near(self, point: Point, reach: f64) -> impl Iterator<Item = Cell> {
        self.cells_over(Bounds::around(point, reach)).filter(move |&cell| self.polygon(cell).distance(point) <= reach)
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.cells_near(point, POINT_TOLERANCE * self.size).next()
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let sides: Vec<_> = self.polygon(cell).edges().collect();
        sides.into_iter().filter_map(move |side| self.cell_at(side.midpoint() + side.normal() * (self.size / 100.0)))
    }
}
