//! Judges the pieces of a round after each change, and notes a win.

use super::{BoardState, Round};
use crate::app::events::Event;
use crate::app::play::timer::Timer;
use crate::app::solver_jobs::CountSolutions;
use crate::game::Repeat;
use crate::model::{Level, clusters, picked, posed, total_area};
use crate::solve::Remainder;
use crate::verify::{Fault, FaultKind, MeterReading, Verdict};

/// The most search steps that are spent on counting the solutions of a solved figure.
const MAX_COUNTING_STEPS: u64 = 20_000_000;
/// The share of the figure that must be covered before the player is told why it is not solved.
const MIN_NEARLY_SOLVED_SHARE: f64 = 0.9;
/// In a task with spares, the player has chosen enough pieces once they have this share of the figure's area.
const MIN_CHOSEN_SHARE: f64 = 0.99;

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
    /// The pieces make the figure with another number of them than the task states.
    Miscounted,
    /// The pieces make the figure in a new way, and the task asks for more.
    NewWay,
    /// The pieces make the figure, but like the way that has been found at this index.
    RepeatedWay(usize, Repeat),
    /// The figure was solved by "Show me".
    Shown,
    /// The player has solved the figure, at this time. The time is `None` if it was already solved when it was loaded.
    Won(Option<f64>),
}

impl Outcome {
    /// Whether the pieces make the figure.
    pub fn is_whole(self) -> bool {
        self.is_a_way() || matches!(self, Self::Miscounted | Self::Shown | Self::Won(_))
    }

    /// Whether the pieces are a solution, and the task asks for more.
    pub fn is_a_way(self) -> bool {
        matches!(self, Self::NewWay | Self::RepeatedWay(..))
    }
}

impl Round {
    /// Has the referee judge the pieces, and updates the outcome and the meter. `now` is the time of the change, or
    /// `None` if the player made none.
    pub(super) fn judge(&mut self, now: Option<f64>) {
        if self.pick.is_free() {
            return;
        }
        let BoardState { pieces, is_shown } = self.history.present();
        let (stage, used) = (&self.stage, self.in_use(pieces));
        let attempt = picked(pieces, &used);
        let Verdict { fault, covered, alignment } = match self.referee.judge(&attempt, stage.mode) {
            near if near.covered >= MIN_NEARLY_SOLVED_SHARE && stage.level.has_help() => {
                self.referee.explain(&attempt, stage.mode)
            }
            far => far,
        };
        let is_unseen = !stage.has_silhouette();
        let needs_outline = is_unseen && self.board.rules.needs_hidden_outline();
        self.reading = if self.has_meter() || needs_outline { self.read(pieces) } else { MeterReading::default() };
        self.board.rules.hidden_outline = (needs_outline && !self.reading.pieces.is_empty())
            .then(|| stage.outline.posed(self.reading.alignment.inverse()));
        let is_mirrored = || {
            let mirrored = picked(&self.mirrored(), &used);
            self.referee.judge(&mirrored, stage.mode).is_solved()
                || self.settler.settle(&self.figure, &mirrored, stage.mode).is_some()
        };
        let is_together = || clusters(&attempt, stage.parameters.max_docking / 2.0).len() == 1;
        let is_all_out = if stage.task.has_spares() {
            total_area(&attempt) > MIN_CHOSEN_SHARE * stage.outline.area()
        } else {
            stage.placed(pieces).len() == pieces.len()
        };
        let was_on_board = matches!(self.outcome, Outcome::Won(_));
        self.outcome = match (fault, self.outcome) {
            (Some(Fault { kind: FaultKind::PieceCount, .. }), _) => Outcome::Miscounted,
            (Some(_), _) if is_unseen && is_all_out && self.can_mirror() && is_mirrored() => Outcome::Mirrored,
            (Some(fault), _) if is_all_out && covered >= MIN_NEARLY_SOLVED_SHARE && stage.level.has_help() => {
                Outcome::Nearly(fault)
            }
            (Some(_), _) if is_unseen && is_all_out && is_together() => Outcome::Unlike,
            (Some(_), _) => Outcome::Building,
            (None, _) if *is_shown => Outcome::Shown,
            (None, Outcome::Won(then)) => Outcome::Won(then),
            (None, _) => self.note_way(posed(&attempt, alignment)).unwrap_or(Outcome::Won(now)),
        };
        if let Outcome::Won(_) = self.outcome {
            if self.attempt.is_won && !was_on_board {
                self.stars_before = Level::ALL.len();
            }
            self.collect(&posed(&attempt, alignment), now);
            if !std::mem::replace(&mut self.attempt.is_won, true) {
                (self.unrecorded.is_unscored, self.unrecorded.is_unsaved) = (true, true);
                self.services.events.send(Event::Won);
                self.board.leave_chosen_view(&self.history.present().pieces, now.unwrap_or_default());
            }
            self.timer = Timer::default();
        }
        if self.is_solved() {
            self.board.deselect();
            self.hints.hide();
            self.lesson = None;
        }
        let needs_count = self.is_solved() || self.stage.task.ways.is_some() || !self.collected_ways().is_empty();
        if needs_count && self.count.is_none() && self.counting.is_none() {
            let remainder = Remainder::new(&self.stage.solution, &self.stage.task, self.stage.parameters.moves);
            self.counting =
                Some(self.services.runner.send(CountSolutions { remainder, max_steps: MAX_COUNTING_STEPS }));
        }
        self.show_ghost();
    }
}
