//! The inspector's page on how this puzzle docks and is judged.

use std::sync::Arc;

use egui::{Color32, ColorImage, Id, Label, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, vec2};

use super::fields::{number_line, section};
use crate::app::editor::Report;
use crate::app::studio::Studio;
use crate::language::{decimal, tr};
use crate::model::{Overrides, Parameter, Transform};
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::theme::{Palette, ROUNDING};
use crate::ui::widgets::column;
use crate::verify::{Buffer, Zone};

const PICTURE_HEIGHT: f32 = 170.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let now = studio.now().seconds;
    let (parameters, width) = (studio.tabs.editing.editor.board().rules.parameters, ui.available_width());
    let verifier = parameters.verifier;
    section(ui, kit, tr!("editor-moves"));
    let mut moves = parameters.moves;
    kit.switch(ui, tr!("editor-flipping"), tr!("editor-flipping-note"), &mut moves.may_flip);
    kit.switch(ui, tr!("editor-turning"), tr!("editor-turning-note"), &mut moves.may_turn);
    if moves != parameters.moves {
        studio.tabs.editing.editor.set_moves(moves, now);
    }
    let mut numbers = |ui: &mut Ui, numbers: &[(&str, Parameter, f64)]| {
        for &(name, parameter, value) in numbers {
            number_line(ui, kit, studio, parameter, name, value, |editor, value| {
                editor.set_parameter(parameter, value, now)
            });
        }
    };
    section(ui, kit, tr!("editor-docking"));
    numbers(
        ui,
        &[
            (tr!("editor-minimum"), Parameter::MinDocking, parameters.min_docking),
            (tr!("editor-maximum"), Parameter::MaxDocking, parameters.max_docking),
            (tr!("editor-rotation-units"), Parameter::RotationUnits, parameters.rotation_units),
        ],
    );
    section(ui, kit, tr!("editor-verifier"));
    // The picture comes first, so that it stays in sight while the numbers under it are typed.
    let (place, _) = ui.allocate_exact_size(vec2(width, PICTURE_HEIGHT), Sense::hover());
    numbers(
        ui,
        &[
            (tr!("editor-solution-scale"), Parameter::SolutionScale, verifier.solution_scale),
            (tr!("editor-blocks-scale"), Parameter::BlocksScale, verifier.blocks_scale),
            (tr!("editor-pixels-across"), Parameter::Horizontal, verifier.horizontal as f64),
            (tr!("editor-pixels-down"), Parameter::Vertical, verifier.vertical as f64),
            (tr!("editor-threshold"), Parameter::DistanceThreshold, verifier.distance_threshold),
        ],
    );
    let editor = &mut studio.tabs.editing.editor;
    let mut transform = editor.puzzle().overrides.transform;
    let options = [
        (Transform::NotTransformed, tr!("editor-medium-in-place")),
        (Transform::Translated, tr!("editor-medium-anywhere")),
        (Transform::TranslatedAndRotated, tr!("editor-medium-any-way")),
    ];
    kit.dropdown(
        ui,
        tr!("editor-medium-usual"),
        width,
        &mut transform,
        options.map(|(mode, name)| (mode, name.to_owned())).into(),
    );
    if transform != editor.puzzle().overrides.transform {
        editor.set_transform(transform, now);
    }
    if kit
        .button(tr!("editor-use-defaults"))
        .enabled(editor.puzzle().overrides != Overrides::default())
        .show_wide(ui, width)
    {
        editor.clear_parameters(now);
    }
    ui.painter().rect_filled(place, ROUNDING, kit.palette.well);
    if let Some(report) = editor.checks().report() {
        buffer_picture(ui, place, kit, report);
    }
}

fn buffer_picture(ui: &mut Ui, place: Rect, kit: &Kit, report: &Report) {
    let (room, text_rect) = place.shrink(8.0).split_top_bottom_at_y(place.bottom() - 44.0);
    let height = room.height().min(room.width() / report.buffer.aspect as f32);
    let rect = Rect::from_center_size(room.center(), vec2(height * report.buffer.aspect as f32, height));
    ui.painter().image(buffer_texture(ui, &kit.palette, &report.buffer).id(), rect, FULL_UV, Color32::WHITE);
    let response = ui.interact(rect, Id::unique("buffer"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("editor-buffer")));
    let (outside, between) = (report.margins.figure + report.margins.pieces, 2.0 * report.margins.pieces);
    let text = tr!("editor-forgiven", outside = decimal(outside, 1), between = decimal(between, 1));
    column(ui, "forgiven", text_rect.with_min_y(text_rect.top() + 4.0), |ui| ui.add(Label::new(kit.note(text)).wrap()));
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
