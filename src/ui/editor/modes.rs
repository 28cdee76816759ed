//! The three pictures that choose where a player may build the figure, which is the verifier's mode.

use std::sync::{Arc, LazyLock};

use egui::emath::Rot2;
use egui::{Align2, Mesh, Rect, TextureId, Ui, Vec2, vec2};

use super::fields::section_with_note;
use crate::app::editor::Editor;
use crate::geometry::Point;
use crate::language::tr;
use crate::model::{Piece, Puzzle, Transform};
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::text::paint_within;
use crate::ui::theme::{SMALL_GAP, regular};
use crate::ui::widgets::{Cut as _, button_cells};

const HEIGHT: f32 = 78.0;
const FIGURE_SIDE: f32 = 44.0;

/// The figure that the pictures show while the puzzle has no pieces.
static HOUSE: LazyLock<Arc<Puzzle>> = LazyLock::new(|| {
    let corners = [(50.0, 0.0), (100.0, 50.0), (85.0, 50.0), (85.0, 100.0), (15.0, 100.0), (15.0, 50.0), (0.0, 50.0)];
    Arc::new(Puzzle::of(Vec::from_iter(Piece::from_points(corners.map(|(x, y)| Point::new(x, y))))))
});

pub fn show(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    section_with_note(ui, kit, tr!("editor-may-be-built"), tr!("editor-on-medium"));
    let modes = [
        (Transform::NotTransformed, tr!("editor-in-place")),
        (Transform::Translated, tr!("editor-anywhere")),
        (Transform::TranslatedAndRotated, tr!("editor-any-way-up")),
    ];
    let figure = if editor.pieces().is_empty() { &HOUSE } else { editor.checks().figure() };
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let mut next = button_cells(ui, line, &modes.map(|(_, name)| name), SMALL_GAP);
    let picture = kit.silhouette_picture(ui, figure, 2.0 * FIGURE_SIDE);
    for (mode, name) in modes {
        let (mut rect, current) = (next(), editor.board().rules.parameters.verifier.transform);
        if kit.picture_button(ui, id.with(mode), rect, name, mode == current).clicked() {
            editor.set_transform(mode, now);
        }
        let caption = rect.cut_bottom(32.0, 0.0).shrink2(vec2(3.0, 1.0));
        paint_within(ui.painter(), caption, Align2::CENTER_CENTER, name, &regular(12.0), kit.palette.text);
        if let Some((texture, _)) = picture {
            paint_example(ui, kit, rect.translate(vec2(0.0, 4.0)), texture, mode);
        }
    }
}

/// Paints the figure pale where it was given, and dark where a player has built it.
fn paint_example(ui: &Ui, kit: &Kit, rect: Rect, texture: TextureId, mode: Transform) {
    let (given, built) = match mode {
        Transform::NotTransformed => (Vec2::ZERO, Vec2::ZERO),
        _ => (vec2(-11.0, -2.0), vec2(11.0, 2.0)),
    };
    let radians = if mode == Transform::TranslatedAndRotated { 2.4 } else { 0.0 };
    for (offset, radians, tint) in
        [(given, 0.0, kit.palette.figure.gamma_multiply(0.22)), (built, radians, kit.palette.figure)]
    {
        let (mut mesh, centre) = (Mesh::with_texture(texture), rect.center() + offset);
        mesh.add_rect_with_uv(Rect::from_center_size(centre, Vec2::splat(FIGURE_SIDE)), FULL_UV, tint);
        mesh.rotate(Rot2::from_angle(radians), centre);
        ui.painter().add(mesh);
    }
}
