//! The path through the chapters, walked by players of different strengths, and the finale of a chapter.

use std::cmp::Ordering;

use super::Desk;
use super::player::Hands as _;
use crate::app::actions::{self, Action};
use crate::app::events::Event;
use crate::app::play::{Onwards, Round};
use crate::game::{Layout, Score};
use crate::library::Entry;
use crate::model::Level;
use crate::testing::sample_folder;

/// How a simulated player ends a puzzle.
#[derive(Clone, Copy)]
enum Ending {
    /// A win in this many seconds, with this many hints.
    Win(f64, u32),
    GiveUp,
}

const QUICK: Ending = Ending::Win(50.0, 0);

impl Desk {
    fn entry(&self) -> &Entry {
        &self.studio.library().entries()[self.studio.tabs.play.entry().unwrap()]
    }

    fn end(&mut self, ending: Ending) {
        match ending {
            Ending::GiveUp => self.studio.tabs.with_round(Round::show_me),
            Ending::Win(seconds, hints) => {
                let (round, count) = (self.round(), self.studio.tabs.play.roster.progress().scores().len());
                let score = Score {
                    id: count as u32,
                    player: String::new(),
                    player_id: None,
                    shape: round.stage.shape,
                    title: String::new(),
                    pack: None,
                    day: None,
                    rating: round.pick.puzzle.rating,
                    level: round.stage.level,
                    seconds,
                    hints,
                    is_ranked: false,
                    when: self.studio.now().clock,
                    pieces: Layout::of(&round.stage.solution, round.stage.centre()),
                    ways: Vec::new(),
                    is_foreign: false,
                };
                self.studio.tabs.play.roster.save_score(score);
            }
        }
        self.wait(0.0);
        self.wait(0.0);
    }

    /// Stores wins of all the puzzles of `chapter` but its last, and opens that one.
    pub fn reach_last_of(&mut self, chapter: &str) {
        let mut chapters = self.studio.tabs.play.chapters().iter();
        let items = chapters.find(|other| other.name.to_string() == chapter).unwrap().items.clone();
        for &index in &items[..items.len() - 1] {
            self.studio.choose(index);
            self.end(QUICK);
        }
        self.studio.choose(items[items.len() - 1]);
    }

    /// Plays `count` puzzles along the path, each of which ends as `ending_at` says for its rating. Returns the name,
    /// category and rating of each.
    fn walk(&mut self, count: usize, ending_at: impl Fn(u8) -> Ending) -> Vec<(String, String, u8)> {
        let step = |_| {
            let entry = self.entry();
            let played = (entry.name.clone(), entry.category().to_owned(), entry.rating().unwrap());
            self.end(ending_at(played.2));
            self.perform(Action::Go(Onwards::Path));
            played
        };
        (0..count).map(step).collect()
    }

    fn next_name(&self) -> &str {
        &self.studio.library().entries()[self.studio.tabs.play.step().unwrap().index].name
    }

    fn finales(&self) -> usize {
        self.events().iter().filter(|&event| *event == Event::ChapterFinished).count()
    }
}

fn ratings(walk: &[(String, String, u8)]) -> Vec<u8> {
    walk.iter().map(|&(.., rating)| rating).collect()
}

#[test]
fn a_strong_player_has_the_lessons_in_order_soon_the_hardest_pictures_and_finishes_chapters() {
    let mut desk = Desk::new();
    let walk = desk.walk(70, |_| QUICK);
    println!("{walk:?}");
    assert!((0..8).all(|at| walk[at].0 == format!("step-{}", at + 1)));
    assert!(ratings(&walk[8..13]).contains(&4) && ratings(&walk[8..16]).contains(&5), "{walk:?}");
    assert!(desk.studio.tabs.play.chapters().iter().filter(|chapter| chapter.is_finished()).count() >= 2);
    assert!(walk.iter().all(|(name, ..)| !name.starts_with("tasks/")));
}

#[test]
fn a_struggling_player_stays_on_the_easiest_ratings() {
    for ending in [Ending::Win(200.0, 3), Ending::Win(900.0, 0), Ending::GiveUp] {
        let walk = Desk::new().walk(30, |_| ending);
        assert!(ratings(&walk).iter().all(|&rating| rating <= 2), "{walk:?}");
        let names: std::collections::HashSet<_> = walk.iter().map(|(name, ..)| name).collect();
        assert_eq!(names.len(), walk.len(), "{walk:?}");
    }
}

#[test]
fn a_middling_player_mostly_gets_what_they_can_do() {
    for failure in [Ending::Win(400.0, 3), Ending::GiveUp] {
        let walk = Desk::new().walk(48, |rating| if rating <= 3 { QUICK } else { failure });
        println!("{walk:?}");
        let count = |rating| walk[8..].iter().filter(|played| played.2 == rating).count();
        assert!(count(3) >= 15 && (3..=14).contains(&count(4)) && count(5) == 0, "{walk:?}");
    }
}

#[test]
fn giving_up_leads_to_something_easier_and_a_skipped_puzzle_waits() {
    let mut desk = Desk::new();
    desk.walk(14, |_| QUICK);
    desk.choose("square");
    let skipped = desk.entry().name.clone();
    desk.wait(3.0);
    desk.perform(Action::Go(Onwards::Path));
    let given_up = desk.entry().name.clone();
    desk.end(Ending::GiveUp);
    assert_eq!(desk.studio.tabs.play.step().unwrap().change, Ordering::Less);
    desk.perform(Action::Go(Onwards::Path));
    assert!(desk.walk(10, |_| QUICK).iter().all(|(name, ..)| ![&skipped, &given_up].contains(&name)));
}

#[test]
fn what_was_given_up_comes_back_once_when_it_is_all_that_is_left_of_its_chapter() {
    let mut desk = Desk::new();
    desk.end(Ending::GiveUp);
    desk.perform(Action::Go(Onwards::Path));
    desk.walk(7, |_| QUICK);
    assert_eq!(desk.entry().name, "step-1");
    let walk = desk.walk(12, |_| Ending::GiveUp);
    assert!(walk[1..].iter().all(|(_, category, _)| category != "First steps"), "{walk:?}");
}

#[test]
fn a_harder_level_is_offered_at_the_top_and_never_imposed() {
    let mut desk = Desk::new();
    desk.walk(10, |_| QUICK);
    assert_eq!(desk.studio.tabs.play.step().unwrap().harder_level, None);
    desk.walk(8, |_| QUICK);
    let step = desk.studio.tabs.play.step().unwrap();
    assert_eq!((step.harder_level, desk.round().stage.level), (Some(Level::Medium), Level::Easy));
    desk.studio.tabs.play.choose_on(step.index, Level::Medium);
    desk.end(QUICK);
    assert_eq!((desk.studio.tabs.play.step().unwrap().harder_level, desk.round().stage.level), (None, Level::Medium));
}

#[test]
fn first_steps_are_only_for_newcomers_and_each_player_has_a_path_of_their_own() {
    let mut desk = Desk::playing("cat", Level::Easy);
    let after_a_daily = |desk: &mut Desk| {
        desk.perform(Action::Daily);
        desk.wait(0.0);
        desk.next_name().starts_with("step-")
    };
    assert!(after_a_daily(&mut desk));
    desk.choose("cat");
    assert!(desk.walk(8, |_| QUICK).iter().all(|(_, category, _)| category == "Animals"));
    assert!(!after_a_daily(&mut desk));
    desk.choose("step-1");
    assert!(!desk.next_name().starts_with("step-"));
    let mut again = desk.again();
    again.wait(0.0);
    assert_eq!(again.next_name(), desk.next_name());
    actions::add_player(&mut desk.studio, "Otter").unwrap();
    desk.wait(0.0);
    assert_eq!(desk.next_name(), "step-2");
}

#[test]
fn a_unit_keeps_its_order_and_a_pair_stays_together() {
    let mut desk = Desk::playing("tasks/ways/1-one-or-two", Level::Easy);
    let walk = desk.walk(10, |_| QUICK);
    assert!((0..9).all(|at| walk[at].0.starts_with(&format!("tasks/ways/{}", at + 1))));
    assert!(!walk[9].0.starts_with("tasks/"));

    let mut chapters = desk.studio.tabs.play.chapters().iter();
    let pairs = chapters.find(|chapter| chapter.collection.is_paired()).unwrap().items.clone();
    desk.studio.choose(pairs[3]);
    desk.end(QUICK);
    assert_eq!(desk.studio.tabs.play.onwards(Onwards::Path), Some(pairs[2]));
}

#[test]
fn little_ones_go_through_the_starters_in_order_and_then_on() {
    let mut desk = Desk::new();
    desk.studio.tabs.play.change_settings(|settings| settings.little_ones = true);
    let walk = desk.walk(26, |_| QUICK);
    assert!(walk[..15].iter().all(|(_, category, _)| category == "Starters") && ratings(&walk[..15]).is_sorted());
    assert!(walk[15].1 != "Starters" && ratings(&walk).iter().all(|&rating| rating <= 2), "{walk:?}");
}

#[test]
fn a_released_user_folder_has_a_path_at_once_and_no_finale_for_old_wins() {
    let mut desk = Desk::in_folder(sample_folder("released-2/home"));
    desk.wait(5.0);
    desk.perform(Action::Daily);
    desk.wait(5.0);
    let (step, chapters) = (desk.studio.tabs.play.step().unwrap(), desk.studio.tabs.play.chapters());
    assert_eq!(Some(step.chapter), chapters.iter().position(|chapter| !chapter.is_finished()));
    assert_eq!(desk.finales(), 0);
}

#[test]
fn a_chapter_is_celebrated_once_at_the_win_that_finishes_it() {
    let mut desk = Desk::new();
    desk.reach_last_of("First steps");
    desk.win("step-8");
    assert!(desk.studio.tabs.play.finale().is_none() && desk.finales() == 0);
    desk.wait(2.0);
    assert_eq!(desk.studio.tabs.play.finale().unwrap().0.name.to_string(), "First steps");
    assert!(desk.studio.tabs.play.step().unwrap().is_new_chapter && !Action::Reset.is_offered(&desk.studio));
    desk.perform(Action::Back);
    assert!(desk.studio.tabs.play.finale().is_none() && desk.is_won());
    desk.studio.tabs.set_level(Level::Medium);
    desk.win("step-8");
    desk.wait(5.0);
    let mut again = desk.again();
    again.wait(5.0);
    assert_eq!((desk.finales(), again.finales()), (1, 0));
}

#[test]
fn going_on_at_once_brings_the_finale_first() {
    let mut desk = Desk::new();
    desk.reach_last_of("First steps");
    desk.win("step-8");
    desk.perform(Action::Go(Onwards::Path));
    assert!(desk.studio.tabs.play.finale().is_some());
    desk.perform(Action::Go(Onwards::Path));
    desk.wait(5.0);
    assert_eq!((desk.entry().category(), desk.finales()), ("Animals", 1));
}
