//! A page of a picture or a drawing with its shapes marked, which the user chooses and regroups.

use std::sync::Arc;

use egui::{
    Align2, Color32, CursorIcon, Label, Rect, Role, Sense, Shape, Stroke, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, vec2,
};
use image::RgbaImage;

use crate::app::actions;
use crate::app::board::View;
use crate::app::finds::{FilePage, Find, Finds, Regrouping};
use crate::app::studio::Studio;
use crate::geometry::{Point, Polygon};
use crate::import::{Patch, together};
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, point, viewport};
use crate::ui::theme::{GAP, Palette, ROUNDING, TARGET, bold, to_colour32};
use crate::ui::thumbnails::to_image;
use crate::ui::widgets::{equal_width, line, paint_text};

/// The side of the badge with a figure's number, in points.
const BADGE_SIDE: f32 = 26.0;
/// The colour of a figure that fits. The marks have fixed colours, since a page may be dark or light in either theme.
const FITTED_COLOUR: Color32 = Color32::from_rgb(0x12, 0x9d, 0x7c);
const UNSURE_COLOUR: Color32 = Color32::from_rgb(0xc7, 0x77, 0x00);
const UNFIT_COLOUR: Color32 = Color32::from_rgb(0xe0, 0x3c, 0x31);
const LEFT_OUT_COLOUR: Color32 = Color32::from_rgb(0x80, 0x84, 0x94);

#[derive(Default)]
pub struct FoundPageView {
    pub page: usize,
    chosen: Vec<Patch>,
    /// The picture that is shown, and its texture.
    picture: Option<(Arc<RgbaImage>, TextureHandle)>,
}

impl FoundPageView {
    /// Shows the current page, with the buttons that regroup its shapes. `finds` must have at least one page.
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, studio: &mut Studio, finds: &Finds) {
        self.page = self.page.min(finds.pages.len() - 1);
        if finds.pages.len() > 1 {
            self.page_buttons(ui, kit, &finds.pages);
        }
        let (file_page, width) = (&finds.pages[self.page], ui.available_width());
        let room = ui.ctx().content_rect().height() - if finds.pages.len() > 1 { 320.0 } else { 270.0 };
        let size = file_page.page.frame.size();
        let height = (width * (size.y / size.x) as f32).min(room).clamp(180.0, 520.0);
        self.update_texture(ui, studio.opener.picture_of(&file_page.page));
        self.show_page(ui, kit, finds, vec2(width, height));

        let hint = match (self.chosen.len(), file_page.page.left_out.len()) {
            (0, 0) => tr!("found-advice").to_owned(),
            (0, count) => tr!("found-left-out", count = count),
            (count, _) => tr!("found-chosen", count = count),
        };
        ui.add(Label::new(kit.note(hint)).wrap());
        let (width, is_ready) = (equal_width(ui, 2), !self.chosen.is_empty() && studio.opener.progress().is_none());
        line(ui, |ui| {
            for (label, icon, is_figure) in
                [(tr!("found-merge"), Icon::MERGE, true), (tr!("found-leave-out"), Icon::DELETE, false)]
            {
                if kit.button(label).icon(icon).enabled(is_ready).show_wide(ui, width) {
                    actions::regroup(
                        studio,
                        Regrouping { page: self.page, chosen: std::mem::take(&mut self.chosen), is_figure },
                    );
                }
            }
        });
    }

    fn page_buttons(&mut self, ui: &mut Ui, kit: &Kit, pages: &[FilePage]) {
        line(ui, |ui| {
            let back =
                kit.button(tr!("dialog-page-before")).icon(Icon::PREVIOUS).icon_only().enabled(self.page > 0).show(ui);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width() - TARGET - GAP, TARGET));
            let title = tr!("found-page", number = self.page + 1, total = pages.len(), title = pages[self.page].title);
            paint_text(ui, Align2::CENTER_CENTER, rect.center(), rect.width(), &title, bold(14.0), kit.palette.text);
            let forward = kit
                .button(tr!("found-next-page"))
                .icon(Icon::NEXT)
                .icon_only()
                .enabled(self.page + 1 < pages.len())
                .show(ui);
            if back || forward {
                (self.page, self.chosen) = (self.page + usize::from(forward) - usize::from(back), Vec::new());
            }
        });
    }

    fn show_page(&mut self, ui: &mut Ui, kit: &Kit, finds: &Finds, size: Vec2) {
        let (FilePage { title, page, .. }, (rect, response)) =
            (&finds.pages[self.page], ui.allocate_exact_size(size, Sense::CLICK));
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, title));
        let easel =
            Easel { painter: ui.painter_at(rect), view: View::filling(page.frame, viewport(rect.shrink(GAP))), kit };
        easel.painter.rect_filled(rect, ROUNDING, kit.palette.well);
        if let Some((_, texture)) = &self.picture {
            easel.quad(texture.id(), page.frame.corners(), Color32::WHITE);
        }
        let figures: Vec<(&Find, usize)> =
            finds.found.iter().zip(1..).filter(|(find, _)| find.page == Some(self.page)).collect();
        let of_figures = figures
            .iter()
            .flat_map(|&(find, number)| find.patches.iter().map(move |patch| (patch, Some((find, number)))));
        let mut shapes: Vec<_> = page.left_out.iter().map(|patch| (patch, None)).chain(of_figures).collect();
        shapes.sort_by(|(a, _), (b, _)| b.area().total_cmp(&a.area()));

        let click =
            response.interact_pointer_pos().filter(|_| response.clicked()).map(|at| easel.view.to_board(point(at)));
        let mut pressed = click.and_then(|at| {
            patch_at(shapes.iter().map(|&(patch, _)| patch), at, f64::from(TARGET) / 2.0 / easel.view.scale)
        });
        for (index, &(patch, figure)) in shapes.iter().enumerate() {
            let is_chosen = self.chosen.contains(patch);
            paint_patch(&easel, patch, figure.map(|(find, _)| colour_of(find)), page.preview.is_none(), is_chosen);
            let middle = easel.at(patch.outline.inner_point().unwrap_or_default());
            let handle = ui.interact(
                Rect::from_center_size(middle, Vec2::splat(BADGE_SIDE / 2.0)),
                response.id.with(index),
                Sense::click(),
            );
            let name = figure.map_or(tr!("found-loose-shape", number = index + 1), |(_, number)| {
                tr!("found-shape", number = index + 1, figure = number)
            });
            handle.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_chosen, &name));
            kit.paint_focus(ui, &handle, ROUNDING);
            pressed = pressed.or(handle.clicked().then_some(patch));
        }
        self.toggle(pressed.map_or(&[], std::slice::from_ref));
        for (find, number) in figures {
            if badge(ui, &easel, find, number) {
                self.toggle(&find.patches);
            }
        }
        response.on_hover_cursor(CursorIcon::PointingHand);
    }

    fn update_texture(&mut self, ui: &Ui, picture: Option<Arc<RgbaImage>>) {
        let (kept, options) =
            (self.picture.take(), TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)));
        self.picture = picture.map(|picture| match kept {
            Some((shown, texture)) if Arc::ptr_eq(&shown, &picture) => (shown, texture),
            _ => (Arc::clone(&picture), ui.ctx().load_texture("page", to_image(&picture), options)),
        });
    }

    /// Chooses all of `patches`, or unchooses them if they are all chosen already.
    fn toggle(&mut self, patches: &[Patch]) {
        let were_chosen = patches.iter().all(|patch| self.chosen.contains(patch));
        self.chosen.retain(|patch| !patches.contains(patch));
        self.chosen.extend(patches.iter().filter(|_| !were_chosen).cloned());
    }
}

/// Returns the last of `patches` that contains `at`, or else the nearest within `reach`.
fn patch_at<'a>(patches: impl Iterator<Item = &'a Patch>, at: Point, reach: f64) -> Option<&'a Patch> {
    let distance = |patch: &Patch| {
        if patch.outline.contains(at) { 0.0 } else { patch.outline.distance(at) }
    };
    let near = patches.map(|patch| (distance(patch), patch)).filter(|&(distance, _)| distance <= reach);
    near.max_by(|(a, _), (b, _)| b.total_cmp(a)).map(|(_, patch)| patch)
}

pub(super) fn colour_of(find: &Find) -> Color32 {
    match &find.pick.fidelity {
        fidelity if fidelity.is_fit() => FITTED_COLOUR,
        fidelity if fidelity.is_unsure() => UNSURE_COLOUR,
        _ => UNFIT_COLOUR,
    }
}

/// Paints one shape of the page. `rim` is the colour of its figure, or `None` for a shape that is left out, which gets
/// dashes. `is_filled` paints its colour too, for a page that has no picture.
fn paint_patch(easel: &Easel<'_>, patch: &Patch, rim: Option<Color32>, is_filled: bool, is_chosen: bool) {
    let colour = patch.colour.map_or(easel.kit.palette.card, to_colour32);
    let colour = is_filled.then(|| colour.gamma_multiply(if rim.is_some() { 1.0 } else { 0.35 }));
    for fill in colour.into_iter().chain(is_chosen.then(|| Palette::GOLD.gamma_multiply(0.7))) {
        easel.fill(&patch.outline.triangles().into_iter().map(Polygon::new).collect::<Vec<Polygon>>(), fill);
    }
    for ring in &patch.outline.rings {
        let corners: Vec<_> = ring.corners.iter().chain(ring.corners.first()).map(|&corner| easel.at(corner)).collect();
        match rim {
            Some(colour) => easel.painter.extend(
                corners.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], Stroke::new(2.0, colour))),
            ),
            None => easel.painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, LEFT_OUT_COLOUR), 5.0, 4.0)),
        }
    }
}

/// Shows a frame around a figure, with its number at the corner. Returns whether the number was pressed.
fn badge(ui: &Ui, easel: &Easel<'_>, find: &Find, number: usize) -> bool {
    let (place, colour) = (together(&find.patches).bounds(), colour_of(find));
    let frame = Rect::from_two_pos(easel.at(place.min), easel.at(place.max)).expand(4.0);
    if find.patches.len() > 1 {
        easel.painter.rect_stroke(frame, 6, Stroke::new(1.0, colour), egui::StrokeKind::Outside);
    }
    // The room is empty while the page is out of sight, for which `clamp` would panic.
    let room = easel.painter.clip_rect().shrink(BADGE_SIDE / 2.0);
    let middle = frame.left_top().min(room.max).max(room.min);
    let response = ui.interact(
        Rect::from_center_size(middle, Vec2::splat(BADGE_SIDE)),
        ui.scope_id().with(("figure", number)),
        Sense::click(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("found-choose-figure", number = number)));
    easel.painter.circle_filled(middle, 0.42 * BADGE_SIDE, colour);
    easel.painter.text(middle, Align2::CENTER_CENTER, number, bold(11.0), Color32::WHITE);
    easel.kit.paint_focus(ui, &response, ROUNDING);
    response
        .on_hover_text(
            find.pick.fidelity.remark().map_or_else(|| find.pick.title().to_owned(), |remark| remark.to_string()),
        )
        .clicked()
}
