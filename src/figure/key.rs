use std::fmt;

use super::Figure;
use crate::geometry::{Contour, Point};
use crate::model::{Piece, Puzzle, centroid, contours, has_curves};

/// The cell size, in board units, of the grid to which coordinates and lengths are rounded before they are hashed.
const GRID_CELL: f64 = 0.5;
/// The share of a cell by which the rounding grid is shifted, so that round coordinates lie well inside its cells.
const GRID_OFFSET: f64 = 0.371;

/// A hash of a silhouette and the pieces that fill it. It does not depend on the file's name, the figure's place on the
/// board, the order of the pieces or the solution that is stored. The key of a task also has its terms.
///
/// Records are filed under it, so the key of a puzzle must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ShapeKey(u64);

impl ShapeKey {
    /// The key that progress with `puzzle` is filed under: that of its figure, and of its terms if it has any.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let (Self(figure), task) = (Self::of(&puzzle.pieces), &puzzle.task);
        if !puzzle.is_task() {
            return Self(figure);
        }
        let centre = centroid(&puzzle.pieces);
        let placed = |piece: &Piece| {
            let mut corners: Vec<[i64; 2]> =
                piece.contour().true_corners().map(|corner| cells(corner - centre)).collect();
            corners.sort_unstable();
            [cells(piece.pose.position - centre), size(piece)].into_iter().chain(corners).collect()
        };
        let mut given: Vec<Vec<[i64; 2]>> = puzzle.pieces.iter().filter(|piece| piece.is_given).map(placed).collect();
        let mut spares: Vec<[i64; 2]> = task.spares.iter().map(size).collect();
        given.sort_unstable();
        spares.sort_unstable();
        let terms = [
            [figure.cast_signed(), task.ways.unwrap_or(1).into()],
            [task.is_mirror.into(), task.states_number().into()],
            [given.len() as i64, spares.len() as i64],
        ];
        Self::hashed(terms.into_iter().chain(given.concat()).chain(spares))
    }

    /// The key of the figure that `pieces` make, with no terms.
    pub fn of(pieces: &[Piece]) -> Self {
        // `as_first_released` would mistake the cusp where a curve meets a side for a gap.
        let is_curved = has_curves(pieces);
        let figure = if is_curved {
            Figure::of(pieces)
        } else {
            let (_, figure) = Figure::as_first_released(pieces);
            figure
        };
        let (centre, rings) =
            (figure.outline().centroid(), contours(figure.outline(), is_curved).collect::<Vec<Contour>>());
        let corners = rings.iter().flat_map(Contour::true_corners).map(|corner| corner - centre);
        let mut corners: Vec<[i64; 2]> = corners.map(cells).collect();
        let mut sizes: Vec<[i64; 2]> = pieces.iter().map(size).collect();
        corners.sort_unstable();
        corners.dedup();
        sizes.sort_unstable();
        Self::hashed(corners.into_iter().chain(sizes))
    }

    /// Hashes `pairs` with FNV-1a, which is written out because the standard hashers may change between releases.
    fn hashed(pairs: impl Iterator<Item = [i64; 2]>) -> Self {
        let bytes = pairs.flatten().flat_map(i64::to_le_bytes);
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
    }

    /// A seed for pseudo-random choices that is always the same for this shape.
    pub fn seed(self) -> u64 {
        self.0 >> 16
    }
}

fn cell(length: f64) -> i64 {
    (length / GRID_CELL + GRID_OFFSET).floor() as i64
}

fn cells(point: Point) -> [i64; 2] {
    [cell(point.x), cell(point.y)]
}

/// Two lengths that tell the shapes of pieces apart.
fn size(piece: &Piece) -> [i64; 2] {
    let shape = piece.shape.polygon();
    [cell(shape.area().sqrt()), cell(shape.perimeter())]
}

impl fmt::Display for ShapeKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

impl From<ShapeKey> for String {
    fn from(key: ShapeKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for ShapeKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
