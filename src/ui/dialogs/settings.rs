//! The Settings dialog.

use egui::Ui;

use crate::app::dialogs::{Dialog, Purpose};
use crate::app::studio::Studio;
use crate::records::{Settings, Theme};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{halves, wrapped};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut settings = studio.settings().clone();
    halves(ui, |ui, half| [play, looks][half](ui, kit, &mut settings));
    ui.add_space(GAP);
    wrapped(ui, |ui| {
        let backup = kit.button("Make a backup").icon(Icon::SAVE).tip("All your puzzles and players in one file");
        let has_backups = !studio.shell.platform.is_bundle();
        if has_backups && backup.show(ui) {
            studio.ask_path(Purpose::Backup);
        }
        if has_backups
            && kit.button("Restore one").icon(Icon::OPEN).tip("From another browser or computer too").show(ui)
        {
            studio.ask_path(Purpose::Restore);
        }
        if kit.button("Help").icon(Icon::KEYS).show(ui) {
            studio.ask(Dialog::Help);
        }
        if kit.button("Licences").show(ui) {
            studio.ask(Dialog::Licences);
        }
    });
    if settings != *studio.settings() {
        studio.tabs.play.change_settings(|stored| *stored = settings);
    }
}

fn play(ui: &mut Ui, kit: &Kit, settings: &mut Settings) {
    ui.label(kit.heading("Playing", 15.0).color(kit.palette.accent));
    kit.switch(ui, "Little ones", "Coloured places, no turning and no reading", &mut settings.little_ones);
    kit.switch(ui, "Against the clock", "A timer, blurred figures and high scores", &mut settings.timer);
    kit.switch(ui, "Piece lines", "The figure shows its seams, except on Hard", &mut settings.piece_lines);
    kit.switch(ui, "Solid pieces", "Pieces collide, and slide along each other", &mut settings.solid_pieces);
    kit.switch(ui, "Strict drops", "On Easy, only a piece that fits may stay", &mut settings.strict_drops);
    ui.label("Sound");
    let volumes = [(0, "No sound"), (30, "Soft"), (50, "Usual"), (100, "Loud")];
    kit.pick_one(ui, &mut settings.volume, volumes.map(|(volume, name)| (volume, name.to_owned())));
}

fn looks(ui: &mut Ui, kit: &Kit, settings: &mut Settings) {
    ui.label(kit.heading("Looks", 15.0).color(kit.palette.accent));
    kit.switch(ui, "Colour-blind-safe palette", "Colours that are easier to tell apart", &mut settings.safe_colours);
    kit.switch(ui, "Marks on pieces", "Each piece shows its number", &mut settings.marks);
    kit.switch(ui, "Reduced motion", "Nothing glides, and no confetti", &mut settings.reduced_motion);
    let themes = [(Theme::System, "As device"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    ui.label("Theme");
    kit.pick_one(ui, &mut settings.theme, themes.map(|(theme, name)| (theme, name.to_owned())));
}
