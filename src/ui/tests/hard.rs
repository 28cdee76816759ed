//! On Hard, nothing on the screen shows the figure upright.

use std::sync::Arc;

use egui::{Key, Shape, vec2};
use egui_kittest::kittest::Queryable as _;

use super::Journey;
use crate::app::board::Input;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::app::tests::tasks::{LEFT_UPRIGHT, UPRIGHT, lay, pieces, playing, task};
use crate::format::puzzle_xml;
use crate::game::Stage;
use crate::geometry::signed_degrees;
use crate::language::tr;
use crate::model::{Level, Moves, Puzzle, Task};
use crate::testing::shipped_puzzles;
use crate::ui::paint::point;

impl Journey {
    fn on_hard(name: &str) -> Self {
        Self::at(Desk::playing(name, Level::Hard), vec2(1280.0, 800.0))
    }

    /// The puzzles that have a picture on the screen, each with the degrees by which that is turned.
    fn pictures(&mut self) -> Vec<(Arc<Puzzle>, f64)> {
        // Pictures are drawn a few in each frame.
        self.harness.run_steps(25);
        self.harness.state().window.kit.as_ref().unwrap().thumbnails.borrow().shown()
    }

    /// The degrees of the pictures of the puzzle called `title`, of which there must be one.
    #[track_caller]
    fn degrees_of(&mut self, title: &str) -> Vec<f64> {
        let pictures = self.pictures().into_iter().filter(|(puzzle, _)| puzzle.title == title);
        let degrees: Vec<f64> = pictures.map(|(_, degrees)| degrees).collect();
        assert!(!degrees.is_empty(), "{title} has no picture");
        degrees
    }

    #[track_caller]
    fn assert_all_as_on_their_cards(&mut self) {
        let (pictures, data) = (self.pictures(), &self.studio().library().data);
        let card = |puzzle: &Puzzle| Stage::new(puzzle, Level::Hard, data).card_degrees;
        assert!(pictures.iter().filter(|(_, degrees)| *degrees > 0.0).count() > 5);
        for (puzzle, degrees) in &pictures {
            assert!((degrees - card(puzzle)).abs() < 1e-9, "{}", puzzle.title);
        }
    }
}

#[test]
fn tiles_by_the_board_are_turned_and_on_home_the_figure_that_is_being_played() {
    let mut journey = Journey::start();
    journey.win();
    assert_eq!(journey.degrees_of("House"), [0.0]);
    journey.press("Hard");
    journey.assert_all_as_on_their_cards();
    journey.keys(&[Key::N]);
    journey.wait(1.0);
    journey.assert_all_as_on_their_cards();
    journey.send(Input::Move(point(journey.place("House, solved"))));
    journey.wait(0.5);
    let preview = journey.studio().tabs.play.preview().unwrap();
    assert!(preview.stage.card_degrees > 0.0 && !preview.stage.has_silhouette());

    journey.keys(&[Key::B]);
    let (title, card) = (journey.title().to_owned(), journey.round().stage.card_degrees);
    journey.press("Home");
    assert!(journey.degrees_of(&title).iter().all(|degrees| (degrees - card).abs() < 1e-9));
    assert!(!journey.studio().tabs.play.shows_solution(journey.studio().tabs.play.entry().unwrap()));
    let daily = Arc::clone(journey.studio().tabs.play.daily().unwrap());
    assert!(journey.pictures().iter().any(|(puzzle, degrees)| Arc::ptr_eq(puzzle, &daily) && *degrees > 0.0));
    journey.more("All puzzles");
    assert!(journey.pictures().iter().all(|(puzzle, degrees)| (puzzle.title == title) == (*degrees > 0.0)));
}

#[test]
fn a_figure_is_upright_once_it_is_won_on_hard_and_turned_when_it_is_played_again() {
    let mut journey = Journey::on_hard("house");
    let card = journey.round().stage.card_degrees;
    assert!(card > 0.0 && journey.degrees_of("House") == [card]);
    journey.win();
    assert_eq!(journey.degrees_of("House"), [0.0]);
    journey.keys(&[Key::R]);
    assert_eq!(journey.degrees_of("House"), [card]);
    journey.press("Medium");
    assert!(journey.pictures().iter().all(|(_, degrees)| *degrees == 0.0));
}

#[test]
fn sharing_turns_the_figure_and_printing_covers_it_until_asked() {
    let mut journey = Journey::on_hard("swan");
    let card = journey.round().stage.card_degrees;
    journey.wait(1.0);
    journey.more("Print or share");
    for step in ["Link", "Pack or code", "Choose"] {
        journey.press(step);
        let degrees = journey.degrees_of("Swan");
        assert!(
            degrees.len() > 1 && degrees.iter().all(|degrees| (degrees - card).abs() < 1e-9),
            "{step}: {degrees:?}"
        );
    }
    journey.press("Look");
    for (step, preview) in [("Print", "Page 1 of"), ("Export", tr!("export-preview"))] {
        journey.press(step);
        journey.wait(1.0);
        assert!(journey.shows("playing it on Hard") && !journey.shows(preview), "{step}");
        journey.press("Show it anyway");
        assert!(journey.shows(preview), "{step}");
    }
}

#[test]
fn the_ways_that_are_found_are_turned_as_on_the_card() {
    let mut desk = playing(&task(&UPRIGHT, &[], Task { ways: Some(2), ..Task::default() }), Level::Hard);
    lay(&mut desk, &pieces(&LEFT_UPRIGHT));
    assert_eq!(desk.round().found_ways().len(), 1);
    let mut journey = Journey::at(desk, vec2(1280.0, 800.0));
    journey.wait(1.0);
    let place = journey.harness.get_by_label_contains("Ways found").rect();
    let edges: Vec<f64> = journey
        .harness
        .output()
        .shapes
        .iter()
        .filter_map(|clipped| if let Shape::Path(path) = &clipped.shape { Some(&path.points) } else { None })
        .filter(|points| points.iter().all(|&corner| place.contains(corner)))
        .flat_map(|points| points.windows(2).map(|ends| f64::from((ends[1] - ends[0]).angle().to_degrees())))
        .collect();
    let card = journey.round().stage.card_degrees;
    let is_as_on_card = |degrees: &f64| signed_degrees(8.0 * (degrees - card)).abs() < 8.0;
    assert!(card > 0.0 && !edges.is_empty() && edges.iter().all(is_as_on_card), "{edges:?} for {card}");
}

#[test]
fn a_puzzle_that_forbids_turning_or_has_given_pieces_stays_upright() {
    let (desk, mut puzzle) = (Desk::new(), Puzzle::clone(&shipped_puzzles()["cat"]));
    (puzzle.title, puzzle.overrides.moves) = ("Stiff".to_owned(), Moves { may_flip: true, may_turn: false });
    desk.write("puzzles/stiff.xml", puzzle_xml::write(&puzzle));
    let mut desk = desk.again();
    desk.studio.tabs.set_level(Level::Hard);
    desk.choose("stiff");
    let mut journey = Journey::at(desk, vec2(1280.0, 800.0));
    assert!(journey.degrees_of("Stiff").iter().all(|&degrees| degrees == 0.0));

    let mut journey = Journey::on_hard("tasks/symmetry/7-gate");
    let pictures = journey.pictures();
    let given: Vec<_> = pictures.iter().filter(|(puzzle, _)| puzzle.has_given()).collect();
    assert!(!given.is_empty() && given.iter().all(|(_, degrees)| *degrees == 0.0));
}
