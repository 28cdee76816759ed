//! Exporting the puzzles that are chosen on the shelf.

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::editor::Intent;
use crate::app::handout::ShelfStep;
use crate::format::{bitmap, puzzle_xml};
use crate::library::Pick;
use crate::model::Puzzle;
use crate::picture::ExportFormat;
use crate::testing::{names_in, rectangle};

#[test]
fn the_chosen_ones_go_into_a_new_folder_in_order_and_replace_nothing() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.studio.handout.shift(1, 0);
    desk.studio.ask(Dialog::Handout(ShelfStep::Export));
    for format in [ExportFormat::Xml, ExportFormat::Dxf] {
        desk.studio.exporter.options.format = format;
        desk.wait(0.0);
        assert_eq!(desk.studio.exporter.preview().unwrap().sheet.is_some(), format == ExportFormat::Dxf);
        actions::ask_export_path(&mut desk.studio);
        assert_eq!(desk.answer(&desk.path("out").to_string()), None);
        assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Export))));
    }
    assert_eq!(names_in(&desk.path("out")), ["01-b.bmp", "01-b.xml", "02-a.bmp", "02-a.xml", "tangram-puzzles"]);
    assert_eq!(names_in(&desk.path("out/tangram-puzzles")), ["01-b.dxf", "02-a.dxf"]);
    let puzzle = desk.path("out/01-b.xml").read_as(puzzle_xml::read).unwrap();
    assert_eq!(puzzle.thumbnail, Some(bitmap::checksum(&desk.path("out/01-b.bmp").read().unwrap())));
}

#[test]
fn a_figure_with_an_overlap_can_be_exported_but_not_handed_out_to_be_played() {
    let mut desk = Desk::editing();
    let overlapping = Puzzle::of(vec![rectangle(0.0, 0.0, 90.0, 60.0), rectangle(30.0, 20.0, 90.0, 60.0)]);
    desk.studio.request(Intent::edit(Pick::nameless(overlapping)));
    desk.open_export();
    let mut ways = actions::ways_to_share(&desk.studio);
    ways.retain(|&way| desk.studio.handout.allows(way));
    assert_eq!(ways, [ShelfStep::Export]);
    desk.studio.exporter.options.format = ExportFormat::Xml;
    actions::ask_export_path(&mut desk.studio);
    assert_eq!(desk.answer(&desk.path("rough").to_string()), None);
    assert_eq!(desk.path("rough.xml").read_as(puzzle_xml::read).unwrap().pieces.len(), 2);
    assert!(desk.studio.dialogs.current().is_none());
}
