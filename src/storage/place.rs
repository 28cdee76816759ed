//! Reading within the size limit, and listing.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};

pub(super) use super::atomic::write_quickly;
pub use super::atomic::{Existing, create, write, write_together};
use crate::format::{FileError, FormatError, limits};

pub fn exists(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let failed = |error: io::Error| io_error(path, "cannot be read", &error);
    let too_large = || FileError::new(path.display(), "the file is larger than 32 MiB");
    let metadata = fs::metadata(path).map_err(failed)?;
    if metadata.is_dir() {
        return Err(FileError::new(path.display(), "this is a folder, not a file"));
    }
    if metadata.len() > limits::FILE_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)).map_err(failed)?;
    if bytes.len() as u64 > limits::FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// The first few bytes of a plain file.
pub(super) fn start_of(path: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path.is_file().then_some(path)?).and_then(|file| file.take(8).read_to_end(&mut start)).ok()?;
    Some(start)
}

/// The `.pcs` file that `file` names, in any case and with or without the ending. It must lie in the
/// same folder, and not be a link that leads out of it.
pub fn read_pieces_beside(file: &Path, name: &str) -> Result<Vec<u8>, FileError> {
    let folder = folder_of(file);
    let wanted = name.to_lowercase();
    let is_wanted = |own: Option<&OsStr>| own.is_some_and(|own| own.to_string_lossy().to_lowercase() == wanted);
    let mut found = list(folder, "pcs", 0)?;
    found.retain(|path| is_wanted(path.file_name()) || is_wanted(path.file_stem()));
    let path = found.iter().find(|path| path.ends_with(name)).or(found.first());
    let shown: String = name.chars().take(100).collect();
    let path = path.ok_or_else(|| FileError::new(&shown, "there is no .pcs file of that name in the same folder"))?;
    let real = |path: &Path| fs::canonicalize(path).ok();
    if real(path).as_deref().and_then(Path::parent) != real(folder).as_deref() {
        return Err(FileError::new(shown, "it is a link to a file in another folder"));
    }
    read(path)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file as `parse` reads it.
pub fn read_as<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, FormatError>) -> Result<T, FileError> {
    parse(&read(path)?).map_err(|fault| fault.in_file(path.display()))
}

/// The files with this ending in the folder and up to `depth` levels below, in order. Hidden ones
/// are left out, and a folder that is not there is empty.
pub fn list(folder: &Path, ending: &str, depth: usize) -> Result<Vec<PathBuf>, FileError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        other => other.map_err(|error| io_error(folder, "cannot be read", &error))?,
    };
    let mut paths = Vec::new();
    for entry in entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file() {
            paths.extend(has_ending(&path, ending).then_some(path));
        } else if depth > 0 && path.is_dir() {
            // A folder that cannot be read is listed as itself, so that reading it reports the cause.
            paths.extend(list(&path, ending, depth - 1).unwrap_or_else(|_| vec![path]));
        }
    }
    paths.sort();
    Ok(paths)
}

pub fn io_error(path: &Path, what: &str, error: &io::Error) -> FileError {
    let cause = error.to_string();
    let cause = cause.split(" (os error").next().unwrap_or_default().to_lowercase();
    FileError::new(path.display(), format!("{what}: {cause}"))
}
