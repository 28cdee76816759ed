//! What Home and a win say of the path, and the finale of a chapter.

use egui::vec2;

use super::Journey;
use crate::app::actions::Action;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;

#[test]
fn a_finale_and_home_both_say_what_comes_next() {
    let mut desk = Desk::new();
    desk.reach_last_of("First steps");
    let mut journey = Journey::at(desk, vec2(1280.0, 800.0));
    journey.win();
    journey.wait(2.0);
    journey.wait(0.0);
    let next = journey.studio().tabs.play.step().unwrap().index;
    let title = journey.studio().library().entries()[next].title().to_owned();
    let button = format!("Play the next: {title} · On to Animals");
    assert!(journey.shows("First steps: all solved!") && journey.shows("8 stars") && journey.shows(&button));
    journey.press("Close");
    assert!(!journey.shows("all solved!") && journey.shows(&button));
    journey.follow(&["Home", &format!("Up next: {title}")]);
    assert_eq!(journey.title(), title);
}

#[test]
fn an_unfinished_puzzle_can_be_passed_over_on_home_and_giving_up_leads_on() {
    let mut journey = Journey::at(Desk::new(), vec2(1280.0, 800.0));
    journey.follow(&["Home", "Up next: Turn it into a bird"]);
    assert_eq!(journey.title(), "Turn it into a bird");
    Action::ShowMe.perform(&mut journey.harness.state_mut().window.studio);
    journey.wait(5.0);
    journey.wait(0.0);
    journey.press("Play the next");
    assert_eq!(journey.round().pick.library_name(), Some("step-3"));
}

#[test]
fn the_menu_of_chapters_scrolls_home_to_the_units() {
    let mut journey = Journey::at(Desk::new(), vec2(1024.0, 700.0));
    journey.press("Home");
    assert!(!journey.shows("Unit 3: Area"));
    journey.follow(&["Chapters", "Maths tasks"]);
    (0..4).for_each(|_| journey.wait(1.0));
    assert!(journey.shows("Unit 3: Area"));
}
