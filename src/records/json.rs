//! Reading and writing a record as a JSON file with a version number.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::format::{Cause, FileError, FormatError};
use crate::storage::{Place, Writing, free_place};

/// The version of a record, unless its kind has a later one. A file with a higher version than expected is neither read
/// nor replaced.
const VERSION: u64 = 1;

enum LoadError {
    Damaged(FormatError),
    /// The file may be intact, but the disk failed or a later version of the game wrote it.
    Unreadable(FileError),
}

fn load<T: DeserializeOwned>(file: &Place, version: u64) -> Result<T, LoadError> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = file.read().map_err(LoadError::Unreadable)?;
    // An editor that a record was opened in may have left its byte-order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged = |error: serde_json::Error| LoadError::Damaged(error.into());
    if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > version {
        return Err(LoadError::Unreadable(Cause::LaterRecord.in_file(file)));
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

/// Reads a record without setting it aside if it is damaged, as is right for one that belongs to someone else.
pub(super) fn peek<T: DeserializeOwned>(file: &Place) -> Result<T, FileError> {
    load(file, VERSION).map_err(|fault| match fault {
        LoadError::Damaged(fault) => fault.in_file(file),
        LoadError::Unreadable(error) => error,
    })
}

/// Reads a record, or returns `None` if there is no file. A damaged file is renamed, and the error gives its new name.
pub(super) fn read<T: DeserializeOwned>(file: &Place) -> Result<Option<T>, FileError> {
    read_up_to(file, VERSION)
}

/// Reads a record as [`read`] does, but accepts any version up to `version`.
pub(super) fn read_up_to<T: DeserializeOwned>(file: &Place, version: u64) -> Result<Option<T>, FileError> {
    if !file.exists() {
        return Ok(None);
    }
    load(file, version).map(Some).map_err(|fault| match fault {
        LoadError::Damaged(fault) => set_aside(file, fault),
        LoadError::Unreadable(error) => error,
    })
}

fn set_aside(file: &Place, mut fault: FormatError) -> FileError {
    let aside = free_place(&file.folder(), &file.stem(), "damaged", |_| false);
    if file.move_to(&aside) == Ok(true) {
        fault.cause = Box::new(Cause::SetAside(fault.cause, aside.name()));
    }
    fault.in_file(file)
}

pub(super) fn to_bytes(record: &impl Serialize) -> Vec<u8> {
    to_bytes_as(record, VERSION)
}

pub(super) fn to_bytes_as(record: &impl Serialize, version: u64) -> Vec<u8> {
    let mut record = to_value(record);
    if let Some(fields) = record.as_object_mut() {
        fields.insert("version".to_owned(), version.into());
    }
    format!("{record}\n").into_bytes()
}

fn to_value(record: &impl Serialize) -> Value {
    serde_json::to_value(record).unwrap_or_default()
}

/// Reads the record in `file`, applies `change` and writes it back, under a lock that keeps other copies of the game
/// out. Fields that this version does not know are kept.
pub(super) fn update<T: DeserializeOwned>(file: &Place, change: impl FnOnce(&mut Value)) -> Result<(), FileError> {
    let _lock = file.folder().join(".lock").lock(true);
    let damage = match read::<T>(file) {
        Err(error) if file.exists() => return Err(error),
        other => other.err(),
    };
    let mut record = peek(file).unwrap_or_else(|_| Value::Object(serde_json::Map::new()));
    change(&mut record);
    file.write(&to_bytes(&record), Writing::Quick)?;
    damage.map_or(Ok(()), Err)
}

/// Copies to `record` the fields of `after` that differ from `before`, and those that `record` lacks.
pub(super) fn merge<T: Serialize>(record: &mut Value, before: Option<&T>, after: &T) {
    let before = before.map(to_value).unwrap_or_default();
    let (Some(fields), Value::Object(after)) = (record.as_object_mut(), to_value(after)) else { return };
    for (name, value) in after {
        if before.get(&name) != Some(&value) || !fields.contains_key(&name) {
            fields.insert(name, value);
        }
    }
}
