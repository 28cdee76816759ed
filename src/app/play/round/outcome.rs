//! Judges the pieces of a round after each change, and notes a win.

use super::{BoardState, Round};
use crate::app::events::Event;
use crate::app::play::timer::Timer;
use crate::app::solver_jobs::CountSolutions;
use crate::dock::Stops;
use crate::model::{Level, clusters};
use crate::verify::{Fault, MeterReading, Verdict};

/// The most search steps that are spent on counting the solutions of a solved figure.
const MAX_COUNTING_STEPS: u64 = 20_000_000;
/// The share of the figure that must be covered before the player is told why it is not solved.
const MIN_NEARLY_SOLVED_SHARE: f64 = 0.9;

/// How near a round is to being solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Building,
    /// All the pieces have left the tray and the figure is nearly right, except for this fault.
    Nearly(Fault),
    /// All the pieces have been put together, but into something other than the figure on the card.
    Unlike,
    /// The pieces make the mirror image of the figure.
    Mirrored,
    /// The figure was solved by "Show me".
    Shown,
    /// The player has solved the figure, at this time. The time is `None` if it was already solved when it was loaded.
    Won(Option<f64>),
}

impl Round {
    /// Has the referee judge the pieces, and updates the outcome and the meter. `now` is the time of the change, or
    /// `None` if the player made none.
    pub(super) fn judge(&mut self, now: Option<f64>) {
        if self.pick.is_free() {
            return;
        }
        let BoardState { pieces, is_shown } = self.history.present();
        let Verdict { fault, covered, .. } = match self.referee.judge(pieces, self.stage.mode) {
            near if near.covered >= MIN_NEARLY_SOLVED_SHARE && self.stage.level.has_help() => {
                self.referee.explain(pieces, self.stage.mode)
            }
            far => far,
        };
        let is_from_card = self.stage.level != Level::Easy;
        let needs_angles = is_from_card && self.board.rules.stops.as_ref().is_some_and(Stops::has_odd_angles);
        self.reading = if self.has_meter() || needs_angles { self.read(pieces) } else { MeterReading::default() };
        self.board.rules.hidden_outline = (needs_angles && !self.reading.pieces.is_empty())
            .then(|| self.stage.outline.posed(self.reading.alignment.inverse()));
        let is_mirrored = || {
            let mirrored = self.mirrored();
            self.referee.judge(&mirrored, self.stage.mode).is_solved()
                || self.settler.settle(&self.figure, &mirrored, self.stage.mode).is_some()
        };
        let is_together = || clusters(pieces, self.stage.parameters.max_docking / 2.0).len() == 1;
        let is_all_out = self.stage.moved(pieces).len() == pieces.len();
        self.outcome = match (fault, self.outcome) {
            (Some(_), _) if is_from_card && is_all_out && self.board.rules.moves.may_flip && is_mirrored() => {
                Outcome::Mirrored
            }
            (Some(fault), _) if is_all_out && covered >= MIN_NEARLY_SOLVED_SHARE && self.stage.level.has_help() => {
                Outcome::Nearly(fault)
            }
            (Some(_), _) if is_from_card && is_all_out && is_together() => Outcome::Unlike,
            (Some(_), _) => Outcome::Building,
            (None, _) if *is_shown => Outcome::Shown,
            (None, Outcome::Won(then)) => Outcome::Won(then),
            (None, _) => Outcome::Won(now),
        };
        if let Outcome::Won(_) = self.outcome {
            if !std::mem::replace(&mut self.attempt.is_won, true) {
                (self.unrecorded.is_unscored, self.unrecorded.is_unsaved) = (true, true);
                self.services.events.send(Event::Won);
            }
            self.timer = Timer::default();
        }
        if self.is_solved() {
            self.board.deselect();
            self.hints.hide();
            self.lesson = None;
            if self.count.is_none() && self.counting.is_none() {
                let (pieces, moves) = (self.stage.solution.clone(), self.stage.parameters.moves);
                self.counting =
                    Some(self.services.runner.send(CountSolutions { pieces, moves, max_steps: MAX_COUNTING_STEPS }));
            }
        }
        self.show_ghost();
    }
}
