//! What Home and the gallery share: a page that scrolls, and columns of tiles.

use egui::{Key, Rect, ScrollArea, Ui, vec2};

use crate::app::studio::Studio;
use crate::ui::kit::Kit;
use crate::ui::widgets::column;

/// The greatest width of a page's contents, in points. A wider window gets wider margins.
const MAX_PAGE_WIDTH: f32 = 1500.0;

/// Shows a page that scrolls within `body`. `add` gets the room from the top of the page down, and a test of whether a
/// rectangle is visible and so needs drawing. It returns the height that it has used.
pub fn scrolled(
    ui: &mut Ui,
    body: Rect,
    key: &str,
    kit: &Kit,
    add: impl FnOnce(&mut Ui, Rect, &dyn Fn(Rect) -> bool) -> f32,
) {
    let margin = if kit.is_narrow { 12.0 } else { 22.0 };
    column(ui, key, body, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let pages =
                ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, pages * body.height()));
            }
            // While the keyboard is in use, one more row each way is drawn, so that the focus has somewhere to go.
            let visible = body.expand(if ui.memory(|memory| memory.focused().is_some()) { 260.0 } else { 0.0 });
            let width = (body.width() - 2.0 * margin).min(MAX_PAGE_WIDTH);
            let corner = egui::pos2(body.center().x - width / 2.0, ui.max_rect().top() + margin.min(18.0));
            let height =
                add(ui, Rect::from_min_size(corner, vec2(width, f32::MAX / 2.0)), &|part| part.intersects(visible));
            ui.expand_to_include_y(corner.y + height + margin);
        });
    });
}

/// The layout of the columns of tiles on a page.
#[derive(Clone, Copy)]
pub struct Columns {
    pub count: usize,
    /// The side of a tile, in points.
    pub side: f32,
    gap: f32,
}

impl Columns {
    pub fn of(width: f32, kit: &Kit, studio: &Studio) -> Self {
        let min_side = if kit.is_narrow || kit.is_low { 100.0 } else { 120.0 }
            * if studio.settings().little_ones { 1.4 } else { 1.0 };
        let gap = if kit.is_narrow { 10.0 } else { 14.0 };
        let count = (((width + gap) / (min_side + gap)) as usize).max(2);
        Self { count, side: ((width + gap) / count as f32 - gap).floor(), gap }
    }

    /// Returns the offset of the left edge of the tile in column `rank`. If `is_paired`, the two tiles of each pair
    /// stand closer together.
    pub fn left(self, rank: usize, is_paired: bool) -> f32 {
        rank as f32 * (self.side + self.gap) - if is_paired && rank % 2 == 1 { self.gap - 3.0 } else { 0.0 }
    }
}
