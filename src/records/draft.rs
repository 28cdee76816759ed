//! The Editor's unsaved work, kept so that it outlives a crash.

use std::fs::{self, File};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Layout, json};
use crate::format::FileError;
use crate::store::{Home, files};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The file that the work came from, and that file's checksum then.
    pub file: Option<(String, Option<String>)>,
    /// The puzzle as XML. It may have no pieces.
    pub puzzle: String,
    /// The rings of an outline that waits to be filled.
    pub outline: Layout,
}

/// The place of one draft. Its owner holds a lock on it, so one that can be locked has no owner.
#[derive(Debug)]
pub struct DraftSlot {
    path: PathBuf,
    _lock: File,
}

impl DraftSlot {
    fn claim(path: PathBuf) -> Option<Self> {
        fs::create_dir_all(path.parent()?).ok()?;
        let lock = File::options().create(true).append(true).open(path.with_extension("lock")).ok()?;
        // Where a disk has no locks, it is better to offer a draft twice than never.
        (!matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(Self { path, _lock: lock })
    }

    /// An empty one that nobody else has.
    pub fn new(home: &Home) -> Result<Self, FileError> {
        const MOST: u32 = 100;
        let paths = (1..=MOST).map(|number| home.join("drafts").join(format!("{number}.json")));
        let free = paths.filter_map(Self::claim).find(|slot| !files::exists(&slot.path));
        free.ok_or_else(|| FileError::new(home.join("drafts").display(), "cannot be written"))
    }

    /// A draft that was left by a copy of the game that is no longer running.
    pub fn abandoned(home: &Home, faults: &mut Vec<FileError>) -> Option<(Self, Draft)> {
        let slots =
            files::list(&home.join("drafts"), "json", 0).unwrap_or_default().into_iter().filter_map(Self::claim);
        slots.into_iter().find_map(|slot| {
            json::read(&slot.path).map_err(|fault| faults.push(fault)).ok().flatten().map(|draft| (slot, draft))
        })
    }

    pub fn path(&self) -> &std::path::Path {
        &self.path
    }

    pub fn write(&self, draft: &Draft) -> Result<(), FileError> {
        json::replace(&self.path, draft)
    }

    pub fn clear(self) {
        // If it cannot be removed it is offered once more, which loses nothing.
        let _ = fs::remove_file(&self.path);
    }
}
