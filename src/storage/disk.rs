//! Writing that is never seen half done, and never takes a name twice.
//!
//! Network and FUSE folders may lack flushing, permissions and hard links. Only creating a file and
//! renaming it are relied on.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write as _};
use std::path::Path;
use std::time::Duration;

use tempfile::TempPath;

use super::files::{exists, folder_of, io_error};
use super::leftovers;
use crate::format::FileError;

/// How often, and how long, a name that another run is taking is waited for.
const CLAIM_TRIES: u32 = 400;
const CLAIM_PAUSE: Duration = Duration::from_millis(5);

/// What to do where a file of that name is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Replace,
    Refuse,
}

/// The calls that a disk may not support.
#[derive(Clone, Copy)]
pub(super) struct Disk {
    pub flush: fn(&File) -> io::Result<()>,
    pub set_permissions: fn(&File, Permissions) -> io::Result<()>,
    pub link: fn(&Path, &Path) -> io::Result<()>,
}

pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), FileError> {
    write_together(&[(path, bytes)], existing)
}

/// Writes every file beside its place first, and only then moves them all in. `existing` is about the
/// first file; whoever has that name has the others too.
pub fn write_together(files: &[(&Path, &[u8])], existing: Existing) -> Result<(), FileError> {
    match (Disk::REAL.write(files, existing)?, files) {
        (false, [(path, _), ..]) => Err(FileError::new(path.display(), "the file exists already")),
        _ => Ok(()),
    }
}

/// The same for new files. Returns false, with nothing written, where the first one's name is taken.
pub fn create(files: &[(&Path, &[u8])]) -> Result<bool, FileError> {
    Disk::REAL.write(files, Existing::Refuse)
}

/// Replaces a file without waiting for the disk. It is as atomic as any write, and it outlives a
/// kill, though perhaps not a power cut.
pub(super) fn write_quickly(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    Disk { flush: |_| Ok(()), ..Disk::REAL }.write(&[(path, bytes)], Existing::Replace).map(drop)
}

/// Moves a file or a folder. Returns false where the name is taken.
pub(super) fn move_to_new(from: &Path, to: &Path) -> io::Result<bool> {
    fs::create_dir_all(folder_of(to))?;
    Disk::REAL.move_to_new(from, to)
}

impl Disk {
    pub const REAL: Self = Self {
        flush: File::sync_all,
        set_permissions: File::set_permissions,
        link: |from, to| fs::hard_link(from, to),
    };

    pub fn write(self, files: &[(&Path, &[u8])], existing: Existing) -> Result<bool, FileError> {
        if existing == Existing::Refuse && files.first().is_some_and(|(path, _)| exists(path)) {
            return Ok(false);
        }
        let mut staged = Vec::new();
        for &(path, bytes) in files {
            // A link keeps pointing at the file that it names.
            let target = if path.is_symlink() { fs::canonicalize(path).ok() } else { None };
            let target = target.unwrap_or_else(|| path.to_owned());
            staged.push((path, self.stage(&target, bytes).map_err(|error| not_written(path, &error))?, target));
        }
        for (index, (path, file, target)) in staged.into_iter().enumerate() {
            let is_new = index == 0 && existing == Existing::Refuse;
            let moved =
                if is_new { self.move_to_new(&file, &target) } else { fs::rename(&file, target).map(|()| true) };
            if !moved.map_err(|error| not_written(path, &error))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A hidden file beside `path`, which is removed when dropped.
    fn stage(self, path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
        let before = fs::metadata(path).ok();
        match &before {
            Some(before) if !before.is_file() => return Err(io::Error::other("it is not a plain file")),
            Some(before) if before.permissions().readonly() => return Err(io::Error::other("it is read-only")),
            _ => {}
        }
        let folder = folder_of(path);
        fs::create_dir_all(folder)?;
        // Made like any other file, so that it gets the usual permissions and not a temporary file's.
        let (mut file, name) = leftovers::builder().make_in(folder, |path| File::create_new(path))?.into_parts();
        leftovers::clear_once(folder, &name);
        if let Some(before) = before {
            unless_unsupported((self.set_permissions)(&file, before.permissions()))?;
        }
        file.write_all(bytes)?;
        unless_unsupported((self.flush)(&file)).map(|()| name)
    }

    fn move_to_new(self, from: &Path, to: &Path) -> io::Result<bool> {
        match (self.link)(from, to) {
            Ok(()) => return fs::remove_file(from).map(|()| true).inspect_err(|_| _ = fs::remove_file(to)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            Err(_) => {}
        }
        // With no link to be had, runs take turns by a hidden file. One that stays is a killed run's.
        let claim = leftovers::claim_of(to);
        for _ in 0..CLAIM_TRIES {
            match File::create_new(&claim) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => std::thread::sleep(CLAIM_PAUSE),
                _ => break,
            }
        }
        let moved = if exists(to) { Ok(false) } else { fs::rename(from, to).map(|()| true) };
        let _ = fs::remove_file(claim);
        moved
    }
}

/// A full or failing disk stays an error.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    // ENOTTY, and the ENOTSUP of macOS, have no kind of their own.
    let is_unnamed = |code: i32| cfg!(unix) && (code == 25 || (cfg!(target_os = "macos") && code == 45));
    result.or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied => Ok(()),
        _ if error.raw_os_error().is_some_and(is_unnamed) => Ok(()),
        _ => Err(error),
    })
}

fn not_written(path: &Path, error: &io::Error) -> FileError {
    io_error(path, "cannot be written", error)
}
