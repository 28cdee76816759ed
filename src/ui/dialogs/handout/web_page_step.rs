//! The shelf's Web page step: the chosen puzzles together with the game, as one file.

use egui::{Label, Rect, ScrollArea, Ui};

use super::contents;
use super::pack_step::cover_fields;
use super::steps::hand_out;
use crate::app::dialogs::Purpose;
use crate::app::handout::ShelfStep;
use crate::app::studio::Studio;
use crate::format::bundle::BundleKind;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column};

pub fn show(ui: &mut Ui, mut options_pane: Rect, preview_pane: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(site) = studio.shell.site_files.clone() else { return };
    let save = options_pane.cut_bottom(TARGET, GAP);
    column(ui, "cover", options_pane, |ui| {
        ScrollArea::vertical().id_salt("web page").auto_shrink(false).show(ui, |ui| {
            ui.add(Label::new(kit.heading(tr!("web-heading"), 15.0)).wrap());
            ui.add(Label::new(kit.note(tr!("web-page-note"))).wrap());
            cover_fields(ui, kit, studio);
            ui.add(Label::new(kit.heading(tr!("web-scorm-heading"), 15.0)).wrap());
            ui.add(Label::new(kit.note(tr!("web-scorm-note"))).wrap());
            if kit.button(tr!("web-scorm-save")).icon(Icon::CLASS).show_wide(ui, ui.available_width()) {
                studio.ask_path_over(Purpose::Bundle(site, BundleKind::Scorm));
            }
        });
    });
    if kit.button(tr!("web-page-save")).icon(Icon::GLOBE).primary().show_at(ui, save) {
        hand_out(ui, studio, ShelfStep::WebPage);
    }
    contents::show(ui, preview_pane, kit, &studio.handout);
}
