//! Where the selected pieces lie on the screen, so that what floats over the board can keep clear of them.

use egui::{Popup, Rect, RectAlign, Response, Ui, Vec2, pos2};

use crate::app::editor::Editor;
use crate::model::Piece;
use crate::ui::menu;
use crate::ui::paint::position;
use crate::ui::theme::GAP;

/// The box on the screen around one of the Editor's pieces.
pub fn piece_box(editor: &Editor, piece: &Piece, now: f64) -> Rect {
    let view = editor.board().camera.view(now);
    let corners = piece.polygon().corners.into_iter().map(|corner| Rect::from_pos(position(view.to_screen(corner))));
    corners.fold(Rect::NOTHING, Rect::union)
}

/// The box on the screen around the selected pieces, which is [`Rect::NOTHING`] if there are none.
pub fn selection_box(editor: &Editor, now: f64) -> Rect {
    let boxes = editor.board().selection().iter().map(|&index| piece_box(editor, &editor.pieces()[index], now));
    boxes.fold(Rect::NOTHING, Rect::union)
}

/// Shows the widgets of `add`, `width` wide, in a panel that a click on `opener` opens, and that hides as little of
/// the box `selection` as it can.
pub fn panel_clear_of(selection: Rect, opener: &Response, width: f32, add: impl FnOnce(&mut Ui)) {
    let (popup, screen, button) = (Popup::menu(opener), opener.ctx.content_rect(), opener.rect.expand(GAP));
    let shown = opener.ctx.memory(|memory| memory.area_rect(popup.get_id()));
    let size = shown.map_or(Vec2::splat(width), |rect| rect.size());
    let corners = [
        button.left_bottom(),
        pos2(button.left(), button.top() - size.y),
        pos2(selection.right() + GAP, button.bottom()),
        pos2(selection.left() - GAP - size.x, button.bottom()),
        pos2(selection.right() + GAP, button.top() - size.y),
        pos2(selection.left() - GAP - size.x, button.top() - size.y),
    ];
    let places = corners.map(|corner| Rect::from_min_size(corner.min(screen.max - size).max(screen.min), size));
    let hidden = |place: &Rect| {
        let shared = place.intersect(selection).size().max(Vec2::ZERO);
        ((shared.x * shared.y) as u32, place.intersects(opener.rect))
    };
    let corner = places.into_iter().min_by_key(hidden).map_or(button.min, |place| place.min);
    menu::show_panel(popup.at_position(corner).align(RectAlign::BOTTOM_START).align_alternatives(&[]), width, add);
}
