use egui::Ui;

use super::questions::share;
use crate::app::dialogs::Dialog;
use crate::app::studio::Studio;
use crate::records::{Settings, Theme};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::line;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut settings = studio.settings().clone();
    ui.spacing_mut().item_spacing.x = 4.0 * GAP;
    ui.columns_const(|[left, right]| {
        play(left, kit, &mut settings);
        looks(right, kit, &mut settings);
    });
    ui.spacing_mut().item_spacing.x = GAP;
    ui.add_space(GAP);
    line(ui, |ui| {
        if kit.button("Keys and gestures").icon(Icon::KEYS).show(ui) {
            studio.ask(Dialog::Keys);
        }
        if kit.button("Show the tip again").enabled(settings.has_seen_tip).show(ui) {
            settings.has_seen_tip = false;
            studio.close_dialog();
        }
        if kit.button("Licences").show(ui) {
            studio.ask(Dialog::Licences);
        }
    });
    if settings != *studio.settings() {
        studio.play.change_settings(|own| *own = settings);
    }
}

fn play(ui: &mut Ui, kit: &Kit, settings: &mut Settings) {
    ui.label(kit.heading("Playing", 15.0).color(kit.palette.accent));
    kit.switch(ui, "Timer", "Switch it off for calm play", &mut settings.timer);
    kit.switch(ui, "Piece lines", "The figure shows its seams, except on Hard", &mut settings.piece_lines);
    kit.switch(ui, "Solid pieces", "Pieces collide, and slide along each other", &mut settings.solid_pieces);
    kit.switch(ui, "Strict drops", "On Easy, only a piece that fits may stay", &mut settings.strict_drops);
}

fn looks(ui: &mut Ui, kit: &Kit, settings: &mut Settings) {
    ui.label(kit.heading("Seeing", 15.0).color(kit.palette.accent));
    kit.switch(ui, "Colour-blind-safe palette", "Colours that are easier to tell apart", &mut settings.safe_colours);
    kit.switch(ui, "Marks on pieces", "Each piece shows its number", &mut settings.marks);
    kit.switch(ui, "Reduced motion", "Nothing glides, and no confetti", &mut settings.reduced_motion);
    ui.spacing_mut().item_spacing.x = GAP;
    let width = share(ui, 3);
    line(ui, |ui| {
        for (theme, name) in [(Theme::System, "As desktop"), (Theme::Light, "Light"), (Theme::Dark, "Dark")] {
            if kit.button(name).chosen(settings.theme == theme).show_wide(ui, width) {
                settings.theme = theme;
            }
        }
    });
}
