//! The projector's steps.

use super::Desk;
use super::player::Hands as _;
use crate::app::actions::Action;
use crate::app::dialogs::Dialog;
use crate::app::projector::{Backdrop, Step};
use crate::library::Pick;
use crate::model::{Puzzle, Task};
use crate::testing::{disk, rectangle, shipped_pieces};

fn plain(name: &str) -> Pick {
    Pick::nameless(Puzzle::of(shipped_pieces(name)))
}

/// A rectangle of three dominoes, which has two distinct solutions.
fn dominoes() -> Pick {
    let pieces = [0.0, 100.0, 200.0].map(|left| rectangle(left, 0.0, 100.0, 200.0)).to_vec();
    Pick::nameless(Puzzle { task: Task { ways: Some(2), ..Task::default() }, ..Puzzle::of(pieces) })
}

impl Desk {
    /// Takes `step` so many times, and returns the indices of the puzzle and the way, and the count of laid pieces.
    fn step(&mut self, step: Step, times: usize) -> (usize, usize, usize) {
        for _ in 0..times {
            self.studio.step_projector(step);
            self.wait(0.1);
        }
        let (projector, slide) = (&self.studio.projector, self.studio.projector.slide().unwrap());
        (projector.puzzle().0, slide.way().0, slide.laid())
    }
}

#[test]
fn steps_go_through_pieces_ways_and_puzzles_and_stop_at_both_ends() {
    let mut desk = Desk::new();
    desk.wait(0.0);
    disk().take_edits();
    desk.studio.project(vec![plain("cat"), Pick::default(), dominoes()]);
    assert_eq!(desk.step(Step::Back, 1), (0, 0, 0));
    assert_eq!(desk.step(Step::Forward, 7), (0, 0, 7));
    assert_eq!(desk.step(Step::Forward, 1), (1, 0, 0));
    assert_eq!(desk.step(Step::Forward, 4), (1, 1, 0));
    assert_eq!(desk.step(Step::Forward, 9), (1, 1, 3));
    assert!(desk.studio.is_projecting() && !desk.studio.projector.can_take(Step::Forward));
    assert_eq!(desk.step(Step::Back, 4), (1, 0, 3));
    assert_eq!(desk.step(Step::Back, 5), (0, 0, 6));
    assert_eq!(desk.step(Step::NextPuzzle, 2), (1, 0, 0));
    desk.studio.close_dialog();
    desk.wait(1.0);
    assert!(desk.studio.projector.slide().is_none());
    assert!(disk().take_edits().is_empty());
}

#[test]
fn a_step_past_the_first_way_waits_for_the_others() {
    let mut desk = Desk::new();
    desk.studio.services().runner.hold();
    desk.studio.project(vec![dominoes(), plain("cat")]);
    assert_eq!(desk.step(Step::Forward, 6), (0, 0, 3));
    desk.finish_jobs();
    assert_eq!(desk.step(Step::Forward, 0), (0, 1, 0));
}

#[test]
fn a_mirror_task_starts_with_its_given_half_and_no_silhouette() {
    let mut pieces = [0.0, 100.0].map(|left| rectangle(left, 0.0, 100.0, 300.0)).to_vec();
    pieces[0].is_given = true;
    let puzzle = Puzzle { task: Task { is_mirror: true, ..Task::default() }, ..Puzzle::of(pieces) };
    let mut desk = Desk::new();
    desk.studio.project(vec![Pick::nameless(puzzle)]);
    let slide = desk.studio.projector.slide().unwrap();
    assert!(matches!(slide.backdrop, Backdrop::Axis(axis) if (axis.midpoint().x - 100.0).abs() < 0.01));
    assert_eq!(slide.pieces().iter().map(|(index, _)| *index).collect::<Vec<usize>>(), [1]);
}

#[test]
fn the_projector_needs_a_puzzle_and_gives_back_the_dialog_that_it_covered() {
    let mut desk = Desk::new();
    desk.perform(Action::Shelf);
    desk.studio.project(Vec::new());
    assert!(!desk.studio.is_projecting());
    desk.studio.project(vec![plain("cat")]);
    desk.studio.close_dialog();
    assert!(matches!(desk.studio.dialogs.current(), Some(Dialog::Handout(_))));
}
