//! The lines of a cut file, by what they cut out.

use crate::geometry::Polygon;

/// In the order of cutting. A part moves once it is free, so whatever lies within a line is cut before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutLayer {
    Pieces,
    /// Of a tray: the figure's place, and any islands in it.
    Openings,
    /// The rims of a tray's frame and of its base.
    Frames,
}

pub type CutLines = (CutLayer, Vec<Polygon>);

impl CutLayer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Openings => "openings",
            Self::Frames => "frames",
        }
    }

    /// Cutters' programs give each colour its own settings and its own turn.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Pieces => [255, 0, 0],
            Self::Openings => [0, 0, 255],
            Self::Frames => [0, 255, 0],
        }
    }

    /// The same colour, as DXF numbers it.
    pub(super) fn colour_index(self) -> &'static str {
        match self {
            Self::Pieces => "1",
            Self::Openings => "5",
            Self::Frames => "3",
        }
    }
}
