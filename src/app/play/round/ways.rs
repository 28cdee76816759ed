//! The ways that the player has found, in a task that asks for several.

use super::{Outcome, Round};
use crate::app::events::Event;
use crate::game::{Layout, Repeat};
use crate::model::Piece;

impl Round {
    /// The solutions that have been found, each lying on the figure.
    pub fn found_ways(&self) -> &[Vec<Piece>] {
        self.ways.found()
    }

    /// The number of ways to find, or `None` if the round asks for just one. It is never more than there are.
    pub fn wanted_ways(&self) -> Option<usize> {
        let possible = self.count.filter(|count| count.is_complete).map_or(u64::MAX, |count| count.distinct);
        self.stage.task.ways.map(|ways| possible.min(ways.into()) as usize)
    }

    /// Takes up the ways that the stored attempt has.
    pub(super) fn restore_ways(&mut self) {
        for way in self.attempt.ways.iter().filter_map(|way| way.laid(&self.stage.start, self.stage.centre())) {
            self.ways.add(way);
        }
    }

    /// Keeps `solution`, which lies on the figure, if it is a new way. Returns the outcome if there are more ways to
    /// find, and `None` if the round is won.
    pub(super) fn note_way(&mut self, solution: Vec<Piece>) -> Option<Outcome> {
        let wanted = self.wanted_ways().filter(|_| !self.attempt.is_won)?;
        let outcome = match (self.ways.repeated_by(&solution), self.outcome) {
            // The pieces are judged again when the window changes, and the way is then still new.
            (Some((index, Repeat::Same)), Outcome::NewWay) if index + 1 == self.found_ways().len() => Outcome::NewWay,
            (Some((index, how)), _) => Outcome::RepeatedWay(index, how),
            (None, _) => {
                self.attempt.ways.push(Layout::of(&solution, self.stage.centre()));
                self.attempt.hinted.clear();
                self.unrecorded.is_unsaved = true;
                self.ways.add(solution);
                self.hints.forget_plan();
                self.board.deselect();
                self.services.events.send(Event::Fitted);
                Outcome::NewWay
            }
        };
        (self.found_ways().len() < wanted).then_some(outcome)
    }
}
