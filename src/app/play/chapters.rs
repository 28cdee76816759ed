//! The library in chapters, and the ways from one puzzle to another.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::path::{Path, Step};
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

/// A way from one puzzle to another. All but [`Self::Path`] stay in the chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onwards {
    Previous,
    Next,
    NextUnsolved,
    /// The next step of the path through the chapters.
    Path,
}

impl Chapter {
    /// Divides `library` into chapters, so that each puzzle is in exactly one. The packs of the player's class come
    /// before any other, the latest first.
    fn all(library: &Library, roster: &Roster) -> Vec<Self> {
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
    fn items_from(&self, current: usize, is_forward: bool) -> impl Iterator<Item = usize> {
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

/// The chapters, and where in them the Play tab's puzzle is.
pub(super) struct Contents {
    pub chapters: Vec<Chapter>,
    /// The library index of the Play tab's puzzle, if it is from the library.
    entry: Option<usize>,
    previous: Option<usize>,
    next: Option<usize>,
    next_unsolved: Option<usize>,
    pub step: Option<Step>,
    is_for_little_ones: bool,
}

impl Contents {
    pub fn new(library: &Library, roster: &Roster, entry: Option<usize>) -> Self {
        let (chapters, is_for_little_ones) = (Chapter::all(library, roster), roster.settings().little_ones);
        let mut contents = Self {
            chapters,
            entry: None,
            previous: None,
            next: None,
            next_unsolved: None,
            step: None,
            is_for_little_ones,
        };
        contents.go_to(entry, library, roster);
        contents
    }

    /// Notes that the Play tab's puzzle is the library's `entry`, and works out where each way onwards leads.
    pub fn go_to(&mut self, entry: Option<usize>, library: &Library, roster: &Roster) {
        let (progress, level) = (roster.progress(), (!self.is_for_little_ones).then_some(roster.settings().level));
        (self.entry, self.step) = (entry, Path::new(library, &self.chapters, progress, entry, level).step());
        let playable = |is_forward| {
            let all = self
                .chapter()
                .zip(entry)
                .into_iter()
                .flat_map(move |(chapter, entry)| chapter.items_from(entry, is_forward));
            all.filter(|&index| library.entries()[index].puzzle.is_ok())
        };
        (self.previous, self.next, self.next_unsolved) = (
            playable(false).next(),
            // Little ones have no other way on from a puzzle that is in no chapter.
            playable(true).next().or_else(|| self.puzzle_for_little_ones()),
            playable(true).find(|&index| progress.state(library.entries()[index].shape()) != State::Solved),
        );
    }

    pub fn entry(&self) -> Option<usize> {
        self.entry
    }

    pub fn chapter(&self) -> Option<&Chapter> {
        let entry = self.entry?;
        self.chapters.iter().find(|chapter| chapter.has(entry))
    }

    /// The position of the Play tab's puzzle among the puzzles of its chapter.
    pub fn position(&self) -> Option<usize> {
        self.chapter()?.items.binary_search(&self.entry?).ok()
    }

    /// The library index of the puzzle that `way` leads to.
    pub fn onwards(&self, way: Onwards) -> Option<usize> {
        match way {
            Onwards::Previous => self.previous,
            Onwards::Next => self.next,
            Onwards::NextUnsolved => self.next_unsolved,
            Onwards::Path => self.step.map(|step| step.index),
        }
    }

    /// The library index of the puzzle that little ones go on with, or `None` if they are not the ones playing.
    pub fn puzzle_for_little_ones(&self) -> Option<usize> {
        self.chapters.first().filter(|_| self.is_for_little_ones).map(Chapter::first_unsolved)
    }
}
