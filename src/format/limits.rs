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
/// All that a pack unpacks to.
pub const PACK_BYTES: u64 = 256 << 20;
/// Room for the most puzzles, each with a picture and with what desktops add to both.
pub const PACK_ENTRIES: usize = 100_000;
