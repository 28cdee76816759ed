//! The buttons that choose a palette. Each shows the square of the tans in that palette's colours.

use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::kit::Kit;
use super::theme::{SMALL_GAP, TARGET, to_colour32};
use crate::model::ColourScheme;

/// The corners of the tans in a square of side 4, from the largest piece to the smallest.
const TANS: [&[(u8, u8)]; 7] = [
    &[(0, 4), (2, 2), (4, 4)],
    &[(0, 0), (2, 2), (0, 4)],
    &[(2, 0), (4, 0), (4, 2)],
    &[(2, 2), (3, 1), (4, 2), (3, 3)],
    &[(0, 0), (2, 0), (3, 1), (1, 1)],
    &[(1, 1), (3, 1), (2, 2)],
    &[(4, 2), (4, 4), (3, 3)],
];

/// Shows a button for each palette, in one or two rows that fill the width, with `current` marked. Returns the palette
/// whose button was pressed.
pub fn picker(ui: &mut Ui, kit: &Kit, current: Option<ColourScheme>) -> Option<ColourScheme> {
    let (count, width) = (ColourScheme::ALL.len(), ui.available_width() + SMALL_GAP);
    let rows = count.div_ceil(((width / (TARGET + SMALL_GAP)) as usize).max(1));
    let columns = count.div_ceil(rows);
    let pitch = vec2(width / columns as f32, TARGET + SMALL_GAP);
    let (id, area) = ui.allocate_space(pitch * vec2(columns as f32, rows as f32) - Vec2::splat(SMALL_GAP));
    let is_pressed = |&(index, scheme): &(usize, ColourScheme)| {
        let corner = area.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
        let (rect, label) = (Rect::from_min_size(corner, pitch - Vec2::splat(SMALL_GAP)), scheme.label());
        let response = kit.picture_button(ui, id.with(index), rect, &label, current == Some(scheme));
        paint_sample(ui, kit, Rect::from_center_size(rect.center(), Vec2::splat(28.0)), scheme);
        response.on_hover_text(label).clicked()
    };
    let pressed = ColourScheme::ALL.into_iter().enumerate().filter(is_pressed).reduce(|first, _| first);
    pressed.map(|(_, scheme)| scheme)
}

fn paint_sample(ui: &Ui, kit: &Kit, square: Rect, scheme: ColourScheme) {
    for (corners, colour) in TANS.into_iter().zip(scheme.colours()) {
        let points = corners.iter().map(|&(x, y)| square.lerp_inside(vec2(x.into(), y.into()) / 4.0)).collect();
        ui.painter().add(Shape::convex_polygon(points, to_colour32(colour), Stroke::NONE));
    }
    // The whites would vanish on the button without an edge.
    let edge = Stroke::new(1.0, kit.palette.text.gamma_multiply(0.25));
    ui.painter().rect_stroke(square, 0, edge, egui::StrokeKind::Inside);
}
