//! The data folder: parameters, start positions and piece sets.

use super::shipped;
use crate::format::{FileError, FormatError, data_xml, puzzle_xml};
use crate::model::{CLASSIC, Data, Parameters, Piece, PieceSet, Puzzle, ungiven};
use crate::storage::{Home, Place};

/// Loads the shipped data files, overridden by the user's. Also returns the errors of the files that it had to ignore.
pub fn load_data(home: &Home) -> (Data, Vec<FileError>) {
    let mut loader = Loader { home, faults: Vec::new() };
    let mut parameters = Parameters::default();
    for file in [data_xml::GAME, data_xml::SYSTEM] {
        for overrides in loader.layers(&format!("{}.xml", file.stem), |bytes| file.read(bytes)) {
            parameters = parameters.with(&overrides);
        }
    }
    let start = loader.layers("start.xml", puzzle_xml::read).pop().map(|start| start.pieces).unwrap_or_default();
    let sets = loader.sets();
    (Data { parameters, start, sets }, loader.faults)
}

/// Returns the seven classic tans as shipped. They are the same for everyone, whatever the user's data folder has.
pub fn shipped_tans() -> Vec<Piece> {
    puzzle_xml::read(shipped::bytes(&shipped::DATA, "sets/classic.xml")).unwrap_or_default().pieces
}

struct Loader<'a> {
    home: &'a Home,
    faults: Vec<FileError>,
}

impl Loader<'_> {
    /// Parses the shipped data file called `name`, and then the user's, which may have a hyphen for the underscore. A
    /// file that fails is left out, and its error is recorded.
    fn layers<T>(&mut self, name: &str, parse: impl Fn(&[u8]) -> Result<T, FormatError>) -> Vec<T> {
        let built_in = parse(shipped::bytes(&shipped::DATA, name)).map_err(|fault| fault.in_file(name));
        let from_user =
            self.xml_files_in("data").into_iter().find(|file| file.name().replace('-', "_").eq_ignore_ascii_case(name));
        let from_user = from_user.map(|place| place.read_as(&parse));
        std::iter::once(built_in).chain(from_user).filter_map(|layer| self.ok_or_record(layer)).collect()
    }

    fn sets(&mut self) -> Vec<PieceSet> {
        let mut sets: Vec<PieceSet> = Vec::new();
        let built_in = shipped::DATA.get_dir("sets").map(shipped::files).unwrap_or_default().into_iter();
        let built_in = built_in.map(|file| {
            let puzzle = puzzle_xml::read(file.contents()).map_err(|fault| fault.in_file(file.path().display()));
            puzzle.map(|puzzle| set_from(&file.path().file_stem().unwrap_or_default().to_string_lossy(), &puzzle))
        });
        let from_user = self.xml_files_in("data/sets").into_iter();
        let from_user =
            from_user.map(|place| place.read_as(puzzle_xml::read).map(|puzzle| set_from(&place.stem(), &puzzle)));
        for set in built_in.chain(from_user).filter_map(|set| self.ok_or_record(set)) {
            sets.retain(|known| known.name != set.name);
            sets.push(set);
        }
        sets.sort_by_key(|set| (set.name != CLASSIC, set.name.clone()));
        sets
    }

    fn xml_files_in(&mut self, folder: &str) -> Vec<Place> {
        self.ok_or_record(self.home.join(folder).files("xml", 0)).unwrap_or_default()
    }

    fn ok_or_record<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        self.faults.extend(result.as_ref().err().filter(|fault| !self.faults.contains(fault)).cloned());
        result.ok()
    }
}

fn set_from(stem: &str, puzzle: &Puzzle) -> PieceSet {
    let name = stem.to_lowercase();
    PieceSet { title: puzzle.title_or(&name).to_owned(), name, pieces: ungiven(&puzzle.pieces) }
}
