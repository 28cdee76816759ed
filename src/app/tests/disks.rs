//! What happens when the disk lets the game down, or the game is killed.

use std::fs;
use std::io::{BufRead as _, BufReader, ErrorKind};
use std::process::{Command, Stdio};

use rand::RngExt as _;

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::editor::Intent;
use crate::app::tests::{Tab, difference};
use crate::game::State;
use crate::geometry::Point;
use crate::model::Level;
use crate::storage::on_disk;
use crate::testing::{disk, put, seeded};

#[test]
fn a_damaged_record_is_set_aside_with_a_message_and_costs_only_itself() {
    let mut desk = Desk::playing("dog", Level::Easy);
    desk.shift(0, 300.0, 0.0);
    let record = desk.path(&format!("players/player-1/boards/{}-easy.json", desk.round().stage.shape));
    desk.win("cat");
    put(record.clone(), "{\"version\": 1,\n\"pieces\": [[");
    let again = desk.again();
    assert!(again.warnings().contains("line 2") && again.warnings().contains("set aside"), "{}", again.warnings());
    assert_eq!((again.state("dog"), again.state("cat")), (State::New, State::Solved));
    assert!(record.with_ending("damaged").exists() && again.again().warnings().is_empty());
}

#[test]
fn a_full_or_failing_disk_warns_once_play_goes_on_and_all_is_saved_when_it_recovers() {
    for fault in [(ErrorKind::StorageFull, false), (ErrorKind::TimedOut, true)] {
        let mut desk = Desk::new();
        disk().fail(Some(fault));
        desk.win("cat");
        desk.choose("dog");
        desk.choose("cat");
        disk().fail(None);
        assert!(desk.is_won() && desk.warnings().matches("You can play on").count() == 1, "{}", desk.warnings());

        desk.choose("dog");
        desk.shift(0, 300.0, 0.0);
        let again = desk.again();
        assert_eq!((again.state("cat"), again.state("dog")), (State::Solved, State::Started));
        assert_eq!(again.studio.tabs.play.roster.progress().scores().len(), 1);
    }
}

#[test]
fn on_a_full_disk_the_editor_keeps_its_work_and_the_file_as_it_was() {
    let mut desk = Desk::with_saved("Mine");
    let (file, before) = (desk.path("puzzles/mine.xml"), desk.path("puzzles/mine.xml").read());
    disk().fail(Some((ErrorKind::StorageFull, false)));
    desk.shift(0, 350.0, 0.0);
    desk.wait(0.0);
    actions::save(&mut desk.studio, Some(Intent::Quit));
    disk().fail(None);
    let warnings = desk.warnings();
    assert!(warnings.contains("No draft") && warnings.contains("mine.xml: cannot be written"), "{warnings}");
    assert!(desk.studio.tabs.editing.editor.is_edited() && !desk.studio.is_over() && file.read() == before);
    actions::save(&mut desk.studio, Some(Intent::Quit));
    assert!(desk.studio.is_over() && file.read() != before);
}

#[test]
fn a_disk_that_cannot_even_be_read_leaves_the_shipped_puzzles_to_play_and_loses_nothing() {
    let mut desk = Desk::with_saved("Mine");
    desk.studio.switch_to(Tab::Play);
    desk.win("cat");
    disk().fail(Some((ErrorKind::TimedOut, true)));
    let mut troubled = desk.again();
    troubled.win("dog");
    disk().fail(None);
    assert!(troubled.warnings().contains("cannot be read"), "{}", troubled.warnings());
    let again = desk.again();
    assert!(again.state("cat") == State::Solved && again.studio.library().position("mine").is_some());
}

#[test]
fn moves_never_wait_for_a_slow_disk_but_quitting_does() {
    let mut desk = Desk::playing("cat", Level::Hard);
    desk.studio.services().runner.hold();
    (0..3).for_each(|number| desk.carry(0, place_of(number * 100)));
    assert_ne!(desk.again().pieces(), desk.pieces());
    desk.studio.request(Intent::Quit);
    desk.wait(0.0);
    assert!(!desk.studio.is_over());
    desk.finish_jobs();
    assert!(desk.studio.is_over() && difference(desk.again().pieces(), desk.pieces()) < 1e-6);
}

#[cfg(unix)]
#[test]
fn what_one_account_makes_in_a_shared_folder_is_as_open_as_the_folder() {
    use std::os::unix::fs::PermissionsExt as _;
    let [shared, home] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut desk = Desk::in_folder(on_disk(home.path()));
    fs::set_permissions(&shared, fs::Permissions::from_mode(0o777)).unwrap();
    desk.share_in(&on_disk(shared.path()));
    desk.win("cat");
    let score = std::path::PathBuf::from(on_disk(shared.path()).files("json", 4).unwrap()[0].to_string());
    let modes: Vec<u32> = score.ancestors().take(3).map(|path| path.metadata().unwrap().permissions().mode()).collect();
    assert_eq!([modes[0] & 0o044, modes[1] & 0o777, modes[2] & 0o777], [0o044, 0o777, 0o777]);
}

const CHILD_FOLDER_VARIABLE: &str = "TANGRAM_TEST_VICTIM";

/// Returns where the first piece lies after the move with this `number`.
fn place_of(number: u32) -> Point {
    Point::new(400.0 + f64::from(number % 400), 300.0 + f64::from(number / 400))
}

/// Returns the number of the last move, from where the first piece lies.
fn number_of(desk: &Desk) -> u32 {
    let offset = desk.pieces()[0].pose.position - place_of(0);
    offset.x.round() as u32 + 400 * offset.y.round() as u32
}

/// Plays without end, and announces each move before it makes it.
fn play_until_killed(mut desk: Desk) -> ! {
    desk.hold_keys(false, true);
    loop {
        let number = number_of(&desk) + 1;
        println!("\nmove {number}");
        desk.carry(0, place_of(number));
    }
}

#[test]
fn two_hundred_kills_in_mid_save_never_lose_more_than_the_last_move() {
    if let Some(folder) = std::env::var_os(CHILD_FOLDER_VARIABLE) {
        play_until_killed(Desk::in_folder(on_disk(folder)));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::in_folder(on_disk(folder.path()));
    desk.studio.tabs.set_level(Level::Hard);
    desk.choose("cat");
    desk.carry(0, place_of(0));
    let (name, mut random) = (std::thread::current().name().unwrap().to_owned(), seeded(200));
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        let mut child = command
            .args(["--exact", &name, "--nocapture"])
            .env(CHILD_FOLDER_VARIABLE, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.strip_prefix("move ")?.parse::<u32>().ok());
        let first = moves.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..4000)));
        child.kill().unwrap();
        child.wait().unwrap();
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
