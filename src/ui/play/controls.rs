//! A round's buttons: Undo, the main action (usually Hint), and the More menu.

use egui::{Rect, Ui, vec2};

use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::play::{Onwards, Round};
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::language::tr;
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
    kit.more_button(ui, more, &entries, studio);
}

fn menu_entries(round: &Round, studio: &Studio) -> Vec<MenuEntry> {
    let (is_free, is_trial) = (round.pick.is_free(), studio.tabs.screen() == Screen::Trial);
    let is_listed = !is_trial && studio.tabs.play.chapter().is_some();
    let (docking, dock_icon) = if round.board.is_free() {
        (tr!("menu-dock-pieces"), Icon::DOCK)
    } else {
        (tr!("board-place-freely"), Icon::FREE)
    };
    let all = [
        (
            !is_trial && studio.online.memberships.current_pupil().is_some(),
            tr!("bar-done"),
            Icon::PLAYER,
            Action::Players,
        ),
        (true, tr!("common-redo"), Icon::REDO, Action::Redo),
        (is_free || round.has_hints(), tr!("play-start-over"), Texture::SidebarReset.into(), Action::Reset),
        (
            !is_free,
            if round.has_hints() { tr!("menu-show-me") } else { tr!("menu-give-up") },
            Icon::SHOW,
            Action::ShowMe,
        ),
        (round.board.rules.moves.may_turn, tr!("board-turn-left"), Icon::TURN_LEFT, Action::Board(Command::TurnLeft)),
        (true, tr!("menu-move-all"), Icon::SELECT_ALL, Action::SelectAll),
        (round.can_mirror(), tr!("menu-mirror-all"), Icon::FLIP, Action::Mirror),
        (true, docking, dock_icon, Action::Board(Command::ToggleFree)),
        (Action::HandIn.is_offered(studio), tr!("play-keep"), Icon::SAVE, Action::Keep),
        (is_free, tr!("menu-keep-picture"), Icon::PICTURE, Action::KeepPicture),
        (is_free, tr!("menu-other-pieces"), Icon::BUILD, Action::OtherPieces),
        (is_listed, tr!("menu-previous"), Icon::PREVIOUS, Action::Go(Onwards::Previous)),
        (is_listed, tr!("menu-next"), Icon::NEXT, Action::Go(Onwards::Next)),
        (!is_free && !is_trial, tr!("menu-scores"), Icon::SCORES, Action::Scores),
        (!is_trial, tr!("menu-share"), Icon::LINK, Action::Share),
        (!is_free && !is_trial, tr!("menu-print"), Icon::PRINT, Action::Print),
        (true, tr!("language-title"), Icon::GLOBE, Action::Language),
        (true, tr!("bar-settings"), Icon::SETTINGS, Action::Settings),
        (true, tr!("common-help"), Icon::KEYS, Action::Help),
    ];
    all.into_iter().filter(|&(is_shown, ..)| is_shown).map(|(_, label, icon, action)| (label, icon, action)).collect()
}

/// Shows the five picture buttons of the Little ones mode, along a horizontal or vertical `strip`.
pub fn for_little_ones(ui: &mut Ui, strip: Rect, kit: &Kit, studio: &mut Studio) {
    let primary = match studio.tabs.round() {
        Some(round) if round.is_solved() => Action::Go(Onwards::Next),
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
        (tr!("menu-next"), Icon::NEXT, Action::Go(Onwards::Next)),
    ];
    for ((label, icon, action), offset) in all.into_iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        let (button, rect) = (
            kit.button(label).icon(icon).icon_only(),
            Rect::from_center_size(strip.center() + along * offset * pitch, vec2(side, side)),
        );
        if action == primary { button.primary() } else { button }.act(ui, rect, action, studio);
    }
}
