//! What is asked before a file is written, and what follows.

use super::Desk;
use super::player::Hands as _;
use super::tools::Drawing as _;
use crate::app::actions;
use crate::app::board::Command;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Field, Intent, Tool};
use crate::format::puzzle_xml;
use crate::model::Puzzle;
use crate::testing::shipped_pieces;

#[test]
fn save_first_goes_on_with_what_was_asked_for_and_an_unfilled_outline_stays_as_a_draft() {
    let mut desk = Desk::with_saved("Mine");
    desk.studio.tabs.editing.editor.set_tool(Tool::Outline, 0.0);
    desk.taps(&[(500.0, 600.0), (700.0, 610.0), (610.0, 730.0)]);
    desk.command(Command::Dock);
    actions::save(&mut desk.studio, Some(Intent::New(None)));
    assert!(desk.pieces().is_empty());
    assert!(matches!(desk.crashed().studio.dialogs.current(), Some(Dialog::Draft(_))));
}

#[test]
fn save_first_goes_on_after_asking_for_a_name() {
    let mut desk = Desk::editing();
    desk.shift(0, 350.0, 0.0);
    actions::save(&mut desk.studio, Some(Intent::Quit));
    assert!(desk.answer("last").is_none() && desk.studio.is_over() && desk.path("puzzles/last.xml").exists());
}

#[test]
fn saving_under_a_shipped_puzzles_name_asks_first() {
    let mut desk = Desk::editing();
    desk.studio.ask_path(Purpose::Save(None));
    assert!(desk.answer("swan").unwrap().contains("built-in") && !desk.path("puzzles/swan.xml").exists());
    assert!(desk.answer("swan").is_none() && desk.path("puzzles/swan.xml").exists());
}

#[test]
fn two_copies_that_save_one_title_take_two_names() {
    let first = Desk::new();
    let mut desks: Vec<Desk> = (0..2).map(|_| first.again()).collect();
    for desk in &mut desks {
        desk.studio.tabs.editing.editor.set_text(Field::Title, "Same".to_owned(), 0.0);
        actions::save(&mut desk.studio, None);
    }
    assert_eq!(desks[0].own_files(), ["same.bmp", "same.xml", "same-2.bmp", "same-2.xml"]);
}

#[test]
fn an_export_never_gets_two_endings() {
    let mut desk = Desk::editing();
    desk.open_export();
    actions::ask_export_path(&mut desk.studio);
    assert!(desk.answer(&desk.path("e.svg").to_string()).unwrap().contains("as .png"));
    assert!(!desk.path("e.svg").exists() && !desk.path("e.svg.png").exists());
    assert!(desk.answer(&desk.path("version 1.5").to_string()).is_none());
    assert!(desk.path("version 1.5.png").exists());
}

#[test]
fn every_one_of_several_dropped_files_is_added() {
    let mut desk = Desk::new();
    let xml = |name: &str| puzzle_xml::write(&Puzzle::of(shipped_pieces(name)));
    let paths = vec![desk.write("a.xml", xml("cat")), desk.write("bad.xml", "<"), desk.write("b.xml", xml("dog"))];
    desk.studio.open_files(paths);
    desk.finish_jobs();
    assert!(["a", "b"].iter().all(|name| desk.studio.library().position(name).is_some()));
    assert!(desk.warnings().contains("2 of the 3") && desk.warnings().contains("bad.xml"), "{}", desk.warnings());
}
