//! What a puzzle is: pieces, where they lie, and the parameters that it is played with.

mod arrangement;
mod colour;
mod colour_scheme;
mod data;
mod extras;
mod gaps;
mod layout;
mod level;
mod mesh;
mod moves;
mod name;
mod pack;
mod parameters;
mod pentomino;
mod piece;
mod piece_set;
mod puzzle;
mod requirement;
mod silhouette;
mod task;
mod validity;

pub use self::arrangement::{
    CLASSIC_AREA, bounds, centroid, clusters, corner_count, has_curves, is_in_place, kinds, match_pieces, natural_step,
    picked, polygons, posed, thickness, total_area, turning_step,
};
pub use self::colour::Colour;
pub use self::colour_scheme::ColourScheme;
pub use self::data::{CLASSIC, Data};
pub use self::extras::{Element, Extras, Node, PieceExtras, PuzzleExtras};
pub use self::gaps::{looseness, narrows};
pub use self::layout::{in_rows, start_layout, tidy_layout, tidy_layout_for};
pub use self::level::Level;
pub use self::mesh::Mesh;
pub use self::moves::Moves;
pub use self::name::{BadName, MAX_NAME_CHARS, NameForms, Namesakes, is_same_name, tidy_name};
pub use self::pack::{Cover, Edition, Pack, PackId, PackMember};
pub use self::parameters::{Overrides, Parameter, Parameters, Transform, VerifierSettings};
pub use self::pentomino::Pentomino;
pub use self::piece::{Piece, Shape};
pub use self::piece_set::PieceSet;
pub use self::puzzle::{Field, Puzzle, joined_sentences};
pub use self::requirement::Requirement;
pub use self::silhouette::{contours, drawn_silhouette, silhouette};
pub use self::task::{MAX_WAYS, Task, by_shape, has_given, movable, ungiven, with_fixed_colours};
pub use self::validity::{Overlap, Unplayable, check_playable, deepest_overlap, faulty_overlaps, overlaps};

#[cfg(test)]
mod tests;
