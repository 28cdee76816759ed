//! Where results go: the terminal, a file, or a folder of numbered files.

use std::fmt::Display;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::format::{FileError, puzzle_xml, svg};
use crate::model::Puzzle;
use crate::store::file_stem;
use crate::store::files::{self, Existing};

/// Why standard output could not be written, the first time.
static FAILURE: OnceLock<String> = OnceLock::new();

/// A line on standard output.
pub(super) fn say(line: impl Display) {
    note_written(writeln!(std::io::stdout().lock(), "{line}"));
}

/// A reader that has gone away, as `head` does, is no error.
pub(super) fn note_written(result: std::io::Result<()>) {
    if let Some(error) = result.err().filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe) {
        FAILURE.get_or_init(|| files::io_error("standard output".as_ref(), "cannot be written", &error).to_string());
    }
}

/// Flushes standard output, and says what has gone wrong with it, if anything has.
pub(super) fn failure() -> Option<&'static String> {
    note_written(std::io::stdout().flush());
    FAILURE.get()
}

pub(super) fn warn(line: impl Display) {
    let _ = writeln!(std::io::stderr().lock(), "{}", plain(line));
}

pub(super) fn say_json(value: &serde_json::Value) {
    say(format_args!("{value:#}"));
}

/// Text from a file without the control characters that a terminal would obey.
pub(super) fn plain(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// For a command that writes one file of one kind. It refuses at once what would fail after the work is done.
pub(super) fn single_file(path: &Path, ending: &str, force: bool) -> Result<Existing, FileError> {
    if !files::has_ending(path, ending) || names_folder(path) {
        return Err(FileError::new(path.display(), format!("the name must be that of a file, and end in .{ending}")));
    }
    let existing = existing(force);
    check_free(path, existing).map(|()| existing)
}

/// What `--force` asks for.
pub(super) fn existing(force: bool) -> Existing {
    if force { Existing::Replace } else { Existing::Refuse }
}

fn names_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator) || files::is_folder(path)
}

pub(super) fn check_free(path: &Path, existing: Existing) -> Result<(), FileError> {
    if existing == Existing::Refuse && files::exists(path) {
        return Err(FileError::new(path.display(), "the file exists already; --force replaces it"));
    }
    Ok(())
}

/// What `-o` and `--force` ask for.
pub(super) struct Destination<'a> {
    path: &'a Path,
    is_folder: bool,
    /// The first is what a folder is filled with.
    endings: [&'static str; 2],
    count: usize,
    pub existing: Existing,
}

impl<'a> Destination<'a> {
    pub const PUZZLES: [&'static str; 2] = ["xml", "svg"];
    pub const PICTURES: [&'static str; 2] = ["bmp", "png"];

    /// Refuses at once what would fail after the work is done.
    pub fn new(path: &'a Path, force: bool, count: usize, endings: [&'static str; 2]) -> Result<Self, FileError> {
        let is_folder = names_folder(path);
        let destination = Self { path, is_folder, endings, count, existing: existing(force) };
        let refusal = |cause: String| Err(FileError::new(path.display(), cause));
        if is_folder {
            Ok(destination)
        } else if count > 1 {
            refusal(format!("one file cannot hold {count} figures; name a folder, with / at the end"))
        } else if !endings.iter().any(|ending| files::has_ending(path, ending)) {
            refusal(format!("the name must end in .{} or .{}, or in / for a folder", endings[0], endings[1]))
        } else {
            destination.path_of(0, "").map(|_| destination)
        }
    }

    /// Where the figure at `index` goes. In a folder, its number makes it sort in order.
    pub fn path_of(&self, index: usize, name: &str) -> Result<PathBuf, FileError> {
        let width = self.count.to_string().len().max(2);
        let numbered = || self.path.join(format!("{:0width$}-{}.{}", index + 1, file_stem(name), self.endings[0]));
        let path = if self.is_folder { numbered() } else { self.path.to_owned() };
        check_free(&path, self.existing).map(|()| path)
    }

    /// As SVG where the name asks for that, and as XML otherwise.
    pub fn write_puzzle(&self, path: &Path, puzzle: &Puzzle) -> Result<(), FileError> {
        let text = if files::has_ending(path, "svg") { svg::write(&puzzle.pieces) } else { puzzle_xml::write(puzzle) };
        files::write(path, text.as_bytes(), self.existing)
    }
}
