//! The Editor tab: tools on the left, the board with what lies over it, and the inspector on the right or below.

mod analysis;
mod bar;
mod colours;
mod docking;
mod fields;
mod inspector;
mod modes;
mod piece_bar;
mod piece_tiles;
mod preview;
mod rules;
mod scene;
mod selection;
mod strip;
mod task;
mod tool_bar;
mod tool_list;
mod view_buttons;

use egui::{Rect, Ui};

pub use self::bar::show as show_bar;
pub use self::selection::selection_box;
use super::board;
use super::icons::Icon;
use super::kit::Kit;
use super::theme::{GAP, TARGET};
use super::widgets::Cut as _;
use crate::app::studio::Studio;
use crate::app::tabs::Tab;
use crate::language::tr;
use crate::ui::piece_names::name_pieces;

/// The height of the inspector where it lies under the board, in points.
const INSPECTOR_HEIGHT: f32 = 336.0;

/// Returns whether the window has room for the Editor: 700 by 520 points, give or take rounding.
pub fn fits(ui: &Ui) -> bool {
    let size = ui.ctx().content_rect().size();
    size.x >= 699.5 && size.y >= 519.5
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
    let is_upright = table.height() > table.width().max(tool_list::HEIGHT + margin + INSPECTOR_HEIGHT);
    let side = match table.width() {
        _ if is_upright => table.cut_bottom(INSPECTOR_HEIGHT, margin),
        ..900.0 => table.cut_right(262.0, margin),
        _ => table.cut_right(296.0, margin),
    };
    let rail = table.cut_left(tool_list::width(ui), margin);
    let mut clear = table;
    let corner = clear.cut_bottom(TARGET + GAP, 0.0);

    board::interact(ui, table, clear, studio);
    tool_list::show(ui, rail, kit, studio);
    inspector::show(ui, side, kit, studio);
    scene::paint(ui, table, kit, &studio.tabs.editing.editor, studio.now().seconds);
    name_pieces(ui, studio);
    piece_bar::show(ui, clear, kit, studio);
    let buttons = view_buttons::show(ui, corner, kit, studio);
    tool_bar::show(ui, table.with_max_y(buttons.top()), kit, studio);
}
