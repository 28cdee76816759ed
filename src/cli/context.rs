use std::path::Path;

use super::output::warn;
use crate::format::{FileError, FormatError};
use crate::import::Document;
use crate::store::{Data, Home, read_named};

/// What every command works with.
pub(super) struct Context {
    pub home: Home,
    pub data: Data,
}

impl Context {
    pub fn load() -> Self {
        let home = Home::locate();
        let (data, faults) = Data::load(&home);
        for fault in faults {
            warn(format_args!("warning: {fault}; the defaults are used"));
        }
        Self { home, data }
    }

    /// A file or a library puzzle, as `take` makes it.
    pub fn read<T>(&self, name: &Path, take: impl FnOnce(Document) -> Result<T, FormatError>) -> Result<T, FileError> {
        let (bytes, path) = read_named(&self.home, &self.data, name)?;
        Document::read(&bytes).and_then(take).map_err(|fault| fault.in_file(path.as_deref().unwrap_or(name).display()))
    }
}
