//! Backups, between browsers and desktops.

use super::browser::Page;
use super::player::{Hands as _, Player};
use super::{Desk, difference};
use crate::app::actions;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::events::NoticeKind;
use crate::app::tabs::Tab;
use crate::format::{backup, pack};
use crate::model::Level;
use crate::records::Theme;
use crate::testing::{fixture, names_in, zipped};

impl Desk {
    fn backup(&mut self) -> Vec<u8> {
        self.studio.ask_path(Purpose::Backup);
        self.studio.confirm();
        self.finish_jobs();
        self.path("documents").list().unwrap().pop().unwrap().0.read().unwrap()
    }

    fn restore(&mut self, bytes: &[u8]) -> String {
        self.open(&self.write("other.backup", bytes));
        self.finish_jobs();
        self.notices(NoticeKind::Info).pop().unwrap_or_default()
    }

    fn stars(&self) -> usize {
        self.studio.tabs.play.roster.progress().stars()
    }
}

/// Returns a desk with something of every kind to back up: a second player with a setting, a win and a board, and also
/// a pack, a puzzle and unsaved work.
fn busy() -> Desk {
    let mut desk = Desk::with_saved("Heron");
    desk.shift(0, 0.0, -250.0);
    actions::add_player(&mut desk.studio, "Class 3").unwrap();
    desk.studio.switch_to(Tab::Play);
    desk.studio.tabs.play.change_settings(|settings| settings.theme = Theme::Dark);
    desk.open(&desk.write("week.zip", std::fs::read(fixture("pack-1.zip")).unwrap()));
    desk.finish_jobs();
    desk.choose("cat");
    assert!(Player::new(1).play(&mut desk));
    desk.choose("swan");
    desk.shift(0, 300.0, 40.0);
    desk
}

fn assert_is_busy(desk: &mut Desk) {
    let library = desk.studio.library();
    assert_eq!((library.position("heron").is_some(), library.packs().len()), (true, 1));
    assert_eq!(
        (&*desk.studio.settings().name, desk.studio.settings().theme, desk.stars()),
        ("Class 3", Theme::Dark, 1)
    );
    assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Draft(draft)) if draft.file.is_none()));
    let round = desk.studio.tabs.play.last_round().unwrap();
    assert_eq!(
        (round.pick.title(), round.stage.moved(round.pieces()), desk.warnings()),
        ("Swan", vec![0], String::new())
    );
}

#[test]
fn everything_moves_from_a_desktop_to_a_browser_and_on_to_another_desktop() {
    let mut page = Page::at("");
    page.let_in("tangram.backup", busy().backup());
    assert_is_busy(&mut page);
    page.studio.ask_path(Purpose::Backup);
    page.settle();
    let mut desk = Desk::new();
    desk.restore(&page.downloads[0].bytes);
    assert_is_busy(&mut desk);
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let mut desk = Desk::new();
    desk.restore(&std::fs::read(fixture("backup-1.backup")).unwrap());
    assert_is_busy(&mut desk);
}

#[test]
fn a_backup_replaces_nothing_and_adds_nothing_twice() {
    let bytes = busy().backup();
    let mut desk = Desk::editing();
    desk.shift(1, 500.0, 0.0);
    desk.studio.ask_path(Purpose::Save(None));
    desk.studio.type_text("heron".into());
    desk.studio.confirm();
    desk.studio.switch_to(Tab::Play);
    desk.studio.tabs.play.roster.rename("class 3").unwrap();
    desk.choose("house");
    assert!(Player::new(1).play(&mut desk));
    desk.choose("swan");
    desk.shift(2, 350.0, 0.0);
    let (board, heron) = (desk.snapshot(), desk.path("puzzles/heron.xml").read());

    assert!(desk.restore(&bytes).ends_with("New wins: 1."));
    assert!(desk.restore(&bytes).ends_with("New puzzles: 0. New wins: 0."));
    assert_eq!(names_in(&desk.path("puzzles")), ["heron.bmp", "heron.xml", "heron-2.bmp", "heron-2.xml", "packs"]);
    assert_eq!(
        (desk.path("puzzles/heron.xml").read(), desk.stars(), desk.studio.settings().theme),
        (heron, 1, Theme::System)
    );
    assert!(difference(&board, desk.studio.tabs.play.last_round().unwrap().pieces()) < 1e-6);
}

#[test]
fn a_namesake_stays_another_person_and_is_told_so() {
    for bytes in [busy().backup(), std::fs::read(fixture("backup-1.backup")).unwrap()] {
        let mut desk = Desk::new();
        desk.studio.tabs.play.roster.rename("Class 3").unwrap();
        desk.win("house");
        desk.restore(&bytes);
        desk.restore(&bytes);
        let names: Vec<&str> =
            desk.studio.tabs.play.roster.players().iter().map(|player| &*player.settings.name).collect();
        assert_eq!((names, desk.stars()), (vec!["Class 3", "Class 3 2", "Player 1"], 1));
        assert!(desk.warnings().contains("that player is now “Class 3 2”"));
    }
}

#[test]
fn the_same_player_is_known_under_another_name_and_what_is_left_out_is_said() {
    let mut desk = Desk::playing("swan", Level::Easy);
    desk.shift(0, 300.0, 40.0);
    desk.write("data/game_parameters.xml", r#"<game-parameters max-docking="12"/>"#);
    let bytes = desk.backup();
    desk.write("data/game_parameters.xml", r#"<game-parameters max-docking="20"/>"#);
    desk.studio.tabs.play.roster.rename("Otter").unwrap();
    desk.shift(1, 300.0, 200.0);
    desk.restore(&bytes);
    assert_eq!(
        (desk.studio.tabs.play.roster.players().len(), desk.studio.tabs.play.last_round().unwrap().built().len()),
        (1, 2)
    );
    assert!(
        ["has been begun here: 1.", "“data/game_parameters.xml”"].iter().all(|words| desk.warnings().contains(words))
    );
}

#[test]
fn a_board_that_was_only_looked_at_makes_way_for_the_backups() {
    let mut before = Desk::playing("swan", Level::Easy);
    before.shift(0, 300.0, 40.0);
    let mut desk = Desk::playing("swan", Level::Easy);
    desk.wait(3.0);
    desk.restore(&before.backup());
    assert!(difference(before.pieces(), desk.again().pieces()) < 1e-6);
}

#[test]
fn a_bad_backup_is_refused_whole_and_a_good_one_is_no_pack() {
    let (good, manifest) = (busy().backup(), "tangram-backup.json");
    for (bytes, words) in [
        (good[..good.len() / 2].to_vec(), "damaged or cut short"),
        (zipped([(manifest, r#"{"version":2}"#), ("puzzles/a.xml", "")]), "a later version"),
        (zipped([(manifest, r#"{"version":1}"#), ("puzzles/../../a.xml", "")]), "damaged"),
    ] {
        let mut desk = Desk::new();
        desk.restore(&bytes);
        assert!(desk.warnings().contains(words) && desk.warnings().contains("other.backup"), "{}", desk.warnings());
        assert!(!desk.path("puzzles").exists());
    }
    assert!(pack::read(&good, "").unwrap_err().to_string().contains("this is a backup"));
    assert!(!backup::read(&good).unwrap().files.contains_key("settings.json"));
}
