//! The user's own puzzles: to open, rename, duplicate and delete.

use egui::{Key, ScrollArea, Ui, vec2};

use super::questions::share;
use crate::app::studio::{Dialog, NamePrompt, Named, Studio, Tab};
use crate::store::Origin;
use crate::store::records::Source;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::line;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let id = ui.scope_id().with("search");
    let mut search = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_default();
    kit.field(ui, "Search your puzzles", &mut search, "Search", vec2(ui.available_width(), TARGET));
    let (words, entries) = (search.trim().to_lowercase(), studio.library().entries().iter());
    ui.data_mut(|data| data.insert_temp(id, search));
    let own = entries.filter(|entry| {
        entry.origin != Origin::Shipped
            && entry.pack().is_none()
            && (words.is_empty() || entry.title().to_lowercase().contains(&words))
    });
    let (own, height): (Vec<_>, _) = (own.cloned().collect(), 5.5 * (TARGET + GAP));
    if own.is_empty() {
        ui.label(kit.note("Nothing here. Puzzles that you save into your library are listed here."));
    }
    let area = ScrollArea::vertical().id_salt("own").max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, TARGET, own.len(), |ui, rows| {
        for entry in &own[rows] {
            let (Origin::File(path), title) = (&entry.origin, entry.title()) else { continue };
            line(ui, |ui| {
                if kit.button(title).tip(&entry.name).show_wide(ui, ui.available_width() - 3.0 * (TARGET + GAP)) {
                    studio.open(Source::Library(entry.name.clone()), Tab::Editor);
                }
                let mut action =
                    |verb: &str, icon: Icon| kit.button(&format!("{verb} {title}")).icon(icon).icon_only().show(ui);
                if action("Rename", Icon::EDIT) {
                    studio.ask_name(Named::Puzzle(path.clone()), title);
                }
                if action("Duplicate", Icon::DUPLICATE) {
                    studio.duplicate_puzzle(path, title);
                }
                if action("Delete", Icon::DELETE) {
                    studio.delete_puzzle(path, title);
                }
            });
        }
    });
    let label = studio.last_deleted().map(|deleted| format!("Bring back {}", deleted.title));
    let undo =
        kit.button(label.as_deref().unwrap_or("Nothing to bring back")).icon(Icon::UNDO).enabled(label.is_some());
    if undo.show_wide(ui, ui.available_width()) {
        studio.undelete();
    }
}

pub fn name(ui: &mut Ui, kit: &Kit, studio: &mut Studio, mut prompt: NamePrompt, is_new: bool) {
    let field = kit.field(ui, "New name", &mut prompt.text, "A name", vec2(ui.available_width(), TARGET));
    let is_entered = !is_new && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_new || is_entered {
        field.request_focus();
    }
    if let Some(problem) = &prompt.problem {
        kit.problem(ui, problem);
    }
    let (before, width) = (matches!(prompt.what, Named::Puzzle(_)).then_some(Dialog::OwnPuzzles), share(ui, 2));
    studio.dialog = Some(Dialog::Name(prompt));
    line(ui, |ui| {
        if kit.button("Use this name").primary().show_wide(ui, width) || is_entered {
            studio.confirm_name();
        }
        if kit.button("Cancel").show_wide(ui, width) {
            studio.dialog = before;
        }
    });
}
