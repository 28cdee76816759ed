//! Adding puzzles to the user's library, without duplicates.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::PuzzleKey;
use super::puzzle_files::save_puzzle;
use super::shipped::is_shipped;
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::format::{FileError, puzzle_xml};
use crate::model::{PackMember, Puzzle};
use crate::solve::Difficulty;
use crate::storage::{Home, Place, Writing, file_stem};

/// The result of adding a puzzle to the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Added {
    /// The puzzle's library name.
    pub name: String,
    /// False if the library had the same puzzle already, so that nothing was written.
    pub is_new: bool,
}

/// Adds puzzles to the library one at a time. It reads each folder only once, however many puzzles go there.
pub struct PuzzleAdder {
    puzzles: Place,
    /// The index of each folder that has been read, by the prefix of its puzzles' names, which is empty or ends in `/`.
    folders: HashMap<String, FolderIndex>,
}

/// An index of the puzzles in one folder, for finding duplicates and free names. Names are without the ending.
#[derive(Default)]
struct FolderIndex {
    /// Names and puzzles whose keys are not computed yet, by the file stem of their title. A key is slow to compute, so
    /// that waits until a puzzle of the same title is added.
    unkeyed: HashMap<String, Vec<(String, Puzzle)>>,
    keyed: HashMap<PuzzleKey, String>,
    /// For each stem, how many of the names `stem`, `stem-2` and so on have been tried.
    names_tried: HashMap<String, u32>,
}

impl FolderIndex {
    fn index_file(&mut self, file: &Place) {
        if let Ok(puzzle) = file.read_as(puzzle_xml::read) {
            let name = file.stem();
            self.unkeyed.entry(file_stem(puzzle.title_or(&name))).or_default().push((name, puzzle));
        }
    }

    /// Returns the name of the puzzle with this `key`, if the folder has one. `stem` is the file stem of its title.
    fn find(&mut self, stem: &str, key: PuzzleKey) -> Option<String> {
        for (name, puzzle) in self.unkeyed.remove(stem).unwrap_or_default() {
            self.keyed.entry(PuzzleKey::of(&puzzle, &name)).or_insert(name);
        }
        self.keyed.get(&key).cloned()
    }

    /// Returns the next name to try for `stem`: `stem` itself, then `stem-2`, `stem-3` and so on.
    fn next_name(&mut self, stem: &str) -> String {
        let names_tried = self.names_tried.entry(stem.to_owned()).or_default();
        *names_tried += 1;
        if *names_tried == 1 { stem.to_owned() } else { format!("{stem}-{names_tried}") }
    }
}

impl PuzzleAdder {
    pub fn new(home: &Home) -> Self {
        Self { puzzles: home.puzzles(), folders: HashMap::new() }
    }

    /// Rates the puzzle and saves it, unless its folder has it already. The file is named after the title, and neither
    /// replaces a file nor overrides a shipped puzzle. If `group` is given, it goes into a subfolder named after that.
    pub fn add(&mut self, group: Option<&str>, member: &PackMember, effort: Effort<'_>) -> Result<Added, FileError> {
        let (puzzle, prefix) = (&*member.puzzle, group.map(|group| file_stem(group) + "/").unwrap_or_default());
        let place = self.puzzles.join(&prefix);
        let folder = self.folders.entry(prefix.clone()).or_insert_with(|| {
            let mut folder = FolderIndex::default();
            place.files("xml", 0).unwrap_or_default().iter().for_each(|file| folder.index_file(file));
            folder
        });
        let (stem, key) = (file_stem(&puzzle.title), PuzzleKey::of(puzzle, ""));
        let rated = LazyCell::new(|| rated(puzzle.clone(), effort));
        loop {
            if let Some(name) = folder.find(&stem, key) {
                return Ok(Added { name: prefix + &name, is_new: false });
            }
            let name = folder.next_name(&stem);
            let [file, upper, picture] = ["xml", "XML", "bmp"].map(|ending| place.join(format!("{name}.{ending}")));
            let is_free =
                !is_shipped(&format!("{prefix}{name}")) && ![&file, &upper, &picture].iter().any(|file| file.exists());
            if is_free && save_puzzle(&file, &rated, member.picture.as_deref(), Writing::New)? {
                folder.keyed.insert(key, name.clone());
                return Ok(Added { name: prefix + &name, is_new: true });
            }
            // Another run may have just taken the name, perhaps for this very puzzle.
            folder.index_file(&file);
        }
    }
}

/// Returns `puzzle` with its rating computed. A rating set by hand is kept, and an unplayable puzzle gets none.
pub fn rated(puzzle: Puzzle, effort: Effort<'_>) -> Puzzle {
    if puzzle.is_rated_by_hand {
        return puzzle;
    }
    let rating = check_puzzle(&puzzle).ok().map(|()| Difficulty::of_puzzle(&puzzle, effort).rating());
    Puzzle { rating, ..puzzle }
}
