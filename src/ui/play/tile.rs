//! One puzzle as a tile. Its colour is the time spent on it; a tick and the time say the same
//! without colour.

use egui::{Align2, CursorIcon, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::{Standing, State};
use crate::library::{Entry, Texture};
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::{Kit, WHOLE};
use crate::ui::theme::{ROUNDING, bold};
use crate::ui::tiles::Picture;

/// The tile of the library's puzzle at `index`. Its picture is the square at the top of `rect`.
pub fn show(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio, index: usize) -> Response {
    let (entry, palette) = (&studio.library().entries()[index], &kit.palette);
    let standing = studio.play.roster.progress().standing(entry.shape());
    let response = ui.interact(rect, Id::unique(("tile", &entry.name)), Sense::click());
    let is_current = Some(index) == studio.play.entry();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, describe(studio, entry, standing)));

    let (square, painter) = (Rect::from_min_size(rect.min, Vec2::splat(rect.width())), ui.painter());
    let heated = |[cool, hot]: [egui::Color32; 2]| cool.lerp_to_gamma(hot, standing.heat() as f32);
    let fill = match standing.state() {
        State::New => palette.well,
        State::Started => heated(palette.started_heat),
        State::Solved => heated(palette.solved_heat),
    };
    let edge = match (is_current, response.hovered()) {
        (true, _) => Stroke::new(2.5, palette.accent),
        (_, true) => Stroke::new(1.5, palette.accent),
        _ => Stroke::new(1.0, palette.line.gamma_multiply(0.6)),
    };
    painter.rect(square, ROUNDING, fill, edge, StrokeKind::Inside);
    kit.paint_focus(ui, &response, ROUNDING);

    let inner = square.shrink(0.04 * square.width());
    if let Ok(puzzle) = &entry.puzzle {
        let size = (inner.width() * ui.pixels_per_point() / 8.0).ceil() as u32 * 8;
        let picture = match studio.play.shows_solution(index) {
            _ if studio.play.is_blurred(index) => Picture::Blurred,
            true => Picture::Solved(size, kit.has_safe_colours),
            false => Picture::Plain(size),
        };
        if let Some((texture, tint)) =
            kit.tiles.borrow_mut().get(ui.ctx(), puzzle, Some(entry), picture, palette.figure)
        {
            painter.image(texture, inner, WHOLE, tint);
        }
    } else {
        kit.paint_icon(painter, Texture::NullStudyImage.into(), inner.center(), 0.8 * inner.width(), palette.faint);
        kit.paint_icon(painter, Icon::WARNING, square.right_top() + vec2(-13.0, 13.0), 18.0, palette.bad);
    }
    paint_standing(ui, square, kit, standing);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(describe(studio, entry, standing)))
}

fn paint_standing(ui: &Ui, square: Rect, kit: &Kit, standing: Standing) {
    let (painter, palette, radius) = (ui.painter(), &kit.palette, (square.width() / 10.0).clamp(6.5, 10.0));
    let badge = square.right_top() + vec2(-1.0, 1.0) * (radius + 4.0);
    match standing.state() {
        State::New => return,
        State::Started => kit.paint_icon(painter, Icon::CLOCK, badge, 1.7 * radius, palette.text),
        State::Solved => {
            painter.circle_filled(badge, radius, palette.good);
            kit.paint_icon(painter, Icon::TICK, badge, 1.45 * radius, palette.card);
        }
    }
    let time = painter.layout_no_wrap(clock_text(standing.seconds()), bold(10.5), palette.text);
    let place = Align2::LEFT_BOTTOM.anchor_size(square.left_bottom() + vec2(7.0, -5.0), time.size());
    painter.rect_filled(place.expand2(vec2(3.0, 0.5)), 5, palette.card.gamma_multiply(0.75));
    painter.galley(place.min, time, palette.text);
}

fn describe(studio: &Studio, entry: &Entry, standing: Standing) -> String {
    let set = studio.library().data.unusual_set(entry.set.as_deref()).map_or(String::new(), |set| format!(" ({set})"));
    let (title, time) = (format!("{}{set}", entry.title()), clock_text(standing.seconds()));
    let levels: Vec<&str> =
        Level::ALL.into_iter().filter(|&level| standing.solved[level as usize]).map(Level::label).collect();
    match (&entry.puzzle, standing.state()) {
        (Err(fault), _) => format!("{title}, cannot be played: {fault}"),
        (_, State::New) => format!("{title}, new"),
        (_, State::Started) => format!("{title}, started, {time} spent"),
        (_, State::Solved) => format!("{title}, solved on {}, {time} spent", levels.join(" and ")),
    }
}
