use std::fs;

use super::player::Hands as _;
use super::{Desk, difference};
use crate::app::board::Command;
use crate::app::editor::Field;
use crate::app::studio::{Dialog, Intent, Purpose, Screen, Tab};
use crate::format::{bitmap, puzzle_xml};
use crate::model::Parameter;

impl Desk {
    /// Types into the prompt that is open, and confirms. Returns what it then complains of.
    pub fn answer(&mut self, text: &str) -> Option<String> {
        let Some(Dialog::Path(prompt)) = &mut self.studio.dialog else { panic!("nothing asks for a path") };
        text.clone_into(&mut prompt.text);
        self.studio.confirm_path();
        self.wait(0.0);
        if let Some(Dialog::Path(prompt)) = &self.studio.dialog { prompt.problem.clone() } else { None }
    }

    fn is_asked_to_save(&self) -> bool {
        matches!(self.studio.dialog, Some(Dialog::Unsaved(_)))
    }
}

#[test]
fn saving_by_title_writes_xml_and_bitmap_into_the_library_where_play_has_it_at_once() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    desk.studio.editor.set_text(Field::Title, "Cat <&> ../1".to_owned(), 0.0);
    desk.studio.editor.set_parameter(Parameter::RotationUnits, 24.0, 0.0).unwrap();
    desk.studio.save(None);

    let saved = puzzle_xml::read(&fs::read(desk.path("puzzles/cat-1.xml")).unwrap()).unwrap();
    assert!(
        difference(&saved.pieces, desk.pieces()) < 1e-5 && saved.rating.is_some() && !desk.studio.editor.is_edited()
    );
    assert_eq!(bitmap::read(&fs::read(desk.path("puzzles/cat-1.bmp")).unwrap()).unwrap().dimensions(), (256, 256));
    desk.studio.switch_to(Tab::Play);
    assert_eq!(
        (desk.round().stage.pick.title(), desk.round().stage.parameters.rotation_unit()),
        ("Cat <&> ../1", 15.0)
    );
    assert!(desk.studio.current_entry().is_some());
}

#[test]
fn saving_a_shipped_puzzle_makes_a_copy_that_hides_no_other() {
    let mut desk = Desk::editing();
    desk.open("swan".as_ref());
    desk.studio.save(None);
    assert_eq!(desk.studio.editor.path(), Some(desk.path("puzzles/swan-2.xml").as_path()));
}

#[test]
fn a_typed_path_gets_its_ending_and_replaces_a_file_only_when_confirmed_twice() {
    let mut desk = Desk::editing();
    let taken = desk.write("elsewhere/mine.xml", "precious");
    desk.studio.save(None);
    let typed = taken.with_extension("").display().to_string();
    assert!(desk.answer(&typed).unwrap().contains("exists already"));
    assert_eq!(fs::read(&taken).unwrap(), b"precious");
    assert_eq!(desk.answer(&typed), None);
    assert_eq!(puzzle_xml::read(&fs::read(&taken).unwrap()).unwrap().pieces.len(), 7);
}

#[test]
fn a_save_that_fails_says_why_and_keeps_the_work() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    let blocked = desk.write("plain-file", "").join("mine.xml");
    desk.studio.ask_path(Purpose::Save(Some(Intent::Quit)));
    assert!(desk.answer(&blocked.display().to_string()).unwrap().contains("mine.xml: cannot be written"));
    assert!(desk.studio.editor.is_edited() && !desk.studio.is_over());
}

#[test]
fn unsaved_work_is_never_dropped_without_asking() {
    let mut desk = Desk::editing();
    desk.shift(0, 400.0, 0.0);
    let work = desk.snapshot();
    desk.studio.request(Intent::New(None));
    assert!(std::mem::take(&mut desk.studio.dialog).is_some());
    desk.open("swan".as_ref());
    assert!(desk.is_asked_to_save());
    desk.studio.dialog = None;
    desk.studio.switch_to(Tab::Play);
    desk.studio.request(Intent::Quit);
    assert!(desk.is_asked_to_save() && !desk.studio.is_over());
    assert_eq!(desk.pieces(), work);

    desk.studio.save(Some(Intent::Quit));
    assert_eq!(desk.answer("kept"), None);
    assert!(desk.studio.is_over() && desk.path("puzzles/kept.xml").exists());
}

#[test]
fn undoing_back_to_what_was_saved_is_no_change() {
    let mut desk = Desk::editing();
    for text in ["C", "Ca", "Cat"] {
        desk.studio.editor.set_text(Field::Title, text.to_owned(), 0.0);
    }
    desk.studio.undo();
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
        assert!(desk.pieces() == before && desk.studio.dialog.is_none());
    }
}

#[test]
fn added_pieces_overlap_nothing_and_deleting_keeps_the_others_colours() {
    let mut desk = Desk::editing();
    let square = desk.studio.editor.palette()[3].clone();
    (0..5).for_each(|_| desk.studio.editor.add(&square, 0.0));
    assert_eq!((desk.pieces().len(), desk.board().selected(), desk.studio.editor.overlaps()), (12, Some(11), &[][..]));
    let (before, colours) = (desk.snapshot(), |pieces: &[crate::model::Piece]| {
        pieces.iter().zip(0..).map(|(piece, index)| piece.colour_at(index)).collect::<Vec<_>>()
    });
    desk.command(Command::Pick(0));
    desk.studio.editor.delete(0.0);
    assert_eq!(colours(desk.pieces()), colours(&before)[1..]);
    desk.studio.undo();
    assert_eq!(desk.pieces(), before);
}

#[test]
fn a_puzzle_with_overlaps_is_saved_with_a_warning_but_not_played() {
    let mut desk = Desk::editing();
    desk.hold_keys(false, true);
    desk.carry(5, desk.pieces()[0].pose.position);
    desk.studio.start_trial();
    assert_eq!(desk.studio.screen(), Screen::Editor);
    desk.studio.save(None);
    desk.answer("overlapping");
    assert!(desk.studio.notices.all()[0].text.contains("pieces 1 and 6 overlap"));
    desk.studio.request(Intent::New(Some(0)));
    desk.open("overlapping".as_ref());
    assert_eq!(desk.studio.editor.overlaps().len(), 1);
}

#[test]
fn test_play_can_be_won_leaves_no_record_and_returns_to_the_same_work() {
    let mut desk = Desk::editing();
    desk.open("fish".as_ref());
    desk.studio.editor.set_text(Field::Title, "Mine".to_owned(), 0.0);
    let work = desk.snapshot();
    desk.studio.start_trial();
    assert!(super::player::Player::new(1).play(&mut desk));
    desk.studio.end_trial();
    assert!(desk.pieces() == work && desk.studio.editor.can_undo());
    assert_eq!(desk.studio.roster.progress().scores(), []);
}

#[test]
fn docking_distances_are_checked_and_take_effect_at_once() {
    let mut desk = Desk::editing();
    let editor = &mut desk.studio.editor;
    assert!(editor.set_parameter(Parameter::MinDocking, 31.0, 0.0).is_err());
    assert!(editor.set_parameter(Parameter::RotationUnits, 2.5, 0.0).is_err());
    assert!(editor.set_parameter(Parameter::MaxDocking, f64::NAN, 0.0).is_err());
    editor.set_parameter(Parameter::MaxDocking, 2.0, 0.0).unwrap();
    desk.lift(0, desk.pieces()[0].pose.position + crate::geometry::Point::new(6.0, 6.0));
    assert_eq!(desk.board().ghost(desk.pieces()), None);
    desk.studio.undo();
    desk.lift(0, desk.pieces()[0].pose.position + crate::geometry::Point::new(6.0, 6.0));
    assert!(desk.board().ghost(desk.pieces()).is_some());
}

#[test]
fn a_picture_is_exported_as_png() {
    let mut desk = Desk::editing();
    desk.studio.ask_path(Purpose::ExportPicture { with_pieces: true });
    assert_eq!(desk.answer(&desk.path("tans").display().to_string()), None);
    let picture = bitmap::read(&fs::read(desk.path("tans.png")).unwrap()).unwrap();
    assert!(picture.pixels().any(|pixel| pixel.0[..3] == crate::model::Colour::of_piece(0).0));
}
