use std::fmt;

/// What is wrong with some bytes, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// From 1, where the fault has a place.
    pub line: Option<usize>,
    pub cause: String,
    /// The file is well formed, but what it describes is no proper polygon.
    pub is_geometric: bool,
}

impl FormatError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), is_geometric: false }
    }

    pub fn at(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub fn geometric(line: usize, cause: impl Into<String>) -> Self {
        Self { is_geometric: true, ..Self::at(line, cause) }
    }

    pub fn in_file(self, file: impl fmt::Display) -> FileError {
        FileError { file: file.to_string(), fault: self }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => formatter.write_str(&self.cause),
        }
    }
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> Self {
        Self::at(error.line().max(1), error.to_string().split(" at line ").next().unwrap_or_default())
    }
}

/// A fault, with the file that it is in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct FileError {
    pub file: String,
    pub fault: FormatError,
}

impl FileError {
    pub fn new(file: impl fmt::Display, cause: impl Into<String>) -> Self {
        FormatError::new(cause).in_file(file)
    }
}

/// Text from a file as a message may quote it: short, and with no control characters.
pub(super) fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    let shown: String = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(MOST).is_some() { "…" } else { "" })
}
