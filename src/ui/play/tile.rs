//! One puzzle as a tile, with a star for each level won. With a timer, its colour shows the time spent on it.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, CursorIcon, Galley, Id, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};

use crate::app::play::clock_text;
use crate::app::studio::Studio;
use crate::game::{Standing, State};
use crate::language::{list, tr};
use crate::library::{Entry, Texture, shown_set};
use crate::model::Level;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::text::{fits, fitted};
use crate::ui::theme::{GAP, Palette, ROUNDING, bold, regular};
use crate::ui::thumbnails::{Subject, ThumbnailKind};
use crate::ui::widgets::paint_text;

/// The room under a tile for two lines of its title, in points.
pub const CAPTION_HEIGHT: f32 = 36.0;
/// The height of three lines of the smallest type, in points. So long a title reaches into the gap under its row.
const MAX_TITLE_HEIGHT: f32 = 39.5;

/// Shows the tile of the library's puzzle at `index`: a square at the top of `rect`, and its title in any room below.
pub fn show(ui: &Ui, rect: Rect, kit: &Kit, studio: &Studio, index: usize) -> Response {
    let (entry, palette, progress) =
        (&studio.library().entries()[index], &kit.palette, studio.tabs.play.roster.progress());
    let (standing, is_timed) = (progress.standing(entry.shape()), studio.settings().is_timed());
    let response = ui.interact(rect, Id::unique(("tile", &entry.name)), Sense::click());
    let is_current = Some(index) == studio.tabs.play.entry() && studio.tabs.round().is_some();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, describe(studio, entry, standing)));
    if response.clicked() {
        response.surrender_focus();
        ui.ctx().request_repaint();
    }

    let (square, painter) = (Rect::from_min_size(rect.min, Vec2::splat(rect.width())), ui.painter());
    let heated = |[cool, hot]: [Color32; 2]| cool.lerp_to_gamma(hot, standing.heat() as f32);
    let fill = match standing.state() {
        State::Started if is_timed => heated(palette.started_heat),
        State::Solved if is_timed => heated(palette.solved_heat),
        State::Solved => palette.card,
        State::New | State::Started => palette.well,
    };
    let edge = match (is_current, response.hovered()) {
        (true, _) => Stroke::new(2.5, palette.accent),
        (_, true) => Stroke::new(1.5, palette.accent),
        _ => Stroke::new(1.0, palette.line.gamma_multiply(0.7)),
    };
    painter.rect(square, ROUNDING, fill, edge, StrokeKind::Inside);
    kit.paint_focus(ui, &response, ROUNDING);
    let star_size = (square.width() / 8.0).clamp(10.0, 18.0).round();
    let inner = Rect::from_center_size(
        square.center() - vec2(0.0, 0.5 * star_size),
        Vec2::splat(square.width() - 0.6 * star_size),
    );
    if let Ok(puzzle) = &entry.puzzle {
        let subject = Subject { degrees: studio.tabs.play.tile_degrees(index), ..Subject::of(puzzle) };
        if studio.tabs.play.shows_solution(index) && !studio.tabs.play.is_blurred(index) {
            let (win, (inner, pixels)) =
                (progress.latest_win(entry.shape()).map(AsRef::as_ref), snap_to_pixels(ui, inner));
            let picture = kit.thumbnails.borrow_mut().solved(ui.ctx(), subject, win, pixels, kit.has_safe_colours);
            picture.map(|(texture, tint)| painter.image(texture, inner, FULL_UV, tint));
        } else {
            let subject = Subject { file: entry.file.as_ref(), ..subject };
            paint_silhouette(ui, inner, kit, subject, studio.tabs.play.is_blurred(index));
        }
        let place = square.center_bottom() - vec2(0.0, 0.85 * star_size);
        match (studio.settings().little_ones, standing.state() == State::Solved) {
            (false, _) => kit.paint_stars(painter, place, star_size, standing.stars()),
            (true, true) => kit.paint_icon(painter, Icon::STAR, place - vec2(0.0, 2.0), 1.4 * star_size, Palette::GOLD),
            (true, false) => {}
        }
    } else {
        kit.paint_icon(painter, Texture::NullStudyImage.into(), inner.center(), 0.7 * inner.width(), palette.faint);
        kit.paint_icon(painter, Icon::WARNING, square.right_top() + vec2(-13.0, 13.0), 18.0, palette.bad);
    }
    match standing.state() {
        State::Started | State::Solved if is_timed => {
            let backing = painter.add(Shape::Noop);
            let time = paint_text(
                ui,
                Align2::LEFT_TOP,
                square.min + vec2(7.0, 4.0),
                square.width(),
                &clock_text(standing.seconds()),
                bold(10.5),
                palette.text,
            );
            painter.set(backing, Shape::rect_filled(time.expand(1.5), 4, fill));
        }
        State::Started => _ = painter.circle_filled(square.right_top() + vec2(-11.0, 11.0), 4.0, palette.accent),
        State::New | State::Solved => {}
    }
    if rect.height() > square.height() {
        painter.galley(caption_top(rect), caption(ui, rect, entry), palette.text);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(describe(studio, entry, standing)))
}

/// The middle of the upper edge of the title of the tile in `rect`.
fn caption_top(rect: Rect) -> Pos2 {
    rect.center_top() + vec2(0.0, rect.width() + 4.0)
}

fn caption(ui: &Ui, rect: Rect, entry: &Entry) -> Arc<Galley> {
    let (title, font, room) = (entry.shown_title(), regular(12.5), vec2(rect.width(), MAX_TITLE_HEIGHT));
    // A word that is wider than the tile may reach into the gaps beside it.
    let room = if fits(ui, title, &font, room) { room } else { room + vec2(GAP, 0.0) };
    fitted(ui.painter(), title, &font, room, Align::Center)
}

/// The middle of the lower edge of the title of the tile in `rect`, however many lines it has.
pub fn caption_bottom(ui: &Ui, rect: Rect, entry: &Entry) -> Pos2 {
    caption_top(rect) + vec2(0.0, caption(ui, rect, entry).size().y)
}

/// Snaps `square` to whole pixels, so that a picture in it stays sharp. Returns it with its side in pixels. The side is
/// a multiple of four, since each size needs another thumbnail.
pub fn snap_to_pixels(ui: &Ui, square: Rect) -> (Rect, u32) {
    let scale = ui.pixels_per_point();
    let pixels = (square.width() * scale / 4.0).round() * 4.0;
    let corner = (square.center() * scale - Vec2::splat(pixels / 2.0)).round() / scale;
    (Rect::from_min_size(corner, Vec2::splat(pixels / scale)), pixels as u32)
}

/// Paints the silhouette of `subject` in `rect`, or the picture that its author put beside its file.
pub fn paint_silhouette(ui: &Ui, rect: Rect, kit: &Kit, subject: Subject<'_>, is_blurred: bool) {
    let (rect, pixels) = snap_to_pixels(ui, rect);
    let picture = if is_blurred { ThumbnailKind::Blurred } else { ThumbnailKind::Plain(pixels) };
    if let Some((texture, tint)) = kit.thumbnails.borrow_mut().get(ui.ctx(), subject, picture, kit.palette.figure) {
        ui.painter().image(texture, rect, FULL_UV, tint);
    }
}

fn describe(studio: &Studio, entry: &Entry, standing: Standing) -> String {
    let title = match studio.library().data.title_unless_classic(entry.set.as_deref()) {
        Some(set) => tr!("gallery-tile-with-set", title = entry.shown_title(), set = shown_set(set)),
        None => entry.shown_title().to_owned(),
    };
    let (time, is_timed) = (clock_text(standing.seconds()), studio.settings().is_timed());
    let won = Level::ALL.into_iter().filter(|&level| standing.solved[level as usize]);
    let levels = won.map(|level| level.label().to_owned()).reduce(|all, next| list([all, next])).unwrap_or_default();
    match (&entry.puzzle, standing.state()) {
        (Err(fault), _) => tr!("gallery-tile-faulty", title = title, fault = fault),
        (_, State::New) => tr!("gallery-tile-new", title = title),
        (_, State::Started) if is_timed => tr!("gallery-tile-started-time", title = title, time = time),
        (_, State::Solved) if is_timed => tr!("gallery-tile-solved-time", title = title, levels = levels, time = time),
        (_, State::Started) => tr!("gallery-tile-started", title = title),
        (_, State::Solved) => tr!("gallery-tile-solved", title = title, levels = levels),
    }
}
