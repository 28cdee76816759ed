//! What a task leaves to the player: the part of the figure that is not given, and the pieces to fill it with.

use super::count::{CountingProblem, list_solutions};
use super::symmetry_filter::SymmetryFilter;
use super::{Count, Filling, Listing, Terms};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::model::{Moves, Piece, Task, has_given, with_fixed_colours};

/// The most solutions of a symmetric figure with given pieces that are compared to find the distinct ones.
const MAX_COMPARED_SOLUTIONS: usize = 5000;

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Remainder {
    /// The stored solution, with the given pieces.
    solution: Vec<Piece>,
    /// The pieces of the stored solution that are not given, and then the spares.
    pub(super) pieces: Vec<Piece>,
    /// How many of `pieces` the stored solution uses.
    used: usize,
    pub(super) terms: Terms,
}

impl Remainder {
    /// Makes the remainder of the task whose stored `solution` has no gaps. That of a plain puzzle is all of it.
    pub fn new(solution: &[Piece], task: &Task, moves: Moves) -> Self {
        let mut pieces =
            if task.has_spares() { with_fixed_colours(solution.iter().chain(&task.spares)) } else { solution.to_vec() };
        let solution = pieces[..solution.len()].to_vec();
        pieces.retain(|piece| !piece.is_given);
        let used = pieces.len() - task.spares.len();
        let terms = Terms {
            filling: if task.has_spares() { Filling::Some } else { Filling::Exact },
            moves,
            piece_count: task.states_number().then_some(used),
        };
        Self { solution, pieces, used, terms }
    }

    pub fn solution(&self) -> &[Piece] {
        &self.solution
    }

    /// The terms of a search of the whole figure, in which the given pieces are pinned.
    pub fn terms_with_given(&self) -> Terms {
        Terms { piece_count: self.terms.piece_count.and(Some(self.solution.len())), ..self.terms }
    }

    /// The pieces that fill the remainder in the stored solution.
    pub(super) fn filling(&self) -> &[Piece] {
        &self.pieces[..self.used]
    }

    /// Lists up to `limit` solutions, or as many as `effort` allows. Each has the given pieces too. Without spares, its
    /// pieces are in the order of the stored solution.
    pub fn list(&self, limit: usize, effort: Effort<'_>) -> Listing {
        let mut listing = list_solutions(&Figure::as_laid(self.filling()), &self.pieces, self.terms, limit, effort);
        for (index, given) in self.solution.iter().enumerate().filter(|(_, piece)| piece.is_given) {
            for solution in &mut listing.solutions {
                solution.insert(index.min(solution.len()), given.clone());
            }
        }
        listing
    }

    /// Returns the stored solution, and those of `solutions` that no symmetry of the whole figure turns into an earlier
    /// one. It stops early if `effort` runs out.
    pub(super) fn distinct(&self, solutions: Vec<Vec<Piece>>, effort: Effort<'_>) -> Vec<Vec<Piece>> {
        let figure = Figure::as_laid(&self.solution);
        let symmetries = figure.motions_within(figure.finest_tolerance(), &figure);
        let mut filter = SymmetryFilter::new(&symmetries, 4.0 * figure.finest_tolerance());
        let others = solutions.into_iter().take_while(|_| !effort.is_over());
        [self.solution.clone()].into_iter().chain(others).filter(|solution| filter.is_new(solution)).collect()
    }

    pub fn count(&self, effort: Effort<'_>) -> Count {
        let figure = Figure::as_laid(self.filling());
        self.count_of_whole(
            CountingProblem { figure: &figure, pieces: &self.pieces, terms: self.terms, effort }.count(),
            effort,
        )
    }

    /// Turns the `count` of the remainder alone into that of the task. Only the symmetries of the whole figure make two
    /// of its solutions the same, and those are not the symmetries of the remainder.
    pub(super) fn count_of_whole(&self, count: Count, effort: Effort<'_>) -> Count {
        if !has_given(&self.solution) {
            return count;
        }
        let figure = Figure::as_laid(&self.solution);
        if figure.motions_within(figure.finest_tolerance(), &figure).len() <= 1 {
            return Count { distinct: count.all, ..count };
        }
        let Listing { solutions, is_complete, .. } = self.list(MAX_COMPARED_SOLUTIONS, effort);
        let distinct = self.distinct(solutions, effort).len() as u64;
        Count { distinct, is_complete: count.is_complete && is_complete && !effort.is_over(), ..count }
    }
}
