//! Pupils as tiles in a grid, each with a picture and a name.

use std::sync::Arc;

use egui::{Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::library::pupil_picture;
use crate::model::Puzzle;
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{CARD_ROUNDING, GAP, bold, regular};
use crate::ui::thumbnails::Subject;
use crate::ui::widgets::paint_text;

/// The height of each line of text under a tile's picture, in points.
const LINE_HEIGHT: f32 = 18.0;

/// Allocates a grid of `count` tiles, each at least `min_size` large. Returns the index and the rectangle of each tile
/// that is in sight.
pub fn grid(ui: &mut Ui, count: usize, min_size: Vec2) -> Vec<(usize, Rect)> {
    let columns = (((ui.available_width() + GAP) / (min_size.x + GAP)) as usize).max(1);
    let pitch = vec2((ui.available_width() + GAP) / columns as f32, min_size.y + GAP);
    let height = (pitch.y * count.div_ceil(columns) as f32 - GAP).max(0.0);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let place = |index: usize| {
        (
            index,
            Rect::from_min_size(
                area.min + pitch * vec2((index % columns) as f32, (index / columns) as f32),
                pitch - Vec2::splat(GAP),
            ),
        )
    };
    // One more row each way is drawn, so that the keyboard's focus has somewhere to go.
    (0..count).map(place).filter(|(_, rect)| ui.clip_rect().expand(pitch.y).intersects(*rect)).collect()
}

/// Paints the pupils' picture with the number `picture` in the middle of `room`. Pupils and requests are told apart by
/// these pictures.
pub fn paint_picture(ui: &Ui, kit: &Kit, room: Rect, picture: u8, opacity: f32) {
    paint_figure(ui, kit, room, pupil_picture(picture), opacity);
}

fn paint_figure(ui: &Ui, kit: &Kit, room: Rect, figure: &Arc<Puzzle>, opacity: f32) {
    let side = room.size().min_elem().floor();
    let pixels = (side * ui.pixels_per_point()) as u32;
    if let Some((texture, _)) =
        kit.thumbnails.borrow_mut().solved(ui.ctx(), Subject::of(figure), None, pixels, kit.has_safe_colours)
    {
        let square = Rect::from_center_size(room.center(), Vec2::splat(side));
        ui.painter().image(texture, square, FULL_UV, Color32::WHITE.gamma_multiply(opacity));
    }
}

pub struct PupilTile<'a> {
    pub name: &'a str,
    pub detail: &'a str,
    /// The colour of a border that marks the tile, if it is marked.
    pub rim: Option<Color32>,
}

impl PupilTile<'_> {
    /// Returns the tile's label for screen readers: the name and the detail.
    pub fn label(&self) -> String {
        [self.name, self.detail].into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(": ")
    }

    /// Paints the tile's card and text, and returns the room that is left for its picture.
    pub fn paint(&self, ui: &Ui, kit: &Kit, rect: Rect) -> Rect {
        let edge = self.rim.map_or(Stroke::new(1.0, kit.palette.line), |colour| Stroke::new(2.5, colour));
        ui.painter().rect(rect, CARD_ROUNDING, kit.palette.card, edge, StrokeKind::Inside);
        let mut room = rect.shrink(GAP);
        for (text, font, colour) in
            [(self.detail, regular(13.0), kit.palette.faint), (self.name, bold(14.0), kit.palette.text)]
        {
            if !text.is_empty() {
                paint_text(ui, Align2::CENTER_BOTTOM, room.center_bottom(), room.width(), text, font, colour);
                room.max.y -= LINE_HEIGHT;
            }
        }
        room
    }

    /// Shows the tile as a button, with a pupil's picture.
    pub fn button(&self, ui: &Ui, kit: &Kit, rect: Rect, id: egui::Id, picture: u8) -> Response {
        self.respond(ui, kit, rect, id, pupil_picture(picture), None)
    }

    /// Shows the tile with `figure` as one that can be chosen, which gives it a border and a tick. Returns whether it
    /// was pressed.
    pub fn choice(&self, ui: &Ui, kit: &Kit, rect: Rect, id: egui::Id, figure: &Arc<Puzzle>, is_chosen: bool) -> bool {
        let tile = Self { rim: is_chosen.then_some(kit.palette.accent), ..*self };
        let response = tile.respond(ui, kit, rect, id, figure, Some(is_chosen));
        if is_chosen {
            kit.paint_icon(ui.painter(), Icon::TICK, rect.right_top() + vec2(-17.0, 17.0), 20.0, kit.palette.accent);
        }
        response.clicked()
    }

    /// `is_chosen` is `None` if the tile cannot be chosen, only pressed.
    fn respond(
        &self,
        ui: &Ui,
        kit: &Kit,
        rect: Rect,
        id: egui::Id,
        figure: &Arc<Puzzle>,
        is_chosen: Option<bool>,
    ) -> Response {
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| match is_chosen {
            Some(is_chosen) => WidgetInfo::selected(Role::Button, true, is_chosen, self.label()),
            None => WidgetInfo::labeled(Role::Button, true, self.label()),
        });
        let rim = self.rim.or(response.hovered().then_some(kit.palette.accent.gamma_multiply(0.5)));
        paint_figure(ui, kit, Self { rim, ..*self }.paint(ui, kit, rect), figure, 1.0);
        kit.paint_focus(ui, &response, CARD_ROUNDING);
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.on_hover_text(self.name)
    }
}
