//! The puzzles that the gallery and the carousel show: the library, filtered.

use std::collections::BTreeSet;

use super::{Progress, State};
use crate::store::{Entry, Library};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the title, the category or the name.
    pub search: String,
    pub category: Option<String>,
    /// A set's name, or an empty one for pieces of no named set.
    pub set: Option<String>,
    pub rating: Option<u8>,
    pub state: Option<State>,
}

impl Filter {
    fn admits(&self, entry: &Entry, state: State, words: &[String]) -> bool {
        let is_found = || {
            let text = format!("{} {} {}", entry.title(), entry.category(), entry.name).to_lowercase();
            words.iter().all(|word| text.contains(word))
        };
        self.category.as_ref().is_none_or(|category| category == entry.category())
            && self.set.as_ref().is_none_or(|set| set == entry.set.as_deref().unwrap_or_default())
            && self.rating.is_none_or(|rating| Some(rating) == entry.rating())
            && self.state.is_none_or(|wanted| wanted == state)
            && (words.is_empty() || is_found())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pub filter: Filter,
    /// Indices into the library, in its order.
    pub items: Vec<usize>,
    /// How many of the items can be played, and how many are solved.
    pub playable: usize,
    pub solved: usize,
    /// What the filters can be set to.
    pub categories: Vec<String>,
    pub sets: Vec<String>,
}

impl Shelf {
    pub fn new(filter: Filter, library: &Library, progress: &Progress) -> Self {
        let words: Vec<String> = filter.search.split_whitespace().map(str::to_lowercase).collect();
        let (mut items, mut solved) = (Vec::new(), 0);
        let (mut categories, mut sets) = (BTreeSet::new(), BTreeSet::new());
        for (index, entry) in library.entries().iter().enumerate() {
            let state = progress.standing(entry.shape()).state();
            if filter.admits(entry, state, &words) {
                items.push(index);
                solved += usize::from(state == State::Solved);
            }
            categories.extend(Some(entry.category()).filter(|category| !category.is_empty()));
            sets.extend(entry.puzzle.is_ok().then(|| entry.set.as_deref().unwrap_or_default()));
        }
        let owned = |names: BTreeSet<&str>| names.into_iter().map(str::to_owned).collect();
        let playable = items.iter().filter(|&&index| library.entries()[index].puzzle.is_ok()).count();
        Self { filter, items, playable, solved, categories: owned(categories), sets: owned(sets) }
    }

    /// The items after `current`, or before it, going round and never reaching it again.
    pub fn onwards(&self, current: Option<usize>, is_forward: bool) -> impl Iterator<Item = usize> {
        let (count, split) =
            (self.items.len(), current.map_or(0, |current| self.items.partition_point(|&item| item < current)));
        let rank = move |step: usize| (if is_forward { split + step } else { split + 2 * count - 1 - step }) % count;
        (0..count).map(move |step| self.items[rank(step)]).filter(move |&item| Some(item) != current)
    }
}
