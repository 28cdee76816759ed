//! Menus that open from a button, and fit any window.

use egui::{Popup, PopupCloseBehavior, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use super::button::Button;
use super::icons::Icon;
use super::kit::Kit;
use super::theme::{GAP, TARGET};
use crate::app::actions::Action;
use crate::app::studio::Studio;

/// The most rows that a menu has before it gets further columns, where there is room for them.
const MAX_ROWS: usize = 8;

/// The label, icon and action of one entry of a menu.
pub type MenuEntry = (&'static str, Icon, Action);

/// Shows `buttons` as the menu that a click on `opener` opens. Returns the index of the button that was pressed.
pub fn show(opener: &Response, buttons: &[Button<'_>]) -> Option<usize> {
    let screen = opener.ctx.content_rect();
    let room = vec2(screen.width(), (opener.rect.top() - screen.top()).max(screen.bottom() - opener.rect.bottom()))
        - Vec2::splat(3.0 * GAP);
    let menu = Popup::menu(opener).gap(4.0).show(|ui| {
        let widest = buttons.iter().map(|button| button.width(ui)).fold(opener.rect.width(), f32::max);
        let wanted_columns = buttons.len().div_ceil(MAX_ROWS.min((room.y / (TARGET + 2.0)) as usize).max(1));
        let columns = wanted_columns.min((room.x / widest.min(164.0)) as usize).clamp(1, 3);
        let (rows, pitch) = (buttons.len().div_ceil(columns), vec2(widest.min(room.x / columns as f32), TARGET + 2.0));
        // A menu would otherwise keep the width that it had before the window became narrower.
        ui.set_max_width(pitch.x * columns as f32 - 2.0);
        let list = |ui: &mut Ui| {
            let (_, area) = ui.allocate_space(pitch * vec2(columns as f32, rows as f32) - Vec2::splat(2.0));
            let is_pressed = |&index: &usize| {
                let rect = Rect::from_min_size(
                    area.min + pitch * vec2((index / rows) as f32, (index % rows) as f32),
                    pitch - Vec2::splat(2.0),
                );
                buttons[index].in_list().respond_at(ui, rect, ui.scope_id().with(index)).clicked()
            };
            (0..buttons.len()).filter(is_pressed).reduce(usize::min).inspect(|_| ui.close())
        };
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, list).inner
    });
    menu?.inner
}

/// Shows the widgets of `add`, `width` wide, in a panel that a click on `opener` opens.
pub fn panel(opener: &Response, width: f32, add: impl FnOnce(&mut Ui)) {
    show_panel(Popup::menu(opener), width, add);
}

/// Shows the widgets of `add`, `width` wide, in `popup` while that is open. Only a click outside closes it.
pub fn show_panel(popup: Popup<'_>, width: f32, add: impl FnOnce(&mut Ui)) {
    popup.gap(4.0).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        ui.vertical(add);
    });
}

impl Kit {
    /// Shows `entries` as the menu that a click on `opener` opens, and performs the one that is pressed. Entries that
    /// are not available where the app runs are left out.
    pub fn action_menu(&self, opener: &Response, entries: &[MenuEntry], studio: &mut Studio) {
        let entries: Vec<MenuEntry> =
            entries.iter().copied().filter(|(.., action)| action.is_available(studio)).collect();
        let entry =
            |&(label, icon, action): &MenuEntry| self.button(label).icon(icon).flat().for_action(action, studio);
        let is_open = opener.clicked() || Popup::is_id_open(&opener.ctx, Popup::default_response_id(opener));
        if is_open && let Some(index) = show(opener, &entries.iter().map(entry).collect::<Vec<_>>()) {
            let (.., action) = entries[index];
            action.perform(studio);
        }
    }

    /// Shows a button with a menu that sets `value` to one of `options`, or to `None`, which is called `none_label`.
    pub fn dropdown<T: PartialEq>(
        &self,
        ui: &mut Ui,
        none_label: &str,
        width: f32,
        value: &mut Option<T>,
        options: Vec<(T, impl ToString)>,
    ) {
        self.dropdown_with_placeholder(ui, none_label, none_label, width, value, options);
    }

    /// Shows a [`Self::dropdown`] whose button reads `placeholder` while `value` is `None`.
    pub fn dropdown_with_placeholder<T: PartialEq>(
        &self,
        ui: &mut Ui,
        placeholder: &str,
        none_label: &str,
        width: f32,
        value: &mut Option<T>,
        options: Vec<(T, impl ToString)>,
    ) {
        let options: Vec<(T, String)> = options.into_iter().map(|(option, name)| (option, name.to_string())).collect();
        let chosen = options.iter().position(|(option, _)| Some(option) == value.as_ref());
        let opener = self
            .button(chosen.map(|index| &options[index]).map_or(placeholder, |(_, label)| label))
            .menu(value.is_some())
            .respond(ui, Some(width));
        let labels = std::iter::once((None, none_label))
            .chain(options.iter().enumerate().map(|(index, (_, label))| (Some(index), &**label)));
        let buttons: Vec<_> = labels
            .map(
                |(index, label)| {
                    if index == chosen { self.button(label).chosen(true) } else { self.button(label).flat() }
                },
            )
            .collect();
        if let Some(index) = show(&opener, &buttons) {
            *value = index.checked_sub(1).and_then(|index| options.into_iter().nth(index)).map(|(option, _)| option);
        }
    }
}
