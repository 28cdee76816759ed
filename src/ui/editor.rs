//! The Editor tab: pieces to add, the board, its buttons and the inspector.

use egui::{
    Align2, Color32, CursorIcon, Label, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::icons::Icon;
use super::kit::Kit;
use super::paint::{Easel, viewport};
use super::theme::{GAP, ROUNDING, TARGET, regular};
use super::widgets::{Cut as _, column, row};
use super::{board, inspector};
use crate::app::board::{View, piece_name};
use crate::app::editor::Editor;
use crate::app::studio::Studio;
use crate::dock::DockKind;
use crate::geometry::Bounds;
use crate::store::Texture;

pub fn show(ui: &mut Ui, body: Rect, kit: &Kit, studio: &mut Studio) {
    let (mut table, margin) = (body.shrink(kit.margin()), kit.margin());
    let side = table.cut_right(if kit.is_compact { 232.0 } else { 288.0 }, margin);
    let rail = table.cut_left(if kit.is_compact { 52.0 } else { 64.0 }, margin);
    let mut tools = table.cut_bottom(TARGET, margin);

    board::interact(ui, table, studio);
    column(ui, "palette", rail, |ui| palette(ui, kit, studio));
    board::buttons(ui, kit, studio, false, &mut || tools.cut_left(TARGET + 4.0, 4.0));
    let delete = kit.button("Delete").icon(Icon::DELETE).icon_only().tip("The selected piece");
    if delete.enabled(studio.editor.board.selected().is_some()).show_at(ui, tools.cut_left(TARGET + 4.0, 2.0 * GAP)) {
        studio.editor.delete(studio.now().seconds);
    }
    if !kit.is_compact {
        row(ui, "status", tools, |ui| ui.add(Label::new(kit.note(status(&studio.editor))).truncate()));
    }
    inspector::show(ui, side, kit, studio);
    paint(ui, table, kit, &studio.editor, studio.now().seconds);
    board::name_pieces(ui, studio);
}

fn paint(ui: &Ui, rect: Rect, kit: &Kit, editor: &Editor, now: f64) {
    let easel = board::paint_cloth(ui, rect, kit, editor.board.camera.view(now));
    if editor.pieces().is_empty() {
        kit.paint_icon(
            &easel.painter,
            Texture::NullStudyImage.into(),
            rect.center() - vec2(0.0, 24.0),
            200.0,
            kit.palette.faint,
        );
        let words = "Add pieces from the left, or drop a file here.";
        easel.painter.text(
            rect.center() + vec2(0.0, 96.0),
            Align2::CENTER_CENTER,
            words,
            regular(15.0),
            kit.palette.faint,
        );
    }
    board::paint_pieces(&easel, &editor.board, editor.pieces(), now);
    for overlap in editor.overlaps() {
        easel.fill(&overlap.regions, Color32::from_rgba_unmultiplied(0x8c, 0x00, 0x14, 190));
        kit.paint_icon(&easel.painter, Icon::WARNING, easel.at(overlap.place()), 18.0, Color32::WHITE);
    }
}

/// One button for each shape that can be added.
fn palette(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    ui.vertical_centered(|ui| ui.label(kit.note("Add")));
    let (pieces, size) = (studio.editor.palette().to_vec(), Vec2::splat(ui.available_width()));
    let largest = pieces.iter().map(|piece| piece.bounds().size()).map(|size| size.x.max(size.y)).fold(0.0, f64::max);
    ScrollArea::vertical().show(ui, |ui| {
        for (index, piece) in pieces.iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let name = || format!("Add a {}", piece_name(&pieces, index));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            let fill = if response.hovered() { kit.palette.well } else { kit.palette.card };
            ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
            kit.paint_focus(ui, &response, ROUNDING);
            let view =
                View::fitting(Bounds::around(piece.bounds().centre(), largest / 2.0), viewport(rect.expand(13.0)));
            let (easel, colour) = (Easel { painter: ui.painter().clone(), view, kit }, kit.colour_of(piece, index));
            easel.shape(piece, piece.pose.into(), colour, Stroke::new(1.0, colour));
            if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(name())).clicked() {
                studio.add_piece(piece);
            }
        }
    });
}

fn status(editor: &Editor) -> &'static str {
    let board = &editor.board;
    match board.ghost(editor.pieces()).map(|(_, dock)| dock.kind) {
        Some(DockKind::CornerToCorner) => "Docks corner to corner  ·  hold Ctrl to place freely",
        Some(DockKind::CornerToMidpoint) => "Docks corner to mid-edge  ·  hold Ctrl to place freely",
        Some(DockKind::EdgeToEdge) => "Docks edge to edge  ·  hold Ctrl to place freely",
        Some(DockKind::CornerToEdge) => "Docks corner to edge  ·  hold Ctrl to place freely",
        Some(DockKind::PushedOut) => "It is pushed out when you let go  ·  hold Ctrl to leave it",
        None if !board.is_docking() => "Placing freely",
        None if board.selected().is_some() => "Turn it by its handle  ·  double-click to flip it",
        None => "Drag the pieces together to make a figure",
    }
}
