//! A puzzle of any kind can be won by an unsteady hand, and nothing else wins.

use super::player::{Hands as _, Player, pose_for};
use super::{Desk, difference};
use crate::app::board::{Command, Input};
use crate::app::play::Outcome;
use crate::format::puzzle_xml;
use crate::geometry::{Point, Pose};
use crate::model::{Level, Puzzle, overlaps, posed};

#[test]
fn the_simulated_player_wins_with_every_other_piece_set() {
    let mut desk = Desk::new();
    for (name, xml) in super::a_figure_of_each_set(&desk) {
        let path = desk.write("set.xml", xml);
        for level in Level::ALL {
            desk.studio.tabs.set_level(level);
            desk.open(&path);
            assert!(Player::new(7).play(&mut desk), "{name} on {level:?}");
        }
    }
}

#[test]
fn a_loosely_docked_file_is_one_shape_and_can_be_won() {
    let mut desk = Desk::playing("house", Level::Easy);
    let (rings, mut pieces) = (desk.round().stage.outline.rings.len(), desk.round().stage.solution.clone());
    for (piece, index) in pieces.iter_mut().zip(0..) {
        piece.pose.position += Point::heading(137.0 * f64::from(index)) * 0.6;
    }
    assert!(!overlaps(&pieces).is_empty());
    desk.open(&desk.write("loose.xml", puzzle_xml::write(&Puzzle::of(pieces))));
    assert_eq!(desk.round().stage.outline.rings.len(), rings);
    assert!(Player::new(1).play(&mut desk));
}

#[test]
fn a_figure_built_from_the_card_settles_into_an_exact_one() {
    let mut desk = Desk::playing("runner", Level::Medium);
    assert!(Player::new(5).play(&mut desk));
    let stage = desk.round().stage.clone();
    let verdict = crate::verify::verify_exactly(&stage.outline, &stage.solution, desk.pieces(), stage.mode);
    assert!(verdict.is_solved());
}

#[test]
fn each_level_allows_its_own_alignment_and_no_mirror_image() {
    let attempts = |centre: Point, shown: f64| {
        let to = centre + Point::new(30.0, 60.0);
        let mirror = Pose::new(Point::new(2.0 * centre.x, 0.0), 0.0, true);
        [
            Pose::carrying(centre, to, shown),
            Pose::carrying(centre, to, shown + 90.0),
            mirror.then(Pose::carrying(centre, centre, shown)),
        ]
    };
    for (level, expected) in
        [(Level::Easy, [false; 3]), (Level::Medium, [true, false, false]), (Level::Hard, [true, true, false])]
    {
        let wins = [0, 1, 2].map(|index| {
            let mut desk = Desk::playing("swan", level);
            let stage = desk.round().stage.clone();
            Player::new(2).build(
                &mut desk,
                &posed(&stage.solution, attempts(stage.centre(), stage.card_degrees)[index]),
                false,
            );
            desk.is_won()
        });
        assert_eq!(wins, expected, "{level:?}");
    }
}

#[test]
fn the_verifier_runs_after_a_key_as_after_a_drop() {
    let mut desk = Desk::playing("square", Level::Easy);
    assert!(Player::new(3).play(&mut desk));
    let solved = desk.snapshot();
    desk.command(Command::Pick(0));
    for (there, back) in [
        (Command::Nudge(Point::new(0.0, 2.0)), Command::Nudge(Point::new(0.0, -2.0))),
        (Command::TurnLeft, Command::TurnRight),
    ] {
        desk.command(Command::Pick(0));
        desk.command(there);
        assert!(!desk.is_won());
        desk.command(back);
        assert!(desk.is_won());
    }
    assert!(difference(&solved, desk.pieces()) < 1e-9);
}

#[test]
fn on_easy_a_figure_whose_pieces_have_put_each_other_off_settles_at_a_docked_drop() {
    let mut desk = Desk::playing("square", Level::Easy);
    assert!(Player::new(3).play(&mut desk));
    let solved = desk.snapshot();
    desk.hold_keys(false, true);
    for (index, piece) in solved.iter().enumerate() {
        desk.carry(index, piece.pose.position + Point::new(10.0, 0.0));
    }
    assert!(!desk.is_won());
    desk.hold_keys(false, false);
    desk.shift(4, 1.0, 1.0);
    assert!(desk.is_won() && difference(&solved, desk.pieces()) < 1e-3);
}

#[test]
fn a_near_miss_says_what_is_wrong() {
    let mut desk = Desk::playing("square", Level::Easy);
    assert!(Player::new(3).play(&mut desk));
    let place = desk.pieces()[4].clone();
    desk.hold_keys(false, true);
    desk.shift(4, 14.0, 14.0);
    assert!(
        matches!(desk.round().outcome(), Outcome::Nearly(fault) if fault.place.is_within(150.0, place.pose.position))
    );
    desk.send(Input::Modifiers(crate::app::board::Modifiers::default()));
    desk.carry(4, pose_for(&desk.pieces()[4], &place).position);
    assert!(desk.is_won());
}

#[test]
fn from_the_card_a_piece_widens_a_gap_that_is_a_little_too_narrow() {
    use crate::testing::rectangle;
    for (gap, fits) in [(98.5, true), (93.0, true), (70.0, false)] {
        let mut desk = Desk::playing("cat", Level::Medium);
        let blocks = [0.0, 100.0, 200.0, 300.0].map(|left| rectangle(left, 0.0, 100.0, 100.0));
        desk.open(&desk.write("row.xml", puzzle_xml::write(&Puzzle::of(blocks.into()))));
        desk.command(Command::Zoom(0.5));
        desk.hold_keys(false, true);
        desk.carry(0, Point::new(500.0, 500.0));
        desk.carry(1, Point::new(600.0 + gap, 501.0));
        desk.hold_keys(false, false);
        desk.carry(2, Point::new(598.0, 504.0));
        assert_eq!(desk.pieces()[2].pose.position.is_within(12.0, Point::new(600.0, 500.0)), fits, "{gap}");
        assert!(overlaps(desk.pieces()).iter().all(|overlap| overlap.depth < 1e-3));
    }
}

#[test]
fn on_hard_a_figure_settles_even_where_its_farthest_piece_is_askew() {
    for seed in [11, 15] {
        assert!(Player::new(seed).play(&mut Desk::playing("butterfly", Level::Hard)));
    }
}
