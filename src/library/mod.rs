//! The puzzles to choose from: the shipped ones, and the user's, which add to or override them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::order::Rank;
use super::{AddedPack, Data, Entry, Home, Origin, files, shipped};
use crate::format::pack::Manifest;
use crate::format::{FileError, code};

/// Levels of folders that are looked into, which also ends a loop of links.
const DEEPEST: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Library {
    entries: Vec<Arc<Entry>>,
}

impl Library {
    pub fn shipped(data: &Data) -> Self {
        Self::of(shipped_names().map(|name| Arc::new(Entry::new(name, Origin::Shipped, None, data))))
    }

    /// Reads every puzzle, telling `proceed` the share that is done. It stops early if told no.
    pub fn scan(home: &Home, data: &Data, proceed: impl FnMut(f64) -> bool) -> Self {
        Self::default().scan_again(home, data, proceed)
    }

    /// The same, but the shipped puzzles that this one has are not read again.
    pub fn scan_again(&self, home: &Home, data: &Data, mut proceed: impl FnMut(f64) -> bool) -> Self {
        let built_in = self.entries.iter().filter(|entry| entry.origin == Origin::Shipped);
        let known: BTreeMap<&str, &Arc<Entry>> = built_in.map(|entry| (entry.name.as_str(), entry)).collect();
        let (origins, mut reader) = (origins(home), Reader::new(data));
        let total = origins.len() as f64;
        let wanted = origins.into_iter().zip(0..).take_while(|(_, done)| proceed(f64::from(*done) / total));
        let entry = |((name, origin), _): ((String, Origin), u32)| match known.get(name.as_str()) {
            Some(entry) if origin == Origin::Shipped => Arc::clone(entry),
            _ => Arc::new(reader.entry(name, origin)),
        };
        let entries: Vec<Arc<Entry>> = wanted.map(entry).collect();
        Self::of(entries.into_iter().chain(reader.faults.into_iter().map(Arc::new)))
    }

    /// The one puzzle of that name, without reading the others.
    pub fn look_up(home: &Home, data: &Data, name: &str) -> Option<Entry> {
        let mut origins = origins(home);
        let exact = origins.remove_entry(name);
        let (name, origin) =
            exact.or_else(|| origins.into_iter().find(|(own, _)| own.to_lowercase() == name.to_lowercase()))?;
        Some(Reader::new(data).entry(name, origin))
    }

    fn of(entries: impl Iterator<Item = Arc<Entry>>) -> Self {
        let mut entries: Vec<Arc<Entry>> = entries.collect();
        entries.sort_by_cached_key(|entry| Rank::of(entry));
        Self { entries }
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }

    /// The packs that have been added, each with the number of its puzzles that can be played.
    pub fn packs(&self) -> Vec<(&Arc<AddedPack>, usize)> {
        let mut packs: BTreeMap<&str, (&Arc<AddedPack>, usize)> = BTreeMap::new();
        for (entry, pack) in self.entries.iter().filter_map(|entry| Some((entry, entry.pack()?))) {
            packs.entry(&pack.name).or_insert((pack, 0)).1 += usize::from(entry.puzzle.is_ok());
        }
        packs.into_values().collect()
    }

    /// Drops every puzzle of a folder that has been moved away.
    pub fn forget_folder(&mut self, name: &str) {
        self.entries.retain(|entry| !entry.name.strip_prefix(name).is_some_and(|rest| rest.starts_with('/')));
    }

    /// Takes in a file that was just written or taken away. Returns whether it lies in the user's library.
    pub fn refresh(&mut self, home: &Home, data: &Data, path: &Path) -> bool {
        let Some(name) = name_within(&home.puzzles(), path) else { return false };
        self.entries.retain(|entry| entry.name != name);
        let entry = match files::exists(path) {
            true => Reader::new(data).entry(name, Origin::File(path.to_owned())),
            false if is_shipped(&name) => Entry::new(name, Origin::Shipped, None, data),
            false => return true,
        };
        let rank = Rank::of(&entry);
        self.entries.insert(self.entries.partition_point(|other| Rank::of(other) <= rank), Arc::new(entry));
        true
    }
}

/// Reads entries, and the manifest of each folder just once.
struct Reader<'a> {
    data: &'a Data,
    packs: BTreeMap<String, Option<Arc<AddedPack>>>,
    /// An entry for each manifest that cannot be read. Its puzzles are then of no pack.
    faults: Vec<Entry>,
}

impl<'a> Reader<'a> {
    fn new(data: &'a Data) -> Self {
        Self { data, packs: BTreeMap::new(), faults: Vec::new() }
    }

    fn entry(&mut self, name: String, origin: Origin) -> Entry {
        let pack = match (&origin, name.rsplit_once('/')) {
            (Origin::File(path), Some((group, _))) => path.parent().and_then(|folder| self.pack(folder, group)),
            _ => None,
        };
        Entry::new(name, origin, pack, self.data)
    }

    fn pack(&mut self, folder: &Path, name: &str) -> Option<Arc<AddedPack>> {
        let read = || {
            let pack = AddedPack::read(folder, name).unwrap_or_else(|fault| {
                let manifest = Manifest::NAME;
                self.faults.push(Entry::faulty(format!("{name}/{manifest}"), folder.join(manifest), fault));
                None
            });
            pack.map(Arc::new)
        };
        self.packs.entry(name.to_owned()).or_insert_with(read).clone()
    }
}

/// The text code that was given in place of a file, unless a file has that very name.
pub fn code_named(name: &Path) -> Option<&str> {
    name.to_str().filter(|text| code::is_start(text) && !files::exists(name))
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

/// Whether a file there would take the place of a shipped puzzle.
pub fn is_shipped_path(home: &Home, path: &Path) -> bool {
    name_within(&home.puzzles(), path).is_some_and(|name| is_shipped(&name))
}

pub(super) fn is_shipped(name: &str) -> bool {
    shipped::puzzles().contains_key(name)
}

pub(super) fn shipped_bytes(name: &str) -> &'static [u8] {
    shipped::puzzles().get(name).copied().unwrap_or_default()
}

fn shipped_names() -> impl Iterator<Item = String> {
    shipped::puzzles().keys().cloned()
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
