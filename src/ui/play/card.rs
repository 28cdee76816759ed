//! The card that shows the figure, for the levels on which the figure is not on the board.

use egui::{Align2, Color32, Context, CursorIcon, Rect, Role, Sense, Stroke, Vec2, WidgetInfo, vec2};

use super::scene::paint_figure;
use crate::app::actions::Action;
use crate::app::board::View;
use crate::app::studio::Studio;
use crate::geometry::{Bounds, Point, Pose};
use crate::language::tr;
use crate::model::Piece;
use crate::ui::board::{paint_at_rest, paint_axis};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::CARD_ROUNDING;
use crate::ui::widgets::pinned;

/// Shows the card at `small_rect`. When it is enlarged, it grows from its top right corner over the `table`.
pub fn show(context: &Context, small_rect: Rect, table: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (is_large, preview) = (round.card() == Some(true), studio.tabs.play.preview());
    let enlarged_share = context.animate_bool_responsive(egui::Id::unique("card size"), is_large);
    let side = egui::lerp(small_rect.width()..=(table.size().min_elem() - 16.0).min(620.0), enlarged_share);
    let is_pressed = pinned(context, "card", Align2::LEFT_TOP, small_rect.right_top() - vec2(side, 0.0), |ui| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        let (stage, pick) = preview.map_or((&round.stage, &round.pick), |preview| (&preview.stage, &preview.pick));
        response.widget_info(|| {
            let title = pick.shown_title();
            WidgetInfo::selected(Role::Button, true, is_large, tr!("play-enlarge", title = title))
        });
        kit.paint_card(ui, rect);
        kit.paint_focus(ui, &response, CARD_ROUNDING);
        let (pose, blurred) = (
            Pose::new(Point::ZERO, stage.card_degrees, false),
            preview.filter(|preview| preview.is_blurred).map(|_| &pick.puzzle),
        );
        let easel = |area: Bounds, margin: f32| Easel {
            painter: ui.painter_at(rect),
            view: View::fitting(area, viewport(rect.expand(margin))),
            kit,
        };
        let authors_picture = kit.thumbnails.borrow_mut().authors_picture(context, pick).filter(|_| blurred.is_none());
        if studio.tabs.play.is_hidden() && preview.is_none() {
            kit.paint_icon(ui.painter(), Icon::PAUSE, rect.center(), 48.0, kit.palette.line);
        } else if let Some(axis) = stage.axis {
            // A mirror task has no card of its own, but may be previewed on that of another puzzle.
            let easel = easel(stage.outline.bounds(), 8.0);
            paint_at_rest(&easel, &stage.start.iter().filter(|piece| piece.is_given).cloned().collect::<Vec<Piece>>());
            paint_axis(&easel, axis);
        } else if let Some(texture) = authors_picture {
            let corners = Bounds::around(Point::ZERO, 1.0).corners().map(pose.motion());
            easel(Bounds::of(corners), 14.0).quad(texture, corners, Color32::WHITE);
        } else {
            // A preview shows no piece lines, because only a round records that they were seen.
            let has_lines = round.shows_lines(studio.settings()) && preview.is_none();
            paint_figure(&easel(stage.outline.posed(pose).bounds(), 8.0), stage, pose, blurred, has_lines);
        }
        let (icon, corner) = (if is_large { Icon::CLOSE } else { Icon::ENLARGE }, rect.left_bottom() + vec2(5.0, -5.0));
        ui.painter().circle(corner, 13.0, kit.palette.card, Stroke::new(1.0, kit.palette.line));
        kit.paint_icon(ui.painter(), icon, corner, 15.0, kit.palette.faint);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    });
    if is_pressed && Action::Card.is_offered(studio) {
        Action::Card.perform(studio);
        context.request_repaint();
    }
}
