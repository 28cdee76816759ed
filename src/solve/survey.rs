//! All that the solver can tell an author about a figure.

use serde::{Deserialize, Serialize};

use super::Difficulty;
use super::count::list_solutions;
use crate::effort::Effort;
use crate::figure::Figure;
use crate::geometry::Pose;
use crate::model::{Piece, match_pieces};
use crate::nudge::closed_up;

/// Solutions that are listed, and the steps and the work spent on that, at most.
const MOST_LISTED: usize = 600;
const LISTING_STEPS: u64 = 200_000;
const LISTING_WORK: u64 = 150_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Survey {
    pub difficulty: Difficulty,
    /// One of each distinct solution, as far as they were listed, starting with the one given. Each
    /// has the pieces in the order given.
    pub solutions: Vec<Vec<Piece>>,
    /// The positions in which no piece fits, by how many pieces are placed in them.
    pub dead_ends: Vec<u64>,
}

impl Survey {
    pub fn of(solution: &[Piece], effort: Effort<'_>) -> Self {
        let tight = closed_up(solution, effort);
        let figure = Figure::as_laid(&tight);
        let (symmetries, tolerance) =
            (figure.motions_within(figure.finest_tolerance(), &figure), 4.0 * figure.finest_tolerance());
        let mut listing = effort
            .at_most(LISTING_STEPS)
            .rationed(LISTING_WORK, |effort| list_solutions(&figure, solution, MOST_LISTED, effort));
        let is_image = |own: &[Piece], other: &[Piece], symmetry: Pose| {
            own.iter().map(|piece| piece.at(piece.pose.then(symmetry))).all(|image| {
                let mut near =
                    other.iter().filter(|piece| piece.pose.position.is_within(tolerance, image.pose.position));
                near.any(|piece| piece.polygon().deviation(&image.polygon()) <= tolerance)
            })
        };
        let mut solutions = vec![tight];
        for found in listing.solutions.iter().take_while(|_| !effort.is_over()) {
            let is_known =
                solutions.iter().any(|known| symmetries.iter().any(|&symmetry| is_image(found, known, symmetry)));
            if !is_known && let Ok(partners) = match_pieces(solution, found) {
                let placed = |(piece, (partner, onto)): (&Piece, (usize, Pose))| {
                    piece.at(onto.inverse().then(found[partner].pose))
                };
                solutions.push(solution.iter().zip(partners).map(placed).collect());
            }
        }
        solutions[0] = solution.to_vec();
        listing.dead_ends.resize(solution.len(), 0);
        Self { difficulty: Difficulty::of(solution, effort), solutions, dead_ends: listing.dead_ends }
    }
}
