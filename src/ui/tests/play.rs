use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use super::Journey;
use crate::app::board::Input;
use crate::app::tabs::Screen;
use crate::app::tests::player::{Hands as _, Player};
use crate::app::tests::{Desk, difference};
use crate::geometry::Point;
use crate::model::Level;
use crate::testing::text_of;
use crate::ui::paint::point;

impl Journey {
    fn first_tile(&self) -> usize {
        self.studio().tabs.play.carousel.visible(self.studio().now().seconds).start
    }

    pub fn toggle(&mut self, setting: &str) {
        self.press("Settings");
        self.press(setting);
        self.press("Close");
    }

    pub fn win(&mut self) {
        assert!(Player::new(1).play(self));
        self.wait(0.0);
    }

    /// Returns whether a frame in which nothing happens asks for another.
    fn repaints(&mut self) -> bool {
        self.wait(5.0);
        // Tiles are drawn a few in each frame.
        self.harness.run_steps(20);
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
            < std::time::Duration::from_hours(1)
    }
}

#[test]
fn the_timer_runs_pauses_and_hides_the_figure() {
    let mut journey = Journey::against_the_clock();
    journey.wait(84.0);
    assert!(journey.shows("Pause at 1:24") && journey.shows("Piece 1"));
    journey.press("Pause");
    journey.wait(50.0);
    assert!(journey.shows("Paused") && !journey.shows("Piece 1"));
    journey.press("Resume");
    journey.event(Event::WindowFocused(true));
    journey.event(Event::WindowFocused(false));
    journey.wait(50.0);
    assert!(journey.shows("Paused"));
    journey.event(Event::WindowFocused(true));
    journey.press("Editor");
    journey.wait(50.0);
    journey.press("Play");
    journey.wait(1.0);
    assert!(journey.shows("Pause at 1:25"));
    journey.toggle("Ranked play");
    assert!(!journey.shows("Pause"));
}

#[test]
fn an_idle_window_is_repainted_only_for_a_running_timer() {
    let mut journey = Journey::against_the_clock();
    assert!(journey.repaints());
    journey.toggle("Ranked play");
    journey.toggle("Timer");
    journey.carry(0, Point::new(600.0, 500.0));
    assert!(!journey.repaints());
    journey.press("Home");
    assert!(!journey.repaints());
    journey.press("Editor");
    journey.fill("Title", "Still");
    assert!(!journey.repaints());
}

#[test]
fn the_meter_hints_and_show_me() {
    let mut journey = Journey::start();
    assert!(journey.shows("Covered 0%"));
    journey.press("Hint");
    assert!(journey.shows("Take the large triangle next."));
    journey.keys(&[Key::H]);
    assert!(journey.shows(" here."));
    journey.more("Show me");
    assert!(journey.shows("wins no star") && !journey.shows("Play again"));
    journey.chord(Modifiers::COMMAND, Key::Z);
    assert!(journey.shows("Covered 0%"));
    journey.press("Hard");
    assert!(!journey.shows("Covered") && !journey.shows("Hint"));
    journey.more("Give up");
    assert!(journey.shows("wins no star"));
}

#[test]
fn the_carousel_scrolls_by_arrow_key_wheel_and_drag_and_rests_on_a_page() {
    let mut journey = Journey::at(Desk::playing("cat", Level::Easy), vec2(1280.0, 800.0));
    journey.keys(&[Key::PageDown, Key::PageUp, Key::PageUp, Key::PageUp, Key::PageUp, Key::PageUp]);
    journey.wait(1.0);
    assert_eq!(journey.first_tile(), 0);
    let page = journey.studio().tabs.play.carousel.visible(f64::MAX).len();
    journey.press("Later puzzles");
    journey.wait(1.0);
    assert_eq!(journey.first_tile(), page);

    let at = point(journey.place("Puzzles"));
    journey.send(Input::Move(at));
    let (unit, phase, source) = (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Wheel);
    journey.event(Event::MouseWheel { unit, delta: vec2(0.0, 1.0), phase, source, modifiers: Modifiers::NONE });
    journey.wait(1.0);
    assert_eq!(journey.first_tile(), 0);

    journey.trace(&[300.0, 200.0, -100.0, -300.0, -300.0].map(|x| at + Point::new(x, 0.0)));
    journey.send(Input::Release);
    journey.wait(1.0);
    assert_eq!((journey.first_tile(), journey.title()), (page, "Cat"));
}

#[test]
fn hovering_a_tile_previews_it_and_clicking_plays_it() {
    let mut journey = Journey::against_the_clock();
    journey.carry(0, Point::new(600.0, 500.0));
    let left = journey.pieces().to_vec();
    journey.keys(&[Key::N]);
    journey.wait(1.0);
    journey.send(Input::Move(point(journey.place("House, started"))));
    journey.wait(0.5);
    let preview = journey.studio().tabs.play.preview().unwrap();
    assert!(preview.is_blurred && difference(&preview.pieces, &left) < 1e-9 && journey.shows("Click the tile"));
    journey.press("House, started");
    assert!(journey.title() == "House" && journey.studio().tabs.play.preview().is_none());
}

#[test]
fn the_gallery_searches_filters_lists_a_bad_file_and_quits() {
    let desk = Desk::new();
    desk.write("puzzles/torn.xml", "<tangram-game>\n<entity-list>");
    let mut journey = Journey::at(desk.again(), vec2(1280.0, 800.0));
    journey.press("Home");
    journey.more("All puzzles");
    assert!(journey.shows("Mind the hole, new"));
    journey.press("Chapter");
    journey.press("Your own");
    assert!(
        journey.shows("torn, cannot be played")
            && journey.shows("torn.xml: line 2")
            && !journey.shows("Mind the hole, new")
    );
    journey.press("Your own");
    journey.press("Buildings");
    assert!(journey.shows("Lighthouse, new") && !journey.shows("Mind the hole, new"));
    journey.fill("Search", "swan");
    journey.press("Show all puzzles");
    journey.fill("Search", "swan");
    journey.press("Swan, new");
    assert_eq!((journey.studio().tabs.screen(), journey.title()), (Screen::Round, "Swan"));
    assert!(journey.studio().tabs.play.chapter().unwrap().playable > 40, "the search does not trap the carousel");
    journey.keys(&[Key::Escape]);
    journey.press("Clear the search");
    journey.follow(&["Settings", "Quit"]);
    assert!(journey.studio().is_over());
}

#[test]
fn the_daily_puzzle_and_a_surprise_are_a_press_away() {
    let mut journey = Journey::start();
    journey.press("Home");
    journey.press("Daily puzzle");
    assert_eq!(journey.title(), "17 May 2030");
    journey.press("Home");
    journey.press("Surprise me");
    journey.press("2");
    assert!(journey.title().starts_with("Surprise") && journey.round().pick.puzzle.rating == Some(2));
}

#[test]
fn the_three_settings_take_effect_and_are_remembered() {
    let mut journey = Journey::start();
    let shapes = |journey: &Journey| journey.harness.output().shapes.len();
    journey.wait(1.0);
    let plain = shapes(&journey);
    journey.toggle("Piece lines");
    journey.wait(1.0);
    assert!(shapes(&journey) >= plain + 7);

    journey.toggle("Strict drops");
    let corners = journey.round().stage.outline.bounds().corners();
    journey.carry(0, corners[2].lerp(corners[3], 0.5));
    journey.wait(0.0);
    assert!(journey.pieces() == journey.round().stage.start && journey.shows("Strict drops:"));
    journey.wait(5.0);

    journey.toggle("Solid pieces");
    let mut journey = journey.restart();
    let place = journey.pieces()[1].pose.position + Point::new(700.0, 0.0);
    journey.toggle("Strict drops");
    journey.carry(1, place);
    journey.lift(0, journey.pieces()[1].pose.position);
    assert!(crate::model::overlaps(&journey.board().as_held(journey.pieces())).is_empty());
}

#[test]
fn a_second_player_wins_sees_the_scores_and_statistics_and_exports_them() {
    let mut journey = Journey::against_the_clock();
    journey.win();
    journey.press("Player 1");
    journey.fill("Name", "Second");
    journey.press("Add a player");
    assert!(!journey.shows("Play again"));
    journey.press("Home");
    journey.toggle("Ranked play");
    journey.fill("Search", "buildings house");
    journey.press("House, new");
    journey.press("Hint");
    journey.win();
    assert!(journey.shows("with 1 hint"));

    journey.press("See the scores");
    assert!(journey.place("Player 1").y < journey.place("Second").y && journey.shows("17 May 2030"));
    journey.press("Share in a folder");
    journey.fill("Folder", &journey.path("").to_string());
    journey.press("Use this folder");
    assert!(journey.shows("Stop sharing") && journey.path("tangram-scores").exists());
    journey.press("My statistics");
    assert!(journey.shows("Chart: Solves over time") && journey.shows("Chart: Median time by rating"));
    journey.press("Export as CSV");
    journey.fill("File", &journey.path("all.csv").to_string());
    journey.press("Export it");
    assert_eq!(text_of(&journey.path("all.csv")).lines().count(), 3);
    assert!(journey.restart().shows("Solved!"));
}

#[test]
fn time_spent_minimised_is_not_counted_even_if_the_focus_event_comes_late() {
    let mut journey = Journey::against_the_clock();
    journey.event(Event::WindowFocused(true));
    journey.wait(5.0);
    journey.harness.input_mut().events.extend([false, true].map(Event::WindowFocused));
    journey.wait(600.0);
    assert!(journey.shows("Pause at 0:05"));
}

#[test]
fn the_filters_for_symmetry_and_the_number_of_pieces_fit_a_phone() {
    let mut journey = Journey::at(Desk::new(), vec2(360.0, 640.0));
    journey.press("Home");
    journey.press("Search");
    for (filter, choice) in [("Symmetry", "Mirror symmetry"), ("Piece count", "4 pieces")] {
        journey.press(filter);
        journey.press(choice);
        assert!((0.0..360.0).contains(&journey.place(choice).x), "{choice}");
    }
    let filter = &journey.studio().tabs.play.shelf().filter;
    assert_eq!((filter.symmetry, filter.piece_count), (Some(crate::library::Symmetry::Mirror), Some(4)));
}
