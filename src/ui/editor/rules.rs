//! The inspector's parts on how this puzzle's pieces move and dock, and how it is judged.

use std::sync::Arc;

use egui::{Color32, ColorImage, Id, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, vec2};

use super::fields::{explanation, number_line};
use crate::app::editor::Report;
use crate::app::studio::Studio;
use crate::language::{decimal, tr};
use crate::model::{Overrides, Parameter};
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{Palette, ROUNDING};
use crate::verify::{Buffer, Zone};

const PICTURE_HEIGHT: f32 = 130.0;

/// Shows which moves a player may make, whether they may measure, and the exact numbers for turning and docking.
pub fn moves(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, parameters) = (studio.now().seconds, studio.tabs.editing.editor.board().rules.parameters);
    let mut moves = parameters.moves;
    kit.switch(ui, tr!("editor-flipping"), tr!("editor-flipping-note"), &mut moves.may_flip);
    kit.switch(ui, tr!("editor-turning"), tr!("editor-turning-note"), &mut moves.may_turn);
    if moves != parameters.moves {
        studio.tabs.editing.editor.set_moves(moves, now);
    }
    let editor = &mut studio.tabs.editing.editor;
    let mut has_measures = editor.task().has_measures;
    if kit.switch(ui, tr!("editor-measures"), tr!("editor-measures-note"), &mut has_measures) {
        editor.allow_measures(has_measures, now);
    }
    explanation(ui, kit, tr!("editor-rules-note"));
    let lines = [
        (tr!("editor-minimum"), Parameter::MinDocking, parameters.min_docking),
        (tr!("editor-maximum"), Parameter::MaxDocking, parameters.max_docking),
        (tr!("editor-rotation-units"), Parameter::RotationUnits, parameters.rotation_units),
    ];
    numbers(ui, kit, studio, &lines);
    defaults_button(ui, kit, studio);
}

/// Shows the picture of what the verifier forgives, and the numbers that it depends on.
pub fn verifier(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let verifier = studio.tabs.editing.editor.board().rules.parameters.verifier;
    explanation(ui, kit, tr!("editor-verifier-note"));
    if let Some(report) = studio.tabs.editing.editor.checks().report() {
        buffer_picture(ui, kit, report);
    }
    let scales = [
        (tr!("editor-solution-scale"), Parameter::SolutionScale, verifier.solution_scale),
        (tr!("editor-blocks-scale"), Parameter::BlocksScale, verifier.blocks_scale),
    ];
    numbers(ui, kit, studio, &scales);
    explanation(ui, kit, tr!("editor-buffer-note"));
    let buffer = [
        (tr!("editor-pixels-across"), Parameter::Horizontal, verifier.horizontal as f64),
        (tr!("editor-pixels-down"), Parameter::Vertical, verifier.vertical as f64),
        (tr!("editor-threshold"), Parameter::DistanceThreshold, verifier.distance_threshold),
    ];
    numbers(ui, kit, studio, &buffer);
    defaults_button(ui, kit, studio);
}

/// Shows a field for each of `lines`, which has its label, its parameter and its value.
fn numbers(ui: &mut Ui, kit: &Kit, studio: &mut Studio, lines: &[(&str, Parameter, f64)]) {
    let now = studio.now().seconds;
    for &(name, parameter, value) in lines {
        number_line(ui, kit, studio, parameter, name, value, |editor, value| {
            editor.set_parameter(parameter, value, now)
        });
    }
}

fn defaults_button(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let (now, editor) = (studio.now().seconds, &mut studio.tabs.editing.editor);
    let button = kit.button(tr!("editor-use-defaults")).enabled(editor.puzzle().overrides != Overrides::default());
    if button.show_wide(ui, ui.available_width()) {
        editor.clear_parameters(now);
    }
}

fn buffer_picture(ui: &mut Ui, kit: &Kit, report: &Report) {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), PICTURE_HEIGHT));
    ui.painter().rect_filled(place, ROUNDING, kit.palette.well);
    let room = place.shrink(8.0);
    let height = room.height().min(room.width() / report.buffer.aspect as f32);
    let rect = Rect::from_center_size(room.center(), vec2(height * report.buffer.aspect as f32, height));
    ui.painter().image(buffer_texture(ui, &kit.palette, &report.buffer).id(), rect, FULL_UV, Color32::WHITE);
    let response = ui.interact(rect, Id::unique("buffer"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("editor-buffer")));
    let (outside, between) = (report.margins.figure + report.margins.pieces, 2.0 * report.margins.pieces);
    let text = tr!("editor-forgiven", outside = decimal(outside, 1), between = decimal(between, 1));
    explanation(ui, kit, &text);
}

/// Returns the picture of the verifier's `buffer`, which is cached until the buffer or the theme changes.
fn buffer_texture(ui: &Ui, palette: &Palette, buffer: &Arc<Buffer>) -> TextureHandle {
    type Cached = (Arc<Buffer>, Color32, TextureHandle);
    let id = Id::unique("buffer texture");
    let cached = ui
        .data(|data| data.get_temp::<Cached>(id))
        .filter(|(drawn, ink, _)| Arc::ptr_eq(drawn, buffer) && *ink == palette.figure);
    cached.map_or_else(
        || {
            let colour = |zone: &Zone| match zone {
                Zone::Outside => Color32::TRANSPARENT,
                Zone::Rim => Color32::from_rgb(0xf0, 0x8c, 0x28),
                Zone::Seam => Color32::from_rgb(0xf8, 0xbe, 0x6e),
                Zone::Core => palette.figure,
            };
            let image = ColorImage::new([buffer.width, buffer.height], buffer.zones.iter().map(colour).collect());
            let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
            let texture =
                ui.ctx().load_texture("buffer", image, options.with_mipmap_mode(Some(egui::TextureFilter::Linear)));
            ui.data_mut(|data| data.insert_temp::<Cached>(id, (Arc::clone(buffer), palette.figure, texture.clone())));
            texture
        },
        |(.., texture)| texture,
    )
}
