//! Hints and "Show me".

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::Desk;
use super::player::{Hands as _, Player, pose_for};
use crate::app::actions::Action;
use crate::app::board::Command;
use crate::app::play::{Outcome, Round};
use crate::geometry::{Point, Pose, signed_degrees};
use crate::model::{Level, Piece, posed};
use crate::testing::shipped_puzzles;

impl Desk {
    /// Asks for hints until there is no more to tell, and returns the sentence of each step.
    fn ask_all(&mut self) -> Vec<String> {
        let mut headings = Vec::new();
        while self.round().has_more_hints() {
            self.studio.tabs.with_round(Round::hint);
            headings.push(self.round().advice().unwrap().tip.unwrap().to_string());
        }
        headings
    }

    /// Puts a piece exactly on a place, or as nearly as docking lets it.
    pub fn put(&mut self, index: usize, place: &Piece) {
        self.command(Command::Pick(index));
        if pose_for(&self.pieces()[index], place).flipped != self.pieces()[index].pose.flipped {
            self.command(Command::Flip);
        }
        let pose = pose_for(&self.pieces()[index], place);
        // A twist in mid-air, so that nothing docks before the piece is over its place.
        self.lift(index, pose.position);
        let degrees = signed_degrees(pose.degrees - self.pieces()[index].pose.degrees);
        self.send(crate::app::board::Input::Pinch { at: Point::ZERO, factor: 1.0, degrees, step: Point::ZERO });
        self.send(crate::app::board::Input::Release);
    }

    /// Does as the hints say until they stop. Returns the number of moves.
    fn follow_hints(&mut self) -> usize {
        for moves in 0..4 * self.pieces().len() {
            self.ask_all();
            let Some((index, ghost)) = self.round().advice().and_then(|advice| advice.next.zip(advice.ghost)) else {
                return moves;
            };
            self.put(index, &self.pieces()[index].at(ghost));
        }
        usize::MAX
    }

    fn zoom_out(&mut self) {
        self.command(Command::ResetView);
        self.wait(1.0);
        self.command(Command::Zoom(0.4));
    }
}

#[test]
fn following_hints_from_random_boards_good_and_bad_always_wins() {
    let mut random = Pcg64Mcg::seed_from_u64(11);
    let mut desk = Desk::new();
    // A long run takes every puzzle of up to seven pieces, and the usual one a sample of them.
    let (seeds, stride) = std::env::var("TANGRAM_SEEDS").map_or((1, 7), |seeds| (seeds.parse().unwrap(), 1));
    let small = shipped_puzzles().iter().filter(|(_, puzzle)| puzzle.pieces.len() <= 7);
    let (names, mut losses): (Vec<&String>, _) = (small.map(|(name, _)| name).step_by(stride).collect(), Vec::new());
    for (name, level, seed) in
        names.iter().flat_map(|name| (0..2 * seeds).map(move |seed| (name, Level::ALL[seed % 2], seed)))
    {
        desk.studio.tabs.set_level(level);
        desk.choose(name);
        desk.studio.tabs.with_round(Round::reset);
        desk.zoom_out();
        let mut anywhere =
            |reach: f64| Point::new(random.random_range(-reach..reach), random.random_range(-reach..reach));
        let stage = desk.round().stage.clone();
        let goal = posed(&stage.solution, Pose::at(anywhere(120.0) * f64::from(level as u8)));
        for (index, place) in goal.iter().enumerate() {
            let Point { x: kind, y: turn } = anywhere(4.0);
            if kind > 1.0 {
                desk.put(index, place);
            } else if kind > -1.5 {
                let wrong = Pose::new(goal[0].pose.position + anywhere(150.0), 45.0 * turn.round(), turn > 2.0);
                desk.put(index, &desk.pieces()[index].at(wrong));
            }
        }
        let moves = desk.follow_hints();
        if !desk.is_won() || moves > 14 {
            losses.push((name, level, seed, moves));
        }
    }
    assert_eq!(losses, []);
}

#[test]
fn following_hints_wins_every_scene_from_a_bad_start() {
    let mut desk = Desk::playing("cat", Level::Easy);
    for name in shipped_puzzles().keys().filter(|name| name.starts_with("scenes/")) {
        desk.choose(name);
        desk.zoom_out();
        desk.carry(0, desk.round().stage.centre());
        desk.follow_hints();
        assert!(desk.is_won(), "{name}");
    }
}

#[test]
fn following_hints_wins_with_every_piece_set() {
    let mut desk = Desk::new();
    for (name, xml) in super::a_figure_of_each_set(&desk) {
        desk.open(&desk.write("set.xml", xml));
        desk.zoom_out();
        let centre = desk.round().stage.centre();
        desk.carry(0, centre);
        desk.carry(1, centre + Point::new(70.0, 50.0));
        desk.follow_hints();
        assert!(desk.is_won(), "{name}");
    }
}

#[test]
fn a_hint_names_a_piece_and_its_need_at_once_then_its_place_and_counts_once_for_each_piece() {
    let mut desk = Desk::playing("house", Level::Easy);
    let stage = desk.round().stage.clone();
    desk.put(0, &stage.solution[0]);
    let told = desk.ask_all();
    assert!(
        told.len() == 2 && told[0].starts_with("Take the large triangle next. It ") && told[1].ends_with(" here."),
        "{told:?}"
    );
    desk.studio.tabs.with_round(Round::hide_hint);
    let mut desk = desk.again();
    desk.ask_all();
    assert_eq!(desk.round().attempt().hints, 1);

    desk.hold_keys(false, true);
    desk.carry(5, stage.outline.bounds().corners()[2] - Point::new(70.0, 0.0));
    desk.studio.tabs.with_round(Round::hint);
    assert_eq!((desk.round().advice().unwrap().next, desk.round().attempt().hints), (Some(5), 2));
}

#[test]
fn a_hint_tells_a_piece_that_wants_turning_from_one_that_wants_flipping() {
    for (index, command, words) in [(2, Command::TurnLeft, "has to be turned"), (6, Command::Flip, "has to be flipped")]
    {
        let mut desk = Desk::playing("step-1", Level::Easy);
        for (piece, place) in desk.round().stage.solution.clone().iter().enumerate().skip(1) {
            desk.put(piece, place);
        }
        desk.command(Command::Pick(index));
        desk.command(command);
        let first = desk.ask_all().remove(0);
        assert!(first.contains("in the right place") && first.contains(words), "{first}");
    }
}

#[test]
fn hints_go_on_from_a_dissection_that_is_not_the_stored_one() {
    let mut desk = Desk::playing("square", Level::Easy);
    let stage = desk.round().stage.clone();
    let other = posed(&stage.solution, Pose::carrying(stage.centre(), stage.centre(), 180.0));
    for (index, place) in other[..4].iter().enumerate() {
        desk.put(index, place);
    }
    assert!(desk.ask_all()[0].starts_with("Take the"));
    assert_eq!(desk.follow_hints(), 3);
    assert!(desk.is_won());
}

#[test]
fn on_medium_hints_find_the_figure_wherever_it_is_being_built() {
    let mut desk = Desk::playing("square", Level::Medium);
    desk.zoom_out();
    let goal = posed(&desk.round().stage.solution, Pose::at(Point::new(140.0, 170.0)));
    desk.put(0, &goal[0]);
    desk.put(1, &goal[1]);
    assert!((desk.round().covered() - 0.5).abs() < 0.02);
    assert_eq!(desk.follow_hints(), 5);
    assert!(desk.is_won() && super::difference(&desk.pieces()[..2], &goal[..2]) < 0.01);
}

#[test]
fn the_ghost_stays_while_its_piece_is_turned() {
    let mut desk = Desk::playing("house", Level::Easy);
    desk.ask_all();
    let advice = desk.round().advice().unwrap();
    desk.command(Command::Pick(advice.next.unwrap()));
    desk.command(Command::TurnLeft);
    assert_eq!(desk.round().advice().unwrap().ghost, advice.ghost);
    desk.shift((advice.next.unwrap() + 1) % 7, 0.0, 90.0);
    assert_eq!(desk.round().advice(), None);
}

#[test]
fn show_me_finishes_the_figure_can_be_undone_and_is_no_win() {
    let mut desk = Desk::playing("swan", Level::Easy);
    desk.put(0, &desk.round().stage.solution[0].clone());
    let before = desk.snapshot();
    desk.studio.tabs.with_round(Round::show_me);
    assert_eq!(desk.round().outcome(), Outcome::Shown);
    assert!(desk.board().is_moving(desk.studio.now().seconds + 2.0));
    desk.wait(5.0);

    // Neither a move out and back, nor a redo, nor a restart turns it into a win.
    desk.command(Command::Pick(2));
    desk.command(Command::TurnLeft);
    desk.command(Command::TurnRight);
    assert_eq!(desk.again().round().outcome(), Outcome::Shown);
    (0..3).for_each(|_| desk.perform(Action::Undo));
    assert_eq!(desk.pieces(), before);
    desk.perform(Action::Redo);
    assert_eq!(desk.round().outcome(), Outcome::Shown);
    assert_eq!(desk.studio.tabs.play.roster.progress().scores(), []);

    desk.perform(Action::Undo);
    assert!(Player::new(1).play(&mut desk));
    assert_eq!(desk.studio.tabs.play.roster.progress().scores()[0].hints, 6);
}

#[test]
fn hard_has_no_hints_but_can_be_given_up() {
    let mut desk = Desk::playing("swan", Level::Hard);
    desk.studio.tabs.with_round(Round::hint);
    assert_eq!(desk.round().advice(), None);
    desk.studio.tabs.with_round(Round::show_me);
    assert_eq!(desk.round().outcome(), Outcome::Shown);
    assert!(signed_degrees(8.0 * desk.round().stage.card_degrees).abs() > 60.0);
}

#[test]
fn a_win_counts_the_distinct_solutions() {
    let mut desk = Desk::playing("triangle", Level::Easy);
    assert!(Player::new(1).play(&mut desk));
    desk.wait(0.0);
    assert_eq!((desk.round().tally().known, desk.round().tally().is_complete), (6, true));
}

#[test]
fn of_two_equal_pieces_a_hint_takes_the_one_that_needs_no_turning() {
    let mut desk = Desk::playing("step-2", Level::Easy);
    desk.perform(Action::Hint);
    let advice = desk.round().advice().unwrap();
    assert!(advice.next == Some(1) && advice.tip.unwrap().to_string().contains("needs no turning"), "{advice:?}");
    assert_eq!(desk.round().board.selection(), [1]);
}

#[test]
fn a_piece_that_still_waits_is_no_fault() {
    let mut desk = Desk::playing("step-1", Level::Easy);
    for (index, place) in desk.round().stage.solution.clone().iter().enumerate().filter(|(index, _)| *index != 4) {
        desk.put(index, place);
    }
    assert!(desk.round().covered() > 0.9 && desk.round().outcome() == Outcome::Building);
}
