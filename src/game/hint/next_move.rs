//! The next move towards the solution that a hint has chosen.

use serde::{Deserialize, Serialize};

use super::{Guide, Plan};
use crate::geometry::{Bounds, Point, Pose, signed_degrees};
use crate::model::{Piece, bounds, deepest_overlap};

/// Degrees by which a piece may differ from its place and need no turn.
const TURN_TOLERANCE: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextMove {
    pub piece: usize,
    pub pose: Pose,
    /// Whether the move only takes the piece out of the way, because its place is not free yet or it has none.
    pub is_aside: bool,
}

impl Guide {
    /// Chooses the next move. It places a piece whose place is free: first one that is in the way, then the largest
    /// that waits, then a kept one that lies a little off. A piece that is in the way and has no free place is set
    /// aside first, as is a blocking piece if no place is free.
    pub(super) fn next_move(&self, pieces: &[Piece], plan: &Plan) -> Option<NextMove> {
        let is_off = |index: &usize| pieces[*index].polygon().deviation(&plan.goal[*index].polygon()) > self.slack;
        let mut waiting: Vec<usize> = (0..pieces.len()).filter(is_off).collect();
        waiting.sort_by_key(|index| {
            let (piece, pose) = (&pieces[*index], plan.goal[*index].pose);
            (
                !plan.in_the_way.contains(index),
                plan.kept.contains(index),
                -(piece.shape.area().round() as i64),
                NeededMove::of(piece, pose) != NeededMove::Move,
            )
        });
        let blocker = |index: usize| {
            let covers = |other: &usize| {
                let (place, piece) = (&plan.goal[index], &pieces[*other]);
                *other != index
                    && place.pose.position.is_within(place.shape.radius() + piece.shape.radius(), piece.pose.position)
                    && deepest_overlap(&[place.clone(), piece.clone()]) > self.slack
            };
            waiting.iter().copied().find(covers)
        };
        let figure = plan.solution();
        let placed =
            |piece: usize| NextMove { piece, pose: plan.goal[piece].pose, is_aside: plan.unused.contains(&piece) };
        let aside = |piece: usize| NextMove { piece, pose: self.aside(piece, pieces, &figure), is_aside: true };
        let (misplaced, others) = waiting.split_at(waiting.partition_point(|index| plan.in_the_way.contains(index)));
        let free = |indices: &[usize]| indices.iter().copied().find(|&index| blocker(index).is_none()).map(placed);
        let is_near_figure = |index: &usize| pieces[*index].bounds().meets(bounds(&figure).grown(self.reach));
        (free(misplaced).or_else(|| misplaced.iter().copied().find(is_near_figure).map(aside)))
            .or_else(|| free(others))
            .or_else(|| blocker(*waiting.first()?).map(aside))
    }

    /// Changes the goal of each unused piece of `plan` that lies on or at the figure to a place that is clear of it.
    pub(super) fn set_unused_aside(&self, plan: &mut Plan) {
        let figure = plan.solution();
        for &index in &plan.unused {
            if plan.goal[index].bounds().meets(bounds(&figure).grown(self.reach)) {
                plan.goal[index].pose = self.aside(index, &plan.goal, &figure);
            }
        }
    }

    /// Returns a pose for setting the piece at `index` aside: the nearest that is clear of the figure and, if there is
    /// room, of every other piece.
    fn aside(&self, index: usize, pieces: &[Piece], goal: &[Piece]) -> Pose {
        /// The number of candidate positions along each side of the board.
        const GRID_CELLS: u32 = 24;
        let (piece, figure) = (&pieces[index], bounds(goal).grown(2.0 * self.reach));
        let others = pieces.iter().enumerate().filter(|(other, _)| *other != index);
        let others: Vec<Bounds> = others.map(|(_, other)| other.bounds().grown(2.0 * self.reach)).collect();
        let pose_at = |cell: u32| {
            let share = |count: u32| (f64::from(count) + 0.5) / f64::from(GRID_CELLS);
            let offset = Point::new(
                self.board.size().x * share(cell % GRID_CELLS),
                self.board.size().y * share(cell / GRID_CELLS),
            );
            Pose { position: self.board.min + offset, ..piece.pose }
        };
        let cost = |pose: &Pose| {
            let area = piece.at(*pose).bounds();
            let crowding = others.iter().filter(|other| other.meets(area)).count();
            (figure.meets(area), crowding, pose.position.distance(piece.pose.position) as u64)
        };
        (0..GRID_CELLS * GRID_CELLS).map(pose_at).min_by_key(cost).unwrap_or(piece.pose)
    }
}

/// What a piece needs first to reach its place: a flip, else a turn, else only a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NeededMove {
    Flip,
    Turn,
    Move,
}

impl NeededMove {
    pub fn of(piece: &Piece, place: Pose) -> Self {
        if place.flipped != piece.pose.flipped {
            Self::Flip
        } else if signed_degrees(place.degrees - piece.pose.degrees).abs() > TURN_TOLERANCE {
            Self::Turn
        } else {
            Self::Move
        }
    }
}
