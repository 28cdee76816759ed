//! The Editor tab.

use egui::{Key, Modifiers};

use super::faults::LONG_TITLE;
use super::{Route, Tour};
use crate::app::dialogs::{Dialog, NameFor, Purpose};
use crate::app::editor::Intent;
use crate::app::tests::Desk;
use crate::app::tests::editor_tasks::dominoes;
use crate::app::tests::player::Hands as _;
use crate::app::tests::tools::Drawing as _;
use crate::library::Pick;
use crate::model::Puzzle;
use crate::testing::{rectangle, shipped_pieces};

impl Tour {
    fn edit(&mut self, stop: &str, puzzle: Puzzle) {
        self.visit_by(stop, |studio| studio.carry_out(Intent::edit(Pick::nameless(puzzle))));
    }
}

#[test]
fn each_term_of_a_task() {
    let mut tour = Tour::of(Desk::editing_figure(dominoes()));
    tour.wait(1.0);
    tour.visit_menu("Fill it with all the pieces");
    tour.press("Fill it with all the pieces");
    tour.visit(&["Find the ways"]);
    tour.follow(&["Find the ways", "Given pieces"]);
    tour.follow(&["Several at once", "Spare pieces"]);
    tour.inspect("given and spare pieces");
    tour.visit_menu("Spare: ");
    tour.visit_menu("Add a spare piece");
    tour.press("Several at once");
    tour.visit(&["Build the mirror image"]);
    assert!(tour.faults.is_empty(), "{} faults", tour.faults.len());
}

#[test]
fn each_tool_menu_and_check() {
    let mut tour = Tour::of(Desk::editing());
    tour.inspect("the Editor");
    for menu in ["File", "Share", "Add", "Grid"] {
        tour.visit_menu(menu);
    }
    for part in ["Details", "Rules", "Analysis"] {
        tour.visit(&[part]);
        tour.press(part);
    }
    tour.visit(&["The verifier's settings"]);
    tour.fill("Solution scale", "1.2");
    tour.inspect("a changed rule");
    tour.press("The verifier's settings");
    tour.keys(&[Key::Num6]);
    tour.inspect("one piece");
    tour.visit_menu("Colour");
    tour.visit_menu("More");
    tour.press("More");
    tour.visit_menu("Position and size");
    tour.visit(&["Piece"]);
    tour.press("Move");
    tour.chord(Modifiers::COMMAND, Key::A);
    tour.inspect("all pieces");
    tour.visit(&["Cut", "Sketch"]);
    tour.stroke((500.0, 500.0), (500.0, 700.0));
    tour.inspect("a sketch");

    tour.move_to(Desk::editing());
    tour.follow(&["Grid", "Squares"]);
    tour.visit(&["Outline"]);
    tour.taps(&[(350.0, 400.0), (750.0, 400.0), (750.0, 600.0)]);
    tour.inspect("an open outline");
    tour.taps(&[(350.0, 600.0), (350.0, 400.0)]);
    tour.wait(0.0);
    tour.visit_menu("More");
    tour.visit(&["Fill it"]);
    tour.visit_by("solutions", |studio| studio.tabs.editing.editor.step_solution(true));
    assert!(tour.shows("Next solution"));

    tour.move_to(Desk::editing());
    tour.follow(&["File", "New", "An empty board", "Cells", "Grid", "Hexagons"]);
    tour.dab(&[(6, 8), (9, 12)]);
    tour.visit(&["Make a piece"]);
    tour.press("Discard");
    tour.press("Move");
    tour.wait(60.0);

    tour.edit("a twin", Puzzle::of(shipped_pieces("house")));
    let squares = |lefts: &[f64]| Puzzle::of(lefts.iter().map(|&x| rectangle(x, 400.0, 100.0, 100.0)).collect());
    tour.edit("an overlap", squares(&[300.0, 350.0, 600.0]));
    tour.edit("a gap", squares(&[300.0, 400.4]));
    tour.visit(&["Test play"]);
    tour.press("Back to Editor");
    tour.press("File");
    tour.visit(&["New"]);
    tour.visit_by("an empty board", |studio| studio.carry_out(Intent::New(None)));
    tour.close_dialogs();
    tour.follow(&["Add", "Add a square"]);
    tour.fill("Title", LONG_TITLE);
    tour.visit_dialog("Unsaved", Dialog::Unsaved(Intent::Quit));
    tour.visit_dialog("Changed", Dialog::Changed(None));
    tour.visit_dialog("a set's name", Dialog::Name(NameFor::Set, String::new()));

    let folder = tour.folder.clone();
    // The draft is written as the first window closes.
    tour.move_to(Desk::new());
    tour.move_to(Desk::in_folder(folder));
    tour.inspect("Draft");

    let mut desk = Desk::new();
    desk.hand(&["cat"]);
    desk.studio.services().runner.hold();
    desk.save_for(Purpose::Print, "cat.pdf");
    desk.studio.request(Intent::Quit);
    tour.move_to(desk);
    tour.wait(1.0);
    tour.inspect("Finishing");
    tour.finish(Route::Editor);
}
