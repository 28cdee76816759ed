//! Fields for names, codes and PINs.
//!
//! In a browser each is a real input element that lies over the canvas, because an iPad's keyboard is unreliable with a
//! field that is only painted. `mirror.rs` tells the page about the field, and what is typed comes back as an
//! accessibility action.

use egui::accesskit::{Action, ActionData};
use egui::{Id, Key, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::kit::Kit;
use super::text_field::{FieldKind, TextField, select_text};
use super::theme::{ROUNDING, TARGET};
use super::widgets::column;

/// The height of a field of several lines, in points.
const LIST_HEIGHT: f32 = 220.0;

/// The kind of text that a field takes. A tablet shows the keyboard that suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyboard {
    Name,
    Code,
    Pin,
    /// A list, on several lines.
    List,
}

impl Keyboard {
    /// Returns the name by which the page's scripts know this kind of field.
    fn class_name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Code => "code",
            Self::Pin => "pin",
            Self::List => "list",
        }
    }
}

/// A text field that is painted on a desktop, and is a real input element in a browser.
#[derive(Clone, Copy)]
pub struct TextInput<'a> {
    /// The field's name for screen readers.
    pub name: &'a str,
    /// The placeholder that the field shows while it is empty.
    pub hint: &'a str,
    pub keyboard: Keyboard,
}

impl TextInput<'_> {
    /// Shows the field across the available width. Returns whether Enter was pressed in it. On a desktop, `takes_focus`
    /// focuses the field and selects its text.
    pub fn show(self, ui: &mut Ui, kit: &Kit, text: &mut String, takes_focus: bool) -> bool {
        let height = if self.keyboard == Keyboard::List { LIST_HEIGHT } else { TARGET };
        let (id, (_, rect)) = (ui.scope_id().with(self.name), ui.allocate_space(vec2(ui.available_width(), height)));
        if kit.is_in_browser {
            self.show_as_element(ui, kit, id, rect, text)
        } else {
            column(ui, id, rect, |ui| self.show_painted(ui, kit, id, text, takes_focus))
        }
    }

    fn show_painted(self, ui: &mut Ui, kit: &Kit, id: Id, text: &mut String, takes_focus: bool) -> bool {
        let kind = match self.keyboard {
            Keyboard::Name | Keyboard::Code => FieldKind::Line,
            Keyboard::Pin => FieldKind::Secret,
            Keyboard::List => FieldKind::Lines,
        };
        let (size, field) = (ui.max_rect().size(), TextField { id, name: self.name, hint: self.hint, kind });
        let field = if kind == FieldKind::Lines {
            egui::ScrollArea::vertical().show(ui, |ui| field.show(ui, kit, text, size)).inner
        } else {
            field.show(ui, kit, text, size)
        };
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // After Enter the field keeps the focus, so that a text that is refused can be corrected at once.
        if takes_focus || is_entered {
            field.request_focus();
        }
        if takes_focus {
            select_text(ui, id, text);
        }
        is_entered
    }

    /// Reserves `rect` for the page's input element, and copies what was typed there into `text`. Returns whether Enter
    /// was pressed in it.
    fn show_as_element(self, ui: &Ui, kit: &Kit, id: Id, rect: Rect, text: &mut String) -> bool {
        ui.painter().rect(rect, ROUNDING, kit.palette.well, Stroke::new(1.0, kit.palette.line), StrokeKind::Inside);
        let is_entered = ui.input(|input| {
            if let Some(ActionData::Value(typed)) =
                input.accesskit_action_requests(id, Action::SetValue).last().and_then(|request| request.data.as_ref())
            {
                *text = typed.to_string();
            }
            input.has_accesskit_action_request(id, Action::Click)
        });
        ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::TextInput, true, self.name));
        let is_in_sight = ui.clip_rect().expand(TARGET / 2.0).contains_rect(rect);
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_value(text.as_str());
            node.set_placeholder(self.hint);
            node.set_class_name(self.keyboard.class_name());
            if !is_in_sight {
                node.set_hidden();
            }
        });
        is_entered
    }
}
