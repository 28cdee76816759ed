//! Small pictures of single pieces, which can be pressed.

use egui::{Color32, Response, Stroke, Ui, Vec2};

use crate::app::board::{View, piece_name};
use crate::geometry::Bounds;
use crate::language::tr;
use crate::model::Piece;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, viewport};
use crate::ui::theme::SMALL_GAP;

/// The side of a tile, in points.
pub const TILE_SIDE: f32 = 52.0;
/// The width of a panel with five tiles to a row, in points.
pub const PANEL_WIDTH: f32 = 5.0 * (TILE_SIDE + SMALL_GAP) - SMALL_GAP;

/// Shows a tile for each of `pieces`, all at one scale, and returns their responses. `name_of` gives the name of the
/// tile at an index.
pub fn piece_tiles(ui: &mut Ui, kit: &Kit, pieces: &[Piece], name_of: &dyn Fn(usize) -> String) -> Vec<Response> {
    let largest = pieces.iter().map(|piece| piece.bounds().size()).map(|size| size.x.max(size.y)).fold(0.0, f64::max);
    let tile = |(index, piece): (usize, &Piece)| {
        let ((id, rect), name) = (ui.allocate_space(Vec2::splat(TILE_SIDE)), name_of(index));
        let response = kit.picture_button(ui, id, rect, &name, false);
        let view = View::fitting(Bounds::around(piece.bounds().centre(), largest / 2.0), viewport(rect.expand(14.0)));
        let colour = if kit.has_safe_colours { kit.palette.accent } else { kit.colour_of(piece, index) };
        let edge = Stroke::new(1.0, colour.lerp_to_gamma(Color32::BLACK, 0.32));
        Easel { painter: ui.painter().clone(), view, kit }.shape(piece, piece.pose.into(), colour, edge);
        response.on_hover_text(name)
    };
    pieces.iter().enumerate().map(tile).collect()
}

/// Shows a scrolling list of `pieces` that can be added, and returns the index of the one that was pressed.
pub fn pick_piece(ui: &mut Ui, kit: &Kit, pieces: &[Piece]) -> Option<usize> {
    let name_of = &|index: usize| tr!("tool-add-piece", piece = piece_name(pieces, index));
    let list = egui::ScrollArea::vertical().max_height(5.5 * TILE_SIDE).min_scrolled_height(5.5 * TILE_SIDE);
    let tiles = list.show(ui, |ui| ui.horizontal_wrapped(|ui| piece_tiles(ui, kit, pieces, name_of)).inner);
    tiles.inner.iter().position(Response::clicked)
}
