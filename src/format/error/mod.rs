//! What is wrong with a file, and where.

mod cause;
mod detail;
mod system;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::cause::{Cause, ShapeFault};
pub use self::detail::{Expectation, Irreplaceable, PuzzleValue, UnsupportedEntity};
pub use self::system::SystemError;
use super::limits::Limit;
use crate::language::tr;

/// What is wrong with a file's contents, and on which line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FormatError {
    /// The number of the faulty line, counted from 1, or `None` if the fault is on no particular line.
    pub line: Option<usize>,
    pub cause: Box<Cause>,
}

impl Cause {
    /// Makes this cause into an error on the given `line`, counted from 1.
    pub fn at(self, line: usize) -> FormatError {
        FormatError { line: Some(line), cause: Box::new(self) }
    }

    pub fn in_file(self, file: impl fmt::Display) -> FileError {
        FormatError::from(self).in_file(file)
    }
}

impl Limit {
    /// Returns an error if `count` exceeds this limit.
    pub fn check(self, count: usize) -> Result<(), Cause> {
        if count > self.most() { Err(Cause::TooMany(self)) } else { Ok(()) }
    }
}

impl From<Cause> for FormatError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause: Box::new(cause) }
    }
}

impl FormatError {
    /// Whether the file is well formed, but a shape in it is not a valid polygon.
    pub fn is_geometric(&self) -> bool {
        matches!(*self.cause, Cause::Shape(_))
    }

    pub fn in_file(self, file: impl fmt::Display) -> FileError {
        FileError { file: file.to_string(), fault: self }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => formatter.write_str(&tr!("fault-on-line", line = line.to_string(), cause = self.cause)),
            None => self.cause.fmt(formatter),
        }
    }
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        Cause::Other(error.to_string().split(" at line ").next().unwrap_or_default().to_owned()).at(error.line().max(1))
    }
}

/// A fault, together with the name of the file that has it.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", tr!("fault-in-file", file = .file, cause = .fault))]
pub struct FileError {
    pub file: String,
    pub fault: FormatError,
}

/// Prepares `text` from a file for a message: shortened, free of control characters, and in quotation marks.
pub(super) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    let shown: String = text.chars().take(MAX_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(MAX_CHARS).is_some() { "…" } else { "" })
}
