//! What the Play tab does: choosing a puzzle, timing it, and keeping what comes of it.

mod tiles;

use std::sync::Arc;

use super::Round;
use super::carousel::Carousel;
use super::chapters::{Chapter, Contents, Onwards};
use super::daily::Today;
use super::preview::Hover;
use super::scores::{Leaderboard, read_leaderboard};
use super::surprise::{SEEDS, Search};
use crate::app::jobs::{Job, Moment, Services, finished};
use crate::app::message::Message;
use crate::app::roster::Roster;
use crate::app::shelf::{Filter, Shelf};
use crate::effort::Effort;
use crate::game::{Attempt, Layout, Occasion, Score, Source, Stage};
use crate::library::{Collection, Library, Pick};
use crate::model::{Level, Puzzle};
use crate::records::Settings;

/// How much of the tab can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Clear,
    BehindDialog,
    OtherTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayPage {
    Home,
    /// The puzzles that a filter lets through.
    Gallery,
    Round,
}

pub struct PlayTab {
    pub roster: Roster,
    pub carousel: Carousel,
    /// What surprises are made of: a set and how many of its pieces, or else the seven tans.
    pub surprise_pieces: Option<(String, usize)>,
    services: Services,
    library: Arc<Library>,
    now: Moment,
    sight: Sight,
    round: Option<Round>,
    contents: Contents,
    page: PlayPage,
    /// The page that the round was chosen from.
    came_from: PlayPage,
    today: Today,
    is_unfocused: bool,
    shelf: Shelf,
    /// The roster's revision that the shelf was filled for.
    shelved: u64,
    hover: Hover,
    reading: Option<Job<Leaderboard>>,
    leaderboard: Leaderboard,
}

impl PlayTab {
    pub(in crate::app) fn new(library: &Arc<Library>, services: &Services, seed: u64, now: Moment) -> Self {
        let roster = Roster::load(&library.home, services, seed);
        Self {
            shelf: Shelf::default(),
            contents: Contents::new(library, &roster, None),
            roster,
            carousel: Carousel::default(),
            surprise_pieces: None,
            services: services.clone(),
            library: Arc::clone(library),
            now,
            sight: Sight::OtherTab,
            round: None,
            page: PlayPage::Home,
            came_from: PlayPage::Home,
            today: Today::default(),
            is_unfocused: false,
            shelved: 0,
            hover: Hover::default(),
            reading: None,
            leaderboard: Leaderboard::default(),
        }
    }

    /// Goes back to the player's last puzzle, or else to the first. One that takes a job is returned instead.
    pub(in crate::app) fn resume(&mut self) -> Option<Source> {
        let first = self
            .chapters()
            .iter()
            .find(|own| self.roster.settings().little_ones || matches!(own.collection, Collection::Category(_)));
        let first = first.map(|chapter| Source::Library(self.library.entries()[chapter.items[0]].name.clone()));
        let source = self.roster.settings().last_puzzle.clone().or(first)?;
        if !matches!(source, Source::Library(_)) {
            return Some(source);
        }
        self.take_up(self.library.fetch_near(&source, Effort::UNLIMITED)?.playable().ok()?);
        None
    }

    /// The round, if that is the page.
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

    pub fn page(&self) -> PlayPage {
        if self.page == PlayPage::Round && self.round.is_none() { PlayPage::Home } else { self.page }
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.contents.chapters
    }

    /// That of the tab's puzzle, if it is of the library.
    pub fn chapter(&self) -> Option<&Chapter> {
        self.contents.chapter()
    }

    /// Today's puzzle, once Home has had it made.
    pub fn daily(&self) -> Option<&Arc<Puzzle>> {
        self.today.puzzle.as_ref()
    }

    /// The tab's puzzle, on the screen or not.
    pub fn pick(&self) -> Option<&Pick> {
        self.round.as_ref().map(|round| &round.pick)
    }

    /// Its index in the library, if it is from there.
    pub fn entry(&self) -> Option<usize> {
        self.contents.entry()
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Does something to the round on the screen, unless it is hidden, and saves what comes of it.
    pub(in crate::app) fn play(&mut self, action: impl FnOnce(&mut Round, f64)) {
        let is_open = !self.is_hidden() && self.page == PlayPage::Round;
        if let Some(round) = self.round.as_mut().filter(|_| is_open) {
            action(round, self.now.seconds);
            self.save_round();
        }
    }

    fn save_round(&mut self) {
        let Some(round) = &mut self.round else { return };
        if round.take_win() {
            let Attempt { shape, level, seconds, hints, is_ranked, .. } = *round.attempt();
            let (id, player) = (self.roster.random() as u32, self.roster.settings().name.clone());
            let (title, rating, when) = (round.pick.title().to_owned(), round.pick.puzzle.rating, self.now.clock);
            let pieces = Layout::of(round.pieces(), round.stage.centre());
            let day = round.pick.day();
            self.roster.save_score(Score {
                id,
                player,
                player_id: None,
                shape,
                title,
                pack: round.pick.pack.as_ref().map(|pack| pack.cover.title.clone()),
                day,
                rating,
                level,
                seconds,
                hints,
                is_ranked,
                when,
                pieces,
                is_foreign: false,
            });
        }
        if let Some((attempt, added)) = round.take_unsaved() {
            self.roster.save_attempt(attempt, added);
        }
    }

    pub(in crate::app) fn stop_round(&mut self) {
        if let Some(round) = &mut self.round {
            round.run(false, self.now.seconds);
        }
        self.save_round();
    }

    fn is_on_screen(&self) -> bool {
        self.sight != Sight::OtherTab && self.round().is_some()
    }

    fn is_running(&self) -> bool {
        let is_paused = self.roster.settings().is_paused && self.roster.settings().is_timed();
        self.is_on_screen() && self.sight == Sight::Clear && !is_paused && !self.is_unfocused
    }

    /// Whether there is a timer that could be paused.
    pub fn can_pause(&self) -> bool {
        self.is_on_screen()
            && self.round().is_some_and(|round| round.is_timed(self.roster.settings()) && !round.attempt().is_won)
    }

    /// Whether the figure must not be seen, because its timer is stopped.
    pub fn is_hidden(&self) -> bool {
        self.can_pause() && !self.is_running()
    }

    pub(in crate::app) fn set_paused(&mut self, is_paused: bool) {
        // Whoever can press the button is at the window, whatever the desktop has said.
        self.is_unfocused = false;
        let is_paused = is_paused && self.can_pause();
        self.roster.change_settings(|settings| settings.is_paused = is_paused);
    }

    pub(in crate::app) fn set_sight(&mut self, sight: Sight) {
        self.sight = sight;
    }

    /// Returns whether the focus has come back. Another copy of the game may have played on by then.
    pub(in crate::app) fn set_focus(&mut self, has_focus: bool) -> bool {
        let is_back = std::mem::replace(&mut self.is_unfocused, !has_focus) && has_focus;
        if !has_focus {
            self.stop_round();
        }
        if is_back {
            self.catch_up();
        }
        is_back
    }

    /// Takes in what another copy of the game has stored, unless the player is not here.
    pub(in crate::app) fn catch_up(&mut self) {
        if !self.is_unfocused {
            self.roster.reload();
            let stored =
                |own: &Attempt| self.roster.attempt(own.shape, own.level).filter(|stored| stored.is_later_than(own));
            if let Some((round, later)) = self.round.as_ref().and_then(|round| Some((round, stored(round.attempt())?)))
            {
                self.round = Some(Round::new(
                    round.pick.clone(),
                    (later.level, round.stage.has_slots),
                    &self.library.data,
                    |_| Some(later),
                    &self.services,
                ));
            }
        }
    }

    /// Returns the seconds until the timer shows another number, or a preview is due.
    pub(in crate::app) fn tick(&mut self, now: Moment) -> Option<f64> {
        self.now = now;
        self.roster.poll();
        if let Some(leaderboard) = finished(&mut self.reading) {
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
            (round.is_running() && round.is_timed(settings)).then(|| 1.0 - round.attempt().seconds.fract())
        });
        self.save_round();
        if self.shelved != self.roster.revision() {
            self.refresh();
        }
        let midnight = (self.sight != Sight::OtherTab && self.page() == PlayPage::Home)
            .then(|| self.today.tick(now, &self.services.runner));
        timer.into_iter().chain(midnight).chain(self.tick_preview()).reduce(f64::min)
    }

    /// Makes this the tab's puzzle, as the player left it, and shows it.
    pub(in crate::app) fn begin(&mut self, pick: Pick) {
        self.take_up(pick);
        self.show(PlayPage::Round);
    }

    /// The same, but the page stays.
    pub(in crate::app) fn take_up(&mut self, pick: Pick) {
        self.stop_round();
        let (occasion, is_last_puzzle) =
            (pick.occasion(), pick.source.is_some() && pick.source == self.roster.settings().last_puzzle);
        let saved = |stage: &Stage| self.attempt_for(stage, occasion, is_last_puzzle);
        let (settings, source) = (self.roster.settings(), (!pick.is_free()).then(|| pick.source.clone()));
        self.round = Some(Round::new(
            pick,
            (settings.level_played(), settings.little_ones),
            &self.library.data,
            saved,
            &self.services,
        ));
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

    /// The stored attempt at the figure; or a fresh one, where that was begun for another daily puzzle or surprise.
    fn attempt_for(&self, stage: &Stage, occasion: Option<Occasion>, is_last_puzzle: bool) -> Option<Attempt> {
        let stored = self.roster.attempt(stage.shape, stage.level)?;
        let is_of_another = match (occasion, stored.occasion) {
            (Some(wanted), Some(begun)) => wanted != begun,
            // Earlier releases noted no occasion, so only a win tells.
            (Some(Occasion::Daily(day)), None) => {
                stored.is_won && self.roster.is_loaded() && !self.roster.progress().days().has(day)
            }
            (Some(Occasion::Surprise(_)), None) => stored.is_won && !is_last_puzzle,
            (None, _) => false,
        };
        Some(if is_of_another { stored.afresh() } else { stored })
    }

    pub(in crate::app) fn search_for_surprise(&mut self, rating: Option<u8>) -> Search {
        let first_seed = self.roster.random() % SEEDS;
        let known = self.roster.progress().shapes().chain(self.round.as_ref().map(|round| round.stage.shape));
        let (library, pieces) = (Arc::clone(&self.library), self.surprise_pieces.clone());
        Search { library, first_seed, rating, pieces, known: known.collect() }
    }

    pub(in crate::app) fn show(&mut self, page: PlayPage) {
        if page == PlayPage::Round && self.page != PlayPage::Round {
            self.came_from = self.page;
        }
        self.page = page;
        if page == PlayPage::Home {
            self.shelf = Shelf::default();
        }
        self.refresh();
        self.tick(self.now);
    }

    /// The page that Back leads to.
    pub fn page_before(&self) -> Option<PlayPage> {
        match self.page() {
            PlayPage::Home => None,
            PlayPage::Gallery => Some(PlayPage::Home),
            PlayPage::Round => Some(self.came_from),
        }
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

    /// Plays the first puzzle of this pack that is not solved.
    pub(in crate::app) fn play_pack(&mut self, name: &str) {
        if let Some(chapter) = self.chapters().iter().find(|own| own.collection == Collection::Pack(name.to_owned())) {
            self.choose(chapter.first_unsolved());
        }
    }

    /// Catches up with a library that has changed.
    pub(in crate::app) fn follow(&mut self, library: &Arc<Library>) {
        let before = std::mem::replace(&mut self.library, Arc::clone(library));
        let has = |library: &Library, name: &str| library.packs().iter().any(|(pack, _)| pack.name == name);
        let (is_removed, mut filter) =
            (|name: &str| has(&before, name) && !has(library, name), self.shelf.filter.clone());
        filter.collection.take_if(|shown| matches!(shown, Collection::Pack(name) if is_removed(name)));
        self.roster.boards.follow(library);
        let listed =
            |library: &Library| Pick::of(&library.entries()[library.position(self.pick()?.library_name()?)?]).ok();
        let (old, new) = (listed(&before), listed(library));
        let new = self.round.as_ref().and_then(|round| in_next_edition(round, library)).or(new);
        if self.pick().is_some_and(|pick| pick.pack.is_some()) && old.is_some() && new.is_none() {
            self.stop_round();
            self.round = None;
        }
        let is_changed =
            |new: &Pick| self.pick().is_some_and(|own| (&own.puzzle, &own.pack) != (&new.puzzle, &new.pack));
        let changed = new.filter(|new| new.file.is_some() && is_changed(new));
        self.hover = Hover::default();
        self.refill(filter, None);
        self.find_entry();
        if let Some(pick) =
            changed.or_else(|| self.pick().filter(|_| !Arc::ptr_eq(&before.data, &library.data)).cloned())
        {
            self.take_up(pick);
        }
    }

    /// With nothing left to look for, it goes back Home.
    pub fn search(&mut self, search: String) {
        match (Filter { search, ..self.shelf.filter.clone() }) {
            filter if filter == Filter::default() => self.show(PlayPage::Home),
            filter => self.set_filter(filter),
        }
    }

    /// Shows the gallery with this filter.
    pub fn set_filter(&mut self, filter: Filter) {
        self.shelf.filter = filter;
        self.show(PlayPage::Gallery);
    }

    fn refresh(&mut self) {
        self.refill(self.shelf.filter.clone(), self.entry());
    }

    fn refill(&mut self, filter: Filter, entry: Option<usize>) {
        let progress = self.roster.progress();
        self.shelf = if self.page == PlayPage::Gallery {
            Shelf::new(filter, &self.library, progress)
        } else {
            Shelf { filter, ..Shelf::default() }
        };
        (self.contents, self.shelved) = (Contents::new(&self.library, &self.roster, entry), self.roster.revision());
    }

    /// Looks the tab's puzzle up in the library, and brings its tile into sight.
    fn find_entry(&mut self) {
        let entry = self.pick().and_then(|pick| self.library.position(pick.library_name()?));
        self.contents.go_to(entry, &self.library, self.roster.progress());
        if let Some(tile) = self.contents.place() {
            self.carousel.reveal(tile);
        }
    }

    /// The index in the library that it leads to.
    pub fn onwards(&self, way: Onwards) -> Option<usize> {
        self.contents.onwards(way)
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.roster.settings().clone();
        self.roster.change_settings(change);
        let (settings, is_little) = (self.roster.settings(), self.roster.settings().little_ones);
        let is_stale = |round: &&Round| {
            is_little != before.little_ones
                || round.stage.level != round.pick.fixed_level().unwrap_or(settings.level_played())
        };
        let pick = self.round.as_ref().filter(is_stale).map(|round| round.pick.clone());
        self.refresh();
        let starter = self.contents.starter().filter(|_| !before.little_ones);
        if let Some(pick) = starter.and_then(|index| Pick::of(&self.library.entries()[index]).ok()).or(pick) {
            self.take_up(pick);
        }
        // Before anything is painted with them.
        self.tick(self.now);
    }

    /// The round is put away. [`PlayTab::resume`] takes up the other player's.
    pub(in crate::app) fn switch_player(&mut self, index: usize) {
        self.stop_round();
        self.round = None;
        self.roster.switch_to(index);
        self.refill(Filter::default(), None);
    }

    /// The round is put away unsaved, since a backup may have just brought a better board.
    pub(in crate::app) fn drop_round(&mut self) {
        self.round = None;
    }

    /// Starts on the leaderboard, and returns the level of the round that it is for.
    pub(in crate::app) fn read_scores(&mut self) -> Option<Level> {
        let round = self.round.as_ref()?;
        self.reading = Some(read_leaderboard(round, &self.roster, self.library.data.parameters, &self.services.runner));
        self.leaderboard = Leaderboard::default();
        Some(round.stage.level)
    }

    /// None while it is being read.
    pub fn leaderboard(&self) -> Option<&Leaderboard> {
        self.reading.is_none().then_some(&self.leaderboard)
    }
}

/// The round's figure in a later edition of its pack, whatever its title and its place are there.
fn in_next_edition(round: &Round, library: &Library) -> Option<Pick> {
    let played = &round.pick.pack.as_ref()?.edition;
    let pack = library.pack_with_id(&played.id).filter(|pack| pack.edition.number > played.number)?;
    let within = Collection::Pack(pack.name.clone());
    Pick::of(library.entries().iter().find(|entry| entry.is_in(&within) && entry.shape() == Some(round.stage.shape))?)
        .ok()
}
