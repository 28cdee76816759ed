//! The data folder: parameters, start positions and piece sets.

use std::path::Path;

use super::{Home, files, shipped};
use crate::format::{FileError, FormatError, data_xml, puzzle_xml};
use crate::model::{Parameters, Piece, PieceSet, Puzzle};

const CLASSIC: &str = "classic";

#[derive(Clone, Debug)]
pub struct Data {
    pub parameters: Parameters,
    /// Where the pieces lie at the start.
    pub start: Vec<Piece>,
    /// The classic set, then the others by name.
    pub sets: Vec<PieceSet>,
}

impl Data {
    /// The shipped files with the user's laid over them, and what is wrong with those left out.
    pub fn load(home: &Home) -> (Self, Vec<FileError>) {
        let mut loader = Loader { home, faults: Vec::new() };
        let mut parameters = Parameters::default();
        for file in [data_xml::GAME, data_xml::SYSTEM] {
            for overrides in loader.layers(&format!("{}.xml", file.stem), |bytes| file.read(bytes)) {
                parameters = parameters.with(&overrides);
            }
        }
        let start = loader.layers("start.xml", puzzle_xml::read).pop().map(|start| start.pieces).unwrap_or_default();
        let sets = loader.sets();
        (Self { parameters, start, sets }, loader.faults)
    }

    /// The set that is used where none is named.
    pub fn classic(&self) -> &PieceSet {
        &self.sets[0]
    }

    pub fn set_named(&self, name: &str) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.name.eq_ignore_ascii_case(name))
    }

    /// The title of the set of that name, unless it is the classic one, which goes without saying.
    pub fn unusual_set(&self, name: Option<&str>) -> Option<&str> {
        self.set_named(name.filter(|&name| name != CLASSIC)?).map(|set| set.title.as_str())
    }

    /// The set that these pieces are, at any scale.
    pub fn set_of(&self, pieces: &[Piece]) -> Option<&PieceSet> {
        self.sets.iter().find(|set| set.describes(pieces))
    }
}

/// The classic seven as they are shipped, which are the same for everyone.
pub fn shipped_tans() -> Vec<Piece> {
    puzzle_xml::read(shipped::bytes(&shipped::DATA, "sets/classic.xml")).unwrap_or_default().pieces
}

struct Loader<'a> {
    home: &'a Home,
    faults: Vec<FileError>,
}

impl Loader<'_> {
    /// The shipped file, then the user's. That may have a hyphen for the underscore.
    fn layers<T>(&mut self, name: &str, parse: impl Fn(&[u8]) -> Result<T, FormatError>) -> Vec<T> {
        let built_in = parse(shipped::bytes(&shipped::DATA, name)).map_err(|fault| fault.in_file(name));
        let own = self.listed("data").into_iter().find(|path| {
            path.file_name().is_some_and(|own| own.to_string_lossy().replace('-', "_").eq_ignore_ascii_case(name))
        });
        let own = own.map(|path| files::read_as(&path, &parse));
        std::iter::once(built_in).chain(own).filter_map(|layer| self.noting(layer)).collect()
    }

    fn sets(&mut self) -> Vec<PieceSet> {
        let mut sets: Vec<PieceSet> = Vec::new();
        let built_in = shipped::DATA.get_dir("sets").map(shipped::files).unwrap_or_default().into_iter();
        let built_in = built_in.map(|file| {
            let puzzle = puzzle_xml::read(file.contents()).map_err(|fault| fault.in_file(file.path().display()));
            puzzle.map(|puzzle| set_from(file.path(), puzzle))
        });
        let own = self.listed("data/sets").into_iter();
        let own = own.map(|path| files::read_as(&path, puzzle_xml::read).map(|puzzle| set_from(&path, puzzle)));
        for set in built_in.chain(own).filter_map(|set| self.noting(set)) {
            sets.retain(|known| known.name != set.name);
            sets.push(set);
        }
        sets.sort_by_key(|set| (set.name != CLASSIC, set.name.clone()));
        sets
    }

    fn listed(&mut self, folder: &str) -> Vec<std::path::PathBuf> {
        self.noting(files::list(&self.home.join(folder), "xml", 0)).unwrap_or_default()
    }

    fn noting<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        self.faults.extend(result.as_ref().err().filter(|fault| !self.faults.contains(fault)).cloned());
        result.ok()
    }
}

fn set_from(path: &Path, puzzle: Puzzle) -> PieceSet {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    PieceSet { title: puzzle.title_or(&name).to_owned(), name, pieces: puzzle.pieces }
}
