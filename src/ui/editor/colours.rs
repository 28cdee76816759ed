//! Choosing colours: a palette for the whole puzzle, or one colour for the selected pieces.

use egui::{Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::fields::{FieldLabel, LABEL_WIDTH, checked_field, section};
use super::selection::{panel_clear_of, selection_box};
use crate::app::editor::Editor;
use crate::app::studio::Studio;
use crate::format::puzzle_xml;
use crate::language::tr;
use crate::model::{Colour, ColourScheme};
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::schemes::picker;
use crate::ui::theme::{TARGET, to_colour32};
use crate::ui::widgets::line;

const SWATCHES_PER_ROW: usize = 7;
/// The room for the disc on the Colour button, in points.
const DISC_ROOM: f32 = 26.0;

/// Shows the inspector's section with the palettes.
pub fn palettes(ui: &mut Ui, kit: &Kit, editor: &mut Editor, now: f64) {
    section(ui, kit, tr!("editor-colours"));
    if let Some(scheme) = picker(ui, kit, ColourScheme::of(editor.pieces())) {
        editor.set_scheme(scheme, now);
    }
    let from_picture = kit.button(tr!("editor-picture-colours")).icon(Icon::PICTURE);
    if editor.has_picture_colours() && from_picture.show_wide(ui, ui.available_width()) {
        editor.colour_from_picture(now);
    }
}

/// Shows the button with the selection's colour, which opens a panel of others.
pub fn button(ui: &mut Ui, kit: &Kit, studio: &mut Studio) {
    let Some(current) = studio.tabs.editing.editor.selection().last().and_then(|piece| piece.colour) else { return };
    let button = kit.button(tr!("editor-colour")).flat();
    let (id, rect) = ui.allocate_space(vec2(button.width(ui) - 12.0 + DISC_ROOM, TARGET));
    let disc = ui.interact(rect, id.with("disc"), Sense::CLICK);
    let opener = button.respond_at(ui, rect.with_min_x(rect.left() + DISC_ROOM), id).union(disc);
    let edge = Stroke::new(1.0, kit.palette.text.gamma_multiply(0.3));
    ui.painter().circle(rect.left_center() + vec2(17.0, 0.0), 11.0, to_colour32(current), edge);
    let selection = selection_box(&studio.tabs.editing.editor, studio.now().seconds);
    panel_clear_of(selection, &opener, SWATCHES_PER_ROW as f32 * TARGET, |ui| panel(ui, kit, studio, current));
}

/// The colours to choose from: the default ones, then whites, greys and browns, and then
/// those of the picture and the puzzle.
fn choices(editor: &Editor) -> Vec<Colour> {
    let [whites, greys, reds] =
        [ColourScheme::Whites, ColourScheme::Greys, ColourScheme::Reds].map(ColourScheme::colours);
    let others = [reds[0], whites[0], whites[3], greys[3], greys[0], greys[4], Colour([0x16, 0x16, 0x18])];
    let mut colours: Vec<Colour> = Colour::defaults().chain(others).chain(ColourScheme::Browns.colours()).collect();
    let limit = colours.len() + SWATCHES_PER_ROW;
    let pictured = editor.underlay().and_then(|underlay| Some(underlay.colours.as_ref()?.distinct()));
    for colour in pictured.into_iter().flatten().chain(editor.pieces().iter().filter_map(|piece| piece.colour)) {
        if colours.len() < limit && !colours.contains(&colour) {
            colours.push(colour);
        }
    }
    colours
}

fn panel(ui: &mut Ui, kit: &Kit, studio: &mut Studio, current: Colour) {
    let now = studio.now().seconds;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for colour in choices(&studio.tabs.editing.editor) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(TARGET), Sense::click());
            let name = || tr!("editor-colour-code", code = colour);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, colour == current, name()));
            let ring = if colour == current {
                Stroke::new(2.5, kit.palette.text)
            } else {
                Stroke::new(1.0, kit.palette.text.gamma_multiply(0.3))
            };
            ui.painter().circle(rect.center(), 17.0, to_colour32(colour), ring);
            kit.paint_focus(ui, &response, 22);
            if response.clicked() {
                studio.tabs.editing.editor.set_colour(colour, now);
                ui.close();
            }
        }
    });
    let apply = |editor: &mut Editor, text: &str| puzzle_xml::colour(text).map(|colour| editor.set_colour(colour, now));
    let label = FieldLabel { key: "colour", name: tr!("editor-any-colour"), width: LABEL_WIDTH };
    if let Some(problem) = line(ui, |ui| checked_field(ui, kit, studio, label, current.to_string(), apply)) {
        kit.problem(ui, &problem.to_string());
    }
}
