//! The way through the game: Home, the lessons, the daily puzzle, little ones, and building freely.

use egui::{Key, Role, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Journey;
use crate::app::board::{Input, Knob};
use crate::app::play::Cue;
use crate::app::tabs::Screen;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::geometry::Point;
use crate::model::{Level, silhouette};

impl Journey {
    fn cue(&self) -> Option<Cue> {
        self.round().advice()?.cue
    }

    /// Follows the moving hand's gestures until it disappears. Returns those gestures.
    fn follow_the_hand(&mut self) -> Vec<Cue> {
        let mut gestures = Vec::new();
        while let Some(cue) = self.cue().filter(|_| gestures.len() < 20) {
            self.wait(1.0);
            match cue {
                Cue::Tap(at) => self.click(self.view().to_screen(at)),
                Cue::Knob(knob) => self.click(self.knob(knob)),
                Cue::Drag { to, .. } => self.carry(self.round().advice().unwrap().next.unwrap(), to),
            }
            self.wait(0.0);
            gestures.push(cue);
        }
        gestures
    }
}

#[test]
fn a_newcomer_starts_with_a_lesson_and_comes_back_to_home_with_a_star() {
    let start = |folder| {
        Journey::at(Desk::start(folder, crate::app::jobs::Runner::inline(), Screen::Home, None), vec2(1280.0, 800.0))
    };
    let mut journey = start(crate::testing::new_folder());
    assert!(journey.shows("Drag each piece") && !journey.shows("Pause"));
    journey.win();
    journey.press("Play the next");
    journey.carry(0, Point::new(600.0, 500.0));

    let mut journey = start(journey.folder.clone());
    assert!(
        journey.shows("1 star")
            && journey.shows("First steps: 1 of 8 solved")
            && journey.shows("Slide it together, solved on Easy")
    );
    journey.press("See all of First steps");
    journey.press("Home");
    journey.press("Continue: Turn it into a bird");
    assert_eq!(journey.round().built().len(), 1);
}

#[test]
fn each_lesson_shows_its_idea_and_then_keeps_quiet() {
    for number in 1..=8 {
        let mut journey = Journey::at(Desk::playing(&format!("step-{number}"), Level::Easy), vec2(1280.0, 800.0));
        journey.wait(0.0);
        let gestures = journey.follow_the_hand();
        let has = |knob| gestures.contains(&Cue::Knob(knob));
        assert!(journey.cue().is_none() && matches!(gestures.last(), Some(Cue::Drag { .. })), "{number}: {gestures:?}");
        assert!(
            match number {
                1 => gestures.len() == 1,
                2 => has(Knob::Turn),
                3 => has(Knob::Flip),
                4 => silhouette(&journey.round().built()).corners().count() == 4,
                5 => silhouette(&journey.round().built()).corners().count() == 3,
                _ => journey.round().built().len() == 2,
            },
            "{number}: {gestures:?}"
        );
    }
}

#[test]
fn a_little_one_wins_by_rough_drags_with_five_controls_and_a_view_that_stays() {
    let mut journey = Journey::at(Desk::new(), vec2(1024.0, 768.0));
    journey.toggle("Little ones");
    journey.wait(1.0);
    assert_eq!(
        (journey.round().pick.puzzle.category.as_str(), journey.harness.query_all_by_role(Role::Button).count()),
        ("Starters", 5)
    );
    let (view, slots) = (journey.view(), journey.round().stage.solution.clone());
    journey.keys(&[Key::Minus, Key::ArrowLeft]);
    journey.trace(&[Point::new(1000.0, 30.0), Point::new(700.0, 300.0)]);
    journey.send(Input::Release);
    assert_eq!(journey.view(), view);
    assert_eq!(journey.follow_the_hand().len(), 1);
    for (index, slot) in slots.iter().enumerate() {
        journey.flip(index);
        if !journey.is_won() {
            journey.carry(index, slot.pose.position + Point::new(0.5 * slot.shape.radius(), 0.0));
        }
    }
    assert!(journey.is_won());
    journey.press("Next puzzle");
    journey.press("Home");
    assert!(journey.shows("Starters: 1 of 15 solved") && !journey.shows("Daily"));
}

#[test]
fn the_streak_outlasts_midnight_grows_and_is_mended_from_the_calendar() {
    let mut journey = Journey::start();
    let set_clock = |journey: &mut Journey, day: i8, hour: i8| {
        journey.harness.state_mut().now.clock = jiff::civil::datetime(2030, 5, day, hour, 59, 0, 0);
        journey.wait(1.0);
    };
    journey.press("Home");
    set_clock(&mut journey, 17, 23);
    journey.press("Daily puzzle: New every day");
    set_clock(&mut journey, 18, 0);
    journey.win();
    journey.press("Home");
    journey.press("Daily puzzle: Spray bottle: 1 day in a row");
    assert_eq!(journey.title(), "Spray bottle");
    journey.win();
    assert!(journey.shows("Streak: 2"));
    journey.press("Home");
    set_clock(&mut journey, 20, 9);
    assert!(journey.shows("New every day"));
    journey.press("Calendar");
    assert!(journey.shows("17 May, solved") && !journey.shows("21 May"));
    journey.press("19 May");
    journey.win();
    journey.press("Home");
    assert!(journey.shows("Daily puzzle: 3 days in a row"));
}

#[test]
fn what_is_built_freely_is_kept_as_a_puzzle_or_a_picture() {
    let mut journey = Journey::start();
    journey.press("Home");
    journey.press("Build freely");
    let centre = journey.round().stage.centre();
    (0..3).for_each(|index| journey.carry(index, centre));
    journey.more("Keep a picture");
    journey.press("Export 1 puzzle");
    journey.fill("File", "mine");
    journey.press("Export it");
    assert!(journey.path("documents/mine.png").exists());
    journey.press("Keep it");
    journey.fill("New name", "Three");
    journey.keys(&[Key::Enter]);
    journey.press("Home");
    journey.press("Three, new");
    assert_eq!(journey.pieces().len(), 3);
    journey.win();
}

#[test]
fn a_changed_view_shows_the_way_back() {
    let mut journey = Journey::start();
    let view = journey.view();
    assert!(!journey.shows("Reset view"));
    journey.keys(&[Key::Plus]);
    journey.press("Reset view");
    journey.wait(1.0);
    assert!(journey.view() == view && !journey.shows("Reset view"));
}

#[test]
fn a_teacher_gets_from_home_to_the_worksheets_of_a_unit_in_two_presses() {
    let mut journey = Journey::at(Desk::new(), vec2(1280.0, 3000.0));
    journey.press("Home");
    assert!(journey.shows("Maths tasks") && !journey.shows("See all of Unit"));
    journey.follow(&["Unit 3: Area: 0 of 9 solved", "Print or share"]);
    assert_eq!((journey.studio().handout.title(), journey.studio().handout.items().len()), ("Unit 3: Area", 9));
    journey.press("Teacher's guide");
    assert_eq!(journey.studio().handout.has_guide(), Some(false));
}
