//! The app as a whole. It routes input and time to its parts, and what one finds to the next.

mod editor;
mod imports;
mod links;
mod online;
mod players;
mod prompts;
mod shapes;
mod shelf;

use std::mem::discriminant;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::board::{Board, Command, Input};
use super::catalogue::Catalogue;
use super::chores::{Chore, Chores, Ended};
use super::class::ClassView;
use super::dialogs::{Dialog, Dialogs, Named};
use super::editor::{EditorTab, Intent};
use super::events::{Event, Events};
use super::exporter::Exporter;
use super::handout::{Handout, Step, code_of};
use super::jobs::{Moment, Runner, Services};
use super::message::Message;
use super::offers::{Offers, Subject};
use super::online::{KeyedPage, Online, OnlinePage};
use super::opener::{Aim, Opener};
use super::play::{Page, PlayTab, Round, Sight};
use super::shelf::Filter;
use crate::game::Source;
use crate::geometry::Bounds;
use crate::library::{Library, Pick, Site};
use crate::model::{Level, Piece, Puzzle};
use crate::protocol::Start;
use crate::records::{MembershipKey, Settings};
use crate::storage::{Home, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Editor,
}

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    /// The puzzles of a chapter or a search.
    Gallery,
    Round,
    Editor,
    /// The Editor's puzzle, being tried out.
    Trial,
}

#[derive(Clone, Debug)]
pub enum Platform {
    Desktop,
    /// Files from outside do not last here, and those that are written there are downloads.
    #[cfg_attr(not(any(test, feature = "benchmarks", target_family = "wasm")), expect(dead_code))]
    Browser(Site),
}

/// What a shell provides.
pub struct Shell {
    pub platform: Platform,
    pub home: Home,
    /// Where the user keeps other files.
    pub documents: Place,
    pub runner: Runner,
    /// All that is random comes from it.
    pub seed: u64,
}

pub struct Studio {
    pub play: PlayTab,
    pub editing: EditorTab,
    pub catalogue: Catalogue,
    pub opener: Opener,
    pub offers: Offers,
    pub handout: Handout,
    pub exporter: Exporter,
    pub class: ClassView,
    pub online: Online,
    pub dialogs: Dialogs,
    pub chores: Chores,
    /// Whether a browser has failed to keep some files, so that they would not outlive the page.
    pub is_storage_failing: bool,
    services: Services,
    events: Receiver<Event>,
    platform: Platform,
    documents: Place,
    /// The catalogue's, as all the parts last saw it.
    library: Arc<Library>,
    now: Moment,
    tab: Tab,
    /// The attempt against the clock that has just begun.
    started: Option<Start>,
    /// The class that waits for the pack that is being made.
    packing_for: Option<MembershipKey>,
    is_quitting: bool,
}

impl Studio {
    /// `file` is a file or a library puzzle to open. A player who has never played starts with a puzzle, not at Home.
    pub fn new(
        Shell { platform, home, documents, runner, seed }: Shell,
        screen: Screen,
        file: Option<Place>,
        now: Moment,
    ) -> Self {
        let ((sender, events), (library, faults)) = (Events::new(), Library::at(home));
        sender.warn_of(faults, Message::DefaultsUsed);
        let services = Services { runner, events: sender };
        let catalogue = Catalogue::new(&library, &services);
        let (library, tab) =
            (Arc::clone(catalogue.library()), if screen == Screen::Editor { Tab::Editor } else { Tab::Play });
        let mut play = PlayTab::new(&library, &services, seed, now);
        let site = if let Platform::Browser(site) = &platform { Some(site) } else { None };
        let online = Online::new(&library.home, site, &services, &mut play.roster, now);
        let mut studio = Self {
            play,
            editing: EditorTab::new(&library, &services),
            opener: Opener::new(services.runner.clone()),
            offers: Offers::new(Subject::default(), &[], &library.data, &services.runner),
            handout: Handout::default(),
            exporter: Exporter::default(),
            class: ClassView::default(),
            online,
            dialogs: Dialogs::default(),
            chores: Chores::default(),
            is_storage_failing: false,
            catalogue,
            services,
            events,
            platform,
            documents,
            library,
            now,
            tab,
            started: None,
            packing_for: None,
            is_quitting: false,
        };
        let is_at_home = screen == Screen::Home && studio.settings().last_puzzle.is_some();
        studio.resume();
        studio.play.show(if is_at_home || studio.online.turn.is_open { Page::Home } else { Page::Round });
        if studio.online.turn.is_open {
            studio.put_pupil_aside();
        }
        studio.open_files(Vec::from_iter(file));
        studio.tick(now);
        studio
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn is_in_browser(&self) -> bool {
        matches!(self.platform, Platform::Browser(_))
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn settings(&self) -> &Settings {
        self.play.roster.settings()
    }

    /// What has happened since this was last asked.
    pub fn take_events(&self) -> Vec<Event> {
        self.events.try_iter().collect()
    }

    /// Whether the window may close: Quit has been carried out, and the records are written.
    pub fn is_over(&self) -> bool {
        self.is_quitting
            && self.play.roster.is_idle()
            && self.editing.is_idle()
            && self.online.is_idle()
            && self.catalogue.amend_progress().is_none()
    }

    pub fn screen(&self) -> Screen {
        match (self.tab, self.round()) {
            (Tab::Play, None) if self.play.page() == Page::Home => Screen::Home,
            (Tab::Play, None) => Screen::Gallery,
            (Tab::Play, Some(_)) => Screen::Round,
            (Tab::Editor, None) => Screen::Editor,
            (Tab::Editor, Some(_)) => Screen::Trial,
        }
    }

    /// The round that is on the screen.
    pub fn round(&self) -> Option<&Round> {
        if self.tab == Tab::Play { self.play.round() } else { self.editing.trial.as_ref() }
    }

    /// The board that is on the screen, and its pieces.
    pub fn board(&self) -> Option<(&Board, &[Piece])> {
        let editor = (self.tab == Tab::Editor).then(|| (self.editing.editor.board(), self.editing.editor.pieces()));
        self.round().map(|round| (&round.board, round.pieces())).or(editor)
    }

    /// The part of the screen that the board's view is fitted to.
    pub fn set_viewport(&mut self, viewport: Bounds) {
        match if self.tab == Tab::Play { self.play.round_mut() } else { self.editing.trial.as_mut() } {
            Some(round) => round.set_viewport(viewport),
            None => self.editing.editor.board.camera.viewport = viewport,
        }
    }

    pub fn handle(&mut self, input: Input) {
        self.note_input();
        match self.screen() {
            Screen::Editor => self.editing.editor.handle(input, self.now.seconds),
            _ => self.with_round(|round, now| round.handle(input, now)),
        }
    }

    /// Does something to the round on the screen.
    pub fn with_round(&mut self, action: impl FnOnce(&mut Round, f64)) {
        match (self.tab, &mut self.editing.trial) {
            (Tab::Play, _) => self.play.play(action),
            (_, Some(trial)) => action(trial, self.now.seconds),
            _ => {}
        }
    }

    /// Lets time pass and takes in what jobs have found. Returns the seconds after which something
    /// will look different without any input, if anything will.
    pub fn tick(&mut self, now: Moment) -> Option<f64> {
        self.now = now;
        self.play.tick(now);
        self.editing.tick(self.play.roster.settings(), now.seconds);
        self.poll();
        let wait = [self.play.tick(now), self.tick_online(), self.tick_class()].into_iter().flatten().reduce(f64::min);
        let is_moving = self.board().is_some_and(|(board, _)| board.is_moving(now.seconds))
            || self.editing.editor.grid().is_morphing(now.seconds);
        if is_moving { Some(0.0) } else { wait }
    }

    fn poll(&mut self) {
        for cause in self.services.runner.take_crashes() {
            self.services.events.warn(Message::Crash(cause));
        }
        for Ended { chore, has_failed, pack } in self.chores.poll(&self.services.events) {
            if matches!(chore, Chore::Adding | Chore::Packing) {
                self.catalogue.scan();
            }
            if let Some(edition) = pack.filter(|edition| self.handout.note_packed(edition)) {
                self.return_to_class(edition);
            }
            if let (Chore::PrintingKey, false, Some(OnlinePage::Keyed(key, _))) =
                (chore, has_failed, self.online_page())
            {
                self.online.printed_key = Some(key.clone());
            }
            // The window stays, to say so.
            if has_failed && matches!(self.dialogs.current(), Some(Dialog::Finishing)) {
                self.close_dialog();
            }
        }
        if let Some(pack) = self.with_catalogue(Catalogue::poll) {
            self.play_pack(&pack);
            if self.play.roster.is_unnamed() && !self.online.turn.is_open {
                self.ask(Dialog::Name(Named::Player(pack), String::new()));
            }
        }
        for trace in self.with_catalogue(Catalogue::poll_amending) {
            self.editing.follow_trace(&trace, self.now.seconds);
        }
        if let Some((arrival, aim)) = self.opener.poll() {
            self.take_arrival(arrival, aim);
        }
        if let Some(reason) = self.editing.editor.take_unfilled() {
            self.offer_for_outline(Some(reason));
        }
        match self.dialogs.current() {
            Some(Dialog::Offers) => self.offers.search(),
            Some(Dialog::Finishing) => self.carry_out(Intent::Quit),
            Some(Dialog::Handout(Step::Print)) => self.handout.keep_proof(&self.library.data, &self.services.runner),
            Some(Dialog::Export) => self.exporter.keep_preview(&self.library.data, &self.services.runner),
            // The offer waits for the file that the game was started with, and for any question about that.
            None if self.opener.progress().is_none() && !self.catalogue.is_awaiting_pack() => {
                self.editing.take_draft_offer().into_iter().for_each(|draft| self.offer_draft(Box::new(draft)));
            }
            _ => {}
        }
    }

    /// Does something to the catalogue, and has the other parts follow any change of the library.
    pub fn with_catalogue<T>(&mut self, action: impl FnOnce(&mut Catalogue) -> T) -> T {
        let outcome = action(&mut self.catalogue);
        self.follow_library();
        outcome
    }

    fn follow_library(&mut self) {
        if !Arc::ptr_eq(&self.library, self.catalogue.library()) {
            let before = std::mem::replace(&mut self.library, Arc::clone(self.catalogue.library()));
            self.play.follow(&self.library);
            self.editing.follow(&self.library);
            self.handout.follow(&self.library);
            self.dialogs.follow(&before, &self.library);
        }
    }

    pub fn switch_to(&mut self, tab: Tab) {
        self.show(tab, self.dialogs.current().cloned());
    }

    pub fn ask(&mut self, dialog: Dialog) {
        let dialog = if let Dialog::Online(page) = dialog { Dialog::Online(self.online.allowed(page)) } else { dialog };
        let collection = self.handout.collection.clone().filter(|_| matches!(dialog, Dialog::Handout(_)));
        let is_new = self.dialogs.current().map(discriminant) != Some(discriminant(&dialog));
        self.show(self.tab, Some(dialog));
        if is_new {
            self.list(Filter { collection, ..Filter::default() });
        }
    }

    /// Closes the dialog, and goes back to any that opened it.
    pub fn close_dialog(&mut self) {
        let opener = match self.dialogs.current() {
            Some(Dialog::Export) if self.exporter.is_from_shelf => Some(Dialog::Handout(Step::Choose)),
            Some(Dialog::Handout(_)) => {
                self.packing_for.take().map(|class| Dialog::Online(OnlinePage::Keyed(class, KeyedPage::Main)))
            }
            Some(Dialog::Online(OnlinePage::Adoption { new_player, .. })) => return self.play_as(&new_player.clone()),
            Some(Dialog::Online(OnlinePage::WhoIsPlaying)) => {
                self.online.turn.is_open = false;
                None
            }
            _ => None,
        };
        let opener = opener.or(self.dialogs.close(self.online.memberships.has_pupils()));
        match opener.filter(|opener| !matches!(opener, Dialog::Online(page) if self.online.is_dead_end(page))) {
            Some(parent) => self.ask(parent),
            None => self.show(self.tab, None),
        }
    }

    /// Chooses the puzzles that the dialog lists.
    pub fn list(&mut self, filter: Filter) {
        if let Some(Dialog::Handout(_)) = self.dialogs.current() {
            self.handout.collection.clone_from(&filter.collection);
        }
        self.dialogs.list(filter, &self.library);
    }

    fn show(&mut self, tab: Tab, dialog: Option<Dialog>) {
        self.leave_board();
        let sight = if dialog.is_some() { Sight::BehindDialog } else { Sight::Clear };
        self.play.set_sight(if tab == Tab::Play { sight } else { Sight::OtherTab });
        if !matches!(dialog, Some(Dialog::Offers)) {
            self.offers.rest();
        }
        self.packing_for.take_if(|_| dialog.is_none());
        self.online
            .follow_dialog(dialog.is_some(), if let Some(Dialog::Online(page)) = &dialog { Some(page) } else { None });
        self.dialogs.show(dialog);
        self.tab = tab;
    }

    fn leave_board(&mut self) {
        self.play.hover(None);
        if self.board().is_some_and(|(board, _)| !board.is_idle()) {
            self.handle(Input::Command(Command::Cancel));
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        if !has_focus {
            self.leave_board();
        }
        self.editing.check_file();
        if self.play.set_focus(has_focus) && self.editing.has_file_changed() {
            self.services.events.warn(Message::ChangedOutside(self.editing.editor.name()));
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.leave_board();
        self.play.set_paused(is_paused);
    }

    pub fn turn_to(&mut self, page: Page) {
        self.leave_board();
        self.play.show(page);
    }

    /// Starts or ends test play.
    pub fn try_out(&mut self, is_on: bool) {
        self.leave_board();
        self.editing.trial = None;
        if is_on {
            self.editing.start_trial(self.settings().level);
        }
    }

    pub fn set_level(&mut self, level: Level) {
        self.play.change_settings(|settings| settings.level = level);
        if self.editing.trial.as_ref().is_some_and(|trial| trial.stage.level != level) {
            self.editing.start_trial(level);
        }
    }

    /// Plays the library's puzzle at `index`, and not one that is still on its way.
    pub fn choose(&mut self, index: usize) {
        self.opener.cancel();
        self.play.choose(index);
    }

    pub fn play_pack(&mut self, name: &str) {
        self.show(Tab::Play, None);
        self.opener.cancel();
        self.play.play_pack(name);
    }

    pub fn surprise(&mut self, rating: Option<u8>) {
        self.show(self.tab, None);
        self.opener.surprise(self.play.search_for_surprise(rating));
    }

    fn resume(&mut self) {
        self.show(self.tab, None);
        if let Some(source) = self.play.resume() {
            self.opener.fetch(&self.library, source, Aim::Resume);
        }
    }

    pub fn share_scores(&mut self, folder: Option<Place>) {
        self.play.roster.set_shared_folder(folder);
        let scores = self.play.read_scores().map(Dialog::Scores);
        self.show(self.tab, scores);
    }

    pub fn open(&mut self, source: Source, tab: Tab) {
        self.opener.fetch(&self.library, self.published(source), tab.into());
    }

    /// The selected pieces in the Editor, or else the code of the puzzle on the screen, for the desktop's clipboard.
    pub fn copy(&mut self) -> Option<String> {
        let pieces = (self.screen() == Screen::Editor).then(|| self.editing.copy()).flatten();
        pieces.or_else(|| Some(code_of(&self.open_puzzle().filter(|_| self.board().is_some())?, &self.services.events)))
    }

    /// The puzzle of the tab that is showing, if it can be played.
    fn open_puzzle(&self) -> Option<Pick> {
        let listed = || Pick::of(&self.library.entries()[self.play.entry()?]).ok();
        match self.play.last_round() {
            _ if self.tab == Tab::Editor => self.editing.handed_out(),
            Some(round) if round.pick.is_free() => Pick::nameless(Puzzle::of(round.built())).playable().ok(),
            round => listed().or(round.map(|round| round.pick.clone())),
        }
    }
}

impl From<Tab> for Aim {
    fn from(tab: Tab) -> Self {
        if tab == Tab::Play { Self::Play } else { Self::Edit }
    }
}
