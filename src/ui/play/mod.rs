//! The Play tab while a puzzle is on the board, and test play in the Editor.

mod cards;
mod carousel;
pub mod gallery;
mod scene;
mod sidebar;
mod tile;

use egui::{Rect, Ui};

use super::board;
use super::kit::Kit;
use super::widgets::Cut as _;
use crate::app::studio::{Screen, Studio};

pub fn show(ui: &mut Ui, mut body: Rect, kit: &Kit, studio: &mut Studio) {
    let width = if kit.is_compact { 200.0 } else { 272.0 };
    let strip =
        (studio.screen() == Screen::Round).then(|| body.cut_bottom(if kit.is_compact { 96.0 } else { 128.0 }, 0.0));
    let mut table = body.shrink(kit.margin());
    let side = table.cut_right(width, kit.margin());
    board::interact(ui, table, cards::clear_part(ui.ctx(), table, studio), studio);
    sidebar::show(ui, side, kit, studio);
    if let Some(strip) = strip {
        carousel::show(ui, strip, width, kit, studio);
    }
    scene::paint(ui, table, kit, studio);
    if !studio.play.is_hidden() {
        board::name_pieces(ui, studio);
    }
    cards::show(ui.ctx(), table, kit, studio);
}
