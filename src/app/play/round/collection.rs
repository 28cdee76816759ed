//! All the ways in which the player has won a round's figure, in this round and in earlier ones.
//!
//! They are stored nowhere but in the scores, which are read when the round begins.

use super::{Outcome, Round};
use crate::app::events::Event;
use crate::app::jobs::{Job, finished};
use crate::game::{Progress, Repeat, Score, Tally, Ways, ways_won};
use crate::model::{Piece, Transform};

/// What the solution on the board is to the ways that were found before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Novelty {
    /// There is nothing to tell: it is the figure's first win, or was on the board when the round began.
    Plain,
    New,
    Repeated(Repeat),
}

#[derive(Default)]
pub(super) struct Collection {
    /// `None` until the figure has been won, and while its stored wins are being sorted out.
    ways: Option<Ways>,
    recalling: Option<Job<Ways>>,
    /// The index of the way that last won in this attempt, and how new it was.
    latest: Option<(usize, Novelty)>,
    is_seeking: bool,
}

impl Round {
    /// Starts to collect the ways of `wins`, which are the player's stored wins of the figure, the oldest first.
    pub(in crate::app) fn recall(&mut self, wins: Vec<Score>) {
        if !wins.is_empty() && !self.pick.is_free() {
            let stage = self.stage.clone();
            let recalling = Some(self.services.runner.start(move |effort| ways_won(&wins, &stage, effort)));
            self.collection = Collection { recalling, ..Collection::default() };
            self.poll_collection();
        }
    }

    pub(super) fn poll_collection(&mut self) {
        if let Some(ways) = finished(&mut self.collection.recalling) {
            self.collection.ways = Some(ways);
            self.judge(None);
        }
    }

    /// Every way in which the player has won the figure, each lying on it.
    pub fn collected_ways(&self) -> &[Vec<Piece>] {
        self.collection.ways.as_ref().map_or(&[], Ways::found)
    }

    pub fn tally(&self) -> Tally {
        Tally::new(self.collected_ways().len(), self.count)
    }

    /// The index among the collected ways of the one that is on the board, and how new it was.
    pub fn winning_way(&self) -> Option<(usize, Novelty)> {
        self.collection.latest.filter(|_| matches!(self.outcome, Outcome::Won(_)))
    }

    /// Collects the winning `solution`, which lies on the figure. `now` is the time of the move that made it, if the
    /// player made one. A new way is scored even if the attempt was won before, since only a score keeps it.
    pub(super) fn collect(&mut self, solution: &[Piece], now: Option<f64>) {
        if self.collection.recalling.is_some() {
            return;
        }
        let ways = self.collection.ways.get_or_insert_with(|| Ways::new(&self.figure));
        let known = ways.found().len();
        let repeated = ways.repeated_by(solution);
        self.ways.found().iter().cloned().chain([solution.to_vec()]).for_each(|way| ways.add(way));
        let index = ways.repeated_by(solution).map_or(0, |(index, _)| index);
        let novelty = match repeated {
            // Judging the same way again, as after an undo and a redo, does not make it a repeat.
            Some((_, how))
                if self.collection.latest.is_some_and(|(latest, _)| latest == index)
                    && (how == Repeat::Same || now.is_none()) =>
            {
                return;
            }
            _ if known == 0 || self.outcome == Outcome::Won(None) && now.is_none() => Novelty::Plain,
            // A figure that may lie at any angle has no upright to be turned from.
            Some((_, Repeat::Turned)) if self.stage.mode == Transform::TranslatedAndRotated => {
                Novelty::Repeated(Repeat::Same)
            }
            Some((_, how)) => Novelty::Repeated(how),
            None => Novelty::New,
        };
        self.collection.latest = Some((index, novelty));
        if repeated.is_none() && self.attempt.is_won && now.is_some() {
            (self.outcome, self.attempt.is_ranked, self.unrecorded.is_unscored) = (Outcome::Won(now), false, true);
            self.services.events.send(Event::Won);
        }
    }

    /// Forgets which way has won, for a new attempt.
    pub(super) fn forget_winning_way(&mut self) {
        self.collection.latest = None;
    }

    /// Whether there is a way left to look for. A task that asks for several can only be played again from the first.
    pub fn has_another_way(&self) -> bool {
        !self.collected_ways().is_empty() && self.tally().has_more() && self.stage.task.ways.is_none()
    }

    /// Starts a new attempt, with the collected ways on show. That makes it practice.
    pub fn seek_another_way(&mut self, now: f64) {
        self.reset(now);
        self.attempt.is_ranked = false;
    }

    /// Whether the player is looking for another way, or was until this attempt was won. The collected ways then lie
    /// beside the board, and hints lead to a new one.
    pub fn is_seeking(&self) -> bool {
        self.collection.is_seeking
    }

    /// Decides whether the player is seeking another way. That is so only when the collected ones give nothing away:
    /// the attempt is not ranked, and there is neither a star nor a day of the streak to win.
    pub(in crate::app) fn follow_progress(&mut self, progress: &Progress) {
        let has_star = progress.standing(Some(self.stage.shape)).stars() > self.stage.level as usize;
        let has_day = self.pick.day().is_none_or(|day| progress.days().has(day));
        let is_seeking =
            has_star && has_day && !self.attempt.is_ranked && !self.stage.has_slots && self.has_another_way();
        if !self.attempt.is_won && std::mem::replace(&mut self.collection.is_seeking, is_seeking) != is_seeking {
            self.hints.forget_plan();
        }
    }

    /// The ways that the player is to find no more: they lie beside the board, and hints avoid them.
    pub fn ways_to_avoid(&self) -> &Ways {
        self.collection.ways.as_ref().filter(|_| self.is_seeking()).unwrap_or(&self.ways)
    }
}
