//! Storage on the real file system, where a relative key starts at the working directory.
//!
//! Network and FUSE folders may lack flushing, permissions, locks and hard links. Only creating a file and renaming it
//! are relied on.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Read as _, Write as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempPath;

use super::{FileKind, Home, Lock, Place, Storage, Writing, leftovers};
use crate::effort::Effort;
use crate::format::Irreplaceable;

/// The maximum number of attempts to claim a file name while another run of the game has claimed it.
const MAX_CLAIM_ATTEMPTS: u32 = 400;
/// The pause between attempts to claim a file name.
const CLAIM_PAUSE: Duration = Duration::from_millis(5);

/// The real file system. The fields are the calls that a disk may not support, so that tests can make them fail.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disk {
    pub flush: fn(&File) -> io::Result<()>,
    pub set_permissions: fn(&File, Permissions) -> io::Result<()>,
    pub link: fn(&Path, &Path) -> io::Result<()>,
}

/// The place of the file or folder at `path` on the real file system.
pub fn on_disk(path: impl AsRef<Path>) -> Place {
    Place::new(Arc::new(Disk::REAL), path)
}

/// The folder in which the operating system has programs keep a user's data, if there is one.
pub fn desktop_folder() -> Option<Place> {
    directories::BaseDirs::new().map(|folders| on_disk(folders.data_dir()))
}

/// Finds the user's folder: `TANGRAM_HOME` if that is set, or else `tangram` in the system's folder for user data.
pub fn locate_home() -> Home {
    let chosen = std::env::var_os("TANGRAM_HOME").filter(|path| !path.is_empty()).map(on_disk);
    Home::at(&chosen.unwrap_or_else(|| desktop_folder().unwrap_or_else(|| on_disk("")).join("tangram")))
}

impl Storage for Disk {
    fn kind(&self, key: &Path) -> Option<FileKind> {
        let metadata = fs::symlink_metadata(key).ok()?;
        Some(if metadata.is_dir() || (metadata.is_symlink() && key.is_dir()) {
            FileKind::Folder
        } else {
            FileKind::File
        })
    }

    fn read(&self, key: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let (metadata, mut bytes) = (fs::metadata(key)?, Vec::new());
        if metadata.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        } else if metadata.len() <= max_bytes {
            bytes.reserve(metadata.len() as usize);
            File::open(key)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
        }
        if metadata.len().max(bytes.len() as u64) > max_bytes { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, FileKind)>> {
        let listed = |entry: fs::DirEntry| match folder.join(entry.file_name()) {
            path if entry.file_type().is_ok_and(|kind| kind.is_file()) || path.is_file() => {
                Some((path, FileKind::File))
            }
            path => path.is_dir().then_some((path, FileKind::Folder)),
        };
        Ok(fs::read_dir(or_working_directory(folder))?.flatten().filter_map(listed).collect())
    }

    fn write(&self, files: &[(&Path, &[u8])], writing: Writing) -> Result<bool, (usize, io::Error)> {
        if writing == Writing::New && files.first().is_some_and(|(path, _)| self.kind(path).is_some()) {
            return Ok(false);
        }
        let mut staged = Vec::new();
        for (index, &(path, bytes)) in files.iter().enumerate() {
            // Write to a symbolic link's target, so that the link itself is not replaced.
            let target = if path.is_symlink() { self.resolve(path, true) } else { path.to_owned() };
            staged.push((self.stage(&target, bytes, writing).map_err(|error| (index, error))?, target));
        }
        for (index, (file, target)) in staged.into_iter().enumerate() {
            let is_new = index == 0 && writing == Writing::New;
            let moved = if is_new { self.rename(&file, &target) } else { fs::rename(&file, target).map(|()| true) };
            if !moved.map_err(|error| (index, error))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn create_folder(&self, key: &Path, files: &[(String, Vec<u8>)], effort: Effort<'_>) -> io::Result<bool> {
        let hidden = leftovers::builder().tempdir_in(ensure_parent(key)?)?;
        leftovers::clear_once(ensure_parent(key)?, hidden.path());
        // The new folder is made inside the temporary one, so that it gets the usual permissions and not private ones.
        let staged = hidden.path().join("new");
        fs::create_dir(&staged)?;
        for (done, (name, bytes)) in files.iter().enumerate() {
            if !effort.proceeds_at(done as f64 / files.len() as f64) {
                return Err(ErrorKind::Interrupted.into());
            }
            fs::write(staged.join(name), bytes)?;
        }
        self.rename(&staged, key)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<bool> {
        ensure_parent(to)?;
        match (self.link)(from, to) {
            Ok(()) => return fs::remove_file(from).map(|()| true).inspect_err(|_| _ = fs::remove_file(to)),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
            Err(_) => {}
        }
        // Without a hard link, runs take turns by creating a hidden claim file. A claim that outlasts all the attempts
        // was left by a killed run, and is ignored.
        let claim = leftovers::claim_of(to);
        for _ in 0..MAX_CLAIM_ATTEMPTS {
            match File::create_new(&claim) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => std::thread::sleep(CLAIM_PAUSE),
                _ => break,
            }
        }
        let moved = if self.kind(to).is_some() { Ok(false) } else { fs::rename(from, to).map(|()| true) };
        let _ = fs::remove_file(claim);
        moved
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        if key.is_dir() { fs::remove_dir(key) } else { fs::remove_file(key) }
    }

    /// On a disk that does not support locks, the lock is always granted. Writes are atomic even so.
    fn lock(&self, key: &Path, should_wait: bool) -> io::Result<Lock> {
        ensure_parent(key)?;
        let file = File::options().create(true).append(true).open(key)?;
        if should_wait {
            let _ = file.lock();
        } else if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(file))
    }

    fn resolve(&self, key: &Path, follows_links: bool) -> PathBuf {
        let resolved =
            if follows_links { fs::canonicalize(or_working_directory(key)) } else { std::path::absolute(key) };
        resolved.unwrap_or_else(|_| key.to_owned())
    }

    /// Copies the group of `folder`, and its rights for group and others, whatever the umask of the account that made
    /// the file. Only Unix needs this, since elsewhere a file inherits its folder's rights.
    #[cfg(unix)]
    fn grant_folder_access(&self, key: &Path, folder: &Path) {
        use std::os::unix::fs::{MetadataExt as _, PermissionsExt as _, lchown};

        let within: Vec<&Path> = key.ancestors().take_while(|&inner| inner != folder).collect();
        // Stop at a symbolic link, so that nobody can use one to gain access to its target.
        for path in within.into_iter().rev().take_while(|inner| !inner.is_symlink()) {
            let (Ok(current), Ok(wanted)) = (fs::symlink_metadata(path), fs::metadata(folder)) else { return };
            let mode = current.mode() | wanted.mode() & if current.is_dir() { 0o3077 } else { 0o044 };
            if current.gid() != wanted.gid() {
                let _ = lchown(path, None, Some(wanted.gid()));
            }
            if mode != current.mode() {
                let _ = fs::set_permissions(path, Permissions::from_mode(mode));
            }
        }
    }

    fn clear_leftovers(&self, home: &Path) {
        leftovers::clear_home(home);
    }
}

impl Disk {
    pub const REAL: Self = Self {
        flush: File::sync_all,
        set_permissions: File::set_permissions,
        link: |from, to| fs::hard_link(from, to),
    };

    /// Writes `bytes` to a hidden temporary file beside `path`, ready to be renamed to it. The file is removed if the
    /// result is dropped.
    fn stage(self, path: &Path, bytes: &[u8], writing: Writing) -> io::Result<TempPath> {
        let before = fs::metadata(path).ok();
        match &before {
            Some(before) if !before.is_file() => return Err(io::Error::other(Irreplaceable::NotPlainFile)),
            Some(before) if before.permissions().readonly() => return Err(io::Error::other(Irreplaceable::ReadOnly)),
            _ => {}
        }
        let folder = ensure_parent(path)?;
        // The file is created like any other, so that it gets the usual permissions and not private ones.
        let (mut file, name) = leftovers::builder().make_in(folder, |path| File::create_new(path))?.into_parts();
        leftovers::clear_once(folder, &name);
        if let Some(before) = before {
            unless_unsupported((self.set_permissions)(&file, before.permissions()))?;
        }
        file.write_all(bytes)?;
        if writing == Writing::Quick { Ok(name) } else { unless_unsupported((self.flush)(&file)).map(|()| name) }
    }
}

fn or_working_directory(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// Creates the folder that `path` is in, if it is missing, and returns that folder.
fn ensure_parent(path: &Path) -> io::Result<&Path> {
    let folder = or_working_directory(path.parent().unwrap_or(path));
    fs::create_dir_all(folder).map(|()| folder)
}

/// Turns an error into success if it only means that the disk does not support the call. A full or failing disk stays
/// an error.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    // ENOTTY, and the ENOTSUP of macOS, have no `ErrorKind`.
    let is_unsupported_code = |code: i32| cfg!(unix) && (code == 25 || (cfg!(target_os = "macos") && code == 45));
    result.or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied => Ok(()),
        _ if error.raw_os_error().is_some_and(is_unsupported_code) => Ok(()),
        _ => Err(error),
    })
}
