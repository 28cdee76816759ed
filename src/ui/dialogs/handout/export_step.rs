//! The shelf's Export step: the kind of file and its options, beside a preview.

use std::sync::Arc;

use egui::{Color32, Label, Rect, Role, ScrollArea, TextureHandle, TextureOptions, Ui, Vec2};
use image::RgbaImage;

use super::cover::PreviewCover;
use crate::app::actions;
use crate::app::studio::Studio;
use crate::language::{decimal, tr};
use crate::picture::{Cutting, Export, ExportFormat};
use crate::ui::icons::Icon;
use crate::ui::kit::{FULL_UV, Kit};
use crate::ui::text::fitted_label;
use crate::ui::theme::{CARD_ROUNDING, GAP, TARGET, regular};
use crate::ui::thumbnails::to_image;
use crate::ui::widgets::{Cut as _, column, labelled_line, name_area};

/// The sizes that are offered for a PNG, in pixels.
const PIXEL_CHOICES: [u32; 4] = [256, 512, 1024, 2048];
/// The sizes that are offered for the square of a cut file's pieces, in millimetres.
const SIDE_CHOICES: [u32; 5] = [80, 100, 120, 150, 200];
/// The widths that are offered for the laser's cut, in millimetres, each with its number of decimal places.
const KERF_CHOICES: [(f64, usize); 5] = [(0.0, 0), (0.1, 1), (0.15, 2), (0.2, 1), (0.3, 1)];

#[derive(Default)]
pub struct ExportStep {
    drawn: Option<(Arc<RgbaImage>, TextureHandle)>,
    cover: PreviewCover,
}

impl ExportStep {
    pub fn show(&mut self, ui: &mut Ui, mut options_pane: Rect, preview_pane: Rect, kit: &Kit, studio: &mut Studio) {
        let foot = options_pane.cut_bottom(TARGET, GAP);
        column(ui, "options", options_pane, |ui| {
            let area = ScrollArea::vertical().id_salt("export").auto_shrink(false);
            area.show(ui, |ui| {
                options(ui, kit, &mut studio.exporter.options);
                if studio.handout.items().iter().any(|item| studio.exporter.options.loses_terms_of(&item.puzzle)) {
                    kit.status(ui, Icon::WARNING, kit.palette.accent, tr!("export-loses-terms"));
                }
            });
        });
        let count = studio.handout.items().len();
        let label = if studio.is_in_browser() {
            tr!("export-download", count = count)
        } else {
            tr!("export-confirm", count = count)
        };
        if !self.cover.show(ui, preview_pane, kit, studio.handout.items()) {
            self.preview(ui, preview_pane, kit, studio);
        }
        if kit.button(&label).icon(Icon::DOWNLOAD).primary().show_at(ui, foot) {
            actions::ask_export_path(studio);
        }
    }

    fn preview(&mut self, ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
        let (mut foot, items, exporter) = (rect.cut_bottom(TARGET, GAP), studio.handout.items(), &mut studio.exporter);
        if items.len() > 1 {
            let before = kit.button(tr!("export-before")).icon(Icon::PREVIOUS).icon_only().enabled(exporter.shown > 0);
            let after = kit.button(tr!("export-after")).icon(Icon::NEXT).icon_only();
            let after = after.enabled(exporter.shown + 1 < items.len());
            exporter.shown += usize::from(after.show_at(ui, foot.cut_right(TARGET, GAP)));
            exporter.shown -= usize::from(before.show_at(ui, foot.cut_left(TARGET, GAP)));
        }
        let Some((preview, item)) = exporter.preview().zip(items.get(exporter.shown)) else { return };
        let is_untitled = item.puzzle.title.is_empty() && item.file.is_none();
        let title = if is_untitled { tr!("export-untitled") } else { item.shown_title() };
        let words = preview.sheet.map_or_else(
            || title.to_owned(),
            |size| tr!("export-on-sheet", title = title, width = size.x, height = size.y),
        );
        column(ui, "words", foot, |ui| {
            ui.centered_and_justified(|ui| ui.add(fitted_label(ui, &words, &regular(14.0), kit.palette.text, TARGET)))
        });
        let cached = self.drawn.take().filter(|(drawn, _)| Arc::ptr_eq(drawn, &preview.picture));
        let (_, texture) = self.drawn.insert(cached.unwrap_or_else(|| {
            (
                Arc::clone(&preview.picture),
                ui.ctx().load_texture("export", to_image(&preview.picture), TextureOptions::LINEAR),
            )
        }));
        let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().min_elem()));
        // The backdrop is a fixed grey, on which ink and paper both show in either theme.
        ui.painter().rect_filled(square, CARD_ROUNDING, Color32::from_gray(214));
        ui.painter().image(texture.id(), square.shrink(GAP), FULL_UV, Color32::WHITE);
        name_area(ui, square, "preview", Role::Image, tr!("export-preview"));
    }
}

fn options(ui: &mut Ui, kit: &Kit, Export { format, has_pieces, is_transparent, pixels, cutting }: &mut Export) {
    let cut = if format.is_cut() { *format } else { ExportFormat::CutSvg };
    let formats =
        [(ExportFormat::Xml, "XML"), (ExportFormat::Png, "PNG"), (ExportFormat::Svg, "SVG"), (cut, tr!("export-cut"))];
    kit.pick_one(ui, format, formats.map(|(format, label)| (format, label.to_owned())));
    let words = match format {
        ExportFormat::Xml => tr!("export-xml-note"),
        ExportFormat::Bmp | ExportFormat::Png => tr!("export-png-note"),
        ExportFormat::Svg => tr!("export-svg-note"),
        ExportFormat::CutSvg | ExportFormat::Dxf => {
            tr!("export-cut-note")
        }
    };
    ui.add(Label::new(kit.note(words)).wrap());
    if matches!(format, ExportFormat::Png | ExportFormat::Svg) {
        kit.switch(ui, tr!("export-pieces"), tr!("export-pieces-tip"), has_pieces);
    }
    if *format == ExportFormat::Png {
        kit.switch(ui, tr!("export-clear"), tr!("export-clear-tip"), is_transparent);
        labelled_line(ui, kit, tr!("export-pixels"), |ui| {
            kit.pick_one(ui, pixels, PIXEL_CHOICES.map(|value| (value, value.to_string())));
        });
    }
    if format.is_cut() {
        let Cutting { side, kerf, has_tray } = cutting;
        labelled_line(ui, kit, tr!("export-format"), |ui| {
            kit.pick_one(
                ui,
                format,
                [
                    (ExportFormat::CutSvg, tr!("export-as-svg").to_owned()),
                    (ExportFormat::Dxf, tr!("export-as-dxf").to_owned()),
                ],
            );
        });
        labelled_line(ui, kit, tr!("export-size"), |ui| {
            kit.pick_one(ui, side, SIDE_CHOICES.map(|value| (value, value.to_string())));
        });
        labelled_line(ui, kit, tr!("export-kerf"), |ui| {
            kit.pick_one(ui, kerf, KERF_CHOICES.map(|(value, places)| (value, decimal(value, places))));
        });
        kit.switch(ui, tr!("export-tray"), tr!("export-tray-tip"), has_tray);
    }
}
