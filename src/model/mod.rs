//! What a puzzle is: pieces, where they lie, and the parameters that it is played with.

mod arrangement;
mod colour;
mod extras;
mod layout;
mod level;
mod pack;
mod parameters;
mod piece;
mod piece_set;
mod puzzle;
mod validity;

pub use arrangement::{
    CLASSIC_AREA, bounds, centroid, clusters, match_pieces, natural_step, polygons, posed, silhouette, thickness,
    total_area,
};
pub use colour::Colour;
pub use extras::{Element, Extras, Node, PieceExtras, PuzzleExtras};
pub use layout::{start_layout, tidy_layout};
pub use level::Level;
pub use pack::{Cover, Member, Pack};
pub use parameters::{Overrides, Parameter, Parameters, Transform, VerifierSettings};
pub use piece::{Piece, Shape};
pub use piece_set::PieceSet;
pub use puzzle::Puzzle;
pub use validity::{Overlap, check_playable, faulty_overlaps, looseness, overlaps};

#[cfg(test)]
mod tests;
