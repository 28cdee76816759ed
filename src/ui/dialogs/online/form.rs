//! The fields and the two buttons of an online page that asks for something.

use egui::Ui;

use super::parts::problem;
use crate::app::online::{ClassPack, Connection, KeyedPage, OnlinePage};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::protocol::Audience;
use crate::ui::input::{Keyboard, TextInput};
use crate::ui::kit::Kit;
use crate::ui::widgets::{equal_width, line};

#[derive(Default)]
pub struct Form {
    /// The text of the page's main field: a name, a title, a code, a key, a list or the server's address.
    pub text: String,
    pub pin: String,
    /// The pupils who are chosen to get a pack.
    pub audience: Audience,
    /// Whether the first field has yet to be given the focus.
    wants_focus: bool,
    /// Whether Enter was pressed in a field since the buttons were last shown.
    is_entered: bool,
}

impl Form {
    /// Returns a form for `page`, with its text filled in where that is known. A nickname is never filled in, since the
    /// next child would take it.
    pub fn of(page: &OnlinePage, studio: &Studio) -> Self {
        let text = match page {
            OnlinePage::Start => studio.online.host().map(|host| host.site.as_str()),
            OnlinePage::Code(code) => Some(&**code),
            OnlinePage::Keyed(_, KeyedPage::RenamePupil(pupil)) => Some(&*pupil.name),
            OnlinePage::Keyed(key, KeyedPage::RenameClass) => {
                studio.online.memberships.usable(key).map(Connection::class_title)
            }
            _ => None,
        };
        let audience = match page {
            OnlinePage::Keyed(_, KeyedPage::Audience(ClassPack::Assigned(pack))) => pack.audience.clone(),
            _ => Audience::Only(Vec::new()),
        };
        Self { text: text.unwrap_or_default().to_owned(), audience, wants_focus: true, ..Self::default() }
    }

    /// Shows a field. It edits `pin` if `keyboard` is for a PIN, and otherwise `text`.
    pub fn field(&mut self, ui: &mut Ui, kit: &Kit, keyboard: Keyboard, name: &str, hint: &str) {
        let takes_focus = !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus);
        let text = if keyboard == Keyboard::Pin { &mut self.pin } else { &mut self.text };
        self.is_entered |= TextInput { name, hint, keyboard }.show(ui, kit, text, takes_focus);
    }

    /// Takes the PIN out of its field, which is then ready for another try.
    pub fn take_pin(&mut self) -> String {
        self.wants_focus = true;
        std::mem::take(&mut self.pin)
    }

    /// Shows the current error, a button called `label` and Cancel. Returns whether the user goes ahead, by that button
    /// or by Enter.
    pub fn buttons(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, label: &str) -> bool {
        problem(ui, kit, studio);
        let (width, is_free) = (equal_width(ui, 2), !studio.online.is_busy());
        line(ui, |ui| {
            let is_pressed = kit.button(label).primary().enabled(is_free).show_wide(ui, width);
            if kit.button(tr!("common-cancel")).show_wide(ui, width) {
                studio.close_dialog();
            }
            (std::mem::take(&mut self.is_entered) || is_pressed) && is_free
        })
    }
}
