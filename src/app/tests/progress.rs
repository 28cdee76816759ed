//! What is remembered, and for whom.

use super::player::{Hands as _, Player};
use super::{Desk, NOON, difference};
use crate::app::actions::{self, Action};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::play::Round;
use crate::format::puzzle_xml;
use crate::game::{Score, State, Statistics};
use crate::geometry::{Point, Pose};
use crate::model::{Level, Puzzle, posed};
use crate::storage::Place;
use crate::testing::{assert_near, new_folder, put, shipped_pieces, text_of};

fn covers_the_same(a: &[crate::model::Piece], b: &[crate::model::Piece]) -> bool {
    a.iter().all(|piece| b.iter().any(|other| piece.polygon().deviation(&other.polygon()) < 1e-4))
}

impl Desk {
    pub fn state(&self, name: &str) -> State {
        let entry = &self.studio.library().entries()[self.studio.library().position(name).unwrap()];
        self.studio.tabs.play.roster.progress().state(entry.shape())
    }

    pub fn win(&mut self, name: &str) {
        self.choose(name);
        self.studio.tabs.with_round(Round::reset);
        assert!(Player::new(1).play(self));
    }

    fn add_player(&mut self, name: &str) {
        actions::add_player(&mut self.studio, name).unwrap();
    }

    pub fn ranking(&mut self) -> (Vec<(String, u32)>, usize) {
        self.perform(Action::Scores);
        self.wait(0.0);
        self.studio.close_dialog();
        let board = self.studio.tabs.play.leaderboard().unwrap();
        (board.ranking.on(Level::Easy).map(|score| (score.player.clone(), score.hints)).collect(), board.refused.len())
    }

    pub fn share_in(&mut self, folder: &Place) {
        put(folder.join("notes.txt"), "");
        self.studio.ask_path(Purpose::SharedFolder);
        assert_eq!(self.answer(&folder.to_string()), None);
        self.studio.close_dialog();
    }
}

#[test]
fn a_half_built_board_and_its_time_come_back_each_level_its_own() {
    let mut desk = Desk::playing("dog", Level::Medium);
    desk.wait(42.0);
    desk.shift(6, 350.0, -100.0);
    desk.flip(6);
    let mut again = desk.again();
    assert!(difference(again.pieces(), desk.pieces()) < 1e-9);
    assert_near(again.seconds(), desk.seconds(), 1e-9);
    assert_eq!(again.round().stage.moved(again.pieces()), [6]);
    again.studio.tabs.set_level(Level::Easy);
    assert!(again.pieces() == again.round().stage.start && again.seconds() < 1e-9);
}

#[test]
fn progress_follows_the_shape_and_not_the_file() {
    let mut desk = Desk::playing("square", Level::Easy);
    desk.carry(6, desk.round().stage.centre());
    let left = desk.snapshot();
    let mut other = posed(&shipped_pieces("square"), Pose::new(Point::new(-77.7, 2000.0), 90.0, true));
    other.reverse();
    desk.open(&desk.write("another name.xml", puzzle_xml::write(&Puzzle::of(other))));
    assert_eq!(desk.round().pick.title(), "another name");
    assert!(covers_the_same(desk.pieces(), &left));

    desk.write("puzzles/square.xml", puzzle_xml::write(&Puzzle::of(shipped_pieces("cat"))));
    assert_eq!(desk.again().state("square"), State::New);
}

#[test]
fn each_player_has_their_own_progress_and_settings() {
    let mut desk = Desk::new();
    desk.win("cat");
    desk.add_player("Zoë / 2");
    desk.studio.tabs.play.change_settings(|settings| settings.marks = true);
    assert!(desk.studio.tabs.play.roster.add(" zoë / 2").is_err() && desk.studio.tabs.play.roster.add(" ").is_err());
    let mut again = desk.again();
    assert_eq!((again.studio.settings().name.as_str(), again.state("cat")), ("Zoë / 2", State::New));
    again.studio.switch_player(0);
    again.wait(0.0);
    assert!(again.state("cat") == State::Solved && !again.studio.settings().marks && again.is_won());

    actions::remove_player(&mut again.studio, 1).unwrap();
    assert_eq!(again.again().studio.tabs.play.roster.players().len(), 1);
}

#[test]
fn two_running_copies_lose_nothing_of_each_others() {
    let mut first = Desk::playing("house", Level::Easy);
    let mut second = first.again();
    first.wait(30.0);
    second.wait(20.0);
    first.studio.tabs.play.change_settings(|settings| settings.marks = true);
    second.studio.tabs.play.change_settings(|settings| settings.safe_colours = true);
    first.win("cat");
    second.win("cat");
    second.choose("dog");
    second.shift(0, 300.0, 0.0);
    first.add_player("Third");

    let mut later = first.again();
    later.studio.switch_player(0);
    later.choose("house");
    later.wait(0.0);
    assert!(later.studio.settings().marks && later.studio.settings().safe_colours);
    assert_eq!((later.studio.tabs.play.roster.progress().scores().len(), later.state("dog")), (2, State::Started));
    assert_near(later.round().attempt().spent, 50.0, 1e-9);

    second.studio.tabs.set_focus(false);
    second.studio.tabs.set_focus(true);
    second.wait(0.0);
    assert_eq!(
        (second.studio.tabs.play.roster.progress().scores().len(), second.studio.tabs.play.roster.players().len()),
        (2, 2)
    );
}

#[test]
fn a_copy_that_gets_the_focus_back_goes_on_from_the_others_moves() {
    let mut first = Desk::playing("house", Level::Easy);
    first.studio.tabs.set_focus(false);
    first.wait(0.0);
    let mut second = first.again();
    second.shift(0, 300.0, 0.0);
    first.studio.tabs.set_focus(true);
    first.wait(0.0);
    first.shift(1, 300.0, 200.0);
    let later = first.again();
    assert_eq!(later.round().stage.moved(later.pieces()), [0, 1]);
}

#[test]
fn a_shared_folder_gives_one_leaderboard_of_verified_scores() {
    let shared = new_folder();
    let (mut here, mut there) = (Desk::new(), Desk::playing("cat", Level::Easy));
    here.win("cat");
    here.win("cat");
    there.add_player("=Other");
    there.choose("cat");
    there.share_in(&shared);
    there.studio.tabs.with_round(Round::hint);
    there.win("cat");
    here.share_in(&shared);
    let both = vec![("Player 1".to_owned(), 0), ("=Other".to_owned(), 1)];
    assert_eq!([here.ranking(), there.ranking()], [(both.clone(), 0), (both.clone(), 0)]);

    let genuine = shared.files("json", 4).unwrap().remove(0);
    let mut forged: serde_json::Value = serde_json::from_slice(&genuine.read().unwrap()).unwrap();
    (forged["player"], forged["id"], forged["seconds"]) = ("Forger".into(), 1.into(), 0.5.into());
    for corner in forged["pieces"][0].as_array_mut().unwrap() {
        corner[0] = (corner[0].as_f64().unwrap() + 40.0).into();
    }
    put(genuine.folder().join("forged.json"), forged.to_string());
    put(genuine.folder().join("torn.json"), "{");
    assert_eq!(here.ranking(), (both, 2));

    here.studio.ask_path(Purpose::ExportScores);
    here.answer(&here.path("results").to_string());
    let table = text_of(&here.path("results.csv"));
    assert!(table.lines().count() == 4 && table.contains("\n'=Other,Cat,") && !table.contains("Forger"), "{table}");
}

#[test]
fn two_computers_first_players_are_two_players_on_a_shared_list() {
    let shared = new_folder();
    let mut desks: Vec<Desk> = (0..2).map(|_| Desk::new()).collect();
    for desk in &mut desks {
        desk.share_in(&shared);
        desk.win("cat");
    }
    let mut names: Vec<String> = desks[0].ranking().0.into_iter().map(|(name, _)| name).collect();
    names.sort();
    assert!(names.len() == 2 && names[0] == "Player 1" && names[1].starts_with("Player 1 ("), "{names:?}");
}

#[test]
fn a_win_on_hard_of_a_puzzle_that_the_teacher_lacks_is_in_the_table() {
    let (shared, mut teacher, mut pupil) = (new_folder(), Desk::new(), Desk::new());
    pupil.share_in(&shared);
    pupil.studio.tabs.set_level(Level::Hard);
    pupil.perform(Action::Daily);
    pupil.wait(0.0);
    assert!(Player::new(1).play(&mut pupil));
    teacher.share_in(&shared);
    let table = text_of(&teacher.save_for(Purpose::ExportScores, "results.csv"));
    assert!(table.lines().count() == 2 && table.contains(",Hard,"), "{table}");
}

#[test]
fn a_look_at_the_piece_lines_outside_ranked_play_makes_the_round_practice() {
    let mut desk = Desk::against_the_clock("cat", Level::Medium);
    desk.studio.ask(Dialog::Settings);
    assert!(desk.round().attempt().is_ranked);
    desk.studio.tabs.play.change_settings(|settings| (settings.ranked_play, settings.piece_lines) = (false, true));
    desk.studio.tabs.play.change_settings(|settings| (settings.ranked_play, settings.piece_lines) = (true, false));
    assert!(!desk.again().round().attempt().is_ranked);
}

#[test]
fn a_player_may_change_the_case_of_their_own_name() {
    let mut desk = Desk::new();
    desk.add_player("ada");
    let roster = &mut desk.studio.tabs.play.roster;
    assert!(roster.rename("player 1").is_err() && roster.rename("Ada").is_ok());
    assert_eq!(desk.again().studio.settings().name, "Ada");
}

#[test]
fn statistics_count_wins_by_day_and_take_the_median_time_by_rating() {
    let mut desk = Desk::new();
    desk.win("cat");
    let score = desk.studio.tabs.play.roster.progress().scores()[0].clone();
    let at = |day: i8, seconds: f64| Score {
        when: jiff::civil::datetime(2030, 5, day, 23, 0, 0, 0),
        seconds,
        rating: Some(1),
        ..score.clone()
    };
    let statistics = Statistics::of(&[at(15, 10.0), at(17, 500.0), at(17, 30.0), at(17, 20.0)], NOON.clock.date());
    assert_eq!((statistics.puzzles, &statistics.by_day[10..]), (1, &[0, 1, 0, 3][..]));
    assert_eq!(statistics.by_rating, [Some(25.0), None, None, None, None]);
}
