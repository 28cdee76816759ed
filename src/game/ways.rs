//! The distinct solutions of one figure that a player has built.

use serde::{Deserialize, Serialize};

use crate::figure::Figure;
use crate::geometry::{Pose, signed_degrees};
use crate::model::{Piece, is_in_place, posed};
use crate::solve::Count;

/// How a solution compares with a way that it repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    Same,
    Turned,
    Mirrored,
}

/// How many ways have been found, against how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    /// The number of ways that are known to exist. It is never less than `found`.
    pub known: usize,
    /// Whether there are certainly no more ways than `known`.
    pub is_complete: bool,
}

impl Tally {
    /// `count` is `None` while the counting goes on.
    pub fn new(found: usize, count: Option<Count>) -> Self {
        let Count { distinct, is_complete, .. } = count.unwrap_or_default();
        let distinct = usize::try_from(distinct).unwrap_or(usize::MAX);
        // The referee forgives more than the solver, so it may have accepted a way that was not counted.
        Self { found, known: distinct.max(found), is_complete: is_complete && found <= distinct }
    }

    /// Whether a way is known to exist that has not been found.
    pub fn has_more(self) -> bool {
        self.found < self.known
    }

    pub fn is_all_found(self) -> bool {
        self.is_complete && !self.has_more()
    }
}

/// Solutions of which no symmetry of their figure turns one into another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ways {
    symmetries: Vec<Pose>,
    found: Vec<Vec<Piece>>,
}

impl Ways {
    /// Starts an empty collection. Every solution that it is given must lie on `figure`.
    pub fn new(figure: &Figure) -> Self {
        Self { symmetries: figure.motions_within(figure.finest_tolerance(), figure), found: Vec::new() }
    }

    /// The solutions in the order in which they were added.
    pub fn found(&self) -> &[Vec<Piece>] {
        &self.found
    }

    /// Returns the index of the way that `solution` repeats, and the simplest motion by which it does.
    pub fn repeated_by(&self, solution: &[Piece]) -> Option<(usize, Repeat)> {
        let repeat = |&symmetry: &Pose| {
            let image = posed(solution, symmetry);
            let is_same = |way: &Vec<Piece>| {
                way.len() == image.len() && image.iter().all(|piece| way.iter().any(|place| is_in_place(piece, place)))
            };
            let how = match symmetry {
                Pose { flipped: true, .. } => Repeat::Mirrored,
                Pose { degrees, .. } if signed_degrees(degrees).abs() > 1.0 => Repeat::Turned,
                _ => Repeat::Same,
            };
            Some((self.found.iter().position(is_same)?, how))
        };
        self.symmetries.iter().chain([&Pose::default()]).filter_map(repeat).min()
    }

    pub fn clear(&mut self) {
        self.found.clear();
    }

    /// Adds `solution` unless it repeats a way.
    pub fn add(&mut self, solution: Vec<Piece>) {
        if self.repeated_by(&solution).is_none() {
            self.found.push(solution);
        }
    }
}
