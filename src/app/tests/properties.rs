//! What holds for any run of gestures.

use proptest::prelude::*;

use super::player::Hands as _;
use super::{Desk, a_figure_of_each_set, difference};
use crate::app::actions::Action;
use crate::app::board::{Command, Input, Modifiers};
use crate::app::play::Round;
use crate::geometry::Point;
use crate::model::{Level, overlaps};
use crate::testing::{rectangle, repeatable};

#[derive(Clone, Debug)]
enum Act {
    /// Presses a piece and moves the pointer through these screen positions, perhaps with another input at each.
    Drag(usize, Vec<(Point, Option<Input>)>),
    Handle(usize, f64),
    Keys(usize, Vec<Input>),
}

fn keys() -> impl Strategy<Value = Input> {
    let commands = prop_oneof![
        prop::sample::select(vec![Command::TurnLeft, Command::TurnRight, Command::Flip, Command::Dock]),
        (0..4).prop_map(|quarter| Command::Nudge(Point::heading(90.0 * f64::from(quarter)))),
    ];
    prop_oneof![
        6 => commands.prop_map(Input::Command),
        1 => any::<[bool; 2]>().prop_map(|[is_fine, is_free]| Input::Modifiers(Modifiers { is_fine, is_free })),
    ]
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let place = (0.0..600.0, 0.0..600.0).prop_map(|(x, y)| Point::new(x, y));
    let twist =
        (-120.0..120.0).prop_map(|degrees| Input::Pinch { at: Point::ZERO, factor: 1.0, degrees, step: Point::ZERO });
    let path = prop::collection::vec((place, prop::option::of(prop_oneof![keys(), twist])), 1..6);
    let act = prop_oneof![
        3 => (0..99_usize, path).prop_map(|(piece, path)| Act::Drag(piece, path)),
        1 => (0..99_usize, -300.0..300.0).prop_map(|(piece, degrees)| Act::Handle(piece, degrees)),
        2 => (0..99_usize, prop::collection::vec(keys(), 1..12)).prop_map(|(piece, keys)| Act::Keys(piece, keys)),
    ];
    prop::collection::vec(act, 1..25)
}

impl Desk {
    fn act(&mut self, act: &Act) {
        let (Act::Drag(piece, _) | Act::Handle(piece, _) | Act::Keys(piece, _)) = act;
        let piece = piece % self.pieces().len();
        self.command(Command::Pick(piece));
        match act {
            Act::Drag(_, path) => {
                self.trace(&[self.grip(piece)]);
                for &(at, meanwhile) in path {
                    self.send(Input::Move(at));
                    if let Some(input) = meanwhile {
                        self.send(input);
                    }
                }
                self.send(Input::Release);
            }
            Act::Handle(_, degrees) => self.turn(*degrees),
            Act::Keys(_, keys) => keys.iter().for_each(|&input| self.send(input)),
        }
    }

    fn with_set(set: usize) -> Self {
        static FIGURES: std::sync::OnceLock<Vec<(String, String)>> = std::sync::OnceLock::new();
        let mut desk = Self::playing("cat", Level::Medium);
        let figures = FIGURES.get_or_init(|| a_figure_of_each_set(&desk));
        desk.open(&desk.write("set.xml", &figures[set % figures.len()].1));
        desk
    }
}

proptest! {
    #![proptest_config(repeatable(36))]

    #[test]
    fn with_solid_pieces_no_run_of_drags_and_turns_ends_in_an_overlap(set in 0..8_usize, acts in acts()) {
        let mut desk = Desk::with_set(set);
        desk.studio.tabs.play.change_settings(|settings| settings.solid_pieces = true);
        desk.wait(0.0);
        for act in &acts {
            desk.act(act);
            // Pieces that wait in the tray are not solid.
            let deepest = overlaps(&desk.round().built()).iter().map(|overlap| overlap.depth).fold(0.0, f64::max);
            prop_assert!(deepest < 1e-3, "{deepest} after {act:?}");
        }
    }

    #[test]
    fn moves_keep_every_piece_on_the_board_and_undo_and_redo_restore_exactly(set in 0..8_usize, acts in acts()) {
        let mut desk = Desk::with_set(set);
        let start = desk.snapshot();
        for act in &acts {
            let before = desk.snapshot();
            desk.act(act);
            if let (Act::Drag(..) | Act::Handle(..), after) = (act, desk.snapshot()) && after != before {
                desk.perform(Action::Undo);
                prop_assert_eq!(desk.pieces(), &before[..]);
                desk.perform(Action::Redo);
                prop_assert_eq!(desk.pieces(), &after[..]);
            }
        }
        for piece in desk.pieces() {
            prop_assert!(desk.board().rules.bounds.grown(1e-3).contains(piece.pose.position));
        }
        while desk.round().can_undo() {
            desk.perform(Action::Undo);
        }
        prop_assert_eq!(desk.pieces(), &start[..]);
    }
}

proptest! {
    #![proptest_config(repeatable(3))]

    #[test]
    fn a_thousand_turns_and_flips_that_cancel_leave_a_piece_where_it_was(
        steps in prop::collection::vec(0..3_usize, 500),
    ) {
        for is_fine in [false, true] {
            let mut desk = Desk::playing("cat", Level::Easy);
            let start = desk.snapshot();
            desk.command(Command::Pick(6));
            desk.hold_keys(is_fine, false);
            let there = steps.iter().map(|&kind| [Command::TurnLeft, Command::TurnRight, Command::Flip][kind]);
            let back = steps.iter().rev().map(|&kind| [Command::TurnRight, Command::TurnLeft, Command::Flip][kind]);
            there.chain(back).for_each(|command| desk.command(command));
            prop_assert!(difference(desk.pieces(), &start) < 1e-9);
        }
    }
}

#[test]
fn a_solid_piece_slides_along_a_thin_wall_and_never_passes_through() {
    let mut desk = Desk::playing("cat", Level::Medium);
    let pieces = vec![rectangle(0.0, 0.0, 3.0, 500.0), rectangle(3.0, 0.0, 40.0, 40.0)];
    desk.open(&desk.write("wall.xml", crate::format::puzzle_xml::write(&crate::model::Puzzle::of(pieces))));
    desk.command(Command::Zoom(0.4));
    desk.hold_keys(false, true);
    desk.carry(0, Point::new(500.0, 500.0));
    desk.carry(1, Point::new(400.0, 200.0));
    desk.studio.tabs.play.change_settings(|settings| settings.solid_pieces = true);
    desk.wait(0.0);
    let from = desk.grip(1);
    desk.trace(&[from, from + Point::new(150.0, 700.0) * desk.view().scale]);
    desk.send(Input::Release);
    assert!(desk.pieces()[1].pose.position.is_within(1e-3, Point::new(550.0, 478.5)), "{:?}", desk.pieces()[1].pose);
    desk.studio.tabs.with_round(Round::reset);
    assert_eq!(overlaps(desk.pieces()), []);
}

#[test]
fn only_a_solid_piece_stops_at_another() {
    let landings = [false, true].map(|is_solid| {
        let mut desk = Desk::playing("cat", Level::Medium);
        desk.carry(5, Point::new(600.0, 500.0));
        desk.carry(3, Point::new(450.0, 500.0));
        desk.studio.tabs.play.change_settings(|settings| settings.solid_pieces = is_solid);
        desk.carry(3, Point::new(800.0, 500.0));
        desk.pieces()[3].pose.position.x > 600.0
    });
    assert_eq!(landings, [true, false]);
}
