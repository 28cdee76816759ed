//! The user's own puzzles: to open, rename, duplicate and delete.

use std::sync::Arc;

use egui::{Id, Key, ScrollArea, Ui, vec2};

use super::questions::share;
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Named};
use crate::app::studio::{Studio, Tab};
use crate::game::Source;
use crate::library::Entry;
use crate::ui::icons::Icon;
use crate::ui::keys::search_id;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let mut filter = studio.dialogs.shelf().filter.clone();
    if kit
        .field(
            ui,
            search_id().with(1),
            "Search your puzzles",
            &mut filter.search,
            "Search",
            vec2(ui.available_width(), TARGET),
        )
        .changed()
    {
        studio.list(filter);
    }
    let (own, height) = (&studio.dialogs.shelf().items, 5.5 * (TARGET + GAP));
    if own.is_empty() {
        ui.label(kit.note("Nothing here. Puzzles that you save into your library are listed here."));
    }
    let area = ScrollArea::vertical().id_salt("own").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TARGET, own.len(), |ui, rows| {
        let shown =
            studio.dialogs.shelf().items[rows].iter().map(|&index| Arc::clone(&studio.library().entries()[index]));
        for entry in shown.collect::<Vec<Arc<Entry>>>() {
            let (Some(file), title) = (&entry.file, entry.title()) else { continue };
            line(ui, |ui| {
                if kit.button(title).tip(&entry.name).show_wide(ui, ui.available_width() - 3.0 * (TARGET + GAP)) {
                    studio.open(Source::Library(entry.name.clone()), Tab::Editor);
                }
                let mut action =
                    |verb: &str, icon: Icon| kit.button(&format!("{verb} {title}")).icon(icon).icon_only().show(ui);
                if action("Rename", Icon::EDIT) {
                    studio.ask(Dialog::Name(Named::Puzzle(file.clone()), title.to_owned()));
                }
                if action("Duplicate", Icon::DUPLICATE) {
                    studio.with_catalogue(|catalogue| catalogue.duplicate_puzzle(file, title));
                }
                if action("Delete", Icon::DELETE) {
                    studio.with_catalogue(|catalogue| catalogue.delete_puzzle(file, title));
                }
            });
        }
    });
    let label = studio.catalogue.last_deleted().map(|title| format!("Bring back {title}"));
    let undo =
        kit.button(label.as_deref().unwrap_or("Nothing to bring back")).icon(Icon::UNDO).enabled(label.is_some());
    if undo.show_wide(ui, ui.available_width()) {
        studio.with_catalogue(Catalogue::undelete);
    }
}

pub fn name(ui: &mut Ui, kit: &Kit, studio: &mut Studio, mut text: String, is_new: bool) {
    let field = kit.field(ui, Id::unique("name"), "New name", &mut text, "A name", vec2(ui.available_width(), TARGET));
    let is_entered = !is_new && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_new || ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if field.changed() {
        studio.type_text(text);
    }
    if let Some(problem) = studio.dialogs.problem() {
        kit.problem(ui, &problem.to_string());
    }
    let width = share(ui, 2);
    line(ui, |ui| {
        if kit.button("Use this name").primary().show_wide(ui, width) || is_entered {
            studio.confirm();
        }
        if kit.button("Cancel").show_wide(ui, width) {
            studio.close_dialog();
        }
    });
}
