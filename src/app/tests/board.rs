//! Every control of the board, in the Editor, where nothing else reacts to a move.

use super::player::Hands as _;
use super::{Desk, difference};
use crate::app::actions::Action;
use crate::app::board::{Command, Cursor, Input};
use crate::geometry::{Point, signed_degrees};
use crate::model::overlaps;
use crate::testing::assert_near;

const EMPTY: Point = Point::new(700.0, 500.0);

impl Desk {
    fn degrees(&self, index: usize) -> f64 {
        signed_degrees(self.pieces()[index].pose.degrees)
    }

    fn with_system(parameters: &str) -> Self {
        let desk = Self::new();
        desk.write("data/system_parameters.xml", parameters);
        let mut desk = desk.again();
        desk.studio.switch_to(crate::app::tabs::Tab::Editor);
        desk
    }
}

#[test]
fn a_drag_is_one_step_and_a_click_is_none() {
    let mut desk = Desk::editing();
    let before = desk.snapshot();
    desk.click(desk.grip(2));
    assert_eq!((desk.board().selected(), desk.studio.tabs.editing.editor.can_undo()), (Some(2), false));
    desk.carry(2, EMPTY);
    assert!(desk.pieces()[2].pose.position.is_within(1e-6, EMPTY));
    desk.perform(Action::Undo);
    assert_eq!((desk.pieces(), desk.studio.tabs.editing.editor.can_undo()), (&before[..], false));
}

#[test]
fn escape_cancels_a_drag_with_all_that_was_done_in_it() {
    let mut desk = Desk::editing();
    let before = desk.snapshot();
    desk.lift(6, EMPTY);
    assert_eq!(desk.board().cursor(desk.pieces(), 0.0), Cursor::Closed);
    desk.command(Command::Flip);
    desk.command(Command::TurnLeft);
    desk.command(Command::Cancel);
    desk.send(Input::Move(Point::new(10.0, 10.0)));
    desk.send(Input::Release);
    assert_eq!((desk.pieces(), desk.studio.tabs.editing.editor.can_undo()), (&before[..], false));
}

#[test]
fn the_ghost_is_where_the_piece_lands_and_ctrl_or_the_toggle_place_freely() {
    let mut desk = Desk::editing();
    desk.carry(5, EMPTY);
    let near = EMPTY + Point::new(95.0, -12.0);
    desk.lift(3, near);
    let ghost = desk.board().ghost(desk.pieces()).unwrap().1.pose;
    desk.hold_keys(false, true);
    assert_eq!(desk.board().ghost(desk.pieces()), None);
    desk.hold_keys(false, false);
    desk.send(Input::Release);
    assert!(desk.pieces()[3].pose == ghost && !ghost.position.is_within(1.0, near));

    desk.command(Command::ToggleFree);
    desk.carry(3, near);
    assert!(desk.pieces()[3].pose.position.is_within(1e-6, near));
}

#[test]
fn a_piece_dropped_on_another_is_pushed_out_until_they_touch() {
    let mut desk = Desk::editing();
    desk.carry(0, EMPTY);
    desk.lift(1, EMPTY + Point::new(20.0, 10.0));
    assert_eq!(desk.studio.tabs.editing.editor.overlaps().len(), 1);
    desk.send(Input::Release);
    assert_eq!((overlaps(desk.pieces()), desk.studio.tabs.editing.editor.overlaps()), (vec![], &[][..]));
    assert_eq!(crate::model::clusters(&desk.pieces()[..2], 1e-3).len(), 1);
}

#[test]
fn keys_wheel_and_handle_turn_by_their_steps() {
    let mut desk = Desk::editing();
    desk.carry(0, EMPTY);
    let start = desk.degrees(0);
    let turned = |desk: &Desk| signed_degrees(desk.degrees(0) - start);
    desk.command(Command::TurnRight);
    assert_near(turned(&desk), 45.0, 1e-9);
    desk.hold_keys(true, false);
    desk.command(Command::TurnLeft);
    assert_near(turned(&desk), 33.75, 1e-9);
    desk.hold_keys(false, false);
    let at = desk.view().to_screen(EMPTY);
    (0..4).for_each(|_| desk.send(Input::Wheel { at, notches: 0.25 }));
    assert_near(turned(&desk), -11.25, 1e-9);
    desk.turn(70.0);
    assert_near(turned(&desk), 56.25, 1e-9);
    assert!(desk.pieces()[0].pose.position.is_within(1e-6, EMPTY));
}

#[test]
fn a_second_finger_turns_the_held_piece_and_two_on_the_board_move_the_view() {
    let mut desk = Desk::editing();
    let (start, view) = (desk.degrees(0), desk.view());
    let pinch = Input::Pinch { at: Point::new(900.0, 300.0), factor: 1.1, degrees: 22.0, step: Point::ZERO };
    desk.lift(0, EMPTY);
    (0..2).for_each(|_| desk.send(pinch));
    desk.send(Input::Release);
    assert_near(signed_degrees(desk.degrees(0) - start), 45.0, 1e-9);
    assert_eq!(desk.view(), view);

    desk.send(Input::Press(Point::new(980.0, 20.0)));
    desk.send(pinch);
    assert_near(desk.view().scale / view.scale, 1.1, 1e-9);
    assert_near(desk.view().direction_on_board(Point::new(1.0, 0.0)).degrees(), -22.0, 1e-9);
}

#[test]
fn doubleclick_ms_says_how_quick_two_clicks_must_be_to_flip() {
    for (gap, flips) in [(0.4, true), (0.6, false)] {
        let mut desk =
            Desk::with_system(r#"<system-parameters><interface-parameters doubleclick-ms="500"/></system-parameters>"#);
        let (at, before) = (desk.grip(6), desk.pieces()[6].pose.flipped);
        desk.click(at);
        desk.wait(gap);
        desk.click(at);
        assert_eq!(desk.pieces()[6].pose.flipped != before, flips);
    }
}

#[test]
fn the_view_zooms_about_the_pointer_pans_turns_and_resets() {
    let mut desk =
        Desk::with_system(r#"<system-parameters><interface-parameters view-rotate-speed="0.9"/></system-parameters>"#);
    let (home, at) = (desk.view(), desk.view().to_screen(EMPTY));
    desk.send(Input::Wheel { at, notches: 3.0 });
    assert!(desk.view().scale > 1.4 * home.scale && desk.view().to_screen(EMPTY).is_within(1e-6, at));
    desk.trace(&[at, at + Point::new(-60.0, 25.0)]);
    desk.send(Input::Release);
    assert!(desk.view().to_screen(EMPTY).is_within(1e-6, at + Point::new(-60.0, 25.0)));
    for input in [Input::SecondPress(at), Input::Move(at + Point::new(100.0, 0.0)), Input::Release] {
        desk.send(input);
    }
    assert_near(desk.view().direction_on_board(Point::new(1.0, 0.0)).degrees(), -90.0, 1e-9);

    // Arrows go by the screen, however the view is turned.
    let before = desk.pieces()[0].pose.position;
    desk.command(Command::Pick(0));
    desk.command(Command::Nudge(Point::new(1.0, 0.0)));
    assert!(desk.pieces()[0].pose.position.is_within(1e-9, before + Point::new(0.0, -10.0)));

    desk.command(Command::ResetView);
    desk.wait(1.0);
    assert_near(desk.view().scale, home.scale, 0.02);
    assert_eq!(desk.view().direction_on_board(Point::new(1.0, 0.0)), Point::new(1.0, 0.0));
}

#[test]
fn a_run_of_nudges_is_one_step_and_enter_docks() {
    let mut desk = Desk::editing();
    desk.carry(5, EMPTY);
    desk.carry(3, EMPTY + Point::new(160.0, 0.0));
    let before = desk.snapshot();
    (0..5).for_each(|_| desk.command(Command::Nudge(Point::new(-1.0, 0.0))));
    let ghost = desk.board().ghost(desk.pieces()).unwrap().1.pose;
    desk.command(Command::Dock);
    assert_eq!(desk.pieces()[3].pose, ghost);
    (0..2).for_each(|_| desk.perform(Action::Undo));
    assert_eq!(desk.pieces(), before);
}

#[test]
fn space_picks_each_piece_in_turn() {
    let mut desk = Desk::editing();
    let picks = [(); 8].map(|()| {
        desk.command(Command::PickNext);
        desk.board().selected().unwrap()
    });
    assert_eq!(picks, [0, 1, 2, 3, 4, 5, 6, 0]);
    desk.command(Command::Pick(8));
    assert_eq!(desk.board().selected(), Some(0));
}

#[test]
fn a_piece_cannot_be_lost_off_a_board_of_game_size() {
    let mut desk = Desk::with_system(r#"<system-parameters game-size="1400"/>"#);
    desk.command(Command::Zoom(0.25));
    desk.carry(0, Point::new(9000.0, 9000.0));
    (0..9).for_each(|_| desk.command(Command::Nudge(Point::new(1.0, 0.0))));
    assert_eq!(desk.pieces()[0].pose.position, Point::new(1400.0, 1400.0));
    desk.command(Command::ResetView);
    desk.wait(1.0);
    assert!(desk.view().viewport.contains(desk.view().to_screen(Point::new(1400.0, 1400.0))));
}

#[test]
fn pictures_glide_to_their_poses_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut desk = Desk::editing();
        desk.studio.tabs.play.change_settings(|settings| settings.reduced_motion = is_reduced);
        desk.wait(1.0);
        let before = desk.snapshot();
        desk.command(Command::Pick(6));
        desk.command(Command::Flip);
        let shown = |desk: &Desk| {
            let (_, stance) = desk.board().stances(desk.studio.now().seconds).last().unwrap();
            before[6].shape.polygon().map(stance.motion()).wound_positive()
        };
        assert_eq!(shown(&desk).deviation(&before[6].polygon()) < 1e-9, !is_reduced);
        desk.wait(1.0);
        assert!(
            shown(&desk).deviation(&desk.pieces()[6].polygon()) < 1e-9 && difference(&before, desk.pieces()) > 10.0
        );
    }
}
