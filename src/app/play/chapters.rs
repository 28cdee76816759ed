//! The library in chapters.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::app::roster::Roster;
use crate::game::State;
use crate::library::{Collection, CollectionName, Library, Unit};

#[derive(Clone, Debug)]
pub struct Chapter {
    pub collection: Collection,
    pub name: CollectionName,
    /// The library indices of the chapter's puzzles, in the library's order.
    pub items: Vec<usize>,
    pub playable: usize,
    pub solved: usize,
    /// How many of the chapter's puzzles come before the first that is not solved.
    pub leading_solved: usize,
    /// Whether the puzzles are meant to be played in their order. Only the built-in figures of the seven tans that are
    /// sorted by rating are not.
    pub is_course: bool,
    /// Whether the chapter is a pack that the player's teacher has given them.
    pub is_assigned: bool,
}

impl Chapter {
    /// Divides `library` into chapters, so that each puzzle is in exactly one. The packs of the player's class come
    /// before any other, the latest first.
    pub(super) fn all(library: &Library, roster: &Roster) -> Vec<Self> {
        let progress = roster.progress();
        let (mut chapters, mut positions) = (Vec::<Self>::new(), HashMap::new());
        for (index, entry) in library.entries().iter().enumerate() {
            let position = *positions.entry(entry.chapter()).or_insert_with_key(|collection| {
                let name = match (collection, entry.pack()) {
                    (Collection::Category(name), _) => CollectionName::Category(name.clone()),
                    (_, Some(pack)) => CollectionName::Given(pack.cover.title.clone()),
                    _ => CollectionName::Own,
                };
                chapters.push(Self {
                    collection: collection.clone(),
                    name,
                    items: Vec::new(),
                    playable: 0,
                    solved: 0,
                    leading_solved: 0,
                    is_course: collection.is_series() || entry.is_own() || entry.pack().is_some() || entry.is_apart(),
                    is_assigned: false,
                });
                chapters.len() - 1
            });
            // Working out every shape would hold up a new player's first frame for nothing.
            let (chapter, is_solved) =
                (&mut chapters[position], !progress.is_empty() && progress.state(entry.shape()) == State::Solved);
            chapter.leading_solved += usize::from(is_solved && chapter.leading_solved == chapter.items.len());
            chapter.items.push(index);
            chapter.playable += usize::from(entry.puzzle.is_ok());
            chapter.solved += usize::from(is_solved);
        }
        let withheld = roster.withheld_packs(library);
        chapters.retain(|chapter| !withheld.contains(&chapter.collection));
        let class_packs = roster.class_packs().iter().filter_map(|id| library.pack_with_id(id));
        let class_packs: Vec<Collection> = class_packs.map(|pack| Collection::Pack(pack.name.clone())).collect();
        for chapter in &mut chapters {
            chapter.is_assigned = class_packs.contains(&chapter.collection);
        }
        chapters.sort_by_key(|chapter| {
            let assigned = class_packs.iter().position(|pack| *pack == chapter.collection);
            (chapter.collection.rank(roster.settings().little_ones), Reverse(assigned))
        });
        chapters
    }

    /// Whether the library's puzzle at `index` is in the chapter.
    pub fn has(&self, index: usize) -> bool {
        self.items.binary_search(&index).is_ok()
    }

    pub fn is_finished(&self) -> bool {
        self.playable > 0 && self.solved == self.playable
    }

    /// The unit of tasks that the chapter is, if it is one.
    pub fn unit(&self) -> Option<Unit> {
        Unit::of(&self.collection)
    }

    /// The chapter's other puzzles, starting after `current` if `is_forward` or else before it, and wrapping round.
    pub(super) fn items_from(&self, current: usize, is_forward: bool) -> impl Iterator<Item = usize> {
        let (count, split) = (self.items.len(), self.items.partition_point(|&item| item < current));
        (1..count).map(move |step| self.items[(if is_forward { split + step } else { split + count - step }) % count])
    }

    /// The library index of the chapter's first unsolved puzzle, or of its first puzzle if all are solved.
    pub fn first_unsolved(&self) -> usize {
        self.items[self.leading_solved % self.items.len()]
    }

    /// Returns the library indices of the puzzles to show in a row with `room` for that many tiles. They are those
    /// around the library's puzzle `next` if the chapter has it, or else around the first unsolved one. No pair
    /// is split.
    pub fn row(&self, room: usize, next: Option<usize>) -> &[usize] {
        let middle = next.and_then(|next| self.items.binary_search(&next).ok()).unwrap_or(self.leading_solved);
        let unit = if self.collection.is_paired() && room > 1 { 2 } else { 1 };
        let count = (room / unit * unit).min(self.items.len());
        let first = middle.saturating_sub(count / 2).min(self.items.len() - count) / unit * unit;
        &self.items[first..first + count]
    }
}
