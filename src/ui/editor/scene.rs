//! What is on the Editor's board: the grid, the outline, the pieces, and the tool's marks.

use egui::{Align2, Color32, CursorIcon, Rect, Shape, Stroke, Ui, vec2};

use super::docking;
use crate::app::editor::{Editor, Marks, Tool};
use crate::geometry::{Bounds, Point, Polygon, Pose, Tiling};
use crate::language::tr;
use crate::library::Texture;
use crate::ui::board;
use crate::ui::board::paint_ring;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::Easel;
use crate::ui::text::paint_within;
use crate::ui::theme::{TARGET, regular};

/// The smallest size on the screen at which the grid's cells are drawn, in points.
const MIN_CELL_SIZE: f64 = 6.0;

pub fn paint(ui: &Ui, rect: Rect, kit: &Kit, editor: &Editor, now: f64) {
    let mut easel = board::paint_empty_board(ui, rect, kit, editor.board().camera.view(now));
    if let Some(underlay) = editor.underlay().filter(|_| editor.is_underlay_shown) {
        easel.underlay("board", underlay, Color32::WHITE.gamma_multiply(0.8));
        // The picture has to show through the pieces that are laid on it.
        easel.painter.set_opacity(0.8);
    }
    let (tiling, outline) = (editor.grid().tiling(now), &editor.work().outline);
    if let Some(tiling) = tiling {
        paint_grid(&easel, tiling, editor.board().rules.bounds);
    }
    if editor.pieces().is_empty() && outline.rings.is_empty() && editor.tool() == Tool::Move {
        kit.paint_icon(
            &easel.painter,
            Texture::NullStudyImage.into(),
            rect.center() - vec2(0.0, 24.0),
            200.0,
            kit.palette.faint,
        );
        let place = Rect::from_center_size(rect.center() + vec2(0.0, 100.0), vec2(rect.width() - 32.0, TARGET));
        paint_within(
            &easel.painter,
            place,
            Align2::CENTER_CENTER,
            tr!("editor-empty"),
            &regular(15.0),
            kit.palette.faint,
        );
    }
    if let Some((_, pieces)) = editor.checks().shown_solution() {
        board::paint_at_rest(&easel, pieces);
        return paint_axis(&easel, editor);
    }
    easel.figure(outline, editor.triangles(), Pose::default(), Stroke::new(1.2, kit.palette.text));
    if docking::is_being_changed(ui.ctx()) {
        docking::paint_bands(&easel, editor);
    }
    // The pieces must not hide the outline that is being made.
    let mut faded = Easel { painter: easel.painter.clone(), ..easel };
    faded.painter.multiply_opacity(if matches!(editor.tool(), Tool::Sketch | Tool::Outline) { 0.3 } else { 1.0 });
    board::paint_pieces(&faded, editor.board(), editor.pieces(), now);
    paint_axis(&faded, editor);
    paint_ring(&easel, editor.board(), editor.pieces(), now);
    for overlap in editor.overlaps() {
        easel.fill(&overlap.regions, Color32::from_rgba_unmultiplied(0x8c, 0x00, 0x14, 190));
        kit.paint_icon(&easel.painter, Icon::WARNING, easel.at(overlap.place()), 18.0, Color32::WHITE);
    }
    paint_marks(&easel, &editor.marks(now), tiling);
    if editor.tool() != Tool::Move && editor.board().pointer().is_some() && editor.board().is_idle() {
        ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
    }
}

fn paint_axis(easel: &Easel<'_>, editor: &Editor) {
    if let Some(axis) = editor.axis() {
        board::paint_axis(easel, axis);
    }
}

fn paint_grid(easel: &Easel<'_>, tiling: Tiling, board: Bounds) {
    let visible = Bounds::of(easel.view.viewport.corners().map(|corner| board.clamp(easel.view.to_board(corner))));
    let line = Stroke::new(1.0, easel.kit.palette.faint.gamma_multiply(0.28));
    if tiling.size * easel.view.scale < MIN_CELL_SIZE {
        return;
    }
    // A cell draws its top and its right side; its neighbours draw the rest.
    let sides = tiling.cells_over(visible).flat_map(|cell| {
        let corners = tiling.corners(cell).map(|corner| easel.at(corner));
        [0, 1, 2].map(|side| [corners[side], corners[side + 1]])
    });
    easel.painter.extend(sides.filter(|[from, to]| from != to).map(|side| Shape::line_segment(side, line)));
}

fn paint_marks(easel: &Easel<'_>, marks: &Marks, tiling: Option<Tiling>) {
    let palette = &easel.kit.palette;
    if let Some(tiling) = tiling {
        let cells: Vec<_> = marks.cells.iter().map(|&cell| tiling.polygon(cell)).collect();
        // A cell that is changing shape may not be convex, but all of it can be seen from its centre.
        for (cell, polygon) in marks.cells.iter().zip(&cells) {
            let fan: Vec<_> =
                polygon.edges().map(|edge| Polygon::new([tiling.centre(*cell), edge.from, edge.to])).collect();
            easel.fill(&fan, palette.accent.gamma_multiply(0.6));
            easel.painter.add(Shape::closed_line(
                polygon.corners.iter().map(|&corner| easel.at(corner)).collect(),
                Stroke::new(1.0, palette.accent),
            ));
        }
    }
    let colour = if marks.is_faulty { palette.bad } else { palette.accent };
    for stroke in [Stroke::new(4.5, palette.card.gamma_multiply(0.8)), Stroke::new(2.5, colour)] {
        for pair in marks.path.windows(2).chain(marks.curve.windows(2)) {
            easel.painter.line_segment([easel.at(pair[0]), easel.at(pair[1])], stroke);
        }
    }
    let dots = |points: &[Point], radius: f32, fill: Color32| {
        for &point in points {
            easel.painter.circle(
                easel.at(point),
                radius,
                fill,
                Stroke::new(1.5, if fill == colour { palette.card } else { palette.text }),
            );
        }
    };
    dots(&marks.path, 3.5, colour);
    dots(&marks.midpoints, 3.0, palette.card);
    dots(&marks.corners, 6.0, palette.card);
    dots(marks.target.as_slice(), 5.0, colour);
}
