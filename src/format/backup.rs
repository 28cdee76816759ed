//! Reads and writes backups. A backup is a zip file of the user's folder, with a manifest as its first entry.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pack::BACKUP_MANIFEST;
use super::pack::archive::{self, Archive};
use super::{Cause, FormatError};

const VERSION: u64 = 1;

/// The contents of a backup's files, by their paths within the user's folder, with `/` as the separator. No path is
/// hidden or leads out of the folder.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, PartialEq, Eq)]
pub struct Backup {
    /// The name of the player who was active when the backup was made.
    pub player: String,
    pub files: Files,
}

#[derive(Serialize, Deserialize)]
struct BackupManifest {
    version: u64,
    #[serde(default)]
    player: String,
}

pub fn is_backup(bytes: &[u8]) -> bool {
    archive::starts_with_file(bytes, BACKUP_MANIFEST)
}

/// Reads a whole backup. If any part is damaged, nothing is returned but the error.
pub fn read(bytes: &[u8]) -> Result<Backup, FormatError> {
    let unpack = || {
        let mut archive = Archive::open(bytes).ok()?;
        let names: Vec<String> = archive.names().map(str::to_owned).collect();
        let file = |name: String| archive.read(&name).ok()?.map(|bytes| (name, bytes));
        let mut files: Files = names.into_iter().map(file).collect::<Option<_>>()?;
        let manifest: BackupManifest = serde_json::from_slice(&files.remove(BACKUP_MANIFEST)?).ok()?;
        // On Windows, a name with a colon would lead to another drive.
        (!cfg!(windows) || files.keys().all(|name| !name.contains(':'))).then_some((manifest, files))
    };
    match unpack().ok_or(Cause::DamagedBackup)? {
        (BackupManifest { version: 0..=VERSION, player }, files) => Ok(Backup { player, files }),
        _ => Err(Cause::LaterBackup.into()),
    }
}

pub fn write(Backup { player, files }: Backup) -> Result<Vec<u8>, FormatError> {
    let manifest = serde_json::to_vec(&BackupManifest { version: VERSION, player })?;
    let all: Vec<(String, Vec<u8>)> = std::iter::once((BACKUP_MANIFEST.to_owned(), manifest)).chain(files).collect();
    // Only a backup that can be read again is worth making.
    let bytes = archive::write(&all).ok().filter(|bytes| Archive::open(bytes).is_ok());
    Ok(bytes.ok_or(Cause::BackupTooLarge)?)
}
