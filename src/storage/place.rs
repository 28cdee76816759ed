//! [`Place`], through which files and folders are read and written, with errors that name them.

use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileKind, Lock, Storage, Writing};
use crate::effort::Effort;
use crate::format::{Cause, FileError, FormatError, Irreplaceable, Natural, SystemError, limits};

/// The name of the folder whose files the browser version hands to the user as downloads.
pub const DOWNLOADS: &str = "Downloads";

/// The location of a file or a folder in some storage. Nothing need exist there yet.
#[derive(Clone, Debug)]
pub struct Place {
    storage: Arc<dyn Storage>,
    key: PathBuf,
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.display().fmt(formatter)
    }
}

impl Place {
    pub fn new(storage: Arc<dyn Storage>, key: impl AsRef<Path>) -> Self {
        Self { storage, key: key.as_ref().to_owned() }
    }

    /// The place at `key` in the same storage. The key may be one that [`Place::text`] gave earlier.
    pub fn elsewhere(&self, key: impl AsRef<Path>) -> Self {
        Self::new(Arc::clone(&self.storage), key)
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.elsewhere(self.key.join(name))
    }

    /// The folder that this place is in. A root is its own folder.
    pub fn folder(&self) -> Self {
        self.elsewhere(self.key.parent().unwrap_or(&self.key))
    }

    pub fn with_ending(&self, ending: &str) -> Self {
        self.elsewhere(self.key.with_extension(ending))
    }

    pub fn with_added_ending(&self, ending: &str) -> Self {
        self.elsewhere(self.key.with_added_extension(ending))
    }

    /// This place with an absolute key, which stays valid in a later run. Symbolic links are resolved only if
    /// `follows_links` is set.
    pub fn resolved(&self, follows_links: bool) -> Self {
        self.elsewhere(self.storage.resolve(&self.key, follows_links))
    }

    /// The place's whole key as text, or `None` if it is not valid Unicode.
    pub fn text(&self) -> Option<&str> {
        self.key.to_str()
    }

    /// Whether a file written to this place is handed to the browser as a download.
    pub fn is_download(&self) -> bool {
        self.key.starts_with(DOWNLOADS)
    }

    pub fn name(&self) -> String {
        self.key.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn stem(&self) -> String {
        self.key.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn has_ending(&self, ending: &str) -> bool {
        self.key.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(ending))
    }

    /// The path of this place relative to `folder`, with `/` as the separator. Returns `None` if the place is not
    /// inside `folder`, or any part of that path is hidden.
    pub fn name_within(&self, folder: &Self) -> Option<String> {
        let parts: Vec<_> = self.key.strip_prefix(&folder.key).ok()?.iter().map(OsStr::to_string_lossy).collect();
        (!parts.is_empty() && parts.iter().all(|part| !part.starts_with('.'))).then(|| parts.join("/"))
    }

    pub fn exists(&self) -> bool {
        self.storage.kind(&self.key).is_some()
    }

    pub fn is_folder(&self) -> bool {
        self.storage.kind(&self.key) == Some(FileKind::Folder)
    }

    pub fn read(&self) -> Result<Vec<u8>, FileError> {
        self.storage.read(&self.key, limits::FILE_BYTES).map_err(|error| match error.kind() {
            ErrorKind::IsADirectory => Cause::Folder.in_file(self),
            ErrorKind::FileTooLarge => Cause::TooLarge.in_file(self),
            _ => Cause::NotRead(SystemError::from(&error)).in_file(self),
        })
    }

    pub fn read_as<T>(&self, parse: impl FnOnce(&[u8]) -> Result<T, FormatError>) -> Result<T, FileError> {
        parse(&self.read()?).map_err(|fault| fault.in_file(self))
    }

    /// Lists this folder's files and subfolders in natural order, without hidden ones. A missing folder counts as
    /// empty.
    pub fn list(&self) -> Result<Vec<(Self, FileKind)>, FileError> {
        let mut all = match self.storage.list(&self.key) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other.map_err(|error| Cause::NotRead(SystemError::from(&error)).in_file(self))?,
        };
        all.sort_by_cached_key(|(key, _)| (Natural::of(&key.with_extension("").to_string_lossy()), key.clone()));
        Ok(all
            .into_iter()
            .map(|(key, kind)| (self.elsewhere(key), kind))
            .filter(|(place, _)| !place.name().starts_with('.'))
            .collect())
    }

    /// Lists the files with this `ending` in this folder and up to `depth` levels of subfolders, in natural order and
    /// without hidden ones.
    pub fn files(&self, ending: &str, depth: usize) -> Result<Vec<Self>, FileError> {
        self.files_where(&|file| file.has_ending(ending), depth)
    }

    /// Lists the files that `is_wanted` accepts, in this folder and up to `depth` levels of subfolders.
    pub fn files_where(&self, is_wanted: &dyn Fn(&Self) -> bool, depth: usize) -> Result<Vec<Self>, FileError> {
        let within = |(place, kind): (Self, FileKind)| match kind {
            // A folder that cannot be read is listed as itself, so that reading it reports the cause.
            FileKind::Folder if depth > 0 => place.files_where(is_wanted, depth - 1).unwrap_or_else(|_| vec![place]),
            _ => Vec::from_iter((kind == FileKind::File && is_wanted(&place)).then_some(place)),
        };
        Ok(self.list()?.into_iter().flat_map(within).collect())
    }

    pub fn write(&self, bytes: &[u8], writing: Writing) -> Result<(), FileError> {
        self.expect_free(self.write_with(bytes, None, writing))
    }

    /// Writes this file together with `other`, a companion such as its picture. Returns false, and writes nothing, if
    /// `writing` is [`Writing::New`] and this file's name is taken.
    pub fn write_with(&self, bytes: &[u8], other: Option<(&Self, &[u8])>, writing: Writing) -> Result<bool, FileError> {
        let files: Vec<(&Path, &[u8])> =
            [(self, bytes)].into_iter().chain(other).map(|(place, bytes)| (&*place.key, bytes)).collect();
        self.storage.write(&files, writing).map_err(|(index, error)| {
            let (key, _) = files[index];
            let cause = match error.downcast::<Irreplaceable>() {
                Ok(reason) => Cause::NotReplaced(reason),
                Err(error) => Cause::NotWritten(SystemError::from(&error)),
            };
            cause.in_file(key.display())
        })
    }

    /// Turns `Ok(false)`, by which a write or a move reports that this place's name is taken, into an error.
    pub fn expect_free(&self, was_free: Result<bool, FileError>) -> Result<(), FileError> {
        if was_free? { Ok(()) } else { Err(Cause::Exists.in_file(self)) }
    }

    /// Creates a folder of `files` here, either whole or not at all. Returns false if the name is taken.
    pub fn create_folder(&self, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> Result<bool, FileError> {
        self.storage
            .create_folder(&self.key, files, effort)
            .map_err(|error| Cause::NotWritten(SystemError::from(&error)).in_file(self))
    }

    /// Moves this file or folder to `to`. Returns false, and moves nothing, if that name is taken.
    pub fn move_to(&self, to: &Self) -> Result<bool, FileError> {
        self.storage
            .rename(&self.key, &to.key)
            .map_err(|error| Cause::NotMoved(SystemError::from(&error)).in_file(self))
    }

    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(&self.key)
    }

    /// Locks this place against other running copies of the game. Returns `None` on an error, or if another copy holds
    /// the lock and `should_wait` is not set.
    pub fn lock(&self, should_wait: bool) -> Option<Lock> {
        self.storage.lock(&self.key, should_wait).ok()
    }

    /// Gives every account that can use `folder` access to this place, which is inside it.
    pub fn grant_access_like(&self, folder: &Self) {
        self.storage.grant_folder_access(&self.key, &folder.key);
    }

    pub(super) fn clear_leftovers(&self) {
        self.storage.clear_leftovers(&self.key);
    }
}

/// Describes `error` as a [`SystemError`] does.
pub fn in_words(error: &io::Error) -> String {
    SystemError::from(error).to_string()
}
