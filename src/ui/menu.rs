//! Menus that open from a button, and fit any window.

use egui::{Popup, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use super::button::Button;
use super::icons::Icon;
use super::kit::Kit;
use super::theme::{GAP, TARGET};
use crate::app::actions::Action;
use crate::app::studio::Studio;

/// A menu of more entries than this gets further columns, where there is room.
const ROWS: usize = 8;

pub type MenuEntry = (&'static str, Icon, Action);

/// Returns the place of the button that is pressed.
pub fn show(opener: &Response, buttons: &[Button<'_>]) -> Option<usize> {
    let screen = opener.ctx.content_rect();
    let room = vec2(screen.width(), (opener.rect.top() - screen.top()).max(screen.bottom() - opener.rect.bottom()))
        - Vec2::splat(3.0 * GAP);
    let menu = Popup::menu(opener).gap(4.0).show(|ui| {
        let widest = buttons.iter().map(|button| button.width(ui)).fold(opener.rect.width(), f32::max);
        let wanted = buttons.len().div_ceil(ROWS.min((room.y / (TARGET + 2.0)) as usize).max(1));
        let columns = wanted.min((room.x / widest.min(164.0)) as usize).clamp(1, 3);
        let (rows, pitch) = (buttons.len().div_ceil(columns), vec2(widest.min(room.x / columns as f32), TARGET + 2.0));
        let list = |ui: &mut Ui| {
            let corner = ui.allocate_space(pitch * vec2(columns as f32, rows as f32) - Vec2::splat(2.0)).1.min;
            let is_pressed = |&place: &usize| {
                let rect = Rect::from_min_size(
                    corner + pitch * vec2((place / rows) as f32, (place % rows) as f32),
                    pitch - Vec2::splat(2.0),
                );
                buttons[place].in_list().respond_at(ui, rect, ui.scope_id().with(place)).clicked()
            };
            (0..buttons.len()).filter(is_pressed).reduce(usize::min).inspect(|_| ui.close())
        };
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, list).inner
    });
    menu?.inner
}

impl Kit {
    /// The button for all that is rarely needed.
    pub fn more(&self, ui: &Ui, rect: Rect, entries: &[MenuEntry], studio: &mut Studio) {
        let button = self.button("More").icon(Icon::MORE);
        let opener = if rect.width() < 2.0 * TARGET { button.icon_only() } else { button }.respond_at(
            ui,
            rect,
            ui.scope_id().with("more"),
        );
        let entry = |&(label, icon, action): &MenuEntry| self.button(label).icon(icon).flat().of(action, studio);
        let is_open = opener.clicked() || Popup::is_id_open(ui.ctx(), Popup::default_response_id(&opener));
        if is_open && let Some(place) = show(&opener, &entries.iter().map(entry).collect::<Vec<_>>()) {
            entries[place].2.perform(studio);
        }
    }

    /// A button with a menu that sets `value` to one of the options or to none. The two `names` are those of
    /// none: on the button, and in the menu.
    pub fn choose<T: PartialEq>(
        &self,
        ui: &mut Ui,
        names: [&str; 2],
        width: f32,
        value: &mut Option<T>,
        options: Vec<(T, impl ToString)>,
    ) {
        let options: Vec<(T, String)> = options.into_iter().map(|(option, name)| (option, name.to_string())).collect();
        let chosen = options.iter().position(|(option, _)| Some(option) == value.as_ref());
        let opener = self
            .button(chosen.map_or(names[0], |place| &options[place].1))
            .menu(value.is_some())
            .respond(ui, Some(width));
        let labels = std::iter::once((None, names[1]))
            .chain(options.iter().enumerate().map(|(place, (_, label))| (Some(place), &**label)));
        let buttons: Vec<_> = labels
            .map(
                |(place, label)| {
                    if place == chosen { self.button(label).chosen(true) } else { self.button(label).flat() }
                },
            )
            .collect();
        if let Some(place) = show(&opener, &buttons) {
            *value = place.checked_sub(1).and_then(|place| options.into_iter().nth(place)).map(|(option, _)| option);
        }
    }
}
