//! The buttons in the board's corner, for what helps the author and is no part of the puzzle.

use egui::{Align2, Rect, Response, Ui, vec2};

use super::fields::number_line;
use super::strip::Strip;
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::editor::Editor;
use crate::app::studio::Studio;
use crate::geometry::Tile;
use crate::language::tr;
use crate::ui::button::Button;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::cells;

/// Shows the buttons at the right end of `room`, and returns the rectangle that they cover.
pub fn show(ui: &Ui, room: Rect, kit: &Kit, studio: &mut Studio) -> Rect {
    let at = room.right_bottom() - vec2(GAP, GAP);
    Strip { key: "view buttons", pivot: Align2::RIGHT_BOTTOM, at, room }.show_loose(ui, &mut |ui| {
        let editor = &studio.tabs.editing.editor;
        let is_all_in_view = editor
            .board()
            .camera
            .visible_area()
            .is_some_and(|visible| editor.pieces().iter().all(|piece| visible.contains(piece.pose.position)));
        let (is_free, has_grid) = (editor.board().is_free(), editor.grid().tile.is_some());
        for (is_needed, label, command) in [
            (is_free, tr!("menu-dock-pieces"), Command::ToggleFree),
            (!is_all_in_view, tr!("board-reset-view"), Command::ResetView),
        ] {
            if is_needed && kit.button(label).for_action(Action::Board(command), studio).show(ui) {
                Action::Board(command).perform(studio);
            }
        }
        let onwards = kit.button(tr!("offers-save-and-go-on")).primary();
        if studio.is_adjusting_for_sitting() && onwards.enabled(Action::Save.is_offered(studio)).show(ui) {
            Action::Save.perform(studio);
        }
        if studio.tabs.editing.editor.underlay().is_some() {
            let opener = ui.push_id("picture", |ui| kit.button(tr!("editor-underlay")).menu(false).respond(ui, None));
            underlay_menu(&opener.inner, kit, &mut studio.tabs.editing.editor);
        }
        let opener = ui.push_id("grid", |ui| kit.button(tr!("editor-grid")).menu(has_grid).respond(ui, None));
        menu::panel(&opener.inner, 280.0, |ui| grid_panel(ui, kit, studio));
    })
}

fn underlay_menu(opener: &Response, kit: &Kit, editor: &mut Editor) {
    let is_shown = editor.is_underlay_shown;
    let toggle = if is_shown { tr!("editor-hide-picture") } else { tr!("editor-show-picture") };
    let entries = [kit.button(toggle).icon(Icon::SHOW), kit.button(tr!("tool-remove-picture")).icon(Icon::DELETE)];
    match menu::show(opener, &entries.map(Button::flat)) {
        Some(0) => editor.is_underlay_shown ^= true,
        Some(_) => editor.remove_underlay(),
        None => {}
    }
}

fn grid_panel(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 2.0 * TARGET + 4.0));
    let (now, mut next, editor) = (studio.now().seconds, cells(rect, 2, 4.0), &mut studio.tabs.editing.editor);
    for (tile, name, icon) in [
        (None, tr!("editor-no-grid"), Icon::NO_GRID),
        (Some(Tile::Triangle), tr!("editor-triangles"), Icon::TRIANGLE),
        (Some(Tile::Square), tr!("editor-squares"), Icon::SQUARES),
        (Some(Tile::Hexagon), tr!("editor-hexagons"), Icon::HEXAGON),
    ] {
        if kit.button(name).icon(icon).chosen(editor.grid().tile == tile).show_at(ui, next()) {
            editor.set_tile(tile, now);
            ui.close();
        }
    }
    let size = editor.grid().size;
    number_line(ui, kit, studio, "cell size", tr!("editor-cell-size"), size, Editor::set_cell_size);
}
