//! The pictures of the offers: a silhouette of each, and the chosen one large, in its pieces.

use egui::{Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::board::{View, piece_name};
use crate::app::offers::{OFFERS_PER_PAGE, Offer, OfferKind, Offers};
use crate::geometry::{Bounds, Point, Pose};
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, point, viewport};
use crate::ui::theme::{GAP, ROUNDING, regular};
use crate::ui::widgets::paint_text;

/// The side of the subject's picture in the corner of the large view, as a share of that view's height.
const INSET_SHARE: f32 = 0.26;

/// Shows the page's offers at `places`, and chooses the one that is pressed. Returns whether it was a double click.
pub fn tiles(ui: &Ui, places: [Rect; OFFERS_PER_PAGE], kit: &Kit, offers: &mut Offers) -> bool {
    let (shown, mut pressed): (Vec<_>, _) = (offers.shown().collect(), None);
    for (slot, rect) in places.into_iter().enumerate() {
        let Some(&(index, offer)) = shown.get(slot) else {
            ui.painter().rect_filled(rect, ROUNDING, kit.palette.well.gamma_multiply(0.6));
            if offers.is_searching() && slot == shown.len() {
                let (words, colour) = (tr!("offers-searching"), kit.palette.faint);
                paint_text(ui, Align2::CENTER_CENTER, rect.center(), rect.width(), words, regular(13.0), colour);
            }
            continue;
        };
        let is_chosen = offers.chosen().is_some_and(|(chosen, _)| chosen == index);
        let response = tile(ui, rect, kit, index, offer, is_chosen);
        if response.clicked() {
            pressed = Some((index, response.double_clicked()));
        }
    }
    pressed.is_some_and(|(index, is_taken)| {
        offers.choose(index);
        is_taken
    })
}

fn tile(ui: &Ui, rect: Rect, kit: &Kit, index: usize, offer: &Offer, is_chosen: bool) -> Response {
    let caption = match offer.kind {
        OfferKind::Figure => None,
        OfferKind::TwoSets => Some(tr!("offers-of-two-sets").to_owned()),
        OfferKind::Cut(rating) => Some(tr!("offers-rating", rating = rating)),
    };
    let number = index + 1;
    let captioned = |caption: &String| tr!("offers-tile", number = number, merit = caption);
    let name = caption.as_ref().map_or_else(|| tr!("offers-number", number = number), captioned);
    let id = ui.scope_id().with(("offer", index % OFFERS_PER_PAGE));
    let response = kit.picture_button(ui, id, rect, &name, is_chosen);
    let room = rect.with_max_y(rect.bottom() - if caption.is_some() { 14.0 } else { 0.0 }).shrink(1.5 * GAP);
    let edge = Stroke::new(1.0, kit.palette.figure);
    easel_for(ui, room, kit, offer.silhouette.bounds()).figure(
        &offer.silhouette,
        &offer.triangles,
        Pose::default(),
        edge,
    );
    if let Some(caption) = caption {
        let foot = rect.center_bottom() - vec2(0.0, 5.0);
        paint_text(ui, Align2::CENTER_BOTTOM, foot, rect.width(), &caption, regular(12.0), kit.palette.faint);
    }
    response
}

/// Makes an easel on which `bounds` fill `rect`.
fn easel_for<'a>(ui: &Ui, rect: Rect, kit: &'a Kit, bounds: Bounds) -> Easel<'a> {
    Easel { painter: ui.painter().clone(), view: View::filling(bounds, viewport(rect)), kit }
}

/// Shows the chosen offer large, beside a small picture of the subject. A click on a piece pins it. Each piece also has
/// a small widget, which the keyboard can reach.
pub fn large_view(ui: &Ui, rect: Rect, kit: &Kit, offers: &mut Offers) {
    ui.painter().rect(rect, ROUNDING, kit.palette.board, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
    let Some(picture) = offers.picture_under(None) else { return };
    let (mut room, chosen) = (rect.shrink(GAP), offers.chosen().map(|(_, offer)| offer));
    let inset = Rect::from_min_size(room.min, Vec2::splat(INSET_SHARE * room.height()));
    let place = if chosen.is_some() { inset } else { room.shrink(2.0 * GAP) };
    easel_for(ui, place, kit, Bounds::of(picture.corners)).underlay("offers", &picture, Color32::WHITE);
    let Some(Offer { pieces, silhouette, .. }) = chosen.cloned() else { return };
    // The figure gets the room under the small picture if it is wide, and otherwise the room beside it.
    let size = silhouette.bounds().size();
    if size.x as f32 / room.width() > size.y as f32 / room.height() {
        room.min.y = inset.bottom();
    } else {
        room.min.x = inset.right();
    }
    let easel = easel_for(ui, room.shrink(GAP / 2.0), kit, silhouette.bounds());
    for (index, piece) in pieces.iter().enumerate() {
        easel.piece(piece, index, piece.pose.into());
    }
    if offers.recipe().is_cut {
        return;
    }
    let background = ui.interact(rect, ui.scope_id().with("large"), Sense::CLICK);
    let pointer = background.hover_pos().or(background.interact_pointer_pos()).map(|at| easel.view.to_board(point(at)));
    for (index, piece) in pieces.iter().enumerate() {
        let inner =
            piece.parts().max_by(|a, b| a.area().total_cmp(&b.area())).map_or(Point::ZERO, |part| part.centroid());
        let (place, is_under_pointer) = (easel.at(inner), pointer.is_some_and(|at| piece.polygon().contains(at)));
        let pin =
            ui.interact(Rect::from_center_size(place, Vec2::splat(16.0)), background.id.with(index), Sense::click());
        let is_pinned = offers.is_pinned(index);
        pin.widget_info(|| {
            WidgetInfo::selected(Role::CheckBox, true, is_pinned, tr!("offers-pin", piece = piece_name(&pieces, index)))
        });
        kit.paint_focus(ui, &pin, ROUNDING);
        if is_pinned || is_under_pointer || pin.hovered() {
            let strength = if is_pinned { 1.0 } else { 0.5 };
            easel.shape(
                piece,
                piece.pose.into(),
                Color32::TRANSPARENT,
                Stroke::new(2.0, kit.palette.text.gamma_multiply(strength)),
            );
            easel.painter.circle_filled(place, 12.0, kit.palette.card.gamma_multiply(strength));
            kit.paint_icon(&easel.painter, Icon::PIN, place, 17.0, kit.palette.text.gamma_multiply(strength));
        }
        if pin.clicked() || (is_under_pointer && background.clicked()) {
            offers.toggle_pin(index);
            ui.ctx().request_repaint();
        }
    }
}
