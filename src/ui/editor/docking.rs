//! The slider for the least and the greatest docking distance, and the bands that show them on the board.

use egui::{
    Color32, Context, CursorIcon, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use super::fields::{field_id, format_number, section_with_note};
use crate::app::editor::Editor;
use crate::language::tr;
use crate::model::{Parameter, Parameters};
use crate::ui::kit::Kit;
use crate::ui::paint::Easel;
use crate::ui::theme::TARGET;

/// The distances at which the slider's thumbs stop, in thousandths of the board's side.
const STOPS: [f64; 20] =
    [0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 7.5, 10.0, 12.5, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 80.0, 100.0];
const THUMB_RADIUS: f32 = 11.0;
/// The colour of the least distance, on the slider and on the board.
const MINIMUM_COLOUR: Color32 = Color32::from_rgb(0xf0, 0x8c, 0x28);
/// The colour of the greatest distance on the board.
const MAXIMUM_COLOUR: Color32 = Color32::from_rgb(0x3c, 0x96, 0xe6);

fn slider_id() -> Id {
    Id::unique("docking slider")
}

/// Whether the pointer is on the slider, or one of the two distances is being typed.
pub fn is_being_changed(context: &Context) -> bool {
    let is_typed = |parameter: Parameter| context.memory(|memory| memory.has_focus(field_id(parameter)));
    context.read_response(slider_id()).is_some_and(|slider| slider.hovered() || slider.is_pointer_button_down_on())
        || [Parameter::MinDocking, Parameter::MaxDocking].into_iter().any(is_typed)
}

/// Shows the slider. It takes no keys, since the inspector's Rules have a field for each distance.
pub fn show(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    let Parameters { min_docking, max_docking, game_size, .. } = editor.board().rules.parameters;
    let range = tr!("editor-docking-range", min = format_number(min_docking), max = format_number(max_docking));
    section_with_note(ui, kit, tr!("editor-docking"), &range);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    let response = ui.interact(rect, slider_id(), Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("editor-docking-slider")));
    let (track, stops) = (rect.shrink2(vec2(THUMB_RADIUS + 2.0, 19.0)), STOPS.map(|stop| stop * game_size / 1000.0));
    let last = (STOPS.len() - 1) as f32;
    let x_of = |value: f64| {
        let index = stops.iter().filter(|&&stop| stop < value - 1e-9).count();
        lerp(track.x_range(), (index as f32 / last).min(1.0))
    };
    let [min_x, max_x] = [min_docking, max_docking].map(x_of);
    if let Some(pointer) = response.interact_pointer_pos() {
        // The thumb that is nearest to the press is held until the release.
        if ui.input(|input| input.pointer.any_pressed()) {
            let nearest = if pointer.x < min_x.midpoint(max_x) { Parameter::MinDocking } else { Parameter::MaxDocking };
            ui.data_mut(|data| data.insert_temp(slider_id(), nearest));
            editor.begin_typing();
        }
        let stop = stops[remap_clamp(pointer.x, track.x_range(), 0.0..=last).round() as usize];
        if let Some(held) = ui.data(|data| data.get_temp::<Parameter>(slider_id())) {
            // A thumb that would pass the other is refused, and so stays where it is.
            _ = editor.set_parameter(held, stop, now);
        }
    }
    let (painter, palette) = (ui.painter(), &kit.palette);
    painter.rect_filled(track, 3, palette.line);
    painter.rect_filled(Rect::from_x_y_ranges(min_x..=max_x, track.y_range()), 0, palette.accent);
    for (x, colour) in [(min_x, MINIMUM_COLOUR), (max_x, palette.accent)] {
        painter.circle(pos2(x, track.center().y), THUMB_RADIUS, palette.card, Stroke::new(2.5, colour));
    }
}

/// Paints a band round the pieces for each distance. The pieces are to be painted over them.
pub fn paint_bands(easel: &Easel<'_>, editor: &Editor) {
    let (parameters, palette) = (&editor.board().rules.parameters, &easel.kit.palette);
    // The colours are opaque, so that the bands of neighbouring pieces run into one.
    let pale = palette.board.lerp_to_gamma(MAXIMUM_COLOUR, 0.5);
    for (distance, colour) in [(parameters.max_docking, pale), (parameters.min_docking, MINIMUM_COLOUR)] {
        let reach = (distance * easel.view.scale).max(2.5) as f32;
        for piece in editor.pieces() {
            for edge in piece.polygon().edges() {
                let ends = [easel.at(edge.from), easel.at(edge.to)];
                easel.painter.line_segment(ends, Stroke::new(2.0 * reach, colour));
                easel.painter.circle_filled(ends[0], reach, colour);
            }
        }
    }
}
