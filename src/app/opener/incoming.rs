//! Telling what the user has handed in: one file or several, a link, a code, or a drawing.

use crate::format::{FileError, FormatError, code};
use crate::game::Source;
use crate::library::{Link, Pick, importable_files};
use crate::storage::{Home, Place};

/// Files that the user has handed in together, sorted by how they are to be opened.
pub enum IncomingFiles {
    Nothing,
    One(Place),
    Several {
        /// Packs and puzzle files, which are added to the library at once.
        ready: Vec<Place>,
        /// The other files, whose figures the user looks over first.
        to_review: Vec<Place>,
        /// The name of the folder, if the user has handed in just one folder.
        folder: Option<String>,
    },
}

impl IncomingFiles {
    /// Sorts `given`, in which a folder stands for the files within it.
    pub fn sort(mut given: Vec<Place>) -> Result<Self, FileError> {
        // Overmars' puzzles come with a file of their pieces, which is no puzzle itself.
        let is_pieces = |file: &Place| file.has_ending("pcs");
        if !given.iter().all(is_pieces) {
            given.retain(|file| !is_pieces(file));
        }
        match &given[..] {
            [] => Ok(Self::Nothing),
            [only] if !only.is_folder() => Ok(Self::One(given.remove(0))),
            _ => {
                let files_at =
                    |place: &Place| if place.is_folder() { importable_files(place) } else { Ok(vec![place.clone()]) };
                let files = given.iter().map(files_at).collect::<Result<Vec<Vec<Place>>, FileError>>()?.concat();
                let (ready, to_review) =
                    files.into_iter().partition(|file| file.has_ending("xml") || file.has_ending("zip"));
                Ok(Self::Several { ready, to_review, folder: (given.len() == 1).then(|| given[0].name()) })
            }
        }
    }
}

/// Returns what the user has typed as the path of `file`, if that is a puzzle's code or a link and names no file.
pub fn typed_link(file: &Place) -> Option<&str> {
    file.text().filter(|text| (code::is_start(text) || text.contains("://")) && !file.exists())
}

/// Reads the link or the puzzle's code in a pasted text, or returns `None` if it has neither. While the user
/// `is_editing`, a text with markup is taken for a drawing, and the web addresses in it are ignored.
pub fn pasted_link(text: &str, is_editing: bool) -> Option<Result<Link, FormatError>> {
    Link::find(text).filter(|found| !is_editing || code::is_start(found) || !text.contains('<')).map(Link::read)
}

/// Whether `pick` is a figure of a file outside the user's folder. A browser does not keep such files.
pub fn is_from_outside(pick: &Pick, home: &Home) -> bool {
    matches!(&pick.source, Some(Source::Figure { file, .. }) if home.name_of(&home.outside(file)).is_none())
}
