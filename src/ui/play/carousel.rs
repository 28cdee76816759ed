//! The strip along the bottom, with the puzzles of the round's chapter.

use egui::{Event, Id, MouseWheelUnit, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::tile;
use crate::app::actions::Action;
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::Texture;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, column};

pub fn show(ui: &mut Ui, mut rest: Rect, kit: &Kit, studio: &mut Studio) {
    let arrow = |strip: Rect| Rect::from_center_size(strip.center(), Vec2::splat(TARGET));
    let (left, right) = (arrow(rest.cut_left(TARGET, 0.0)), arrow(rest.cut_right(TARGET, 0.0)));
    kit.button(tr!("play-earlier")).icon(Texture::LeftButton).icon_only().flat().act(
        ui,
        left,
        Action::Scroll(-1),
        studio,
    );
    column(ui, "tiles", rest, |ui| tiles(ui, rest, kit, studio));
    kit.button(tr!("play-later")).icon(Texture::RightButton).icon_only().flat().act(
        ui,
        right,
        Action::Scroll(1),
        studio,
    );
    if studio.tabs.play.carousel.is_moving() {
        ui.ctx().request_repaint();
    }
}

fn tiles(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (now, tiles_per_page) =
        (studio.now().seconds, ((rect.width() / (rect.height() + GAP)).round() as usize).max(1));
    let pitch = rect.width() / tiles_per_page as f32;
    let side = (pitch - GAP).min(rect.height());
    let items = studio.tabs.play.chapter().map(|chapter| chapter.items.clone()).unwrap_or_default();
    studio.tabs.play.carousel.tick(items.len(), tiles_per_page, now);

    let response = ui.interact(rect, Id::unique("carousel"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::List, true, tr!("play-puzzles")));
    if response.dragged() {
        studio.tabs.play.carousel.drag((-response.drag_delta().x / pitch).into(), now);
    } else if response.drag_stopped() {
        studio.tabs.play.carousel.release((-ui.input(|input| input.pointer.velocity().x) / pitch).into(), now);
    }
    for event in ui.input(|input| input.events.clone()).into_iter().filter(|_| response.contains_pointer()) {
        match event {
            Event::MouseWheel { unit, delta, .. }
                if unit == MouseWheelUnit::Point || (delta.x + delta.y).abs() < 1.0 =>
            {
                let tiles = (delta.x + delta.y)
                    / if unit == MouseWheelUnit::Point { pitch } else { 1.0 / tiles_per_page as f32 };
                studio.tabs.play.carousel.scroll((-tiles).into(), now);
            }
            Event::MouseWheel { delta, .. } => {
                studio.tabs.play.carousel.turn(-(delta.x + delta.y).signum() as i32, now);
            }
            _ => {}
        }
    }

    ui.set_clip_rect(rect.expand2(vec2(0.0, 4.0)));
    let (position, mut hovered, mut chosen) = (studio.tabs.play.carousel.position(now), None, None);
    // A pointer that merely happens to rest here starts no preview.
    let mut wants_preview = studio.tabs.play.is_hovering()
        || ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
    for rank in studio.tabs.play.carousel.visible(now) {
        let centre = rect.left_center() + vec2((rank as f64 + 0.5 - position) as f32 * pitch, 0.0);
        let index = items[rank];
        let tile = tile::show(ui, Rect::from_center_size(centre, Vec2::splat(side)), kit, studio, index);
        // The gaps between tiles count too, so that the preview does not blink on the way along.
        let is_under_pointer = ui.rect_contains_pointer(Rect::from_center_size(centre, vec2(pitch, side)));
        hovered = hovered.or((is_under_pointer || tile.has_focus()).then_some(index));
        wants_preview |= tile.gained_focus();
        chosen = chosen.or(tile.clicked().then_some(index));
    }
    let is_busy =
        studio.tabs.play.carousel.is_moving() || studio.tabs.board().is_some_and(|(board, _)| !board.is_idle());
    if studio.tabs.play.hover(hovered.filter(|_| wants_preview && !is_busy)) || chosen.is_some() {
        ui.ctx().request_repaint();
    }
    if let Some(index) = chosen {
        studio.choose(index);
    }
}
