//! The preview of a pack or a web page: its title and rules over its puzzles, in order and as players will see them.

use egui::{Align2, Label, Rect, Role, ScrollArea, Ui, Vec2, vec2};

use super::grid::badge;
use crate::app::handout::Handout;
use crate::language::tr;
use crate::ui::kit::Kit;
use crate::ui::text::paint_within;
use crate::ui::theme::{GAP, regular};
use crate::ui::widgets::{column, name_area};

/// The least distance from one tile to the next, in points.
const MIN_TILE_PITCH: f32 = 112.0;
/// The room for the title under a tile, in points.
const CAPTION_HEIGHT: f32 = 34.0;

pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, handout: &Handout) {
    kit.paint_card(ui, rect);
    column(ui, "contents", rect.shrink(1.5 * GAP), |ui| {
        let (cover, items) = (handout.cover(), handout.items());
        let author = Some(cover.author.trim()).filter(|author| !author.is_empty());
        let details = [
            Some(tr!("count-puzzles", count = items.len())),
            author.map(|author| tr!("pack-by", author = author)),
            Some(cover.rules()).filter(|rules| !rules.is_empty()),
        ];
        ui.add(Label::new(kit.heading(handout.title(), 18.0)).wrap());
        ui.add(Label::new(kit.note(details.into_iter().flatten().collect::<Vec<_>>().join(" · "))).wrap());
        let width = ui.available_width();
        let columns = ((width / MIN_TILE_PITCH) as usize).min(items.len().max(2)).max(1);
        let side = ((width + GAP) / columns as f32 - GAP).floor();
        let area = ScrollArea::vertical().id_salt("tiles").auto_shrink(false);
        area.show_rows(ui, side + CAPTION_HEIGHT, items.len().div_ceil(columns), |ui, rows| {
            for row in rows {
                let (_, strip) = ui.allocate_space(vec2(width, side + CAPTION_HEIGHT));
                for (index, item) in items.iter().enumerate().skip(row * columns).take(columns) {
                    let corner = strip.min + vec2((index % columns) as f32 * (side + GAP), 0.0);
                    let (square, title) = (Rect::from_min_size(corner, Vec2::splat(side)), item.shown_title());
                    name_area(ui, square, index, Role::Image, title);
                    kit.paint_silhouette(ui, square, &item.puzzle);
                    badge(ui, square, kit, index);
                    let under =
                        Rect::from_min_size(square.left_bottom() + vec2(0.0, 3.0), vec2(side, CAPTION_HEIGHT - 3.0));
                    paint_within(ui.painter(), under, Align2::CENTER_TOP, title, &regular(12.5), kit.palette.text);
                }
            }
        });
    });
}
