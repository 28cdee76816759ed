//! A puzzle's two files: its XML, and the bitmap beside it.

use std::path::{Path, PathBuf};

use super::files::{self, Existing};
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::model::Puzzle;
use crate::picture::{THUMBNAIL_SIZE, thumbnail};

/// Writes the XML and its bitmap. A picture that an author put there is left alone.
pub fn save_puzzle(path: &Path, puzzle: &Puzzle, existing: Existing) -> Result<(), FileError> {
    with_files(path, puzzle, None, |both| files::write_together(both, existing))
}

/// The same for a new puzzle, with the `picture` that its author drew. Returns false, with nothing
/// written, where the name is taken.
pub fn create_puzzle(path: &Path, puzzle: &Puzzle, picture: Option<&[u8]>) -> Result<bool, FileError> {
    with_files(path, puzzle, picture, files::create)
}

fn with_files<T>(path: &Path, puzzle: &Puzzle, own: Option<&[u8]>, write: impl FnOnce(&[(&Path, &[u8])]) -> T) -> T {
    let (stamped, generated) = with_thumbnail(puzzle);
    let on_disk = files::read_as(path, puzzle_xml::read).ok().and_then(|before| before.thumbnail);
    let known = [&on_disk, &puzzle.thumbnail, &stamped.thumbnail];
    let (puzzle, picture) =
        if own.is_some() || known.into_iter().all(|checksum| authors_picture(path, checksum.as_deref()).is_some()) {
            (Puzzle { thumbnail: None, ..stamped }, own)
        } else {
            (stamped, Some(&generated[..]))
        };
    let (xml, beside) = (puzzle_xml::write(&puzzle), picture_path(path));
    let picture = picture.map(|bytes| (beside.as_path(), bytes));
    write(&std::iter::once((path, xml.as_bytes())).chain(picture).collect::<Vec<_>>())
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
