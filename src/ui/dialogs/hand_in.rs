//! What a pupil sees on handing in a figure: its picture, what has become of it, and a field for a title.

use egui::{Label, Rect, Role, Ui, Vec2, vec2};

use crate::app::actions;
use crate::app::online::{Connection, Contact, HandedIn};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::input::{Keyboard, TextInput};
use crate::ui::kit::Kit;
use crate::ui::theme::GAP;
use crate::ui::widgets::{announce, name_area};

/// The side of the figure's picture, in points, where the window is high enough.
const PICTURE_SIDE: f32 = 220.0;
/// The radius of the badge on the picture, which tells a child who cannot read what has happened.
const BADGE_RADIUS: f32 = 26.0;

pub fn show(ui: &mut Ui, kit: &Kit, studio: &mut Studio, HandedIn { figure, mut title, answer, .. }: HandedIn) {
    let is_online = studio.online.memberships.current_pupil().map(Connection::contact) == Some(Contact::Good);
    let (icon, colour, words) = match answer {
        Some(Ok(())) => (Icon::TICK, kit.palette.good, tr!("hand-in-arrived").to_owned()),
        Some(Err(refusal)) => (Icon::WARNING, kit.palette.bad, refusal.to_string()),
        None if is_online => (Icon::CLOCK, kit.palette.accent, tr!("hand-in-sending").to_owned()),
        None => (Icon::CLOCK, kit.palette.accent, tr!("hand-in-waiting").to_owned()),
    };
    let side = if kit.is_low { PICTURE_SIDE / 2.0 } else { PICTURE_SIDE };
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), side));
    let square = Rect::from_center_size(strip.center(), Vec2::splat(side));
    kit.paint_coloured_tile(ui, name_area(ui, square, "figure", Role::Image, tr!("hand-in-picture")), &figure, None);
    let badge = square.right_bottom() - vec2(0.0, BADGE_RADIUS);
    ui.painter().circle_filled(badge, BADGE_RADIUS, colour);
    kit.paint_icon(ui.painter(), icon, badge, 1.3 * BADGE_RADIUS, kit.palette.card);
    ui.add_space(GAP);
    ui.vertical_centered(|ui| announce(&ui.add(Label::new(kit.heading(words, 17.0)).wrap())));
    ui.add_space(GAP);

    let input = TextInput { name: tr!("shelf-title"), hint: tr!("hand-in-title-hint"), keyboard: Keyboard::Name };
    let is_entered = input.show(ui, kit, &mut title, false);
    if let Some(handed_in) = studio.dialogs.handed_in() {
        handed_in.title = title;
    }
    if let Some(problem) = studio.dialogs.problem() {
        kit.problem(ui, &problem.to_string());
    }
    if kit.button(tr!("common-done")).icon(Icon::TICK).primary().show_wide(ui, ui.available_width()) || is_entered {
        actions::finish_hand_in(studio);
    }
}
