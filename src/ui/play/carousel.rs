//! The strip along the bottom: a row of puzzles, and the ways to another.

use egui::{Event, Id, Label, MouseWheelUnit, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::tile;
use crate::app::action::Action;
use crate::app::dialogs::Dialog;
use crate::app::play::Onwards;
use crate::app::studio::Studio;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::{Cut as _, cells, column, row};

/// `side` is the width of the sidebar, under which the buttons go.
pub fn show(ui: &mut Ui, strip: Rect, side: f32, kit: &Kit, studio: &mut Studio) {
    kit.paint_bar(ui, strip, strip.top() + 0.5);
    let mut rest = strip.shrink2(vec2(kit.margin(), if kit.is_compact { 6.0 } else { GAP }));
    let buttons = rest.cut_right(side, kit.margin());
    let (header, shelf) = (rest.cut_top(18.0, 3.0), studio.play.shelf());
    row(ui, "shelf", header, |ui| {
        ui.add(Label::new(kit.heading(shelf.name(), 13.0)).truncate());
        ui.label(kit.note(format!("{} of {} solved", shelf.solved, shelf.playable)));
    });
    let (left, right) = (rest.cut_left(TARGET, 0.0), rest.cut_right(TARGET, 0.0));
    kit.button("Earlier puzzles").icon(Texture::LeftButton).icon_only().flat().act(
        ui,
        left,
        Action::Scroll(-1),
        studio,
    );
    column(ui, "tiles", rest, |ui| tiles(ui, rest, kit, studio));
    kit.button("Later puzzles").icon(Texture::RightButton).icon_only().flat().act(ui, right, Action::Scroll(1), studio);
    navigation(ui, buttons, kit, studio);
    if studio.play.carousel.is_moving() {
        ui.ctx().request_repaint();
    }
}

fn tiles(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let (now, page) = (studio.now().seconds, ((rect.width() / (rect.height() + GAP)).round() as usize).max(1));
    let pitch = rect.width() / page as f32;
    let side = (pitch - GAP).min(rect.height());
    let count = studio.play.shelf().items.len();
    studio.play.carousel.tick(count, page, now);

    let response = ui.interact(rect, Id::unique("carousel"), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::List, true, "Puzzles"));
    if response.dragged() {
        studio.play.carousel.drag((-response.drag_delta().x / pitch).into(), now);
    } else if response.drag_stopped() {
        studio.play.carousel.release((-ui.input(|input| input.pointer.velocity().x) / pitch).into(), now);
    }
    for event in ui.input(|input| input.events.clone()).into_iter().filter(|_| response.contains_pointer()) {
        match event {
            Event::MouseWheel { unit, delta, .. }
                if unit == MouseWheelUnit::Point || (delta.x + delta.y).abs() < 1.0 =>
            {
                let tiles = (delta.x + delta.y) / if unit == MouseWheelUnit::Point { pitch } else { 1.0 / page as f32 };
                studio.play.carousel.scroll((-tiles).into(), now);
            }
            Event::MouseWheel { delta, .. } => studio.play.carousel.turn(-(delta.x + delta.y).signum() as i32, now),
            _ => {}
        }
    }

    ui.set_clip_rect(rect.expand2(vec2(0.0, 4.0)));
    let (position, mut hovered, mut chosen) = (studio.play.carousel.position(now), None, None);
    // A pointer that merely happens to rest here starts no preview.
    let mut is_meant = studio.play.is_hovering()
        || ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
    for rank in studio.play.carousel.visible(now) {
        let centre = rect.left_center() + vec2((rank as f64 + 0.5 - position) as f32 * pitch, 0.0);
        let index = studio.play.shelf().items[rank];
        let tile = tile::show(ui, Rect::from_center_size(centre, Vec2::splat(side)), kit, studio, index);
        // The gaps between tiles count too, so that the preview does not blink on the way along.
        let is_under = ui.rect_contains_pointer(Rect::from_center_size(centre, vec2(pitch, side)));
        hovered = hovered.or((is_under || tile.has_focus()).then_some(index));
        is_meant |= tile.gained_focus();
        chosen = chosen.or(tile.clicked().then_some(index));
        if tile.clicked() {
            tile.surrender_focus();
        }
    }
    let is_busy = studio.play.carousel.is_moving() || studio.board().is_some_and(|(board, _)| !board.is_idle());
    if studio.play.hover(hovered.filter(|_| is_meant && !is_busy)) || chosen.is_some() {
        ui.ctx().request_repaint();
    }
    if let Some(index) = chosen {
        studio.choose(index);
    }
}

fn navigation(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let gap = if kit.is_compact { 4.0 } else { 6.0 };
    let mut rect = Rect::from_center_size(
        rect.center(),
        vec2(rect.width(), if kit.is_compact { TARGET } else { 2.0 * TARGET + gap }),
    );
    let mut all =
        if kit.is_compact { rect.cut_left((rect.width() + gap) / 4.0 - gap, gap) } else { rect.cut_top(TARGET, gap) };
    let more = (!kit.is_compact).then(|| [all.cut_right(56.0, gap), all.cut_right(56.0, gap)]);
    kit.button("All puzzles").icon(Texture::SidebarExit).shy().act(ui, all, Action::Gallery, studio);
    if let Some([surprise, daily]) = more {
        kit.button("Daily puzzle").icon(Icon::DAILY).icon_only().act(ui, daily, Action::Daily, studio);
        if kit.button("Surprise me").icon(Icon::SURPRISE).icon_only().show_at(ui, surprise) {
            studio.ask(Dialog::Surprise);
        }
    }
    let mut next = cells(rect, 3, gap);
    for (label, icon, way) in [
        ("Previous puzzle", Icon::PREVIOUS, Onwards::Previous),
        ("Next puzzle", Icon::NEXT, Onwards::Next),
        ("Next unsolved", Icon::NEXT_UNSOLVED, Onwards::NextUnsolved),
    ] {
        kit.button(label).icon(icon).icon_only().act(ui, next(), Action::Go(way), studio);
    }
}
