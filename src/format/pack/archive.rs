//! The zip file that holds a pack or a backup. Nothing is unpacked until every name and size has been checked.

use std::collections::BTreeMap;
use std::io::{Cursor, Read as _, Write as _};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::check_name;
use crate::format::error::quoted;
use crate::format::{Cause, FormatError, limits};

/// The signature with which each entry of a zip file's central directory starts.
const ENTRY_MARK: &[u8] = b"PK\x01\x02";

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each file in the zip, by its path with `/` as the separator. Hidden files, which desktops add, are
    /// left out.
    files: BTreeMap<String, usize>,
    /// The index of each file in the zip, by its path in lower case.
    files_by_lower_case: BTreeMap<String, usize>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, FormatError> {
        // Entries are counted in the raw bytes, because parsing a huge directory is itself costly.
        if bytes.windows(ENTRY_MARK.len()).filter(|&window| window == ENTRY_MARK).nth(limits::PACK_ENTRIES).is_some() {
            return Err(Cause::TooManyEntries.into());
        }
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(fault_of)?;
        let (mut files, mut total, mut has_duplicates) = (BTreeMap::new(), 0_u64, zip.has_duplicate_names());
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(fault_of)?;
            // Some programs write UTF-8 without saying so.
            let name = String::from_utf8(entry.name_raw().to_vec()).or_else(|_| entry.name().map(Into::into));
            let name = name.map_err(fault_of)?;
            // Dropbox lists the folder itself as `/`.
            if name == "/" {
                continue;
            }
            check_name(&name)?;
            if entry.is_symlink() {
                return Err(Cause::Link(quoted(&name)).into());
            }
            total = total.saturating_add(entry.size());
            let name = name.replace('\\', "/");
            let name = name.trim_start_matches("./");
            if !name.ends_with('/') && !name.split('/').any(|part| part.starts_with('.')) {
                has_duplicates |= files.insert(name.to_owned(), index).is_some();
            }
        }
        check_unpacked_size(total)?;
        // No checksum covers the names, but each is written twice, so the copies are compared.
        zip.validate_header_consistency().map_err(fault_of)?;
        if has_duplicates {
            return Err(Cause::TwinEntries.into());
        }
        let files_by_lower_case = files.iter().rev().map(|(name, &index)| (name.to_lowercase(), index)).collect();
        Ok(Self { zip, files, files_by_lower_case })
    }

    /// The paths of the archive's files, sorted. Hidden files are left out.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The index of the file called `name`, or else of the first whose name differs only in case.
    fn index_of(&self, name: &str) -> Option<usize> {
        self.files.get(name).or_else(|| self.files_by_lower_case.get(&name.to_lowercase())).copied()
    }

    /// Unpacks the file called `name`, or returns `None` if there is none. No more is unpacked than the size that the
    /// zip's directory states.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, FormatError> {
        let Some(index) = self.index_of(name) else { return Ok(None) };
        let file = self.zip.by_index(index).map_err(fault_of)?;
        let (size, mut bytes) = (file.size(), Vec::new());
        if size > limits::FILE_BYTES {
            return Err(Cause::MemberTooLarge.into());
        }
        file.take(size + 1).read_to_end(&mut bytes).map_err(|error| fault_of(error.into()))?;
        if bytes.len() as u64 != size {
            return Err(Cause::WrongSize.into());
        }
        Ok(Some(bytes))
    }
}

#[cfg(feature = "server")]
pub fn unpacked_size(bytes: &[u8]) -> Result<u64, FormatError> {
    Ok(Archive::open(bytes)?.zip.decompressed_size().map_or(u64::MAX, |size| size as u64))
}

/// Whether `bytes` are a zip file whose first entry's name starts with `name`. This works even if the zip is cut short.
pub fn starts_with_file(bytes: &[u8], name: &str) -> bool {
    const HEADER_BYTES: usize = 30;
    bytes.starts_with(b"PK\x03\x04") && bytes.get(HEADER_BYTES..).is_some_and(|rest| rest.starts_with(name.as_bytes()))
}

/// Makes a zip file of `files`, each a name and its contents. Equal input always gives equal bytes. It is an error if
/// the result would be too large to be read back.
pub fn write(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, FormatError> {
    check_unpacked_size(files.iter().map(|(_, bytes)| bytes.len() as u64).sum())?;
    let zipped = || -> Result<Vec<u8>, ZipError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    let bytes = zipped().map_err(|error| FormatError::from(Cause::NotPacked(error.to_string())))?;
    if files.iter().map(|(_, bytes)| bytes).chain([&bytes]).any(|bytes| bytes.len() as u64 > limits::FILE_BYTES) {
        return Err(Cause::PackTooLarge.into());
    }
    Ok(bytes)
}

fn check_unpacked_size(bytes: u64) -> Result<(), FormatError> {
    if bytes > limits::PACK_BYTES { Err(Cause::UnpacksTooLarge.into()) } else { Ok(()) }
}

fn fault_of(error: ZipError) -> FormatError {
    FormatError::from(match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Cause::Password,
        ZipError::CompressionMethodNotSupported(_) => Cause::OtherCompression,
        ZipError::InvalidArchive(cause) if cause.contains("EOCD") => Cause::NoZip,
        ZipError::Io(cause) => Cause::DamagedPack(cause.to_string().to_lowercase()),
        other => Cause::DamagedPack(other.to_string().to_lowercase()),
    })
}
