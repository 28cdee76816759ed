//! Changing many puzzles at once, and undoing that.

use std::io::ErrorKind;

use super::Desk;
use super::player::Hands as _;
use crate::app::actions;
use crate::app::catalogue::Catalogue;
use crate::app::editor::Field;
use crate::app::events::NoticeKind;
use crate::figure::ShapeKey;
use crate::format::{code, puzzle_xml};
use crate::library::{Amendment, Link};
use crate::model::{ColourScheme, Puzzle};
use crate::testing::{disk, shipped_pieces, text_of};

impl Desk {
    /// Returns a desk that has these shipped `figures` as the user's own puzzles, named "a", "b" and so on, all chosen
    /// on the shelf.
    pub fn with_own(figures: &[&str]) -> Self {
        let mut desk = Self::editing();
        let names = &["a", "b", "c", "d"][..figures.len()];
        for (name, figure) in names.iter().zip(figures) {
            let puzzle = Puzzle { title: name.to_uppercase(), ..Puzzle::of(shipped_pieces(figure)) };
            desk.write(&format!("puzzles/{name}.xml"), puzzle_xml::write(&puzzle));
        }
        desk.studio.with_catalogue(Catalogue::scan);
        desk.wait(0.0);
        desk.hand(names);
        desk
    }

    pub fn amend(&mut self, place: Option<usize>, amendment: &Amendment) {
        actions::amend(&mut self.studio, place, amendment);
        self.wait(0.0);
    }

    fn undo_on_shelf(&mut self) {
        self.studio.catalogue.undo();
        self.wait(0.0);
    }
}

fn title(text: &str) -> Amendment {
    Amendment::Text(Field::Title, text.to_owned())
}

#[test]
fn titles_for_many_are_numbered_and_undo_restores_every_byte() {
    let mut desk = Desk::with_own(&["cat", "dog", "swan"]);
    let files = |desk: &Desk| ["a", "b", "c"].map(|name| text_of(&desk.path(&format!("puzzles/{name}.xml"))));
    let before = files(&desk);
    desk.amend(None, &title("Pet <&>"));
    desk.amend(Some(1), &title("Rex"));
    assert_eq!(desk.handed(), ["Pet <&> 1", "Rex", "Pet <&> 3"]);
    assert_eq!(desk.again().own_titles(), desk.own_titles());
    desk.undo_on_shelf();
    desk.undo_on_shelf();
    assert!(files(&desk) == before && !desk.studio.catalogue.can_undo() && desk.warnings().is_empty());
}

#[test]
fn a_palette_colours_all_or_one_and_changes_nothing_else_and_undo_restores_every_byte() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.hand(&["swan"]);
    desk.amend(None, &Amendment::Rating(Some(4)));
    let files = |desk: &Desk| ["a", "b"].map(|name| text_of(&desk.path(&format!("puzzles/{name}.xml"))));
    let keys = |desk: &Desk| -> Vec<_> {
        desk.studio.handout.items().iter().map(|item| (ShapeKey::of(&item.puzzle.pieces), item.puzzle.rating)).collect()
    };
    let (files_before, keys_before) = (files(&desk), keys(&desk));
    desk.amend(None, &Amendment::Colours(ColourScheme::Browns));
    desk.amend(Some(1), &Amendment::Colours(ColourScheme::Pinks));
    let schemes: Vec<_> =
        desk.studio.handout.items().iter().map(|item| ColourScheme::of(&item.puzzle.pieces)).collect();
    assert_eq!(schemes, [ColourScheme::Browns, ColourScheme::Pinks, ColourScheme::Browns].map(Some));
    let stored = desk.path("puzzles/b.xml").read_as(puzzle_xml::read).unwrap();
    assert_eq!((ColourScheme::of(&stored.pieces), keys(&desk)), (Some(ColourScheme::Pinks), keys_before));
    desk.undo_on_shelf();
    desk.undo_on_shelf();
    assert_eq!(files(&desk), files_before);
}

#[test]
fn the_editor_takes_the_colours_that_its_file_is_given_and_the_thumbnail_stays_a_generated_one() {
    let mut desk = Desk::with_saved("First");
    desk.hand(&["first"]);
    desk.amend(None, &Amendment::Colours(ColourScheme::Greys));
    let editor = &desk.studio.tabs.editing.editor;
    assert_eq!(ColourScheme::of(editor.pieces()), Some(ColourScheme::Greys));
    assert!(!editor.is_edited() && !desk.studio.tabs.editing.has_file_changed());
    assert!(desk.path("puzzles/first.bmp").exists() && desk.studio.handout.items()[0].authors_picture().is_none());
    desk.undo_on_shelf();
    assert_eq!(ColourScheme::of(desk.studio.tabs.editing.editor.pieces()), Some(ColourScheme::Bright));
}

#[test]
fn the_editor_follows_its_file_and_keeps_a_rating_that_was_set_by_hand() {
    let mut desk = Desk::with_saved("First");
    desk.hand(&["first"]);
    desk.amend(None, &title("Swan"));
    desk.amend(None, &Amendment::Rating(Some(5)));
    let editor = &desk.studio.tabs.editing.editor;
    assert!(editor.puzzle().title == "Swan" && !editor.is_edited() && !desk.studio.tabs.editing.has_file_changed());
    desk.shift(0, 350.0, 0.0);
    desk.wait(0.0);
    actions::save(&mut desk.studio, None);
    let saved = |desk: &Desk| desk.path("puzzles/first.xml").read_as(puzzle_xml::read).unwrap();
    assert_eq!(
        (saved(&desk).rating, code::read(&code::write(&saved(&desk))).unwrap().is_rated_by_hand),
        (Some(5), true)
    );
    desk.amend(None, &Amendment::Rating(None));
    assert!(saved(&desk).rating.is_some_and(|rating| rating < 5) && !saved(&desk).is_rated_by_hand);
}

#[test]
fn a_puzzle_is_duplicated_deleted_and_brought_back_with_its_bitmap() {
    let mut desk = Desk::with_saved("Mine");
    desk.write("puzzles/mine.bmp", "my own picture");
    desk.hand(&["mine", "cat"]);
    desk.amend(None, &Amendment::Duplicate);
    desk.amend(None, &Amendment::Delete);
    assert_eq!(
        (desk.own_files(), desk.handed()),
        (vec!["mine-copy.bmp".to_owned(), "mine-copy.xml".to_owned()], vec!["Cat"])
    );
    desk.undo_on_shelf();
    assert_eq!(
        ["mine", "mine-copy"].map(|name| text_of(&desk.path(&format!("puzzles/{name}.bmp")))),
        ["my own picture"; 2]
    );
    desk.undo_on_shelf();
    assert_eq!(desk.own_titles(), ["Mine"]);
}

#[test]
fn an_order_is_kept_undone_and_read_as_it_was_first_written() {
    let mut desk = Desk::with_own(&["cat", "dog", "swan"]);
    let [a, c] = ["a", "c"].map(|name| desk.studio.library().position(name).unwrap());
    actions::move_onto(&mut desk.studio, c, a);
    desk.wait(0.0);
    assert_eq!([desk.again().own_titles(), desk.own_titles(), desk.handed()], [["C", "A", "B"]; 3]);
    desk.undo_on_shelf();
    assert_eq!(desk.own_titles(), ["A", "B", "C"]);
    desk.write("puzzles/order.json", include_str!("../../../tests/fixtures/order-1.json"));
    assert_eq!(desk.again().own_titles(), ["B", "A", "C"]);
}

#[test]
fn a_change_that_fails_half_way_loses_nothing_and_says_what_was_done() {
    let mut desk = Desk::with_own(&["cat", "dog", "swan"]);
    let broken = desk.write("puzzles/b.xml", "<tangram-game");
    desk.amend(None, &Amendment::Text(Field::Author, "Class 4".to_owned()));
    assert!(
        desk.warnings().starts_with("Done for 2 of 3; the rest are as they were.") && desk.warnings().contains("b.xml")
    );
    let authors = |desk: &Desk| {
        ["a", "c"].map(|name| desk.path(&format!("puzzles/{name}.xml")).read_as(puzzle_xml::read).unwrap().author)
    };
    assert_eq!((authors(&desk), text_of(&broken)), (["Class 4"; 2].map(String::from), "<tangram-game".to_owned()));

    disk().fail(Some((ErrorKind::StorageFull, false)));
    desk.amend(None, &Amendment::Delete);
    desk.undo_on_shelf();
    disk().fail(None);
    assert!(desk.warnings().contains("Done for 0 of 3") && desk.own_files().len() == 3);

    let newer = Puzzle { author: "Someone".to_owned(), ..Puzzle::of(shipped_pieces("swan")) };
    desk.write("puzzles/c.xml", puzzle_xml::write(&newer));
    desk.undo_on_shelf();
    assert!(authors(&desk) == ["", "Someone"] && desk.warnings().contains("c.xml: it has been changed again"));
}

#[test]
fn changes_wait_their_turn_and_quitting_waits_for_them() {
    let mut desk = Desk::with_own(&["cat", "dog"]);
    desk.studio.services().runner.hold();
    desk.amend(None, &title("One"));
    desk.amend(Some(0), &title("Two"));
    desk.studio.carry_out(crate::app::editor::Intent::Quit);
    assert!(!desk.studio.is_over());
    desk.finish_jobs();
    assert!(desk.studio.is_over() && desk.handed() == ["Two", "One 2"]);
    assert_eq!(desk.notices(NoticeKind::Info), ["Changed 2 puzzles."]);
}

#[test]
fn a_shipped_puzzle_is_changed_only_in_what_is_handed_out() {
    let mut desk = Desk::editing();
    desk.hand(&["cat"]);
    desk.amend(Some(0), &Amendment::Text(Field::Instructions, "Ears first".to_owned()));
    desk.studio.with_catalogue(Catalogue::scan);
    desk.wait(0.0);
    let Ok(Link::Puzzle(puzzle)) = Link::read(&desk.studio.handout.link().to_string()) else { panic!() };
    assert!(puzzle.instructions == "Ears first" && !desk.path("puzzles").exists());
}
