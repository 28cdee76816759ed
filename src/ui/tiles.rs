//! Squares that show a puzzle, as a silhouette or in its colours.

use std::sync::Arc;

use egui::{Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, TextureId, Ui};

use super::kit::{FULL_UV, Kit};
use super::theme::ROUNDING;
use super::thumbnails::{Subject, ThumbnailKind};
use crate::model::Puzzle;

impl Kit {
    /// Shows a square to press, with the silhouette of `puzzle` in it. `rim` is the colour of a border that marks it.
    pub fn figure_tile(
        &self,
        ui: &Ui,
        id: Id,
        rect: Rect,
        puzzle: &Arc<Puzzle>,
        tip: &str,
        rim: Option<Color32>,
    ) -> Response {
        self.paint_figure_tile(ui, ui.interact(rect, id, Sense::click()), puzzle, rim).on_hover_text(tip)
    }

    /// Paints the silhouette of `puzzle` as a tile over the widget of `response`. `rim` is the colour of a border that
    /// marks it.
    pub fn paint_figure_tile(
        &self,
        ui: &Ui,
        response: Response,
        puzzle: &Arc<Puzzle>,
        rim: Option<Color32>,
    ) -> Response {
        let picture = self.silhouette_picture(ui, puzzle, response.rect.width());
        self.paint_tile(ui, response, picture, rim)
    }

    /// Paints a tile as [`Self::paint_figure_tile`] does, but with the pieces in their author's colours.
    pub fn paint_coloured_tile(
        &self,
        ui: &Ui,
        response: Response,
        puzzle: &Arc<Puzzle>,
        rim: Option<Color32>,
    ) -> Response {
        let kind = ThumbnailKind::Coloured((response.rect.width() * ui.pixels_per_point()) as u32);
        let picture = self.thumbnails.borrow_mut().get(ui.ctx(), self.subject(puzzle), kind, Color32::WHITE);
        self.paint_tile(ui, response, picture, rim)
    }

    /// Paints the silhouette of `puzzle` on a square that is only to be looked at.
    pub fn paint_silhouette(&self, ui: &Ui, square: Rect, puzzle: &Arc<Puzzle>) {
        ui.painter().rect_filled(square, ROUNDING, self.palette.well);
        if let Some((texture, tint)) = self.silhouette_picture(ui, puzzle, square.width()) {
            ui.painter().image(texture, square, FULL_UV, tint);
        }
    }

    /// Returns the texture and the tint of the silhouette of `puzzle`, or `None` until a frame has time to draw it.
    pub fn silhouette_picture(&self, ui: &Ui, puzzle: &Arc<Puzzle>, side: f32) -> Option<(TextureId, Color32)> {
        let kind = ThumbnailKind::Plain((side * ui.pixels_per_point()) as u32);
        self.thumbnails.borrow_mut().get(ui.ctx(), self.subject(puzzle), kind, self.palette.figure)
    }

    fn subject<'a>(&self, puzzle: &'a Arc<Puzzle>) -> Subject<'a> {
        Subject { degrees: self.degrees_of(puzzle), ..Subject::of(puzzle) }
    }

    fn paint_tile(
        &self,
        ui: &Ui,
        response: Response,
        picture: Option<(TextureId, Color32)>,
        rim: Option<Color32>,
    ) -> Response {
        let (rect, palette) = (response.rect, &self.palette);
        let edge = match rim {
            Some(colour) => Stroke::new(2.5, colour),
            None if response.hovered() => Stroke::new(1.5, palette.accent),
            None => Stroke::new(1.0, palette.line),
        };
        ui.painter().rect(rect, ROUNDING, palette.well, edge, StrokeKind::Inside);
        self.paint_focus(ui, &response, ROUNDING);
        if let Some((texture, tint)) = picture {
            ui.painter().image(texture, Rect::from_center_size(rect.center(), rect.size() * 0.94), FULL_UV, tint);
        }
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}
