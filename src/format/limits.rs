//! The maximum sizes and counts that a file may have. A file that exceeds one is refused with an error that names it.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
pub enum Limit {
    #[error("figures in a file")]
    Figures,
    #[error("pieces in a puzzle")]
    Pieces,
    #[error("corners in a piece")]
    PieceCorners,
    #[error("corners in an outline")]
    OutlineCorners,
    #[error("elements and attributes")]
    Nodes,
    #[error("selectors in the style sheets")]
    Selectors,
    #[error("shapes in a drawing")]
    Shapes,
    #[error("cells on a board, or in one of its rows or columns")]
    BoardCells,
    #[error("pages")]
    Pages,
    #[error("lines in a DXF drawing")]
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
}
