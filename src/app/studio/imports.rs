//! Routing the files and figures that come in to the part of the app that takes them.

use std::sync::Arc;

use super::Studio;
use crate::app::background_writes::WriteKind;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::Dialog;
use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::app::offers::{OfferSubject, Offers};
use crate::app::opener::incoming::{IncomingFiles, is_from_outside, typed_link};
use crate::app::opener::{Arrival, OpenMode};
use crate::app::play::PlayPage;
use crate::app::tabs::Tab;
use crate::format::FileError;
use crate::library::Pick;
use crate::model::ungiven;
use crate::storage::Place;

impl Studio {
    /// Opens files in the tab that is showing. A path may also be a code or a library puzzle's name; a pack is added.
    pub fn open_files(&mut self, files: Vec<Place>) {
        let set = self.dialogs.tracing_set();
        match IncomingFiles::sort(files) {
            Ok(IncomingFiles::Nothing) => {}
            Ok(IncomingFiles::One(file)) => self.import(file, set),
            Ok(IncomingFiles::Several { ready, to_review, folder }) if self.dialogs.wants_shape() => {
                self.opener.open_shapes(&self.library, [to_review, ready].concat(), folder);
            }
            Ok(IncomingFiles::Several { ready, to_review, folder }) => {
                if self.dialogs.prompt().is_some() {
                    self.close_dialog();
                }
                if !ready.is_empty() {
                    self.writes.add(WriteKind::Adding, self.catalogue.add_files(ready));
                }
                if !to_review.is_empty() {
                    self.opener.open_all(&self.library, to_review, folder, set);
                }
            }
            Err(fault) => self.report_fault(fault),
        }
    }

    pub(super) fn import(&mut self, file: Place, set: Option<String>) {
        match typed_link(&file) {
            _ if self.dialogs.wants_shape() => self.opener.open_shapes(&self.library, vec![file], None),
            Some(text) => self.paste(text),
            None => self.opener.open(&self.library, file, set, self.tabs.current().into()),
        }
    }

    pub(super) fn take_arrival(&mut self, arrival: Result<Arrival, FileError>, mode: OpenMode) {
        match (arrival, mode) {
            (Ok(Arrival::One(pick)), OpenMode::Resume) => {
                pick.playable().into_iter().for_each(|pick| self.tabs.play.take_up(pick));
            }
            (_, OpenMode::Resume) => {}
            (Ok(Arrival::One(pick)), _) => {
                self.take_up(*pick, if mode == OpenMode::Edit { Tab::Editor } else { Tab::Play });
            }
            (Ok(Arrival::Repeat(pick)), _) => {
                self.take_up(*pick, Tab::Play);
                self.services.events.tell(Message::SurpriseRepeats);
            }
            (Ok(Arrival::Several(finds)), _) => self.ask(Dialog::Figures(finds)),
            (Ok(Arrival::Shape(subject)), _) if self.is_in_sitting() => self.queue_picture(*subject),
            (Ok(Arrival::Shape(subject)), _) => self.make_offers(*subject),
            (Ok(Arrival::Pictures(pictures)), _) => self.take_pictures(pictures),
            (Ok(Arrival::Outline(outline)), _) => self.request(Intent::Outline(outline)),
            (Ok(Arrival::Board(board)), _) => self.request(Intent::Board(board.cells)),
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
            (Err(fault), _) => self.report_fault(fault),
        }
    }

    /// Shows `fault` in the open dialog if that has asked for the file, and otherwise as a warning.
    pub(super) fn report_fault(&mut self, fault: FileError) {
        if self.dialogs.prompt().is_some() || self.dialogs.wants_shape() {
            self.dialogs.show_problem(fault.into());
        } else {
            self.services.events.warn(fault);
        }
    }

    /// Opens a figure in `tab`, and says how well the pieces fit it. A figure that they do not fit goes to the Editor.
    pub fn take_up(&mut self, mut pick: Pick, tab: Tab) {
        self.opener.announce(&pick);
        let is_transient = self.is_in_browser() && is_from_outside(&pick, &self.library.home);
        if is_transient {
            (pick.source, pick.file) = (None, None);
        }
        if tab == Tab::Editor || !pick.fidelity.is_fit() {
            return self.request(Intent::edit(pick));
        }
        match pick.playable() {
            Ok(pick) if is_transient => self.add_and_play(Arc::unwrap_or_clone(pick.titled())),
            Ok(pick) => {
                self.show(Tab::Play);
                self.tabs.play.begin(pick);
            }
            Err(fault) => self.report_fault(fault),
        }
    }

    /// Opens the offers for a shape. Offers that are open already keep their piece set and their other choices.
    pub fn make_offers(&mut self, subject: OfferSubject) {
        self.sitting.put_aside(&mut self.offers);
        if self.dialogs.wants_shape() {
            self.offers.set_subject(subject);
        } else {
            let pieces = if subject.title.is_none() { ungiven(self.tabs.editing.editor.pieces()) } else { Vec::new() };
            self.offers = Offers::new(subject, &pieces, &self.library.data, &self.services.runner);
        }
        if self.is_offering_for_sketch() {
            let puzzle = self.tabs.editing.editor.puzzle();
            self.offers.title.clone_from(&puzzle.title);
            let is_typed = puzzle.category != self.tabs.editing.blank_puzzle().category;
            self.suggest_category(is_typed.then(|| puzzle.category.clone()));
        }
        self.ask(Dialog::Offers);
    }
}
