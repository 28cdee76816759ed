//! The small pictures in a task that asks for several ways: one for each way found, and a blank for each to find.

use egui::{Align2, Rect, Role, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::View;
use crate::app::play::{Outcome, Round};
use crate::geometry::{Point, Pose};
use crate::language::tr;
use crate::model::{bounds, posed};
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::{CARD_ROUNDING, GAP, Palette, bold};
use crate::ui::widgets::{Cut as _, name_area};

/// The greatest side of a way's picture, in points.
const MAX_SIDE: f32 = 92.0;

/// Cuts the room for the pictures off `clear`, the free part of the board: a row at its bottom if it is upright, and a
/// column at its left if not. Returns the place of each picture.
pub fn places(clear: &mut Rect, round: &Round) -> Vec<Rect> {
    let Some(count) = round.wanted_ways() else { return Vec::new() };
    let (is_upright, size) = (clear.height() > clear.width(), clear.size());
    let length = if is_upright { size.x } else { size.y } - GAP;
    let pitch = (length / count as f32).min(MAX_SIDE.min(0.2 * size.min_elem()) + GAP);
    let (strip, along) = if is_upright {
        // The meter lies along the bottom edge.
        (clear.cut_bottom(pitch + 2.0 * GAP, 0.0).translate(vec2(0.0, -GAP)), Vec2::RIGHT)
    } else {
        (clear.cut_left(pitch + GAP, 0.0), Vec2::DOWN)
    };
    let place = |index: usize| strip.center() + along * pitch * (index as f32 - (count - 1) as f32 / 2.0);
    (0..count).map(|index| Rect::from_center_size(place(index), Vec2::splat(pitch - GAP))).collect()
}

pub fn show(ui: &Ui, places: &[Rect], kit: &Kit, round: &Round) {
    let (found, palette) = (round.found_ways(), &kit.palette);
    let marked = match round.outcome() {
        Outcome::NewWay => Some((found.len().saturating_sub(1), Palette::GOLD)),
        Outcome::RepeatedWay(index, _) => Some((index, palette.accent)),
        _ => None,
    };
    for (index, &rect) in places.iter().enumerate() {
        let edge = marked.filter(|&(way, _)| way == index).map(|(_, colour)| Stroke::new(3.5, colour));
        let fill = if index < found.len() { palette.card } else { palette.card.gamma_multiply(0.4) };
        ui.painter().rect(
            rect,
            CARD_ROUNDING,
            fill,
            edge.unwrap_or(Stroke::new(1.0, palette.line)),
            StrokeKind::Inside,
        );
        if let Some(way) = found.get(index) {
            let way = &posed(way, Pose::new(Point::ZERO, round.picture_degrees(), false));
            let view = View::filling(bounds(way), viewport(rect.shrink(0.12 * rect.width())));
            let easel = Easel { painter: ui.painter_at(rect), view, kit };
            for (rank, piece) in way.iter().enumerate() {
                easel.shape(piece, piece.pose.into(), kit.colour_of(piece, rank), Stroke::new(1.0, palette.card));
            }
        } else {
            let font = bold((0.36 * rect.width()).round().max(8.0));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, index + 1, font, palette.faint);
        }
    }
    if let Some(all) = places.iter().copied().reduce(Rect::union) {
        name_area(ui, all, "ways", Role::Image, &tr!("task-ways-found", found = found.len(), count = places.len()));
    }
}
