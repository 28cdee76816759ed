//! What a puzzle is: pieces, where they lie, and the parameters that it is played with.

mod arrangement;
mod colour;
mod extras;
mod gaps;
mod layout;
mod level;
mod pack;
mod parameters;
mod piece;
mod piece_set;
mod puzzle;
mod validity;

pub use arrangement::{
    CLASSIC_AREA, bounds, centroid, clusters, corner_count, match_pieces, natural_step, polygons, posed, silhouette,
    thickness, total_area,
};
pub use colour::Colour;
pub use extras::{Element, Extras, Node, PieceExtras, PuzzleExtras};
pub use gaps::{looseness, narrows};
pub use layout::{start_layout, tidy_layout};
pub use level::Level;
pub use pack::{Cover, Member, Pack};
pub use parameters::{Overrides, Parameter, Parameters, Transform, VerifierSettings};
pub use piece::{Piece, Shape};
pub use piece_set::PieceSet;
pub use puzzle::Puzzle;
pub use validity::{Overlap, check_playable, deepest_overlap, faulty_overlaps, overlaps};

#[cfg(test)]
mod tests;
