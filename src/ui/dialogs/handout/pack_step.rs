//! The shelf's Pack step: the chosen puzzles as a pack, or each as a code.

use egui::{Id, Label, Popup, Rect, ScrollArea, Ui, vec2};

use super::contents;
use super::steps::hand_out;
use crate::app::dialogs::Purpose;
use crate::app::handout::{ShelfStep, code_of};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::{Unit, shown_pack_title};
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column};

pub fn show(ui: &mut Ui, mut options_pane: Rect, preview_pane: Rect, kit: &Kit, studio: &mut Studio) {
    let save = options_pane.cut_bottom(TARGET, GAP);
    column(ui, "pack", options_pane, |ui| {
        ScrollArea::vertical().id_salt("cover").auto_shrink(false).show(ui, |ui| {
            ui.label(kit.heading(tr!("pack-heading"), 15.0));
            ui.add(Label::new(kit.note(tr!("pack-note"))).wrap());
            cover_fields(ui, kit, studio);
            if let Some((_, title)) = studio.handout.next_edition() {
                ui.add(Label::new(kit.note(tr!("pack-edition-note", title = shown_pack_title(title)))).wrap());
                if kit.button(tr!("pack-save-new")).show_wide(ui, ui.available_width()) {
                    studio.ask_path_over(Purpose::Pack { is_edition: false });
                }
            }
            codes(ui, kit, studio);
        });
    });
    let edition = studio.handout.next_edition().map(|(edition, _)| tr!("pack-save-edition", number = edition.number));
    if kit.button(edition.as_deref().unwrap_or(tr!("pack-save"))).icon(Icon::SAVE).primary().show_at(ui, save) {
        hand_out(ui, studio, ShelfStep::Pack);
    }
    contents::show(ui, preview_pane, kit, &studio.handout);
}

/// Shows the button that copies the chosen puzzle's code. If several are chosen, its menu asks which.
fn codes(ui: &mut Ui, kit: &Kit, studio: &Studio) {
    ui.label(kit.heading(tr!("pack-code-heading"), 15.0));
    ui.add(Label::new(kit.note(tr!("pack-code-note"))).wrap());
    let (items, button) = (studio.handout.items(), kit.button(tr!("link-code")).icon(Icon::SAVE_AS));
    let index = if items.len() == 1 {
        button.show_wide(ui, ui.available_width()).then_some(0)
    } else {
        let opener = button.menu(false).respond(ui, Some(ui.available_width()));
        let is_open = opener.clicked() || Popup::is_id_open(ui.ctx(), Popup::default_response_id(&opener));
        let entries = || items.iter().map(|item| kit.button(item.shown_title()).flat()).collect::<Vec<_>>();
        is_open.then(|| menu::show(&opener, &entries())).flatten()
    };
    if let Some(index) = index {
        ui.ctx().copy_text(code_of(&items[index], &studio.services().events));
    }
}

/// Shows the fields for a pack's title, author and rules.
pub fn cover_fields(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (mut cover, field) = (studio.handout.cover().clone(), vec2(ui.available_width(), TARGET));
    let hint = studio.handout.unit().map_or(tr!("shelf-title"), Unit::title);
    kit.field(ui, Id::unique("title"), tr!("pack-title"), &mut cover.title, hint, field);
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
    studio.handout.set_cover(cover);
    hints_switch(ui, kit, studio);
    measures_switch(ui, kit, studio);
}

pub fn hints_switch(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut cover = studio.handout.cover().clone();
    kit.switch(ui, tr!("pack-hints"), tr!("pack-hints-tip"), &mut cover.has_hints);
    studio.handout.set_cover(cover);
}

pub fn measures_switch(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut has_measures = studio.handout.has_measures();
    if kit.switch(ui, tr!("pack-measures"), tr!("pack-measures-tip"), &mut has_measures) {
        studio.handout.set_measures(has_measures);
    }
}
