//! Why a figure cannot be filled.

use serde::{Deserialize, Serialize};

const NO_WAY: &str = "no arrangement of the pieces fills the figure";

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum Obstacle {
    #[error("the pieces' area, {pieces:.1}, cannot match the figure's, {figure:.1}")]
    Area { pieces: f64, figure: f64 },
    #[error("{NO_WAY}: no pieces add up to the area of one of its parts, {0:.1}")]
    Part(f64),
    #[error("{NO_WAY}: no pieces add up to one of its parts, which has {0} cells")]
    Cells(usize),
    #[error("{NO_WAY}: no edges of the pieces add up to one of its sides, which is {0:.1} long")]
    Side(f64),
    #[error(
        "{NO_WAY}: coloured as a chessboard or in stripes, it has more or fewer cells of one colour than the pieces can cover"
    )]
    Colours,
    #[error("{NO_WAY}")]
    Shape,
    #[error("the pieces do not all go onto its cells")]
    NoRoom,
}
