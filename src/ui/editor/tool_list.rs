//! The Editor's left column: the tools, and one button for each shape that can be added.

use egui::{CursorIcon, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::app::actions::Action;
use crate::app::board::{View, piece_name};
use crate::app::editor::Tool;
use crate::app::studio::Studio;
use crate::geometry::Bounds;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::text::fitted_label;
use crate::ui::theme::{ROUNDING, regular};

const SMALL_GAP: f32 = 4.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, width) = (studio.now().seconds, ui.available_width());
    ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
    for (tool, name, icon, tip) in [
        (Tool::Move, tr!("tool-move"), Icon::MOVE, tr!("tool-move-tip")),
        (Tool::Piece, tr!("tool-piece"), Icon::PIECE, tr!("tool-piece-tip")),
        (Tool::Cut, tr!("tool-cut"), Icon::CUT, tr!("tool-cut-tip")),
        (Tool::Cells, tr!("tool-cells"), Icon::CELLS, tr!("tool-cells-tip")),
        (Tool::Outline, tr!("tool-outline"), Icon::OUTLINE, tr!("tool-outline-tip")),
        (Tool::Sketch, tr!("tool-sketch"), Icon::SKETCH, tr!("tool-sketch-tip")),
    ] {
        let is_chosen = studio.tabs.editing.editor.tool() == tool;
        if kit
            .button(name)
            .icon(icon)
            .label_if_roomy()
            .tip(tip)
            .for_action(Action::Tool(tool), studio)
            .chosen(is_chosen)
            .show_wide(ui, width)
        {
            studio.tabs.editing.editor.set_tool(tool, now);
        }
    }
    ui.add_space(8.0);
    ui.vertical_centered(|ui| ui.add(fitted_label(ui, tr!("tool-add"), &regular(13.0), kit.palette.faint, 0.0)));
    ScrollArea::vertical().show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            shape_buttons(ui, kit, studio, if kit.is_compact { width } else { (width - SMALL_GAP) / 2.0 });
        })
    });
}

fn shape_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio, side: f32) {
    let pieces = studio.tabs.editing.editor.palette().to_vec();
    let largest = pieces.iter().map(|piece| piece.bounds().size()).map(|size| size.x.max(size.y)).fold(0.0, f64::max);
    for (index, piece) in pieces.iter().enumerate() {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        let name = || tr!("tool-add-piece", piece = piece_name(&pieces, index));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        let fill = if response.hovered() { kit.palette.well } else { kit.palette.card };
        ui.painter().rect(rect, ROUNDING, fill, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
        kit.paint_focus(ui, &response, ROUNDING);
        let view = View::fitting(Bounds::around(piece.bounds().centre(), largest / 2.0), viewport(rect.expand(14.0)));
        let (easel, colour) = (
            Easel { painter: ui.painter().clone(), view, kit },
            if kit.has_safe_colours { kit.palette.accent } else { kit.colour_of(piece, index) },
        );
        easel.shape(piece, piece.pose.into(), colour, Stroke::new(1.0, colour));
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(name())).clicked() {
            studio.tabs.editing.editor.add(piece, studio.now().seconds);
        }
    }
}
