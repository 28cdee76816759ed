//! What is remembered, for whom, and what happens when the disk lets the game down.

use std::fs;
use std::io::{BufRead as _, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rand::RngExt as _;

use super::player::{Hands as _, Player};
use super::{Desk, NOON, difference};
use crate::app::Runner;
use crate::app::play::{Round, State, Statistics};
use crate::app::studio::{Dialog, Purpose, Studio, Tab};
use crate::format::puzzle_xml;
use crate::geometry::{Point, Pose};
use crate::model::{Level, Puzzle, posed};
use crate::store::Home;
use crate::testing::{assert_near, seeded, shipped_pieces};

fn covers_the_same(a: &[crate::model::Piece], b: &[crate::model::Piece]) -> bool {
    a.iter().all(|own| b.iter().any(|other| own.polygon().deviation(&other.polygon()) < 1e-4))
}

fn files_under(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { files_under(&path, ending) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|own| own == ending)).collect()
}

impl Desk {
    pub fn state(&self, name: &str) -> State {
        let entry = &self.studio.library().entries()[self.studio.library().position(name).unwrap()];
        self.studio.roster.progress().standing(entry.shape()).state()
    }

    pub fn win(&mut self, name: &str) {
        self.choose(name);
        self.studio.play(Round::reset);
        assert!(Player::new(1).play(self));
    }

    fn add_player(&mut self, name: &str) {
        let index = self.studio.roster.add(name).unwrap();
        self.studio.switch_player(index);
    }

    pub fn ranking(&mut self) -> (Vec<(String, u32)>, usize) {
        self.studio.show_scores();
        self.wait(0.0);
        self.studio.dialog = None;
        let board = self.studio.leaderboard().unwrap();
        (board.on(Level::Easy).map(|score| (score.player.clone(), score.hints)).collect(), board.refused.len())
    }

    fn share_in(&mut self, folder: &Path) {
        self.studio.ask_path(Purpose::SharedFolder);
        assert_eq!(self.answer(&folder.display().to_string()), None);
        self.studio.dialog = None;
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
    again.studio.set_level(Level::Easy);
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
    assert_eq!(desk.round().stage.pick.title(), "another name");
    assert!(covers_the_same(desk.pieces(), &left));

    desk.write("puzzles/square.xml", puzzle_xml::write(&Puzzle::of(shipped_pieces("cat"))));
    assert_eq!(desk.again().state("square"), State::New);
}

#[test]
fn each_player_has_their_own_progress_and_settings() {
    let mut desk = Desk::new();
    desk.win("cat");
    desk.add_player("Zoë / 2");
    desk.studio.change_settings(|settings| settings.marks = true);
    assert!(desk.studio.roster.add(" zoë / 2").is_err() && desk.studio.roster.add(" ").is_err());
    let mut again = desk.again();
    assert_eq!((again.studio.settings().name.as_str(), again.state("cat")), ("Zoë / 2", State::New));
    again.studio.switch_player(0);
    again.wait(0.0);
    assert!(again.state("cat") == State::Solved && !again.studio.settings().marks && again.is_won());

    again.studio.roster.remove(1, &mut again.studio.notices);
    assert_eq!(again.again().studio.roster.players().len(), 1);
}

#[test]
fn two_running_copies_lose_nothing_of_each_others() {
    let mut first = Desk::playing("house", Level::Easy);
    let mut second = first.again();
    first.wait(30.0);
    second.wait(20.0);
    first.studio.change_settings(|settings| settings.marks = true);
    second.studio.change_settings(|settings| settings.safe_colours = true);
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
    assert_eq!((later.studio.roster.progress().scores().len(), later.state("dog")), (2, State::Started));
    assert_near(later.round().attempt().spent, 50.0, 1e-9);

    second.studio.set_focus(false);
    second.studio.set_focus(true);
    second.wait(0.0);
    assert_eq!((second.studio.roster.progress().scores().len(), second.studio.roster.players().len()), (2, 2));
}

#[test]
fn a_copy_that_gets_the_focus_back_goes_on_from_the_others_moves() {
    let mut first = Desk::playing("house", Level::Easy);
    first.studio.set_focus(false);
    first.wait(0.0);
    let mut second = first.again();
    second.shift(0, 300.0, 0.0);
    first.studio.set_focus(true);
    first.wait(0.0);
    first.shift(1, 300.0, 200.0);
    let later = first.again();
    assert_eq!(later.round().stage.moved(later.pieces()), [0, 1]);
}

#[test]
fn a_damaged_record_is_set_aside_with_a_message_and_costs_only_itself() {
    let mut desk = Desk::playing("dog", Level::Easy);
    desk.shift(0, 300.0, 0.0);
    let record = files_under(&desk.path("players/player-1/boards"), "json").remove(0);
    desk.win("cat");
    fs::write(&record, "{\"version\": 1,\n\"pieces\": [[").unwrap();
    let again = desk.again();
    assert!(again.warnings().contains("line 2") && again.warnings().contains("set aside"), "{}", again.warnings());
    assert_eq!((again.state("dog"), again.state("cat")), (State::New, State::Solved));
    assert!(record.with_extension("damaged").exists() && again.again().warnings().is_empty());
}

#[test]
fn a_disk_that_takes_nothing_warns_once_play_goes_on_and_all_is_saved_when_it_recovers() {
    let desk = Desk::new();
    fs::remove_dir_all(desk.path("players")).unwrap();
    let obstacle = desk.write("players", "a file where the folder should be");
    let mut desk = desk.again();
    desk.win("cat");
    desk.choose("dog");
    desk.choose("cat");
    assert!(desk.is_won() && desk.warnings().matches("cannot be written").count() == 1, "{}", desk.warnings());

    fs::remove_file(obstacle).unwrap();
    desk.choose("dog");
    desk.shift(0, 300.0, 0.0);
    assert_eq!(desk.again().studio.roster.progress().scores().len(), 1);
}

#[test]
fn a_shared_folder_gives_one_leaderboard_of_verified_scores() {
    let shared = tempfile::tempdir().unwrap();
    let (mut here, mut there) = (Desk::new(), Desk::playing("cat", Level::Easy));
    here.win("cat");
    here.win("cat");
    there.add_player("=Other");
    there.choose("cat");
    there.share_in(shared.path());
    there.studio.play(Round::hint);
    there.win("cat");
    here.share_in(shared.path());
    let both = vec![("Player 1".to_owned(), 0), ("=Other".to_owned(), 1)];
    assert_eq!([here.ranking(), there.ranking()], [(both.clone(), 0), (both.clone(), 0)]);

    let genuine = files_under(shared.path(), "json").remove(0);
    let mut forged: serde_json::Value = serde_json::from_slice(&fs::read(&genuine).unwrap()).unwrap();
    (forged["player"], forged["id"], forged["seconds"]) = ("Forger".into(), 1.into(), 0.5.into());
    for corner in forged["pieces"][0].as_array_mut().unwrap() {
        corner[0] = (corner[0].as_f64().unwrap() + 40.0).into();
    }
    fs::write(genuine.with_file_name("forged.json"), forged.to_string()).unwrap();
    fs::write(genuine.with_file_name("torn.json"), "{").unwrap();
    assert_eq!(here.ranking(), (both, 2));

    here.studio.ask_path(Purpose::ExportScores);
    here.answer(&here.path("results").display().to_string());
    let table = fs::read_to_string(here.path("results.csv")).unwrap();
    assert!(table.lines().count() == 4 && table.contains("\n'=Other,Cat,") && !table.contains("Forger"), "{table}");
}

#[test]
fn two_computers_first_players_are_two_players_on_a_shared_list() {
    let shared = tempfile::tempdir().unwrap();
    let mut desks: Vec<Desk> = (0..2).map(|_| Desk::new()).collect();
    for desk in &mut desks {
        desk.share_in(shared.path());
        desk.win("cat");
    }
    let mut names: Vec<String> = desks[0].ranking().0.into_iter().map(|(name, _)| name).collect();
    names.sort();
    assert!(names.len() == 2 && names[0] == "Player 1" && names[1].starts_with("Player 1 ("), "{names:?}");
}

#[test]
fn a_win_on_hard_of_a_puzzle_that_the_teacher_lacks_is_in_the_table() {
    let (shared, mut teacher, mut pupil) = (tempfile::tempdir().unwrap(), Desk::new(), Desk::new());
    pupil.share_in(shared.path());
    pupil.studio.set_level(Level::Hard);
    pupil.studio.play_daily();
    pupil.wait(0.0);
    assert!(Player::new(1).play(&mut pupil));
    teacher.share_in(shared.path());
    let table = fs::read_to_string(teacher.save_for(Purpose::ExportScores, "results.csv")).unwrap();
    assert!(table.lines().count() == 2 && table.contains(",Hard,"), "{table}");
}

#[cfg(unix)]
#[test]
fn what_one_account_makes_in_a_shared_folder_is_as_open_as_the_folder() {
    use std::os::unix::fs::PermissionsExt as _;
    let (shared, mut desk) = (tempfile::tempdir().unwrap(), Desk::new());
    fs::set_permissions(shared.path(), fs::Permissions::from_mode(0o777)).unwrap();
    desk.share_in(shared.path());
    desk.win("cat");
    let score = files_under(shared.path(), "json").remove(0);
    let modes: Vec<u32> = score.ancestors().take(3).map(|path| path.metadata().unwrap().permissions().mode()).collect();
    assert_eq!([modes[0] & 0o044, modes[1] & 0o777, modes[2] & 0o777], [0o044, 0o777, 0o777]);
}

#[test]
fn a_look_at_the_piece_lines_with_the_timer_off_makes_the_round_practice() {
    let mut desk = Desk::playing("cat", Level::Medium);
    desk.studio.ask(Dialog::Settings);
    assert!(desk.round().attempt().is_ranked);
    desk.studio.change_settings(|settings| (settings.timer, settings.piece_lines) = (false, true));
    desk.studio.change_settings(|settings| (settings.timer, settings.piece_lines) = (true, false));
    assert!(!desk.again().round().attempt().is_ranked);
}

#[test]
fn a_player_may_change_the_case_of_their_own_name() {
    let mut desk = Desk::new();
    desk.add_player("ada");
    let Studio { roster, notices, .. } = &mut desk.studio;
    assert!(roster.rename("player 1", notices).is_err() && roster.rename("Ada", notices).is_ok());
    assert_eq!(desk.again().studio.settings().name, "Ada");
}

#[test]
fn statistics_count_wins_by_day_and_take_the_median_time_by_rating() {
    let mut desk = Desk::new();
    desk.win("cat");
    let score = desk.studio.roster.progress().scores()[0].clone();
    let at = |day: i8, seconds: f64| crate::store::records::Score {
        when: jiff::civil::datetime(2030, 5, day, 23, 0, 0, 0),
        seconds,
        rating: Some(1),
        ..score.clone()
    };
    let statistics = Statistics::of(&[at(15, 10.0), at(17, 500.0), at(17, 30.0), at(17, 20.0)], NOON.clock.date());
    assert_eq!((statistics.puzzles, &statistics.by_day[10..]), (1, &[0, 1, 0, 3][..]));
    assert_eq!(statistics.by_rating, [Some(25.0), None, None, None, None]);
}

const VICTIM: &str = "TANGRAM_TEST_VICTIM";

/// Where the first piece is after the move with this number, and back.
fn place_of(number: u32) -> Point {
    Point::new(400.0 + f64::from(number % 400), 300.0 + f64::from(number / 400))
}

fn number_of(desk: &Desk) -> u32 {
    let offset = desk.pieces()[0].pose.position - place_of(0);
    offset.x.round() as u32 + 400 * offset.y.round() as u32
}

/// Plays without end, and announces each move before it makes it.
fn be_the_victim(folder: &Path) -> ! {
    let mut desk = Desk {
        studio: Studio::new(Home::at(folder), Runner::inline(), Tab::Play, None, NOON),
        folder: tempfile::tempdir_in(folder).unwrap().into(),
    };
    desk.hold_keys(false, true);
    loop {
        let number = number_of(&desk) + 1;
        println!("\nmove {number}");
        desk.carry(0, place_of(number));
    }
}

#[test]
fn two_hundred_kills_in_mid_save_never_lose_more_than_the_last_move() {
    if let Some(folder) = std::env::var_os(VICTIM) {
        be_the_victim(folder.as_ref());
    }
    let mut desk = Desk::playing("cat", Level::Hard);
    desk.carry(0, place_of(0));
    let (name, mut random) = (std::thread::current().name().unwrap().to_owned(), seeded(200));
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut victim = command
            .args(["--exact", &name, "--nocapture"])
            .env(VICTIM, desk.folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.strip_prefix("move ")?.parse::<u32>().ok());
        let first = moves.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..4000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = moves.last().unwrap_or(first);

        let after = desk.again();
        assert!(
            (last - 1..=last).contains(&number_of(&after)),
            "move {last} was begun, {} is stored",
            number_of(&after)
        );
        assert_eq!(after.warnings(), "");
    }
}
