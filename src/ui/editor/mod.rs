//! The Editor tab: tools on the left, the board with its buttons, and the inspector on the right.

mod checks;
mod fields;
mod inspector;
mod rules;
mod scene;
mod selection;
mod tool_bar;
mod tool_list;

use egui::{Rect, Ui};

use self::fields::{FieldLabel, label_width, number_field};
use super::board;
use super::icons::Icon;
use super::kit::Kit;
use super::theme::TARGET;
use super::widgets::{Cut as _, cells, column, row};
use crate::app::actions::Action;
use crate::app::editor::Editor;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::geometry::Tile;
use crate::language::tr;
use crate::ui::piece_names::name_pieces;

/// Returns whether the window has room for the Editor: 768 by 520 points, give or take rounding.
pub fn fits(ui: &Ui) -> bool {
    let size = ui.ctx().content_rect().size();
    size.x >= 767.5 && size.y >= 519.5
}

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    if !fits(ui) {
        return kit.float(ui.ctx(), "too small", egui::Align2::CENTER_CENTER, body.center(), 280.0, |ui| {
            ui.label(kit.heading(tr!("editor-too-small"), 18.0));
            let words = tr!("editor-too-small-note");
            ui.add(egui::Label::new(kit.note(words)).wrap());
            if kit.button(tr!("editor-go-to-play")).icon(Icon::PLAY).primary().show_wide(ui, ui.available_width()) {
                studio.switch_to(Tab::Play);
            }
        });
    }
    let (mut table, margin) = (body.shrink(kit.margin()), kit.margin());
    let side = table.cut_right(if kit.is_compact { 244.0 } else { 288.0 }, margin);
    let rail = table.cut_left(if kit.is_compact { TARGET } else { 104.0 }, margin);
    let mut buttons = table.cut_bottom(TARGET, margin);
    // In a small window the grid's buttons need a line of their own.
    let grid_width = 264.0 + cell_size_label(ui).width;
    let grid = if buttons.width() < 404.0 + grid_width {
        table.cut_bottom(TARGET, margin)
    } else {
        buttons.cut_right(grid_width, 0.0)
    };

    board::interact(ui, table, table, studio);
    column(ui, "rail", rail, |ui| tool_list::show(ui, kit, studio));
    board::buttons(ui, kit, studio, &mut || buttons.cut_left(TARGET, 4.0));
    let delete = kit.button(tr!("common-delete")).icon(Icon::DELETE).icon_only().tip(tr!("editor-delete-tip"));
    let has_piece = studio.tabs.editing.editor.board().selected().is_some();
    delete.enabled(has_piece).act(ui, buttons.cut_left(TARGET, 0.0), Action::Delete, studio);
    grid_buttons(ui, grid, kit, studio);
    inspector::show(ui, side, kit, studio);
    scene::paint(ui, table, kit, &studio.tabs.editing.editor, studio.now().seconds);
    name_pieces(ui, studio);
    tool_bar::show(ui, table, kit, studio);
}

fn cell_size_label(ui: &Ui) -> FieldLabel<'static, &'static str> {
    let name = tr!("editor-cell-size");
    FieldLabel { key: "cell size", name, width: label_width(ui, name).clamp(52.0, 140.0) }
}

fn grid_buttons(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (now, mut next) = (studio.now().seconds, cells(rect.cut_left(4.0 * (TARGET + 4.0) - 4.0, 10.0), 4, 4.0));
    let (editor, mut problem) = (&mut studio.tabs.editing.editor, None);
    for (tile, name, icon) in [
        (None, tr!("editor-no-grid"), Icon::NO_GRID),
        (Some(Tile::Triangle), tr!("editor-triangles"), Icon::TRIANGLE),
        (Some(Tile::Square), tr!("editor-squares"), Icon::SQUARES),
        (Some(Tile::Hexagon), tr!("editor-hexagons"), Icon::HEXAGON),
    ] {
        if kit.button(name).icon(icon).icon_only().chosen(editor.grid().tile == tile).show_at(ui, next()) {
            editor.set_tile(tile, now);
        }
    }
    // The field has room for two decimals.
    let size = (100.0 * editor.grid().size).round() / 100.0;
    let label = cell_size_label(ui);
    row(ui, "cell size", rect.cut_left(label.width + 66.0, 0.0), |ui| {
        problem = number_field(ui, kit, studio, label, size, Editor::set_cell_size);
    });
    if let Some(problem) = problem {
        studio.services().events.refuse(problem);
    }
}
