//! Taking puzzles into the user's library.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::PuzzleKey;
use super::puzzle_files::save_puzzle;
use super::shipped::is_shipped;
use crate::effort::Effort;
use crate::format::{FileError, puzzle_xml};
use crate::model::{PackMember, Puzzle, check_playable};
use crate::solve::Difficulty;
use crate::storage::{Home, Place, Writing, file_stem};

/// What came of adding a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Added {
    /// In the library.
    pub name: String,
    /// False where the same puzzle was there already, so that nothing was written.
    pub is_new: bool,
}

/// Adds one puzzle after another. It reads each folder only once, however many go there.
pub struct PuzzleAdder {
    puzzles: Place,
    /// By the start of their puzzles' names, which is empty or ends in `/`.
    folders: HashMap<String, FolderIndex>,
}

/// The puzzles that lie in one folder, each by its file's name without the ending.
#[derive(Default)]
struct FolderIndex {
    /// By their titles. A key takes time, so it is worked out only once a puzzle of that title arrives.
    unkeyed: HashMap<String, Vec<(String, Puzzle)>>,
    keyed: HashMap<PuzzleKey, String>,
    /// How many of the names that start with each stem have been tried.
    names_tried: HashMap<String, u32>,
}

impl FolderIndex {
    fn index_file(&mut self, file: &Place) {
        if let Ok(puzzle) = file.read_as(puzzle_xml::read) {
            let name = file.stem();
            self.unkeyed.entry(file_stem(puzzle.title_or(&name))).or_default().push((name, puzzle));
        }
    }

    fn find(&mut self, stem: &str, key: PuzzleKey) -> Option<String> {
        for (name, puzzle) in self.unkeyed.remove(stem).unwrap_or_default() {
            self.keyed.entry(PuzzleKey::of(&puzzle, &name)).or_insert(name);
        }
        self.keyed.get(&key).cloned()
    }

    /// `stem`, then `stem-2`, `stem-3` and so on.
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

    /// Rates the puzzle, and saves it by its title under a name that replaces and hides nothing. With a `group`, it
    /// goes into a folder that is named after that.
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

/// With its rating worked out, unless it cannot be played or is rated by hand.
pub fn rated(puzzle: Puzzle, effort: Effort<'_>) -> Puzzle {
    if puzzle.is_rated_by_hand {
        return puzzle;
    }
    let rating = check_playable(&puzzle.pieces)
        .ok()
        .map(|()| Difficulty::with(&puzzle.pieces, puzzle.overrides.moves, effort).rating());
    Puzzle { rating, ..puzzle }
}
