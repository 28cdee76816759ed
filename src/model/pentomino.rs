//! Recognises the twelve pentominoes, each of which is named by a letter.

use super::Shape;
use crate::geometry::{Point, Polygon};

/// Each pentomino's letter and its rows of cells, with one bit for each cell.
const PATTERNS: [(char, &[u8]); 12] = [
    ('F', &[0b011, 0b110, 0b010]),
    ('I', &[0b11111]),
    ('L', &[0b1111, 0b1000]),
    ('N', &[0b1110, 0b0011]),
    ('P', &[0b111, 0b110]),
    ('T', &[0b111, 0b010, 0b010]),
    ('U', &[0b101, 0b111]),
    ('V', &[0b100, 0b100, 0b111]),
    ('W', &[0b100, 0b110, 0b011]),
    ('X', &[0b010, 0b111, 0b010]),
    ('Y', &[0b1111, 0b0100]),
    ('Z', &[0b110, 0b010, 0b011]),
];

/// How far an edge of a pentomino may be off the grid of its cells, as a share of a cell's side.
const GRID_TOLERANCE: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Pentomino {
    pub letter: char,
    /// The five squares, in the shape's coordinates. The one nearest to the centroid comes first.
    pub cells: Vec<Polygon>,
}

impl Pentomino {
    pub fn of(shape: &Shape) -> Option<Self> {
        let (polygon, side) = (shape.polygon(), (shape.area() / 5.0).sqrt());
        let (origin, across) = (polygon.corner(0), polygon.edges().next()?.direction() * side);
        let down = across.turned(90.0);
        let is_whole = |step: Point, axis: Point| {
            Some(step.dot(axis) / (side * side)).is_some_and(|cells| (cells - cells.round()).abs() < GRID_TOLERANCE)
        };
        polygon
            .edges()
            .all(|edge| {
                is_whole(edge.step(), across)
                    && is_whole(edge.step(), down)
                    && (edge.step().dot(across) * edge.step().dot(down)).abs() < GRID_TOLERANCE * side.powi(4)
            })
            .then_some(())?;
        let at = |x: f64, y: f64| origin + across * x + down * y;
        let all = (-5..5).flat_map(|x| (-5..5).map(move |y| (x, y)));
        let covered: Vec<(i32, i32)> =
            all.filter(|&(x, y)| polygon.contains(at(f64::from(x) + 0.5, f64::from(y) + 0.5))).collect();
        let (letter, _) = PATTERNS.into_iter().find(|(_, rows)| matches_pattern(&covered, rows))?;
        let cell = |&(x, y): &(i32, i32)| {
            Polygon::new(
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, below)| at((x + right).into(), (y + below).into())),
            )
        };
        let mut cells: Vec<Polygon> = covered.iter().map(cell).collect();
        cells.sort_by(|a, b| a.centroid().length().total_cmp(&b.centroid().length()));
        Some(Self { letter, cells })
    }
}

/// Whether `cells`, turned and flipped in some way, are the five cells that the bits of `rows` mark.
fn matches_pattern(cells: &[(i32, i32)], rows: &[u8]) -> bool {
    (0..8).any(|symmetry: u8| {
        let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
        let turned = cells
            .iter()
            .map(|&(x, y)| if symmetry & 4 == 0 { (x, y) } else { (y, x) })
            .map(|(x, y)| (x * sign(1), y * sign(2)));
        let (left, top) = turned.clone().fold((i32::MAX, i32::MAX), |(left, top), (x, y)| (left.min(x), top.min(y)));
        let is_in_pattern =
            |(x, y): (i32, i32)| rows.get((y - top) as usize).is_some_and(|row| u32::from(*row) >> (x - left) & 1 == 1);
        cells.len() == 5 && turned.into_iter().all(is_in_pattern)
    })
}
