//! The inspector beside the Editor's board. It has three pages: the puzzle, its pieces and its rules.

use egui::{Id, Rect, ScrollArea, Ui, vec2};

use super::fields::{FieldLabel, label_width, text_field};
use super::{checks, rules, selection};
use crate::app::editor::Field;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::kit::Kit;
use crate::ui::theme::TARGET;
use crate::ui::widgets::{Cut as _, button_cells, column, line};

type ShowPage = fn(&mut Ui, &Kit, &mut Studio);

pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let pages: [(&str, ShowPage); 3] = [
        (tr!("editor-tab-puzzle"), puzzle_page),
        (tr!("editor-tab-pieces"), selection::show),
        (tr!("editor-tab-rules"), rules::show),
    ];
    kit.paint_card(ui, rect);
    let (id, mut inner) = (Id::unique("inspector page"), rect.shrink2(vec2(12.0, 8.0)));
    let mut page = ui.data(|data| data.get_temp::<usize>(id)).unwrap_or(0);
    let mut next = button_cells(ui, inner.cut_top(TARGET, 8.0), &pages.map(|(name, _)| name), 4.0);
    for (index, (name, _)) in pages.into_iter().enumerate() {
        let button = if index == page { kit.button(name).chosen(true) } else { kit.button(name).flat() };
        if button.show_at(ui, next()) {
            page = index;
        }
    }
    ui.data_mut(|data| data.insert_temp(id, page));
    let (_, contents) = pages[page];
    column(ui, page, inner, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| contents(ui, kit, studio));
    });
}

fn puzzle_page(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let fields = [
        (tr!("editor-title"), Field::Title),
        (tr!("editor-category"), Field::Category),
        (tr!("editor-author"), Field::Author),
    ];
    let width = fields.iter().map(|(name, _)| label_width(ui, name)).fold(62.0, f32::max);
    for (name, field) in fields {
        let mut text = studio.tabs.editing.editor.puzzle().text(field).to_owned();
        if line(ui, |ui| text_field(ui, kit, FieldLabel { key: field, name, width }, &mut text)).changed() {
            studio.tabs.editing.editor.set_text(field, text, studio.now().seconds);
        }
    }
    checks::show(ui, kit, studio);
}
