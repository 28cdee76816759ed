//! The picker for the figures that were found in files, beside the page that they were found on.

use egui::{Align2, Color32, Label, Role, ScrollArea, Ui, Vec2, WidgetInfo, vec2};

use super::found_page::{FoundPageView, colour_of};
use crate::app::actions;
use crate::app::finds::{Find, Finds};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, bold};
use crate::ui::widgets::halves;

/// The least distance from one tile to the next, roughly, in points.
const TILE_PITCH: f32 = 100.0;
/// The most figures of a page that have their remark written out.
const MAX_REMARKS: usize = 3;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, finds: &Finds, view: &mut FoundPageView) {
    if finds.pages.is_empty() {
        return list(ui, kit, studio, finds, None);
    }
    halves(ui, |ui, half| match half {
        0 => view.show(ui, kit, studio, finds),
        _ => list(ui, kit, studio, finds, Some(view.page)),
    });
}

fn list(ui: &mut Ui, kit: &Kit, studio: &mut Studio, finds: &Finds, page: Option<usize>) {
    let (count, fitted) = (finds.found.len(), finds.found.iter().filter(|find| find.pick.fidelity.is_fit()).count());
    let unsure = finds.found.iter().filter(|find| find.pick.fidelity.is_unsure()).count();
    let unfit = count - fitted - unsure;
    let mut sentences = vec![tr!("found-count", count = count, name = finds.name)];
    sentences.extend((unsure > 0).then(|| tr!("found-unsure").to_owned()));
    sentences.extend((unfit > 0).then(|| tr!("found-unfit", count = unfit)));
    ui.add(Label::new(kit.note(sentences.join(" "))).wrap());
    if let Some(fault) = finds.faults.last() {
        kit.problem(ui, &tr!("found-unread", count = finds.faults.len(), cause = fault));
    }
    let columns = ((ui.available_width() / TILE_PITCH) as usize).max(1);
    let (side, mut chosen) = (((ui.available_width() + GAP) / columns as f32 - GAP).floor(), None);
    let height = if page.is_some() { 2.6 } else { 3.4 } * side;
    let area = ScrollArea::vertical().id_salt("figures").max_height(height).min_scrolled_height(height);
    let numbered: Vec<(&Find, usize)> = finds.found.iter().zip(1..).collect();
    area.show_rows(ui, side, count.div_ceil(columns), |ui, rows| {
        for row in numbered.chunks(columns).take(rows.end).skip(rows.start) {
            ui.horizontal(|ui| {
                chosen = row
                    .iter()
                    .filter(|&&(find, number)| tile(ui, kit, find, number, side))
                    .fold(chosen, |_, (find, _)| Some(*find));
            });
        }
    });
    let mut noteworthy: Vec<&(&Find, usize)> = numbered
        .iter()
        .filter(|(find, _)| page.is_some() && find.page == page && find.pick.fidelity.is_noteworthy())
        .collect();
    noteworthy.sort_by_key(|(find, _)| !find.pick.fidelity.is_unsure());
    for &&(find, number) in noteworthy.iter().take(MAX_REMARKS) {
        let ((icon, colour), fidelity) =
            (warning_sign(find).unwrap_or((Icon::NOTE, kit.palette.accent)), &find.pick.fidelity);
        let remark = fidelity.remark().map(|remark| remark.to_string()).unwrap_or_default();
        kit.status(ui, icon, colour, &tr!("found-remark", number = number, remark = remark));
        let label = tr!("found-accept", number = number);
        if fidelity.is_unsure() && kit.button(&label).icon(Icon::TICK).show_wide(ui, ui.available_width()) {
            actions::accept_find(studio, number - 1);
        }
    }
    if let Some(find) = chosen {
        studio.take_up(find.pick.clone(), studio.tabs.current());
    }
    let label = tr!("found-add", count = fitted);
    if kit.button(&label).icon(Icon::SAVE).primary().enabled(fitted > 0).show_wide(ui, ui.available_width()) {
        actions::add_finds(studio, finds);
    }
}

/// Returns the icon and the colour that mark a figure that will not be added, or `None` for one that will.
fn warning_sign(find: &Find) -> Option<(Icon, Color32)> {
    let fidelity = &find.pick.fidelity;
    (!fidelity.is_fit()).then(|| (if fidelity.is_unsure() { Icon::UNSURE } else { Icon::WARNING }, colour_of(find)))
}

/// Shows the tile of a found figure, with its `number` in the corner. Returns whether it was pressed.
fn tile(ui: &mut Ui, kit: &Kit, find: &Find, number: usize, side: f32) -> bool {
    let ((id, rect), palette, pick) = (ui.allocate_space(Vec2::splat(side)), &kit.palette, &find.pick);
    let name = pick
        .fidelity
        .remark()
        .map_or(pick.title().to_owned(), |remark| tr!("found-tile", title = pick.title(), remark = remark));
    let response = kit.figure_tile(ui, id, rect, &pick.puzzle, &name, warning_sign(find).map(|(_, colour)| colour));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.painter().text(rect.left_top() + vec2(7.0, 5.0), Align2::LEFT_TOP, number, bold(11.0), palette.faint);
    if let Some((icon, colour)) = warning_sign(find) {
        kit.paint_icon(ui.painter(), icon, rect.right_top() + vec2(-14.0, 14.0), 17.0, colour);
    }
    response.clicked()
}
