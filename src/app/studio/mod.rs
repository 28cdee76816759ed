//! The app as a whole. The studio owns the parts, passes input and time on to them, and routes results between them.
//!
//! What the user asks for with a key or a button is in `actions/`.

mod dialogs;
mod imports;
mod languages;
mod links;
mod online;
mod projector;
mod prompts;
mod saving;
mod sitting;
mod turns;

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::background_writes::{BackgroundWrites, EndedWrite, WriteKind};
use super::board::Input;
use super::catalogue::Catalogue;
use super::class::ClassView;
use super::dialogs::{Dialog, Dialogs, NameFor};
use super::editor::Intent;
use super::events::{Event, Events};
use super::exporter::Exporter;
use super::handout::{Handout, ShelfStep};
use super::jobs::{Moment, Services};
use super::message::Message;
use super::offers::{OfferSubject, Offers};
use super::online::{Online, OnlinePage};
use super::opener::{OpenMode, Opener};
use super::play::PlayPage;
use super::projector::Projector;
use super::shell::{Platform, Shell};
use super::sitting::Sitting;
use super::tabs::{Screen, Tab, Tabs};
use crate::library::{Library, PackName};
use crate::records::Settings;
use crate::storage::Place;

pub struct Studio {
    pub tabs: Tabs,
    pub catalogue: Catalogue,
    pub opener: Opener,
    pub offers: Offers,
    pub sitting: Sitting,
    pub handout: Handout,
    pub exporter: Exporter,
    pub projector: Projector,
    pub class: ClassView,
    pub online: Online,
    pub dialogs: Dialogs,
    pub writes: BackgroundWrites,
    pub shell: Shell,
    /// Whether a browser has failed to store some files, so that they would not outlive the page.
    pub is_storage_failing: bool,
    /// The catalogue's library, as all the parts last saw it.
    pub(super) library: Arc<Library>,
    services: Services,
    events: Receiver<Event>,
    now: Moment,
    is_quitting: bool,
}

impl Studio {
    /// Starts on `screen`, and opens `file` if one is given. A player who has never played starts with a puzzle.
    pub fn new(shell: Shell, screen: Screen, file: Option<Place>, now: Moment) -> Self {
        Some(shell.language).filter(|language| language.is_loaded()).unwrap_or_default().make_current();
        let ((sender, events), (mut library, faults)) = (Events::new(), Library::at(shell.home.clone()));
        library.has_shipped = !shell.platform.is_bundle();
        sender.warn_of(faults, Message::DefaultsUsed);
        let services = Services { runner: shell.runner.clone(), events: sender };
        let catalogue = Catalogue::new(&library, &services);
        let library = Arc::clone(catalogue.library());
        let tab = if screen == Screen::Editor { Tab::Editor } else { Tab::Play };
        let mut tabs = Tabs::new(tab, &library, &services, shell.seed, now);
        let mut studio = Self {
            online: Online::new(&shell, &services, &mut tabs.play.roster, now),
            tabs,
            opener: Opener::new(&services),
            offers: Offers::new(OfferSubject::default(), &[], &library.data, &services.runner),
            sitting: Sitting::default(),
            handout: Handout::default(),
            exporter: Exporter::default(),
            projector: Projector::default(),
            class: ClassView::default(),
            dialogs: Dialogs::default(),
            writes: BackgroundWrites::default(),
            is_storage_failing: false,
            catalogue,
            library,
            services,
            events,
            shell,
            now,
            is_quitting: false,
        };
        let is_at_home = screen == Screen::Home && studio.settings().last_puzzle.is_some();
        studio.resume();
        studio.tabs.play.show(if is_at_home || studio.online.turn.is_open { PlayPage::Home } else { PlayPage::Round });
        if studio.online.turn.is_open {
            studio.switch_to_guest();
        }
        studio.open_files(Vec::from_iter(file));
        studio.tick(now);
        studio
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn is_in_browser(&self) -> bool {
        self.shell.platform != Platform::Desktop
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn services(&self) -> &Services {
        &self.services
    }

    pub fn settings(&self) -> &Settings {
        self.tabs.play.roster.settings()
    }

    /// Takes the events that have happened since the last call.
    pub fn take_events(&self) -> Vec<Event> {
        self.events.try_iter().collect()
    }

    /// Whether the window may close: the user has quit, and all records and changes have been written.
    pub fn is_over(&self) -> bool {
        self.is_quitting && self.tabs.is_idle() && self.online.is_idle() && self.catalogue.amend_progress().is_none()
    }

    /// Passes input on to the board that is on the screen.
    pub fn handle(&mut self, input: Input) {
        self.online.turn.note_input(self.now);
        self.tabs.handle(input);
    }

    /// Advances the time to `now`, and takes in the results of jobs. Returns the seconds after which something will
    /// look different without any input, if anything will.
    pub fn tick(&mut self, now: Moment) -> Option<f64> {
        self.now = now;
        self.follow_language();
        self.tabs.tick(now);
        self.services.report_crashes();
        self.poll_writes();
        self.poll_parts();
        self.poll_projector();
        let waits = [self.tabs.play.tick(now), self.tick_online(), self.tick_class()];
        if self.tabs.is_moving() { Some(0.0) } else { waits.into_iter().flatten().reduce(f64::min) }
    }

    fn poll_writes(&mut self) {
        for EndedWrite { kind, has_failed, pack } in self.writes.poll(&self.services.events) {
            if matches!(kind, WriteKind::Adding | WriteKind::Packing) {
                self.catalogue.scan();
            }
            if let Some(edition) = pack.filter(|edition| self.handout.note_packed(edition))
                && let Some(class) = self.dialogs.class_beneath_shelf().cloned()
            {
                self.give_to_class(class, edition);
            }
            match (self.dialogs.current(), has_failed) {
                (Some(Dialog::Online(OnlinePage::Keyed(key, _))), false) if kind == WriteKind::PrintingKey => {
                    self.online.printed_key = Some(key.clone());
                }
                // Quitting is called off, so that the user can read what has failed.
                (Some(Dialog::Finishing), true) => self.close_dialog(),
                _ => {}
            }
        }
    }

    fn poll_parts(&mut self) {
        if let Some(pack) = self.with_catalogue(Catalogue::poll) {
            self.play_pack(&pack);
            if self.tabs.play.roster.is_unnamed() && !self.online.turn.is_open {
                self.ask(Dialog::Name(NameFor::Player(pack), String::new()));
            }
        }
        for trace in self.with_catalogue(Catalogue::poll_amending) {
            self.tabs.editing.follow_file_change(&trace, self.now.seconds);
        }
        self.handout.poll_easier(&self.services);
        if let Some((arrival, mode)) = self.opener.poll() {
            self.take_arrival(arrival, mode);
        }
        match self.tabs.editing.editor.take_fill_failure() {
            Some(reason) if self.tabs.screen() != Screen::Editor || self.dialogs.current().is_some() => {
                self.services.events.refuse(reason);
            }
            Some(reason) => {
                self.make_offers(OfferSubject::of_outline(&self.tabs.editing.editor.work().outline, Some(reason)));
            }
            None => {}
        }
        match self.dialogs.current() {
            Some(Dialog::Offers) => {
                self.offers.search();
                self.sitting.search_ahead(&self.offers);
            }
            Some(Dialog::Finishing) => self.carry_out(Intent::Quit),
            Some(Dialog::Handout(ShelfStep::Print)) => {
                self.handout.update_preview(&self.library.data, &self.services.runner);
            }
            Some(Dialog::Handout(ShelfStep::Export)) => {
                self.exporter.update_preview(self.handout.items(), &self.library.data, &self.services.runner);
            }
            // A draft is offered only after the file that the app was started with, and any question about that.
            None if self.opener.progress().is_none() && !self.catalogue.is_awaiting_pack() => self.offer_draft(),
            _ => {}
        }
    }

    /// Keeps the class view up to date while it is on the screen. Returns the seconds until it is read again.
    fn tick_class(&mut self) -> Option<f64> {
        self.class.turn_to(self.dialogs.shown_class()?, &self.library);
        let (roster, runner) = (&self.tabs.play.roster, &self.services.runner);
        self.class.tick(&self.library, roster, &mut self.online, runner, self.now.seconds)
    }

    /// Calls `action` with the catalogue, and has the other parts follow any change that it makes to the library.
    pub fn with_catalogue<T>(&mut self, action: impl FnOnce(&mut Catalogue) -> T) -> T {
        let outcome = action(&mut self.catalogue);
        self.follow_library();
        outcome
    }

    fn follow_library(&mut self) {
        if !Arc::ptr_eq(&self.library, self.catalogue.library()) {
            let before = std::mem::replace(&mut self.library, Arc::clone(self.catalogue.library()));
            self.tabs.follow(&self.library);
            self.handout.follow(&self.library);
            self.dialogs.follow(&before, &self.library);
        }
    }

    /// Plays the library's puzzle at `index`, in place of any that is still being opened.
    pub fn choose(&mut self, index: usize) {
        self.opener.cancel();
        self.tabs.play.choose(index);
    }

    pub fn play_pack(&mut self, name: &PackName) {
        self.show(Tab::Play);
        self.opener.cancel();
        self.tabs.play.play_pack(name);
    }

    /// Closes all dialogs, and restores the puzzle that the current player last had.
    fn resume(&mut self) {
        self.close_all_dialogs();
        if let Some(source) = self.tabs.play.resume() {
            self.opener.fetch(&self.library, source, OpenMode::Resume);
        }
    }
}
