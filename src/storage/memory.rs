//! Storage in memory. Its changes are recorded, so that a browser can store them and pass them on to its other tabs.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use serde::{Deserialize, Serialize};

use super::{FileKind, Lock, Storage, Writing};
use crate::effort::Effort;
use crate::sync::locked;

/// A change to one file of a storage in memory: its new contents, or its removal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edit {
    pub key: String,
    /// The file's new contents, or `None` if it was removed.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Bytes | undefined"))]
    pub bytes: Option<Vec<u8>>,
    /// Whether the file was written under a name that was free, so that it must not replace a file that another tab or
    /// worker has put there since.
    pub is_new: bool,
}

#[derive(Debug, Default)]
pub struct Memory(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The keys of the files changed since the edits were last taken, each with whether that file is new.
    edited: BTreeMap<PathBuf, bool>,
    /// The locks that this storage has given out. Each is held for as long as its `Arc` lives.
    locks: BTreeMap<PathBuf, Weak<()>>,
    /// The keys of the locks that other running copies of the game hold.
    foreign_locks: BTreeSet<PathBuf>,
    /// An error that a test makes every change fail with, and whether reads fail with it too.
    #[cfg(test)]
    fault: Option<(ErrorKind, bool)>,
}

impl State {
    /// The keys of the file at `key`, or of all the files at any depth in the folder at `key`.
    fn within<'a>(&'a self, key: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        self.files.range(key.to_owned()..).map(|(file, _)| file).take_while(move |file| file.starts_with(key))
    }

    fn kind(&self, key: &Path) -> Option<FileKind> {
        self.within(key).next().map(|first| if first == key { FileKind::File } else { FileKind::Folder })
    }

    /// Stores the file at `key`, or removes it if `bytes` is `None`, without recording an edit. Returns its former
    /// contents.
    fn set(&mut self, key: PathBuf, bytes: Option<Vec<u8>>) -> Option<Vec<u8>> {
        match bytes {
            Some(bytes) => self.files.insert(key, bytes),
            None => self.files.remove(&key),
        }
    }

    /// Stores or removes the file at `key`, records that as an edit, and returns its former contents. The edit counts
    /// as new if `may_be_new` is set and there was no such file.
    fn edit(&mut self, key: &Path, bytes: Option<Vec<u8>>, may_be_new: bool) -> Option<Vec<u8>> {
        let before = self.set(key.to_owned(), bytes);
        self.edited.entry(key.to_owned()).or_insert(may_be_new && before.is_none());
        before
    }
}

fn text(key: &Path) -> String {
    key.to_string_lossy().into_owned()
}

impl Memory {
    fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.0)
    }

    /// Makes every change fail with the given kind of error, and reads too if the flag is set. `None` ends the
    /// failures.
    #[cfg(test)]
    pub fn fail(&self, fault: Option<(ErrorKind, bool)>) {
        self.state().fault = fault;
    }

    #[cfg_attr(not(test), expect(clippy::unnecessary_wraps, unused_variables, reason = "only tests make it fail"))]
    fn state_unless_failing(&self, is_change: bool) -> io::Result<MutexGuard<'_, State>> {
        let state = self.state();
        #[cfg(test)]
        if let Some((kind, _)) = state.fault.filter(|&(_, reads_fail)| is_change || reads_fail) {
            return Err(kind.into());
        }
        Ok(state)
    }

    /// Every file in the storage, each as the edit that would create it.
    pub fn contents(&self) -> Vec<Edit> {
        let state = self.state();
        state
            .files
            .iter()
            .map(|(key, bytes)| Edit { key: text(key), bytes: Some(bytes.clone()), is_new: false })
            .collect()
    }

    /// Returns the edits made since the last call, one for each file that has changed.
    pub fn take_edits(&self) -> Vec<Edit> {
        let mut state = self.state();
        let edited = std::mem::take(&mut state.edited).into_iter();
        edited.map(|(key, is_new)| Edit { key: text(&key), bytes: state.files.get(&key).cloned(), is_new }).collect()
    }

    /// Applies `edits` without recording them, because they need not be stored or passed on.
    pub fn follow(&self, edits: Vec<Edit>) {
        let mut state = self.state();
        for Edit { key, bytes, .. } in edits {
            state.set(key.into(), bytes);
        }
    }

    /// Applies and records `edits` that were made to a copy of this storage. If the name of any new file has been taken
    /// since, none of the new files is created, and their edits are returned.
    pub fn adopt(&self, edits: Vec<Edit>) -> Vec<Edit> {
        let mut state = self.state();
        let has_clash = edits.iter().any(|edit| edit.is_new && state.kind(edit.key.as_ref()).is_some());
        let (refused, made): (Vec<Edit>, Vec<Edit>) = edits.into_iter().partition(|edit| edit.is_new && has_clash);
        for Edit { key, bytes, is_new } in made {
            state.edit(key.as_ref(), bytes, is_new);
        }
        refused
    }

    /// The keys of the locks that this copy of the game holds at present.
    pub fn held_locks(&self) -> Vec<String> {
        let mut state = self.state();
        state.locks.retain(|_, lock| lock.strong_count() > 0);
        state.locks.keys().map(|key| text(key)).collect()
    }

    /// Replaces the list of the locks that other running copies of the game hold.
    pub fn set_foreign_locks(&self, keys: Vec<String>) {
        self.state().foreign_locks = keys.into_iter().map(PathBuf::from).collect();
    }
}

impl Storage for Memory {
    fn kind(&self, key: &Path) -> Option<FileKind> {
        self.state().kind(key)
    }

    fn read(&self, key: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        match self.state_unless_failing(false)?.files.get(key) {
            Some(bytes) if bytes.len() as u64 > max_bytes => Err(ErrorKind::FileTooLarge.into()),
            bytes => bytes.cloned().ok_or(ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileKind)>> {
        let child = |key: &PathBuf| {
            let child_key = folder.join(key.strip_prefix(folder).ok()?.iter().next()?);
            let kind = if child_key == *key { FileKind::File } else { FileKind::Folder };
            Some((child_key, kind))
        };
        let mut children: Vec<(PathBuf, FileKind)> =
            self.state_unless_failing(false)?.within(folder).filter_map(child).collect();
        children.dedup();
        Ok(children)
    }

    fn write(&self, files: &[(&Path, &[u8])], writing: Writing) -> Result<bool, (usize, io::Error)> {
        let mut state = self.state_unless_failing(true).map_err(|error| (0, error))?;
        let (first, _) = files[0];
        if first.ancestors().skip(1).any(|folder| state.files.contains_key(folder)) {
            return Err((0, ErrorKind::NotADirectory.into()));
        }
        let is_free = writing != Writing::New || state.kind(first).is_none();
        for &(key, bytes) in files.iter().filter(|_| is_free) {
            state.edit(key, Some(bytes.to_vec()), writing == Writing::New);
        }
        Ok(is_free)
    }

    fn create_folder(&self, key: &Path, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> io::Result<bool> {
        if files.iter().any(|_| effort.is_over()) {
            return Err(ErrorKind::Interrupted.into());
        }
        let mut state = self.state_unless_failing(true)?;
        let is_free = state.kind(key).is_none();
        for (name, bytes) in files.iter().filter(|_| is_free) {
            state.edit(&key.join(name), Some(bytes.clone()), true);
        }
        Ok(is_free)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<bool> {
        self.kind(from).ok_or(ErrorKind::NotFound)?;
        let mut state = self.state_unless_failing(true)?;
        let is_free = state.kind(to).is_none();
        for key in state.within(from).filter(|_| is_free).cloned().collect::<Vec<PathBuf>>() {
            let new: PathBuf = to.iter().chain(key.iter().skip(from.iter().count())).collect();
            let bytes = state.edit(&key, None, false);
            state.edit(&new, bytes, true);
        }
        Ok(is_free)
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.state_unless_failing(true)?.edit(key, None, false).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn lock(&self, key: &Path, should_wait: bool) -> io::Result<Lock> {
        let (lock, mut state) = (Arc::new(()), self.state());
        let is_held =
            state.foreign_locks.contains(key) || state.locks.get(key).is_some_and(|held| held.strong_count() > 0);
        if is_held && !should_wait {
            return Err(ErrorKind::WouldBlock.into());
        }
        state.locks.insert(key.to_owned(), Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }
}
