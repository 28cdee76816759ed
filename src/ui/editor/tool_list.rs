//! The Editor's left column: the tools, and the button that adds pieces.

use egui::{Color32, Id, Rect, Ui};

use super::piece_tiles::{PANEL_WIDTH, pick_piece};
use crate::app::actions::Action;
use crate::app::editor::Tool;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::keys::PASTE;
use crate::ui::kit::Kit;
use crate::ui::menu;
use crate::ui::theme::{SMALL_GAP, bold};
use crate::ui::widgets::Cut as _;

const BUTTON_HEIGHT: f32 = 58.0;
/// The height that the column needs, in points.
pub const HEIGHT: f32 = 7.0 * (BUTTON_HEIGHT + SMALL_GAP);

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
    menu::panel(&opener, PANEL_WIDTH, |ui| {
        let shapes = studio.tabs.editing.editor.palette().to_vec();
        if let Some(index) = pick_piece(ui, kit, &shapes) {
            studio.tabs.editing.editor.add(&shapes[index], studio.now().seconds);
            ui.close();
        }
        let paste = kit.button(tr!("editor-paste")).icon(Icon::PASTE).key(Some(PASTE));
        if paste.enabled(studio.tabs.editing.can_paste()).show_wide(ui, PANEL_WIDTH) {
            studio.tabs.editing.paste(None, studio.now().seconds);
            ui.close();
        }
    });
}
