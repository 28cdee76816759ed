//! The Editor's work: the questions before it is replaced, and saving it.

use super::{Studio, Tab};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::game::Source;
use crate::library::Pick;
use crate::records::Draft;
use crate::storage::{Place, Writing};

impl Studio {
    /// A page that is reloaded in the Editor goes on where it was.
    pub(super) fn offer_draft(&mut self, draft: Box<Draft>) {
        let editor = &self.editing.editor;
        if self.is_in_browser()
            && self.tab == Tab::Editor
            && !editor.is_edited()
            && editor.file() == draft.file.as_ref()
        {
            self.carry_out(Intent::Recover(draft));
        } else {
            self.ask(Dialog::Draft(draft));
        }
    }

    /// Opens the Play tab's puzzle in the Editor. One of the library is read afresh.
    pub fn edit_current(&mut self) {
        match self.open_puzzle() {
            Some(Pick { source: Some(source @ Source::Library(_)), .. }) => self.open(source, Tab::Editor),
            Some(pick) => self.request(Intent::Edit(Box::new(pick))),
            None => {}
        }
    }

    /// Carries it out, after asking if the Editor has unsaved work.
    pub fn request(&mut self, intent: Intent) {
        if self.editing.editor.is_edited() && !self.is_quitting {
            self.editing.trial = None;
            self.show(Tab::Editor, Some(Dialog::Unsaved(intent)));
        } else {
            self.carry_out(intent);
        }
    }

    pub fn carry_out(&mut self, intent: Intent) {
        let is_quit = matches!(intent, Intent::Quit);
        if is_quit && self.chores.current().is_some() {
            return self.ask(Dialog::Finishing);
        }
        self.show(if is_quit { self.tab } else { Tab::Editor }, None);
        self.editing.carry_out(intent, self.now.seconds);
        if is_quit {
            self.is_quitting = true;
            self.play.set_focus(false);
        }
    }

    /// Saves the Editor's puzzle, after asking if something else has written to its file.
    pub fn save(&mut self, then: Option<Intent>) {
        if self.editing.has_file_changed() { self.ask(Dialog::Changed(then)) } else { self.save_regardless(then) }
    }

    pub fn save_regardless(&mut self, then: Option<Intent>) {
        if !self.editing.has_place() {
            return self.ask_path(Purpose::Save(then));
        }
        self.show(self.tab, None);
        self.save_to(None, then).unwrap_or_else(|warning| self.services.events.warn(warning));
    }

    /// A puzzle that is saved into the library becomes the Play tab's.
    pub(super) fn save_to(&mut self, target: Option<(Place, Writing)>, then: Option<Intent>) -> Result<(), Message> {
        let file = self.editing.save(target, then.is_some(), &mut self.catalogue, self.now.seconds)?;
        self.follow_library();
        if let Some(pick) = self.library.entry_at(&file).and_then(|entry| Pick::of(entry).ok()) {
            self.play.begin(pick);
        }
        self.show(self.tab, None);
        if let Some(intent) = then {
            self.carry_out(intent);
        }
        Ok(())
    }
}
