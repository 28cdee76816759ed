//! One figure of pieces that are made of cells: the cells are heaped up first, and the solver then fills them.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom as _;
use rand::{Rng, RngExt as _};

use super::grow::Habit;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::{Cell, Outline, Point, Polygon, Tile, Tiling};
use crate::model::{Mesh, Piece, total_area};
use crate::solve::{Answer, Filling, Terms, solve_on};

/// Dabs that may add too many cells or none, for each cell, before the heap is given up.
const MOST_DABS: usize = 6;
const SOLVING_STEPS: u64 = 60_000;
/// Corners for the square root of its cells, at most, by [`Tile`]. More look like noise.
const MOST_CORNERS: [f64; 3] = [2.3, 3.7, f64::INFINITY];

/// Any `take` of the pieces.
pub(super) fn heap(
    pieces: &[Piece],
    (take, mesh): (usize, Mesh),
    habit: Habit,
    random: &mut impl Rng,
    effort: Effort<'_>,
) -> Option<Vec<Piece>> {
    let (tiling, count) = (mesh.tiling(), (total_area(&pieces[..take]) / mesh.cell_area()).round() as usize);
    let cells = cells((mesh.tile, tiling), count, habit, random)?;
    let polygons: Vec<Polygon> = cells.into_iter().map(|cell| tiling.polygon(cell)).collect();
    let outline = Outline::union(&polygons, 1e-6 * mesh.side);
    let (size, corners) = (outline.bounds().size(), outline.corners().count() as f64);
    let is_pleasing = outline.offset(mesh.side / 10.0).rings.len() == 1
        && size.x.max(size.y) <= 2.23 * size.x.min(size.y)
        && corners
            <= MOST_CORNERS[mesh.tile as usize] * (count as f64).sqrt() * if habit.is_symmetric { 1.0 } else { 0.6 };
    let terms = Terms { filling: if take < pieces.len() { Filling::Some } else { Filling::Exact }, ..Terms::default() };
    match is_pleasing.then(|| solve_on(&Figure::new(outline), pieces, terms, effort.at_most(SOLVING_STEPS)))? {
        Answer::Solved(solution) if solution.len() == take => Some(solution),
        _ => None,
    }
}

/// Each dab adds the cells around a corner of one that is there, or across one of its sides.
fn cells((tile, tiling): (Tile, Tiling), count: usize, habit: Habit, random: &mut impl Rng) -> Option<Vec<Cell>> {
    // The axis runs through a column, or between two of squares.
    let axis = -i32::from(tile == Tile::Square && random.random());
    let with_image =
        |cell: Cell| [cell, Cell { column: if habit.is_symmetric { axis - cell.column } else { cell.column }, ..cell }];
    let mut cells: Vec<Cell> = BTreeSet::from(with_image(Cell { row: 0, column: 0 })).into_iter().collect();
    // Going on from the latest cells makes limbs.
    let latest = if habit.huddle > 1.5 { count } else { 4 + count / 10 };
    for _ in 0..MOST_DABS * count {
        if cells.len() == count {
            return Some(cells);
        }
        let from = if random.random_bool(0.7) { cells.len().saturating_sub(latest) } else { 0 };
        let polygon = tiling.polygon(*cells[from..].choose(random)?);
        let side = polygon.edges().nth(random.random_range(0..polygon.corners.len() as u32) as usize)?;
        let is_broad = cells.len() + 6 <= count && random.random_bool(0.85);
        let spot: Point = if is_broad { side.from } else { side.midpoint() };
        let dab = tiling.cells_near(spot, tiling.size / 100.0).flat_map(with_image);
        let new: BTreeSet<Cell> = dab.filter(|cell| !cells.contains(cell)).collect();
        if cells.len() + new.len() <= count {
            cells.extend(new);
        }
    }
    None
}
