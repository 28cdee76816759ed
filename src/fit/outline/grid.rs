//! A rough outline and the pieces as cells of one grid, on which the area that they share takes only a few lookups.

use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};
use crate::solve::{Kinds, Placement};

/// The width, in cells, of the halo: the band around a piece that shows how snugly it lies.
const HALO_WIDTH: isize = 2;
/// A piece is not tried where the outline or another piece reaches this many cells deep into one of its corners.
const PROBE_DEPTH: f64 = 3.5;
/// The spacing, in cells, of the places at which a piece is tried.
pub(super) const STRIDE: usize = 2;
/// The number of empty cells between the outline and the border of the grid.
const MARGIN_CELLS: f64 = 10.0;
/// An offset, in cells, that keeps the centres of cells off the level and diagonal edges of a piece.
const CELL_OFFSET: Point = Point::new(0.23, 0.41);

/// A rough outline as a bitmap. Cells are numbered row by row, so that a step in any direction is one number.
pub(super) struct OutlineGrid {
    pub width: usize,
    /// For each cell, 1 if it is inside the outline and 0 if not.
    pub inside: Vec<u8>,
    /// The centre of the grid's first cell.
    origin: Point,
    /// The side of a cell, in board units.
    cell: f64,
}

impl OutlineGrid {
    /// Rasterises `outline` into cells of side `cell`. However thin the outline is, the grid has room for a piece that
    /// reaches `radius` from its centroid.
    pub fn new(outline: &Outline, cell: f64, radius: f64) -> Self {
        let bounds = outline.bounds();
        let bounds = bounds.union(Bounds::around(bounds.centre(), radius)).grown(MARGIN_CELLS * cell);
        let size = bounds.size() / cell;
        let (width, height) = (size.x as usize + 1, size.y as usize + 1);
        let origin = bounds.min + Point::new(0.5, 0.5) * cell;
        let rings: Vec<Polygon> = outline.map(|corner| (corner - origin) / cell).rings;
        let mut inside = vec![0; width * height];
        for (y, row) in inside.chunks_mut(width).enumerate() {
            for (from, to) in runs_inside(&rings, y as f64) {
                row[from as usize..to as usize].fill(1);
            }
        }
        Self { width, inside, origin, cell }
    }

    /// How much of the neighbourhood of `point` is inside the outline, from 0 to 1.
    pub fn inside_share(&self, point: Point) -> f64 {
        let Point { x, y } = (point - self.origin) / self.cell;
        if x < 0.0 || y < 0.0 || x >= (self.width - 1) as f64 {
            return 0.0;
        }
        // Casts are used, since `fract` is a call into the C library on plain x86-64.
        let (left, top) = (x as u32, y as u32);
        let first = top as usize * self.width + left as usize;
        let at = |index: usize| f64::from(self.inside.get(index).copied().unwrap_or(0));
        let row = |index: usize| at(index) + (at(index + 1) - at(index)) * (x - f64::from(left));
        row(first) + (row(first + self.width) - row(first)) * (y - f64::from(top))
    }
}

/// The half-open ranges of whole x that lie inside `rings` at height `y`.
fn runs_inside(rings: &[Polygon], y: f64) -> Vec<(isize, isize)> {
    let edges = rings.iter().flat_map(Polygon::edges).filter(|edge| (edge.from.y > y) != (edge.to.y > y));
    let mut ends: Vec<isize> =
        edges.map(|edge| edge.from.lerp(edge.to, (y - edge.from.y) / edge.step().y).x.ceil() as isize).collect();
    ends.sort_unstable();
    ends.as_chunks::<2>().0.iter().map(|&[from, to]| (from, to)).filter(|(from, to)| from < to).collect()
}

/// The cells that a piece covers, as half-open ranges of offsets from the cell of its centroid.
pub(super) struct Runs {
    runs: Vec<(isize, isize)>,
    /// The total number of cells in the runs.
    pub cells: i32,
}

impl Runs {
    fn new(mut all: Vec<(isize, isize)>) -> Self {
        all.sort_unstable();
        let mut runs: Vec<(isize, isize)> = Vec::new();
        for (from, to) in all {
            match runs.last_mut() {
                Some((_, end)) if from <= *end => *end = (*end).max(to),
                _ => runs.push((from, to)),
            }
        }
        Self { cells: runs.iter().map(|(from, to)| (to - from) as i32).sum(), runs }
    }

    /// Counts the empty cells under the runs at each of the `PLACES` consecutive places that start at `place`.
    /// `free_before` has the number of empty cells before each cell. Several places cost about as much as one.
    pub fn counts<const PLACES: usize>(&self, free_before: &[i32], place: usize) -> [i32; PLACES] {
        let at = |step: isize| &free_before[place.wrapping_add_signed(step)..][..PLACES];
        self.runs.iter().fold([0; PLACES], |sums, &(from, to)| {
            let (from, to) = (at(from), at(to));
            std::array::from_fn(|lane| sums[lane] + to[lane] - from[lane])
        })
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    /// Marks the cells under the runs as taken in `free`, for a piece at `place`.
    pub fn clear(&self, free: &mut [u8], place: usize) {
        for &(from, to) in &self.runs {
            free[place.wrapping_add_signed(from)..place.wrapping_add_signed(to)].fill(0);
        }
    }

    pub fn contains(&self, step: isize) -> bool {
        self.runs.get(self.runs.partition_point(|&(_, to)| to <= step)).is_some_and(|&(from, _)| from <= step)
    }
}

/// One kind of piece at one angle.
pub(super) struct Stamp {
    pub kind: usize,
    pose: Pose,
    pub body: Runs,
    /// The cells of the piece together with the band of [`HALO_WIDTH`] around it.
    pub with_halo: Runs,
    /// The offsets of a cell well inside each corner and one near the centroid, for a quick test of whether there is
    /// room.
    probes: Vec<isize>,
    /// Every cell at which the stamp may be tried. From each it can move by [`STRIDE`] and stay on the grid.
    pub places: Vec<usize>,
    /// The places at which all of the stamp's probes are inside the outline.
    pub likely_places: Vec<usize>,
}

impl Stamp {
    /// Makes a stamp of each kind for every distinct way to lay one of its edges along one of `directions`.
    pub fn all(kinds: &Kinds<'_>, directions: &[f64], grid: &OutlineGrid) -> Vec<Self> {
        let mut stamps = Vec::new();
        for (index, kind) in kinds.all.iter().enumerate() {
            let mut seen: Vec<Polygon> = Vec::new();
            for flipped in [false, true] {
                let level = kind.shape.polygon().posed(Pose::new(Point::ZERO, 0.0, flipped));
                for degrees in
                    level.edges().flat_map(|edge| directions.iter().map(move |to| to - edge.step().degrees()))
                {
                    // Angles measured on six-decimal corners come out a millionth off.
                    let pose = Pose::new(Point::ZERO, (degrees * 1e4).round() / 1e4, flipped);
                    let polygon = kind.shape.polygon().posed(pose);
                    if seen.len() < Self::MAX_PER_KIND
                        && seen.iter().all(|other| other.deviation(&polygon) > grid.cell / 2.0)
                    {
                        stamps.push(Self::new(index, pose, &polygon, grid));
                        seen.push(polygon);
                    }
                }
            }
        }
        stamps
    }

    /// The most stamps for one kind of piece, which bounds the work for a piece with very many edges.
    const MAX_PER_KIND: usize = 96;

    fn new(kind: usize, pose: Pose, polygon: &Polygon, grid: &OutlineGrid) -> Self {
        let polygon = polygon.map(|corner| corner / grid.cell + CELL_OFFSET);
        let (Bounds { min, max }, width) = (polygon.bounds(), grid.width as isize);
        let (mut body, mut with_halo, mut deep) = (Vec::new(), Vec::new(), Vec::new());
        let depth = PROBE_DEPTH.min(0.6 * polygon.thickness());
        for y in min.y as isize..=max.y as isize {
            for (from, to) in runs_inside(std::slice::from_ref(&polygon), y as f64) {
                body.push((y * width + from, y * width + to));
                for down in -HALO_WIDTH..=HALO_WIDTH {
                    let (row, reach) = ((y + down) * width, HALO_WIDTH - isize::from(down.abs() == HALO_WIDTH));
                    with_halo.push((row + from - reach, row + to + reach));
                }
                let cells = (from..to).map(|x| (Point::new(x as f64, y as f64), y * width + x));
                deep.extend(
                    cells.filter(|&(cell, _)| polygon.edges().all(|edge| !edge.nearest(cell).is_within(depth, cell))),
                );
            }
        }
        let probe = |corner: Point| {
            let distance = |cell: &Point| (*cell - corner).length_squared();
            deep.iter().min_by(|(a, _), (b, _)| distance(a).total_cmp(&distance(b))).map(|&(_, step)| step)
        };
        let probes = polygon.corners.iter().copied().chain([Point::ZERO]).filter_map(probe).collect();
        let range = |low: f64, high: f64, size: usize| {
            let spare = HALO_WIDTH as usize + STRIDE + 2;
            (((-low) as usize + spare).next_multiple_of(STRIDE)..size.saturating_sub(high as usize + spare))
                .step_by(STRIDE)
        };
        let rows = range(min.y, max.y, grid.inside.len() / grid.width);
        let places = rows.flat_map(|y| range(min.x, max.x, grid.width).map(move |x| y * grid.width + x)).collect();
        let mut stamp = Self {
            kind,
            pose,
            body: Runs::new(body),
            with_halo: Runs::new(with_halo),
            probes,
            places,
            likely_places: Vec::new(),
        };
        let mut likely_places = stamp.places.clone();
        stamp.keep_places_with_room(&grid.inside, &mut likely_places);
        stamp.likely_places = likely_places;
        stamp
    }

    /// The likely places from which `cell` lies between the stamp's first and last cells, so that it may be covered.
    pub fn likely_places_over(&self, cell: usize) -> &[usize] {
        let (Some(&(start, _)), Some(&(_, end))) = (self.body.runs.first(), self.body.runs.last()) else { return &[] };
        let until = |step: isize| self.likely_places.partition_point(|&place| place as isize + step <= cell as isize);
        &self.likely_places[until(end)..until(start)]
    }

    /// Keeps only the `places` at which all of the stamp's probes are on empty cells, which are 1 in `free`.
    pub fn keep_places_with_room(&self, free: &[u8], places: &mut Vec<usize>) {
        for &step in &self.probes {
            let mut kept = 0;
            for index in 0..places.len() {
                let place = places[index];
                places[kept] = place;
                kept += usize::from(free[place.wrapping_add_signed(step)]);
            }
            places.truncate(kept);
        }
    }

    pub fn placement(&self, place: usize, grid: &OutlineGrid) -> Placement {
        let cell = Point::new((place % grid.width) as f64, (place / grid.width) as f64) + CELL_OFFSET;
        Placement { kind: self.kind, pose: self.pose.moved(grid.origin + cell * grid.cell) }
    }
}
