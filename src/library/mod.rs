//! The library of puzzles to choose from: the shipped ones, and the user's, which add to them or override them.

mod add;
mod amend;
mod daily;
mod data;
mod deleted;
mod easier;
mod editions;
mod entry;
mod folder;
mod link;
mod merge;
mod open;
mod order;
mod own_order;
mod pack_identity;
mod packs;
mod pick;
mod pupil_pictures;
mod puzzle_files;
mod puzzle_key;
mod receipt;
mod shipped;
mod shown;
mod site;
mod site_files;
mod textures;
mod units;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[cfg(not(target_family = "wasm"))]
pub use self::add::Added;
pub use self::add::{PuzzleAdder, rated};
pub use self::amend::{Amended, Amendment, FileChange};
pub use self::daily::daily;
pub use self::data::{load_data, shipped_tans};
pub use self::deleted::{Deleted, delete_pack, delete_puzzle};
pub use self::easier::{easier_puzzles, easier_title};
pub use self::editions::{PackAddition, PackChange, add_pack, finish_updates, purge_editions};
pub use self::entry::{Collection, CollectionName, Entry, Symmetry};
pub use self::folder::{importable_files, is_named_as_picture};
pub use self::link::{Invitation, Link};
pub use self::merge::MergedFiles;
pub use self::open::{Figures, Opened};
use self::order::SortKey;
use self::own_order::OwnOrder;
#[cfg(not(target_family = "wasm"))]
pub use self::pack_identity::PackIdentity;
#[cfg(feature = "server")]
pub use self::pack_identity::PackRelation;
use self::pack_identity::is_only_checksum;
pub use self::packs::{AddedPack, PackName, save_pack};
pub use self::pick::Pick;
pub use self::pupil_pictures::pupil_picture;
pub use self::puzzle_files::save_puzzle;
pub use self::puzzle_key::PuzzleKey;
pub use self::shipped::LICENCES;
use self::shipped::is_shipped;
pub use self::shown::{
    UNTITLED_PACK, UNTITLED_PUZZLE, has_translated_title, shown_category, shown_pack_title, shown_puzzle,
    shown_puzzle_title, shown_set, shown_sets, shown_title,
};
pub use self::site::Site;
pub use self::site_files::SiteFiles;
pub use self::textures::{Texture, load_texture};
pub use self::units::Unit;
use crate::effort::Effort;
use crate::format::FileError;
use crate::format::pack::Manifest;
use crate::model::{Data, PackId, Puzzle};
use crate::storage::{Home, Place, file_stem, free_place};

/// How many levels of subfolders are searched for files. The limit also ends a loop of symbolic links.
pub const MAX_FOLDER_DEPTH: usize = 8;

/// The shipped puzzles and the user's, with the user's folder and the game's data.
///
/// The entries are not serialized, so a worker gets a library with none, as from [`Library::at`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Library {
    pub home: Home,
    pub data: Arc<Data>,
    /// Whether the shipped puzzles are part of the library. In a bundle they are not.
    pub has_shipped: bool,
    #[serde(skip)]
    entries: Vec<Arc<Entry>>,
    #[serde(skip)]
    packs: Vec<(Arc<AddedPack>, usize)>,
    #[serde(skip)]
    order: Arc<OwnOrder>,
}

impl Library {
    /// Returns the library of `home` with no entries yet, and the errors in its data folder. That is enough to open
    /// puzzles and to add them.
    pub fn at(home: Home) -> (Self, Vec<FileError>) {
        let (data, faults) = load_data(&home);
        (
            Self {
                home,
                data: Arc::new(data),
                has_shipped: true,
                entries: Vec::new(),
                packs: Vec::new(),
                order: Arc::default(),
            },
            faults,
        )
    }

    /// Returns a library whose entries are just the shipped puzzles.
    pub fn shipped(&self) -> Self {
        self.with_entries(
            self.shipped_names().map(|name| Arc::new(Entry::new(name.clone(), None, None, &self.data))).collect(),
        )
    }

    fn shipped_names(&self) -> impl Iterator<Item = &'static String> {
        shipped::puzzles().keys().filter(|_| self.has_shipped)
    }

    /// Returns the library with all of the user's puzzles read again. Shipped entries that are loaded already are
    /// reused. If `effort` is stopped, the remaining puzzles are missing.
    pub fn scanned(&self, effort: Effort<'_>) -> Self {
        let built_in = self.entries.iter().filter(|entry| entry.file.is_none());
        let known: BTreeMap<&str, &Arc<Entry>> = built_in.map(|entry| (entry.name.as_str(), entry)).collect();
        let (files, mut reader) = (self.files(), EntryReader::default());
        let total = files.len() as f64;
        let wanted = files.into_iter().zip(0..).take_while(|(_, done)| effort.proceeds_at(f64::from(*done) / total));
        let entry = |((name, file), _): ((String, Option<Place>), u32)| match known.get(name.as_str()) {
            Some(entry) if file.is_none() => Arc::clone(entry),
            _ => Arc::new(reader.entry(name, file, &self.data)),
        };
        let mut entries: Vec<Arc<Entry>> = wanted.map(entry).collect();
        let faulty =
            |fault| reader.faults.push(Entry::faulty("order.json".to_owned(), OwnOrder::file(&self.home), fault));
        let order = Arc::new(OwnOrder::load(&self.home).map_err(faulty).unwrap_or_default());
        entries.extend(reader.faults.into_iter().map(Arc::new));
        Self { order, ..self.clone() }.with_entries(entries)
    }

    /// Returns the library with `entries` in place of the present ones, sorted, and with their packs counted.
    fn with_entries(&self, mut entries: Vec<Arc<Entry>>) -> Self {
        entries.sort_by_cached_key(|entry| SortKey::of(entry, &self.order));
        let mut packs: BTreeMap<PackName, (Arc<AddedPack>, usize)> = BTreeMap::new();
        for (entry, pack) in entries.iter().filter_map(|entry| Some((entry, entry.pack()?))) {
            let (_, playable) = packs.entry(pack.name.clone()).or_insert((Arc::clone(pack), 0));
            *playable += usize::from(entry.puzzle.is_ok());
        }
        let (data, order) = (Arc::clone(&self.data), Arc::clone(&self.order));
        Self {
            home: self.home.clone(),
            data,
            has_shipped: self.has_shipped,
            entries,
            packs: packs.into_values().collect(),
            order,
        }
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    /// Whether the order that the user has given their puzzles is the same as in `earlier`.
    pub fn has_order_of(&self, earlier: &Self) -> bool {
        self.order == earlier.order
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }

    pub fn entry_at(&self, file: &Place) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.file.as_ref() == Some(file)).map(AsRef::as_ref)
    }

    /// The packs that have been added, each with the number of its puzzles that can be played.
    pub fn packs(&self) -> &[(Arc<AddedPack>, usize)] {
        &self.packs
    }

    /// Returns the added pack whose id is `id`. If several editions of it are in the library, returns the latest.
    pub fn pack_with_id(&self, id: &PackId) -> Option<&Arc<AddedPack>> {
        // Records of earlier releases name a pack by just the checksum that starts its id.
        let is_meant = |pack: &AddedPack| {
            pack.edition.id == *id || (is_only_checksum(&id.0) && pack.edition.id.0.starts_with(&id.0))
        };
        let packs = self.packs.iter().map(|(pack, _)| pack).filter(|pack| is_meant(pack));
        packs.max_by_key(|pack| (pack.edition.id == *id, pack.edition.number))
    }

    /// Returns the index of the entry, shipped or the user's own, that is the same puzzle as `puzzle`. Entries in packs
    /// do not count, since they are played by their pack's rules.
    pub fn position_of_same(&self, puzzle: &Puzzle) -> Option<usize> {
        let key = PuzzleKey::of(puzzle, "");
        let is_same = |entry: &Arc<Entry>| entry.title() == puzzle.title && entry.key() == Some(key);
        self.entries.iter().position(|entry| entry.pack().is_none() && is_same(entry))
    }

    /// Returns the library without the entries of `pack`, for when its folder has been moved away.
    pub fn without(&self, pack: &AddedPack) -> Self {
        self.with_entries(
            self.entries.iter().filter(|entry| !entry.name.starts_with(&format!("{}/", pack.name))).cloned().collect(),
        )
    }

    /// Returns the library with its entries updated for `files`, which have just been written or removed.
    pub fn refreshed(&self, files: &[&Place]) -> Self {
        let named: BTreeMap<String, &Place> =
            files.iter().filter_map(|&file| Some((self.name_of(file)?, file))).collect();
        let mut entries: Vec<Arc<Entry>> =
            self.entries.iter().filter(|entry| !named.contains_key(&entry.name)).cloned().collect();
        let (mut reader, mut order) = (EntryReader::default(), Arc::clone(&self.order));
        for (name, file) in named {
            if *file == OwnOrder::file(&self.home) {
                order = OwnOrder::load(&self.home).map_or(order, Arc::new);
                entries.extend(self.entries.iter().filter(|entry| entry.name == name).cloned());
            } else if file.exists() || is_shipped(&name) {
                entries.push(Arc::new(reader.entry(name, file.exists().then(|| file.clone()), &self.data)));
            }
        }
        Self { order, ..self.clone() }.with_entries(entries)
    }

    /// Returns an unused file name in `folder` for a puzzle with this `title`. It never overrides a shipped puzzle.
    pub fn place_for(folder: &Place, title: &str) -> Place {
        free_place(folder, &file_stem(title), "xml", |stem| {
            is_shipped(stem) || ["bmp", "XML"].iter().any(|ending| folder.join(format!("{stem}.{ending}")).exists())
        })
    }

    /// Whether a puzzle saved as `file` would override a shipped puzzle.
    pub fn would_hide(&self, file: &Place) -> bool {
        self.name_of(file).is_some_and(|name| is_shipped(&name))
    }

    /// Returns the library name of `file`: its path within the puzzle folder, without the ending. Returns `None` for a
    /// file outside that folder.
    pub fn name_of(&self, file: &Place) -> Option<String> {
        file.with_ending("").name_within(&self.home.puzzles())
    }

    /// Maps the library name of each puzzle to its file, or to `None` if it is built in.
    fn files(&self) -> BTreeMap<String, Option<Place>> {
        let user_files =
            self.home.puzzles().files("xml", MAX_FOLDER_DEPTH).unwrap_or_else(|_| vec![self.home.puzzles()]);
        let named = |file: Place| (self.name_of(&file).unwrap_or_else(|| "puzzles".to_owned()), Some(file));
        let user_files: Vec<(String, Option<Place>)> = user_files.into_iter().map(named).collect();
        // A pack's next edition hides the folder that it is about to replace.
        let folder_of = |name: &str| name.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        let replaced = |(name, _): &(String, _)| {
            let folder = folder_of(name).filter(|folder| folder.starts_with(&format!("{}/", packs::PACKS_FOLDER)))?;
            Some(folder.strip_suffix(packs::NEXT_ENDING)?.strip_suffix('.')?.to_owned())
        };
        let hidden: BTreeSet<String> = user_files.iter().filter_map(replaced).collect();
        let user_files =
            user_files.into_iter().filter(|(name, _)| folder_of(name).is_none_or(|folder| !hidden.contains(&folder)));
        self.shipped_names().map(|name| (name.clone(), None)).chain(user_files).collect()
    }
}

/// Reads library entries, and caches the packs so that each folder's manifest is read only once.
#[derive(Default)]
struct EntryReader {
    packs: BTreeMap<String, Option<Arc<AddedPack>>>,
    /// An error entry for each manifest that cannot be read. The puzzles in its folder then belong to no pack.
    faults: Vec<Entry>,
}

impl EntryReader {
    fn entry(&mut self, name: String, file: Option<Place>, data: &Data) -> Entry {
        let pack = file.as_ref().and_then(|file| self.pack(file, &name));
        Entry::new(name, file, pack, data)
    }

    /// Returns the pack whose folder holds `file`, if that folder is a pack. `name` is the file's library name.
    fn pack(&mut self, file: &Place, name: &str) -> Option<Arc<AddedPack>> {
        let (folder_name, _) = name.rsplit_once('/')?;
        let read = || {
            let (folder, manifest) = (file.folder(), Manifest::NAME);
            let faulty = |fault| {
                self.faults.push(Entry::faulty(format!("{folder_name}/{manifest}"), folder.join(manifest), fault));
            };
            AddedPack::read(&folder, folder_name).map_err(faulty).ok().flatten().map(Arc::new)
        };
        self.packs.entry(folder_name.to_owned()).or_insert_with(read).clone()
    }
}

#[cfg(test)]
mod edition_tests;
#[cfg(test)]
mod round_trip_tests;
#[cfg(test)]
mod shown_tests;
#[cfg(test)]
mod tests;
