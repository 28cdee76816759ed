use std::fmt;

use crate::geometry::{Point, Pose};
use crate::model::{Moves, Piece, Task, centroid, is_in_place, total_area};

/// Why an attempt is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FaultKind {
    /// The attempt's pieces are not the puzzle's.
    OtherPieces,
    /// Two pieces lie on each other.
    Overlap,
    /// A piece reaches outside the figure.
    Outside,
    /// Part of the figure is not covered.
    Gap,
    /// A piece is flipped or turned, and the puzzle forbids that.
    ForbiddenMove,
    /// The place of a given piece is filled in another way.
    GivenMoved,
    /// The figure is made with another number of pieces than the task states.
    PieceCount,
}

/// What is wrong with an attempt, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// Where the fault is, in the attempt's coordinates, before any alignment.
    pub place: Point,
    /// The index of the attempt's piece that is to blame, if one is.
    pub piece: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// What is wrong with the attempt, or `None` if it is a solution.
    pub fault: Option<Fault>,
    /// The share of the figure that is covered, from 0 to 1.
    pub covered: f64,
    /// The motion that lays the attempt on the figure: the one that solves it, or the nearest miss.
    pub alignment: Pose,
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.fault.is_none()
    }

    /// Returns this verdict, but with a win turned into a fault if `moves` cannot bring the puzzle's `pieces` to lie as
    /// those of `attempt` do.
    pub fn restricted_to(self, moves: Moves, pieces: &[Piece], attempt: &[Piece]) -> Self {
        let blame = |index: usize| Fault {
            kind: FaultKind::ForbiddenMove,
            place: attempt[index].pose.position,
            piece: Some(index),
        };
        let breach = || (moves != Moves::ANY).then(|| moves.unreached(pieces, attempt)).flatten().map(blame);
        Self { fault: self.fault.or_else(breach), ..self }
    }

    /// Returns this verdict, but with a win turned into a fault if `attempt` breaks the terms of the `task` that
    /// `figure` is a solution of.
    pub fn on_terms(self, task: &Task, figure: &[Piece], attempt: &[Piece]) -> Self {
        let fault = |kind: FaultKind, place: Point| Fault { kind, place, piece: None };
        let moved_given = || {
            let mut given = figure.iter().filter(|piece| piece.is_given);
            let laid = |given: &Piece| given.at(given.pose.then(self.alignment.inverse()));
            let empty = given.find(|given| !attempt.iter().any(|piece| is_in_place(piece, &laid(given))))?;
            Some(fault(FaultKind::GivenMoved, laid(empty).pose.position))
        };
        // A choice of pieces could lack, or add, one that is small enough to hide in the margins.
        let wrong_area = || {
            let smallest = figure.iter().chain(&task.spares).map(|piece| piece.shape.area()).reduce(f64::min)?;
            let excess =
                Some(total_area(attempt) - total_area(figure)).filter(|excess| excess.abs() > smallest / 2.0)?;
            Some(fault(if excess > 0.0 { FaultKind::Overlap } else { FaultKind::Gap }, centroid(attempt)))
        };
        let wrong_count = || {
            (task.states_number() && attempt.len() != figure.len())
                .then(|| fault(FaultKind::PieceCount, centroid(attempt)))
        };
        let wrong_choice = || task.has_spares().then(|| wrong_area().or_else(wrong_count)).flatten();
        Self { fault: self.fault.or_else(moved_given).or_else(wrong_choice), ..self }
    }

    /// The first of `verdicts` that is solved, or else the one that covers most of the figure.
    pub(super) fn best(verdicts: impl Iterator<Item = Self>) -> Option<Self> {
        let mut best: Option<Self> = None;
        for verdict in verdicts {
            if verdict.is_solved() {
                return Some(verdict);
            }
            best = best.filter(|best| best.covered >= verdict.covered).or(Some(verdict));
        }
        best
    }
}

/// Only the command line shows these words, so they need no other language.
impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = self.piece.map_or("a piece".to_owned(), |index| format!("piece {}", index + 1));
        let near = format!("near ({:.0}, {:.0})", self.place.x, self.place.y);
        match self.kind {
            FaultKind::OtherPieces if self.piece.is_none() => write!(formatter, "a piece of the puzzle is missing"),
            FaultKind::OtherPieces => write!(formatter, "{piece}, {near}, is not one of the puzzle's pieces"),
            FaultKind::Overlap => write!(formatter, "{piece} overlaps another {near}"),
            FaultKind::Outside => write!(formatter, "{piece} reaches outside the figure {near}"),
            FaultKind::ForbiddenMove => {
                write!(formatter, "{piece}, {near}, is flipped or turned against the puzzle's rules")
            }
            FaultKind::GivenMoved => write!(formatter, "the given piece {near} is not in its place"),
            FaultKind::PieceCount => write!(formatter, "the figure has another number of pieces than the task states"),
            FaultKind::Gap => write!(formatter, "the figure has a gap {near}"),
        }
    }
}
