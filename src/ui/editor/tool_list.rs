//! The Editor's left column: the tools, and the button that adds pieces.

use egui::{Color32, Id, Rect, ScrollArea, Stroke, Ui, Vec2};

use crate::app::actions::Action;
use crate::app::board::{View, piece_name};
use crate::app::editor::Tool;
use crate::app::studio::Studio;
use crate::geometry::Bounds;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::keys::PASTE;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::{SMALL_GAP, bold};
use crate::ui::widgets::Cut as _;

const BUTTON_HEIGHT: f32 = 58.0;
/// The height that the column needs, in points.
pub const HEIGHT: f32 = 7.0 * (BUTTON_HEIGHT + SMALL_GAP);
/// The side of the button for a shape that can be added, in points.
const SHAPE_SIDE: f32 = 52.0;
const SHAPES_PER_ROW: f32 = 5.0;

/// Each tool with its name, its icon and its tooltip.
fn tools() -> [(Tool, &'static str, Icon, &'static str); 6] {
    [
        (Tool::Move, tr!("tool-move"), Icon::MOVE, tr!("tool-move-tip")),
        (Tool::Sketch, tr!("tool-sketch"), Icon::SKETCH, tr!("tool-sketch-tip")),
        (Tool::Outline, tr!("tool-outline"), Icon::OUTLINE, tr!("tool-outline-tip")),
        (Tool::Piece, tr!("tool-piece"), Icon::PIECE, tr!("tool-piece-tip")),
        (Tool::Cut, tr!("tool-cut"), Icon::CUT, tr!("tool-cut-tip")),
        (Tool::Cells, tr!("tool-cells"), Icon::CELLS, tr!("tool-cells-tip")),
    ]
}

/// The column's width, which has room for the longest word on its buttons.
pub fn width(ui: &Ui) -> f32 {
    let words = tools().into_iter().map(|(_, name, ..)| name).chain([tr!("tool-add")]).flat_map(str::split_whitespace);
    let width_of = |word: &str| ui.painter().layout_no_wrap(word.to_owned(), bold(12.0), Color32::PLACEHOLDER).size().x;
    (words.map(width_of).fold(0.0, f32::max).ceil() + 8.0).clamp(64.0, 96.0)
}

pub fn show(ui: &mut Ui, mut rail: Rect, kit: &Kit, studio: &mut Studio) {
    for (tool, name, icon, tip) in tools() {
        let button = kit.button(name).icon(icon).stacked().tip(tip).chosen(studio.tabs.editing.editor.tool() == tool);
        button.act(ui, rail.cut_top(BUTTON_HEIGHT, SMALL_GAP), Action::Tool(tool), studio);
    }
    let add = kit.button(tr!("tool-add")).icon(Icon::NEW).stacked();
    let opener = add.respond_at(ui, rail.cut_bottom(BUTTON_HEIGHT, 0.0), Id::unique("add pieces"));
    let width = SHAPES_PER_ROW * (SHAPE_SIDE + SMALL_GAP) - SMALL_GAP;
    menu::panel(&opener, width, |ui| {
        let shapes = ScrollArea::vertical().max_height(5.5 * SHAPE_SIDE).min_scrolled_height(5.5 * SHAPE_SIDE);
        shapes.show(ui, |ui| ui.horizontal_wrapped(|ui| shape_buttons(ui, kit, studio)));
        let paste = kit.button(tr!("editor-paste")).icon(Icon::PASTE).key(Some(PASTE));
        if paste.enabled(studio.tabs.editing.can_paste()).show_wide(ui, width) {
            studio.tabs.editing.paste(None, studio.now().seconds);
            ui.close();
        }
    });
}

fn shape_buttons(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let pieces = studio.tabs.editing.editor.palette().to_vec();
    let largest = pieces.iter().map(|piece| piece.bounds().size()).map(|size| size.x.max(size.y)).fold(0.0, f64::max);
    for (index, piece) in pieces.iter().enumerate() {
        let (id, rect) = ui.allocate_space(Vec2::splat(SHAPE_SIDE));
        let name = tr!("tool-add-piece", piece = piece_name(&pieces, index));
        let response = kit.picture_button(ui, id, rect, &name, false);
        let view = View::fitting(Bounds::around(piece.bounds().centre(), largest / 2.0), viewport(rect.expand(14.0)));
        let (easel, colour) = (
            Easel { painter: ui.painter().clone(), view, kit },
            if kit.has_safe_colours { kit.palette.accent } else { kit.colour_of(piece, index) },
        );
        easel.shape(piece, piece.pose.into(), colour, Stroke::new(1.0, colour.lerp_to_gamma(Color32::BLACK, 0.32)));
        if response.on_hover_text(name).clicked() {
            studio.tabs.editing.editor.add(piece, studio.now().seconds);
            ui.close();
        }
    }
}
