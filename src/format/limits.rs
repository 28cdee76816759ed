//! The most that a file may ask for. Each is refused by name.

pub const FILE_BYTES: u64 = 32 << 20;
pub const FIGURES: usize = 20_000;
pub const PIECES: usize = 256;
pub const PIECE_CORNERS: usize = 1000;
pub const OUTLINE_CORNERS: usize = 10_000;
pub const NESTING: usize = 64;
/// Elements, attributes, comments and runs of text together. The largest puzzle needs 770,000.
pub const XML_NODES: usize = 1_000_000;
/// All the text that a file's own entities may expand to.
pub const ENTITY_BYTES: usize = 1 << 20;
/// Board units either side of 0.
pub const COORDINATE: f64 = 1e6;
pub const IMAGE_PIXELS: u64 = 100_000_000;
/// All that the streams of a PDF unpack to.
pub const PDF_BYTES: u64 = 512 << 20;
/// All that a pack unpacks to.
pub const PACK_BYTES: u64 = 256 << 20;
/// Room for the most puzzles, each with a picture and with what desktops add to both.
pub const PACK_ENTRIES: usize = 100_000;

/// What a file may have only so many of.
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
