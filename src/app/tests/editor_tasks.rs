//! Making tasks in the Editor.

use std::sync::Arc;

use super::player::Hands as _;
use super::{Desk, difference};
use crate::app::actions::{self, Action};
use crate::app::board::Input;
use crate::app::dialogs::Dialog;
use crate::app::editor::{Editor, Field, Intent, Measure, Side, Term, Tool};
use crate::app::events::NoticeKind;
use crate::app::message::Message;
use crate::figure::check_puzzle;
use crate::format::puzzle_xml;
use crate::geometry::Point;
use crate::library::Pick;
use crate::model::{ColourScheme, Piece, Puzzle, Task, Unplayable, match_pieces, total_area};
use crate::testing::{assert_near, moved, piece, piece_set, rectangle, shipped_pieces};

impl Desk {
    pub fn editing_figure(pieces: Vec<Piece>) -> Self {
        let mut desk = Self::editing();
        desk.studio.carry_out(Intent::edit(Pick::nameless(Puzzle::of(pieces))));
        desk.wait(0.0);
        desk
    }

    fn maker(&self) -> &Editor {
        &self.studio.tabs.editing.editor
    }

    /// Makes a `change` in the Editor, and lets its checks finish.
    fn make(&mut self, change: impl FnOnce(&mut Editor)) {
        change(&mut self.studio.tabs.editing.editor);
        self.wait(0.0);
    }

    fn add_term(&mut self, term: Term) {
        self.make(|editor| editor.add_term(term, 0.0));
    }

    fn given(&self) -> Vec<usize> {
        (0..self.pieces().len()).filter(|&index| self.pieces()[index].is_given).collect()
    }

    fn fault(&self) -> Option<Unplayable> {
        self.maker().checks().report().unwrap().fault.clone()
    }

    fn was_refused(&self, message: &Message) -> bool {
        self.notices(NoticeKind::Refusal).contains(&message.to_string())
    }
}

/// Three dominoes in a block of 2 by 3, which can be laid in two distinct ways.
pub fn dominoes() -> Vec<Piece> {
    [300.0, 400.0, 500.0].map(|left| rectangle(left, 300.0, 100.0, 200.0)).into()
}

fn all_pieces(puzzle: &Puzzle) -> Vec<Piece> {
    [&puzzle.pieces[..], &puzzle.task.spares].concat()
}

#[test]
fn the_rest_of_the_set_becomes_spare_at_any_scale_in_colours_that_tell_nothing() {
    for factor in [1.0, 0.8] {
        let tans: Vec<Piece> = shipped_pieces("horse").iter().map(|piece| piece.scaled(factor)).collect();
        let mut desk = Desk::editing_figure(tans[..4].to_vec());
        desk.make(|editor| editor.set_scheme(ColourScheme::Browns, 0.0));
        desk.add_term(Term::Spare);
        let all = all_pieces(desk.maker().puzzle());
        assert!(desk.pieces().len() == 4 && all.len() == 7 && match_pieces(&all, &tans).is_ok());
        assert_eq!(ColourScheme::of(&all), Some(ColourScheme::Browns));
        desk.make(|editor| editor.set_scheme(ColourScheme::Blues, 0.0));
        assert_eq!(ColourScheme::of(&all_pieces(desk.maker().puzzle())), Some(ColourScheme::Blues));
    }
}

#[test]
fn pieces_left_in_the_tray_become_spares_and_can_be_taken_back_or_removed() {
    let mut desk = Desk::editing();
    let start = desk.snapshot();
    desk.shift(0, 450.0, 0.0);
    desk.add_term(Term::Spare);
    assert_eq!((desk.pieces().len(), desk.maker().task().spares.len()), (1, 6));
    desk.make(|editor| editor.take_back_spare(2, 0.0));
    assert!(desk.pieces().len() == 2 && match_pieces(&all_pieces(desk.maker().puzzle()), &start).is_ok());
    desk.perform(Action::Undo);
    assert_eq!((desk.pieces().len(), desk.maker().task().spares.len()), (1, 6));

    desk.perform(Action::SelectAll);
    desk.make(|editor| editor.make_selection_spare(0.0));
    assert!(desk.was_refused(&Message::NothingLeftInFigure));
    desk.make(|editor| editor.set_counted(true, 0.0));
    desk.make(|editor| (0..6).for_each(|_| editor.remove_spare(0, 0.0)));
    assert_eq!(*desk.maker().task(), Task::default());
}

#[test]
fn a_piece_in_the_tray_that_another_is_laid_against_stays_in_the_figure() {
    let mut tray = Desk::editing().snapshot();
    let edge = tray[0].bounds();
    tray[1] = rectangle(edge.min.x, edge.min.y - 50.0, 50.0, 50.0);
    let mut desk = Desk::editing_figure(tray);
    desk.add_term(Term::Mirror);
    assert_eq!((desk.pieces().len(), desk.given()), (4, vec![0, 1]));
}

#[test]
fn the_spares_of_a_mirror_task_complete_the_set_of_the_players_half() {
    let mut desk = Desk::editing_figure(shipped_pieces("horse")[..4].to_vec());
    desk.add_term(Term::Mirror);
    desk.add_term(Term::Spare);
    assert!(match_pieces(&piece_set("classic"), &desk.maker().puzzle().offered()).is_ok());
}

#[test]
fn a_solution_of_other_pieces_swaps_them_with_the_spares_and_scaling_takes_the_spares_along() {
    let mut desk = Desk::editing_figure(vec![rectangle(300.0, 300.0, 200.0, 100.0)]);
    desk.make(|editor| editor.add_spares(&vec![rectangle(0.0, 0.0, 100.0, 100.0); 2], 0.0));
    assert_eq!(desk.maker().checks().ways_found(), Some(2));
    desk.make(|editor| editor.set_counted(true, 0.0));
    assert_eq!(desk.maker().checks().ways_found(), Some(1));
    desk.make(|editor| editor.set_counted(false, 0.0));
    desk.make(|editor| {
        (0..2).for_each(|_| editor.step_solution(true));
        editor.leave_solutions(true, 0.0);
    });
    assert_eq!((desk.pieces().len(), desk.maker().task().spares.len()), (2, 1));

    desk.perform(Action::SelectAll);
    desk.make(|editor| editor.set_measure(Measure::Scale, 0.5, 0.0).unwrap());
    assert_near(total_area(&desk.maker().task().spares), 5000.0, 1e-6);
}

#[test]
fn a_symmetric_figure_keeps_its_pieces_and_has_each_half_given_in_turn() {
    let mut desk = Desk::editing_figure(dominoes());
    desk.add_term(Term::Mirror);
    // The middle piece lies across the axis.
    assert_eq!((desk.given(), desk.fault()), (vec![0, 1], None));
    assert_near(desk.maker().axis().unwrap().from.x, 450.0, 1e-6);
    assert!(desk.maker().is_mirrored_to(Side::Right) && !desk.maker().is_mirrored_to(Side::Left));
    desk.make(|editor| editor.give_other_half(0.0));
    assert_eq!(desk.given(), [1, 2]);
    desk.make(|editor| editor.remove_terms(&[Term::Mirror], 0.0));
    assert_eq!(*desk.maker().puzzle(), Puzzle::of(dominoes()));
}

#[test]
fn any_other_figure_gets_its_mirror_image_on_the_side_that_is_chosen() {
    let half = vec![piece(&[(400, 300), (500, 500), (400, 500)])];
    let mut desk = Desk::editing_figure(half.clone());
    desk.add_term(Term::Mirror);
    assert!(desk.maker().is_mirrored_to(Side::Left), "the longest side is there");
    for side in [Side::Above, Side::Right, Side::Below, Side::Left] {
        desk.make(|editor| editor.mirror_to(side, 0.0));
        assert_eq!((desk.pieces().len(), desk.given(), desk.fault()), (2, vec![0], None));
        assert!(desk.maker().is_mirrored_to(side) && difference(desk.pieces(), &half) < 1e-9, "{side:?}");
    }
    desk.shift(1, -150.0, 90.0);
    desk.wait(0.0);
    assert_eq!((desk.fault(), desk.maker().axis()), (Some(Unplayable::NoAxis), None));
    desk.perform(Action::Trial);
    assert!(desk.was_refused(&Message::NotYetPlayable(Unplayable::NoAxis)));
}

#[test]
fn one_step_makes_a_playable_mirror_task_of_shipped_figures() {
    for name in ["horse", "house", "cat", "swan", "square"] {
        let mut desk = Desk::editing_figure(shipped_pieces(name));
        desk.add_term(Term::Mirror);
        assert!(desk.maker().task().is_mirror && check_puzzle(desk.maker().puzzle()).is_ok(), "{name}");
        desk.perform(Action::Undo);
        assert_eq!(*desk.maker().puzzle(), Puzzle::of(shipped_pieces(name)));
    }
}

#[test]
fn all_the_ways_are_asked_for_and_more_than_there_are_is_never_saved_or_tried() {
    let mut desk = Desk::editing_figure(dominoes());
    desk.add_term(Term::Ways);
    assert_eq!((desk.maker().task().ways, desk.fault()), (Some(2), None));
    desk.make(|editor| editor.set_text(Field::Title, "Block".to_owned(), 0.0));

    // The checks have not finished when it is saved.
    desk.studio.services().runner.hold();
    desk.make(|editor| editor.set_given(&[1], true, 0.0));
    actions::save(&mut desk.studio, None);
    let fault = Unplayable::TooFewWays { found: 1 };
    assert!(desk.maker().file().is_none() && desk.warnings().contains(&fault.to_string()));
    desk.finish_jobs();
    assert_eq!(desk.fault(), Some(fault.clone()));
    desk.perform(Action::Trial);
    assert!(desk.was_refused(&Message::NotYetPlayable(fault)));

    desk.make(|editor| editor.remove_terms(&[Term::Ways], 0.0));
    desk.finish_jobs();
    desk.add_term(Term::Ways);
    assert!(desk.maker().task().ways.is_none() && desk.was_refused(&Message::OnlyOneWay));
}

#[test]
fn parts_of_a_given_piece_are_given_and_its_copies_are_not() {
    let mut desk = Desk::editing_figure(dominoes());
    desk.make(|editor| editor.set_given(&[0], true, 0.0));
    desk.perform(Action::Tool(Tool::Cut));
    let ends = [Point::new(260.0, 400.0), Point::new(350.0, 400.0)].map(|end| desk.view().to_screen(end));
    desk.trace(&ends);
    desk.send(Input::Release);
    assert_eq!(desk.given(), [2, 3]);
    desk.make(|editor| editor.board.select_all([2, 3]));
    desk.perform(Action::Merge);
    assert_eq!(desk.given(), [2]);
    desk.perform(Action::Duplicate);
    assert_eq!((desk.pieces().len(), desk.given()), (4, vec![2]));

    desk.perform(Action::SelectAll);
    desk.make(|editor| editor.toggle_given(0.0));
    assert_eq!(desk.fault(), Some(Unplayable::AllGiven));
    let pieces = desk.snapshot();
    desk.make(|editor| editor.fill_with(&pieces, 0.0));
    assert!(!desk.maker().puzzle().is_task());
}

#[test]
fn a_task_is_recovered_from_its_draft_and_saved_with_all_its_terms() {
    let mut desk =
        Desk::editing_figure([dominoes(), dominoes().iter().map(|piece| moved(piece, 300.0, 0.0)).collect()].concat());
    desk.add_term(Term::Mirror);
    desk.make(|editor| editor.add_spares(&piece_set("classic")[..2], 0.0));
    desk.make(|editor| editor.set_counted(true, 0.0));
    desk.add_term(Term::Ways);
    desk.make(|editor| editor.allow_measures(true, 0.0));
    desk.make(|editor| editor.set_text(Field::Title, "Wall".to_owned(), 0.0));
    assert_eq!(desk.maker().terms(), [Term::Spare, Term::Mirror, Term::Ways]);
    let terms = |puzzle: &Puzzle| (puzzle.brief(), puzzle.offered().len(), puzzle.task.has_measures);
    let before = terms(desk.maker().puzzle());
    let mut desk = desk.crashed();
    let Some(Dialog::Draft(draft)) = desk.studio.dialogs.current().cloned() else { panic!("no draft is offered") };
    desk.studio.close_dialog();
    desk.studio.carry_out(Intent::Recover(draft));
    assert_eq!(terms(desk.maker().puzzle()), before);

    actions::save(&mut desk.studio, None);
    let file = desk.path("puzzles/wall.xml");
    let (bytes, saved) = (file.read().unwrap(), Arc::new(file.read_as(puzzle_xml::read).unwrap()));
    assert!(terms(&saved) == before && saved.rating.is_some());
    desk.studio.carry_out(Intent::edit(Pick { file: Some(file.clone()), ..Pick::nameless(saved) }));
    actions::save(&mut desk.studio, None);
    assert_eq!(file.read().unwrap(), bytes);
}
