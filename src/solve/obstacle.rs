//! Why a figure cannot be filled.

use serde::{Deserialize, Serialize};

use crate::language::{rounded, tr};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum Obstacle {
    #[error("{}", tr!("solve-area", pieces = rounded(*.pieces, 1), figure = rounded(*.figure, 1)))]
    Area { pieces: f64, figure: f64 },
    #[error("{}", tr!("solve-part", area = rounded(*.0, 1)))]
    Part(f64),
    #[error("{}", tr!("solve-cells", count = .0, digits = .0.to_string()))]
    Cells(usize),
    #[error("{}", tr!("solve-side", length = rounded(*.0, 1)))]
    Side(f64),
    #[error("{}", tr!("solve-colours"))]
    Colours,
    #[error("{}", tr!("solve-no-way"))]
    Shape,
    #[error("{}", tr!("solve-no-room"))]
    NoRoom,
}
