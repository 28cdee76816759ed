//! The main button of a win's card, which leads to what comes next.

use egui::{Rect, Ui};

use crate::app::actions::Action;
use crate::app::play::Onwards;
use crate::app::studio::Studio;
use crate::app::tabs::Screen;
use crate::game::Source;
use crate::language::tr;
use crate::ui::icons::Icon;
use crate::ui::kit::Kit;

/// The height of the button, in points. It has room for a figure and for lines that say what comes next.
pub const HEIGHT: f32 = 60.0;

/// Shows the button in `rect`, which is [`HEIGHT`] high and as wide as the card.
pub fn show(ui: &mut Ui, rect: Rect, kit: &Kit, studio: &mut Studio) {
    let Some(round) = studio.tabs.round() else { return };
    let (label, icon, action) = match &round.pick.source {
        _ if studio.tabs.screen() == Screen::Trial => (tr!("win-edit-again"), Icon::EDIT, Action::Trial),
        _ if studio.tabs.play.onwards(Onwards::NextUnsolved).is_some() => {
            (tr!("win-play-next"), Icon::NEXT, Action::Go(Onwards::NextUnsolved))
        }
        Some(Source::Surprise { .. }) => (tr!("win-another-surprise"), Icon::SURPRISE, Action::Surprise),
        _ => (tr!("win-more-puzzles"), Icon::NEXT, Action::Home),
    };
    kit.button(label).icon(icon).primary().act(ui, rect, action, studio);
}
