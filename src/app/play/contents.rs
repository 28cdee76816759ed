//! Where in the chapters the Play tab's puzzle is, and the ways from it to another.

use super::chapters::Chapter;
use super::path::{Path, Step};
use crate::app::roster::Roster;
use crate::game::State;
use crate::library::Library;

/// A way from one puzzle to another. All but [`Self::Path`] stay in the chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onwards {
    Previous,
    Next,
    NextUnsolved,
    /// The next step of the path through the chapters.
    Path,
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
