//! The details that complete a cause's sentence, as data, each with its words.

use serde::{Deserialize, Serialize};

use crate::format::limits::Limit;
use crate::language::tr;
use crate::model::Requirement;

/// What a reader expected to find next in a file. Fields are named as the file's format names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Expectation {
    // Overmars' files
    #[error("{}", tr!("expect-overmars-version"))]
    OvermarsVersion,
    #[error("{}", tr!("expect-piece-file-name"))]
    PieceFileName,
    #[error("{}", tr!("expect-count", things = .0.key()))]
    Count(Limit),
    #[error("{}", tr!("expect-figure", ordinal = .ordinal.to_string(), total = .count.to_string()))]
    Figure { ordinal: usize, count: usize },
    #[error("{}", tr!("expect-placement"))]
    PlacementInFigure,
    #[error("{}", tr!("expect-piece", ordinal = .ordinal.to_string(), total = .count.to_string()))]
    Piece { ordinal: usize, count: usize },
    #[error("{}", tr!("expect-home-placement"))]
    HomePlacement,
    #[error("{}", tr!("expect-corner"))]
    Corner,

    // gTans
    #[error("{}", tr!("expect-gtans-version"))]
    GtansVersion,
    #[error("{}", tr!("expect-figure-count"))]
    FigureCount,
    #[error("{}", tr!("expect-figure-heading", ordinal = .ordinal.to_string(), total = .count.to_string()))]
    FigureHeading { ordinal: usize, count: usize },
    #[error("{}", tr!("expect-piece-mark"))]
    PieceMark,
    #[error("{}", tr!("expect-tan-type"))]
    TanType,
    #[error("{}", tr!("expect-flip"))]
    Flip,
    #[error("{}", tr!("expect-x"))]
    X,
    #[error("{}", tr!("expect-y"))]
    Y,
    #[error("{}", tr!("expect-rotation"))]
    Rotation,

    // DXF
    #[error("{}", tr!("expect-group-code"))]
    GroupCode,
    /// A number in a DXF entity of the given kind, such as `LINE`.
    #[error("{}", tr!("expect-number", kind = .0))]
    NumberInEntity(String),
    #[error("{}", tr!("expect-end-mark"))]
    EndMark,
}

/// A DXF entity that has a shape, but which cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum UnsupportedEntity {
    /// Any entity of the given kind, such as `REGION`.
    #[error("{}", tr!("fault-dxf-entity", kind = .0))]
    Kind(String),
    #[error("{}", tr!("fault-dxf-array"))]
    BlockArray,
    #[error("{}", tr!("fault-dxf-spline"))]
    IncompleteSpline,
}

/// The value of a puzzle that has broken a requirement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleValue {
    /// The value that the XML attribute of the given name holds, such as `rating`.
    Attribute(String),
    Point,
}

impl PuzzleValue {
    /// Says that this value has broken the `rule`.
    pub(super) fn refusal(&self, rule: Requirement) -> String {
        match self {
            Self::Attribute(name) => tr!("fault-attribute-rule", attribute = name, rule = rule),
            Self::Point => tr!("fault-point-rule", rule = rule),
        }
    }
}

/// Why an existing file is not replaced, even where the system would allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Irreplaceable {
    #[error("{}", tr!("fault-not-plain-file"))]
    NotPlainFile,
    #[error("{}", tr!("fault-read-only"))]
    ReadOnly,
}
