//! A simulated player. It knows where it wants each piece, and has only a person's gestures, and a
//! person's unsteady hand, to get it there.

use std::collections::BTreeMap;

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use crate::app::board::{Board, Command, Input, Knob, Ring, View};
use crate::app::play::{Outcome, Round};
use crate::app::studio::Studio;
use crate::effort::Effort;
use crate::geometry::{Bounds, Point, Pose, signed_degrees};
use crate::model::{Level, Piece, Puzzle, posed};
use crate::solve::Survey;

/// How far from its place the player may drop a piece when the silhouette is on the board, in board units.
const MAX_MISS_WITH_OUTLINE: f64 = 15.0;
/// How far from its place the player may drop a piece when building from a card, in board units.
const MAX_MISS_WITHOUT_OUTLINE: f64 = 8.0;
/// How far from the angle that it wants the player may turn a piece.
const MAX_SKEW_DEGREES: f64 = 15.0;
/// Once all pieces are placed, a piece that is more than this many board units off is dropped once more.
const FINAL_TOLERANCE: f64 = 3.0;
/// A piece that lands more than this many board units off is dropped once more, before anything is built on it.
const IMMEDIATE_TOLERANCE: f64 = 15.0;
/// The factor by which the player zooms the view, to have room for turning pieces.
const ZOOM: f64 = 0.55;

/// The place of each piece that is to be part of the figure, by the piece's index on the board.
type Goal = BTreeMap<usize, Piece>;

/// The gestures of a person, for anything that can pass input to a studio.
pub trait Hands {
    fn studio(&self) -> &Studio;
    fn send(&mut self, input: Input);
    fn wait(&mut self, seconds: f64);
    /// Puts the pieces back into the tray, as the player does between two ways.
    fn start_again(&mut self);

    fn board(&self) -> &Board {
        self.studio().tabs.board().unwrap().0
    }

    fn pieces(&self) -> &[Piece] {
        self.studio().tabs.board().unwrap().1
    }

    fn view(&self) -> View {
        self.board().camera.view(self.studio().now().seconds)
    }

    fn is_won(&self) -> bool {
        matches!(self.studio().tabs.round().map(Round::outcome), Some(Outcome::Won(_)))
    }

    /// Whether what has been built has won, or has been kept as a new way.
    fn is_accepted(&self) -> bool {
        matches!(self.studio().tabs.round().map(Round::outcome), Some(Outcome::Won(_) | Outcome::NewWay))
    }

    fn ring(&self) -> Option<Ring> {
        self.board().ring(self.pieces(), self.studio().now().seconds)
    }

    fn knob(&self, knob: Knob) -> Point {
        self.ring().unwrap().place_of(knob).unwrap()
    }

    /// Returns a screen position at which the piece at `index` can be pressed, clear of other pieces and of the knobs.
    fn grip(&self, index: usize) -> Point {
        let order = self.board().order();
        let above = &order[order.iter().position(|&other| other == index).unwrap() + 1..];
        let spots = self.pieces()[index].parts().flat_map(|part| {
            let centre = part.centroid();
            [0.0, 0.5, 0.85]
                .into_iter()
                .flat_map(move |share| part.corners.clone().into_iter().map(move |corner| centre.lerp(corner, share)))
        });
        let knobs = self.ring().map(|ring| ring.knobs).unwrap_or_default();
        let mut spots = spots
            .filter(|&spot| above.iter().all(|&other| !self.pieces()[other].polygon().contains(spot)))
            .map(|spot| self.view().to_screen(spot));
        spots.find(|&spot| knobs.iter().all(|(_, knob)| !knob.is_within(23.0, spot))).expect("the piece is buried")
    }

    fn click(&mut self, at: Point) {
        self.send(Input::Press(at));
        self.send(Input::Release);
    }

    /// Presses at the first place and moves through the others, without letting go.
    fn trace(&mut self, path: &[Point]) {
        self.wait(0.6);
        self.send(Input::Press(path[0]));
        path[1..].iter().for_each(|&at| self.send(Input::Move(at)));
    }

    /// Picks the piece up and holds its centroid over a place on the board.
    fn lift(&mut self, index: usize, to: Point) {
        let from = self.grip(index);
        let step = self.view().to_screen(to) - self.view().to_screen(self.pieces()[index].pose.position);
        self.trace(&[from, from + Point::new(0.0, -20.0), from + step * 0.5, from + step * 0.9, from + step]);
    }

    fn carry(&mut self, index: usize, to: Point) {
        self.lift(index, to);
        self.send(Input::Release);
    }

    fn flip(&mut self, index: usize) {
        self.wait(0.6);
        let at = self.grip(index);
        self.click(at);
        self.click(at);
    }

    /// Turns the selected piece by `degrees`, by dragging its turn knob.
    fn turn(&mut self, degrees: f64) {
        self.wait(0.6);
        let centre = self.ring().unwrap().centre;
        let arm = self.knob(Knob::Turn) - centre;
        // A drag that hardly moves would be a tap.
        let path =
            [0.0, 20.0_f64.copysign(degrees)].into_iter().chain([0.25, 0.5, 0.75, 1.0].map(|share| share * degrees));
        self.trace(&path.map(|turn| centre + arm.turned(turn)).collect::<Vec<Point>>());
        self.send(Input::Release);
    }
}

/// The pose that lays `piece` on `place` with the least turning, and no flip that is not needed.
pub fn pose_for(piece: &Piece, place: &Piece) -> Pose {
    let effort = |pose: &Pose| {
        (pose.flipped != piece.pose.flipped, signed_degrees(pose.degrees - piece.pose.degrees).abs() as i64)
    };
    piece.shape.poses_onto(&place.shape).map(|onto| onto.then(place.pose)).min_by_key(effort).unwrap()
}

pub struct Player {
    random: Pcg64Mcg,
    /// How many pieces the player has put in place.
    pub drops: usize,
    /// How many times the player has had to drop a piece again.
    pub corrections: usize,
    max_miss: f64,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { random: Pcg64Mcg::seed_from_u64(seed), drops: 0, corrections: 0, max_miss: 0.0 }
    }

    /// Builds the round's figure as the board or the card shows it, in as many ways as the round asks for. Returns
    /// whether that won.
    pub fn play(&mut self, hands: &mut impl Hands) -> bool {
        let round = hands.studio().tabs.round().unwrap();
        let (stage, task) =
            (round.stage.clone(), Puzzle { pieces: round.stage.solution.clone(), ..Puzzle::clone(&round.pick.puzzle) });
        let has_outline = stage.level == Level::Easy && !task.task.is_mirror;
        // Given pieces fix the figure's place.
        let aside = if stage.level == Level::Easy || task.has_given() { Point::ZERO } else { Point::new(37.0, -21.0) };
        let motion = Pose::carrying(stage.centre(), stage.centre() + aside, stage.card_degrees);
        let ways = match task.task.ways {
            Some(count) => Survey::of(&task, Effort::UNLIMITED).solutions[..count as usize].to_vec(),
            None => vec![task.pieces],
        };
        hands.send(Input::Command(Command::Zoom(ZOOM)));
        for (rank, way) in ways.iter().enumerate() {
            if rank > 0 {
                hands.start_again();
            }
            self.lay(hands, posed(way, motion), has_outline);
        }
        hands.is_won()
    }

    /// Lays a piece of the right shape on each of `places`.
    pub fn lay(&mut self, hands: &mut impl Hands, places: Vec<Piece>, has_outline: bool) {
        let goal = assigned(hands.pieces(), places);
        self.build_goal(hands, &goal, has_outline);
    }

    /// Moves each piece to the place at its index in `places`. Unless it `has_outline` to go by, the player judges each
    /// place from the pieces around it.
    pub fn build(&mut self, hands: &mut impl Hands, places: &[Piece], has_outline: bool) {
        hands.send(Input::Command(Command::Zoom(ZOOM)));
        self.build_goal(hands, &places.iter().cloned().enumerate().collect(), has_outline);
    }

    fn build_goal(&mut self, hands: &mut impl Hands, goal: &Goal, has_outline: bool) {
        self.max_miss = if has_outline { MAX_MISS_WITH_OUTLINE } else { MAX_MISS_WITHOUT_OUTLINE };
        let mut placed: Vec<usize> = goal.keys().copied().filter(|index| goal[index].is_given).collect();
        let given = placed.len();
        while let Some(index) = next_piece(goal, &placed) {
            let around = if has_outline { &[] } else { &placed[..] };
            self.drop_piece(hands, goal, index, around);
            self.correct(hands, goal, index, around, IMMEDIATE_TOLERANCE);
            placed.push(index);
            self.drops += 1;
        }
        for (rank, &index) in placed.iter().enumerate().skip(given) {
            self.correct(hands, goal, index, if has_outline { &[] } else { &placed[..rank] }, FINAL_TOLERANCE);
        }
    }

    fn correct(&mut self, hands: &mut impl Hands, goal: &Goal, index: usize, around: &[usize], tolerance: f64) {
        let meant = aim(hands.pieces(), goal, index, around);
        if !hands.is_accepted() && meant.polygon().deviation(&hands.pieces()[index].polygon()) > tolerance {
            self.corrections += 1;
            self.drop_piece(hands, goal, index, around);
        }
    }

    fn drop_piece(&mut self, hands: &mut impl Hands, goal: &Goal, index: usize, around: &[usize]) {
        let meant = aim(hands.pieces(), goal, index, around);
        let (wanted, current) = (pose_for(&hands.pieces()[index], &meant), hands.pieces()[index].pose);
        if wanted.flipped != current.flipped || signed_degrees(wanted.degrees - current.degrees).abs() > 1e-3 {
            hands.carry(index, free_spot(hands, goal, index));
            // On Hard, a way of one piece is found wherever that piece is put down.
            if goal.len() == 1 && hands.is_accepted() {
                return;
            }
            if wanted.flipped != current.flipped {
                hands.flip(index);
            }
            let turn =
                signed_degrees(pose_for(&hands.pieces()[index], &meant).degrees - hands.pieces()[index].pose.degrees);
            hands.turn(turn + self.random.random_range(-MAX_SKEW_DEGREES..=MAX_SKEW_DEGREES));
        }
        let miss = Point::heading(self.random.random_range(0.0..360.0))
            * (self.max_miss * self.random.random_range(0.0..=1.0_f64).sqrt());
        hands.carry(index, wanted.position + miss);
    }
}

/// Gives each of `places` to the first of `pieces` that has its shape and has no place yet. Any others are spare.
fn assigned(pieces: &[Piece], places: Vec<Piece>) -> Goal {
    let mut goal = Goal::new();
    for place in places {
        let suits = |index: &usize| {
            let piece = &pieces[*index];
            !goal.contains_key(index)
                && piece.is_given == place.is_given
                && piece.shape.pose_onto(&place.shape).is_some()
                && (!piece.is_given || piece.pose.position.is_within(FINAL_TOLERANCE, place.pose.position))
        };
        goal.insert((0..pieces.len()).find(suits).unwrap(), place);
    }
    goal
}

/// Counts the corners of either piece that touch the other piece. A corner that meets a corner counts extra.
fn contacts(a: &Piece, b: &Piece) -> usize {
    let (a, b) = (a.polygon(), b.polygon());
    let on = |corners: &[Point], other: &crate::geometry::Polygon| {
        corners.iter().filter(|&&corner| other.distance(corner) < 2.0).count()
    };
    let shared =
        a.corners.iter().filter(|&&corner| b.corners.iter().any(|&other| corner.is_within(2.0, other))).count();
    on(&a.corners, &b) + on(&b.corners, &a) + shared
}

/// Returns the unplaced piece of `goal` with the most contacts with the `placed` ones, and the largest among equals.
fn next_piece(goal: &Goal, placed: &[usize]) -> Option<usize> {
    let held = |index: usize| placed.iter().map(|&other| contacts(&goal[&index], &goal[&other])).sum::<usize>();
    goal.keys()
        .copied()
        .filter(|index| !placed.contains(index))
        .max_by_key(|&index| (held(index), goal[&index].shape.area() as i64))
}

/// Returns where the player aims the piece at `index`: at its place in `goal`, shifted by the error of the piece among
/// `around` that it has the most contacts with.
fn aim(pieces: &[Piece], goal: &Goal, index: usize, around: &[usize]) -> Piece {
    let guide = around.iter().copied().max_by_key(|&other| contacts(&goal[&index], &goal[&other]));
    let shift = guide.map_or(Point::ZERO, |other| pieces[other].pose.position - goal[&other].pose.position);
    goal[&index].at(goal[&index].pose.moved(shift))
}

/// Returns the spot in view that is farthest from the other pieces and from `goal`, where a piece can be turned freely.
fn free_spot(hands: &impl Hands, goal: &Goal, index: usize) -> Point {
    let (area, view) = (hands.board().rules.bounds.grown(-20.0), hands.view());
    let spots = (0..81).map(|cell| {
        area.min + Point::new(area.size().x * f64::from(cell % 9), area.size().y * f64::from(cell / 9)) / 8.0
    });
    let others =
        hands.pieces().iter().enumerate().filter(|(other, _)| *other != index).map(|(_, piece)| piece.bounds());
    let others: Vec<_> = others.chain(goal.values().map(Piece::bounds).reduce(Bounds::union)).collect();
    let room = |spot: &Point| others.iter().map(|other| other.clamp(*spot).distance(*spot) as i64).min();
    spots.filter(|&spot| view.viewport.grown(-20.0).contains(view.to_screen(spot))).max_by_key(room).unwrap()
}
