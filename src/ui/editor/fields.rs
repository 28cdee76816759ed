//! Headings, notes and labelled fields, one to a line.

use egui::{Align2, Color32, Id, Label, Response, Ui, vec2};

use crate::app::editor::Editor;
use crate::app::message::Message;
use crate::app::studio::Studio;
use crate::language::{parse_decimal, tr};
use crate::model::Requirement;
use crate::ui::kit::Kit;
use crate::ui::theme::{TARGET, regular};
use crate::ui::widgets::line;

/// The room for the label in front of a number, in points.
pub const LABEL_WIDTH: f32 = 118.0;

/// The label in front of a field, and what identifies the field.
#[derive(Clone, Copy)]
pub struct FieldLabel<'a, K> {
    /// The source of the field's id, which no other field may share.
    pub key: K,
    pub name: &'a str,
    /// The room for the label, in points.
    pub width: f32,
}

/// The id of the field with this `key`. Variants of different enums hash alike, so the key's type is part of it.
pub fn field_id<K: egui::AsIdSalt>(key: K) -> Id {
    Id::unique(std::any::type_name::<K>()).with(key)
}

/// Returns the room that the label `name` needs to stay on one line, in points.
pub fn label_width(ui: &Ui, name: &str) -> f32 {
    ui.painter().layout_no_wrap(name.to_owned(), regular(13.0), Color32::PLACEHOLDER).size().x.ceil()
}

pub fn section(ui: &mut Ui, kit: &Kit, heading: &str) {
    ui.add_space(8.0);
    ui.add(Label::new(kit.heading(heading, 15.0)).wrap());
}

/// Shows a section's heading with a short `note` after it.
pub fn section_with_note(ui: &mut Ui, kit: &Kit, heading: &str, note: &str) {
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| {
        ui.add(Label::new(kit.heading(heading, 15.0)).extend());
        ui.add(Label::new(kit.note(note)).extend());
    });
}

/// Shows a few quiet lines that explain what follows.
pub fn explanation(ui: &mut Ui, kit: &Kit, text: &str) {
    ui.add(Label::new(kit.note(text)).wrap());
}

pub fn text_field(
    ui: &mut Ui,
    kit: &Kit,
    label: FieldLabel<'_, impl egui::AsIdSalt + Copy>,
    text: &mut String,
) -> Response {
    let FieldLabel { key, name, width } = label;
    let (_, rect) = ui.allocate_space(vec2(width, TARGET));
    let lines = ui.painter().layout(name.to_owned(), regular(13.0), kit.palette.faint, width);
    let place = Align2::LEFT_CENTER.anchor_size(rect.left_center(), lines.size());
    ui.painter().galley(place.min, lines, kit.palette.faint);
    kit.field(ui, field_id(key), name, text, "", vec2(ui.available_width(), TARGET))
}

/// Shows a field that passes its text to `apply` at every change. It shows `shown`, except that the text stays as typed
/// while the field has the focus. Returns the reason if `apply` has refused the text.
pub fn checked_field(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    label: FieldLabel<'_, impl egui::AsIdSalt + Copy>,
    shown: String,
    apply: impl FnOnce(&mut Editor, &str) -> Result<(), Requirement>,
) -> Option<Message> {
    let id = field_id(label.key).with("typed");
    let (typed, mut problem) =
        ui.data(|data| data.get_temp::<(Option<String>, Option<Requirement>)>(id)).unwrap_or_default();
    let (was_typing, mut text) = (typed.is_some(), typed.unwrap_or(shown));
    let response = text_field(ui, kit, label, &mut text);
    if response.has_focus() && !was_typing {
        studio.tabs.editing.editor.begin_typing();
    }
    if response.changed() {
        problem = apply(&mut studio.tabs.editing.editor, text.trim()).err();
        if problem.is_some() {
            studio.tabs.editing.editor.take_back_typing(studio.now().seconds);
        }
        ui.ctx().request_repaint();
    }
    // The reason outlasts the text, until the next click, so that it is not lost with Enter.
    let has_focus = response.has_focus();
    problem.take_if(|_| !has_focus && ui.input(|input| input.pointer.any_pressed()));
    ui.data_mut(|data| data.insert_temp(id, (has_focus.then_some(text), problem)));
    problem.map(|rule| Message::BadValue(label.name.to_owned(), rule))
}

/// Reads a typed number. A comma serves as the decimal mark in any language, since some keypads have no point.
fn parse_number(text: &str) -> Result<f64, Requirement> {
    parse_decimal(&text.replace(',', ".")).ok_or(Requirement::Number)
}

/// Writes a number with no groups of digits, so that it can be read back.
pub fn format_number(value: f64) -> String {
    ((value * 1e4).round() / 1e4 + 0.0).to_string().replace('.', tr!("number-decimal-mark"))
}

/// Shows a line with a field for a number, and under it the reason if the number is refused.
pub fn number_line(
    ui: &mut Ui,
    kit: &Kit,
    studio: &mut Studio,
    key: impl egui::AsIdSalt + Copy,
    name: &str,
    value: f64,
    set: impl FnOnce(&mut Editor, f64) -> Result<(), Requirement>,
) {
    if let Some(problem) = line(ui, |ui| {
        checked_field(
            ui,
            kit,
            studio,
            FieldLabel { key, name, width: LABEL_WIDTH },
            format_number(value),
            |editor, text| set(editor, parse_number(text)?),
        )
    }) {
        kit.problem(ui, &problem.to_string());
    }
}
