//! A link as a QR code on the screen.

use egui::{Color32, ColorImage, Rect, Role, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::kit::FULL_UV;
use super::theme::{CARD_ROUNDING, GAP};
use super::widgets::name_area;
use crate::language::tr;
use crate::picture::QrCode;

/// Returns the QR code of `address` with one pixel for each module, or `None` if the address is too long.
pub fn texture(ui: &Ui, address: &str) -> Option<TextureHandle> {
    let code = QrCode::of(address)?;
    let mut image = ColorImage::filled([(code.size + 2.0 * QrCode::MARGIN) as usize; 2], Color32::WHITE);
    for run in &code.runs {
        let [left, right, row] =
            [run.min.x, run.max.x, run.min.y].map(|coordinate| (coordinate + QrCode::MARGIN) as usize);
        (left..right).for_each(|column| image[(column, row)] = Color32::BLACK);
    }
    Some(ui.ctx().load_texture("QR code", image, TextureOptions::NEAREST))
}

/// Paints `code` on a white card at the top of `room`, with every module the same whole number of pixels wide.
pub fn paint(ui: &Ui, room: Rect, code: &TextureHandle) {
    let (scale, modules, side) = (ui.pixels_per_point(), code.resolution()[0] as f32, room.size().min_elem());
    let card = Rect::from_min_size(room.center_top() - vec2(side / 2.0, 0.0), Vec2::splat(side));
    let pixels = Vec2::splat(((side - GAP) * scale / modules).floor().max(1.0) * modules);
    let corner = (card.center() * scale - pixels / 2.0).round() / scale;
    ui.painter().rect_filled(card, CARD_ROUNDING, Color32::WHITE);
    ui.painter().image(code.id(), Rect::from_min_size(corner, pixels / scale), FULL_UV, Color32::WHITE);
    name_area(ui, card, "code", Role::Image, tr!("notice-qr-code"));
}
