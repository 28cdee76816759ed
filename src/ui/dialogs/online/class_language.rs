//! The page on which a teacher chooses the language for a class's pupils.

use egui::Ui;

use super::parts::{note, problem};
use crate::app::online::ServerCommand;
use crate::app::studio::Studio;
use crate::language::{Language, tr};
use crate::records::MembershipKey;
use crate::ui::kit::Kit;
use crate::ui::widgets::{equal_width, line};

const COLUMNS: usize = 2;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, key: &MembershipKey) {
    let Some(teacher) = studio.online.memberships.usable(key) else { return };
    let (tag, chosen) = (teacher.membership.language.as_deref(), teacher.class_language());
    note(ui, kit, tr!("teacher-language-note"));
    problem(ui, kit, studio);
    let none = kit.button(tr!("teacher-language-none")).chosen(tag.is_none());
    let mut command = none.show_wide(ui, ui.available_width()).then_some(ServerCommand::SetLanguage(None));
    // A later release may have chosen a language that this one lacks.
    if let (Some(tag), None) = (tag, chosen) {
        kit.button(tag).chosen(true).show_wide(ui, ui.available_width());
    }
    let (languages, width) = (Language::all().collect::<Vec<Language>>(), equal_width(ui, COLUMNS));
    for row in languages.chunks(COLUMNS) {
        line(ui, |ui| {
            for &language in row {
                if kit.button(language.name()).chosen(Some(language) == chosen).show_wide(ui, width) {
                    command = Some(ServerCommand::SetLanguage(Some(language)));
                }
            }
        });
    }
    if let Some(command) = command {
        studio.online.send(key, command);
    }
}
