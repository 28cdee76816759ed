//! The details that complete a cause's sentence, as data, each with its words.

use serde::{Deserialize, Serialize};

use crate::format::limits::Limit;

/// What a reader expected to find next in a file. Fields are named as the file's format names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Expectation {
    // Overmars' files
    #[error("the version, 100")]
    OvermarsVersion,
    #[error("the name of the .pcs file")]
    PieceFileName,
    #[error("the number of {0}")]
    Count(Limit),
    #[error("figure {ordinal} of {count}")]
    Figure { ordinal: usize, count: usize },
    #[error("used, colour, x, y, rot and flip")]
    PlacementInFigure,
    #[error("piece {ordinal} of {count}")]
    Piece { ordinal: usize, count: usize },
    #[error("x, y, rot and flip")]
    HomePlacement,
    #[error("x and y")]
    Corner,

    // gTans
    #[error("the version, v1.0")]
    GtansVersion,
    #[error("the number of figures")]
    FigureCount,
    #[error("the three numbers that start figure {ordinal} of {count}")]
    FigureHeading { ordinal: usize, count: usize },
    #[error("the p that starts a piece")]
    PieceMark,
    #[error("a type from 0 to 4")]
    TanType,
    #[error("a flip of 0 or 1")]
    Flip,
    #[error("an x within ±10000")]
    X,
    #[error("a y within ±10000")]
    Y,
    #[error("a rotation")]
    Rotation,

    // DXF
    #[error("a group code")]
    GroupCode,
    /// A number in a DXF entity of the given kind, such as `LINE`.
    #[error("a number within ±1000000 in this {0}")]
    NumberInEntity(String),
    #[error("its mark EOF")]
    EndMark,
}

/// A DXF entity that has a shape, but which cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum UnsupportedEntity {
    /// Any entity of the given kind, such as `REGION`.
    #[error("{0}")]
    Kind(String),
    #[error("array of blocks")]
    BlockArray,
    #[error("SPLINE with no control points and knots")]
    IncompleteSpline,
}

/// The value of a puzzle that has broken a requirement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum PuzzleValue {
    /// The value that the XML attribute of the given name holds, such as `rating`.
    #[error("{0}")]
    Attribute(String),
    #[error("a point")]
    Point,
}

/// Why an existing file is not replaced, even where the system would allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Irreplaceable {
    #[error("it is not a plain file")]
    NotPlainFile,
    #[error("it is read-only")]
    ReadOnly,
}
