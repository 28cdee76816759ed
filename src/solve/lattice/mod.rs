//! Figures and pieces that are made of the cells of one lattice: squares, triangles or hexagons.
//!
//! Filling such a figure is an exact cover of its cells. No solution is missed: by the argument of corner filling,
//! every piece of every solution lies on the lattice.

mod bits;
mod exact_cover;
mod frame;
mod proofs;
mod restarts;

pub use self::exact_cover::CoverSearch;
use self::frame::{CellKey, LatticeFrame};
pub(super) use self::restarts::search_with_restarts;
use super::kinds::{Kinds, PieceKind};
use super::{Filling, Obstacle, Placement};
use crate::figure::Figure;
use crate::geometry::{Outline, Point, Polygon, Pose, Tile};
use crate::model::{Mesh, total_area};

const MAX_CELLS: usize = 4096;
/// The size of the largest bit set, which limits both the number of stamps and the places that one stamp may span.
const MAX_BITS: usize = 512;

/// One kind of piece at one angle and one side up, as the cells that it covers.
#[derive(Clone, Debug)]
struct Stamp {
    kind: usize,
    /// The piece's pose when the centre of its first cell is at the origin. `None` for the stamp of a cell left empty.
    pose: Option<Pose>,
    /// The offset of each of the stamp's cells from the place of its first, in ascending order.
    offsets: Vec<usize>,
    /// The places where the stamp's first cell may lie.
    starts: Vec<usize>,
}

/// A figure as cells of a lattice, with the stamps that may cover them.
///
/// A place is a cell's number, counted row by row. Rows run across the figure's short side, so that the front of the
/// search stays narrow, and each ends in a place that is no cell.
pub struct Lattice {
    frame: LatticeFrame,
    columns: usize,
    is_cell: Vec<bool>,
    stamps: Vec<Stamp>,
    /// The number of pieces of each kind, followed by the number of cells that stay empty.
    counts: Vec<usize>,
    filling: Filling,
    obstacle: Option<Obstacle>,
}

impl Lattice {
    /// Finds the lattice of the pieces that the corners of `figure` lie on, within `tolerance`. Returns `None` if there
    /// is none, or if it is too large for the search.
    pub fn find(figure: &Figure, kinds: &Kinds<'_>, tolerance: f64) -> Option<Self> {
        let (outline, mesh) = (figure.outline(), mesh_of(kinds)?);
        // A tolerance grows with the figure, and on a large board it would take in a good part of a cell.
        let tolerance = tolerance.min(mesh.side / 8.0);
        let triangles = (mesh.tile == Tile::Hexagon).then_some(Mesh { tile: Tile::Triangle, ..mesh });
        let mut meshes = std::iter::once(mesh).chain(triangles);
        meshes.find_map(|mesh| Self::over(outline, LatticeFrame::of(outline, mesh, tolerance)?, kinds))
    }

    /// Finds the lattice that runs along the x axis and comes nearest to the corners of a rough `outline`. Returns
    /// `None` unless as many of its cells lie under the outline as the pieces have.
    pub fn under(outline: &Outline, kinds: &Kinds<'_>) -> Option<Self> {
        Self::over(
            outline,
            LatticeFrame::nearest(outline, mesh_of(kinds).filter(|mesh| mesh.tile != Tile::Hexagon)?)?,
            kinds,
        )
    }

    /// The reason why the figure cannot be filled, if a quick proof on its cells found one.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    fn over(outline: &Outline, frame: LatticeFrame, kinds: &Kinds<'_>) -> Option<Self> {
        let cells_in = |area: f64| (area / frame.mesh.cell_area()).round() as usize;
        let (count, needed) = (cells_in(outline.area()), cells_in(total_area(kinds.pieces)));
        let filling = kinds.terms.filling;
        (count <= MAX_CELLS && (count == needed || filling != Filling::Exact)).then_some(())?;
        let centres: Vec<Point> = frame.keys_in(outline)?.into_iter().map(|key| frame.centre(key)).collect();
        let (frame, keys) = frame.narrowest(&centres).filter(|_| centres.len() == count)?;
        let spare = if filling == Filling::SpareRoom { count.checked_sub(needed)? } else { 0 };
        let mut lattice = Self {
            frame,
            columns: keys.iter().map(|key| key.column as usize + 2).max()?,
            is_cell: Vec::new(),
            stamps: Vec::new(),
            counts: kinds.all.iter().map(|kind| kind.members.len()).chain([spare]).collect(),
            filling,
            obstacle: None,
        };
        let places: Vec<usize> = keys.iter().filter_map(|&key| lattice.place(key)).collect();
        lattice.is_cell = vec![false; places.iter().max()? + 1];
        for place in places {
            lattice.is_cell[place] = true;
        }
        for kind in 0..kinds.all.len() {
            lattice.add_stamps(kind, kinds)?;
        }
        for part in (0..frame.parts()).filter(|_| spare > 0) {
            let starts = lattice.cells().filter(|place| place % frame.parts() == part).collect();
            lattice.stamps.push(Stamp { kind: kinds.all.len(), pose: None, offsets: vec![0], starts });
        }
        lattice.obstacle = lattice.wrong_pocket().or_else(|| lattice.narrow_by_colours());
        (lattice.bits_needed() <= MAX_BITS).then_some(lattice)
    }

    fn add_stamps(&mut self, kind: usize, kinds: &Kinds<'_>) -> Option<()> {
        let (shape, mut seen) = (kinds.all[kind].shape.polygon(), Vec::new());
        for (degrees, flipped) in self.frame.directions().flat_map(|degrees| [(degrees, false), (degrees, true)]) {
            let side_up = Pose::new(Point::ZERO, 0.0, flipped);
            let pose = side_up.turned(degrees - side_up.apply(shape.corner(1) - shape.corner(0)).degrees());
            let frame = self.frame.moved_to(&shape.posed(pose));
            let keys = frame.keys_in(&shape.posed(pose).into())?;
            let (&first, columns) = (keys.first()?, keys.iter().map(|key| key.column));
            let step = |key: &CellKey| self.number(*key) - self.number(first);
            let offsets: Vec<usize> = keys.iter().map(|key| step(key) as usize).collect();
            let form = (first.part, offsets.clone());
            let placement = Placement { kind, pose: pose.moved(-frame.centre(first)) };
            let is_too_wide = columns.clone().max()? - columns.min()? + 1 >= self.columns as i64;
            if is_too_wide || seen.contains(&form) || !kinds.may_lie(placement) {
                continue;
            }
            let mut stamp = Stamp { kind, pose: Some(placement.pose), offsets, starts: Vec::new() };
            let fits = |&start: &usize| {
                start % self.frame.parts() == first.part as usize
                    && stamp.offsets.iter().all(|offset| self.is_cell.get(start + offset) == Some(&true))
                    && (!kinds.has_pins() || self.is_allowed(&stamp, start, kinds))
            };
            stamp.starts = self.cells().filter(fits).collect();
            self.stamps.extend(Some(stamp).filter(|stamp| !stamp.starts.is_empty()));
            seen.push(form);
        }
        (self.stamps.len() <= MAX_BITS).then_some(())
    }

    fn is_allowed(&self, stamp: &Stamp, start: usize, kinds: &Kinds<'_>) -> bool {
        kinds.may_reach(stamp.kind, self.centre(start))
            && self.placement(stamp, start).is_some_and(|placement| kinds.allows(placement))
    }

    fn placement(&self, stamp: &Stamp, start: usize) -> Option<Placement> {
        Some(Placement { kind: stamp.kind, pose: stamp.pose?.moved(self.centre(start)) })
    }

    /// The size of a bit set that can hold all the stamps, and also all the places that any one stamp spans.
    fn bits_needed(&self) -> usize {
        self.stamps
            .iter()
            .filter_map(|stamp| stamp.offsets.last())
            .fold(self.stamps.len(), |most, last| most.max(last + 1))
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_cell.len()).filter(|&place| self.is_cell[place])
    }

    fn number(&self, CellKey { row, column, part }: CellKey) -> i64 {
        (row * self.columns as i64 + column) * self.frame.parts() as i64 + part
    }

    fn place(&self, key: CellKey) -> Option<usize> {
        usize::try_from(self.number(key)).ok()
    }

    fn key(&self, place: usize) -> CellKey {
        let (whole, part) = (place / self.frame.parts(), place % self.frame.parts());
        CellKey { row: (whole / self.columns) as i64, column: (whole % self.columns) as i64, part: part as i64 }
    }

    fn centre(&self, place: usize) -> Point {
        self.frame.centre(self.key(place))
    }

    /// The place to which a `symmetry` of the figure takes the cell at `place`.
    fn image(&self, place: usize, symmetry: Pose) -> usize {
        self.place(self.frame.key(symmetry.apply(self.centre(place)))).unwrap_or(place)
    }

    /// The offsets from `place` to the later places that share a side with it.
    fn steps_to_later_neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        let row = self.columns * self.frame.parts();
        let below = match self.frame.mesh.tile {
            Tile::Square => [Some(row), None],
            Tile::Triangle => [Some(row - 1).filter(|_| place % 2 == 1), None],
            Tile::Hexagon => [Some(row), Some(row - 1)],
        };
        std::iter::once(1).chain(below.into_iter().flatten())
    }
}

/// The mesh that the pieces are made of. Returns `None` unless every corner of every piece lies on it.
fn mesh_of(kinds: &Kinds<'_>) -> Option<Mesh> {
    let mesh = Mesh::of(kinds.pieces)?;
    let is_true = |shape: &Polygon| LatticeFrame::holds(shape, mesh, 2.0 * kinds.sameness);
    kinds.all.iter().map(|kind: &PieceKind| kind.shape.polygon()).all(is_true).then_some(mesh)
}
