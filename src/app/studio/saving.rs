//! The Editor's work: the questions before it is replaced, and saving it.

use super::Studio;
use crate::app::dialogs::Dialog;
use crate::app::editor::Intent;
use crate::app::message::Message;
use crate::app::tabs::Tab;
use crate::library::Pick;
use crate::storage::{Place, Writing};

impl Studio {
    /// Asks whether to recover work that an earlier run left unsaved. A page reloaded in the Editor recovers it
    /// unasked.
    pub(super) fn offer_draft(&mut self) {
        let Some(draft) = self.tabs.editing.take_draft_offer().map(Box::new) else { return };
        if self.is_in_browser() && self.tabs.is_editing_file_of(&draft) {
            self.carry_out(Intent::Recover(draft));
        } else {
            self.ask(Dialog::Draft(draft));
        }
    }

    /// Carries out `intent`, or first asks what to do with the Editor's unsaved work if there is any.
    pub fn request(&mut self, intent: Intent) {
        if self.tabs.editing.editor.is_edited() && !self.is_quitting {
            self.tabs.editing.trial = None;
            self.ask(Dialog::Unsaved(intent));
            self.switch_to(Tab::Editor);
        } else {
            self.carry_out(intent);
        }
    }

    pub fn carry_out(&mut self, intent: Intent) {
        let is_quit = matches!(intent, Intent::Quit);
        if is_quit && self.writes.current().is_some() {
            return self.ask(Dialog::Finishing);
        }
        self.show(if is_quit { self.tabs.current() } else { Tab::Editor });
        self.tabs.editing.carry_out(intent, self.now.seconds);
        if is_quit {
            self.is_quitting = true;
            self.tabs.play.set_focus(false);
        }
    }

    /// Saves the Editor's puzzle, and then carries out `then`. A puzzle saved into the library opens in Play too.
    pub(in crate::app) fn save_to(
        &mut self,
        target: Option<(Place, Writing)>,
        then: Option<Intent>,
    ) -> Result<(), Message> {
        let file = self.tabs.editing.save(target, then.is_some(), &mut self.catalogue, self.now.seconds)?;
        self.follow_library();
        if let Some(pick) = self.library.entry_at(&file).and_then(|entry| Pick::of(entry).ok()) {
            self.tabs.play.begin(pick);
        }
        self.close_all_dialogs();
        if let Some(intent) = then {
            self.carry_out(intent);
        }
        Ok(())
    }
}
