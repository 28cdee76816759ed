//! Choosing a language.

use egui::{Rect, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Journey;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::studio::Studio;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::language::{Language, tr};
use crate::model::Level;

/// Changes the studio without the window, whose labels depend on the language.
fn change(journey: &mut Journey, work: impl FnOnce(&mut Studio)) {
    work(&mut journey.harness.state_mut().window.studio);
    journey.wait(0.0);
    journey.wait(0.0);
}

#[test]
fn a_language_is_chosen_for_one_player_until_automatic_clears_it() {
    let (mut journey, german) = (Journey::start(), Language::from_tag("de").unwrap());
    journey.allow_any_script();
    journey.press("Settings");
    journey.press("English");
    journey.press("Deutsch");
    assert_eq!(journey.studio().language(), german);
    assert!(matches!(journey.studio().dialogs.current(), Some(Dialog::Settings)));
    assert!(journey.shows(german.speak(|| tr!("dialog-settings"))));

    let first = journey.studio().tabs.play.roster.player().id.clone();
    change(&mut journey, |studio| actions::add_player(studio, "Ada").unwrap());
    assert_eq!((journey.studio().chosen_language(), journey.studio().language()), (None, Language::ENGLISH));
    change(&mut journey, |studio| studio.play_as(&first));
    assert_eq!(journey.studio().language(), german);

    change(&mut journey, |studio| studio.ask(Dialog::Language));
    journey.press(&german.speak(|| tr!("language-automatic", language = "English")));
    assert_eq!((journey.studio().chosen_language(), journey.studio().language()), (None, Language::ENGLISH));
    assert!(journey.studio().dialogs.current().is_none());
}

#[test]
fn every_language_is_in_sight_on_a_phone() {
    let size = vec2(360.0, 640.0);
    let mut journey = Journey::at(Desk::playing("house", Level::Easy), size);
    journey.allow_any_script();
    change(&mut journey, |studio| studio.ask(Dialog::Language));
    // The margin is that of the dialog's card, beyond which a button would be scrolled out of sight.
    let screen = Rect::from_min_size(egui::Pos2::ZERO, size).shrink(16.0);
    for name in Language::all().map(Language::name).chain(["Automatic (English)"]) {
        let button = journey.harness.query_all_by_label(name).last().unwrap().rect();
        assert!(screen.contains_rect(button), "{name} is at {button:?}");
    }
}
