//! One puzzle on one level, being played.

mod advice;
mod collection;
mod copies;
mod help;
mod hints;
mod lesson;
mod measuring;
mod moves;
mod outcome;
mod slots;
mod strict_drops;
mod ways;

pub use self::advice::Cue;
use self::collection::Collection;
pub use self::collection::Novelty;
use self::hints::Hints;
use self::lesson::Lesson;
use self::measuring::Measuring;
pub use self::outcome::Outcome;
use super::timer::Timer;
use crate::app::board::{Board, Move, Rules};
use crate::app::history::History;
use crate::app::jobs::{Job, Services, finished};
use crate::app::message::Message;
use crate::figure::Figure;
use crate::game::{Attempt, Layout, Referee, Settler, Stage, Ways, moved_to_tray};
use crate::geometry::{Bounds, Point};
use crate::library::Pick;
use crate::model::{Data, Level, Piece, picked};
use crate::records::Settings;
use crate::solve::Count;
use crate::verify::{Meter, MeterReading};

/// How often the attempt's time is saved while the timer runs and nothing moves.
const SAVE_INTERVAL_SECONDS: f64 = 10.0;
/// The least unsaved time that is worth saving once the timer has stopped.
const MIN_SECONDS_TO_SAVE: f64 = 0.5;
/// The most pieces that a puzzle may have for the meter to be updated during a drag, and not just after it.
const MAX_LIVE_METER_PIECES: usize = 32;
/// The most that the meter shows while the figure is not solved.
const MAX_UNSOLVED_SHARE: f64 = 0.99;

/// The part of a round that undo and redo restore.
#[derive(Clone, Debug, PartialEq)]
struct BoardState {
    pieces: Vec<Piece>,
    /// Whether the pieces were placed by "Show me", or moved on from there, so that they cannot win.
    is_shown: bool,
}

pub struct Round {
    pub pick: Pick,
    pub stage: Stage,
    pub board: Board,
    history: History<BoardState>,
    /// The attempt's time, hints and flags. Its pieces are out of date: they are filled in only when it is saved.
    attempt: Attempt,
    timer: Timer,
    services: Services,
    is_strict: bool,
    referee: Referee,
    settler: Settler,
    /// The figure as the solution lays it, which the pieces settle into.
    figure: Figure,
    meter: Meter,
    /// The ways that have been found in this attempt, if the puzzle is a task that asks for several.
    ways: Ways,
    collection: Collection,
    /// The number of stars that the figure had before the win that is on the board.
    pub stars_before: usize,
    hints: Hints,
    lesson: Option<Lesson>,
    cue: Option<Cue>,
    /// The time at which the animated hand last got a new gesture to show.
    cued_at: f64,
    /// The index of the piece that the hint on show is about, so that it is selected for the player only once.
    hint_selection: Option<usize>,
    /// The index of the piece that last landed snugly, and the time at which it did.
    fitted: Option<(usize, f64)>,
    /// The size of the viewport that the tray was laid out for, in screen points.
    tray_viewport_size: Option<Point>,
    is_card_large: bool,
    measuring: Option<Measuring>,
    reading: MeterReading,
    /// The move that letting go of the dragged piece would make, and the share of the figure that would then be
    /// covered.
    live_coverage: Option<(Move, f64)>,
    outcome: Outcome,
    counting: Option<Job<Count>>,
    count: Option<Count>,
    /// Whether "Show me" has been asked for, and is waiting for a plan.
    is_show_wanted: bool,
    unrecorded: Unrecorded,
}

/// What has happened in a round that its owner has yet to save or to score.
#[derive(Debug, Default)]
struct Unrecorded {
    is_unsaved: bool,
    unsaved_seconds: f64,
    is_unscored: bool,
}

impl Round {
    /// Starts a round of `pick`. The callback `saved` is given the round's stage, and returns the stored attempt to go
    /// on with, if any.
    pub(in crate::app) fn new(
        pick: Pick,
        level: Level,
        is_for_little_ones: bool,
        data: &Data,
        saved: impl FnOnce(&Stage) -> Option<Attempt>,
        services: &Services,
    ) -> Self {
        let stage = Stage::new(&pick.puzzle, pick.fixed_level().unwrap_or(level), data);
        let has_slots = is_for_little_ones && stage.can_have_slots() && pick.allows_help();
        let stage = if has_slots { stage.with_slots() } else { stage };
        let attempt = saved(&stage)
            .filter(|attempt| stage.allows(attempt))
            .unwrap_or_else(|| Attempt::new(stage.shape, stage.level));
        let attempt = Attempt { occasion: pick.occasion().or(attempt.occasion), ..attempt };
        let (rules, mut pieces) = (Rules::of_stage(&stage), stage.pieces_of(&attempt));
        let referee = Referee::of_figure(&stage.solution, &stage.solution, &stage.parameters).for_task(&stage.task);
        // A win of a figure that version 0.1 deformed is shown as the true one.
        if attempt.is_won
            && !pick.puzzle.is_task()
            && !referee.judge(&pieces, stage.mode).is_solved()
            && Referee::new(&pick.puzzle, &data.parameters).accepts(&attempt.pieces, stage.level)
        {
            pieces =
                stage.pieces_of(&Attempt { pieces: Layout::of(&stage.solution, stage.centre()), ..attempt.clone() });
        }
        let figure = Figure::as_laid(&stage.solution);
        pieces.extend(copies::restored(&stage, &attempt).into_iter().filter(|_| pick.is_free()));
        let mut round = Self {
            hints: Hints::new(&stage, rules.bounds),
            lesson: Lesson::of(pick.library_name(), &stage).filter(|_| !attempt.is_won),
            cue: None,
            cued_at: 0.0,
            hint_selection: None,
            fitted: None,
            tray_viewport_size: None,
            is_card_large: false,
            measuring: None,
            board: Board::new(rules, &pieces, services.events.clone()),
            history: History::new(BoardState { pieces, is_shown: attempt.is_shown }),
            attempt,
            timer: Timer::default(),
            services: services.clone(),
            is_strict: false,
            referee,
            settler: Settler::new(&stage.outline, &stage.solution, &stage.task.spares, &stage.parameters),
            ways: stage.task.ways.map(|_| Ways::new(&figure)).unwrap_or_default(),
            collection: Collection::default(),
            stars_before: 0,
            figure,
            meter: Meter::new(&stage.outline),
            reading: MeterReading::default(),
            live_coverage: None,
            outcome: Outcome::Building,
            counting: None,
            count: None,
            is_show_wanted: false,
            unrecorded: Unrecorded::default(),
            stage,
            pick,
        };
        round.restore_ways();
        round.judge(None);
        round
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.history.present().pieces
    }

    /// The attempt's time, its hints and whether it is won. For the present pieces, use [`Self::pieces`].
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, Outcome::Won(_) | Outcome::Shown)
    }

    /// Whether the pieces have been through "Show me", so that they cannot win.
    pub fn is_shown(&self) -> bool {
        self.history.present().is_shown
    }

    /// Whether the figure's solutions are being counted.
    pub fn is_counting(&self) -> bool {
        self.counting.is_some()
    }

    /// The share of the figure that is covered, counting a held piece where it would land.
    pub fn covered(&self) -> f64 {
        if self.outcome.is_whole() && self.live_coverage.is_none() {
            1.0
        } else {
            self.live_coverage.map_or(self.reading.covered, |(_, covered)| covered).min(MAX_UNSOLVED_SHARE)
        }
    }

    /// The index of the piece that last landed snugly, and the time at which it did.
    pub fn fitted(&self) -> Option<(usize, f64)> {
        self.fitted
    }

    /// Whether the card that shows the figure is enlarged, or `None` if the round has no card.
    pub fn card(&self) -> Option<bool> {
        (self.stage.has_card() && !self.pick.is_free()).then_some(self.is_card_large)
    }

    /// The degrees by which every picture of the figure is to be turned: as on the card, until it is solved.
    pub fn picture_degrees(&self) -> f64 {
        if self.is_solved() { 0.0 } else { self.stage.card_degrees }
    }

    pub fn toggle_card(&mut self, _now: f64) {
        self.is_card_large ^= true;
    }

    /// Whether the round's time is shown.
    pub fn is_timed(&self, settings: &Settings) -> bool {
        settings.is_timed() && !self.pick.is_free()
    }

    /// Whether the round has the rules of ranked play. Its attempt may still be one that cannot be ranked.
    pub fn is_ranked_play(&self, settings: &Settings) -> bool {
        settings.is_ranked_play() && !self.pick.is_free()
    }

    /// The pieces that have left the tray.
    pub fn built(&self) -> Vec<Piece> {
        picked(self.pieces(), &self.stage.moved(self.pieces()))
    }

    /// The indices of those of `pieces` that are meant as the figure: all but the spares that lie apart from it.
    pub fn in_use(&self, pieces: &[Piece]) -> Vec<usize> {
        self.stage.in_use(pieces, self.board.order().last().copied())
    }

    pub fn figure_pieces(&self) -> Vec<Piece> {
        picked(self.pieces(), &self.in_use(self.pieces()))
    }

    /// Fits the view to `viewport`, a part of the screen, and lays out the tray to suit its shape.
    pub(in crate::app) fn set_viewport(&mut self, viewport: Bounds) {
        self.board.camera.viewport = viewport;
        if self.tray_viewport_size.replace(viewport.size()) == Some(viewport.size()) {
            return;
        }
        let tray = self.stage.tray_for(viewport.size());
        if tray != self.stage.start {
            let old = std::mem::replace(&mut self.stage.start, tray);
            let (rules, new) = (Rules::of_stage(&self.stage), &self.stage.start);
            self.history
                .change_all(|state| state.pieces = rules.with_tray_cleared(&moved_to_tray(&state.pieces, &old, new)));
            self.hints = Hints::new(&self.stage, rules.bounds);
            self.board.replace_rules(rules, &self.history.present().pieces);
            self.judge(None);
        }
    }

    pub fn is_running(&self) -> bool {
        self.timer.is_running()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn can_reset(&self) -> bool {
        self.attempt.is_won || self.pieces() != self.stage.start
    }

    /// Advances the round to the time `now`: applies `settings`, runs the timer and collects the results of jobs.
    pub fn tick(&mut self, settings: &Settings, is_running: bool, now: f64) {
        self.board.rules.is_solid = settings.solid_pieces && !self.stage.has_slots;
        self.board.is_free = settings.free_placing && !self.stage.has_slots;
        self.board.is_still = settings.reduced_motion;
        self.is_strict = settings.strict_drops && self.stage.has_silhouette();
        self.switch_measures(settings.measures);
        self.run_timer(is_running, now);
        self.poll_collection();
        if let Some(count) = finished(&mut self.counting) {
            self.count = Some(count);
            // There may turn out to be no more ways than those that have been found.
            if self.outcome.is_a_way() {
                self.judge(Some(now));
            }
        }
        self.update_help(now);
    }

    /// Adds the time since the last call to the attempt, and runs or stops the timer from `now` on. A won attempt's
    /// time stands still.
    pub fn run_timer(&mut self, is_running: bool, now: f64) {
        let seconds = self.timer.lap(is_running && !self.attempt.is_won, now);
        self.attempt.seconds += seconds;
        self.attempt.spent += seconds;
        self.unrecorded.unsaved_seconds += seconds;
        self.unrecorded.is_unsaved |= self.unrecorded.unsaved_seconds
            >= if self.is_running() { SAVE_INTERVAL_SECONDS } else { MIN_SECONDS_TO_SAVE };
    }

    fn update_live_coverage(&mut self) {
        let is_live = self.has_meter() && self.pieces().len() <= MAX_LIVE_METER_PIECES;
        let landing = self.board.landing().filter(|_| is_live);
        if landing != self.live_coverage.map(|(movement, _)| movement) {
            self.live_coverage =
                landing.map(|movement| (movement, self.read(&self.board.carry_out(movement, self.pieces())).covered));
        }
    }

    pub fn has_meter(&self) -> bool {
        self.stage.level.has_help() && !self.pick.is_free()
    }

    fn read(&self, pieces: &[Piece]) -> MeterReading {
        self.meter.read(pieces, &self.stage.placed(pieces), self.stage.mode)
    }

    fn after_change(&mut self, before: &[Piece], now: f64) {
        self.hints.invalidate(before, &self.history.present().pieces, self.stage.parameters.max_docking);
        (self.is_show_wanted, self.unrecorded.is_unsaved) = (false, true);
        self.judge(Some(now));
        if !matches!(self.outcome, Outcome::Won(_)) {
            self.board.show_home(&self.history.present().pieces, now);
        }
        self.board.keep_in_sight(&self.history.present().pieces, now);
        self.board.follow(&self.history.present().pieces, now);
    }

    pub fn undo(&mut self, now: f64) {
        self.change_history(History::undo, now);
    }

    pub fn redo(&mut self, now: f64) {
        self.change_history(History::redo, now);
    }

    /// Cancels any gesture and applies `change` to the history. If that returns true, the pieces are judged again.
    fn change_history(&mut self, change: impl FnOnce(&mut History<BoardState>) -> bool, now: f64) {
        let before = self.pieces().to_vec();
        self.board.cancel();
        self.live_coverage = None;
        if change(&mut self.history) {
            self.hints.hide();
            self.after_change(&before, now);
        }
        self.board.follow(&self.history.present().pieces, now);
    }

    /// Puts the pieces back in the tray. After a win this starts a new attempt, so undo cannot bring the solution back.
    pub fn reset(&mut self, now: f64) {
        let start = BoardState { pieces: self.stage.start.clone(), is_shown: false };
        if self.attempt.is_won {
            self.attempt = self.attempt.afresh();
            self.ways.clear();
            self.forget_winning_way();
            self.hints.forget_plan();
            self.change_history(
                |history| {
                    *history = History::new(start);
                    true
                },
                now,
            );
        } else {
            if self.built().len() > 1 && !self.outcome.is_a_way() {
                self.services.events.tell(Message::StartedOver);
            }
            self.change_history(|history| history.commit(start, None), now);
        }
        self.board.deselect();
    }

    /// Returns the attempt if it has changed since the last call, with the seconds that have been spent on it since
    /// then.
    pub fn take_unsaved(&mut self) -> Option<(Attempt, f64)> {
        std::mem::take(&mut self.unrecorded.is_unsaved).then(|| {
            let BoardState { pieces, is_shown } = self.history.present();
            let copies = copies::stored(&self.stage, pieces);
            let pieces = self.stage.layout_of(&pieces[..self.stage.start.len()]);
            (
                Attempt { pieces, copies, is_shown: *is_shown, ..self.attempt.clone() },
                std::mem::take(&mut self.unrecorded.unsaved_seconds),
            )
        })
    }

    /// Returns whether there is a win that has yet to be scored. It is true once for each attempt that is won, and
    /// again for each new way that its pieces are then rearranged into.
    pub fn take_win(&mut self) -> bool {
        std::mem::take(&mut self.unrecorded.is_unscored)
    }
}
