//! Making tasks in the Editor, by taps alone.

use egui::vec2;

use super::Journey;
use crate::app::message::Message;
use crate::app::tests::Desk;
use crate::app::tests::editor_tasks::dominoes;
use crate::app::tests::player::Hands as _;
use crate::model::{Piece, Puzzle};
use crate::testing::shipped_pieces;
use crate::ui::paint::position;

const PLAIN: &str = "Fill it with all the pieces";

impl Journey {
    fn editing_figure(pieces: Vec<Piece>) -> Self {
        let mut journey = Self::at(Desk::editing_figure(pieces), vec2(1024.0, 700.0));
        journey.wait(1.0);
        journey
    }

    fn task(&self) -> &Puzzle {
        self.studio().tabs.editing.editor.puzzle()
    }
}

#[test]
fn a_piece_is_given_or_made_spare_from_its_bar() {
    let mut journey = Journey::editing_figure(dominoes());
    journey.tap_piece(0);
    journey.press("Give it");
    assert!(journey.pieces()[0].is_given && journey.shows("Given pieces") && journey.shows("Ready to play"));
    journey.more("Make it spare");
    assert!(!journey.task().has_given() && journey.task().task.spares.len() == 1);
    journey.follow(&["Spare: ", "Put on the board"]);
    assert!(!journey.task().is_task() && journey.pieces().len() == 3);
}

#[test]
fn two_taps_choose_each_term_and_two_more_make_the_puzzle_plain() {
    let mut journey = Journey::editing_figure(shipped_pieces("horse")[..4].to_vec());
    journey.follow(&[PLAIN, "Spare pieces", "Use exactly 4 pieces"]);
    assert!(journey.task().task.spares.len() == 3 && journey.shows("Use exactly 4 of the pieces."));
    journey.follow(&["Spare pieces", "Build the mirror image", "Mirror upwards"]);
    assert!(journey.task().task.is_mirror && journey.pieces().len() == 8);
    journey.follow(&["Several at once", PLAIN]);
    assert!(!journey.task().is_task());
}

#[test]
fn the_ways_to_find_stop_at_those_that_there_are() {
    let mut journey = Journey::editing_figure(dominoes());
    journey.follow(&[PLAIN, "Find the ways", "More ways"]);
    assert!(journey.shows("2 ways to find") && journey.shows("Ready to play"));
    journey.tap_piece(1);
    journey.press("Give it");
    assert!(journey.shows("it asks for more ways than the one that was found") && !journey.shows("Ready to play"));
}

#[test]
fn neither_the_colours_nor_a_notice_cover_the_selected_piece() {
    let mut journey = Journey::editing_figure(shipped_pieces("horse"));
    for index in 0..7 {
        journey.tap_piece(index);
        journey.harness.state().window.studio.services().events.refuse(Message::OnlyOneWay);
        journey.press("Colour");
        let middle = position(journey.view().to_screen(journey.pieces()[index].pose.position));
        let layer = journey.harness.ctx.layer_id_at(middle);
        assert!(layer.is_none_or(|layer| layer.order == egui::Order::Background), "piece {index}");
        journey.follow(&["Colour #ffffff", "Dismiss"]);
    }
}
