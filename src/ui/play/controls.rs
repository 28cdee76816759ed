//! A round's buttons: Undo, the main action (usually Hint), and the More menu.

use egui::{Rect, Ui, vec2};

use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::play::{Onwards, Round};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::library::Texture;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;
use crate::ui::menu::MenuEntry;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::widgets::Cut as _;

pub fn buttons(ui: &mut Ui, mut rect: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (entries, has_labels) = (menu_entries(round, studio), rect.width() > 280.0);
    let (label, icon, action) = match () {
        () if round.pick.is_free() => ("Keep it", Icon::SAVE, Action::Keep),
        () if round.has_hints() => ("Hint", Texture::SidebarHint.into(), Action::Hint),
        () => ("Start over", Texture::SidebarReset.into(), Action::Reset),
    };
    let side = if has_labels { 0.29 * rect.width() } else { TARGET };
    let (undo, more) = (rect.cut_left(side, GAP), rect.cut_right(side, GAP));
    kit.button("Undo").icon(Icon::UNDO).labelled(has_labels).act(ui, undo, Action::Undo, studio);
    let middle = kit.button(label).icon(icon).labelled(rect.width() > 80.0);
    if action == Action::Reset { middle } else { middle.primary() }.act(ui, rect, action, studio);
    kit.more_button(ui, more, &entries, studio);
}

fn menu_entries(round: &Round, studio: &Studio) -> Vec<MenuEntry> {
    let (is_free, is_trial) = (round.pick.is_free(), studio.tabs.screen() == Screen::Trial);
    let is_listed = !is_trial && studio.tabs.play.chapter().is_some();
    let (docking, dock_icon) =
        if round.board.is_free() { ("Dock pieces", Icon::DOCK) } else { ("Place freely", Icon::FREE) };
    let all = [
        (!is_trial && studio.online.memberships.current_pupil().is_some(), "I'm done", Icon::PLAYER, Action::Players),
        (true, "Redo", Icon::REDO, Action::Redo),
        (is_free || round.has_hints(), "Start over", Texture::SidebarReset.into(), Action::Reset),
        (!is_free, if round.has_hints() { "Show me" } else { "Give up" }, Icon::SHOW, Action::ShowMe),
        (round.board.rules.moves.may_turn, "Turn left", Icon::TURN_LEFT, Action::Board(Command::TurnLeft)),
        (true, "Move all", Icon::SELECT_ALL, Action::SelectAll),
        (round.board.rules.moves.may_flip, "Mirror all", Icon::FLIP, Action::Mirror),
        (true, docking, dock_icon, Action::Board(Command::ToggleFree)),
        (is_free, "Keep a picture", Icon::PICTURE, Action::KeepPicture),
        (is_free, "Other pieces", Icon::BUILD, Action::OtherPieces),
        (is_listed, "Previous puzzle", Icon::PREVIOUS, Action::Go(Onwards::Previous)),
        (is_listed, "Next puzzle", Icon::NEXT, Action::Go(Onwards::Next)),
        (!is_free && !is_trial, "High scores", Icon::SCORES, Action::Scores),
        (!is_trial, "Share", Icon::LINK, Action::Share),
        (!is_free && !is_trial, "Print", Icon::PRINT, Action::Print),
        (true, "Settings", Icon::SETTINGS, Action::Settings),
        (true, "Help", Icon::KEYS, Action::Help),
    ];
    all.into_iter().filter(|&(is_shown, ..)| is_shown).map(|(_, label, icon, action)| (label, icon, action)).collect()
}

/// Shows the five picture buttons of the Little ones mode, along a horizontal or vertical `strip`.
pub fn for_little_ones(ui: &mut Ui, strip: Rect, kit: &Kit, studio: &mut Studio) {
    let is_solved = studio.tabs.round().is_some_and(Round::is_solved);
    let (along, side) =
        (if strip.width() > strip.height() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) }, strip.size().min_elem());
    let pitch = ((strip.size().max_elem() - side) / 4.0).min(1.5 * side);
    let all = [
        ("Home", Icon::OUTLINE, Action::Home),
        ("Start over", Texture::SidebarReset.into(), Action::Reset),
        ("Undo", Icon::UNDO, Action::Undo),
        ("Hint", Texture::SidebarHint.into(), Action::Hint),
        ("Next puzzle", Icon::NEXT, Action::Go(Onwards::Next)),
    ];
    for ((label, icon, action), offset) in all.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let (button, rect) = (
            kit.button(label).icon(icon).icon_only(),
            Rect::from_center_size(strip.center() + along * offset * pitch, vec2(side, side)),
        );
        let is_primary = action == if is_solved { Action::Go(Onwards::Next) } else { Action::Hint };
        if is_primary { button.primary() } else { button }.act(ui, rect, action, studio);
    }
}
