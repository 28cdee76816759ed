//! The errors of the operating system, which words them only in its own language.

use std::fmt;
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use crate::language::{Language, tr};

/// Why the operating system could not do something. In English, and for a rare error, it has the system's own words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SystemError {
    /// The system's description, in lower case and without the error number.
    description: String,
    kind: Option<CommonKind>,
}

/// The errors that every language has words for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum CommonKind {
    NotFound,
    PermissionDenied,
    DiskFull,
    ReadOnlyDisk,
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::NotFound => Some(CommonKind::NotFound),
            ErrorKind::PermissionDenied => Some(CommonKind::PermissionDenied),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Some(CommonKind::DiskFull),
            ErrorKind::ReadOnlyFilesystem => Some(CommonKind::ReadOnlyDisk),
            _ => None,
        };
        Self { description: error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase(), kind }
    }
}

impl fmt::Display for SystemError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self.kind.filter(|_| Language::current() != Language::ENGLISH) {
            Some(CommonKind::NotFound) => tr!("fault-os-not-found"),
            Some(CommonKind::PermissionDenied) => tr!("fault-os-denied"),
            Some(CommonKind::DiskFull) => tr!("fault-os-disk-full"),
            Some(CommonKind::ReadOnlyDisk) => tr!("fault-os-read-only"),
            None => &self.description,
        })
    }
}
