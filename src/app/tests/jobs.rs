//! Slow work that ends late, out of order, or not at all.

use super::Desk;
use super::player::Hands as _;
use crate::app::actions::{self, Action};
use crate::app::catalogue::Catalogue;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Field, Intent};
use crate::app::jobs::{Runner, finished};
use crate::app::tabs::{Screen, Tab};
use crate::format::puzzle_xml;
use crate::game::Source;
use crate::model::{Level, Puzzle};
use crate::testing::{rectangle, shipped_pieces};

#[test]
fn the_offer_of_a_draft_outlasts_the_file_that_the_game_starts_with() {
    for tab in [Screen::Editor, Screen::Home] {
        let mut desk = Desk::with_saved("Drafted");
        desk.shift(0, 350.0, 0.0);
        desk.wait(0.0);
        let (path, folder, runner) = (desk.path("puzzles/drafted.xml"), desk.folder.clone(), Runner::inline());
        drop(desk);
        runner.hold();
        let mut desk = Desk::start(folder, runner, tab, Some(path));
        desk.wait(1.0);
        desk.finish_jobs();
        assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Draft(_))), "{tab:?}");
    }
}

#[test]
fn a_job_that_panics_ends_in_a_message() {
    let mut desk = Desk::new();
    let mut job = Some(desk.studio.services().runner.start(|_| -> u8 { panic!("no such corner") }));
    assert_eq!((finished(&mut job), job.is_some()), (None, false));
    desk.wait(0.0);
    assert!(desk.warnings().contains("no such corner"));
}

#[test]
fn a_job_on_a_thread_wakes_the_window_and_is_cancelled_by_dropping_it() {
    let ((wake, woken), (report, reported)) = (std::sync::mpsc::channel(), std::sync::mpsc::channel());
    let runner = Runner::threads(move || _ = wake.send(()));
    let mut job = Some(runner.start(|_| 7));
    woken.recv().unwrap();
    assert_eq!(finished(&mut job), Some(7));
    drop(runner.start(move |effort| {
        while !effort.is_over() {
            std::thread::yield_now();
        }
        report.send("stopped")
    }));
    assert_eq!(reported.recv(), Ok("stopped"));
}

#[test]
fn quit_waits_for_a_pdf_or_a_pack_and_stays_to_say_that_one_failed() {
    for (purpose, name, is_written) in [
        (Purpose::Print, "a.pdf", true),
        (Purpose::Pack { is_edition: false }, "a.zip", true),
        (Purpose::Pack { is_edition: false }, "blocked/a.zip", false),
    ] {
        let mut desk = Desk::new();
        desk.write("blocked", "a file");
        desk.hand(&["cat", "dog"]);
        desk.studio.services().runner.hold();
        let path = desk.save_for(purpose, name);
        desk.studio.request(Intent::Quit);
        desk.wait(5.0);
        assert!(!desk.studio.is_over() && matches!(desk.studio.dialogs.current(), Some(Dialog::Finishing)));
        desk.finish_jobs();
        assert_eq!([desk.studio.is_over(), path.exists(), desk.warnings().is_empty()], [is_written; 3], "{name}");
    }
}

#[test]
fn work_that_is_stopped_writes_nothing() {
    for (purpose, name) in
        [(Purpose::Print, "a.pdf"), (Purpose::Pack { is_edition: false }, "a.zip"), (Purpose::ExportScores, "a.csv")]
    {
        let mut desk = Desk::new();
        desk.hand(&["cat", "dog"]);
        desk.studio.services().runner.hold();
        let path = desk.save_for(purpose, name);
        assert!(desk.studio.writes.current().is_some());
        desk.studio.writes.cancel_oldest();
        desk.finish_jobs();
        assert!(!path.exists() && desk.studio.writes.current().is_none() && desk.warnings().is_empty(), "{name}");
    }
}

#[test]
fn saving_while_the_checks_run_keeps_the_rating() {
    let mut desk = Desk::editing();
    desk.studio.services().runner.hold();
    desk.open(&desk.write("square.xml", puzzle_xml::write(&Puzzle::of(shipped_pieces("square")))));
    desk.studio.services().runner.step(0);
    desk.wait(0.0);
    for title in ["Once", "Twice"] {
        desk.studio.tabs.editing.editor.set_text(Field::Title, title.to_owned(), 0.0);
        assert!(desk.studio.tabs.editing.editor.checks().is_running());
        actions::save(&mut desk.studio, None);
        let saved = puzzle_xml::read(&desk.path("square.xml").read().unwrap()).unwrap();
        assert_eq!((saved.title.as_str(), saved.rating), (title, Some(5)));
    }
}

#[test]
fn a_report_on_pieces_that_have_moved_since_is_never_shown() {
    let pieces = vec![rectangle(300.0, 400.0, 100.0, 100.0), rectangle(400.0, 400.0, 100.0, 100.0)];
    let mut desk = Desk::with_pieces(pieces, crate::app::editor::Tool::Move);
    desk.studio.services().runner.hold();
    desk.shift(1, 300.0, 0.0);
    desk.perform(Action::Undo);
    desk.studio.services().runner.step(1);
    desk.wait(0.0);
    desk.finish_jobs();
    assert_eq!(desk.studio.tabs.editing.editor.checks().report().unwrap().parts, 1);
}

#[test]
fn of_two_puzzles_on_their_way_the_one_asked_for_last_is_played() {
    let mut desk = Desk::playing("house", Level::Easy);
    desk.studio.services().runner.hold();
    for name in ["cat", "dog"] {
        desk.studio.open(Source::Library(name.to_owned()), Tab::Play);
    }
    desk.studio.services().runner.step(1);
    desk.finish_jobs();
    assert_eq!(desk.round().pick.title(), "Dog");

    desk.studio.services().runner.hold();
    desk.perform(Action::Daily);
    desk.choose("swan");
    desk.finish_jobs();
    assert_eq!(desk.round().pick.title(), "Swan");
}

#[test]
fn a_puzzle_that_is_saved_during_a_scan_stays_in_the_library() {
    let mut desk = Desk::editing();
    desk.studio.services().runner.hold();
    desk.studio.with_catalogue(Catalogue::scan);
    desk.studio.services().runner.step(0);
    desk.studio.tabs.editing.editor.set_text(Field::Title, "Late".to_owned(), 0.0);
    actions::save(&mut desk.studio, None);
    desk.finish_jobs();
    assert!(desk.studio.library().position("late").is_some());
}
