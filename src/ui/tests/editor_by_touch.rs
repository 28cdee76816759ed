//! The Editor on a tablet, with no keys and no second button.

use egui::{Role, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Journey;
use crate::app::board::Input;
use crate::app::editor::Intent;
use crate::app::tests::Desk;
use crate::app::tests::player::Hands as _;
use crate::geometry::Point;
use crate::library::Pick;
use crate::model::{ColourScheme, Puzzle, Transform};
use crate::testing::shipped_pieces;
use crate::ui::paint::point;

impl Journey {
    fn editing_a_horse(width: f32, height: f32) -> Self {
        let mut desk = Desk::editing();
        desk.studio.carry_out(Intent::edit(Pick::nameless(Puzzle::of(shipped_pieces("horse")))));
        let mut journey = Self::at(desk, vec2(width, height));
        journey.wait(1.0);
        journey
    }

    pub fn tap_piece(&mut self, index: usize) {
        self.click(self.view().to_screen(self.pieces()[index].pose.position));
        self.wait(1.0);
    }
}

#[test]
fn one_tap_colours_the_puzzle_and_three_colour_a_piece() {
    let mut journey = Journey::editing_a_horse(1024.0, 700.0);
    journey.press("Browns");
    assert_eq!(ColourScheme::of(journey.pieces()), Some(ColourScheme::Browns));
    journey.tap_piece(2);
    journey.follow(&["Colour", "Colour #ffffff"]);
    assert_eq!(journey.pieces()[2].colour_at(2).to_string(), "#ffffff");
    journey.follow(&["Undo", "Undo"]);
    assert_eq!(journey.pieces(), shipped_pieces("horse"));
}

#[test]
fn several_pieces_are_selected_and_moved_without_shift() {
    let mut journey = Journey::editing_a_horse(744.0, 1000.0);
    journey.tap_piece(0);
    journey.press("Select more");
    for index in [1, 2, 3, 2] {
        journey.tap_piece(index);
    }
    assert_eq!(journey.board().selection(), [0, 1, 3]);

    let (before, from) = (journey.pieces().to_vec(), journey.view().to_screen(journey.pieces()[0].pose.position));
    journey.trace(&[from, from + Point::new(-60.0, 0.0), from + Point::new(-150.0, 0.0)]);
    journey.send(Input::Release);
    let moved: Vec<usize> = (0..7).filter(|&index| journey.pieces()[index] != before[index]).collect();
    assert!(moved == [0, 1, 3] && !journey.board().is_selecting_more());

    journey.wait(1.0);
    journey.press("Select more");
    journey.click(Point::new(journey.view().viewport.min.x + 20.0, journey.view().viewport.max.y + 20.0));
    assert!(journey.board().selection().is_empty() && !journey.board().is_selecting_more());
}

#[test]
fn the_bar_of_a_piece_leaves_the_middle_of_every_piece_free() {
    for (width, height) in [(700.0, 520.0), (744.0, 1000.0), (1024.0, 700.0)] {
        let mut journey = Journey::editing_a_horse(width, height);
        for index in 0..7 {
            journey.tap_piece(index);
            assert!(journey.board().selection() == [index] && journey.shows("Duplicate"), "{index} at {width}");
        }
    }
}

#[test]
fn a_picture_sets_the_verifiers_mode_and_a_drag_of_the_slider_is_one_step() {
    let mut journey = Journey::editing_a_horse(1024.0, 700.0);
    journey.press("Any way up");
    assert_eq!(journey.board().rules.parameters.verifier.transform, Transform::TranslatedAndRotated);
    let middle = point(journey.place("A slider for the docking distances"));
    journey.trace(&[70.0, 30.0, 0.0, -200.0].map(|x| middle + Point::new(x, 0.0)));
    journey.send(Input::Release);
    journey.wait(0.0);
    // The maximum has stopped short of the minimum.
    assert!(journey.shows("0.5 to 10 units") || journey.shows("0.5 to 12.5 units"));
    journey.press("Undo");
    assert!(journey.shows("0.5 to 30 units"));
    assert_eq!(journey.board().rules.parameters.verifier.transform, Transform::TranslatedAndRotated);
}

#[test]
fn a_good_puzzle_gets_one_line_and_the_numbers_are_folded_away() {
    let journey = Journey::editing_a_horse(1024.0, 700.0);
    assert!(journey.shows("Ready to play") && !journey.shows("overlap") && !journey.shows("original format"));
    let fields = journey.harness.query_all_by_role(Role::TextInput);
    assert_eq!(fields.filter_map(|field| field.accesskit_node().label()).collect::<Vec<_>>(), ["Title"]);
}

#[test]
fn a_stroke_goes_on_under_a_button_that_lies_over_the_board() {
    let mut journey = Journey::editing_a_horse(1024.0, 700.0);
    journey.press("Sketch");
    let (start, button) = (Point::new(300.0, 300.0), point(journey.place("Grid")));
    journey.trace(&[start, start + Point::new(40.0, 0.0), button]);
    journey.send(Input::Release);
    assert!(journey.studio().tabs.editing.editor.work().outline.bounds().contains(journey.view().to_board(button)));
}
