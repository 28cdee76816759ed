//! All that the solver can tell an author about a figure.

use serde::{Deserialize, Serialize};

use super::{Difficulty, Remainder};
use crate::effort::Effort;
use crate::model::{Piece, Puzzle};
use crate::nudge::closed_up;

const MAX_LISTED_SOLUTIONS: usize = 600;
const MAX_LISTING_STEPS: u64 = 200_000;
const MAX_LISTING_WORK: u64 = 150_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    pub difficulty: Difficulty,
    /// One of each distinct solution that was listed, starting with the stored one. Unless there are spares, each has
    /// the pieces in the puzzle's order.
    pub solutions: Vec<Vec<Piece>>,
    /// The number of positions in which no piece fits, indexed by how many pieces were placed.
    pub dead_ends: Vec<u64>,
}

impl Survey {
    pub fn of(puzzle: &Puzzle, effort: Effort<'_>) -> Self {
        let (solutions, dead_ends) = Self::search(puzzle, effort);
        Self { difficulty: Difficulty::of_puzzle(puzzle, effort), solutions, dead_ends }
    }

    /// Only the `solutions` of a survey, which saves the time that rating takes.
    pub fn solutions_of(puzzle: &Puzzle, effort: Effort<'_>) -> Vec<Vec<Piece>> {
        let (solutions, _) = Self::search(puzzle, effort);
        solutions
    }

    /// Returns the `solutions` and the `dead_ends`.
    fn search(puzzle: &Puzzle, effort: Effort<'_>) -> (Vec<Vec<Piece>>, Vec<u64>) {
        let remainder = Remainder::new(&closed_up(&puzzle.pieces, effort), &puzzle.task, puzzle.overrides.moves);
        let mut listing = effort
            .with_max_steps(MAX_LISTING_STEPS)
            .with_work_budget(MAX_LISTING_WORK, |effort| remainder.list(MAX_LISTED_SOLUTIONS, effort));
        let mut solutions = remainder.distinct(listing.solutions, effort);
        solutions[0].clone_from(&puzzle.pieces);
        listing.dead_ends.resize(remainder.filling().len(), 0);
        (solutions, listing.dead_ends)
    }
}
