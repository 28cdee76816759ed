//! How pieces respond to gestures in a round.

use super::player::{Hands as _, Player, pose_for};
use super::{Desk, difference};
use crate::app::actions::Action;
use crate::app::board::{Command, Input, Knob};
use crate::app::events::{Event, NoticeKind};
use crate::app::play::Outcome;
use crate::geometry::{Bounds, Point, Pose, signed_degrees};
use crate::model::{Level, Piece, bounds, overlaps, posed};
use crate::testing::assert_near;

impl Desk {
    fn angle(&self, index: usize) -> f64 {
        signed_degrees(self.pieces()[index].pose.degrees)
    }

    fn lies_on(&self, index: usize, place: &Piece) -> bool {
        self.pieces()[index].polygon().deviation(&place.polygon()) < 0.01
    }

    /// Holds the piece at `index` over `place`, turned `degrees` away from it, and lets go.
    fn drop_askew(&mut self, index: usize, place: &Piece, degrees: f64) {
        let pose = pose_for(&self.pieces()[index], place);
        self.lift(index, pose.position + Point::new(6.0, -5.0));
        self.hold_keys(true, false);
        let degrees = signed_degrees(pose.degrees - self.pieces()[index].pose.degrees) + degrees;
        self.send(Input::Pinch { at: Point::ZERO, factor: 1.0, degrees, step: Point::ZERO });
        self.hold_keys(false, false);
        self.send(Input::Release);
    }

    fn sized(&mut self, width: f64, height: f64) {
        self.studio.tabs.set_viewport(Bounds { min: Point::ZERO, max: Point::new(width, height) });
    }
}

#[test]
fn the_knob_stops_only_at_angles_that_matter_and_an_ordinary_turn_straightens_a_fine_one() {
    let mut desk = Desk::playing("swan", Level::Easy);
    desk.hold_keys(false, true);
    desk.command(Command::Pick(0));
    desk.turn(52.0);
    assert_near(desk.angle(0), 45.0, 1e-6);
    desk.hold_keys(true, true);
    desk.command(Command::TurnRight);
    assert_near(desk.angle(0), 56.25, 1e-6);
    desk.hold_keys(false, true);
    for expected in [90.0, 135.0] {
        desk.click(desk.knob(Knob::Turn));
        assert_near(desk.angle(0), expected, 1e-6);
    }
    desk.click(desk.knob(Knob::Flip));
    assert!(desk.pieces()[0].pose.flipped);
}

#[test]
fn steps_are_counted_from_a_figure_that_leans() {
    let mut desk = Desk::playing("hammer", Level::Medium);
    desk.command(Command::Pick(0));
    desk.command(Command::TurnRight);
    assert_near(desk.angle(0), 30.0, 1e-3);
}

#[test]
fn a_piece_dropped_askew_turns_into_a_place_that_fits_and_says_so() {
    for level in [Level::Easy, Level::Medium] {
        let mut desk = Desk::playing("square", level);
        let places = desk.round().stage.solution.clone();
        desk.put(0, &places[0]);
        desk.drop_askew(1, &places[1], 20.0);
        assert!(desk.lies_on(1, &places[1]) && desk.events().last() == Some(&Event::Fitted), "{level:?}");
    }
}

#[test]
fn a_turn_in_place_docks_without_another_drag() {
    let mut desk = Desk::playing("swan", Level::Easy);
    let place = desk.round().stage.solution[0].clone();
    desk.hold_keys(false, true);
    desk.put(0, &place.at(place.pose.turned(-45.0).moved(Point::new(9.0, 7.0))));
    desk.hold_keys(false, false);
    desk.click(desk.knob(Knob::Turn));
    assert!(desk.lies_on(0, &place));
}

#[test]
fn a_piece_that_pokes_into_an_exact_fit_gives_way() {
    let mut desk = Desk::playing("square", Level::Easy);
    let place = desk.round().stage.solution[0].clone();
    let edge = place.polygon().edges().max_by(|a, b| a.length().total_cmp(&b.length())).unwrap();
    desk.hold_keys(false, true);
    desk.carry(5, edge.midpoint() + edge.normal() * 25.0);
    desk.hold_keys(false, false);
    desk.put(0, &place);
    assert!(desk.lies_on(0, &place) && overlaps(desk.pieces()).is_empty());
}

#[test]
fn a_missed_grab_leaves_the_view_alone_and_a_box_moves_and_mirrors_pieces_as_one() {
    let mut desk = Desk::playing("square", Level::Medium);
    let (places, view) = (desk.round().stage.solution.clone(), desk.view());
    desk.put(0, &places[0]);
    desk.put(1, &places[1]);
    let area = bounds(&places).grown(40.0);
    desk.trace(&[area.min, area.max].map(|corner| view.to_screen(corner)));
    desk.send(Input::Release);
    assert_eq!((desk.view(), desk.board().selection().len()), (view, 2));
    desk.shift(0, 0.0, 50.0);
    assert!(desk.lies_on(1, &places[1].at(places[1].pose.moved(Point::new(0.0, 50.0)))));
    desk.click(desk.knob(Knob::Flip));
    assert!(desk.pieces()[..2].iter().all(|piece| piece.pose.flipped) && overlaps(desk.pieces()).is_empty());
}

#[test]
fn solid_pieces_leave_the_tray_any_way_and_turn_in_it() {
    for index in 0..7 {
        let mut desk = Desk::playing("cat", Level::Easy);
        desk.studio.tabs.play.change_settings(|settings| settings.solid_pieces = true);
        let (view, target) = (desk.view(), desk.round().stage.centre());
        desk.command(Command::Pick(index));
        desk.command(Command::TurnRight);
        assert_near(desk.angle(index), 45.0, 1e-6);
        desk.carry(index, target);
        desk.wait(1.0);
        assert!(desk.pieces()[index].pose.position.is_within(31.0, target) && desk.view() == view, "{index}");
    }
}

#[test]
fn hard_knows_a_mirror_image_which_one_move_puts_right() {
    let mut desk = Desk::playing("swan", Level::Hard);
    let stage = desk.round().stage.clone();
    let turned = posed(&stage.solution, Pose::new(Point::ZERO, stage.card_degrees, true));
    Player::new(2).build(&mut desk, &posed(&turned, Pose::at(stage.centre() - bounds(&turned).centre())), false);
    assert_eq!(desk.round().outcome(), Outcome::Mirrored);
    desk.perform(Action::Mirror);
    assert!(desk.is_won());
}

#[test]
fn on_an_upright_screen_the_tray_lies_below_and_turning_the_screen_loses_nothing() {
    let mut desk = Desk::playing("swan", Level::Easy);
    let (beside, stage) = (desk.snapshot(), desk.round().stage.clone());
    desk.sized(370.0, 620.0);
    assert!(bounds(desk.pieces()).min.y > stage.outline.bounds().max.y && !desk.round().can_reset());
    desk.put(0, &stage.solution[0]);
    assert!(difference(&desk.again().pieces()[1..], &beside[1..]) < 1e-6);
    desk.sized(1200.0, 620.0);
    assert!(desk.lies_on(0, &stage.solution[0]));
    desk.perform(Action::Undo);
    assert_eq!(desk.pieces(), beside);
}

#[test]
fn a_stray_piece_makes_way_for_the_tray_of_another_screen() {
    let mut desk = Desk::playing("swan", Level::Easy);
    let below = desk.round().stage.tray_for(Point::new(370.0, 620.0));
    desk.sized(620.0, 619.0);
    desk.hold_keys(false, true);
    desk.carry(5, below[0].pose.position);
    desk.sized(370.0, 620.0);
    assert_eq!(desk.round().stage.moved(desk.pieces()), [5]);
    assert!(overlaps(desk.pieces()).is_empty());
}

#[test]
fn hard_says_when_all_the_pieces_make_something_else_and_starting_over_says_how_to_go_back() {
    let mut desk = Desk::playing("swan", Level::Hard);
    let other = Desk::playing("square", Level::Hard).round().stage.solution.clone();
    Player::new(2).build(&mut desk, &other, false);
    assert_eq!(desk.round().outcome(), Outcome::Unlike);
    desk.perform(Action::Reset);
    assert!(desk.notices(NoticeKind::Info).concat().contains("Undo"));
}

#[test]
fn pentominoes_go_by_their_letters() {
    let mut desk = Desk::new();
    desk.studio.open(crate::game::Source::Free("pentominoes".to_owned()), crate::app::tabs::Tab::Play);
    desk.wait(0.0);
    let mut letters: Vec<char> = desk.round().stage.pentominoes.iter().map(|pentomino| pentomino.letter).collect();
    letters.sort_unstable();
    assert_eq!(String::from_iter(letters), "FILNPTUVWXYZ");
    assert!(Desk::new().round().stage.pentominoes.is_empty());
}

#[test]
fn a_piece_in_the_middle_of_a_figure_of_cells_docks_to_them() {
    for name in ["hexiamonds/duck", "pentominoes/heart"] {
        let mut desk = Desk::playing(name, Level::Easy);
        for (index, place) in desk.round().stage.solution.clone().iter().enumerate() {
            desk.studio.tabs.with_round(crate::app::play::Round::reset);
            desk.put(index, &place.at(place.pose.moved(Point::new(9.0, -8.0))));
            assert!(desk.lies_on(index, place), "{name} {index}");
        }
    }
}
