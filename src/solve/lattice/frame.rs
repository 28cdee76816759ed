//! Where the cells of a lattice lie on the board.

use crate::geometry::{Bounds, Outline, Point, Polygon, Segment, Tile, off_multiple};
use crate::model::Mesh;

/// The most corners of a rough outline that are tried as the origin of a lattice.
const MAX_ORIGINS: usize = 32;
/// The largest number of rows times columns around a region whose cells are listed.
const MAX_PLACES: f64 = 20_000.0;

/// The address of a cell. A row and a column hold one cell, or two triangles, which `part` tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellKey {
    pub row: i64,
    pub column: i64,
    pub part: i64,
}

/// The position and direction of a lattice on the board.
#[derive(Clone, Copy, Debug)]
pub struct LatticeFrame {
    pub mesh: Mesh,
    /// The point at row 0 and column 0: a corner of a cell, or the centre of a hexagon.
    origin: Point,
    /// The vectors from a cell to the next column and to the next row.
    steps: [Point; 2],
}

impl LatticeFrame {
    /// The frame that all corners and sides of `outline` lie on, within `tolerance`, if there is one.
    pub fn of(outline: &Outline, mesh: Mesh, tolerance: f64) -> Option<Self> {
        // Turning each edge by whole steps onto the x axis and adding them up gives the direction.
        let angle = angle_step(mesh.tile);
        let folded =
            |edge: Segment| Point::heading(edge.step().degrees() * 360.0 / angle) * edge.step().length_squared();
        let degrees = outline.edges().map(folded).sum::<Point>().degrees() * angle / 360.0;
        let first = outline.edges().next()?;
        let corners = Self::of_corners(mesh, first.from, degrees).centred_on(outline);
        let is_along = |edge: Segment| {
            off_multiple(edge.step().degrees() - degrees, angle).to_radians().abs() * edge.length() <= 2.0 * tolerance
        };
        outline.edges().all(|edge| corners.miss(edge.from).length() <= tolerance && is_along(edge)).then_some(())?;
        if mesh.tile != Tile::Hexagon {
            return Some(corners);
        }
        let middle = hexagon_beside(first, mesh.side);
        let steps = [30.0, 90.0].map(|turn| Point::heading(degrees + turn) * (3_f64.sqrt() * mesh.side));
        let hexagons = Self { mesh, origin: middle - corners.miss(middle), steps };
        let is_side =
            |edge: Segment| edge.length() < 1.5 * mesh.side && hexagons.miss(edge.from).length() > mesh.side / 2.0;
        outline.edges().all(is_side).then_some(hexagons)
    }

    /// The frame of squares or triangles that runs along the x axis and comes nearest to the corners of `outline`.
    pub fn nearest(outline: &Outline, mesh: Mesh) -> Option<Self> {
        let frames =
            outline.corners().take(MAX_ORIGINS).map(|corner| Self::of_corners(mesh, corner, 0.0).centred_on(outline));
        let missed = |frame: Self| (outline.corners().map(|corner| frame.miss(corner).length()).sum::<f64>(), frame);
        frames.map(missed).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, frame)| frame)
    }

    /// Whether all corners of `shape` are corners of cells of `mesh`, within `tolerance`.
    pub fn holds(shape: &Polygon, mesh: Mesh, tolerance: f64) -> bool {
        let frame = Self::of_corners(mesh, shape.corner(0), (shape.corner(1) - shape.corner(0)).degrees());
        shape.corners.iter().all(|&corner| frame.miss(corner).length() <= tolerance)
    }

    /// The frame whose lattice points are the corners of cells. For hexagons it is that of the triangles that make
    /// them.
    fn of_corners(mesh: Mesh, origin: Point, degrees: f64) -> Self {
        Self {
            mesh,
            origin,
            steps: [0.0, angle_step(mesh.tile)].map(|turn| Point::heading(degrees + turn) * mesh.side),
        }
    }

    /// Moves the frame so that the corners of `outline` miss its lattice points by nothing on average.
    fn centred_on(self, outline: &Outline) -> Self {
        let misses: Point = outline.corners().map(|corner| self.miss(corner)).sum();
        Self { origin: self.origin + misses / outline.corners().count() as f64, ..self }
    }

    /// Moves the frame so that `shape`, whose sides already run in its directions, covers whole cells.
    pub fn moved_to(self, shape: &Polygon) -> Self {
        let edge = Segment::new(shape.corner(0), shape.corner(1));
        Self {
            origin: if self.mesh.tile == Tile::Hexagon { hexagon_beside(edge, self.mesh.side) } else { edge.from },
            ..self
        }
    }

    /// Renumbers the lattice so that its rows through the cells at `centres` are shortest. Returns the new frame and
    /// the keys of those cells, whose rows and columns count from 0.
    pub fn narrowest(self, centres: &[Point]) -> Option<(Self, Vec<CellKey>)> {
        let view = |steps: [Point; 2]| {
            let turned = Self { steps, ..self };
            let mut keys: Vec<CellKey> = centres.iter().map(|&centre| turned.key(centre)).collect();
            let (row, column) = (keys.iter().map(|key| key.row).min()?, keys.iter().map(|key| key.column).min()?);
            for key in &mut keys {
                (key.row, key.column) = (key.row - row, key.column - column);
            }
            keys.sort_unstable_by_key(|key| key.row);
            Some((Self { origin: self.origin + turned.offset(Point::new(column as f64, row as f64)), ..turned }, keys))
        };
        let turns = self.turns().map(|turn| self.steps.map(|step| step.turned(turn)));
        turns.flat_map(|[u, v]| [[u, v], [v, u]]).filter_map(view).min_by_key(|(_, keys)| {
            let squares: usize = keys.chunk_by(|a, b| a.row == b.row).map(|row| row.len().pow(2)).sum();
            (keys.iter().map(|key| key.column).max(), squares)
        })
    }

    fn turns(self) -> impl Iterator<Item = f64> {
        let angle = angle_step(self.mesh.tile);
        (0..(360.0 / angle) as u32).map(move |turn| angle * f64::from(turn))
    }

    /// The directions, in degrees, in which a side of a cell may run.
    pub fn directions(self) -> impl Iterator<Item = f64> {
        let first = self.steps[0].degrees() + if self.mesh.tile == Tile::Hexagon { 30.0 } else { 0.0 };
        self.turns().map(move |turn| first + turn)
    }

    /// The number of cells at one row and column: 2 for triangles, and otherwise 1.
    pub fn parts(self) -> usize {
        if self.mesh.tile == Tile::Triangle { 2 } else { 1 }
    }

    /// The cells whose centres are inside `region`, row by row. Returns `None` if it spans too many.
    pub fn keys_in(self, region: &Outline) -> Option<Vec<CellKey>> {
        let area = Bounds::of(region.corners().map(|corner| self.coordinates(corner)));
        (area.size().x * area.size().y <= MAX_PLACES).then_some(())?;
        let span = |from: f64, to: f64| from.round() as i64..=to.round() as i64;
        let places =
            span(area.min.y, area.max.y).flat_map(|row| span(area.min.x, area.max.x).map(move |column| (row, column)));
        let keys =
            places.flat_map(|(row, column)| (0..self.parts() as i64).map(move |part| CellKey { row, column, part }));
        Some(keys.filter(|&key| region.contains(self.centre(key))).collect())
    }

    pub fn centre(self, CellKey { row, column, part }: CellKey) -> Point {
        let within = match self.mesh.tile {
            Tile::Triangle => (1 + part) as f64 / 3.0,
            Tile::Square => 0.5,
            Tile::Hexagon => 0.0,
        };
        self.origin + self.offset(Point::new(column as f64 + within, row as f64 + within))
    }

    /// The key of the cell whose centre is `centre`.
    pub fn key(self, centre: Point) -> CellKey {
        let Point { x, y } = self.coordinates(centre) + Point::new(0.1, 0.1);
        let part = i64::from(self.mesh.tile == Tile::Triangle && x - x.floor() > 0.6);
        CellKey { row: y.floor() as i64, column: x.floor() as i64, part }
    }

    /// The vector to `point` from the lattice point that its coordinates round to.
    fn miss(self, point: Point) -> Point {
        let place = self.coordinates(point);
        self.offset(place - Point::new(place.x.round(), place.y.round()))
    }

    fn coordinates(self, point: Point) -> Point {
        let ([u, v], offset) = (self.steps, point - self.origin);
        Point::new(offset.cross(v), u.cross(offset)) / u.cross(v)
    }

    fn offset(self, coordinates: Point) -> Point {
        self.steps[0] * coordinates.x + self.steps[1] * coordinates.y
    }
}

fn angle_step(tile: Tile) -> f64 {
    if tile == Tile::Square { 90.0 } else { 60.0 }
}

/// The centre of the hexagon on the inner side of `edge`, whose sides have the length `side`.
fn hexagon_beside(edge: Segment, side: f64) -> Point {
    edge.midpoint() - edge.normal() * (3_f64.sqrt() / 2.0 * side)
}
