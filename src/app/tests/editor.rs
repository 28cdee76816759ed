//! The Editor's puzzle as a whole: saving, opening, trying out and exporting it.

use super::player::Hands as _;
use super::{Desk, difference};
use crate::app::actions::{self, Action};
use crate::app::board::Command;
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Field, Intent};
use crate::app::tabs::{Screen, Tab};
use crate::format::{bitmap, puzzle_xml};
use crate::model::Parameter;

impl Desk {
    /// Types `text` into the prompt that is open, and confirms. Returns the problem that the prompt then shows, if any.
    pub fn answer(&mut self, text: &str) -> Option<String> {
        assert!(matches!(self.studio.dialogs.current(), Some(Dialog::Path(_) | Dialog::Name(..))), "nothing is asked");
        self.studio.type_text(text.to_owned());
        self.studio.confirm();
        self.wait(0.0);
        self.studio.dialogs.problem().map(ToString::to_string)
    }

    fn is_asked_to_save(&self) -> bool {
        matches!(self.studio.dialogs.current(), Some(Dialog::Unsaved(_)))
    }
}

#[test]
fn saving_by_title_writes_xml_and_bitmap_into_the_library_where_play_has_it_at_once() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    desk.studio.tabs.editing.editor.set_text(Field::Title, "Cat <&> ../1".to_owned(), 0.0);
    desk.studio.tabs.editing.editor.set_parameter(Parameter::RotationUnits, 24.0, 0.0).unwrap();
    actions::save(&mut desk.studio, None);

    let saved = puzzle_xml::read(&desk.path("puzzles/cat-1.xml").read().unwrap()).unwrap();
    assert!(
        difference(&saved.pieces, desk.pieces()) < 1e-5
            && saved.rating.is_some()
            && !desk.studio.tabs.editing.editor.is_edited()
    );
    assert_eq!(bitmap::read(&desk.path("puzzles/cat-1.bmp").read().unwrap()).unwrap().dimensions(), (256, 256));
    desk.studio.switch_to(Tab::Play);
    assert_eq!((desk.round().pick.title(), desk.round().stage.parameters.rotation_unit()), ("Cat <&> ../1", 15.0));
    assert!(desk.studio.tabs.play.entry().is_some());
}

#[test]
fn saving_a_shipped_puzzle_makes_a_copy_that_hides_no_other() {
    let mut desk = Desk::editing();
    desk.open_named("swan");
    actions::save(&mut desk.studio, None);
    assert_eq!(desk.studio.tabs.editing.editor.file(), Some(&desk.path("puzzles/swan-2.xml")));
}

#[test]
fn a_typed_path_gets_its_ending_and_replaces_a_file_only_when_confirmed_twice() {
    let mut desk = Desk::editing();
    let taken = desk.write("elsewhere/mine.xml", "precious");
    actions::save(&mut desk.studio, None);
    let typed = taken.with_ending("").to_string();
    assert!(desk.answer(&typed).unwrap().contains("exists already"));
    assert_eq!(taken.read().unwrap(), b"precious");
    assert_eq!(desk.answer(&typed), None);
    assert_eq!(puzzle_xml::read(&taken.read().unwrap()).unwrap().pieces.len(), 7);
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_work() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    let blocked = desk.write("plain-file", "").join("mine.xml");
    desk.studio.ask_path(Purpose::Save(Some(Intent::Quit)));
    assert!(desk.answer(&blocked.to_string()).unwrap().contains("mine.xml: cannot be written"));
    assert!(desk.studio.tabs.editing.editor.is_edited() && !desk.studio.is_over());
}

#[test]
fn unsaved_work_is_never_dropped_without_asking() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    let work = desk.snapshot();
    desk.studio.request(Intent::New(None));
    assert!(desk.is_asked_to_save());
    desk.studio.close_dialog();
    desk.open_named("swan");
    assert!(desk.is_asked_to_save());
    desk.studio.close_dialog();
    desk.studio.switch_to(Tab::Play);
    desk.studio.request(Intent::Quit);
    assert!(desk.is_asked_to_save() && !desk.studio.is_over());
    assert_eq!(desk.pieces(), work);

    actions::save(&mut desk.studio, Some(Intent::Quit));
    assert_eq!(desk.answer("kept"), None);
    assert!(desk.studio.is_over() && desk.path("puzzles/kept.xml").exists());
}

#[test]
fn undoing_back_to_what_was_saved_is_no_change() {
    let mut desk = Desk::editing();
    for text in ["C", "Ca", "Cat"] {
        desk.studio.tabs.editing.editor.set_text(Field::Title, text.to_owned(), 0.0);
    }
    desk.perform(Action::Undo);
    desk.studio.request(Intent::New(None));
    assert!(!desk.is_asked_to_save() && desk.pieces().is_empty());
}

#[test]
fn a_bad_file_names_its_line_and_cause_and_what_was_open_stays() {
    for tab in [Tab::Editor, Tab::Play] {
        let mut desk = Desk::new();
        desk.studio.switch_to(tab);
        desk.shift(0, 300.0, 0.0);
        let before = desk.snapshot();
        desk.open(&desk.write(
            "bad.xml",
            "<tangram-game>\n<entity-list>\n<entity><polygon/></entity>\n</entity-list></tangram-game>",
        ));
        assert!(desk.warnings().contains("bad.xml: line 3: "), "{}", desk.warnings());
        assert!(desk.pieces() == before && desk.studio.dialogs.current().is_none());
    }
}

#[test]
fn added_pieces_overlap_nothing_and_deleting_keeps_the_others_colours() {
    let mut desk = Desk::editing();
    let square = desk.studio.tabs.editing.editor.palette()[3].clone();
    (0..5).for_each(|_| desk.studio.tabs.editing.editor.add(&square, 0.0));
    assert_eq!(
        (desk.pieces().len(), desk.board().selected(), desk.studio.tabs.editing.editor.overlaps()),
        (12, Some(11), &[][..])
    );
    let (before, colours) = (desk.snapshot(), |pieces: &[crate::model::Piece]| {
        pieces.iter().zip(0..).map(|(piece, index)| piece.colour_at(index)).collect::<Vec<_>>()
    });
    desk.command(Command::Pick(0));
    desk.studio.tabs.editing.editor.delete(0.0);
    assert_eq!(colours(desk.pieces()), colours(&before)[1..]);
    desk.perform(Action::Undo);
    assert_eq!(desk.pieces(), before);
}

#[test]
fn a_puzzle_with_overlaps_is_saved_with_a_warning_but_not_played() {
    let mut desk = Desk::editing();
    desk.hold_keys(false, true);
    desk.carry(5, desk.pieces()[0].pose.position);
    desk.studio.tabs.try_out(true);
    assert_eq!(desk.studio.tabs.screen(), Screen::Editor);
    actions::save(&mut desk.studio, None);
    desk.answer("overlapping");
    assert!(desk.refusal().contains("pieces 1 and 6 overlap"));
    desk.studio.request(Intent::New(Some(0)));
    desk.open_named("overlapping");
    assert_eq!(desk.studio.tabs.editing.editor.overlaps().len(), 1);
}

#[test]
fn test_play_can_be_won_leaves_no_record_and_returns_to_the_same_work() {
    let mut desk = Desk::editing();
    desk.open_named("fish");
    desk.studio.tabs.editing.editor.set_text(Field::Title, "Mine".to_owned(), 0.0);
    let work = desk.snapshot();
    desk.studio.tabs.try_out(true);
    assert!(super::player::Player::new(1).play(&mut desk));
    desk.studio.tabs.try_out(false);
    assert!(desk.pieces() == work && desk.studio.tabs.editing.editor.can_undo());
    assert_eq!(desk.studio.tabs.play.roster.progress().scores(), []);
}

#[test]
fn docking_distances_are_checked_and_take_effect_at_once() {
    let mut desk = Desk::editing();
    let editor = &mut desk.studio.tabs.editing.editor;
    assert!(editor.set_parameter(Parameter::MinDocking, 31.0, 0.0).is_err());
    assert!(editor.set_parameter(Parameter::RotationUnits, 2.5, 0.0).is_err());
    assert!(editor.set_parameter(Parameter::MaxDocking, f64::NAN, 0.0).is_err());
    editor.set_parameter(Parameter::MaxDocking, 2.0, 0.0).unwrap();
    desk.lift(0, desk.pieces()[0].pose.position + crate::geometry::Point::new(6.0, 6.0));
    assert_eq!(desk.board().ghost(desk.pieces()), None);
    desk.perform(Action::Undo);
    desk.lift(0, desk.pieces()[0].pose.position + crate::geometry::Point::new(6.0, 6.0));
    assert!(desk.board().ghost(desk.pieces()).is_some());
}

#[test]
fn a_picture_is_exported_as_png() {
    let mut desk = Desk::editing();
    desk.open_export();
    desk.studio.exporter.options.has_pieces = true;
    actions::ask_export_path(&mut desk.studio);
    assert_eq!(desk.answer(&desk.path("tans").to_string()), None);
    let picture = bitmap::read(&desk.path("tans.png").read().unwrap()).unwrap();
    assert!(picture.pixels().any(|pixel| pixel.0[..3] == crate::model::Colour::of_piece(0).0));
}
