//! The plain timer, and how it differs from ranked play.

use egui::{Event, Key, vec2};

use super::Journey;
use crate::app::board::Input;
use crate::app::play::clock_text;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::geometry::Point;
use crate::testing::{assert_near, sample_folder};
use crate::ui::paint::point;

#[test]
fn the_timer_shows_the_time_and_hides_blurs_and_ranks_nothing() {
    let mut journey = Journey::start();
    journey.wait(60.0);
    assert!(!journey.shows("Time:"));
    journey.toggle("Timer");
    journey.wait(24.0);
    assert!(journey.shows("Time: 1:24") && !journey.shows("Pause"), "the time was measured before it was shown");
    journey.keys(&[Key::P]);
    journey.event(Event::WindowFocused(true));
    journey.event(Event::WindowFocused(false));
    journey.wait(50.0);
    assert!(journey.shows("Piece 1") && !journey.shows("Paused"));
    assert_near(journey.round().attempt().seconds, 84.0, 1e-6);
    let play = &journey.studio().tabs.play;
    assert!((0..journey.studio().library().entries().len()).all(|index| !play.is_blurred(index)));

    journey.event(Event::WindowFocused(true));
    journey.win();
    let score = &journey.studio().tabs.play.roster.progress().scores()[0];
    let time = clock_text(score.seconds);
    assert!(!score.is_ranked && journey.shows(&format!("In {time}")) && !journey.shows("not ranked"));
    assert!(journey.shows(&format!("{time} spent")), "the tile has its time");
}

#[test]
fn a_tile_is_previewed_sharply_outside_ranked_play() {
    let mut journey = Journey::start();
    journey.carry(0, Point::new(600.0, 500.0));
    journey.keys(&[Key::N]);
    journey.wait(1.0);
    journey.send(Input::Move(point(journey.place("House, started"))));
    journey.wait(0.5);
    assert!(!journey.studio().tabs.play.preview().unwrap().is_blurred);
}

#[test]
fn a_stored_timer_is_ranked_play_which_home_names_and_leads_to() {
    let mut journey = Journey::at(Desk::in_folder(sample_folder("records-1")), vec2(1280.0, 800.0));
    journey.press("Discard it");
    assert!(journey.studio().settings().is_ranked_play() && journey.shows("Pause at"));
    journey.follow(&["Home", "Ranked play is on", "Ranked play", "Close"]);
    let later = journey.restart().studio().settings().clone();
    assert!(!journey.shows("Ranked play") && later.is_timed() && !later.is_ranked_play());
    journey.follow(&["More", "High scores", "Ranked play"]);
    assert!(journey.restart().studio().settings().is_ranked_play());
}
