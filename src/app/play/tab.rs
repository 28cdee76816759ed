//! What the Play tab does: choosing a puzzle, timing it, and keeping what comes of it.

use std::hash::{BuildHasher as _, RandomState};
use std::sync::Arc;

use super::{Dialog, Screen, Studio, Tab};
use crate::app::play::{Filter, Leaderboard, Pick, Round, Shelf, Stage, State, day_of};
use crate::model::{Level, Piece};
use crate::store::records::{Layout, Score, Settings, Source};

/// Seconds for which the pointer must rest on a tile before the board shows its puzzle.
const HOVER_SECONDS: f64 = 0.25;

/// Another puzzle, shown on the board with its pieces as they were left.
#[derive(Clone, Debug)]
pub struct Preview {
    pub stage: Arc<Stage>,
    pub pieces: Vec<Piece>,
    pub is_blurred: bool,
}

impl Studio {
    /// The round that is on the screen.
    pub fn round(&self) -> Option<&Round> {
        match self.screen() {
            Screen::Round => self.round.as_ref(),
            Screen::Trial => self.trial.as_ref(),
            Screen::Gallery | Screen::Editor => None,
        }
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        match self.screen() {
            Screen::Round => self.round.as_mut(),
            Screen::Trial => self.trial.as_mut(),
            Screen::Gallery | Screen::Editor => None,
        }
    }

    /// The Play tab's puzzle, on the screen or not.
    pub fn current_pick(&self) -> Option<&Pick> {
        self.round.as_ref().map(|round| &round.stage.pick)
    }

    /// Its index in the library, if it is from there.
    pub fn current_entry(&self) -> Option<usize> {
        self.current_entry
    }

    /// Does something to the round on the screen, unless it is hidden, and saves what comes of it.
    pub fn play(&mut self, action: impl FnOnce(&mut Round, f64)) {
        let (now, is_hidden) = (self.now.seconds, self.is_hidden());
        if let Some(round) = self.round_mut().filter(|_| !is_hidden) {
            action(round, now);
            if let Some(reason) = round.take_refusal() {
                self.notices.refuse(reason);
            }
            self.save_round();
        }
    }

    fn save_round(&mut self) {
        let Some(round) = &mut self.round else { return };
        if round.take_win() {
            let (stage, attempt) = (&round.stage, round.attempt());
            let score = Score {
                id: random() as u32,
                player: self.roster.settings().name.clone(),
                player_id: None,
                shape: stage.shape,
                title: stage.pick.title().to_owned(),
                rating: stage.pick.puzzle.rating,
                level: stage.level,
                seconds: attempt.seconds,
                hints: attempt.hints,
                is_ranked: attempt.is_ranked,
                when: self.now.clock,
                pieces: Layout::of(round.pieces(), stage.centre()),
                is_foreign: false,
            };
            self.roster.save_score(score, &mut self.notices);
            // Whoever has won knows how to turn a piece.
            self.roster.change_settings(&mut self.notices, |settings| settings.has_seen_tip = true);
        }
        if let Some((attempt, added)) = round.take_unsaved() {
            self.roster.save_attempt(attempt, added, &mut self.notices);
        }
    }

    pub(super) fn stop_round(&mut self) {
        if let Some(round) = &mut self.round {
            round.run(false, self.now.seconds);
        }
        self.save_round();
    }

    fn is_stopped(&self) -> bool {
        self.screen() != Screen::Round || self.is_paused() || self.stops.is_unfocused || self.dialog.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.stops.is_paused && self.settings().timer
    }

    /// Whether there is a timer that could be paused.
    pub fn can_pause(&self) -> bool {
        self.screen() == Screen::Round
            && self.settings().timer
            && self.round().is_some_and(|round| !round.attempt().is_won)
    }

    /// Whether the figure must not be seen, because its timer is stopped.
    pub fn is_hidden(&self) -> bool {
        self.can_pause() && self.is_stopped()
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.leave_board();
        self.stops.is_paused = is_paused && self.can_pause();
        // Whoever can press the button is at the window, whatever the desktop has said.
        self.stops.is_unfocused = false;
    }

    /// Returns the seconds until the timer shows another number.
    pub(super) fn tick_rounds(&mut self) -> Option<f64> {
        let (is_running, settings, now) = (!self.is_stopped(), self.roster.settings(), self.now.seconds);
        if let Some(trial) = &mut self.trial {
            trial.tick(settings, false, now);
        }
        let is_seen = self.screen() == Screen::Round && !self.is_hidden();
        let round = self.round.as_mut()?;
        if is_seen {
            round.note_seen(settings);
        }
        round.tick(settings, is_running, now);
        let next = (round.is_running() && settings.timer).then(|| 1.0 - round.attempt().seconds.fract());
        self.save_round();
        next
    }

    /// Makes this the Play tab's puzzle, as the player left it.
    pub(super) fn begin(&mut self, pick: Pick) {
        self.stop_round();
        let source = pick.source.clone();
        let stage = Stage::new(pick, self.settings().level, &self.sources.data);
        let saved = self.roster.attempt(stage.shape, stage.level, &mut self.notices);
        self.round = Some(Round::new(stage, saved, &self.runner));
        (self.stops.is_paused, self.is_in_gallery, self.hovered, self.preview) = (false, false, None, None);
        self.roster.change_settings(&mut self.notices, |settings| settings.last_puzzle = source);
        self.find_current();
        self.tick_rounds();
    }

    /// Takes over the board as another copy of the game has left it, if one has played on.
    pub(super) fn catch_up(&mut self) {
        let Some(round) = &self.round else { return };
        let (stage, own) = (&round.stage, round.attempt().spent);
        let stored = self.roster.attempt(stage.shape, stage.level, &mut self.notices);
        if let Some(later) = stored.filter(|stored| stored.spent > own + 0.01) {
            self.round = Some(Round::new(Stage::clone(stage), Some(later), &self.runner));
        }
    }

    /// Looks the Play tab's puzzle up in the library, and brings its tile into sight.
    pub(super) fn find_current(&mut self) {
        self.current_entry = match self.current_pick().and_then(|pick| pick.source.as_ref()) {
            Some(Source::Library(name)) => self.library.position(name),
            _ => None,
        };
        if let Some(Ok(tile)) = self.current_entry.map(|entry| self.shelf.items.binary_search(&entry)) {
            self.carousel.reveal(tile);
        }
    }

    /// Plays the library's puzzle at `index`, or says why it cannot be played.
    pub fn choose(&mut self, index: usize) {
        self.opening = None;
        match self.library.entries().get(index).map(|entry| Pick::of(entry)) {
            _ if Some(index) == self.current_entry && self.screen() == Screen::Round => self.set_paused(false),
            Some(Ok(pick)) => self.begin(pick),
            Some(Err(fault)) => self.notices.warn(format_args!("This puzzle cannot be played. {fault}")),
            None => {}
        }
    }

    /// The next playable puzzle on the shelf, or the one before.
    pub fn neighbour(&self, is_forward: bool) -> Option<usize> {
        self.shelf.onwards(self.current_entry, is_forward).find(|&index| self.library.entries()[index].puzzle.is_ok())
    }

    pub fn next_unsolved(&self) -> Option<usize> {
        let is_unsolved = |shape| self.roster.progress().standing(Some(shape)).state() != State::Solved;
        self.shelf
            .onwards(self.current_entry, true)
            .find(|&index| self.library.entries()[index].shape().is_some_and(is_unsolved))
    }

    pub fn surprise(&mut self, rating: Option<u8>) {
        self.open(Source::Surprise { seed: random() % 1_000_000, rating }, Tab::Play);
    }

    pub fn play_daily(&mut self) {
        self.open(Source::Daily(day_of(self.now.clock.date())), Tab::Play);
    }

    pub fn show_gallery(&mut self, is_shown: bool) {
        self.leave_board();
        self.is_in_gallery = is_shown;
        if self.shelf.items.is_empty() {
            self.set_filter(Filter::default());
        }
    }

    pub fn set_level(&mut self, level: Level) {
        self.change_settings(|settings| settings.level = level);
        if let Some(pick) =
            self.trial.as_ref().filter(|trial| trial.stage.level != level).map(|trial| trial.stage.pick.clone())
        {
            self.begin_trial(pick);
        }
        if let Some(round) =
            self.round.as_ref().filter(|round| round.stage.level != round.stage.pick.fixed_level().unwrap_or(level))
        {
            let (pick, was_in_gallery) = (round.stage.pick.clone(), self.is_in_gallery);
            self.begin(pick);
            self.is_in_gallery = was_in_gallery;
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.roster.change_settings(&mut self.notices, change);
        // Before anything is painted with them.
        self.tick_rounds();
    }

    pub fn switch_player(&mut self, index: usize) {
        self.stop_round();
        (self.round, self.trial, self.current_entry) = (None, None, None);
        self.roster.switch_to(index, &mut self.notices);
        self.resume();
    }

    pub fn set_filter(&mut self, filter: Filter) {
        self.shelf.filter = filter;
        self.refill_shelf();
        self.find_current();
    }

    pub(super) fn refill_shelf(&mut self) {
        self.shelf = Shelf::new(self.shelf.filter.clone(), &self.library, self.roster.progress());
        self.shelved = self.roster.revision();
    }

    /// Whether a library puzzle's figure is to be blurred, so that nobody gets a head start.
    pub fn is_blurred(&self, index: usize) -> bool {
        let state = self.roster.progress().standing(self.library.entries()[index].shape()).state();
        match self.round().filter(|_| Some(index) == self.current_entry) {
            Some(round) if round.is_solved() => self.is_hidden(),
            // An upright tile would give away how the card is turned.
            Some(round) => self.is_hidden() || round.stage.level == Level::Hard,
            None => self.settings().timer && state != State::Solved,
        }
    }

    /// Says which library puzzle's tile is under the pointer. Returns whether that is news.
    pub fn hover(&mut self, index: Option<usize>) -> bool {
        let index = index.filter(|&index| Some(index) != self.current_entry);
        let is_news = index != self.hovered.map(|(index, _)| index);
        if is_news {
            // From one preview to the next there is no wait.
            let wait = if self.preview.take().is_some() { 0.0 } else { HOVER_SECONDS };
            self.hovered = index.map(|index| (index, self.now.seconds + wait));
            self.tick_preview();
        }
        is_news
    }

    pub fn is_hovering(&self) -> bool {
        self.hovered.is_some()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Returns the seconds until a preview is due.
    pub(super) fn tick_preview(&mut self) -> Option<f64> {
        let (index, due) = self.hovered.filter(|_| self.preview.is_none())?;
        if self.now.seconds < due {
            return Some(due - self.now.seconds);
        }
        let pick = Pick::of(self.library.entries().get(index)?).ok()?;
        let stage = Stage::new(pick, self.settings().level, &self.sources.data);
        let saved = self.roster.attempt(stage.shape, stage.level, &mut self.notices);
        let pieces = saved.map_or_else(|| stage.start.clone(), |attempt| stage.pieces_of(&attempt));
        self.preview = Some(Preview { stage: Arc::new(stage), pieces, is_blurred: self.is_blurred(index) });
        Some(0.0)
    }

    pub fn show_scores(&mut self) {
        let Some(stage) = self.round.as_ref().map(|round| Arc::clone(&round.stage)) else { return };
        self.ask(Dialog::Scores(stage.level));
        let (players, shared) = (self.roster.players().to_vec(), self.roster.shared_folder().cloned());
        self.ranking = Some(self.runner.start(move |_| Leaderboard::read(&stage, &players, shared.as_deref())));
        self.leaderboard = None;
    }

    /// None while it is being read.
    pub fn leaderboard(&self) -> Option<&Leaderboard> {
        self.leaderboard.as_ref()
    }
}

fn random() -> u64 {
    RandomState::new().hash_one(())
}
