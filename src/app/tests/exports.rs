//! Many puzzles, exported at once.

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::handout::ShelfStep;
use crate::format::{bitmap, puzzle_xml};
use crate::picture::ExportFormat;
use crate::testing::names_in;

#[test]
fn the_chosen_ones_go_into_a_new_folder_in_order_and_replace_nothing() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.studio.handout.shift(1, 0);
    desk.studio.ask(Dialog::Handout(ShelfStep::Choose));
    for format in [ExportFormat::Xml, ExportFormat::Dxf] {
        actions::export_chosen(&mut desk.studio);
        desk.studio.exporter.options.format = format;
        desk.wait(0.0);
        assert_eq!(desk.studio.exporter.preview().unwrap().sheet.is_some(), format == ExportFormat::Dxf);
        actions::ask_export_path(&mut desk.studio);
        assert_eq!(desk.answer(&desk.path("out").to_string()), None);
        assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(ShelfStep::Choose))));
    }
    assert_eq!(names_in(&desk.path("out")), ["01-b.bmp", "01-b.xml", "02-a.bmp", "02-a.xml", "tangram-puzzles"]);
    assert_eq!(names_in(&desk.path("out/tangram-puzzles")), ["01-b.dxf", "02-a.dxf"]);
    let puzzle = desk.path("out/01-b.xml").read_as(puzzle_xml::read).unwrap();
    assert_eq!(puzzle.thumbnail, Some(bitmap::checksum(&desk.path("out/01-b.bmp").read().unwrap())));
}
