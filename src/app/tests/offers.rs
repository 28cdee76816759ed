//! From a sketch, letters or a picture to a puzzle.

use super::Desk;
use super::player::{Hands as _, Player};
use super::tools::Drawing as _;
use crate::app::actions::{self, Action};
use crate::app::dialogs::{Dialog, Purpose};
use crate::app::editor::{Field, Intent, Tool};
use crate::app::offers::{Colouring, OFFERS_PER_PAGE, Offer, OfferKind, Recipe};
use crate::app::tabs::{Screen, Tab};
use crate::effort::Effort;
use crate::fit::ResemblanceRequest;
use crate::format::puzzle_xml;
use crate::generate::cut_shape;
use crate::geometry::{Bounds, Point};
use crate::model::{Colour, ColourScheme, Level, Puzzle, bounds, silhouette};
use crate::testing::{DOG, TOADSTOOL, icon, piece_set, shape};

pub(super) const CUT: Recipe = Recipe { is_cut: true, set: 0, count: 5 };

impl Desk {
    pub(super) fn offered(&mut self) -> Vec<Offer> {
        self.wait(0.0);
        assert!(matches!(self.studio.dialogs.current(), Some(Dialog::Offers)));
        self.studio.offers.shown().map(|(_, offer)| offer.clone()).collect()
    }

    fn with_letters(letters: &str, recipe: Recipe) -> Self {
        let mut desk = Self::editing();
        actions::offer_for_anything(&mut desk.studio);
        desk.studio.offers.set_recipe(recipe);
        actions::offer_for_letters(&mut desk.studio, letters.to_owned());
        desk
    }
}

#[test]
fn offers_show_one_by_one_and_stop_when_nobody_looks() {
    let mut desk = Desk::with_letters("L", CUT);
    let runner = desk.studio.services().runner.clone();
    runner.hold();
    for found in 0..3 {
        assert_eq!(desk.offered().len(), found);
        while runner.waiting() > 0 {
            runner.step(0);
        }
    }
    desk.studio.close_dialog();
    desk.finish_jobs();
    assert_eq!(desk.studio.offers.shown().count(), 2);
}

#[test]
fn more_turns_the_page_and_the_earlier_ones_stay() {
    let mut desk = Desk::with_letters("K", CUT);
    let first = desk.offered();
    assert!(
        first.len() == OFFERS_PER_PAGE
            && first.iter().all(|offer| offer.pieces.len() == 5 && matches!(offer.kind, OfferKind::Cut(1..=5)))
    );
    desk.studio.offers.more();
    assert!(desk.offered().iter().all(|offer| first.iter().all(|earlier| earlier.pieces != offer.pieces)));
    desk.studio.offers.earlier();
    assert_eq!(desk.offered()[3].pieces, first[3].pieces);
    desk.studio.offers.choose(3);
    actions::take_offer(&mut desk.studio);
    let editor = &desk.studio.tabs.editing.editor;
    assert!(editor.pieces() == first[3].pieces && editor.puzzle().text(Field::Title) == "K" && editor.is_edited());
}

#[test]
fn pinned_pieces_stay_while_the_rest_are_laid_again() {
    let mut desk = Desk::editing();
    desk.open(&desk.write("dog.svg", icon(DOG)));
    let first = desk.offered().remove(0).pieces;
    desk.studio.offers.toggle_pin(0);
    desk.studio.offers.toggle_pin(5);
    desk.studio.offers.more();
    let again = desk.offered();
    assert!(again.len() > 2 && again[0].pieces == first && again[1].pieces != first);
    assert!(again.iter().all(|offer| [0, 5].iter().all(|&pin| offer.pieces[pin] == first[pin])));
}

#[test]
fn a_picture_that_is_dropped_never_takes_the_file_of_the_puzzle_that_was_open() {
    let mut desk = Desk::editing();
    desk.open(&desk.write("mine.xml", puzzle_xml::write(&Puzzle::of(piece_set("t-puzzle")))));
    actions::offer_for_anything(&mut desk.studio);
    desk.studio.offers.set_recipe(CUT);
    desk.open(&desk.write("Toadstool.svg", icon(TOADSTOOL)));
    assert_eq!(desk.offered()[0].pieces.len(), 5);
    actions::take_offer(&mut desk.studio);
    assert_eq!(
        (desk.studio.tabs.editing.editor.file(), desk.studio.tabs.editing.editor.name()),
        (None, "Toadstool".to_owned())
    );
}

#[test]
fn the_picture_lies_behind_the_offer_that_is_taken_and_gives_it_its_colours() {
    let mut desk = Desk::with_letters("L", CUT);
    desk.open(&desk.write("dog.svg", icon(DOG).replace("<path", r#"<path fill="red" stroke="black""#)));
    assert_eq!(desk.offered()[0].pieces[0].colour, Some(Colour([255, 0, 0])));
    desk.studio.offers.set_colouring(Colouring::Scheme(ColourScheme::Greys));
    actions::take_offer(&mut desk.studio);
    let editor = &mut desk.studio.tabs.editing.editor;
    let (under, figure) = (Bounds::of(editor.underlay().unwrap().corners), bounds(editor.pieces()));
    assert!(under.min.is_within(15.0, figure.min) && under.max.is_within(15.0, figure.max));
    assert!(editor.has_picture_colours() && ColourScheme::of(editor.pieces()) == Some(ColourScheme::Greys));
    editor.colour_from_picture(0.0);
    assert_eq!(editor.pieces()[0].colour, Some(Colour([255, 0, 0])));
    editor.undo(0.0);
    assert_eq!(ColourScheme::of(editor.pieces()), Some(ColourScheme::Greys));
}

#[test]
fn a_shape_with_much_detail_gets_offers_of_two_sets_whose_pieces_can_be_pinned() {
    let mut desk = Desk::with_letters("WE", Recipe::default());
    let kinds: Vec<_> = desk.offered().iter().map(|offer| (offer.kind, offer.pieces.len())).collect();
    assert_eq!(kinds, [[(OfferKind::Figure, 7); 4].as_slice(), &[(OfferKind::TwoSets, 14); 2]].concat());
    desk.studio.offers.choose(5);
    desk.studio.offers.toggle_pin(13);
    desk.studio.offers.choose(0);
    assert!(!desk.studio.offers.has_new_pins());
    desk.studio.offers.choose(5);
    (2..14).for_each(|piece| desk.studio.offers.toggle_pin(piece));
    desk.studio.offers.more();
    let again = desk.offered();
    assert!(again.iter().all(|offer| offer.kind == OfferKind::TwoSets && offer.pieces[13] == again[0].pieces[13]));
}

#[test]
fn in_play_the_one_that_is_picked_joins_the_library() {
    let mut desk = Desk::new();
    desk.open(&desk.write("My dog.svg", icon(DOG)));
    desk.offered();
    actions::take_offer(&mut desk.studio);
    assert_eq!((desk.studio.tabs.screen(), desk.round().pick.title()), (Screen::Round, "My dog"));
    assert!(desk.round().pick.library_name().is_some());
}

#[test]
fn what_cannot_work_gets_its_reason_in_the_dialog() {
    for (letters, count, reason) in [("iii", 2, "need at least 6 pieces"), ("猫", 5, "no “猫”")] {
        let mut desk = Desk::with_letters(letters, Recipe { count, ..CUT });
        assert!(
            desk.offered().is_empty() && desk.studio.offers.problem().unwrap().to_string().contains(reason),
            "{letters}"
        );
    }
    let mut desk = Desk::with_letters("T", CUT);
    desk.open(&desk.write("blank.svg", icon("")));
    assert!(
        desk.studio.dialogs.problem().unwrap().to_string().contains("blank") && desk.offered().len() == OFFERS_PER_PAGE
    );
}

#[test]
fn an_outline_is_kept_in_a_file_and_opened_again_for_the_same_pieces() {
    let mut desk = Desk::editing();
    desk.studio.carry_out(Intent::Sketch);
    desk.stroke((300.0, 300.0), (600.0, 500.0));
    let outline = desk.studio.tabs.editing.editor.work().outline.clone();
    assert!(desk.studio.tabs.editing.editor.is_edited());
    desk.studio.ask_path(Purpose::KeepOutline);
    desk.studio.confirm();
    assert!(!desk.studio.tabs.editing.editor.is_edited());
    desk.studio.request(Intent::New(Some(2)));
    let count = desk.pieces().len();
    desk.studio.switch_to(Tab::Play);
    desk.open(&desk.studio.tabs.editing.recent_files()[0]);
    let editor = &desk.studio.tabs.editing.editor;
    assert_eq!(
        (desk.studio.tabs.screen(), editor.tool(), editor.pieces().len()),
        (Screen::Editor, Tool::Outline, count)
    );
    assert!(outline.area() > 1000.0 && outline.without(&editor.work().outline).area() < 1.0 && !editor.is_edited());
}

#[test]
fn new_remembers_the_author_and_the_category_that_were_typed() {
    let mut desk = Desk::editing();
    for (field, text) in [(Field::Title, "One"), (Field::Author, "Class 3 "), (Field::Category, "Pets")] {
        desk.studio.tabs.editing.editor.set_text(field, text.to_owned(), 0.0);
    }
    desk.perform(Action::Save);
    desk.open_named("swan");
    desk.studio.request(Intent::New(Some(0)));
    desk.wait(0.0);
    for editor in [&desk.studio.tabs.editing.editor, &desk.again().studio.tabs.editing.editor] {
        assert_eq!(
            [Field::Title, Field::Author, Field::Category].map(|field| editor.puzzle().text(field)),
            ["", "Class 3", "Pets"]
        );
        assert!(!editor.is_edited());
    }
}

#[test]
fn the_simulated_player_wins_cut_and_approximated_puzzles_on_every_level() {
    let letters = ["A", "S", "5", "Ok"].map(|text| crate::import::shape_of_letters(text).unwrap());
    let (mut desk, middle, mut lost) = (Desk::new(), Point::new(500.0, 500.0), Vec::new());
    for (shape, seed) in [shape(DOG), shape(TOADSTOOL)].into_iter().chain(letters).zip(1..) {
        let cut = cut_shape(&shape, 3 + 2 * seed as usize, middle, seed, Effort::UNLIMITED).unwrap();
        let shape = shape.sized(silhouette(&cut).area(), middle);
        let figure =
            ResemblanceRequest::new(shape, &piece_set("classic"), seed).nearest(Effort::UNLIMITED).unwrap().pieces;
        for pieces in [cut, figure] {
            let (count, file) = (pieces.len(), desk.write("made.xml", puzzle_xml::write(&Puzzle::of(pieces))));
            for level in Level::ALL {
                desk.studio.tabs.set_level(level);
                desk.open(&file);
                lost.extend((!Player::new(seed).play(&mut desk)).then_some((seed, count, level)));
            }
        }
    }
    assert_eq!(lost, []);
}
