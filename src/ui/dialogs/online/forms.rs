//! The pages that ask one thing.

use std::sync::Arc;

use egui::{Id, Key, Label, Ui, vec2};

use super::entry::{note, problem};
use crate::app::online::{Entry, Listed, Page, Wish};
use crate::app::studio::Studio;
use crate::model::Puzzle;
use crate::protocol::{Named, Role};
use crate::ui::dialogs::questions::share;
use crate::ui::kit::Kit;
use crate::ui::theme::TARGET;
use crate::ui::widgets::{line, select_text};

#[derive(Default)]
pub struct Form {
    /// A name, a title or the server's address.
    pub text: String,
    code: String,
    /// Whether a field has yet to be given the focus.
    is_new: bool,
    is_entered: bool,
}

impl Form {
    pub fn of(page: &Page, studio: &Studio) -> Self {
        let player = studio.play.roster.player();
        let (text, code) = match page {
            Page::Start => (studio.online.host().map(|host| host.site.as_str()), None),
            Page::Join { code } => (player.is_named().then_some(&*player.settings.name), Some(code.clone())),
            Page::Rename(_, pupil) => (Some(&*pupil.name), None),
            _ => (None, None),
        };
        Self {
            text: text.unwrap_or_default().to_owned(),
            code: code.unwrap_or_default(),
            is_new: true,
            is_entered: false,
        }
    }

    /// The first that is empty gets the focus, or else the last.
    fn field(&mut self, ui: &mut Ui, kit: &Kit, name: &str, hint: &str, is_code: bool) {
        let (id, text) = (Id::unique(("form", is_code)), if is_code { &mut self.code } else { &mut self.text });
        let field = kit.field(ui, id, name, text, hint, vec2(ui.available_width(), TARGET));
        self.is_entered |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if self.is_new && !ui.is_sizing_pass() && (!is_code || text.is_empty()) {
            field.request_focus();
            select_text(ui, id, text);
            self.is_new = false;
        }
    }

    /// Returns whether the user goes ahead.
    fn buttons(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, label: &str) -> bool {
        problem(ui, kit, studio);
        let (width, is_free) = (share(ui, 2), !studio.online.is_waiting());
        line(ui, |ui| {
            let is_pressed = kit.button(label).primary().enabled(is_free).show_wide(ui, width);
            if kit.button("Cancel").show_wide(ui, width) {
                studio.close_dialog();
            }
            (std::mem::take(&mut self.is_entered) || is_pressed) && is_free
        })
    }

    pub fn join(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        self.field(ui, kit, "Code", "The code or the link from your teacher", true);
        self.field(ui, kit, "Nickname", "Your nickname", false);
        note(
            ui,
            kit,
            "Your teacher sees your nickname, and how you get on with the class's puzzles. Other pupils do not.",
        );
        if self.buttons(ui, kit, studio, "Join") {
            studio.join(&self.code, &self.text);
        }
    }

    pub fn come_back(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, code: &str) {
        ui.add(Label::new("This link works once. Use it on the device that you want to go on with.").wrap());
        if self.buttons(ui, kit, studio, "Use it here") {
            studio.join(code, "");
        }
    }

    pub fn new_class(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
        self.field(ui, kit, "Name of the class", "A name, such as 4B", false);
        if self.buttons(ui, kit, studio, "Make the class") {
            studio.enter(Entry::MakeClass(self.text.clone()));
        }
    }

    pub fn register(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, puzzle: Option<Arc<Puzzle>>) {
        self.field(ui, kit, "Nickname", "A nickname", false);
        note(
            ui,
            kit,
            "Everyone sees it beside your times against the clock, and on puzzles that you publish. So do not use your real name.",
        );
        if self.buttons(ui, kit, studio, if puzzle.is_some() { "Publish" } else { "Join" }) {
            studio.enter(Entry::Register(self.text.clone(), puzzle));
        }
    }

    pub fn rename(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &str, id: i64) {
        self.field(ui, kit, "New name", "A name", false);
        if self.buttons(ui, kit, studio, "Rename") {
            studio.wish(key, Wish::Rename(Named { id, name: self.text.clone() }));
        }
    }

    pub fn sure(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &str, wish: Wish) {
        let Some(own) = studio.online.connection(key) else { return studio.close_dialog() };
        let title = own.title();
        let (words, label) = match (&wish, own.membership.role) {
            (Wish::NewCode, _) => {
                ("The old code and link will let nobody in. Pupils who have joined stay.".to_owned(), "Make a new code")
            }
            (Wish::RemovePupil(Named { name, .. }), _) => {
                (format!("{name} leaves the class, and their results are deleted from the server for good."), "Remove")
            }
            (Wish::DeleteClass, _) => (
                format!("{title}, its pupils and all their results are deleted from the server for good."),
                "Delete for good",
            ),
            (Wish::Resign, _) => {
                ("Your name, your times and your published puzzles are deleted from the server.".to_owned(), "Leave")
            }
            (Wish::Remove(Listed::Player, Named { name, .. }), _) => {
                (format!("{name} is deleted for good, with all their times and puzzles."), "Remove")
            }
            (Wish::Remove(Listed::Class, Named { name, .. }), _) => {
                (format!("{name}, its pupils and all their results are deleted for good."), "Remove")
            }
            (Wish::Remove(_, Named { name, .. }), _) => (format!("{name} is removed for good."), "Remove"),
            (_, Role::Teacher) => (
                format!("This device forgets {title}. The class stays, but only your own link leads back to it."),
                "Leave",
            ),
            (_, Role::Pupil) => {
                (format!("This device forgets {title}. Your teacher keeps your results, and can restore you."), "Leave")
            }
            _ => ("This device forgets it. What is on the server stays there.".to_owned(), "Leave"),
        };
        ui.add(Label::new(words).wrap());
        if self.buttons(ui, kit, studio, label) {
            studio.wish(key, wish);
        }
    }
}
