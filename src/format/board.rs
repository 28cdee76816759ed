//! A board that is typed: rows of `#` for a cell, and `.` for none.

use super::limits::Limit;
use super::{Cause, Drawn, FormatError};
use crate::geometry::{Cell, Outline, Polygon, Tiling};

/// Share of a cell's size by which its neighbour's corners may miss its own.
const SEAM: f64 = 1e-6;

/// Whether a file that begins with this word is one.
pub fn is_start(word: &str) -> bool {
    word.starts_with(['#', '.']) && word.chars().all(|mark| "#.".contains(mark))
}

/// There is at least one cell. All rows may be indented alike, and may have a space after every mark.
pub fn read(text: &str) -> Result<Vec<Cell>, FormatError> {
    let lines = || text.lines().map(str::trim_end);
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let rows = || lines().map(|line| line.get(margin..).unwrap_or_default());
    let is_spaced = rows().all(|row| row.chars().skip(1).step_by(2).all(|mark| mark == ' '));
    let mut cells = Vec::new();
    let numbered = rows().zip(1..).skip_while(|(marks, _)| marks.is_empty());
    for ((marks, line), row) in numbered.zip(0..) {
        for (mark, column) in marks.chars().step_by(1 + usize::from(is_spaced)).zip(0..) {
            match mark {
                '#' => cells.push(Cell { row, column }),
                '.' => {}
                other => return Err(Cause::NoMark(other).at(line)),
            }
            Limit::BoardCells.check(cells.len().max(row.max(column) as usize)).map_err(|cause| cause.at(line))?;
        }
    }
    if cells.is_empty() { Err(Cause::NoCell.into()) } else { Ok(cells) }
}

/// The board as one shape.
pub fn drawn(cells: &[Cell], tiling: Tiling) -> Drawn {
    let polygons: Vec<Polygon> = cells.iter().map(|&cell| tiling.polygon(cell)).collect();
    Drawn { rings: Outline::union(&polygons, SEAM * tiling.size).rings, ..Drawn::plain(Polygon::default(), 1) }
}
