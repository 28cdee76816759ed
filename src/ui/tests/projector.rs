//! The projector, by keys, taps and its buttons.

use egui::Key;

use super::Journey;
use crate::app::tabs::Screen;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::geometry::Point;
use crate::ui::paint::point;

fn projecting() -> Journey {
    let mut journey = Journey::at(Desk::editing(), egui::vec2(1024.0, 700.0));
    journey.follow(&["Share", "Project"]);
    journey
}

#[test]
fn keys_taps_and_buttons_step_and_escape_leaves() {
    let mut journey = projecting();
    assert!(journey.shows("0 of 7 pieces") && !journey.shows("Test play"));
    journey.keys(&[Key::ArrowRight, Key::Space, Key::PageDown, Key::ArrowDown, Key::PageUp]);
    assert!(journey.shows("3 of 7 pieces"));
    for x in [900.0, 500.0, 100.0] {
        journey.click(Point::new(x, 300.0));
    }
    journey.follow(&["Step forward", "Step forward", "Step back"]);
    assert!(journey.shows("5 of 7 pieces"));
    journey.keys(&[Key::Escape]);
    assert!(journey.shows("Test play") && journey.studio().tabs.screen() == Screen::Editor);
    assert!(!journey.studio().tabs.editing.editor.is_edited());
}

#[test]
fn a_tap_on_the_faded_close_button_only_brings_the_controls_back() {
    let mut journey = projecting();
    let close = point(journey.place("Close"));
    journey.wait(5.0);
    journey.click(close);
    assert!(journey.studio().is_projecting());
    journey.wait(1.0);
    journey.click(close);
    assert!(!journey.studio().is_projecting());
}
