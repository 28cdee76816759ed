//! Opening and closing dialogs, and telling the tabs, the offers and the online part of each change.

use std::mem::discriminant;

use super::Studio;
use crate::app::dialogs::{Dialog, Dialogs};
use crate::app::online::OnlinePage;
use crate::app::shelf::Filter;
use crate::app::tabs::Tab;

impl Studio {
    /// Opens a dialog in place of all open ones, or only of the open one of its kind and those over that.
    pub fn ask(&mut self, dialog: Dialog) {
        self.change_dialogs(self.tabs.current(), |dialogs| dialogs.open(dialog));
    }

    /// Opens a dialog over the open one, which comes back when it is closed.
    pub fn ask_over(&mut self, dialog: Dialog) {
        self.change_dialogs(self.tabs.current(), |dialogs| dialogs.push(dialog));
    }

    /// Closes the topmost dialog.
    pub fn close_dialog(&mut self) {
        match self.dialogs.online_page() {
            Some(OnlinePage::Adoption { new_player, .. }) => return self.play_as(&new_player.clone()),
            Some(OnlinePage::WhoIsPlaying) => self.online.turn.is_open = false,
            _ => {}
        }
        self.change_dialogs(self.tabs.current(), Dialogs::pop);
    }

    pub(in crate::app) fn close_all_dialogs(&mut self) {
        self.show(self.tabs.current());
    }

    /// Shows a tab with no dialog over it.
    pub(in crate::app) fn show(&mut self, tab: Tab) {
        self.change_dialogs(tab, Dialogs::clear);
    }

    /// Shows a tab, and leaves the dialogs open.
    pub fn switch_to(&mut self, tab: Tab) {
        self.change_dialogs(tab, |_| {});
    }

    fn change_dialogs(&mut self, tab: Tab, change: impl FnOnce(&mut Dialogs)) {
        let before = self.dialogs.current().map(discriminant);
        change(&mut self.dialogs);
        if let Some(required) = self.dialogs.online_page().and_then(|page| self.online.page_required_before(page)) {
            self.dialogs.open(Dialog::Online(required));
        }
        let dialog = self.dialogs.current();
        self.tabs.show(tab, dialog.is_some());
        self.online.follow_dialog(dialog.is_some(), self.dialogs.online_page());
        if !matches!(dialog, Some(Dialog::Offers)) {
            self.offers.pause_search();
            self.sitting.pause_search();
        }
        if dialog.is_some_and(|dialog| Some(discriminant(dialog)) != before) {
            let collection = self.handout.collection.clone().filter(|_| matches!(dialog, Some(Dialog::Handout(_))));
            self.list(Filter { collection, ..Filter::default() });
        }
    }

    /// Sets the `filter` for the puzzles that the open dialog lists.
    pub fn list(&mut self, filter: Filter) {
        if let Some(Dialog::Handout(_)) = self.dialogs.current() {
            self.handout.collection.clone_from(&filter.collection);
        }
        self.dialogs.list(filter, &self.library);
    }
}
