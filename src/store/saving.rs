//! A puzzle's two files: its XML, and the bitmap beside it.

use std::path::{Path, PathBuf};

use super::files::{self, Existing};
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::model::Puzzle;
use crate::picture::{THUMBNAIL_SIZE, thumbnail};

/// Writes the XML and its bitmap. A picture that an author put there is left alone.
pub fn save_puzzle(path: &Path, puzzle: &Puzzle, existing: Existing) -> Result<(), FileError> {
    if existing == Existing::Refuse && files::exists(path) {
        return Err(FileError::new(path.display(), "the file exists already"));
    }
    let (stamped, picture) = with_thumbnail(puzzle);
    let on_disk = files::read_as(path, puzzle_xml::read).ok().and_then(|before| before.thumbnail);
    let known = [&on_disk, &puzzle.thumbnail, &stamped.thumbnail];
    if known.into_iter().all(|checksum| authors_picture(path, checksum.as_deref()).is_some()) {
        let unstamped = Puzzle { thumbnail: None, ..stamped };
        return files::write(path, puzzle_xml::write(&unstamped).as_bytes(), existing);
    }
    let xml = puzzle_xml::write(&stamped);
    files::write_together(&[(path, xml.as_bytes()), (&picture_path(path), &picture)], Existing::Replace)
}

/// The puzzle with the checksum of its bitmap, and that bitmap.
fn with_thumbnail(puzzle: &Puzzle) -> (Puzzle, Vec<u8>) {
    let picture = bitmap::write_bmp(&thumbnail(&puzzle.pieces, THUMBNAIL_SIZE));
    (Puzzle { thumbnail: Some(bitmap::checksum(&picture)), ..puzzle.clone() }, picture)
}

/// The bitmap beside a puzzle, if there is one and it is not the generated one with that checksum.
pub(super) fn authors_picture(puzzle: &Path, checksum: Option<&str>) -> Option<PathBuf> {
    let path = Some(picture_path(puzzle)).filter(|path| files::exists(path))?;
    let is_generated = files::read(&path).is_ok_and(|bytes| Some(bitmap::checksum(&bytes).as_str()) == checksum);
    (!is_generated).then_some(path)
}

pub(super) fn picture_path(puzzle: &Path) -> PathBuf {
    let paths = ["bmp", "BMP"].map(|ending| puzzle.with_extension(ending));
    paths.iter().find(|path| files::exists(path)).unwrap_or(&paths[0]).clone()
}
