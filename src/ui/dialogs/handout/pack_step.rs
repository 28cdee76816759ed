//! The shelf's Pack step: the chosen puzzles as a pack, or each as a code.

use egui::{Id, Label, Rect, Ui, vec2};

use crate::app::dialogs::Purpose;
use crate::app::handout::code_of;
use crate::app::studio::Studio;
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells, column};

pub fn show(ui: &mut Ui, mut pack_pane: Rect, codes_pane: Rect, kit: &Kit, studio: &mut Studio) {
    let save = pack_pane.cut_bottom(TARGET, GAP);
    column(ui, "pack", pack_pane, |ui| {
        ui.label(kit.heading("All in one file", 15.0));
        ui.add(Label::new(kit.note("Players open it, and find the puzzles in your order.")).wrap());
        cover_fields(ui, kit, studio);
        if let Some((_, title)) = studio.handout.next_edition() {
            let words =
                format!("A new edition takes the place of “{title}” for those who have it, and their progress stays.");
            ui.add(Label::new(kit.note(words)).wrap());
        }
    });
    let edition = studio.handout.next_edition().map(|(edition, _)| format!("Save as edition {}", edition.number));
    let mut next = cells(save, 1 + usize::from(edition.is_some()), GAP);
    if kit.button(edition.as_deref().unwrap_or("Save the pack")).icon(Icon::SAVE).primary().show_at(ui, next()) {
        studio.ask_path_over(Purpose::Pack { is_edition: edition.is_some() });
    }
    if edition.is_some() && kit.button("Save as a new pack").show_at(ui, next()) {
        studio.ask_path_over(Purpose::Pack { is_edition: false });
    }
    column(ui, "codes", codes_pane, |ui| {
        ui.label(kit.heading("Or one as a code", 15.0));
        ui.add(Label::new(kit.note("A line of text for a message. Players paste it into their window.")).wrap());
        let count = studio.handout.items().len();
        egui::ScrollArea::vertical().id_salt("codes").auto_shrink(false).show_rows(ui, TARGET, count, |ui, rows| {
            for index in rows {
                let item = studio.handout.items()[index].clone();
                if kit.button(&format!("Copy {}", item.title())).icon(Icon::SAVE_AS).show_wide(ui, ui.available_width())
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
    kit.field(ui, Id::unique("title"), "Pack title", &mut cover.title, "Title", field);
    kit.field(ui, Id::unique("author"), "Pack author", &mut cover.author, "Author", field);
    ui.add_space(4.0);
    ui.label(kit.note("The level that it is played on"));
    let levels = Level::ALL.map(|level| {
        (Some(level), if kit.is_narrow { level.label().to_owned() } else { format!("{} only", level.label()) })
    });
    kit.pick_one(ui, &mut cover.level, std::iter::once((None, "Any".to_owned())).chain(levels));
    kit.switch(ui, "Allow hints", "With “Show me” and piece lines", &mut cover.has_hints);
    studio.handout.set_cover(cover);
}
