//! Names temporary files, and removes those that killed runs of the game have left behind.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};

const PREFIX: &str = ".tangram-";
const SUFFIX: &str = ".tmp";
/// The age beyond which a temporary file is a leftover. No write, on any computer, takes this long.
const STALE_AGE: Duration = Duration::from_hours(1);
/// The maximum number of levels of subfolders that are searched for leftovers.
const MAX_DEPTH: usize = 6;

pub(super) fn builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// The path of the hidden file that a run creates to claim the name `path`. Names that differ only in case share one.
pub(super) fn claim_of(path: &Path) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    path.with_file_name(format!("{PREFIX}{:08x}{SUFFIX}", crc32fast::hash(name.as_bytes())))
}

/// Removes the leftovers in `folder`, the first time that this run writes to it. `fresh` is a file just created there,
/// whose modification time gives the present by the clock of the computer that has the disk.
pub(super) fn clear_once(folder: &Path, fresh: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned()))
        && let Ok(now) = fs::metadata(fresh).and_then(|file| file.modified())
    {
        clear(folder, now, 0, &|name| name.ends_with(SUFFIX));
    }
}

/// Removes the leftovers throughout the user's folder, `home`. They include the temporary files of version 0.1, whose
/// names had six letters and no ending, and which are safe to recognise only there.
pub(super) fn clear_home(home: &Path) {
    let is_ours = |name: &str| name.ends_with(SUFFIX) || name.len() == PREFIX.len() + 6;
    for folder in ["puzzles", "players", "drafts", "data"] {
        clear(&home.join(folder), SystemTime::now(), MAX_DEPTH, &is_ours);
    }
}

fn clear(folder: &Path, now: SystemTime, depth: usize, is_ours: &dyn Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && is_ours(name)) {
            if entry.metadata().and_then(|file| file.modified()).is_ok_and(|then| then + STALE_AGE < now) {
                // A leftover that cannot be removed does no harm.
                let _ = if is_folder { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) };
            }
        } else if is_folder && depth > 0 {
            clear(&entry.path(), now, depth - 1, is_ours);
        }
    }
}
