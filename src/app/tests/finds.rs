//! Looking over the figures of drawings and pictures, and regrouping their shapes.

use std::sync::Arc;

use super::Desk;
use crate::app::actions;
use crate::app::dialogs::Dialog;
use crate::app::finds::{Finds, Regrouping};
use crate::import::Patch;

const EXTRA: &[u8] = include_bytes!("../../../tests/fixtures/brought/extra-shape.svg");
const SHEET: &[u8] = include_bytes!("../../../tests/fixtures/brought/sheet-of-figures.svg");
const PHOTO: &[u8] = include_bytes!("../../../tests/fixtures/brought/photo-with-cracks.jpg");

impl Desk {
    fn finds(&self) -> Arc<Finds> {
        let Some(Dialog::Figures(finds)) = self.studio.dialogs.current() else { panic!("{}", self.warnings()) };
        Arc::clone(finds)
    }

    fn regroup(&mut self, chosen: &[Patch], is_figure: bool) -> Arc<Finds> {
        actions::regroup(&mut self.studio, Regrouping { page: 0, chosen: chosen.to_vec(), is_figure });
        self.finish_jobs();
        self.finds()
    }

    pub fn own_titles(&self) -> Vec<&str> {
        self.studio.library().entries().iter().filter(|entry| entry.is_own()).map(|entry| entry.title()).collect()
    }
}

/// Returns the number of pieces in each figure, and the number of shapes that are left out of the first page.
fn counts(finds: &Finds) -> (Vec<usize>, usize) {
    (finds.found.iter().map(|find| find.pick.puzzle.pieces.len()).collect(), finds.pages[0].page.left_out.len())
}

#[test]
fn a_shape_that_is_left_out_is_shown_and_can_be_put_in_and_taken_out_again() {
    let mut desk = Desk::new();
    desk.open(&desk.write("level.svg", EXTRA));
    let finds = desk.finds();
    assert_eq!(counts(&finds), (vec![7], 1));
    let (pieces, bar) = (&finds.found[0].patches, &finds.pages[0].page.left_out);
    assert_eq!(counts(&desk.regroup(&[&pieces[..], bar].concat(), true)), (vec![8], 0));
    let again = desk.regroup(bar, false);
    assert_eq!((counts(&again), again.found[0].pick.title()), ((vec![7], 1), "level"));
}

#[test]
fn a_figure_that_is_left_out_is_not_added() {
    let mut desk = Desk::new();
    desk.open(&desk.write("sheet.svg", SHEET));
    let finds = desk.regroup(&desk.finds().found[0].patches, false);
    assert_eq!(counts(&finds), (vec![7], 7));
    actions::add_finds(&mut desk.studio, &finds);
    desk.finish_jobs();
    assert_eq!(desk.own_titles(), ["sheet"]);
}

#[test]
fn the_shapes_of_a_photo_make_its_figure_again_once_they_are_put_together() {
    let mut desk = Desk::new();
    desk.open(&desk.write("duck.jpg", PHOTO));
    let all = desk.finds().found[0].patches.clone();
    assert!(!desk.regroup(&all[..1], false).found[0].pick.fidelity.is_fit());
    let finds = desk.regroup(&all, true);
    assert!(counts(&finds) == (vec![7], 0) && finds.found[0].pick.fidelity.is_fit());
}

#[test]
fn a_photo_has_its_picture_behind_the_shapes_and_a_drawing_has_none() {
    let mut desk = Desk::new();
    let shown = [("duck.jpg", PHOTO), ("extra.svg", EXTRA)].map(|(name, bytes)| {
        desk.open(&desk.write(name, bytes));
        let finds = desk.finds();
        desk.studio.opener.picture_of(&finds.pages[0].page).is_some_and(|picture| picture.width() > 100)
    });
    assert_eq!(shown, [true, false]);
}

#[test]
fn a_folder_is_looked_over_at_once_and_a_bad_file_stops_nothing() {
    let mut desk = Desk::new();
    for (name, bytes) in [("10.svg", EXTRA), ("9.jpg", PHOTO), ("bad.png", b"\x89PNG\r\n\x1a\n")] {
        desk.write(&format!("Week/Level {name}"), bytes);
    }
    desk.open(&desk.path("Week"));
    let finds = desk.finds();
    assert_eq!((&*finds.name.to_string(), finds.pages.len(), finds.faults.len()), ("Week", 2, 1));
    actions::add_finds(&mut desk.studio, &finds);
    desk.finish_jobs();
    assert_eq!(desk.own_titles(), ["Level 9", "Level 10"]);
}
