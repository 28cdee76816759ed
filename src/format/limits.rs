//! The maximum sizes and counts that a file may have. A file that exceeds one is refused with an error that names it.

use crate::language::tr;

/// The maximum size of a file that is read, in bytes.
pub const FILE_BYTES: u64 = 32 << 20;
/// The maximum number of figures in a file, or of puzzles in a pack.
pub const FIGURES: usize = 20_000;
/// The maximum number of pieces in a puzzle.
pub const PIECES: usize = 256;
/// The maximum number of corners of one piece.
pub const PIECE_CORNERS: usize = 1000;
/// The maximum number of corners of an outline, or of one SVG shape.
pub const OUTLINE_CORNERS: usize = 10_000;
/// The maximum depth to which XML elements, SVG `<use>` references, CSS at-rules and DXF blocks may nest.
pub const NESTING: usize = 64;
/// The maximum number of elements, attributes, comments and runs of text in an XML file, all together. The largest
/// puzzle needs 770,000.
pub const XML_NODES: usize = 1_000_000;
/// The maximum total size, in bytes, to which the entities that an XML file declares may expand.
pub const ENTITY_BYTES: usize = 1 << 20;
/// The maximum absolute value of a coordinate, in board units.
pub const COORDINATE: f64 = 1e6;
/// The maximum number of pixels in a picture.
pub const IMAGE_PIXELS: u64 = 100_000_000;
/// The maximum total size of a PDF's streams once they are decompressed, in bytes.
pub const PDF_BYTES: u64 = 512 << 20;
/// The maximum total size of a pack's files once they are decompressed, in bytes.
pub const PACK_BYTES: u64 = 256 << 20;
/// The maximum number of entries in a zip file. It allows for the largest pack with a picture for each puzzle, and for
/// the hidden files that desktops add.
pub const PACK_ENTRIES: usize = 100_000;
/// The maximum number of puzzles in a SCORM package, whose stars must all fit in what a learning platform stores.
pub const SCORM_PUZZLES: usize = 400;

/// A kind of thing of which a file may have only a limited number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Limit {
    Figures,
    Pieces,
    PieceCorners,
    OutlineCorners,
    Nodes,
    Selectors,
    Shapes,
    BoardCells,
    Pages,
    Lines,
}

impl Limit {
    /// The maximum number of these things that is allowed.
    pub fn most(self) -> usize {
        match self {
            Self::Figures => FIGURES,
            Self::Pieces => PIECES,
            Self::PieceCorners => PIECE_CORNERS,
            Self::OutlineCorners => OUTLINE_CORNERS,
            Self::Nodes => XML_NODES,
            Self::Selectors => 20_000,
            Self::Shapes => 4000,
            Self::BoardCells => 10_000,
            Self::Pages => 300,
            Self::Lines => 100_000,
        }
    }

    /// Says that a file has more of these things than is allowed.
    pub(super) fn excess(self) -> String {
        let most = self.most().to_string();
        match self {
            Self::Figures => tr!("limit-figures", most = most),
            Self::Pieces => tr!("limit-pieces", most = most),
            Self::PieceCorners => tr!("limit-piece-corners", most = most),
            Self::OutlineCorners => tr!("limit-outline-corners", most = most),
            Self::Nodes => tr!("limit-nodes", most = most),
            Self::Selectors => tr!("limit-selectors", most = most),
            Self::Shapes => tr!("limit-shapes", most = most),
            Self::BoardCells => tr!("limit-board-cells", most = most),
            Self::Pages => tr!("limit-pages", most = most),
            Self::Lines => tr!("limit-lines", most = most),
        }
    }

    /// The word by which a message tells apart the things whose number a file can state.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Figures => "figures",
            Self::Pieces => "pieces",
            Self::PieceCorners => "corners",
            _ => "other",
        }
    }
}
