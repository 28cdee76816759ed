//! The public face of the crate. It wraps the inner types, so that those are free to change.

use crate::format::{FormatError, puzzle_xml};
use crate::game::Referee;
use crate::model::{self, Parameters, Transform};
use crate::verify::{self, FaultKind};

/// Pieces, where they lie. It serves as a figure to make and as an attempt at one.
#[derive(Clone, Debug)]
pub struct Puzzle(model::Puzzle);

impl Puzzle {
    /// Reads a `<tangram-game>` file.
    ///
    /// # Errors
    /// Where the bytes are no such file, or a piece is not a simple polygon.
    pub fn from_xml(bytes: &[u8]) -> Result<Self, Error> {
        puzzle_xml::read(bytes).map(Self).map_err(Error)
    }

    /// Writes a `<tangram-game>` file, with all that was read, understood or not.
    pub fn to_xml(&self) -> String {
        puzzle_xml::write(&self.0)
    }

    /// Empty where the file gives none.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// The corners of each piece as `[x, y]` in board units, with y pointing down.
    pub fn polygons(&self) -> Vec<Vec<[f64; 2]>> {
        let corners =
            |piece: &model::Piece| piece.polygon().corners.iter().map(|corner| [corner.x, corner.y]).collect();
        self.0.pieces.iter().map(corners).collect()
    }

    /// Judges an attempt with the shipped verifier settings, or with those that this puzzle sets.
    pub fn verify(&self, attempt: &Self, transform: Transform) -> Verdict {
        Verdict(Referee::new(&self.0, &Parameters::default()).explain(&attempt.0.pieces, transform))
    }
}

/// What the verifier says of an attempt.
#[derive(Clone, Debug)]
pub struct Verdict(verify::Verdict);

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Why it is not solved.
    pub fn fault(&self) -> Option<FaultKind> {
        self.0.fault.map(|fault| fault.kind)
    }

    /// The share of the figure that is covered, from 0 to 1.
    pub fn covered(&self) -> f64 {
        self.0.covered
    }
}

/// Why a file could not be read. It prints as the line and the cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(FormatError);
