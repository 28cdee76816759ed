//! A round's buttons: Undo, the main action (usually Hint), and the More menu.

use egui::{Rect, Ui, vec2};

use crate::app::actions::Action;
use crate::app::play::{Onwards, Round};
use crate::app::studio::Studio;
use crate::language::tr;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::more;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::Cut as _;

/// Shows the buttons in `rect`. `has_tiles` tells whether the carousel lies beside them.
pub fn buttons(ui: &mut Ui, mut rect: Rect, has_tiles: bool, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let has_labels = rect.width() > 280.0;
    let (label, icon, action) = match () {
        () if Action::HandIn.is_offered(studio) => (tr!("hand-in"), Icon::HAND_IN, Action::HandIn),
        () if round.pick.is_free() => (tr!("play-keep"), Icon::SAVE, Action::Keep),
        () if round.outcome().is_a_way() => (tr!("task-next-way"), Texture::SidebarReset.into(), Action::Reset),
        () if round.has_hints() => (tr!("play-hint"), Texture::SidebarHint.into(), Action::Hint),
        () => (tr!("play-start-over"), Texture::SidebarReset.into(), Action::Reset),
    };
    let is_plain = action == Action::Reset && !round.outcome().is_a_way();
    let side = if has_labels { 0.29 * rect.width() } else { TARGET };
    let (undo, more) = (rect.cut_left(side, GAP), rect.cut_right(side, GAP));
    kit.button(tr!("common-undo")).icon(Icon::UNDO).labelled(has_labels).act(ui, undo, Action::Undo, studio);
    let middle = kit.button(label).icon(icon).labelled(rect.width() > 80.0);
    if is_plain { middle } else { middle.primary() }.act(ui, rect, action, studio);
    more::of_round(ui, more, has_tiles, kit, studio);
}

/// Shows the five picture buttons of the Little ones mode, along a horizontal or vertical `strip`.
pub fn for_little_ones(ui: &mut Ui, strip: Rect, kit: &Kit, studio: &mut Studio) {
    let is_on_path = studio.tabs.round().is_some_and(Round::is_solved) && studio.tabs.play.step().is_some();
    let onwards = Action::Go(if is_on_path { Onwards::Path } else { Onwards::Next });
    let primary = match studio.tabs.round() {
        Some(round) if round.is_solved() => onwards,
        Some(round) if round.outcome().is_a_way() => Action::Reset,
        _ if Action::HandIn.is_offered(studio) => Action::HandIn,
        _ => Action::Hint,
    };
    let (along, side) =
        (if strip.width() > strip.height() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) }, strip.size().min_elem());
    let pitch = ((strip.size().max_elem() - side) / 4.0).min(1.5 * side);
    let main = if primary == Action::HandIn {
        (tr!("hand-in"), Icon::HAND_IN, Action::HandIn)
    } else {
        (tr!("play-hint"), Texture::SidebarHint.into(), Action::Hint)
    };
    let all = [
        (tr!("bar-home"), Icon::OUTLINE, Action::Home),
        (tr!("play-start-over"), Texture::SidebarReset.into(), Action::Reset),
        (tr!("common-undo"), Icon::UNDO, Action::Undo),
        main,
        (tr!("menu-next"), Icon::NEXT, onwards),
    ];
    for ((label, icon, action), offset) in all.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let (button, rect) = (
            kit.button(label).icon(icon).icon_only(),
            Rect::from_center_size(strip.center() + along * offset * pitch, vec2(side, side)),
        );
        if action == primary { button.primary() } else { button }.act(ui, rect, action, studio);
    }
}
