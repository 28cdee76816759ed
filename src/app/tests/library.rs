//! Choosing a puzzle: the shelf, the carousel, previews, surprises and the daily puzzle.

use super::player::{Hands as _, Player};
use super::{Desk, NOON, difference};
use crate::app::actions::Action;
use crate::app::jobs::Moment;
use crate::app::play::{Carousel, Onwards};
use crate::app::shelf::Filter;
use crate::game::{Source, State};
use crate::generate::Family;
use crate::library::Collection;
use crate::model::Level;

impl Desk {
    fn shelved(&mut self, filter: Filter) -> Vec<String> {
        self.studio.tabs.play.set_filter(filter);
        self.studio
            .tabs
            .play
            .shelf()
            .items
            .iter()
            .map(|&index| self.studio.library().entries()[index].name.clone())
            .collect()
    }

    fn title(&self) -> &str {
        self.round().pick.title()
    }
}

#[test]
fn each_filter_narrows_the_shelf() {
    let desk = Desk::new();
    let set = desk.studio.library().data.set_named("t-puzzle").unwrap();
    desk.write("puzzles/tee.xml", crate::format::puzzle_xml::write(&crate::model::Puzzle::of(set.pieces.clone())));
    let mut desk = desk.again();
    desk.choose("dog");
    desk.shift(0, 300.0, 0.0);
    desk.choose("cat");
    assert!(Player::new(1).play(&mut desk));
    let any = Filter::default;
    let swans = desk.shelved(Filter { search: " ANIMALS swan".to_owned(), ..any() });
    assert_eq!(swans, ["swan", "scenes/two-swans", "broken-heart/swan", "egg-of-columbus/swan"]);
    assert_eq!(desk.shelved(Filter { collection: Some(Collection::Own), ..any() }), ["tee"]);
    let tees = desk.shelved(Filter { set: Some("t-puzzle".to_owned()), ..any() });
    assert!(
        tees.split_last()
            .is_some_and(|(last, rest)| last == "tee" && rest.iter().all(|name| name.starts_with("t-puzzle/")))
    );
    assert_eq!(desk.shelved(Filter { state: Some(State::Solved), ..any() }), ["cat"]);
    assert_eq!(desk.shelved(Filter { state: Some(State::Started), ..any() }), ["dog"]);
    let rating = desk.studio.tabs.play.pick().unwrap().puzzle.rating;
    let animals = desk.shelved(Filter { collection: Some(Collection::Category("Animals".to_owned())), ..any() });
    let alike = desk.shelved(Filter { collection: Some(Collection::Category("Animals".to_owned())), rating, ..any() });
    assert!(alike.contains(&"cat".to_owned()) && alike.len() < animals.len() && !animals.contains(&"house".to_owned()));
}

#[test]
fn next_and_previous_go_round_the_chapter_and_pass_over_what_is_solved_or_broken() {
    let desk = Desk::new();
    desk.write("puzzles/broken.xml", "<tangram-game>\n</entity>");
    let mut desk = desk.again();
    let last = desk.studio.library().entries().len() - 1;
    desk.studio.choose(last);
    assert!(desk.warnings().contains("broken.xml: line 2"));
    desk.win("step-2");
    desk.choose("step-1");
    assert_eq!(
        [Onwards::Previous, Onwards::Next, Onwards::NextUnsolved].map(|way| desk.studio.tabs.play.onwards(way)),
        [7, 1, 2].map(Some)
    );
}

#[test]
fn hovering_previews_a_puzzle_as_it_was_left_and_blurred_until_solved() {
    let mut desk = Desk::against_the_clock("dog", Level::Easy);
    desk.shift(0, 300.0, 0.0);
    let (left, dog) = (desk.snapshot(), desk.studio.tabs.play.entry());
    desk.choose("cat");
    desk.studio.tabs.play.hover(dog);
    assert!(desk.studio.tabs.play.preview().is_none());
    desk.wait(0.3);
    let preview = desk.studio.tabs.play.preview().unwrap();
    assert!(preview.is_blurred && difference(&preview.pieces, &left) < 1e-9);
    desk.studio.tabs.play.hover(None);
    assert!(desk.studio.tabs.play.preview().is_none() && desk.title() == "Cat");
}

#[test]
fn the_carousel_snaps_to_the_nearest_page_with_an_ease() {
    let mut carousel = Carousel::default();
    carousel.tick(23, 10, 0.0);
    carousel.drag(6.0, 0.0);
    carousel.release(0.0, 0.0);
    let path = [0.0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.45].map(|now| carousel.position(now));
    assert!(path.is_sorted() && path[0] < 6.001 && path[6] > 9.999);
    assert!(path[2] - path[1] > 5.0 * (path[5] - path[4]), "it slows down: {path:?}");

    carousel.scroll(-4.0, 1.0);
    carousel.tick(23, 10, 1.2);
    assert_eq!(carousel.visible(2.0), 10..20);
    carousel.turn(1, 2.0);
    assert_eq!((carousel.visible(3.0), carousel.can_turn(1)), (13..23, false));
    carousel.turn(-1, 3.0);
    carousel.drag(-1.0, 4.0);
    carousel.release(-40.0, 4.0);
    assert_eq!(carousel.visible(5.0), 0..10);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_on_a_date() {
    let shape = |day: i8, hour: i8| {
        let mut desk = Desk::new();
        desk.studio.tick(Moment { clock: jiff::civil::datetime(2030, 5, day, hour, 0, 0, 0), ..NOON });
        desk.perform(Action::Daily);
        desk.wait(0.0);
        (desk.round().stage.shape, desk.title().to_owned())
    };
    assert_eq!(shape(17, 0), shape(17, 23));
    assert_eq!(shape(17, 0).1, "17 May 2030");
    assert_ne!(shape(17, 23).0, shape(18, 0).0);
    assert_ne!(shape(17, 0).0, shape(24, 0).0);
}

#[test]
fn a_surprise_has_the_rating_asked_for_can_be_won_and_comes_back_after_a_restart() {
    let mut desk = Desk::new();
    desk.studio.open(
        Source::Surprise { seed: 4, family: Family::Wide, rating: Some(3), pieces: None },
        crate::app::tabs::Tab::Play,
    );
    desk.wait(0.0);
    assert_eq!(desk.round().pick.puzzle.rating, Some(3));
    desk.shift(0, 300.0, 0.0);
    let mut again = desk.again();
    assert!(again.title() == desk.title() && difference(again.pieces(), desk.pieces()) < 1e-9);
    assert!(Player::new(1).play(&mut again));
}
