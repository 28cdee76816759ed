//! Files in memory, on a disk that can be made to fail.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex};

use crate::storage::io::ErrorKind;
use crate::storage::{Effort, Kind, Lock, Path, PathBuf, Storage, Writing};

#[derive(Debug, Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    locks: Mutex<BTreeMap<PathBuf, std::sync::Weak<()>>>,
    /// What every change fails with, and whether reading does too.
    fault: Mutex<Option<(ErrorKind, bool)>>,
}

impl Memory {
    pub fn fail(&self, fault: Option<(ErrorKind, bool)>) {
        *self.fault.lock().unwrap() = fault;
    }

    fn files(&self, is_change: bool) -> io::Result<std::sync::MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>>> {
        let fault = self.fault.lock().unwrap().filter(|&(_, is_total)| is_change || is_total);
        fault.map_or_else(|| Ok(self.files.lock().unwrap()), |(kind, _)| Err(kind.into()))
    }
}

impl Storage for Memory {
    fn kind(&self, key: &Path) -> Option<Kind> {
        let files = self.files.lock().unwrap();
        let (first, _) = files.range(key.to_owned()..).next().filter(|(first, _)| first.starts_with(key))?;
        Some(if first == key { Kind::File } else { Kind::Folder })
    }

    fn read(&self, key: &Path, most: u64) -> io::Result<Vec<u8>> {
        let bytes = self.files(false)?.get(key).cloned().ok_or(ErrorKind::NotFound)?;
        if bytes.len() as u64 > most { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
        let child = |key: &PathBuf| Some(folder.join(key.strip_prefix(folder).ok()?.iter().next()?));
        let children: BTreeSet<PathBuf> = self.files(false)?.keys().filter_map(child).collect();
        Ok(children.into_iter().filter_map(|key| self.kind(&key).map(|kind| (key, kind))).collect())
    }

    fn write(&self, files: &[(&Path, &[u8])], writing: Writing) -> Result<bool, (usize, io::Error)> {
        if files[0].0.ancestors().skip(1).any(|folder| self.kind(folder) == Some(Kind::File)) {
            return Err((0, ErrorKind::NotADirectory.into()));
        }
        let is_free = writing != Writing::New || self.kind(files[0].0).is_none();
        let files = files.iter().filter(|_| is_free).map(|&(key, bytes)| (key.to_owned(), bytes.to_vec()));
        self.files(true).map_err(|error| (0, error))?.extend(files);
        Ok(is_free)
    }

    fn create_folder(&self, key: &Path, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> io::Result<bool> {
        if files.iter().any(|_| effort.is_over()) {
            return Err(ErrorKind::Interrupted.into());
        }
        let is_free = self.kind(key).is_none();
        self.files(true)?.extend(files.iter().filter(|_| is_free).map(|(name, bytes)| (key.join(name), bytes.clone())));
        Ok(is_free)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<bool> {
        self.kind(from).ok_or(ErrorKind::NotFound)?;
        let (is_free, mut files) = (self.kind(to).is_none(), self.files(true)?);
        let moved: Vec<_> = files.extract_if(.., |key, _| is_free && key.starts_with(from)).collect();
        files.extend(
            moved
                .into_iter()
                .map(|(key, bytes)| (to.iter().chain(key.iter().skip(from.iter().count())).collect(), bytes)),
        );
        Ok(is_free)
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        self.files(true)?.remove(key).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn lock(&self, key: &Path, is_waiting: bool) -> io::Result<Lock> {
        let (lock, mut locks) = (Arc::new(()), self.locks.lock().unwrap());
        if !is_waiting && locks.get(key).is_some_and(|held| held.strong_count() > 0) {
            return Err(ErrorKind::WouldBlock.into());
        }
        locks.insert(key.to_owned(), Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }
}
