//! The layers of a file for a laser cutter, which group its lines by what they cut out.

use crate::geometry::Polygon;

/// A layer of a cut file. The variants are in the order of cutting: a part can move once it is free, so inner lines are
/// cut before the lines around them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutLayer {
    Pieces,
    /// The opening in a tray's frame that the figure fits into, and any islands in that opening.
    Openings,
    /// The outer edges of a tray's frame and of its base.
    Frames,
}

/// A layer of a cut file, and the closed lines that are cut on it.
pub type CutLines = (CutLayer, Vec<Polygon>);

impl CutLayer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Openings => "openings",
            Self::Frames => "frames",
        }
    }

    /// The layer's colour, as red, green and blue. Cutters' software gives each colour its own settings and its own
    /// pass.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Pieces => [255, 0, 0],
            Self::Openings => [0, 0, 255],
            Self::Frames => [0, 255, 0],
        }
    }

    /// The layer's colour as a DXF colour number.
    pub(super) fn colour_index(self) -> &'static str {
        match self {
            Self::Pieces => "1",
            Self::Openings => "5",
            Self::Frames => "3",
        }
    }
}
