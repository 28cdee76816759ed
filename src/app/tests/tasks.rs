//! Playing each kind of task.

use super::Desk;
use super::player::{Hands as _, pose_for};
use crate::app::actions::Action;
use crate::app::board::{Command, Input};
use crate::app::events::NoticeKind;
use crate::app::play::{Outcome, Round};
use crate::format::puzzle_xml;
use crate::game::{Attempt, Layout, Referee, Repeat, Score, Stage};
use crate::geometry::{Point, Pose, signed_degrees};
use crate::model::{Level, Parameters, Piece, Puzzle, Task, bounds, posed};
use crate::records::bookmark::{SavedBoard, ShortKey};
use crate::testing::{assert_same_ground, drawn_pieces, shipped_data};

/// Three dominoes lie in a rectangle in two distinct ways. The second has an image that is turned, and mirrored too.
pub const UPRIGHT: [&str; 2] = ["abc", "abc"];
pub const LEFT_UPRIGHT: [&str; 2] = ["abb", "acc"];
pub const RIGHT_UPRIGHT: [&str; 2] = ["bba", "cca"];

pub fn pieces(rows: &[&str]) -> Vec<Piece> {
    drawn_pieces(rows, Point::new(80.0, 80.0))
}

pub fn task(rows: &[&str], given: &[usize], task: Task) -> Puzzle {
    let mut puzzle = Puzzle { title: "Task".to_owned(), task, ..Puzzle::of(pieces(rows)) };
    for &index in given {
        puzzle.pieces[index].is_given = true;
    }
    puzzle
}

pub fn playing(puzzle: &Puzzle, level: Level) -> Desk {
    let mut desk = Desk::new();
    desk.studio.tabs.set_level(level);
    desk.open(&desk.write("task.xml", puzzle_xml::write(puzzle)));
    desk
}

/// Lays pieces from the tray on `places`, which are relative to the figure's top left corner.
pub fn lay(desk: &mut Desk, places: &[Piece]) {
    let stage = desk.round().stage.clone();
    for place in posed(places, Pose::at(bounds(&stage.solution).min)) {
        let (pieces, taken) = (desk.snapshot(), stage.placed(desk.pieces()));
        let suits = |index: &usize| !taken.contains(index) && pieces[*index].shape.pose_onto(&place.shape).is_some();
        let index = (0..pieces.len()).find(suits).unwrap();
        let turn = signed_degrees(pose_for(&pieces[index], &place).degrees - pieces[index].pose.degrees);
        desk.command(Command::Pick(index));
        if turn.abs() > 1.0 {
            desk.turn(turn);
        }
        desk.command(Command::Cancel);
        desk.carry(index, place.pose.position + Point::new(2.0, -2.0));
        desk.wait(0.0);
    }
}

fn referee(puzzle: &Puzzle) -> Referee {
    Referee::new(puzzle, &Parameters::default())
}

fn last_win(desk: &Desk) -> Score {
    Score::clone(desk.studio.tabs.play.roster.progress().latest_win(Some(desk.round().stage.shape)).unwrap())
}

#[test]
fn a_given_piece_stays_whatever_is_done_and_the_others_win_around_it() {
    let puzzle = task(&LEFT_UPRIGHT, &[0], Task::default());
    for level in Level::ALL {
        let mut desk = playing(&puzzle, level);
        let given = desk.pieces()[0].clone();
        assert_eq!(given, desk.round().stage.solution[0]);
        desk.shift(0, 150.0, 0.0);
        desk.command(Command::Pick(0));
        assert_eq!((desk.board().selected(), desk.notices(NoticeKind::Refusal).len()), (None, 2));
        for _ in 0..4 {
            desk.command(Command::PickNext);
            assert_ne!(desk.board().selected(), Some(0));
        }
        desk.command(Command::Cancel);
        desk.trace(&desk.board().camera.viewport.corners()[..3]);
        desk.send(Input::Release);
        assert!(desk.board().selection().len() == 2 && !desk.board().selection().contains(&0));
        desk.command(Command::Cancel);
        lay(&mut desk, &pieces(&UPRIGHT)[1..2]);
        assert!(!Action::Mirror.is_offered(&desk.studio));
        let mut desk = desk.again();
        assert_eq!((desk.round().built().len(), &desk.pieces()[0]), (1, &given), "{level:?}");
        lay(&mut desk, &pieces(&UPRIGHT)[2..]);
        assert!(desk.is_won() && desk.pieces()[0] == given, "{level:?}");
        assert!(last_win(&desk).is_accepted_by(&referee(&puzzle)));
    }
}

#[test]
fn any_choice_of_pieces_wins_unless_a_number_is_stated_and_spares_may_lie_about() {
    let spared = |is_counted| {
        task(&["aa", "aa", "bb"], &[], Task { spares: pieces(&["ab", "ab"]), is_counted, ..Task::default() })
    };
    for level in Level::ALL {
        let mut desk = playing(&spared(false), level);
        desk.shift(0, -25.0, 0.0);
        lay(&mut desk, &pieces(&["aa", "bb", "cc"]));
        assert!(desk.is_won(), "{level:?}");
        let win = last_win(&desk);
        assert_eq!(win.arranged(&spared(false)).unwrap().len(), 3);
        assert!(win.is_accepted_by(&referee(&spared(false))));
        assert!(!win.is_accepted_by(&referee(&spared(true))));

        let mut desk = playing(&spared(true), level);
        lay(&mut desk, &pieces(&["aa", "bb", "cc"]));
        assert_eq!(desk.round().outcome(), Outcome::Miscounted, "{level:?}");
        desk.perform(Action::ShowMe);
        desk.wait(0.0);
        assert_eq!((desk.round().outcome(), desk.round().figure_pieces().len()), (Outcome::Shown, 2), "{level:?}");
    }
}

#[test]
fn other_groups_of_the_same_area_do_not_hide_the_one_that_is_being_built() {
    let spares = [pieces(&["aaaa"]), pieces(&["aa", "aa"])].concat();
    let mut desk = playing(&task(&["aa", "bb"], &[], Task { spares, ways: Some(2), ..Task::default() }), Level::Medium);
    desk.command(Command::Zoom(0.5));
    lay(&mut desk, &posed(&pieces(&["aaaa"]), Pose::at(Point::new(0.0, -200.0))));
    lay(&mut desk, &posed(&pieces(&["aa", "aa"]), Pose::at(Point::new(0.0, 230.0))));
    assert_eq!(desk.round().outcome(), Outcome::NewWay);
    lay(&mut desk, &pieces(&["aa", "bb"]));
    assert!(desk.is_won());
}

#[test]
fn a_mirror_task_shows_its_axis_and_no_silhouette_on_any_level() {
    let puzzle = task(&["aabb", ".cd.", ".cd."], &[0, 2], Task { is_mirror: true, ..Task::default() });
    for level in Level::ALL {
        let mut desk = playing(&puzzle, level);
        desk.studio.tabs.play.change_settings(|settings| settings.little_ones = level == Level::Easy);
        desk.open(&desk.path("task.xml"));
        let (round, stage) = (desk.round(), &desk.round().stage);
        let axis = stage.axis.unwrap();
        assert!([axis.from, axis.to].iter().all(|end| (end.x - stage.centre().x).abs() < 1e-6));
        assert!(
            round.card().is_none()
                && !stage.has_silhouette()
                && !stage.has_slots
                && round.board.rules.outline.is_none()
        );
        lay(&mut desk, &pieces(&["..a.", "..ab", "...b"]));
        assert_eq!(desk.round().outcome(), Outcome::Unlike, "{level:?}");
        desk.perform(Action::Reset);
        lay(&mut desk, &pieces(&["..bb", "..d.", "..d."]));
        assert!(desk.is_won(), "{level:?}");
    }
}

#[test]
fn each_new_way_is_kept_and_a_repeat_is_recognised() {
    let puzzle = task(&UPRIGHT, &[], Task { ways: Some(2), ..Task::default() });
    let mut desk = playing(&puzzle, Level::Easy);
    lay(&mut desk, &pieces(&LEFT_UPRIGHT));
    assert_eq!((desk.round().outcome(), desk.round().found_ways().len()), (Outcome::NewWay, 1));
    desk.perform(Action::Reset);
    let mut desk = desk.again();
    for (rows, how) in [(RIGHT_UPRIGHT, Repeat::Turned), (LEFT_UPRIGHT, Repeat::Same)] {
        lay(&mut desk, &pieces(&rows));
        assert_eq!((desk.round().outcome(), desk.round().found_ways().len()), (Outcome::RepeatedWay(0, how), 1));
        desk.perform(Action::Reset);
    }
    desk.perform(Action::ShowMe);
    desk.wait(0.0);
    assert_eq!((desk.round().outcome(), desk.round().found_ways().len()), (Outcome::Shown, 1));
    desk.perform(Action::Reset);
    lay(&mut desk, &pieces(&UPRIGHT));
    assert!(desk.is_won());
    let (referee, win) = (referee(&puzzle), last_win(&desk));
    assert!(win.is_accepted_by(&referee));
    for ways in [vec![], vec![win.pieces.clone(); 2], vec![win.pieces.clone(), Layout::default()]] {
        assert!(!Score { ways, ..win.clone() }.is_accepted_by(&referee));
    }
    desk.studio.tabs.with_round(Round::reset);
    assert!(desk.round().found_ways().is_empty());
}

#[test]
fn a_task_that_asks_for_more_ways_than_there_are_is_won_with_all_of_them() {
    let puzzle = task(&UPRIGHT, &[], Task { ways: Some(9), ..Task::default() });
    let mut desk = playing(&puzzle, Level::Medium);
    for rows in [UPRIGHT, LEFT_UPRIGHT] {
        desk.studio.tabs.with_round(Round::reset);
        lay(&mut desk, &pieces(&rows));
    }
    assert!(desk.is_won() && desk.round().wanted_ways() == Some(2));
    assert!(last_win(&desk).is_accepted_by(&referee(&puzzle)));
}

#[test]
fn a_stored_board_and_a_bookmark_keep_the_ways_that_were_found() {
    let spares = pieces(&["aa", "aa"]);
    let puzzle = task(&LEFT_UPRIGHT, &[0], Task { spares, ways: Some(3), ..Task::default() });
    let stored: Attempt = serde_json::from_str(include_str!("../../../tests/fixtures/task-board-1.json")).unwrap();
    let bookmarked = SavedBoard::of(&stored, &puzzle, ShortKey::of(1)).unwrap().attempt(&puzzle, stored.shape);
    let stage = Stage::new(&puzzle, Level::Easy, shipped_data());
    for attempt in [stored, bookmarked] {
        assert_eq!(stage.pieces_of(&attempt), stage.start);
        let [way] = &attempt.ways[..] else { panic!("{attempt:?}") };
        let laid = posed(&way.laid(&stage.start, stage.centre()).unwrap(), Pose::at(-bounds(&stage.solution).min));
        assert_same_ground(&laid, &pieces(&["baa", "baa"]), 1e-6);
    }
}
