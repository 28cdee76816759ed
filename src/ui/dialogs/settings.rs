//! The Settings dialog.

use egui::Ui;

use crate::app::actions::Action;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::Texture;
use crate::records::{Settings, Theme};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{halves, wrapped};

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    if kit.button(studio.language().name()).icon(Icon::GLOBE).tip(tr!("language-title")).show(ui) {
        studio.ask_over(Dialog::Language);
    }
    let mut settings = studio.settings().clone();
    // A bundle has no scores to rank, but an earlier one may have left ranked play on.
    let has_ranks = Action::RankedPlay.is_available(studio) || settings.ranked_play;
    halves(ui, |ui, half| {
        if half == 0 { play(ui, kit, &mut settings, has_ranks) } else { looks_and_sound(ui, kit, &mut settings) }
    });
    ui.add_space(GAP);
    wrapped(ui, |ui| {
        let backup = kit.button(tr!("settings-backup")).icon(Icon::SAVE).tip(tr!("settings-backup-tip"));
        let has_backups = !studio.shell.platform.is_bundle();
        if has_backups && backup.show(ui) {
            studio.ask_path(Purpose::Backup);
        }
        if has_backups && kit.button(tr!("settings-restore")).icon(Icon::OPEN).tip(tr!("settings-restore-tip")).show(ui)
        {
            studio.ask_path(Purpose::Restore);
        }
        if kit.button(tr!("common-help")).icon(Icon::KEYS).show(ui) {
            studio.ask(Dialog::Help);
        }
        if kit.button(tr!("dialog-licences")).show(ui) {
            studio.ask(Dialog::Licences);
        }
        if Action::Quit.is_available(studio) && kit.button(tr!("menu-quit")).icon(Texture::ExitButton).show(ui) {
            studio.close_dialog();
            Action::Quit.perform(studio);
        }
    });
    if settings != *studio.settings() {
        studio.tabs.play.change_settings(|stored| *stored = settings);
    }
}

fn play(ui: &mut Ui, kit: &Kit, settings: &mut Settings, has_ranks: bool) {
    ui.label(kit.heading(tr!("settings-playing"), 15.0).color(kit.palette.accent));
    kit.switch(ui, tr!("settings-little"), tr!("settings-little-tip"), &mut settings.little_ones);
    ui.add_enabled_ui(!settings.ranked_play, |ui| {
        let shows_time = if settings.ranked_play { &mut true } else { &mut settings.shows_time };
        kit.switch(ui, tr!("settings-time"), tr!("settings-time-tip"), shows_time);
    });
    if has_ranks {
        kit.switch(ui, tr!("settings-ranked"), tr!("settings-ranked-tip"), &mut settings.ranked_play);
    }
    kit.switch(ui, tr!("board-place-freely"), tr!("board-place-freely-tip"), &mut settings.free_placing);
    kit.switch(ui, tr!("settings-solid"), tr!("settings-solid-tip"), &mut settings.solid_pieces);
    kit.switch(ui, tr!("settings-strict"), tr!("settings-strict-tip"), &mut settings.strict_drops);
}

fn looks_and_sound(ui: &mut Ui, kit: &Kit, settings: &mut Settings) {
    ui.label(kit.heading(tr!("settings-looks"), 15.0).color(kit.palette.accent));
    kit.switch(ui, tr!("settings-lines"), tr!("settings-lines-tip"), &mut settings.piece_lines);
    kit.switch(ui, tr!("settings-safe"), tr!("settings-safe-tip"), &mut settings.safe_colours);
    kit.switch(ui, tr!("settings-marks"), tr!("settings-marks-tip"), &mut settings.marks);
    kit.switch(ui, tr!("settings-motion"), tr!("settings-motion-tip"), &mut settings.reduced_motion);
    let themes = [
        (Theme::System, tr!("settings-system")),
        (Theme::Light, tr!("settings-light")),
        (Theme::Dark, tr!("settings-dark")),
    ];
    ui.label(tr!("settings-theme"));
    kit.pick_one(ui, &mut settings.theme, themes.map(|(theme, name)| (theme, name.to_owned())));
    ui.label(kit.heading(tr!("settings-sound"), 15.0).color(kit.palette.accent));
    let volumes = [
        (0, tr!("settings-silent")),
        (30, tr!("settings-soft")),
        (50, tr!("settings-usual")),
        (100, tr!("settings-loud")),
    ];
    kit.pick_one(ui, &mut settings.volume, volumes.map(|(volume, name)| (volume, name.to_owned())));
}
