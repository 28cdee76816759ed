//! The puzzles that a list shows: the library, filtered.

use std::collections::BTreeSet;

use super::search::found;
use crate::game::{Progress, State};
use crate::library::{Collection, CollectionName, Entry, Library, Symmetry};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the title, the category, the name, the tags or the other names.
    pub search: String,
    pub collection: Option<Collection>,
    /// The name of the piece set to show. An empty name stands for puzzles whose pieces are no named set.
    pub set: Option<String>,
    pub rating: Option<u8>,
    pub state: Option<State>,
    pub symmetry: Option<Symmetry>,
    pub piece_count: Option<usize>,
}

impl Filter {
    /// Whether `entry` passes all but the search, which needs the whole library.
    fn matches(&self, entry: &Entry, state: State) -> bool {
        self.collection.as_ref().is_none_or(|collection| entry.is_in(collection))
            && self.set.as_ref().is_none_or(|set| set == entry.set.as_deref().unwrap_or_default())
            && self.rating.is_none_or(|rating| Some(rating) == entry.rating())
            && self.state.is_none_or(|wanted| wanted == state)
            && self.piece_count.is_none_or(|count| Some(count) == entry.piece_count())
            && self.symmetry.is_none_or(|symmetry| entry.has_symmetry(symmetry))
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
    /// The numbers of pieces that the filter can be set to.
    pub piece_counts: BTreeSet<usize>,
}

impl Shelf {
    /// Lists the puzzles of `library` that pass `filter`, apart from those of the `withheld` collections.
    pub(super) fn new(filter: Filter, library: &Library, progress: &Progress, withheld: &[Collection]) -> Self {
        let is_found = found(&filter.search, library.entries().iter().map(AsRef::as_ref));
        let (mut items, mut solved) = (Vec::new(), 0);
        let mut sets = BTreeSet::new();
        for (index, entry) in library.entries().iter().enumerate() {
            // Working out every shape would hold up a new player's first frame for nothing.
            let state = if progress.is_empty() { State::New } else { progress.state(entry.shape()) };
            if is_found[index] && filter.matches(entry, state) && !withheld.iter().any(|pack| entry.is_in(pack)) {
                items.push(index);
                solved += usize::from(state == State::Solved);
            }

            sets.extend(entry.puzzle.is_ok().then(|| entry.set.as_deref().unwrap_or_default()));
        }
        let sets = sets.into_iter().map(str::to_owned).collect();
        let playable = items.iter().filter(|&&index| library.entries()[index].puzzle.is_ok()).count();
        let piece_counts = library.entries().iter().filter_map(|entry| entry.piece_count()).collect();
        let mut collections = collections(library);
        collections.retain(|(collection, _)| !withheld.contains(collection));
        Self { filter, items, playable, solved, collections, sets, piece_counts }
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
        .chain(
            categories.map(|name| (Collection::Category(name.to_owned()), CollectionName::Category(name.to_owned()))),
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{Filter, Shelf};
    use crate::game::Progress;
    use crate::library::{Library, Symmetry};
    use crate::testing::empty_home;

    fn shelved(library: &Library, filter: Filter) -> Vec<&str> {
        let shelf = Shelf::new(filter, library, &Progress::default(), &[]);
        shelf.items.iter().map(|&index| library.entries()[index].name.as_str()).collect()
    }

    #[test]
    fn symmetry_and_the_number_of_pieces_narrow_the_shelf() {
        let library = Library::at(empty_home()).0.shipped();
        let lists = Symmetry::ALL.map(|kind| shelved(&library, Filter { symmetry: Some(kind), ..Filter::default() }));
        for (name, expected) in [
            ("square", [true, true, false]),
            ("triangle", [true, false, false]),
            ("egg-of-columbus/egg", [true, false, false]),
            ("parallelogram", [false, true, false]),
            ("swan", [false, false, true]),
        ] {
            assert_eq!(lists.each_ref().map(|list| list.contains(&name)), expected, "{name}");
        }
        let of_four = shelved(&library, Filter { piece_count: Some(4), ..Filter::default() });
        assert!(of_four.contains(&"t-puzzle/letter-t") && !of_four.contains(&"letter-t"));
    }
}
