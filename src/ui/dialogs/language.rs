//! The dialog that chooses the player's language. Each language is given by its own name, so that it can be found by
//! somebody who cannot read the present one.

use egui::Ui;

use crate::app::studio::Studio;
use crate::language::{Language, tr};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::widgets::{equal_width, line};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let chosen = studio.chosen_language();
    let automatic = tr!("language-automatic", language = studio.default_language().name());
    if kit.button(&automatic).icon(Icon::GLOBE).chosen(chosen.is_none()).show_wide(ui, ui.available_width()) {
        choose(studio, None);
    }
    // A bundle cannot fetch a language that it lacks.
    let is_offered = |language: &Language| language.is_loaded() || !studio.shell.platform.is_bundle();
    let languages: Vec<Language> = Language::all().filter(is_offered).collect();
    let columns = if kit.is_narrow { 2 } else { 3 };
    let width = equal_width(ui, columns);
    for row in languages.chunks(columns) {
        line(ui, |ui| {
            for &language in row {
                if kit.button(language.name()).chosen(chosen == Some(language)).show_wide(ui, width) {
                    choose(studio, Some(language));
                }
            }
        });
    }
}

/// Stores the player's choice and closes the dialog. `None` leaves the language to the class or the device.
fn choose(studio: &mut Studio, language: Option<Language>) {
    studio.tabs.play.change_settings(|settings| settings.language = language.map(|language| language.tag().to_owned()));
    studio.close_dialog();
}
