//! A card with a line of buttons, which floats over the board.

use egui::{Align, Align2, Area, Context, Id, Layout, Margin, Order, Pos2, Rect, TextWrapMode, Ui, Vec2, vec2};

use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};

const PADDING: i8 = 4;

/// Where a strip lies on the board.
#[derive(Clone, Copy)]
pub struct Strip {
    pub key: &'static str,
    /// The point of the strip that lies at `at`.
    pub pivot: Align2,
    pub at: Pos2,
    /// The part of the board that the strip stays in. Its buttons take more lines if they are wider than that.
    pub room: Rect,
}

/// The size that the strip called `key` had when it was last shown.
pub fn size_of(context: &Context, key: &'static str) -> Vec2 {
    context.memory(|memory| memory.area_rect(Id::unique(key))).map_or(vec2(8.0, 1.0) * TARGET, |rect| rect.size())
}

impl Strip {
    /// Shows the widgets of `add` on a card.
    pub fn show(self, ui: &Ui, kit: &Kit, add: &mut dyn FnMut(&mut Ui)) {
        self.show_bare(ui, &mut |ui| {
            ui.set_max_width(ui.max_rect().width() - 2.0 * f32::from(PADDING + 1));
            let width = ui.max_rect().width();
            kit.floating_frame().inner_margin(Margin::same(PADDING)).show(ui, |ui| lines(ui, width, add));
        });
    }

    /// Shows the widgets of `add` with no card behind them. Returns the rectangle that they cover.
    pub fn show_loose(self, ui: &Ui, add: &mut dyn FnMut(&mut Ui)) -> Rect {
        self.show_bare(ui, &mut |ui| lines(ui, ui.max_rect().width(), add))
    }

    fn show_bare(self, ui: &Ui, add: &mut dyn FnMut(&mut Ui)) -> Rect {
        let area = Area::new(Id::unique(self.key)).order(Order::Middle).pivot(self.pivot).movable(false);
        let shown = area.fixed_pos(self.at).show(ui.ctx(), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing = Vec2::splat(4.0);
            ui.set_max_width(self.room.width() - 2.0 * GAP);
            add(ui);
        });
        shown.response.rect
    }
}

fn lines(ui: &mut Ui, width: f32, add: &mut dyn FnMut(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(width, TARGET), Layout::left_to_right(Align::Center).with_main_wrap(true), add);
}
