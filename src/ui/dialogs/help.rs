//! The help dialogs: the rules, the gestures and the keys.

use egui::{Grid, Label, Ui};

use crate::app::actions::Action;
use crate::app::studio::Studio;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::keys::{DESKTOP_KEYS, HELP, key_names};
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::halves;

const RULE_COLUMNS: [(&str, [(Icon, &str); 6]); 2] = [
    (
        "The rules",
        [
            (Icon::BUILD, "Make the figure with all the pieces. None may lie on another. Any way that makes it wins."),
            (Icon::Texture(Texture::EasyButton), "On Easy, the figure is on the board. Cover it."),
            (Icon::Texture(Texture::MediumButton), "On Medium, it is on a card. Build it anywhere, the same way up."),
            (Icon::Texture(Texture::HardButton), "On Hard, the card is turned, and there are no hints."),
            (Icon::STAR, "Each level that you win gives a star, with hints or without."),
            (Icon::CLOCK, "Against the clock, the fewest hints and then the best time lead the scores."),
        ],
    ),
    (
        "The pieces",
        [
            (Icon::FREE, "Drag a piece to move it. It docks where its pale twin shows."),
            (
                Icon::TURN_RIGHT,
                "Tap a piece, then its arrow, to turn it. Or drag the arrow round, roll the wheel, or twist with a second finger.",
            ),
            (Icon::FLIP, "Tap its mirror to flip it, or tap the piece twice."),
            (Icon::SELECT_ALL, "Draw a box round several pieces to move, turn or flip them as one."),
            (Icon::SEARCH, "Pinch, or roll the wheel over the empty board, to zoom. Then drag the board to move it."),
            (Icon::Texture(Texture::SidebarHint), "A hint names a piece. A second shows its place."),
        ],
    ),
];

pub fn rules(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    halves(ui, |ui, half| {
        let (heading, lines) = RULE_COLUMNS[half];
        ui.label(kit.heading(heading, 15.0).color(kit.palette.accent));
        for (icon, text) in lines {
            kit.status(ui, icon, kit.palette.text, text);
        }
    });
    ui.add_space(4.0);
    if kit.button("Keys").icon(Icon::KEYS).for_action(Action::Keys, studio).show(ui) {
        Action::Keys.perform(studio);
    }
}

pub fn keys(ui: &mut Ui, kit: &Kit, studio: &Studio) {
    let (_, desktop_only) = DESKTOP_KEYS;
    // The last section is the Editor's, which a bundle lacks.
    let sections = &HELP[..HELP.len() - usize::from(studio.shell.platform.is_bundle())];
    halves(ui, |ui, half| {
        for (index, (heading, rows)) in sections.iter().enumerate().skip(half).step_by(2) {
            ui.label(kit.heading(*heading, 15.0).color(kit.palette.accent));
            Grid::new(index)
                .min_col_width(112.0)
                .max_col_width(ui.available_width() / 2.0 + 10.0)
                .spacing([GAP, 4.0])
                .show(ui, |ui| {
                    for (bindings, action) in
                        rows.iter().filter(|(_, action)| !studio.is_in_browser() || *action != desktop_only)
                    {
                        ui.label(kit.heading(key_names(bindings), 13.0));
                        ui.add(Label::new(kit.note(*action)).wrap());
                        ui.end_row();
                    }
                });
        }
    });
}
