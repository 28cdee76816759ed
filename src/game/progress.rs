//! How far one player has come with each shape.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Attempt, Days, Layout, Score};
use crate::figure::ShapeKey;
use crate::language::tr;
use crate::model::Level;

/// The seconds spent on a figure at which [`Standing::heat`] reaches 1.
const FULL_HEAT_SECONDS: f64 = 900.0;
/// The most seconds that can be spent on a figure, with no piece moved, before it counts as started.
const MAX_GLANCE_SECONDS: f64 = 20.0;

/// How far a player has come with one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    New,
    Started,
    /// The figure has been solved on at least one level.
    Solved,
}

impl State {
    pub const ALL: [Self; 3] = [Self::New, Self::Started, Self::Solved];

    pub fn label(self) -> &'static str {
        match self {
            Self::New => tr!("record-new"),
            Self::Started => tr!("record-started"),
            Self::Solved => tr!("record-solved"),
        }
    }
}

/// A player's progress with one figure. Each array has an item for each level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// For each level, whether the figure has been won on that very level. [`Self::stars`] counts easier ones too.
    pub solved: [bool; Level::ALL.len()],
    started: [bool; Level::ALL.len()],
    spent: [f64; Level::ALL.len()],
    /// For each level, whether any attempt has had help.
    helped: [bool; Level::ALL.len()],
    /// Whether any win, on any level, used a hint.
    has_helped_win: bool,
    /// Whether "Show me" has finished the figure, on any level.
    was_shown: bool,
}

impl Standing {
    pub fn state(&self) -> State {
        if self.solved.contains(&true) {
            State::Solved
        } else if self.started.contains(&true) || self.seconds() > MAX_GLANCE_SECONDS {
            State::Started
        } else {
            State::New
        }
    }

    /// The number of the figure's stars. A win gives the star of its level, and those of all easier levels.
    pub fn stars(&self) -> usize {
        self.solved.iter().rposition(|&is_won| is_won).map_or(0, |hardest| hardest + 1)
    }

    /// Whether part of a solution has been given away outside the current attempt on `level`: in a win that used hints,
    /// or in an attempt on another level.
    pub fn is_revealed_for(&self, level: Level) -> bool {
        self.has_helped_win || Level::ALL.into_iter().any(|other| other != level && self.helped[other as usize])
    }

    /// Whether an attempt on `level` has had a hint, "Show me" or piece lines.
    pub fn has_had_help(&self, level: Level) -> bool {
        self.helped[level as usize]
    }

    /// Whether "Show me" has finished the figure, and the player has not solved it.
    pub fn is_given_up(&self) -> bool {
        self.was_shown && self.state() != State::Solved
    }

    pub fn seconds(&self) -> f64 {
        self.spent.iter().sum()
    }

    /// The time spent on the figure as a value from 0 to 1, for tinting its tile. It grows quickly at first, then
    /// slowly.
    pub fn heat(&self) -> f64 {
        ((self.seconds() / MAX_GLANCE_SECONDS).ln_1p() / (FULL_HEAT_SECONDS / MAX_GLANCE_SECONDS).ln_1p()).min(1.0)
    }
}

#[derive(Debug, Default)]
pub struct Progress {
    standings: HashMap<ShapeKey, Standing>,
    /// All of the player's scores, without their layouts.
    scores: Vec<Score>,
    /// The latest win of each figure, with its layout.
    latest: HashMap<ShapeKey, Arc<Score>>,
    days: Days,
}

impl Progress {
    pub fn standing(&self, shape: Option<ShapeKey>) -> Standing {
        shape.and_then(|shape| self.standings.get(&shape)).copied().unwrap_or_default()
    }

    pub fn state(&self, shape: Option<ShapeKey>) -> State {
        self.standing(shape).state()
    }

    /// Whether no puzzle has been started.
    pub fn is_empty(&self) -> bool {
        self.standings.is_empty()
    }

    /// Every figure that the player has had on the board.
    pub fn shapes(&self) -> impl Iterator<Item = ShapeKey> {
        self.standings.keys().copied()
    }

    pub fn latest_win(&self, shape: Option<ShapeKey>) -> Option<&Arc<Score>> {
        self.latest.get(&shape?)
    }

    pub fn days(&self) -> &Days {
        &self.days
    }

    /// The number of stars earned, over all figures.
    pub fn stars(&self) -> usize {
        self.standings.values().map(Standing::stars).sum()
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// Updates the progress with `attempt`. `is_started` is whether any piece has been moved, and is ignored if a copy
    /// with more time spent, and so more recent, is known.
    pub fn note_attempt(&mut self, attempt: &Attempt, is_started: bool) {
        let (standing, level) = (self.standings.entry(attempt.shape).or_default(), attempt.level as usize);
        standing.solved[level] |= attempt.is_won;
        standing.was_shown |= attempt.is_shown;
        standing.helped[level] |= attempt.has_had_help();
        if attempt.spent >= standing.spent[level] {
            (standing.started[level], standing.spent[level]) = (is_started, attempt.spent);
        }
    }

    pub fn note_score(&mut self, score: &Score) {
        let standing = self.standings.entry(score.shape).or_default();
        standing.solved[score.level as usize] = true;
        standing.has_helped_win |= score.hints > 0;
        self.days.note(score);
        if self.latest.get(&score.shape).is_none_or(|known| known.when <= score.when && !known.is_same(score)) {
            self.latest.insert(score.shape, Arc::new(score.clone()));
        }
        self.scores.push(Score { pieces: Layout::default(), ways: Vec::new(), ..score.clone() });
    }

    /// Merges in stored records, which another copy of the game may have written. Each attempt comes with whether any
    /// piece has been moved.
    pub fn take_in(&mut self, attempts: &[(Attempt, bool)], scores: &[Score]) {
        for (attempt, is_started) in attempts {
            self.note_attempt(attempt, *is_started);
        }
        for score in scores {
            self.note_score(score);
        }
        self.scores.sort_by_key(|score| (score.when, score.id));
        self.scores.dedup_by(|a, b| a.is_same(b));
    }
}
