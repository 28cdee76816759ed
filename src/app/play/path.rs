//! The path through the chapters: which puzzle comes next, at a difficulty that follows how the player does.

use std::cmp::Ordering;

use super::chapters::Chapter;
use crate::game::{Pace, Progress, Standing, State};
use crate::library::{Collection, Library};
use crate::model::Level;

/// A begun chapter with at most this many puzzles left is finished, even if they are too easy.
const HOME_STRETCH: usize = 12;
/// A puzzle with at least this rating is dull for nobody.
const HARD_RATING: u8 = 4;
/// A player who has solved this many puzzles is not led into First steps.
const NEWCOMER_WINS: usize = 8;

/// The puzzle that the path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The puzzle's library index.
    pub index: usize,
    /// The position of the puzzle's chapter among the chapters.
    pub chapter: usize,
    /// Whether the path leaves the chapter of the Play tab's puzzle.
    pub is_new_chapter: bool,
    /// How the puzzle's rating compares with that of the Play tab's puzzle, or `Equal` if either is unknown.
    pub change: Ordering,
    /// A harder level to offer for the puzzle, if the player has outgrown theirs.
    pub harder_level: Option<Level>,
}

/// What has become of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Fresh,
    /// The puzzle was opened, and left for another.
    Skipped,
    GivenUp,
    /// The puzzle is solved, or cannot be played.
    Done,
}

impl Mark {
    fn of(standing: Standing) -> Self {
        match standing.state() {
            State::Solved => Self::Done,
            _ if standing.is_given_up() => Self::GivenUp,
            State::New if standing.seconds() <= 0.0 => Self::Fresh,
            State::New | State::Started => Self::Skipped,
        }
    }
}

/// Where a player stands among the chapters.
pub(super) struct Path<'a> {
    library: &'a Library,
    chapters: &'a [Chapter],
    progress: &'a Progress,
    /// The mark of each of the library's puzzles.
    marks: Vec<Mark>,
    /// The library index of the Play tab's puzzle, if that is from the library.
    current: Option<usize>,
    pace: Pace,
    /// The level that is played, or `None` for little ones, whose pieces have coloured places whatever the rating.
    level: Option<Level>,
}

impl<'a> Path<'a> {
    pub fn new(
        library: &'a Library,
        chapters: &'a [Chapter],
        progress: &'a Progress,
        current: Option<usize>,
        level: Option<Level>,
    ) -> Self {
        let entries = library.entries();
        let marks = entries.iter().map(|entry| match entry.puzzle {
            Err(_) => Mark::Done,
            // Working out every shape would hold up a new player's first frame for nothing.
            Ok(_) if progress.is_empty() => Mark::Fresh,
            Ok(_) => Mark::of(progress.standing(entry.shape())),
        });
        let marks: Vec<Mark> = marks.collect();
        let given_up = |index: usize| entries[index].rating().filter(|_| marks[index] == Mark::GivenUp);
        let mut pace = Pace::of(progress, &(0..entries.len()).filter_map(given_up).collect::<Vec<u8>>());
        if let Some(rating) = current.and_then(given_up) {
            pace = Pace { aim: pace.aim.min(rating.saturating_sub(1)).max(1), is_cruising: false, outgrown: None };
        }
        Self { library, chapters, progress, marks, current, pace, level }
    }

    /// The next step, or `None` if no other puzzle is left to solve outside the units.
    pub fn step(&self) -> Option<Step> {
        let here = self.current.and_then(|current| self.chapter_of(current));
        // The game opens on the first lesson, even for somebody whose wins have come from another device.
        let is_past =
            |chapter: &Chapter| chapter.collection.is_first_steps() && chapter.solved == 0 && !self.is_newcomer();
        let staying = here.map(|here| &self.chapters[here]).filter(|chapter| !is_past(chapter));
        let staying = staying.and_then(|chapter| self.within(chapter));
        let index = staying.or_else(|| self.elsewhere(here)).or_else(|| self.least_tried())?;
        let chapter = self.chapter_of(index)?;
        let rating = |index: usize| self.library.entries()[index].rating();
        let ratings = rating(index).zip(self.current.and_then(rating));
        // The level of a pack or a unit is the teacher's business.
        let is_set_work =
            matches!(self.chapters[chapter].collection, Collection::Pack(_)) || self.chapters[chapter].unit().is_some();
        let outgrown = self.level.filter(|&level| Some(level) == self.pace.outgrown && !is_set_work);
        Some(Step {
            index,
            chapter,
            is_new_chapter: here.is_some_and(|here| here != chapter),
            change: ratings.map_or(Ordering::Equal, |(next, last)| next.cmp(&last)),
            harder_level: outgrown.and_then(|level| Level::ALL.get(level as usize + 1).copied()),
        })
    }

    fn chapter_of(&self, index: usize) -> Option<usize> {
        self.chapters.iter().position(|chapter| chapter.has(index))
    }

    /// Whether First steps have anything to offer the player. Little ones get them after Starters.
    fn is_newcomer(&self) -> bool {
        self.level.is_none() || self.chapters.iter().map(|chapter| chapter.solved).sum::<usize>() < NEWCOMER_WINS
    }

    fn keeps_order(&self, chapter: &Chapter) -> bool {
        chapter.is_course || self.level.is_none()
    }

    /// The puzzles of `chapter` that have one of `marks`, apart from the current one. They start after that one if it
    /// is in the chapter, and wrap round.
    fn marked(&self, chapter: &'a Chapter, marks: &'a [Mark]) -> impl Iterator<Item = usize> {
        let position = self.current.and_then(|current| chapter.items.binary_search(&current).ok());
        let (before, after) = chapter.items.split_at(position.unwrap_or(0));
        let partner = position.filter(|_| chapter.collection.is_paired()).and_then(|at| chapter.items.get(at ^ 1));
        let all = partner.into_iter().chain(after).chain(before).copied();
        all.filter(move |&index| Some(index) != self.current && marks.contains(&self.marks[index]))
    }

    /// How far the rating of the puzzle at `index` is from the aim. Too hard is worse than too easy.
    fn distance(&self, index: usize) -> u8 {
        let (aim, rating) = (self.pace.aim, self.rating(index));
        if rating > aim { (rating - aim).saturating_mul(3) } else { aim - rating }
    }

    fn rating(&self, index: usize) -> u8 {
        self.library.entries()[index].rating().unwrap_or(self.pace.aim)
    }

    /// The fresh puzzle that `chapter` would go on with.
    fn best_of(&self, chapter: &'a Chapter) -> Option<usize> {
        let mut fresh = self.marked(chapter, &[Mark::Fresh]);
        if self.keeps_order(chapter) { fresh.next() } else { fresh.min_by_key(|&index| self.distance(index)) }
    }

    /// Whether the puzzle at `index` is worth playing `chapter` for. In the home stretch it may be `stretch` ratings
    /// above the aim.
    fn suits(&self, chapter: &Chapter, index: usize, stretch: u8) -> bool {
        let is_nearly_finished = chapter.solved > 0 && chapter.playable - chapter.solved <= HOME_STRETCH;
        let is_near_enough = self.distance(index) == 1 && (!self.pace.is_cruising || self.rating(index) >= HARD_RATING);
        self.distance(index) == 0
            || is_near_enough
            || (is_nearly_finished && self.rating(index) <= self.pace.aim + stretch)
    }

    /// The next puzzle of `chapter`, which has the current one, or `None` if it is time to leave.
    fn within(&self, chapter: &'a Chapter) -> Option<usize> {
        let is_won = self.current.is_some_and(|current| self.marks[current] == Mark::Done);
        let next = if self.keeps_order(chapter) {
            self.marked(chapter, &[Mark::Fresh, Mark::Skipped]).next()
        } else {
            self.best_of(chapter)
        };
        match next {
            Some(index) => (self.keeps_order(chapter) || self.suits(chapter, index, is_won.into())).then_some(index),
            // What was set aside gets another chance after a win, once it is all that keeps the chapter unfinished.
            None => self.marked(chapter, &[Mark::Skipped, Mark::GivenUp]).next().filter(|_| is_won),
        }
    }

    /// The first puzzle that suits the player in a chapter that the path may lead into, or else the nearest to suiting.
    /// The chapter at `here` wins a tie.
    fn elsewhere(&self, here: Option<usize>) -> Option<usize> {
        let mut offers = Vec::new();
        for (position, chapter) in self.chapters.iter().enumerate().filter(|(_, chapter)| chapter.unit().is_none()) {
            let is_first_steps = chapter.collection.is_first_steps();
            let next = if chapter.is_assigned {
                self.marked(chapter, &[Mark::Fresh, Mark::Skipped]).next()
            } else {
                self.best_of(chapter)
            };
            let Some(index) = next.filter(|_| !is_first_steps || self.is_newcomer()) else { continue };
            if matches!(chapter.collection, Collection::Pack(_))
                || is_first_steps
                || self.level.is_none()
                || (!chapter.is_course && self.suits(chapter, index, 0))
            {
                return Some(index);
            }
            offers.push((self.distance(index), Some(position) != here, index));
        }
        offers.into_iter().min_by_key(|&(distance, is_away, _)| (distance, is_away)).map(|(.., index)| index)
    }

    /// The unsolved puzzle that has had the least time, so that those that were set aside take turns.
    fn least_tried(&self) -> Option<usize> {
        let open = self.chapters.iter().filter(|chapter| chapter.unit().is_none());
        let unsolved = open.flat_map(|chapter| self.marked(chapter, &[Mark::Fresh, Mark::Skipped, Mark::GivenUp]));
        unsolved.min_by_key(|&index| self.progress.standing(self.library.entries()[index].shape()).seconds() as u64)
    }
}
