//! The shape that a figure is to resemble, as a grid of weights.
//!
//! Area inside the shape has a weight of 1, and area outside a negative weight that grows with the distance. Limbs and
//! bays, which are where a disc does not fit, weigh more, because the eye goes by them.

// Lengths are shares of the pieces' thickness.

use rayon::prelude::*;

use crate::geometry::{Outline, Point, Segment};
use crate::model::{Piece, thickness};

/// The side of a grid cell, in piece thicknesses, unless [`MAX_CELLS_PER_SIDE`] makes it larger.
const CELL_SIZE: f64 = 0.14;
const MAX_CELLS_PER_SIDE: f64 = 200.0;
/// The least distance by which the grid reaches beyond the shape, in piece thicknesses.
const MIN_MARGIN: f64 = 1.5;
/// The discs that find narrow and broad limbs and bays. A place gets the weights of all that cannot reach it.
const LIMB_PROBES: [LimbProbe; 2] = [LimbProbe { radius: 0.55, weight: 1.4 }, LimbProbe { radius: 1.1, weight: 0.8 }];
/// Penalty for a unit of area outside the shape, for each piece thickness of its distance from the shape.
const OUTSIDE_PENALTY: f64 = 0.7;
/// The distance from the shape's rim, in piece thicknesses, beyond which an edge gains nothing by following it.
const MAX_FOLLOWING_DISTANCE: f64 = 0.6;

/// A disc that finds limbs, which it cannot enter from inside the shape, and bays, which it cannot from outside.
#[derive(Clone, Copy)]
struct LimbProbe {
    /// The disc's radius, in piece thicknesses.
    radius: f64,
    /// The extra gain for a unit of area in a limb, and the extra penalty for one in a bay.
    weight: f64,
}

/// The shape to resemble, prepared for the search.
pub(super) struct Original {
    pub parts: Vec<Outline>,
    pub grid: SampleGrid,
    /// For each cell, the gain for covering a unit of area there. It is negative outside the shape.
    pub weights: Vec<f32>,
    /// For each cell, the direction of the nearest edge of the shape, as a vector that shrinks to 0 with the distance.
    pub rim: Vec<[f32; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct SampleGrid {
    /// The centre of the grid's first cell.
    pub origin: Point,
    /// The side of a cell, in board units.
    pub cell: f64,
    pub width: usize,
    pub height: usize,
}

impl SampleGrid {
    pub fn point(self, index: usize) -> Point {
        self.origin + Point::new((index % self.width) as f64, (index / self.width) as f64) * self.cell
    }

    /// The entry of `values` for the cell that `point` is in. Off the grid, it is that of some cell at the grid's edge.
    pub fn nearest_value(self, values: &[f32], point: Point) -> f64 {
        let Point { x, y } = (point - self.origin) * self.cell.recip();
        let [column, row] =
            [(x, self.width), (y, self.height)].map(|(at, count)| ((at + 0.5) as u32 as usize).min(count - 1));
        values[row * self.width + column].into()
    }

    /// Interpolates `values`, which has one entry for each cell, at `point`. Returns `None` off the grid.
    pub fn value(self, values: &[f32], point: Point) -> Option<f64> {
        let Point { x, y } = (point - self.origin) / self.cell;
        let (column, row) = (x as usize, y as usize);
        if x < 0.0 || y < 0.0 || column + 1 >= self.width || row + 1 >= self.height {
            return None;
        }
        let (index, right, down) = (row * self.width + column, (x - column as f64) as f32, (y - row as f64) as f32);
        let across = |index: usize| values[index] + right * (values[index + 1] - values[index]);
        Some(f64::from(across(index) + down * (across(index + self.width) - across(index))))
    }
}

impl Original {
    /// Prepares `outline`, which must not be empty, for a search with `pieces`.
    pub fn of(outline: &Outline, pieces: &[Piece]) -> Self {
        let unit = thickness(pieces);
        let reach = pieces.iter().map(|piece| piece.shape.radius()).fold(MIN_MARGIN * unit, f64::max);
        let frame = outline.bounds().grown(reach + MIN_MARGIN * unit / 2.0);
        let cell = (CELL_SIZE * unit).max(frame.size().x.max(frame.size().y) / MAX_CELLS_PER_SIDE);
        let [width, height] = [frame.size().x, frame.size().y].map(|side| (side / cell) as usize + 2);
        let grid = SampleGrid { origin: frame.min, cell, width, height };

        let smoothed = |radius: f64| outline.offset(radius * unit).offset(-radius * unit).simplified(0.03 * unit);
        let probed = LIMB_PROBES.map(|probe| (probe, smoothed(-probe.radius), smoothed(probe.radius)));
        let (edges, solid): (Vec<Segment>, _) = (outline.edges().collect(), outline.without_holes());
        let cell_values = |index: usize| {
            let point = grid.point(index);
            let gaps = edges.iter().map(|edge| ((edge.nearest(point) - point).length_squared(), edge));
            let (gap, edge) = gaps.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, &edges[0]));
            let gap = gap.sqrt() / unit;
            let near = probed.iter().filter(|(probe, ..)| gap <= probe.radius);
            let weight = if outline.contains(point) {
                1.0 + near.filter(|(_, bulk, _)| !bulk.contains(point)).map(|(probe, ..)| probe.weight).sum::<f64>()
            } else if solid.contains(point) {
                // Covering a hole costs less than filling a bay of the outer rim.
                -OUTSIDE_PENALTY * gap
            } else {
                -OUTSIDE_PENALTY * gap
                    - near.filter(|(.., hull)| hull.contains(point)).map(|(probe, ..)| probe.weight).sum::<f64>()
            };
            let rim = edge.direction() * (1.0 - gap / MAX_FOLLOWING_DISTANCE).max(0.0);
            (weight as f32, [rim.x as f32, rim.y as f32])
        };
        let (weights, rim) = (0..width * height).into_par_iter().map(cell_values).unzip();
        Self { parts: outline.parts(), grid, weights, rim }
    }

    /// The index of the part of the shape that contains `point`, or else is nearest to it.
    pub fn part_at(&self, point: Point) -> usize {
        let gap = |part: &Outline| if part.contains(point) { 0.0 } else { part.distance(point) };
        let gaps = self.parts.iter().filter(|_| self.parts.len() > 1).map(gap).enumerate();
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }
}
