//! The picker for a file or a page with many figures.

use std::sync::Arc;

use egui::{Align2, Label, Role, ScrollArea, Ui, Vec2, WidgetInfo, vec2};

use crate::app::opener::Finds;
use crate::app::studio::Studio;
use crate::game::Source;
use crate::library::Pick;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, bold};
use crate::ui::widgets::counted;

const COLUMNS: usize = 6;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, finds: &Arc<Finds>) {
    let (count, fitted) = (finds.found.len(), finds.found.iter().filter(|find| find.fidelity.is_fit()).count());
    let unfit = if fitted < count {
        format!(" The {} marked in red did not fit, and can be finished by hand.", count - fitted)
    } else {
        String::new()
    };
    ui.add(Label::new(kit.note(format!("{} in {}.{unfit}", counted(count, "figure"), finds.file.name()))).wrap());
    if let Some(fault) = finds.faults.first() {
        kit.problem(ui, &format!("{} left out. {fault}", counted(finds.faults.len(), "figure")));
    }
    let (side, mut chosen) = (((ui.available_width() + GAP) / COLUMNS as f32 - GAP).floor(), None);
    let area = ScrollArea::vertical().id_salt("figures").max_height(3.4 * side).min_scrolled_height(3.4 * side);
    area.show_rows(ui, side, count.div_ceil(COLUMNS), |ui, rows| {
        for row in finds.found.chunks(COLUMNS).take(rows.end).skip(rows.start) {
            ui.horizontal(|ui| {
                chosen = row.iter().filter(|find| tile(ui, kit, find, side)).fold(chosen, |_, find| Some(find));
            });
        }
    });
    if let Some(find) = chosen {
        studio.take_up(find.clone(), studio.tab());
    }
    let label = format!("Add {} to my library", counted(fitted, "puzzle"));
    if kit.button(&label).icon(Icon::SAVE).enabled(fitted > 0).show_wide(ui, ui.available_width()) {
        studio.add_finds(Arc::clone(finds));
    }
}

/// Returns whether it was pressed.
fn tile(ui: &mut Ui, kit: &Kit, find: &Pick, side: f32) -> bool {
    let ((id, rect), palette) = (ui.allocate_space(Vec2::splat(side)), &kit.palette);
    let name = find.fidelity.remark().map_or(find.title().to_owned(), |remark| format!("{}, {remark}", find.title()));
    let response =
        kit.figure_tile(ui, (id, rect), &find.puzzle, &name, (!find.fidelity.is_fit()).then_some(palette.bad));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let number = if let Some(Source::Figure { index, .. }) = find.source { index + 1 } else { 1 };
    ui.painter().text(rect.left_top() + vec2(7.0, 5.0), Align2::LEFT_TOP, number, bold(11.0), palette.faint);
    if !find.fidelity.is_fit() {
        kit.paint_icon(ui.painter(), Icon::WARNING, rect.right_top() + vec2(-14.0, 14.0), 17.0, palette.bad);
    }
    response.clicked()
}
