//! One record in one file, with its version.

use std::fs::{self, File};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::format::{FileError, FormatError};
use crate::store::files::{self, Existing};
use crate::store::free_path;

/// Every record carries it. One from a later version is neither read nor replaced.
const VERSION: u64 = 1;

enum Fault {
    Damaged(FormatError),
    /// It may be perfectly good: the disk failed, or a later version wrote it.
    Unreadable(FileError),
}

fn load<T: DeserializeOwned>(path: &Path) -> Result<T, Fault> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = files::read(path).map_err(Fault::Unreadable)?;
    // An editor that a record was opened in may have left its byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged = |error: serde_json::Error| Fault::Damaged(error.into());
    if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > VERSION {
        return Err(Fault::Unreadable(FileError::new(path.display(), "a later version of Tangram wrote this")));
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

/// A record that belongs to someone else, and so is left as it is even where it is damaged.
pub(super) fn peek<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    load(path).map_err(|fault| match fault {
        Fault::Damaged(fault) => fault.in_file(path.display()),
        Fault::Unreadable(error) => error,
    })
}

/// The record, if there is one. One that is damaged is set aside, and the error says where.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    if !files::exists(path) {
        return Ok(None);
    }
    load(path).map(Some).map_err(|fault| match fault {
        Fault::Damaged(fault) => set_aside(path, fault),
        Fault::Unreadable(error) => error,
    })
}

fn set_aside(path: &Path, mut fault: FormatError) -> FileError {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let aside = free_path(path.parent().unwrap_or(path), &stem, "damaged", |_| false);
    if fs::rename(path, &aside).is_ok() {
        let name = aside.file_name().unwrap_or_default().to_string_lossy();
        fault.cause = format!(
            "this saved record is damaged ({}). It was set aside as {name}, and nothing else is lost",
            fault.cause
        );
    }
    fault.in_file(path.display())
}

fn to_bytes(mut record: Value) -> Vec<u8> {
    if let Some(fields) = record.as_object_mut() {
        fields.insert("version".to_owned(), VERSION.into());
    }
    format!("{record}\n").into_bytes()
}

fn to_value(record: &impl Serialize) -> Value {
    serde_json::to_value(record).unwrap_or_default()
}

/// Writes a record that never changes.
pub(super) fn create(path: &Path, record: &impl Serialize) -> Result<(), FileError> {
    files::write(path, &to_bytes(to_value(record)), Existing::Refuse)
}

/// Writes a record that nobody else writes.
pub(super) fn replace(path: &Path, record: &impl Serialize) -> Result<(), FileError> {
    files::write_quickly(path, &to_bytes(to_value(record)))
}

/// Writes what `change` makes of the record that is there now, with other copies of the game
/// kept waiting in between. Fields that this version does not know are kept.
pub(super) fn update<T: DeserializeOwned>(path: &Path, change: impl FnOnce(&mut Value)) -> Result<(), FileError> {
    let _turn = take_turn(path);
    let damage = match read::<T>(path) {
        Err(error) if files::exists(path) => return Err(error),
        other => other.err(),
    };
    let mut record = peek(path).unwrap_or_else(|_| Value::Object(serde_json::Map::new()));
    change(&mut record);
    files::write_quickly(path, &to_bytes(record))?;
    damage.map_or(Ok(()), Err)
}

/// Sets the fields in which `after` differs from `before`, and those that the record lacks.
pub(super) fn merge<T: Serialize>(record: &mut Value, before: Option<&T>, after: &T) {
    let before = before.map(to_value).unwrap_or_default();
    let (Some(fields), Value::Object(after)) = (record.as_object_mut(), to_value(after)) else { return };
    for (name, value) in after {
        if before.get(&name) != Some(&value) || !fields.contains_key(&name) {
            fields.insert(name, value);
        }
    }
}

/// Locks the record's folder until dropped. Where a disk has no locks, writes are still atomic.
fn take_turn(path: &Path) -> Option<File> {
    let folder = path.parent()?;
    fs::create_dir_all(folder).ok()?;
    let file = File::options().create(true).append(true).open(folder.join(".lock")).ok()?;
    file.lock().ok().map(|()| file)
}
