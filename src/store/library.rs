//! The puzzles to choose from: the shipped ones, and the user's, which add to or override them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use image::RgbaImage;

use super::saving::authors_picture;
use super::{Data, Home, ShapeKey, files, shipped};
use crate::format::{FileError, FormatError, bitmap, puzzle_xml};
use crate::model::{Puzzle, check_playable};

/// Levels of folders that are looked into, which also ends a loop of links.
const DEEPEST: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Shipped,
    File(PathBuf),
}

#[derive(Debug)]
pub struct Entry {
    /// Its path within the puzzle folder, with `/` and without the ending.
    pub name: String,
    pub origin: Origin,
    /// The puzzle, or why it cannot be played.
    pub puzzle: Result<Arc<Puzzle>, FileError>,
    /// The name of the set that its pieces are.
    pub set: Option<String>,
    /// Worked out when first asked for, since the command line never does.
    shape: OnceLock<Option<ShapeKey>>,
}

impl Entry {
    fn new(name: String, origin: Origin, data: &Data) -> Self {
        let playable = |bytes: &[u8]| -> Result<Arc<Puzzle>, FormatError> {
            let puzzle = puzzle_xml::read(bytes)?;
            check_playable(&puzzle.pieces).map_err(FormatError::new)?;
            Ok(Arc::new(puzzle))
        };
        let puzzle = match &origin {
            Origin::Shipped => playable(shipped_bytes(&name)).map_err(|fault| fault.in_file(&name)),
            Origin::File(path) => files::read_as(path, playable),
        };
        let set = puzzle.as_ref().ok().and_then(|puzzle| data.set_of(&puzzle.pieces)).map(|set| set.name.clone());
        Self { name, origin, puzzle, set, shape: OnceLock::new() }
    }

    /// None where it cannot be played.
    pub fn shape(&self) -> Option<ShapeKey> {
        *self.shape.get_or_init(|| self.puzzle.as_ref().ok().map(|puzzle| ShapeKey::of(&puzzle.pieces)))
    }

    pub fn title(&self) -> &str {
        let stem = self.name.rsplit('/').next().unwrap_or_default();
        self.puzzle.as_ref().map_or(stem, |puzzle| puzzle.title_or(stem))
    }

    pub fn category(&self) -> &str {
        self.puzzle.as_ref().map_or("", |puzzle| &puzzle.category)
    }

    pub fn rating(&self) -> Option<u8> {
        self.puzzle.as_ref().ok()?.rating
    }

    /// Its file as it is now, even where the puzzle cannot be played.
    pub fn bytes(&self) -> Result<Vec<u8>, FileError> {
        match &self.origin {
            Origin::Shipped => Ok(shipped_bytes(&self.name).to_vec()),
            Origin::File(path) => files::read(path),
        }
    }

    /// The picture beside the file, where an author put one of their own there.
    pub fn own_picture(&self) -> Option<Result<RgbaImage, FileError>> {
        let (Origin::File(path), Ok(puzzle)) = (&self.origin, &self.puzzle) else { return None };
        let path = authors_picture(path, puzzle.thumbnail.as_deref())?;
        Some(files::read_as(&path, bitmap::read))
    }

    /// Puzzles with a category come first, the easy ones first in each; unplayable ones come last.
    fn rank(&self) -> (bool, bool, String, u8, String) {
        let category = self.category().to_lowercase();
        (
            self.puzzle.is_err(),
            category.is_empty(),
            category,
            self.rating().unwrap_or(u8::MAX),
            self.title().to_lowercase(),
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Library {
    entries: Vec<Arc<Entry>>,
}

impl Library {
    pub fn shipped(data: &Data) -> Self {
        Self::of(shipped_names().map(|name| Entry::new(name, Origin::Shipped, data)))
    }

    /// Reads every puzzle, telling `proceed` the share that is done. It stops early if told no.
    pub fn scan(home: &Home, data: &Data, mut proceed: impl FnMut(f64) -> bool) -> Self {
        let origins = origins(home);
        let total = origins.len() as f64;
        let wanted = origins.into_iter().zip(0..).take_while(|(_, done)| proceed(f64::from(*done) / total));
        Self::of(wanted.map(|((name, origin), _)| Entry::new(name, origin, data)))
    }

    /// The one puzzle of that name, without reading the others.
    pub fn look_up(home: &Home, data: &Data, name: &str) -> Option<Entry> {
        let mut origins = origins(home);
        let exact = origins.remove_entry(name);
        let (name, origin) =
            exact.or_else(|| origins.into_iter().find(|(own, _)| own.to_lowercase() == name.to_lowercase()))?;
        Some(Entry::new(name, origin, data))
    }

    fn of(entries: impl Iterator<Item = Entry>) -> Self {
        let mut entries: Vec<Arc<Entry>> = entries.map(Arc::new).collect();
        entries.sort_by_cached_key(|entry| entry.rank());
        Self { entries }
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }

    /// Takes in a file that was just written or taken away. Returns whether it lies in the user's library.
    pub fn refresh(&mut self, home: &Home, data: &Data, path: &Path) -> bool {
        let Some(name) = name_within(&home.puzzles(), path) else { return false };
        self.entries.retain(|entry| entry.name != name);
        let entry = match files::exists(path) {
            true => Entry::new(name, Origin::File(path.to_owned()), data),
            false if shipped_bytes(&name).is_empty() => return true,
            false => Entry::new(name, Origin::Shipped, data),
        };
        let rank = entry.rank();
        self.entries.insert(self.entries.partition_point(|other| other.rank() <= rank), Arc::new(entry));
        true
    }
}

/// The bytes of a file or, where there is none, of the library puzzle of that name; and the file
/// that they came from, unless they are built in.
pub fn read_named(home: &Home, data: &Data, name: &Path) -> Result<(Vec<u8>, Option<PathBuf>), FileError> {
    let is_file = files::exists(name) && !files::is_folder(name);
    match Some(name).filter(|_| !is_file).and_then(|name| Library::look_up(home, data, &name.to_string_lossy())) {
        Some(Entry { origin: Origin::Shipped, name, .. }) => Ok((shipped_bytes(&name).to_vec(), None)),
        Some(Entry { origin: Origin::File(path), .. }) => Ok((files::read(&path)?, Some(path))),
        None if files::exists(name) => Ok((files::read(name)?, Some(name.to_owned()))),
        None => Err(FileError::new(name.display(), "there is no such file, nor a puzzle of that name in the library")),
    }
}

fn shipped_bytes(name: &str) -> &'static [u8] {
    shipped::bytes(&shipped::PUZZLES, &format!("{name}.xml"))
}

fn shipped_names() -> impl Iterator<Item = String> {
    let paths = shipped::files(&shipped::PUZZLES).into_iter().map(include_dir::File::path);
    paths.filter(|path| files::has_ending(path, "xml")).filter_map(|path| name_within(Path::new(""), path))
}

fn origins(home: &Home) -> BTreeMap<String, Origin> {
    let folder = home.puzzles();
    let mut origins: BTreeMap<String, Origin> = shipped_names().map(|name| (name, Origin::Shipped)).collect();
    for path in files::list(&folder, "xml", DEEPEST).unwrap_or_else(|_| vec![folder.clone()]) {
        origins.insert(name_within(&folder, &path).unwrap_or_else(|| "puzzles".to_owned()), Origin::File(path));
    }
    origins
}

fn name_within(folder: &Path, path: &Path) -> Option<String> {
    let inner = path.strip_prefix(folder).ok()?.with_extension("");
    let parts: Vec<String> = inner.iter().map(|part| part.to_string_lossy().into_owned()).collect();
    (!parts.is_empty() && parts.iter().all(|part| !part.starts_with('.'))).then(|| parts.join("/"))
}
