//! The files of a folder that can be imported.

use super::MAX_FOLDER_DEPTH;
use crate::format::{Cause, FileError, data_xml, endings};
use crate::storage::Place;

pub fn is_named_as_picture(file: &Place) -> bool {
    endings::PICTURES.into_iter().any(|ending| file.has_ending(ending))
}

/// Returns the importable files in `folder` and its subfolders, in natural order. A game's data files, textures and
/// thumbnails are left out. Finding no file is an error.
pub fn importable_files(folder: &Place) -> Result<Vec<Place>, FileError> {
    let is_wanted = |file: &Place| {
        let is_thumbnail =
            file.has_ending("bmp") && ["xml", "XML"].iter().any(|ending| file.with_ending(ending).exists());
        let is_texture = file.folder() != *folder && file.folder().name() == "textures";
        endings::PUZZLES.into_iter().any(|ending| file.has_ending(ending))
            || (is_named_as_picture(file) && !is_thumbnail && !is_texture)
    };
    let mut files = folder.files_where(&is_wanted, MAX_FOLDER_DEPTH)?;
    data_xml::leave_out(&mut files, |file| file.name_within(folder).unwrap_or_default());
    if files.is_empty() { Err(Cause::NothingToImport.in_file(folder)) } else { Ok(files) }
}
