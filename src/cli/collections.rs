//! The library's categories and packs, which stand for their puzzles wherever many can be given.

use std::sync::Arc;

use crate::effort::Effort;
use crate::format::FileError;
use crate::library::{Collection, Entry, Library, Opened, Unit};
use crate::model::Cover;
use crate::storage::Place;

pub(super) struct Input {
    pub name: Place,
    /// The name that an output file made from this input is named after.
    pub stem: String,
    pub opened: Opened,
}

/// Opens the file or puzzle called `name`, or else each puzzle of the pack or category of that name.
pub(super) fn open_all(library: &Library, name: &Place) -> Vec<Result<Input, FileError>> {
    let listed = |entry: &Arc<Entry>| {
        Ok(Input { name: name.elsewhere(&entry.name), stem: entry.title().to_owned(), opened: Opened::of(entry)? })
    };
    match library.open(name) {
        Err(_) if let Some((_, entries)) = collection(library, name) => entries.iter().map(listed).collect(),
        opened => vec![opened.map(|opened| Input { name: name.clone(), stem: name.stem(), opened })],
    }
}

/// Returns the cover and the entries of the library's pack or category called `name`, unless a file has that name.
/// A unit's category is also called after its folder.
pub(super) fn collection(library: &Library, name: &Place) -> Option<(Cover, Vec<Arc<Entry>>)> {
    let words = name.text().filter(|_| !name.exists())?.to_lowercase();
    let words = Unit::named(&words).map_or(words, |unit| unit.category().to_lowercase());
    let library = library.scanned(Effort::UNLIMITED);
    let entries = library.entries().iter();
    let (cover, collection) = if let Some((pack, _)) = library.packs().iter().find(|(pack, _)| pack.is_called(&words)) {
        (Cover { edition: Some(pack.edition.clone()), ..pack.cover.clone() }, Collection::Pack(pack.name.clone()))
    } else {
        let title = entries
            .clone()
            .map(|entry| entry.category())
            .find(|category| !category.is_empty() && category.to_lowercase() == words)?;
        (Cover { title: title.to_owned(), ..Cover::default() }, Collection::Category(title.to_owned()))
    };
    Some((cover, entries.filter(|entry| entry.is_in(&collection)).cloned().collect()))
}
