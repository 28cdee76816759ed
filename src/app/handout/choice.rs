//! Which puzzles are chosen, and in what order.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::Handout;
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::library::{AddedPack, Amendment, Collection, Entry, Library, Pick, Unit};
use crate::model::{Cover, Field, Puzzle};
use crate::storage::Place;

impl Handout {
    pub fn items(&self) -> &[Pick] {
        &self.selection.items
    }

    /// Applies `change` to the chosen puzzles, and updates or drops all that is derived from them.
    fn change(&mut self, change: impl FnOnce(&mut Vec<Pick>)) {
        change(&mut self.selection.items);
        let named = self
            .selection
            .items
            .iter()
            .zip(0..)
            .filter_map(|(item, index)| Some((item.library_name()?.to_owned(), index)));
        (self.index_by_name, self.previewed, self.link) = (named.collect(), None, OnceCell::new());
        self.selection.retouched.retain(|name| self.index_by_name.contains_key(name));
        self.selection.units = Unit::among(self.items().iter().map(|item| &*item.puzzle));
        self.has_unplayable =
            self.items().iter().any(|item| item.source.is_none() && check_puzzle(&item.puzzle).is_err());
    }

    /// The index of `item` among the chosen puzzles, if it is chosen.
    pub fn place_of(&self, item: &Pick) -> Option<usize> {
        match item.library_name() {
            Some(name) => self.index_by_name.get(name).copied(),
            None => self.items().iter().position(|other| other.library_name().is_none() && other.puzzle == item.puzzle),
        }
    }

    /// The index of the library's `entry` among the chosen puzzles, if it is chosen.
    pub fn place_of_entry(&self, entry: &Entry) -> Option<usize> {
        self.index_by_name.get(&entry.name).copied()
    }

    /// Appends `items` to the chosen puzzles, except for library puzzles that are chosen already.
    pub fn add(&mut self, items: impl IntoIterator<Item = Pick>) {
        let is_new = |item: &Pick| {
            item.library_name().is_none_or(|name| self.index_by_name.insert(name.to_owned(), 0).is_none())
        };
        let new: Vec<Pick> = items.into_iter().filter(is_new).collect();
        self.change(|items| items.extend(new));
    }

    pub fn toggle(&mut self, item: Pick) {
        match self.place_of(&item) {
            Some(index) => self.remove(index),
            None => self.add([item]),
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.items().len() {
            self.change(|items| drop(items.remove(index)));
        }
    }

    /// Empties the choice, and forgets the pack that it came from, so that the next pack is no edition of that one.
    pub fn clear(&mut self) {
        self.change(Vec::clear);
        (self.revised, self.is_packing, self.easing, self.selection.has_measures) = (None, false, None, None);
        self.arranged.clear();
        let was_easier = self.original.take().is_some();
        if self.revised_id.take().is_some() || was_easier {
            self.set_cover(Cover { author: self.cover().author.clone(), ..Cover::default() });
        }
    }

    /// Moves the chosen puzzle at the index `from` to the index `to`, and shifts those in between by one.
    pub fn shift(&mut self, from: usize, to: usize) {
        if from.max(to) < self.items().len() {
            self.change(
                |items| if from < to { items[from..=to].rotate_left(1) } else { items[to..=from].rotate_right(1) },
            );
            self.arrange_grid(true);
        }
    }

    pub fn sort_by_rating(&mut self) {
        self.change(|items| items.sort_by_key(|item| item.puzzle.rating.unwrap_or(u8::MAX)));
        self.arrange_grid(true);
    }

    /// Has the shelf's grid show the puzzles that are chosen now in their order, or else in that of the library.
    pub(in crate::app) fn arrange_grid(&mut self, follows_choice: bool) {
        self.arranged = if follows_choice { self.index_by_name.clone() } else { HashMap::new() };
    }

    /// Reorders `shown`, which are indices of `entries`, so that the puzzles that the user has put in order take each
    /// other's places. All others keep theirs.
    pub fn arrange(&self, shown: &mut [usize], entries: &[Arc<Entry>]) {
        let rank = |index: usize| self.arranged.get(&entries[index].name).copied();
        let mut ranked: Vec<(usize, usize)> = shown.iter().filter_map(|&index| Some((rank(index)?, index))).collect();
        ranked.sort_unstable();
        for (place, (_, index)) in shown.iter_mut().filter(|index| rank(**index).is_some()).zip(ranked) {
            *place = index;
        }
    }

    /// Chooses a pack's puzzles, and takes its cover.
    pub(in crate::app) fn open_pack(&mut self, pack: &Arc<AddedPack>, library: &Library) {
        let collection = Collection::Pack(pack.name.clone());
        self.clear();
        self.add(library.entries().iter().filter(|entry| entry.is_in(&collection)).flat_map(|entry| Pick::of(entry)));
        self.take_cover(pack.cover.clone());
        (self.revised_id, self.revised) = (Some(pack.edition.id.clone()), Some(Arc::clone(pack)));
        self.collection = Some(collection);
    }

    /// Applies `amendment` to the chosen puzzle at the index `only`, or to all of them for `None`; a title for several
    /// is numbered. Puzzles that have no file in the library are changed here. Returns the changes that are still to be
    /// made to the others' files.
    pub(in crate::app) fn amend(&mut self, only: Option<usize>, amendment: &Amendment) -> Vec<(Place, Amendment)> {
        let (is_one, mut file_changes) = (only.is_some() || self.items().len() == 1, Vec::new());
        let chosen =
            self.selection.items.iter_mut().enumerate().filter(|(index, _)| only.is_none_or(|only| only == *index));
        for (index, item) in chosen.filter(|(_, item)| item.allows(amendment)) {
            let change = match amendment {
                Amendment::Text(Field::Title, title) if !is_one => {
                    Amendment::Text(Field::Title, format!("{} {}", title.trim(), index + 1))
                }
                _ => amendment.clone(),
            };
            if let Some(file) = item.library_file() {
                file_changes.push((file.clone(), change));
            } else {
                item.puzzle = Arc::new(change.applied(Puzzle::clone(&item.puzzle), Effort::UNLIMITED));
                self.selection.retouched.extend(item.library_name().map(str::to_owned));
            }
        }
        self.change(|_| {});
        file_changes
    }

    /// Updates the chosen puzzles from a library that has changed, and drops those that are gone. If their pack has a
    /// new edition, that edition's puzzles are chosen instead.
    pub(in crate::app) fn follow(&mut self, library: &Library) {
        if !library.packs().iter().any(|(pack, _)| Some(pack) == self.revised.as_ref()) {
            self.revised = self.revised_id.as_ref().and_then(|id| library.pack_with_id(id)).cloned();
        }
        let is_outdated = |latest: &Arc<AddedPack>| {
            let mut editions = self.items().iter().filter_map(|item| Some(&item.pack.as_ref()?.edition));
            editions.any(|edition| edition.id == latest.edition.id && edition.number < latest.edition.number)
        };
        if let Some(latest) = self.revised.clone().filter(is_outdated) {
            return self.open_pack(&latest, library);
        }
        let chosen = library.entries().iter().filter(|entry| self.index_by_name.contains_key(&entry.name));
        let entries: HashMap<&str, &Entry> = chosen.map(|entry| (entry.name.as_str(), &**entry)).collect();
        let fresh = |item: &Pick| match item.library_name().filter(|&name| !self.selection.retouched.contains(name)) {
            Some(name) => Pick::of(entries.get(name)?).ok(),
            None => Some(item.clone()),
        };
        let fresh = self.items().iter().filter_map(fresh).collect();
        self.change(|items| *items = fresh);
    }
}
