//! The Play tab's state, and the choosing and starting of its rounds.

mod attempts;
mod finale;
mod library_changes;
mod pages;
mod pause;
mod tiles;

use std::sync::Arc;

use self::finale::Finale;
pub use self::pages::PlayPage;
pub use self::pause::TabVisibility;
use super::Round;
use super::carousel::Carousel;
use super::chapters::Chapter;
use super::contents::{Contents, Onwards};
use super::daily::Today;
use super::path::Step;
use super::preview::Hover;
use super::scores::{Leaderboard, read_leaderboard};
use super::surprise::SurpriseSearch;
use crate::app::jobs::{Job, Moment, Services, finished};
use crate::app::message::Message;
use crate::app::roster::Roster;
use crate::app::shelf::{Filter, Shelf};
use crate::effort::Effort;
use crate::game::{Source, Stage};
use crate::generate::Seed;
use crate::library::{Collection, Library, PackName, Pick};
use crate::model::{Level, Puzzle};
use crate::records::Settings;

pub struct PlayTab {
    pub roster: Roster,
    pub carousel: Carousel,
    /// The name of the piece set that surprises are made of and how many of its pieces, or `None` for the seven tans.
    pub surprise_pieces: Option<(String, usize)>,
    services: Services,
    library: Arc<Library>,
    now: Moment,
    sight: TabVisibility,
    round: Option<Round>,
    contents: Contents,
    finale: Option<Finale>,
    page: PlayPage,
    /// The page that the round was chosen from.
    came_from: PlayPage,
    today: Today,
    is_unfocused: bool,
    shelf: Shelf,
    /// The roster's revision when the shelf and the chapters were last filled.
    shelf_revision: u64,
    hover: Hover,
    leaderboard_job: Option<Job<Leaderboard>>,
    leaderboard: Leaderboard,
}

impl PlayTab {
    pub(in crate::app) fn new(library: &Arc<Library>, services: &Services, seed: u64, now: Moment) -> Self {
        let roster = Roster::load(&library.home, services, seed);
        Self {
            shelf: Shelf::default(),
            contents: Contents::new(library, &roster, None),
            finale: None,
            roster,
            carousel: Carousel::default(),
            surprise_pieces: None,
            services: services.clone(),
            library: Arc::clone(library),
            now,
            sight: TabVisibility::OtherTab,
            round: None,
            page: PlayPage::Home,
            came_from: PlayPage::Home,
            today: Today::default(),
            is_unfocused: false,
            shelf_revision: 0,
            hover: Hover::default(),
            leaderboard_job: None,
            leaderboard: Leaderboard::default(),
        }
    }

    /// Loads the player's last puzzle, or else the first puzzle. If that is not in the library, and so takes a job to
    /// open, its source is returned instead.
    pub(in crate::app) fn resume(&mut self) -> Option<Source> {
        let first = self.chapters().iter().find(|chapter| {
            self.roster.settings().little_ones || matches!(chapter.collection, Collection::Category(_))
        });
        let first = first.map(|chapter| Source::Library(self.library.entries()[chapter.items[0]].name.clone()));
        let source = self.roster.settings().last_puzzle.clone().or(first)?;
        if !matches!(source, Source::Library(_)) {
            return Some(source);
        }
        self.take_up(self.library.fetch_if_quick(&source, Effort::UNLIMITED)?.playable().ok()?);
        None
    }

    /// The round, if its page is the one that is shown.
    pub(in crate::app) fn round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|_| self.page == PlayPage::Round)
    }

    pub(in crate::app) fn round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut()
    }

    /// The round that Home offers to go on with.
    pub fn last_round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.contents.chapters
    }

    /// The chapter of the tab's puzzle, if that puzzle is from the library.
    pub fn chapter(&self) -> Option<&Chapter> {
        self.contents.chapter()
    }

    /// Today's daily puzzle, once it has been made. It is made only while Home is shown.
    pub fn daily(&self) -> Option<&Arc<Puzzle>> {
        self.today.puzzle.as_ref()
    }

    /// The puzzle of the tab's round, whether or not that round is on the screen.
    pub fn pick(&self) -> Option<&Pick> {
        self.round.as_ref().map(|round| &round.pick)
    }

    /// The library index of the tab's puzzle, if that puzzle is from the library.
    pub fn entry(&self) -> Option<usize> {
        self.contents.entry()
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Applies `action` to the round, with the present time, and saves the result. Does nothing if the round is hidden
    /// or another page is shown.
    pub(in crate::app) fn play(&mut self, action: impl FnOnce(&mut Round, f64)) {
        let is_open = !self.is_hidden() && self.page == PlayPage::Round;
        if let Some(round) = self.round.as_mut().filter(|_| is_open) {
            action(round, self.now.seconds);
            self.save_round();
        }
    }

    /// Advances the tab to the time `now`. Returns the seconds until it needs another tick: when the timer shows
    /// another number, a preview or a finale is due, or the date changes.
    pub(in crate::app) fn tick(&mut self, now: Moment) -> Option<f64> {
        self.now = now;
        self.roster.poll();
        if let Some(leaderboard) = finished(&mut self.leaderboard_job) {
            self.leaderboard = leaderboard;
        }
        let (is_running, is_seen, settings) =
            (self.is_running(), self.is_on_screen() && !self.is_hidden(), self.roster.settings());
        self.carousel.is_still = settings.reduced_motion;
        let timer = self.round.as_mut().and_then(|round| {
            if is_seen {
                let standing = self.roster.progress().standing(Some(round.stage.shape));
                round.note_seen(settings, standing.is_revealed_for(round.stage.level));
            }
            round.tick(settings, is_running, now.seconds);
            round.follow_progress(self.roster.progress());
            (round.is_running() && round.is_timed(settings)).then(|| 1.0 - round.attempt().seconds.fract())
        });
        self.save_round();
        if self.shelf_revision != self.roster.revision() {
            self.refresh();
        }
        let midnight = (self.sight != TabVisibility::OtherTab && self.page() == PlayPage::Home)
            .then(|| self.today.tick(now, &self.services.runner));
        timer.into_iter().chain(midnight).chain(self.tick_preview()).chain(self.tick_finale()).reduce(f64::min)
    }

    /// Starts a round of `pick`, as the player last left it, and shows that round.
    pub(in crate::app) fn begin(&mut self, pick: Pick) {
        self.take_up(pick);
        self.show(PlayPage::Round);
    }

    /// Starts a round of `pick`, as the player last left it, without changing the page.
    pub(in crate::app) fn take_up(&mut self, pick: Pick) {
        self.stop_round();
        self.close_finale();
        let (occasion, is_last_puzzle) =
            (pick.occasion(), pick.source.is_some() && pick.source == self.roster.settings().last_puzzle);
        let saved = |stage: &Stage| self.attempt_for(stage, occasion, is_last_puzzle);
        let (settings, source) = (self.roster.settings(), (!pick.is_free()).then(|| pick.source.clone()));
        self.round = Some(Round::new(
            pick,
            settings.level_played(),
            settings.little_ones,
            &self.library.data,
            saved,
            &self.services,
        ));
        self.recall_ways();
        self.hover = Hover::default();
        self.find_entry();
        let is_won = self.round.as_ref().is_some_and(|round| round.attempt().is_won);
        self.roster.change_settings(|settings| {
            settings.is_paused &= is_last_puzzle && !is_won;
            if let Some(source) = source {
                settings.last_puzzle = source;
            }
        });
    }

    pub(in crate::app) fn search_for_surprise(&mut self, rating: Option<u8>) -> SurpriseSearch {
        let first_seed = self.roster.random() % Seed::DRAWN_FROM;
        let known = self.roster.progress().shapes().chain(self.round.as_ref().map(|round| round.stage.shape));
        let (library, pieces) = (Arc::clone(&self.library), self.surprise_pieces.clone());
        SurpriseSearch { library, first_seed, rating, pieces, known: known.collect() }
    }

    /// Plays the library's puzzle at `index`, or says why it cannot be played.
    pub(in crate::app) fn choose(&mut self, index: usize) {
        match self.library.entries().get(index).map(|entry| Pick::of(entry)) {
            _ if Some(index) == self.entry() && self.is_on_screen() => self.set_paused(false),
            Some(Ok(pick)) => self.begin(pick),
            Some(Err(fault)) => self.services.events.warn(Message::Unplayable(fault)),
            None => {}
        }
    }

    /// Plays the library's puzzle at `index` on `level`, which becomes the player's level. A finale that is still
    /// waiting comes first.
    pub fn choose_on(&mut self, index: usize, level: Level) {
        if !self.open_finale() {
            self.roster.change_settings(|settings| settings.level = level);
            self.choose(index);
        }
    }

    /// Plays the first unsolved puzzle of the pack called `name`.
    pub(in crate::app) fn play_pack(&mut self, name: &PackName) {
        if let Some(chapter) =
            self.chapters().iter().find(|chapter| chapter.collection == Collection::Pack(name.clone()))
        {
            self.choose(chapter.first_unsolved());
        }
    }

    /// The library index of the puzzle that `way` leads to from the tab's puzzle.
    pub fn onwards(&self, way: Onwards) -> Option<usize> {
        self.contents.onwards(way)
    }

    /// Where the path leads from the tab's puzzle, or `None` if no other puzzle is left on it.
    pub fn step(&self) -> Option<Step> {
        self.contents.step
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.roster.settings().clone();
        self.roster.change_settings(|settings| {
            change(settings);
            // The time that ranked play has shown stays in sight.
            settings.shows_time |= before.ranked_play && !settings.ranked_play;
        });
        let (settings, is_little) = (self.roster.settings(), self.roster.settings().little_ones);
        let is_stale = |round: &&Round| {
            is_little != before.little_ones
                || round.stage.level != round.pick.fixed_level().unwrap_or(settings.level_played())
        };
        let pick = self.round.as_ref().filter(is_stale).map(|round| round.pick.clone());
        self.refresh();
        let puzzle_for_little_ones = self.contents.puzzle_for_little_ones().filter(|_| !before.little_ones);
        if let Some(pick) =
            puzzle_for_little_ones.and_then(|index| Pick::of(&self.library.entries()[index]).ok()).or(pick)
        {
            self.take_up(pick);
        }
        // The round must have the new settings before anything is painted.
        self.tick(self.now);
    }

    /// Saves and closes the round, and switches to the player at `index`. [`PlayTab::resume`] then loads that player's
    /// last puzzle.
    pub(in crate::app) fn switch_player(&mut self, index: usize) {
        self.stop_round();
        self.round = None;
        self.roster.switch_to(index);
        self.refill(Filter::default(), None);
    }

    /// Closes the round without saving it, since a restored backup may have just brought a better board.
    pub(in crate::app) fn drop_round(&mut self) {
        self.round = None;
    }

    /// Starts to read the leaderboard of the round's figure. Returns the round's level, or `None` if there is no round.
    pub(in crate::app) fn read_scores(&mut self) -> Option<Level> {
        let round = self.round.as_ref()?;
        self.leaderboard_job =
            Some(read_leaderboard(round, &self.roster, self.library.data.parameters, &self.services.runner));
        self.leaderboard = Leaderboard::default();
        Some(round.stage.level)
    }

    /// The leaderboard that was last read, or `None` while one is being read.
    pub fn leaderboard(&self) -> Option<&Leaderboard> {
        self.leaderboard_job.is_none().then_some(&self.leaderboard)
    }
}
