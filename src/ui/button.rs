//! The one kind of button: an icon and a label, large enough for a finger, named for screen readers.

use std::panic::Location;

use egui::{
    Align, Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::icons::Icon;
use super::keys::{Binding, binding_of, key_names};
use super::kit::Kit;
use super::text::{fitted, paint_within};
use super::theme::{GAP, ROUNDING, TARGET, bold, regular};
use super::widgets::Cut as _;
use crate::app::actions::Action;
use crate::app::studio::Studio;

const ICON_SIZE: f32 = 20.0;
/// The gap between a button's icon and its label, in points.
const ICON_GAP: f32 = 7.0;
/// The space at each end of a button that has its natural width, in points.
const PADDING: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Plain,
    /// Filled with the accent colour, to mark the thing to do next.
    Primary,
    /// A primary button with its colours swapped, for use on a card in the accent colour.
    Inverse,
    /// Without a frame or a fill, until the pointer is on the button.
    Flat,
    /// One of several options, or a switch. The button is filled while it is chosen.
    Choice {
        is_chosen: bool,
    },
    /// A button that opens a menu. It is highlighted while something other than the default is set there.
    Menu {
        is_set: bool,
    },
}

/// Where a button's icon and label lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Centred,
    /// At the left, as in a menu.
    InList,
    /// The icon above the label.
    Stacked,
}

/// A builder for a button. [`Kit::button`] starts one, and a `show`, `act` or `respond` method draws it.
#[derive(Clone, Copy)]
pub struct Button<'a> {
    kit: &'a Kit,
    label: &'a str,
    icon: Option<Icon>,
    look: Look,
    is_enabled: bool,
    has_label: bool,
    has_arrow: bool,
    arrangement: Arrangement,
    tip: &'a str,
    key: Option<Binding>,
}

impl Kit {
    pub fn button<'a>(&'a self, label: &'a str) -> Button<'a> {
        Button {
            kit: self,
            label,
            icon: None,
            look: Look::Plain,
            is_enabled: true,
            has_label: true,
            has_arrow: false,
            arrangement: Arrangement::Centred,
            tip: "",
            key: None,
        }
    }
}

impl<'a> Button<'a> {
    pub fn icon(self, icon: impl Into<Icon>) -> Self {
        Self { icon: Some(icon.into()), ..self }
    }

    /// Gives the button an icon, unless the window is compact.
    pub fn icon_if_roomy(self, icon: impl Into<Icon>) -> Self {
        if self.kit.is_compact { self } else { self.icon(icon) }
    }

    /// Hides the label, which remains as the tooltip and as the name for screen readers.
    pub fn icon_only(self) -> Self {
        Self { has_label: false, ..self }
    }

    /// Hides the label if the window is compact.
    pub fn label_if_roomy(self) -> Self {
        Self { has_label: !self.kit.is_compact, ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn inverse(self) -> Self {
        Self { look: Look::Inverse, ..self }
    }

    /// Aligns the icon and the label to the left, as in a menu.
    pub fn in_list(self) -> Self {
        Self { arrangement: Arrangement::InList, ..self }
    }

    /// Puts the icon above the label.
    pub fn stacked(self) -> Self {
        Self { arrangement: Arrangement::Stacked, ..self }
    }

    /// Shows or hides the arrow of a menu, and keeps the button's look.
    pub fn arrowed(self, has_arrow: bool) -> Self {
        Self { has_arrow, ..self }
    }

    /// Shows or hides the label. A hidden label remains as the tooltip and as the name for screen readers.
    pub fn labelled(self, has_label: bool) -> Self {
        Self { has_label, ..self }
    }

    pub fn flat(self) -> Self {
        Self { look: Look::Flat, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { look: Look::Choice { is_chosen }, ..self }
    }

    /// Gives the button the arrow of a menu. `is_set` highlights it, for a value other than the default.
    pub fn menu(self, is_set: bool) -> Self {
        Self { look: Look::Menu { is_set }, ..self.arrowed(true) }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Sets the keyboard shortcut that the tooltip names.
    pub fn key(self, key: Option<Binding>) -> Self {
        Self { key, ..self }
    }

    /// Names the shortcut of `action` in the tooltip, and disables the button while `action` is not offered.
    pub fn for_action(self, action: Action, studio: &Studio) -> Self {
        self.key(binding_of(action)).enabled(self.is_enabled && action.is_offered(studio))
    }

    /// Shows the button for `action` at `rect`, and performs `action` when it is pressed.
    #[track_caller]
    pub fn act(self, ui: &mut Ui, rect: Rect, action: Action, studio: &mut Studio) {
        if self.for_action(action, studio).show_at(ui, rect) {
            action.perform(studio);
        }
    }

    /// Sets the tooltip's explanation of what the button does.
    pub fn tip(self, tip: &'a str) -> Self {
        Self { tip, ..self }
    }

    /// Shows the button at its natural width, next in the layout. Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        self.respond(ui, None).clicked()
    }

    /// Shows the button at `width`, next in the layout. Returns whether it was pressed.
    pub fn show_wide(self, ui: &mut Ui, width: f32) -> bool {
        self.respond(ui, Some(width)).clicked()
    }

    /// Shows the button at `rect`, and returns whether it was pressed. Its id comes from the calling line and the
    /// position, so that the label is free to change.
    #[track_caller]
    pub fn show_at(self, ui: &mut Ui, rect: Rect) -> bool {
        let place = rect.min - ui.max_rect().min;
        self.respond_at(ui, rect, ui.scope_id().with((Location::caller(), place.x as i32, place.y as i32))).clicked()
    }

    pub fn label(&self) -> &'a str {
        self.label
    }

    /// Returns the button's natural width, in points.
    pub fn width(&self, ui: &Ui) -> f32 {
        // Measured in bold, so that it keeps its width when it is chosen.
        let text = ui.painter().layout_no_wrap(self.label.to_owned(), bold(14.0), Color32::PLACEHOLDER).size().x;
        if self.has_label { (text + self.icons_width() + 2.0 * PADDING).ceil().clamp(TARGET, 260.0) } else { TARGET }
    }

    /// Cuts the button's natural width off the left or the right `end` of `rest` and shows it there. Performs `action`
    /// when it is pressed.
    #[track_caller]
    pub fn act_in(self, ui: &mut Ui, rest: &mut Rect, end: Align, action: Action, studio: &mut Studio) {
        let width = self.width(ui);
        let place = if end == Align::Min { rest.cut_left(width, GAP) } else { rest.cut_right(width, GAP) };
        if self.for_action(action, studio).respond_at(ui, place, ui.scope_id().with(Location::caller())).clicked() {
            action.perform(studio);
        }
    }

    /// Shows the button next in the layout, at `width` or else at its natural width, and returns egui's response.
    pub fn respond(self, ui: &mut Ui, width: Option<f32>) -> Response {
        let (id, rect) = ui.allocate_space(vec2(width.unwrap_or_else(|| self.width(ui)), TARGET));
        self.respond_at(ui, rect, id)
    }

    /// Returns the width that the icon and a menu's arrow take, with their gaps.
    fn icons_width(&self) -> f32 {
        (ICON_SIZE + ICON_GAP) * f32::from(u8::from(self.icon.is_some()) + u8::from(self.has_arrow))
    }

    pub fn respond_at(self, ui: &Ui, rect: Rect, id: egui::Id) -> Response {
        let response = ui.interact(rect, id, if self.is_enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| match self.look {
            Look::Choice { is_chosen } => WidgetInfo::selected(Role::Button, self.is_enabled, is_chosen, self.label),
            _ => WidgetInfo::labeled(Role::Button, self.is_enabled, self.label),
        });
        if !self.is_enabled {
            ui.ctx().accesskit_node_builder(id, egui::accesskit::Node::set_disabled);
        }
        if response.clicked() {
            // Whatever the click changes may have been drawn already in this frame.
            ui.ctx().request_repaint();
        }
        // The icon is dropped before the label is made smaller.
        let is_tight = self.has_label
            && self.arrangement != Arrangement::Stacked
            && self.width(ui) - 2.0 * PADDING + 6.0 > rect.width();
        Self { icon: self.icon.filter(|_| !is_tight), ..self }.paint(ui, rect, &response);
        let response = if self.is_enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response };
        if self.has_label && self.tip.is_empty() && self.key.is_none() {
            return response;
        }
        response.on_hover_ui(|ui| {
            let lines = [if self.has_label { "" } else { self.label }, self.tip, &key_names(self.key.as_slice())];
            ui.label(lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<&str>>().join("\n"));
        })
    }

    fn paint(&self, ui: &Ui, rect: Rect, response: &Response) {
        let (palette, mut painter) = (&self.kit.palette, ui.painter().clone());
        let is_filled = self.is_enabled && matches!(self.look, Look::Primary | Look::Choice { is_chosen: true });
        let (fill, line, ink) = match self.look {
            _ if is_filled => (palette.accent, palette.accent, palette.on_accent),
            Look::Inverse => (palette.card, palette.card, palette.accent),
            Look::Flat => (Color32::TRANSPARENT, Color32::TRANSPARENT, palette.text),
            Look::Menu { is_set: true } => (palette.card, palette.accent, palette.accent),
            _ => (palette.card, palette.line, palette.text),
        };
        let emphasis = f32::from(u8::from(response.hovered()) + u8::from(response.is_pointer_button_down_on()));
        let fill = if self.is_enabled { fill.lerp_to_gamma(ink, 0.07 * emphasis) } else { fill };
        painter.rect(rect, ROUNDING, fill, Stroke::new(1.0, line), StrokeKind::Inside);
        self.kit.paint_focus(ui, response, ROUNDING);
        painter.multiply_opacity(if self.is_enabled { 1.0 } else { 0.35 });

        let font = if is_filled || self.look == Look::Inverse { bold } else { regular };
        if let (Arrangement::Stacked, Some(icon)) = (self.arrangement, self.icon) {
            let (above, below) = rect.shrink(2.0).split_top_bottom_at_y(rect.center().y + 1.0);
            self.kit.paint_icon(&painter, icon, above.center_bottom() - vec2(0.0, ICON_SIZE / 2.0), ICON_SIZE, ink);
            paint_within(&painter, below, Align2::CENTER_CENTER, self.label, &font(12.0), ink);
            return;
        }
        let (font, is_in_list) = (font(14.0), self.arrangement == Arrangement::InList);
        let room = rect.size() - vec2(self.icons_width() + if is_in_list { PADDING + 3.0 } else { 6.0 }, 4.0);
        let align = if is_in_list { Align::LEFT } else { Align::Center };
        let label = self.has_label.then(|| fitted(&painter, self.label, &font, room, align));
        // A large button has a large picture.
        let size = if self.has_label { ICON_SIZE } else { ICON_SIZE * (rect.size().min_elem() / TARGET).max(1.0) };
        let width = label.as_ref().map_or(size, |label| label.size().x + self.icons_width());
        let mut left = (rect.center().x - width / 2.0).min(if is_in_list { rect.left() + PADDING } else { f32::MAX });
        if let Some(icon) = self.icon {
            self.kit.paint_icon(&painter, icon, pos2(left + size / 2.0, rect.center().y), size, ink);
            left += ICON_SIZE + ICON_GAP;
        }
        if let Some(label) = label {
            let after = pos2(left + label.size().x + ICON_GAP + ICON_SIZE / 2.0, rect.center().y);
            painter.galley(pos2(left - label.rect.left(), rect.center().y - label.size().y / 2.0), label, ink);
            if self.has_arrow {
                self.kit.paint_icon(&painter, Icon::DOWN, after, ICON_SIZE, ink);
            }
        }
    }
}
