//! Measures, and copies of pieces in free play.

use super::player::Hands as _;
use super::{Desk, difference};
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::dialogs::{Dialog, NameFor};
use crate::app::play::Round;
use crate::format::limits;
use crate::game::Share;
use crate::geometry::{Bounds, Point};
use crate::library::Pick;
use crate::model::{Level, Puzzle, Task, check_playable};
use crate::testing::shipped_pieces;

impl Desk {
    fn build_freely(mut self) -> Self {
        self.perform(Action::BuildFreely);
        self.wait(0.0);
        self
    }

    fn switch_on_measures(&mut self) {
        self.studio.tabs.play.change_settings(|settings| settings.measures = true);
    }

    fn tap_piece(&mut self, index: usize) {
        self.wait(1.0);
        self.click(self.view().to_screen(self.pieces()[index].pose.position));
    }

    fn take_copy_of(&mut self, index: usize) {
        self.command(Command::Pick(index));
        self.studio.tabs.with_round(Round::take_copies);
    }

    fn measured_fraction(&self) -> Option<(u64, u64)> {
        let Share::Fraction { numerator, denominator } = self.round().measurement()?.share else { return None };
        Some((numerator, denominator))
    }
}

#[test]
fn a_plain_puzzle_has_neither_measures_nor_copies() {
    let mut desk = Desk::playing("house", Level::Easy);
    desk.switch_on_measures();
    desk.take_copy_of(0);
    assert!(desk.round().measurement().is_none() && desk.round().grid().is_none());
    assert_eq!(desk.pieces().len(), 7);
}

#[test]
fn given_pieces_are_measured_by_a_tap_alone_or_with_others() {
    let mut pieces = shipped_pieces("square");
    for piece in &mut pieces {
        piece.is_given = piece.shape.area() > 15_000.0;
    }
    let mut desk = Desk::new();
    let task = Task { has_measures: true, ..Task::default() };
    desk.studio.tabs.play.begin(Pick::nameless(Puzzle { task, ..Puzzle::of(pieces) }));
    desk.switch_on_measures();
    let given: Vec<usize> = (0..7).filter(|&index| desk.pieces()[index].is_given).collect();
    let small = (0..7).find(|&index| desk.pieces()[index].shape.area() < 6000.0).unwrap();
    desk.tap_piece(given[0]);
    assert_eq!(desk.measured_fraction(), Some((1, 4)));
    desk.tap_piece(given[1]);
    assert_eq!(desk.measured_fraction(), Some((1, 2)));
    desk.tap_piece(small);
    assert_eq!(desk.measured_fraction(), Some((1, 16)));
    desk.command(Command::ToggleSelectingMore);
    desk.tap_piece(given[0]);
    assert_eq!(desk.measured_fraction(), Some((5, 16)));
    desk.command(Command::Cancel);
    assert_eq!(desk.measured_fraction(), None);
    desk.command(Command::Pick(given[1]));
    assert_eq!(desk.measured_fraction(), Some((1, 4)));
}

#[test]
fn copies_are_undone_put_back_reloaded_and_kept() {
    let mut desk = Desk::new().build_freely();
    for index in [1, 7, 4] {
        desk.take_copy_of(index);
    }
    let taken = desk.snapshot();
    assert_eq!((taken.len(), check_playable(&taken)), (10, Ok(())));
    desk.command(Command::Pick(7));
    desk.studio.tabs.with_round(Round::put_back);
    assert_eq!(desk.pieces()[7..], taken[8..]);
    desk.perform(Action::Undo);
    desk.perform(Action::Reset);
    assert_eq!(desk.pieces().len(), 7);
    desk.perform(Action::Undo);
    assert_eq!(desk.pieces(), taken);

    desk.wait(1.0);
    let mut again = desk.again().build_freely();
    assert!(again.pieces().len() == 10 && difference(again.pieces(), &taken) < 1e-3);
    assert_eq!(again.pieces()[8].colour_at(8), taken[1].colour_at(1));
    // A narrow window lays the tray out anew.
    again.studio.tabs.set_viewport(Bounds { min: Point::ZERO, max: Point::new(360.0, 640.0) });
    again.perform(Action::Keep);
    assert!(matches!(again.studio.dialogs.current(), Some(Dialog::Name(NameFor::Figure(kept), _)) if kept.len() == 3));
}

#[test]
fn a_piece_of_the_set_is_put_back_in_the_tray() {
    let mut desk = Desk::new().build_freely();
    let start = desk.snapshot();
    desk.carry(0, desk.round().stage.centre());
    desk.command(Command::Pick(0));
    desk.studio.tabs.with_round(Round::put_back);
    assert!(desk.round().can_undo() && desk.pieces() == start);
}

#[test]
fn copies_end_at_the_most_pieces_that_a_file_may_have() {
    let mut desk = Desk::new().build_freely();
    desk.take_copy_of(0);
    for _ in 0..9 {
        desk.perform(Action::SelectAll);
        desk.studio.tabs.with_round(Round::take_copies);
    }
    assert_eq!(desk.pieces().len(), 7 + 128);
    for _ in 0..limits::PIECES - 128 {
        desk.take_copy_of(0);
    }
    assert!(desk.pieces().len() == limits::PIECES && !desk.round().can_take_copies());
}
