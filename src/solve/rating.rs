//! How hard a figure is likely to be for a person. `docs/solver.md` gives the reasoning.

use serde::{Deserialize, Serialize};

use super::count::CountingProblem;
use super::{Count, Remainder};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::Contour;
use crate::model::{Mesh, Moves, Piece, Puzzle, Task, contours, has_curves};
use crate::nudge::closed_up;

/// The step limit of the search that a rating rests on. Every tangram needs fewer.
const MAX_STEPS: u64 = 200_000;
/// The work limit of the search that a rating rests on, in looks at an edge or a corner. Every tangram needs less.
const MAX_WORK: u64 = 150_000_000;
/// The scores from which a figure is rated 2, 3, 4 and 5.
const RATING_THRESHOLDS: [f64; 4] = [2.1, 2.6, 3.1, 3.6];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difficulty {
    /// The share of the pieces' corners that the outline does not show, from 0 to 1.
    pub hidden: f64,
    pub count: Count,
    /// The count under the symmetries that the eye sees, which may be more than the figure has.
    seen: Count,
    /// The number of pieces if they are made of lattice cells, and otherwise `None`.
    on_cells: Option<usize>,
    /// The number of distinct solutions that the player must find.
    ways: u32,
}

impl Difficulty {
    /// Measures the figure that `solution` makes, with all moves allowed.
    pub fn of(solution: &[Piece], effort: Effort<'_>) -> Self {
        Self::of_remainder(&Remainder::new(solution, &Task::default(), Moves::ANY), effort)
    }

    /// Measures what `puzzle` leaves to the player, with its moves and on its terms.
    pub fn of_puzzle(puzzle: &Puzzle, effort: Effort<'_>) -> Self {
        // The part that is not given is closed up together with the given pieces, which it must fit.
        let solution = if puzzle.has_given() { &closed_up(&puzzle.pieces, effort) } else { &puzzle.pieces };
        let remainder = Remainder::new(solution, &puzzle.task, puzzle.overrides.moves);
        Self { ways: puzzle.task.ways.unwrap_or(1), ..Self::of_remainder(&remainder, effort) }
    }

    fn of_remainder(remainder: &Remainder, effort: Effort<'_>) -> Self {
        let (solution, terms) = (remainder.filling(), remainder.terms);
        // Dead ends depend on which corner a search sees first, so the figure is put in a standard form, unless limited
        // moves tie it to how it lies.
        let figure = Figure::prepared(solution, effort);
        let figure = if terms.moves == Moves::ANY { figure.standardised() } else { figure };
        let count = |contour: Contour| contour.true_corners().count();
        let shown: usize = contours(figure.outline(), has_curves(solution)).map(count).sum();
        let all: usize = solution.iter().map(Piece::contour).map(count).sum();
        let hidden = (1.0 - shown as f64 / all.max(1) as f64).max(0.0);
        effort.with_max_steps(MAX_STEPS).with_work_budget(MAX_WORK, |effort| {
            let problem = CountingProblem { figure: &figure, pieces: &remainder.pieces, terms, effort };
            let (count, on_cells) = (problem.count(), Mesh::of(solution).map(|_| solution.len()));
            let seen = problem.count_as_seen().unwrap_or(count);
            Self { hidden, count: remainder.count_of_whole(count, effort), seen, on_cells, ways: 1 }
        })
    }

    pub fn score(&self) -> f64 {
        let solutions = (self.seen.distinct as f64 / f64::from(self.ways)).max(1.0);
        let trial_and_error = (1.0 + self.seen.dead_ends as f64 / solutions).log10();
        // Pieces of cells hide most corners however few they are, and their search is blinder than a person.
        self.on_cells.map_or(3.0 * self.hidden + 0.5 / solutions + trial_and_error, |pieces| {
            0.6 + 0.5 * self.hidden + 0.5 * trial_and_error + 0.11 * pieces as f64
        })
    }

    /// The rating, from 1 for the easiest figures to 5 for the hardest.
    pub fn rating(&self) -> u8 {
        1 + RATING_THRESHOLDS.iter().filter(|&&threshold| self.score() >= threshold).count() as u8
    }
}
