//! The shape that was found in a picture, for the user to correct. A click adds a region to it, or takes one out.

use egui::{CursorIcon, Label, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::actions;
use crate::app::board::View;
use crate::app::dialogs::Purpose;
use crate::app::offers::Offers;
use crate::app::studio::Studio;
use crate::geometry::{Polygon, Pose};
use crate::import::Region;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::paint::{Easel, point, viewport};
use crate::ui::theme::{GAP, ROUNDING};
use crate::ui::widgets::{announce, wrapped};

/// The part of the window's height that the rest of the dialog needs, in points.
const RESERVED_HEIGHT: f32 = 250.0;
const MAX_PICTURE_HEIGHT: f32 = 460.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let height = (ui.ctx().content_rect().height() - RESERVED_HEIGHT).clamp(140.0, MAX_PICTURE_HEIGHT);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    if let Some(index) = regions(ui, rect, kit, &studio.offers) {
        studio.offers.toggle_region(index);
        ui.ctx().request_repaint();
    }
    let subject = studio.offers.subject();
    let (has_shape, has_finds) = (subject.shape.area() > 0.0, subject.finds.is_some());
    let reason = subject.reason.as_ref().map(|reason| format!("{reason} ")).unwrap_or_default();
    let words = reason + if kit.is_touch { tr!("offers-tap-region") } else { tr!("offers-click-region") };
    match studio.dialogs.problem() {
        Some(problem) => kit.problem(ui, &problem.to_string()),
        None => announce(&ui.add(Label::new(kit.note(words)).wrap())),
    }
    wrapped(ui, |ui| {
        if kit.button(tr!("offers-use-shape")).icon(Icon::TICK).primary().enabled(has_shape).show(ui) {
            studio.offers.set_shaping(false);
        }
        if !studio.is_in_sitting() && kit.button(tr!("offers-other-picture")).icon_if_roomy(Icon::PICTURE).show(ui) {
            studio.ask_path_over(Purpose::Shape);
        }
        if has_finds && kit.button(tr!("offers-trace")).icon_if_roomy(Icon::MOVE).show(ui) {
            actions::finish_by_hand(studio);
        }
    });
}

/// Paints the regions of the picture's shape, and returns the index of the one that was pressed. Each region also has a
/// small widget, which the keyboard can reach.
fn regions(ui: &Ui, rect: Rect, kit: &Kit, offers: &Offers) -> Option<usize> {
    let ((cutout, triangles), palette) = (offers.shaping()?, &kit.palette);
    ui.painter().rect(rect, ROUNDING, palette.well, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    let view = View::filling(cutout.bounds(), viewport(rect.shrink(2.0 * GAP)));
    let easel = Easel { painter: ui.painter().clone(), view, kit };
    let background = ui.interact(rect, ui.scope_id().with("cutout"), Sense::CLICK);
    let pointer = background.hover_pos().or(background.interact_pointer_pos()).map(|at| view.to_board(point(at)));
    let hovered = cutout.regions.iter().rposition(|region| pointer.is_some_and(|at| region.outline.contains(at)));
    let mut pressed = hovered.filter(|_| background.clicked());
    for (index, (Region { outline, is_ink, is_kept }, triangles)) in cutout.regions.iter().zip(triangles).enumerate() {
        // Enclosed regions are a little lighter than ink, so that the picture's lines still show.
        let strength = match (is_kept, is_ink) {
            (true, true) => 1.0,
            (true, false) => 0.75,
            (false, true) => 0.2,
            (false, false) => 0.05,
        };
        let colour = palette.well.lerp_to_gamma(palette.figure, strength);
        easel.fill(&triangles.iter().copied().map(Polygon::new).collect::<Vec<Polygon>>(), colour);
        // The rim covers the hairline between two enclosed regions.
        easel.outlines(&outline.rings, Pose::default().into(), Stroke::new(if *is_kept { 2.0 } else { 0.0 }, colour));
        let inner = outline.inner_point().unwrap_or_default();
        let handle = ui.interact(
            Rect::from_center_size(easel.at(inner), Vec2::splat(8.0)),
            background.id.with(index),
            Sense::click(),
        );
        let name =
            if *is_ink { tr!("offers-part", number = index + 1) } else { tr!("offers-enclosed", number = index + 1) };
        handle.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *is_kept, &name));
        kit.paint_focus(ui, &handle, ROUNDING);
        pressed = handle.clicked().then_some(index).or(pressed);
    }
    if let Some(index) = hovered {
        easel.outlines(&cutout.regions[index].outline.rings, Pose::default().into(), Stroke::new(2.0, palette.accent));
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    pressed
}
