//! Labelled fields, one to a line.

use egui::{Align2, Id, Response, Ui, vec2};

use crate::app::editor::Editor;
use crate::app::studio::Studio;
use crate::ui::kit::Kit;
use crate::ui::theme::{TARGET, regular};
use crate::ui::widgets::line;

/// Points for the label of a number.
const INDENT: f32 = 118.0;

pub fn section(ui: &mut Ui, kit: &Kit, heading: &str) {
    ui.add_space(8.0);
    ui.label(kit.heading(heading, 15.0));
    ui.add_space(2.0);
}

pub fn labelled(ui: &mut Ui, kit: &Kit, name: &str, indent: f32, text: &mut String) -> Response {
    let (_, label) = ui.allocate_space(vec2(indent, TARGET));
    ui.painter().text(label.left_center(), Align2::LEFT_CENTER, name, regular(13.0), kit.palette.faint);
    kit.field(ui, name, text, "", vec2(ui.available_width(), TARGET))
}

/// A field whose text stays as typed while it has the focus, and is offered to `take` with every
/// change. Returns why the text will not do, if it will not.
pub fn typed(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    name: &str,
    indent: f32,
    shown: String,
    take: impl FnOnce(&mut Editor, &str) -> Result<(), String>,
) -> Option<String> {
    let id = Id::unique(("typed", name));
    let (typed, mut problem) =
        ui.data(|data| data.get_temp::<(Option<String>, Option<String>)>(id)).unwrap_or_default();
    let (was_typing, mut text) = (typed.is_some(), typed.unwrap_or(shown));
    let response = labelled(ui, kit, name, indent, &mut text);
    if response.has_focus() && !was_typing {
        studio.editor.begin_typing();
    }
    if response.changed() {
        problem = take(&mut studio.editor, text.trim()).err().map(|rule| format!("{name} {rule}."));
        if problem.is_some() {
            studio.editor.take_back_typing(studio.now().seconds);
        }
        ui.ctx().request_repaint();
    }
    // The reason outlasts the text, until the next click, so that it is not lost with Enter.
    let has_focus = response.has_focus();
    problem.take_if(|_| !has_focus && ui.input(|input| input.pointer.any_pressed()));
    ui.data_mut(|data| data.insert_temp(id, (has_focus.then_some(text), problem.clone())));
    problem
}

fn parsed(text: &str) -> Result<f64, String> {
    text.replace(',', ".").parse().map_err(|_| "must be a number".to_owned())
}

fn written(value: f64) -> String {
    ((value * 1e4).round() / 1e4 + 0.0).to_string()
}

/// For a number with no room under it: the problem is returned once, when the field is left.
pub fn number_field(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    name: &str,
    indent: f32,
    value: f64,
    set: impl FnOnce(&mut Editor, f64) -> Result<(), String>,
) -> Option<String> {
    let problem = typed(ui, kit, studio, name, indent, written(value), |editor, text| set(editor, parsed(text)?));
    problem.filter(|_| ui.ctx().read_response(Id::unique(name)).is_some_and(|field| field.lost_focus()))
}

/// A line with a number, and under it why that will not do.
pub fn number(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    name: &str,
    value: f64,
    set: impl FnOnce(&mut Editor, f64) -> Result<(), String>,
) {
    if let Some(problem) =
        line(ui, |ui| typed(ui, kit, studio, name, INDENT, written(value), |editor, text| set(editor, parsed(text)?)))
    {
        kit.problem(ui, &problem);
    }
}
