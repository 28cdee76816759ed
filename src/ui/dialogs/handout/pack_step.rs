//! The shelf's Pack step: the chosen puzzles as a pack, or each as a code.

use egui::{Id, Label, Rect, Ui, vec2};

use crate::app::dialogs::Purpose;
use crate::app::handout::code_of;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::shown_pack_title;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells, column};

pub fn show(ui: &mut Ui, mut pack_pane: Rect, codes_pane: Rect, kit: &Kit, studio: &mut Studio) {
    let save = pack_pane.cut_bottom(TARGET, GAP);
    column(ui, "pack", pack_pane, |ui| {
        egui::ScrollArea::vertical().id_salt("cover").auto_shrink(false).show(ui, |ui| {
            ui.label(kit.heading(tr!("pack-heading"), 15.0));
            ui.add(Label::new(kit.note(tr!("pack-note"))).wrap());
            cover_fields(ui, kit, studio);
            if let Some((_, title)) = studio.handout.next_edition() {
                let words = tr!("pack-edition-note", title = shown_pack_title(title));
                ui.add(Label::new(kit.note(words)).wrap());
            }
        });
    });
    let edition = studio.handout.next_edition().map(|(edition, _)| tr!("pack-save-edition", number = edition.number));
    let mut next = cells(save, 1 + usize::from(edition.is_some()), GAP);
    if kit.button(edition.as_deref().unwrap_or(tr!("pack-save"))).icon(Icon::SAVE).primary().show_at(ui, next()) {
        studio.ask_path_over(Purpose::Pack { is_edition: edition.is_some() });
    }
    if edition.is_some() && kit.button(tr!("pack-save-new")).show_at(ui, next()) {
        studio.ask_path_over(Purpose::Pack { is_edition: false });
    }
    column(ui, "codes", codes_pane, |ui| {
        ui.label(kit.heading(tr!("pack-code-heading"), 15.0));
        ui.add(Label::new(kit.note(tr!("pack-code-note"))).wrap());
        let count = studio.handout.items().len();
        egui::ScrollArea::vertical().id_salt("codes").auto_shrink(false).show_rows(ui, TARGET, count, |ui, rows| {
            for index in rows {
                let item = studio.handout.items()[index].clone();
                if kit
                    .button(&tr!("pack-copy", title = item.shown_title()))
                    .icon(Icon::SAVE_AS)
                    .show_wide(ui, ui.available_width())
                {
                    ui.ctx().copy_text(code_of(&item, &studio.services().events));
                }
            }
        });
    });
}

/// Shows the fields for a pack's title, author and rules.
pub fn cover_fields(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (mut cover, field) = (studio.handout.cover().clone(), vec2(ui.available_width(), TARGET));
    kit.field(ui, Id::unique("title"), tr!("pack-title"), &mut cover.title, tr!("shelf-title"), field);
    kit.field(ui, Id::unique("author"), tr!("pack-author"), &mut cover.author, tr!("shelf-author"), field);
    ui.add_space(4.0);
    ui.label(kit.note(tr!("pack-level")));
    let levels = Level::ALL.map(|level| {
        let label = match level {
            _ if kit.is_narrow => level.label(),
            Level::Easy => tr!("pack-easy-only"),
            Level::Medium => tr!("pack-medium-only"),
            Level::Hard => tr!("pack-hard-only"),
        };
        (Some(level), label.to_owned())
    });
    kit.pick_one(ui, &mut cover.level, std::iter::once((None, tr!("pack-any-level").to_owned())).chain(levels));
    kit.switch(ui, tr!("pack-hints"), tr!("pack-hints-tip"), &mut cover.has_hints);
    studio.handout.set_cover(cover);
}
