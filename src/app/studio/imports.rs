//! Files and figures that come in, and where each of them goes.

use std::sync::Arc;

use super::Studio;
use crate::app::background_writes::WriteKind;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::app::offers::{Offers, Subject};
use crate::app::opener::{Aim, Arrival, announce};
use crate::app::play::PlayPage;
use crate::app::tabs::Tab;
use crate::format::board::TypedBoard;
use crate::format::{FileError, code};
use crate::game::Source;
use crate::library::{Pick, importable_files};
use crate::storage::Place;

impl Studio {
    /// Opens a file, a code or a library puzzle in the tab that is showing. A pack is added.
    pub fn open_files(&mut self, mut files: Vec<Place>) {
        let set = self
            .dialogs
            .prompt()
            .and_then(|prompt| if let Purpose::Import(set) = &prompt.purpose { set.clone() } else { None });
        // Overmars' puzzles come with a file of their pieces.
        let is_pieces = |file: &Place| file.has_ending("pcs");
        if !files.iter().all(is_pieces) {
            files.retain(|file| !is_pieces(file));
        }
        match &files[..] {
            [] => {}
            [first, others @ ..] if (others.is_empty() && !first.is_folder()) || self.wants_shape() => {
                self.import(files.remove(0), set);
            }
            _ => self.import_all(&files, set).unwrap_or_else(|fault| self.show_problem(fault)),
        }
    }

    /// Packs and puzzle files are added at once. The user looks over the figures of any others first.
    fn import_all(&mut self, given: &[Place], set: Option<String>) -> Result<(), FileError> {
        let within = |own: &Place| if own.is_folder() { importable_files(own) } else { Ok(vec![own.clone()]) };
        let files = given.iter().map(within).collect::<Result<Vec<Vec<Place>>, FileError>>()?.concat();
        let (own, others): (Vec<Place>, Vec<Place>) =
            files.into_iter().partition(|file| file.has_ending("xml") || file.has_ending("zip"));
        if self.dialogs.prompt().is_some() {
            self.close_dialog();
        }
        if !own.is_empty() {
            self.writes.add(WriteKind::Adding, self.catalogue.add_files(own));
        }
        if !others.is_empty() {
            self.opener.open_all(&self.library, others, (given.len() == 1).then(|| given[0].name()), set);
        }
        Ok(())
    }

    pub(super) fn import(&mut self, file: Place, set: Option<String>) {
        match file.text() {
            _ if self.wants_shape() => self.opener.open_shape(&self.library, file),
            Some(text) if (code::is_start(text) || text.contains("://")) && !file.exists() => self.paste(text),
            _ => self.opener.open(&self.library, file, set, self.tabs.current().into()),
        }
    }

    pub(super) fn take_arrival(&mut self, arrival: Result<Arrival, FileError>, aim: Aim) {
        match (arrival, aim) {
            (Ok(Arrival::One(pick)), Aim::Resume) => {
                pick.playable().into_iter().for_each(|pick| self.tabs.play.take_up(pick));
            }
            (_, Aim::Resume) => {}
            (Ok(Arrival::One(pick)), _) => self.take_up(*pick, if aim == Aim::Edit { Tab::Editor } else { Tab::Play }),
            (Ok(Arrival::Repeat(pick)), _) => {
                self.take_up(*pick, Tab::Play);
                self.services.events.tell(Message::SurpriseRepeats);
            }
            (Ok(Arrival::Several(finds)), _) => self.ask(Dialog::Figures(finds)),
            (Ok(Arrival::Shape(subject)), _) => self.make_offers(*subject),
            (Ok(Arrival::Outline(outline)), _) => self.request(Intent::Outline(outline)),
            (Ok(Arrival::Board(TypedBoard { cells, guesses })), _) => {
                if !guesses.is_empty() {
                    self.services.events.warn(Message::BoardGuessed(guesses));
                }
                self.request(Intent::Board(cells));
            }
            (Ok(Arrival::Pack(added)), _) => {
                self.close_all_dialogs();
                self.catalogue.await_pack(added, true);
            }
            (Ok(Arrival::Backup(restored)), _) => {
                self.tabs.play.drop_round();
                self.with_catalogue(Catalogue::reload);
                let index = self.tabs.play.roster.adopt_stored(restored.players.maker.as_ref());
                self.switch_player(index);
                self.tabs.turn_to(PlayPage::Home);
                self.tabs.editing.look_for_drafts();
                restored.announce(&self.services.events);
            }
            (Err(fault), _) => self.show_problem(fault),
        }
    }

    /// In the dialog, if that is what asked for the file.
    pub(super) fn show_problem(&mut self, fault: FileError) {
        if self.dialogs.prompt().is_some() || self.wants_shape() {
            self.dialogs.show_problem(fault.into());
        } else {
            self.services.events.warn(fault);
        }
    }

    /// Opens a figure in a tab, and says how close it is. One that did not fit goes to the Editor.
    pub fn take_up(&mut self, mut pick: Pick, tab: Tab) {
        announce(&pick, &self.services.events);
        let is_outside = |file: &str| self.library.home.name_of(&self.library.home.outside(file)).is_none();
        let is_fleeting =
            self.is_in_browser() && matches!(&pick.source, Some(Source::Figure { file, .. }) if is_outside(file));
        if is_fleeting {
            (pick.source, pick.file) = (None, None);
        }
        if tab == Tab::Editor || !pick.fidelity.is_fit() {
            return self.request(Intent::Edit(Box::new(pick)));
        }
        match pick.playable() {
            Ok(pick) if is_fleeting => self.play_kept(Arc::unwrap_or_clone(pick.titled())),
            Ok(pick) => {
                self.show(Tab::Play);
                self.tabs.play.begin(pick);
            }
            Err(fault) => self.show_problem(fault),
        }
    }

    /// Whether a file that comes in now is wanted for its shape alone.
    fn wants_shape(&self) -> bool {
        match self.dialogs.current() {
            Some(Dialog::Path(prompt)) => matches!(prompt.purpose, Purpose::Shape),
            dialog => matches!(dialog, Some(Dialog::Offers)),
        }
    }

    /// Opens the offers for a shape. Offers that are open already keep their piece set and their other choices.
    pub fn make_offers(&mut self, subject: Subject) {
        if self.wants_shape() {
            self.offers.set_subject(subject);
        } else {
            let pieces = if subject.title.is_none() { self.tabs.editing.editor.pieces() } else { &[] };
            self.offers = Offers::new(subject, pieces, &self.library.data, &self.services.runner);
        }
        self.ask(Dialog::Offers);
    }
}
