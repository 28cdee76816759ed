use std::fmt;

use super::Figure;
use crate::geometry::Contour;
use crate::model::{Piece, contours, has_curves};

/// The cell size, in board units, of the grid to which coordinates and lengths are rounded before they are hashed.
const GRID_CELL: f64 = 0.5;
/// The share of a cell by which the rounding grid is shifted, so that round coordinates lie well inside its cells.
const GRID_OFFSET: f64 = 0.371;

/// A hash of a silhouette and the pieces that fill it. It does not depend on the file's name, the figure's place on the
/// board, the order of the pieces or the solution that is stored.
///
/// Records are filed under it, so the key of a puzzle must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ShapeKey(u64);

impl ShapeKey {
    pub fn of(pieces: &[Piece]) -> Self {
        let cell = |length: f64| (length / GRID_CELL + GRID_OFFSET).floor() as i64;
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
        let mut corners: Vec<[i64; 2]> = corners.map(|corner| [cell(corner.x), cell(corner.y)]).collect();
        let shapes = pieces.iter().map(|piece| piece.shape.polygon());
        let mut sizes: Vec<[i64; 2]> =
            shapes.map(|shape| [cell(shape.area().sqrt()), cell(shape.perimeter())]).collect();
        corners.sort_unstable();
        corners.dedup();
        sizes.sort_unstable();
        // FNV-1a, written out because the standard hashers may change between releases.
        let bytes = corners.into_iter().chain(sizes).flatten().flat_map(i64::to_le_bytes);
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
    }

    /// A seed for pseudo-random choices that is always the same for this shape.
    pub fn seed(self) -> u64 {
        self.0 >> 16
    }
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
