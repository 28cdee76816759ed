//! All that the solver can tell an author about a figure.

use serde::{Deserialize, Serialize};

use super::Difficulty;
use super::count::list_solutions;
use super::symmetry_filter::SymmetryFilter;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::model::{Moves, Piece};
use crate::nudge::closed_up;

const MAX_LISTED_SOLUTIONS: usize = 600;
const MAX_LISTING_STEPS: u64 = 200_000;
const MAX_LISTING_WORK: u64 = 150_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    pub difficulty: Difficulty,
    /// One of each distinct solution that was listed, starting with the given one. Each has the pieces in their given
    /// order.
    pub solutions: Vec<Vec<Piece>>,
    /// The number of positions in which no piece fits, indexed by how many pieces were placed.
    pub dead_ends: Vec<u64>,
}

impl Survey {
    pub fn of(solution: &[Piece], moves: Moves, effort: Effort<'_>) -> Self {
        let tight = closed_up(solution, effort);
        let figure = Figure::as_laid(&tight);
        let (symmetries, tolerance) =
            (figure.motions_within(figure.finest_tolerance(), &figure), 4.0 * figure.finest_tolerance());
        let mut listing = effort.with_max_steps(MAX_LISTING_STEPS).with_work_budget(MAX_LISTING_WORK, |effort| {
            list_solutions(&figure, solution, moves, MAX_LISTED_SOLUTIONS, effort)
        });
        let mut filter = SymmetryFilter::new(&symmetries, tolerance);
        filter.is_new(&tight);
        let mut solutions = vec![tight];
        solutions.extend(
            listing.solutions.into_iter().take_while(|_| !effort.is_over()).filter(|other| filter.is_new(other)),
        );
        solutions[0] = solution.to_vec();
        listing.dead_ends.resize(solution.len(), 0);
        Self { difficulty: Difficulty::with(solution, moves, effort), solutions, dead_ends: listing.dead_ends }
    }
}
