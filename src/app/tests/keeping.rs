//! An author's files: drafts, and changes from outside.

use super::player::Hands as _;
use super::tools::Drawing as _;
use super::{Desk, difference};
use crate::app::actions;
use crate::app::board::Command;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Field, Intent, Tool};
use crate::testing::names_in;

impl Desk {
    pub fn with_saved(title: &str) -> Self {
        let mut desk = Self::editing();
        desk.studio.tabs.editing.editor.set_text(Field::Title, title.to_owned(), 0.0);
        actions::save(&mut desk.studio, None);
        desk
    }

    pub fn own_files(&self) -> Vec<String> {
        names_in(&self.path("puzzles"))
    }

    /// Ends the game as a crash would, and starts it again on the same folder.
    pub fn crashed(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::in_folder(folder)
    }
}

#[test]
fn recent_files_are_remembered_the_latest_first() {
    let mut desk = Desk::with_saved("One");
    desk.studio.ask_path(Purpose::Save(None));
    desk.answer("two");
    desk.open(&desk.path("puzzles/one.xml"));
    let expected = ["one", "two"].map(|name| desk.path(&format!("puzzles/{name}.xml")));
    assert_eq!(desk.again().studio.tabs.editing.recent_files(), expected);
}

#[test]
fn a_draft_is_offered_back_after_a_crash_but_not_while_its_owner_runs() {
    let mut desk = Desk::with_saved("Drafted");
    desk.shift(0, 350.0, 0.0);
    desk.studio.tabs.editing.editor.set_tool(Tool::Outline, 0.0);
    desk.taps(&[(500.0, 600.0), (700.0, 610.0), (610.0, 730.0)]);
    desk.command(Command::Dock);
    desk.wait(0.0);
    assert!(desk.again().studio.dialogs.current().is_none());

    let work = desk.studio.tabs.editing.editor.work().clone();
    let mut desk = desk.crashed().crashed();
    let Some(Dialog::Draft(recovery)) = desk.studio.dialogs.current().cloned() else { panic!("no draft is offered") };
    desk.studio.request(Intent::Recover(recovery));
    let editor = &desk.studio.tabs.editing.editor;
    assert!(
        editor.is_edited() && editor.name() == "drafted.xml" && difference(editor.pieces(), &work.puzzle.pieces) < 1e-5
    );
    assert!(
        (editor.work().outline.area() - work.outline.area()).abs() < 0.01
            && !desk.studio.tabs.editing.has_file_changed()
    );

    desk.studio.tabs.editing.editor.clear_outline(0.0);
    actions::save(&mut desk.studio, None);
    desk.wait(0.0);
    assert!(desk.crashed().studio.dialogs.current().is_none());
}

#[test]
fn work_that_the_author_dropped_is_not_offered_back() {
    let mut desk = Desk::editing();
    desk.shift(0, 350.0, 0.0);
    desk.wait(0.0);
    let mut desk = desk.crashed();
    desk.studio.tabs.editing.discard_draft_offer();
    desk.studio.tabs.editing.editor.set_text(Field::Title, "Dropped".to_owned(), 0.0);
    desk.wait(0.0);
    desk.studio.carry_out(Intent::Quit);
    desk.wait(0.0);
    assert!(desk.crashed().studio.dialogs.current().is_none());
}

#[test]
fn a_draft_of_version_1_opens_whole() {
    let desk = Desk::new();
    desk.write("drafts/1.json", include_str!("../../../tests/fixtures/records-1/drafts/1.json"));
    let Some(Dialog::Draft(recovery)) = desk.again().studio.dialogs.current().cloned() else {
        panic!("no draft is offered")
    };
    assert_eq!((recovery.puzzle.title.as_str(), recovery.outline.corners().count()), ("Sail", 3));
    assert_eq!(recovery.file.unwrap().text(), Some("sail.xml"));
}

#[test]
fn a_file_that_changed_on_disk_is_not_replaced_without_asking() {
    let mut desk = Desk::with_saved("Shared");
    let path = desk.write("puzzles/shared.xml", "someone else's work");
    desk.studio.tabs.set_focus(false);
    desk.studio.tabs.set_focus(true);
    assert!(desk.warnings().contains("shared.xml has been changed"));
    actions::save(&mut desk.studio, None);
    assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Changed(_))));
    desk.studio.ask_path(Purpose::Save(None));
    assert!(desk.answer("shared").is_some());
    assert_eq!(path.read().unwrap(), b"someone else's work");
    actions::save_regardless(&mut desk.studio, None);
    assert!(!desk.studio.tabs.editing.has_file_changed() && path.read().unwrap().starts_with(b"<?xml"));
}
