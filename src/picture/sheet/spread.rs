//! Divides a shape that is too large for one page among as few sheets as possible.
//!
//! The sheets lie in rows and columns, and overlap. The shape is tried at several angles and offsets under them, and
//! a sheet that would show none of it is left out. All lengths are in millimetres.

use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};

/// The most sheets that one shape is spread over.
pub(super) const MAX_SHEETS: usize = 24;
/// The width of the strip that two neighbouring sheets both show. They are joined along its middle.
pub(super) const OVERLAP: f64 = 8.0;
/// The angles, in degrees, that a shape may be turned by. An earlier one wins if it takes no more sheets.
pub(super) const TURNS: [f64; 12] = [0.0, -90.0, -45.0, 45.0, -15.0, 15.0, -30.0, 30.0, -60.0, 60.0, -75.0, 75.0];
/// The shares of the spare room that are tried before the shape, in each direction. An earlier one wins a tie.
const SHIFTS: [f64; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];
/// The clear space between a shape and the outer edge of its sheets' windows, which holds its outline's stroke.
const CLEARANCE: f64 = 0.5;
/// A sheet that shows less of the shape than this, in square millimetres, is empty.
const MIN_AREA: f64 = 0.01;

/// A sheet's column and row.
pub(super) type Cell = (i32, i32);

pub(super) struct Spread {
    /// The angle that the shape is turned by, about the origin.
    pub degrees: f64,
    /// The part of the turned shape's plane that the sheet in the first column and row shows.
    first: Bounds,
    /// The sheets that show some of the shape, row by row.
    pub sheets: Vec<Cell>,
}

impl Spread {
    /// Spreads `shape` over sheets that each show an area of the size `window`. Returns `None` if it takes more than
    /// [`MAX_SHEETS`].
    pub fn of(shape: &Outline, window: Point) -> Option<Self> {
        let pitch = window - Point::new(OVERLAP, OVERLAP);
        let mut spreads = Vec::new();
        for degrees in TURNS {
            let shape = shape.posed(Pose::new(Point::ZERO, degrees, false));
            let bounds = shape.bounds().grown(CLEARANCE);
            let count = |length: f64, pitch: f64| ((length - OVERLAP) / pitch).ceil().max(1.0);
            let (columns, rows) = (count(bounds.size().x, pitch.x), count(bounds.size().y, pitch.y));
            if pitch.x.min(pitch.y) < OVERLAP || columns * rows > 3.0 * MAX_SHEETS as f64 {
                continue;
            }
            let spare = Point::new(columns * pitch.x + OVERLAP, rows * pitch.y + OVERLAP) - bounds.size();
            for (across, down) in SHIFTS.into_iter().flat_map(|across| SHIFTS.map(|down| (across, down))) {
                let min = bounds.min - Point::new(across * spare.x, down * spare.y);
                let mut spread = Self { degrees, first: Bounds { min, max: min + window }, sheets: Vec::new() };
                let (columns, rows) = (columns as i32, rows as i32);
                spread.sheets = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))).collect();
                let is_used =
                    |cell: &Cell| shape.area_within(&Polygon::new(spread.trimmed(*cell).corners())) > MIN_AREA;
                spread.sheets = spread.sheets.iter().copied().filter(is_used).collect();
                spreads.push(spread);
            }
        }
        let possible = spreads.into_iter().filter(|spread| (1..=MAX_SHEETS).contains(&spread.sheets.len()));
        possible.min_by_key(|spread| (!spread.hangs_together(), spread.sheets.len()))
    }

    /// The part of the turned shape's plane that the sheet at `cell` shows.
    pub fn window(&self, (column, row): Cell) -> Bounds {
        let pitch = self.first.size() - Point::new(OVERLAP, OVERLAP);
        self.first.moved(Point::new(f64::from(column) * pitch.x, f64::from(row) * pitch.y))
    }

    /// What is left of a sheet's window once it is cut along every line at which it joins another.
    pub fn trimmed(&self, cell: Cell) -> Bounds {
        let [top, right, bottom, left] = self.neighbours(cell).map(|other| other.map_or(0.0, |_| OVERLAP / 2.0));
        let Bounds { min, max } = self.window(cell);
        Bounds { min: min + Point::new(left, top), max: max - Point::new(right, bottom) }
    }

    /// The indices of the sheets above `cell`, to its right, below it and to its left.
    pub fn neighbours(&self, (column, row): Cell) -> [Option<usize>; 4] {
        [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)]
            .map(|other| self.sheets.iter().position(|&cell| cell == other))
    }

    /// Whether every sheet is joined to the first, directly or by way of others.
    fn hangs_together(&self) -> bool {
        let (mut reached, mut next) = (vec![0], 0);
        while let Some(&index) = reached.get(next) {
            for other in self.neighbours(self.sheets[index]).into_iter().flatten() {
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == self.sheets.len()
    }
}
