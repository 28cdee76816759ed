//! The help dialogs: the rules, the gestures and the keys.

use egui::{Grid, Label, Ui};

use crate::app::actions::Action;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::keys::{HELP, is_desktop_only, key_names};
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::halves;

fn rule_columns() -> [(&'static str, [(Icon, &'static str); 6]); 2] {
    [
        (
            tr!("help-rules"),
            [
                (Icon::BUILD, tr!("help-goal")),
                (Icon::Texture(Texture::EasyButton), tr!("help-easy")),
                (Icon::Texture(Texture::MediumButton), tr!("help-medium")),
                (Icon::Texture(Texture::HardButton), tr!("help-hard")),
                (Icon::STAR, tr!("help-stars-easier")),
                (Icon::CLOCK, tr!("help-ranked")),
            ],
        ),
        (
            tr!("help-pieces"),
            [
                (Icon::FREE, tr!("help-drag")),
                (Icon::TURN_RIGHT, tr!("help-turn")),
                (Icon::FLIP, tr!("help-flip")),
                (Icon::SELECT_ALL, tr!("help-box")),
                (Icon::SEARCH, tr!("help-zoom")),
                (Icon::Texture(Texture::SidebarHint), tr!("help-hint")),
            ],
        ),
    ]
}

pub fn rules(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    halves(ui, |ui, half| {
        let (heading, lines) = rule_columns()[half];
        ui.label(kit.heading(heading, 15.0).color(kit.palette.accent));
        for (icon, text) in lines {
            kit.status(ui, icon, kit.palette.text, text);
        }
    });
    ui.add_space(4.0);
    if kit.button(tr!("help-keys")).icon(Icon::KEYS).for_action(Action::Keys, studio).show(ui) {
        Action::Keys.perform(studio);
    }
}

pub fn keys(ui: &mut Ui, kit: &Kit, studio: &Studio) {
    // The last section is the Editor's, which a bundle lacks.
    let sections = &HELP[..HELP.len() - usize::from(studio.shell.platform.is_bundle())];
    halves(ui, |ui, half| {
        for (index, (heading, rows)) in sections.iter().enumerate().skip(half).step_by(2) {
            ui.label(kit.heading(heading(), 15.0).color(kit.palette.accent));
            Grid::new(index)
                .min_col_width(112.0)
                .max_col_width(ui.available_width() / 2.0 + 10.0)
                .spacing([GAP, 4.0])
                .show(ui, |ui| {
                    for (bindings, action) in
                        rows.iter().filter(|(bindings, _)| !studio.is_in_browser() || !is_desktop_only(bindings))
                    {
                        ui.label(kit.heading(key_names(bindings), 13.0));
                        ui.add(Label::new(kit.note(action())).wrap());
                        ui.end_row();
                    }
                });
        }
    });
}
