//! The puzzles that a list shows: the library, filtered.

use std::collections::BTreeSet;

use crate::game::{Progress, State};
use crate::library::{Collection, CollectionName, Entry, Library};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the title, the category or the name.
    pub search: String,
    pub collection: Option<Collection>,
    /// The name of the piece set to show. An empty name stands for puzzles whose pieces are no named set.
    pub set: Option<String>,
    pub rating: Option<u8>,
    pub state: Option<State>,
}

impl Filter {
    fn matches(&self, entry: &Entry, state: State, words: &[String]) -> bool {
        let is_found = || {
            let text = format!("{} {} {}", entry.title(), entry.category(), entry.name).to_lowercase();
            words.iter().all(|word| text.contains(word))
        };
        self.collection.as_ref().is_none_or(|collection| entry.is_in(collection))
            && self.set.as_ref().is_none_or(|set| set == entry.set.as_deref().unwrap_or_default())
            && self.rating.is_none_or(|rating| Some(rating) == entry.rating())
            && self.state.is_none_or(|wanted| wanted == state)
            && (words.is_empty() || is_found())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub filter: Filter,
    /// The library indices of the puzzles that pass the filter. They are in the library's order, so playable ones come
    /// first.
    pub items: Vec<usize>,
    /// How many of the listed puzzles can be played.
    pub playable: usize,
    /// How many of the listed puzzles the player has solved.
    pub solved: usize,
    /// The collections that the filter can be set to, each with its name.
    pub collections: Vec<(Collection, CollectionName)>,
    /// The names of the piece sets that the filter can be set to.
    pub sets: Vec<String>,
}

impl Shelf {
    pub(super) fn new(filter: Filter, library: &Library, progress: &Progress) -> Self {
        let words: Vec<String> = filter.search.split_whitespace().map(str::to_lowercase).collect();
        let (mut items, mut solved) = (Vec::new(), 0);
        let mut sets = BTreeSet::new();
        for (index, entry) in library.entries().iter().enumerate() {
            // Working out every shape would hold up a new player's first frame for nothing.
            let state = if progress.is_empty() { State::New } else { progress.state(entry.shape()) };
            if filter.matches(entry, state, &words) {
                items.push(index);
                solved += usize::from(state == State::Solved);
            }

            sets.extend(entry.puzzle.is_ok().then(|| entry.set.as_deref().unwrap_or_default()));
        }
        let sets = sets.into_iter().map(str::to_owned).collect();
        let playable = items.iter().filter(|&&index| library.entries()[index].puzzle.is_ok()).count();
        Self { filter, items, playable, solved, collections: collections(library), sets }
    }
}

/// Returns the collections of `library` with their names: the user's own puzzles, the packs, and then the categories in
/// order of first appearance.
fn collections(library: &Library) -> Vec<(Collection, CollectionName)> {
    let entries = library.entries().iter();
    let own_puzzles = entries.clone().any(|entry| entry.is_own()).then_some((Collection::Own, CollectionName::Own));
    let packs = library
        .packs()
        .iter()
        .map(|(pack, _)| (Collection::Pack(pack.name.clone()), CollectionName::Pack(pack.cover.title.clone())));
    let mut seen = BTreeSet::from([""]);
    let categories =
        entries.filter(|entry| entry.pack().is_none()).map(|entry| entry.category()).filter(|name| seen.insert(name));
    own_puzzles
        .into_iter()
        .chain(packs)
        .chain(categories.map(|name| (Collection::Category(name.to_owned()), CollectionName::Given(name.to_owned()))))
        .collect()
}
