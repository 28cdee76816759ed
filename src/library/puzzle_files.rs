//! A puzzle's two files, its XML and the bitmap beside it: saving, copying and moving them.

use crate::format::{FileError, bitmap, puzzle_xml};
use crate::model::Puzzle;
use crate::picture::{THUMBNAIL_SIZE, thumbnail};
use crate::storage::{Place, Writing};

/// Writes `puzzle` to `file` as XML, with a bitmap beside it: `drawn_picture` if given, or else a generated thumbnail.
/// A thumbnail never replaces a picture that an author put there. Returns false, with nothing written, if `writing`
/// asks for a new file and the name is taken.
pub fn save_puzzle(
    file: &Place,
    puzzle: &Puzzle,
    drawn_picture: Option<&[u8]>,
    writing: Writing,
) -> Result<bool, FileError> {
    let generated = bitmap::write_bmp(&thumbnail(&puzzle.pieces, THUMBNAIL_SIZE));
    let (stored, fresh) =
        (file.read_as(puzzle_xml::read).ok().and_then(|before| before.thumbnail), Some(bitmap::checksum(&generated)));
    let has_authors_picture =
        || [&stored, &puzzle.thumbnail, &fresh].iter().all(|known| authors_picture(file, known.as_deref()).is_some());
    let (thumbnail, picture) = if drawn_picture.is_some() || has_authors_picture() {
        (None, drawn_picture)
    } else {
        (fresh, Some(&generated[..]))
    };
    let xml = puzzle_xml::write(&Puzzle { thumbnail, ..puzzle.clone() });
    file.write_with(xml.as_bytes(), Some(&picture_of(file)).zip(picture), writing)
}

/// Returns the bitmap beside the file `puzzle`, unless there is none or it has the `checksum` of the generated
/// thumbnail.
pub(super) fn authors_picture(puzzle: &Place, checksum: Option<&str>) -> Option<Place> {
    let is_generated =
        |picture: &Place| picture.read().is_ok_and(|bytes| Some(bitmap::checksum(&bytes).as_str()) == checksum);
    Some(picture_of(puzzle)).filter(|picture| picture.exists() && !is_generated(picture))
}

fn picture_of(puzzle: &Place) -> Place {
    let places = ["bmp", "BMP"].map(|ending| puzzle.with_ending(ending));
    places.iter().find(|place| place.exists()).unwrap_or(&places[0]).clone()
}

/// Copies a puzzle and its bitmap, and gives the copy a new `title`. Fails if `to` exists.
pub(super) fn copy_puzzle(from: &Place, to: &Place, title: &str) -> Result<(), FileError> {
    let xml = puzzle_xml::write(&Puzzle { title: title.to_owned(), ..from.read_as(puzzle_xml::read)? });
    let (picture, beside) = (picture_of(from).read().ok(), to.with_ending("bmp"));
    beside.expect_free(Ok(picture.is_none() || !beside.exists()))?;
    to.expect_free(to.write_with(xml.as_bytes(), Some(&beside).zip(picture.as_deref()), Writing::New))
}

/// Moves a puzzle and its bitmap. Fails if that would replace a file.
pub(super) fn move_puzzle(from: &Place, to: &Place) -> Result<(), FileError> {
    let pictures = Some((picture_of(from), to.with_ending("bmp"))).filter(|(picture, _)| picture.exists());
    let moves: Vec<(Place, Place)> = [(from.clone(), to.clone())].into_iter().chain(pictures).collect();
    moves.iter().try_for_each(|(_, to)| to.expect_free(Ok(!to.exists())))?;
    to.expect_free(from.move_to(to))?;
    // If the picture cannot be moved, the puzzle is moved back, so that the two stay together.
    let rest = moves[1..].iter().try_for_each(|(from, to)| to.expect_free(from.move_to(to)));
    rest.inspect_err(|_| _ = to.move_to(from))
}
