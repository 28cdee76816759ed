//! Where results go: the terminal, a file, or a folder of numbered files.

use std::fmt::Display;
use std::io::Write as _;
use std::path::Path;
use std::sync::OnceLock;

use crate::format::{Cause, FileError, puzzle_xml, svg};
use crate::model::Puzzle;
use crate::picture::ExportFormat;
use crate::storage::{Place, Writing, file_stem, on_disk};

/// The message of the first error in writing to standard output.
static WRITE_ERROR: OnceLock<String> = OnceLock::new();

/// Prints `line` on standard output. A failure does not panic, and is kept for [`write_error`].
pub(super) fn print_line(line: impl Display) {
    record_write_error(writeln!(std::io::stdout().lock(), "{line}"));
}

/// Keeps the error in `result` for [`write_error`]. A broken pipe, as when `head` has read enough, is no error.
pub(super) fn record_write_error(result: std::io::Result<()>) {
    if let Some(error) = result.err().filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe) {
        WRITE_ERROR.get_or_init(|| Cause::NotWritten((&error).into()).in_file("standard output").to_string());
    }
}

/// Flushes standard output, and returns the first error in writing to it, if there was one.
pub(super) fn write_error() -> Option<&'static String> {
    record_write_error(std::io::stdout().flush());
    WRITE_ERROR.get()
}

pub(super) fn warn(line: impl Display) {
    let _ = writeln!(std::io::stderr().lock(), "{}", printable(line));
}

pub(super) fn print_json(report: &impl serde::Serialize) {
    // Converting to a `Value` first sorts the keys alphabetically.
    print_line(format_args!("{:#}", serde_json::to_value(report).unwrap_or_default()));
}

/// Replaces the control characters in `text` with spaces, so that text from a file cannot control the terminal.
pub(super) fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// Checks, before any work is done, that `place` names a file with this `ending` that may be written. Returns the mode
/// to write it in.
pub(super) fn check_single_file(place: &Place, ending: &str, force: bool) -> Result<Writing, FileError> {
    if !place.has_ending(ending) || names_folder(place) {
        return Err(argument_error(place, format!("the name must be that of a file, and end in .{ending}")));
    }
    let writing = writing(force);
    check_free(place, writing).map(|()| writing)
}

/// Returns the mode for writing files: `--force` lets them be replaced.
pub(super) fn writing(force: bool) -> Writing {
    if force { Writing::Over } else { Writing::New }
}

fn names_folder(place: &Place) -> bool {
    place.to_string().ends_with(std::path::is_separator) || place.is_folder()
}

pub(super) fn check_free(place: &Place, writing: Writing) -> Result<(), FileError> {
    if writing == Writing::New && place.exists() {
        return Err(argument_error(place, "the file exists already; --force replaces it"));
    }
    Ok(())
}

/// The file or folder that a command writes its figures to, as `-o` and `--force` ask.
pub(super) struct Destination {
    place: Place,
    is_folder: bool,
    /// The ending of the output file, or of the files that the output folder is filled with.
    pub ending: &'static str,
    count: usize,
    pub writing: Writing,
}

impl Destination {
    pub const PUZZLE_ENDINGS: &[&str] = &[ExportFormat::Xml.ending(), ExportFormat::Svg.ending()];

    /// Checks, before any work is done, that `path` can take `count` figures. A file must have one of `endings`, and a
    /// folder is filled with files of the first.
    pub fn new(path: &Path, force: bool, count: usize, endings: &[&'static str]) -> Result<Self, FileError> {
        let place = &on_disk(path);
        let is_folder = names_folder(place);
        let given_ending = endings.iter().find(|ending| !is_folder && place.has_ending(ending));
        let destination = Self {
            place: place.clone(),
            is_folder,
            ending: given_ending.unwrap_or(&endings[0]),
            count,
            writing: writing(force),
        };
        let refuse = |cause: String| Err(argument_error(place, cause));
        if is_folder {
            Ok(destination)
        } else if count > 1 {
            refuse(format!("one file cannot hold {count} figures; name a folder, with / at the end"))
        } else if given_ending.is_none() {
            refuse(format!("the name must end in .{}, or in / for a folder", endings.join(" or .")))
        } else {
            destination.place_of(0, "").map(|_| destination)
        }
    }

    /// Returns the file for the figure at `index`, or an error if that may not be replaced. In a folder, the file is
    /// named by its number and `name`, so that the files sort in order.
    pub fn place_of(&self, index: usize, name: &str) -> Result<Place, FileError> {
        let width = self.count.to_string().len().max(2);
        let numbered = || self.place.join(format!("{:0width$}-{}.{}", index + 1, file_stem(name), self.ending));
        let place = if self.is_folder { numbered() } else { self.place.clone() };
        check_free(&place, self.writing).map(|()| place)
    }

    /// Writes `puzzle` to `place`: as SVG if the name ends in `.svg`, and otherwise as XML.
    pub fn write_puzzle(&self, place: &Place, puzzle: &Puzzle) -> Result<(), FileError> {
        let text = if place.has_ending("svg") { svg::write(puzzle) } else { puzzle_xml::write(puzzle) };
        place.write(text.as_bytes(), self.writing)
    }
}

/// Makes an error about the argument `name`, with `words` as its message.
pub(super) fn argument_error(name: impl Display, words: impl Into<String>) -> FileError {
    Cause::Other(words.into()).in_file(name)
}
