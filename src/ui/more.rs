//! The More menus of Home and of a round. Each lists what the screen around it does not offer.

use egui::{Rect, Ui};

use super::icons::Icon;
use super::kit::Kit;
use super::menu::MenuEntry;
use super::theme::TARGET;
use crate::app::actions::Action;
use crate::app::play::Onwards;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::language::tr;
use crate::library::Texture;

const MAX_ENTRIES: usize = 7;
/// The least widths of a window whose bar has, during a round, the player's buttons and a pupil's "I'm done".
const PLAYER_BUTTONS_FROM: f32 = 890.0;
const DONE_BUTTON_FROM: f32 = 590.0;

/// Which of the player's own buttons the top bar has. A More menu has the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct InBar {
    pub settings: bool,
    pub language: bool,
    /// Whether a pupil can end their turn there.
    pub done: bool,
}

impl InBar {
    pub fn of_round(ui: &Ui, kit: &Kit, studio: &Studio) -> Self {
        if kit.is_low || studio.tabs.screen() == Screen::Trial {
            return Self::default();
        }
        let width = ui.ctx().content_rect().width();
        let is_wide = width >= PLAYER_BUTTONS_FROM;
        Self { settings: is_wide, language: is_wide, done: width >= DONE_BUTTON_FROM }
    }
}

pub fn of_home(ui: &Ui, rect: Rect, in_bar: InBar, kit: &Kit, studio: &mut Studio) {
    let entries = [
        (!in_bar.language, (tr!("language-title"), Icon::GLOBE, Action::Language)),
        (true, (tr!("menu-all-puzzles"), Icon::SQUARES, Action::Gallery)),
        (true, (tr!("menu-open-file"), Icon::OPEN, Action::Open)),
        (true, (tr!("shelf-name"), Icon::SHELF, Action::Shelf)),
        (true, (tr!("menu-packs"), Icon::PACK, Action::Packs)),
        (true, (tr!("menu-host"), Icon::CLASS, Action::Host)),
        (true, (tr!("menu-online"), Icon::PLAYER, Action::Online)),
        (true, (tr!("menu-scores"), Icon::SCORES, Action::Scores)),
        (!in_bar.settings, (tr!("bar-settings"), Icon::SETTINGS, Action::Settings)),
        (true, (tr!("common-help"), Icon::KEYS, Action::Help)),
    ];
    // Help is also in Settings, and hosting under "Play together". The search leads to all puzzles, but little ones
    // have no search, and no use for scores.
    let last = if studio.settings().little_ones { Action::Scores } else { Action::Gallery };
    show(ui, rect, &entries, [Action::Help, Action::Host, last], kit, studio);
}

/// Shows the More button of a round. `has_tiles` tells whether the chapter's puzzles lie under the board.
pub fn of_round(ui: &Ui, rect: Rect, has_tiles: bool, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (is_free, is_trial) = (round.pick.is_free(), studio.tabs.screen() == Screen::Trial);
    let is_pupil = !is_trial && studio.online.memberships.current_pupil().is_some();
    let is_listed = !is_trial && studio.tabs.play.chapter().is_some();
    let in_bar = InBar::of_round(ui, kit, studio);
    let show_me = if round.has_hints() { tr!("menu-show-me") } else { tr!("menu-give-up") };
    let entries = [
        (is_pupil && !in_bar.done, (tr!("bar-done"), Icon::PLAYER, Action::Players)),
        (true, (tr!("common-redo"), Icon::REDO, Action::Redo)),
        (is_free || round.has_hints(), (tr!("play-start-over"), Texture::SidebarReset.into(), Action::Reset)),
        (!is_free, (show_me, Icon::SHOW, Action::ShowMe)),
        (is_free && Action::HandIn.is_available(studio), (tr!("play-keep"), Icon::SAVE, Action::Keep)),
        (is_free, (tr!("menu-keep-picture"), Icon::PICTURE, Action::KeepPicture)),
        (is_listed && !has_tiles, (tr!("menu-next"), Icon::NEXT, Action::Go(Onwards::Next))),
        (!is_free && !is_trial, (tr!("menu-scores"), Icon::SCORES, Action::Scores)),
        (!is_trial, (tr!("menu-print-or-share"), Icon::PRINT, Action::Share)),
        (!in_bar.language, (tr!("language-title"), Icon::GLOBE, Action::Language)),
        (!in_bar.settings, (tr!("bar-settings"), Icon::SETTINGS, Action::Settings)),
        (true, (tr!("common-help"), Icon::KEYS, Action::Help)),
    ];
    // Help is also in Settings. Home's menu has the same scores, and the shelf, which shares any puzzle.
    show(ui, rect, &entries, [Action::Help, Action::Scores, Action::Share], kit, studio);
}

/// Shows the More button at `rect`, with those of `entries` that are marked as wanted. While there are too many, the
/// `spare` ones are left out in turn, so each of those must have another way to it.
fn show(ui: &Ui, rect: Rect, entries: &[(bool, MenuEntry)], spare: [Action; 3], kit: &Kit, studio: &mut Studio) {
    let wanted = entries.iter().filter(|(is_wanted, (.., action))| *is_wanted && action.is_available(studio));
    let mut entries: Vec<MenuEntry> = wanted.map(|&(_, entry)| entry).collect();
    for spare in spare {
        if entries.len() > MAX_ENTRIES {
            entries.retain(|&(.., action)| action != spare);
        }
    }
    let button = kit.button(tr!("menu-more")).icon(Icon::MORE).labelled(rect.width() >= 2.0 * TARGET);
    kit.action_menu(&button.respond_at(ui, rect, ui.scope_id().with("more")), &entries, studio);
}
