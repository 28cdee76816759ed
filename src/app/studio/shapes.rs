//! From a shape to its offers, and from the one that is picked to a puzzle.

use super::{Screen, Studio, Tab};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::app::offers::{Offers, Subject};

impl Studio {
    /// Whether a file that comes in now is wanted for its shape alone.
    pub(super) fn wants_shape(&self) -> bool {
        match self.dialogs.current() {
            Some(Dialog::Path(prompt)) => matches!(prompt.purpose, Purpose::Shape),
            dialog => matches!(dialog, Some(Dialog::Offers)),
        }
    }

    /// Offers that are open keep their recipe.
    pub fn make_offers(&mut self, subject: Subject) {
        if self.wants_shape() {
            self.offers.set_subject(subject);
        } else {
            let own = if subject.title.is_none() { self.editing.editor.pieces() } else { &[] };
            self.offers = Offers::new(subject, own, &self.library.data, &self.services.runner);
        }
        self.ask(Dialog::Offers);
    }

    /// With the reason why it was not filled, if that was tried.
    pub fn offer_for_outline(&mut self, reason: Option<Message>) {
        match reason {
            Some(reason) if self.screen() != Screen::Editor || self.dialogs.current().is_some() => {
                self.services.events.refuse(reason);
            }
            _ => {
                let shape = self.editing.editor.work().outline.clone();
                self.make_offers(Subject { shape, reason, ..Subject::default() });
            }
        }
    }

    /// Waits for letters or a picture.
    pub fn offer_for_anything(&mut self) {
        self.make_offers(Subject { title: Some(String::new()), ..Subject::default() });
    }

    pub fn offer_for_letters(&mut self, letters: String) {
        self.offers.set_letters(letters);
        self.ask(Dialog::Offers);
    }

    /// Makes a puzzle of the chosen offer.
    pub fn take_offer(&mut self) {
        let Some(puzzle) = self.offers.puzzle() else { return };
        if self.offers.subject().title.is_none() {
            self.show(Tab::Editor, None);
            self.editing.editor.fill_with(puzzle.pieces, self.now.seconds);
        } else if self.tab == Tab::Play {
            self.play_kept(puzzle);
        } else {
            self.request(Intent::Begin(Box::new(puzzle)));
        }
    }

    /// Turns to what was traced of the subject.
    pub fn finish_by_hand(&mut self) {
        match self.offers.subject().finds.clone() {
            Some(finds) if finds.is_plain() => self.take_up(finds.found[0].pick.clone(), Tab::Editor),
            Some(finds) => self.ask(Dialog::Figures(finds)),
            None => {}
        }
    }
}
