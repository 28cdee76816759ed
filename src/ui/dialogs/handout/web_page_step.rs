//! The shelf's Web page step: the chosen puzzles together with the game, as one file.

use egui::{Label, Rect, Ui};

use super::link_step::paint_figures;
use super::pack_step::cover_fields;
use crate::app::dialogs::Purpose;
use crate::app::studio::Studio;
use crate::format::bundle::BundleKind;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::column;

pub fn show(ui: &mut Ui, cover_pane: Rect, files_pane: Rect, kit: &Kit, studio: &mut Studio) {
    column(ui, "cover", cover_pane, |ui| {
        ui.label(kit.heading(tr!("web-heading"), 15.0));
        cover_fields(ui, kit, studio);
    });
    let Some(site) = studio.shell.site_files.clone() else { return };
    let ways = [
        (
            BundleKind::Page,
            tr!("web-page-heading"),
            tr!("web-page-note"),
            kit.button(tr!("web-page-save")).icon(Icon::GLOBE).primary(),
        ),
        (
            BundleKind::Scorm,
            tr!("web-scorm-heading"),
            tr!("web-scorm-note"),
            kit.button(tr!("web-scorm-save")).icon(Icon::CLASS),
        ),
    ];
    column(ui, "files", files_pane, |ui| {
        for (kind, heading, detail, button) in ways {
            ui.label(kit.heading(heading, 15.0));
            ui.add(Label::new(kit.note(detail)).wrap());
            if button.show_wide(ui, ui.available_width()) {
                studio.ask_path_over(Purpose::Bundle(site.clone(), kind));
            }
            ui.add_space(GAP);
        }
        paint_figures(ui, kit, studio.handout.items());
    });
}
