//! Where the win's card lies, so that it leaves the figure in sight.

use egui::{Pos2, Rect, Vec2};

use crate::app::play::Round;
use crate::model::bounds;
use crate::ui::paint::{position, viewport};
use crate::ui::theme::GAP;
use crate::ui::widgets::Cut as _;

/// The least side of the room beside the card that the figure is moved into, in points.
const MIN_FIGURE_ROOM: f32 = 90.0;

/// Returns the centre of a card of this `size`, on the side of `table` where the figure leaves most room. If the card
/// covers the figure even there, the view glides so that it does not.
pub fn make_room(round: &mut Round, table: Rect, size: Vec2, now: f64) -> Pos2 {
    // The card is placed by where the view is going, so that its buttons stand still.
    let (area, view) = (bounds(&round.figure_pieces()), round.board.camera.view(f64::MAX));
    let figure = Rect::from_points(&area.corners().map(|corner| position(view.to_screen(corner))));
    let (edge, is_upright) = (table.shrink(GAP), table.height() > table.width());
    let (first, second) = if is_upright {
        (table.with_max_y(figure.top()), table.with_min_y(figure.bottom()))
    } else {
        (table.with_max_x(figure.left()), table.with_min_x(figure.right()))
    };
    let is_first = !is_upright && first.width() > second.width() || first.height() > second.height().max(size.y);
    let room = if is_first { first } else { second };
    let centre = edge.shrink2((size / 2.0).min(edge.size() / 2.0)).clamp(room.center());
    let mut free = edge;
    match (is_upright, is_first) {
        (true, true) => free.cut_top(size.y, 0.0),
        (true, false) => free.cut_bottom(size.y, 0.0),
        (false, true) => free.cut_left(size.x, 0.0),
        (false, false) => free.cut_right(size.x, 0.0),
    };
    let is_needed = Rect::from_center_size(centre, size).intersects(figure) || round.board.camera.is_aside();
    let is_at_rest = round.board.is_idle() && round.board.selected().is_none();
    if is_needed && is_at_rest && free.size().min_elem() >= MIN_FIGURE_ROOM {
        round.board.show_within(area, viewport(free.shrink(1.5 * GAP)), now);
    }
    centre
}
