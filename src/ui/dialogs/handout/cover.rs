//! The cover over a preview that would show the figure of an unsolved round on Hard upright.

use egui::{Align2, Rect, Role, Ui, vec2};

use crate::language::tr;
use crate::library::Pick;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::text::paint_within;
use crate::ui::theme::{CARD_ROUNDING, GAP, TARGET, regular};
use crate::ui::widgets::{Cut as _, name_area};

/// The room for the words and the button together, in points.
const MAX_WIDTH: f32 = 260.0;
const HEIGHT: f32 = 132.0;

#[derive(Default)]
pub struct PreviewCover {
    is_lifted: bool,
}

impl PreviewCover {
    /// Shows the cover at `rect` if the preview of `items` needs one. Returns whether it does.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, kit: &Kit, items: &[Pick]) -> bool {
        if self.is_lifted || !items.iter().any(|item| kit.is_turned(&item.puzzle)) {
            return false;
        }
        ui.painter().rect_filled(rect, CARD_ROUNDING, kit.palette.well);
        let mut room = Rect::from_center_size(rect.center(), vec2((rect.width() - 2.0 * GAP).min(MAX_WIDTH), HEIGHT));
        let (button, words) = (room.cut_bottom(TARGET, GAP), tr!("shelf-covered"));
        let line = paint_within(ui.painter(), room, Align2::CENTER_BOTTOM, words, &regular(14.0), kit.palette.text);
        name_area(ui, line, "cover", Role::Label, words);
        self.is_lifted = kit.button(tr!("shelf-uncover")).icon(Icon::SHOW).show_at(ui, button);
        true
    }
}
