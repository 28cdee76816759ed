//! Makes one figure of pieces that are made of cells.
//!
//! A heap of cells grows from one cell by random dabs, each mirrored if the figure is to be symmetric. If its outline
//! is pleasing, the solver tries to fill it with the pieces.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom as _;
use rand::{Rng, RngExt as _};

use super::grow::GrowthStyle;
use super::looks::MAX_ASPECT_RATIO;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Cell, Outline, Point, Polygon, Tile, Tiling};
use crate::model::{Mesh, Piece, total_area};
use crate::solve::{Answer, Filling, Terms, solve_on};

/// The dabs that are tried for each cell wanted before a heap is given up. A dab may add too many cells, or none.
const MAX_DABS_PER_CELL: usize = 6;
const MAX_SOLVING_STEPS: u64 = 60_000;
/// An asymmetric heap may have only this share of the corners that a symmetric one may have.
const ASYMMETRIC_CORNER_FACTOR: f64 = 0.6;
/// A style with a higher contact weight than this grows a heap from all its cells, which makes it compact.
const MAX_CONTACT_WEIGHT_FOR_LIMBS: f64 = 1.5;
/// The share of dabs that start from one of the most recently added cells.
const RECENT_CELL_SHARE: f64 = 0.7;
/// The share of dabs that add all the cells around a corner, and not just the one across a side.
const BROAD_DAB_SHARE: f64 = 0.85;

/// The most corners that a symmetric heap may have, divided by the square root of its cells. More look like noise.
fn max_corner_ratio(tile: Tile) -> f64 {
    match tile {
        Tile::Triangle => 2.3,
        Tile::Square => 3.7,
        Tile::Hexagon => f64::INFINITY,
    }
}

/// Makes a figure of any `take` of `pieces`, with the area of the first `take`. Returns `None` if this try fails.
pub(super) fn heap(
    pieces: &[Piece],
    take: usize,
    mesh: Mesh,
    style: GrowthStyle,
    random: &mut impl Rng,
    effort: Effort<'_>,
) -> Option<Vec<Piece>> {
    let (tiling, count) = (mesh.tiling(), (total_area(&pieces[..take]) / mesh.cell_area()).round() as usize);
    let cells = heaped_cells(mesh.tile, tiling, count, style, random)?;
    let polygons: Vec<Polygon> = cells.into_iter().map(|cell| tiling.polygon(cell)).collect();
    let outline = Outline::union(&polygons, 1e-6 * mesh.side);
    let (size, corners) = (outline.bounds().size(), outline.corners().count() as f64);
    let corner_factor = if style.is_symmetric { 1.0 } else { ASYMMETRIC_CORNER_FACTOR };
    let is_pleasing = outline.offset(mesh.side / 10.0).rings.len() == 1
        && size.x.max(size.y) <= MAX_ASPECT_RATIO * size.x.min(size.y)
        && corners <= max_corner_ratio(mesh.tile) * (count as f64).sqrt() * corner_factor;
    let terms = Terms { filling: if take < pieces.len() { Filling::Some } else { Filling::Exact }, ..Terms::default() };
    match is_pleasing
        .then(|| solve_on(&Figure::new(outline), pieces, terms, effort.with_max_steps(MAX_SOLVING_STEPS)))?
    {
        Answer::Solved(solution) if solution.len() == take => Some(solution),
        _ => None,
    }
}

/// Heaps up exactly `count` cells by dabs. Each dab adds the cells around a corner of an existing cell, or the one
/// across a side. Returns `None` if the dabs run out.
fn heaped_cells(
    tile: Tile,
    tiling: Tiling,
    count: usize,
    style: GrowthStyle,
    random: &mut impl Rng,
) -> Option<Vec<Cell>> {
    // The axis runs through a column of cells, or between two columns of squares.
    let axis = -i32::from(tile == Tile::Square && random.random());
    let with_image =
        |cell: Cell| [cell, Cell { column: if style.is_symmetric { axis - cell.column } else { cell.column }, ..cell }];
    let mut cells: Vec<Cell> = BTreeSet::from(with_image(Cell { row: 0, column: 0 })).into_iter().collect();
    // Going on from the latest cells makes limbs.
    let recent_count = if style.contact_weight > MAX_CONTACT_WEIGHT_FOR_LIMBS { count } else { 4 + count / 10 };
    for _ in 0..MAX_DABS_PER_CELL * count {
        if cells.len() == count {
            return Some(cells);
        }
        let from = if random.random_bool(RECENT_CELL_SHARE) { cells.len().saturating_sub(recent_count) } else { 0 };
        let polygon = tiling.polygon(*cells[from..].choose(random)?);
        let side = polygon.edges().nth(random.random_range(0..polygon.corners.len() as u32) as usize)?;
        let is_broad = cells.len() + 6 <= count && random.random_bool(BROAD_DAB_SHARE);
        let spot: Point = if is_broad { side.from } else { side.midpoint() };
        let dab = tiling.cells_near(spot, tiling.size / 100.0).flat_map(with_image);
        let new: BTreeSet<Cell> = dab.filter(|cell| !cells.contains(cell)).collect();
        if cells.len() + new.len() <= count {
            cells.extend(new);
        }
    }
    None
}
