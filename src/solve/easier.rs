//! Makes an easier version of a puzzle, by giving the pieces that help most.

use super::Difficulty;
use crate::effort::Effort;
use crate::model::Puzzle;

/// The most pieces, the largest first, that are tried as the next to give. It bounds the work.
const MAX_CANDIDATES: usize = 12;
/// The number of rounds in which many pieces are given. Each round rates every candidate again.
const ROUNDS: usize = 4;

/// Returns `puzzle` with about a third of the pieces that are left to lay given. They are chosen one after another,
/// each time the one that leaves the lowest difficulty.
///
/// A task that asks for several ways asks for half as many, but at least two, and no piece is given that would leave
/// too few. The puzzle is returned unchanged if nothing can be given, or if `effort` runs out.
pub fn easier(puzzle: &Puzzle, effort: Effort<'_>) -> Puzzle {
    let mut easier = puzzle.clone();
    easier.task.ways = puzzle.task.ways.map(|ways| ways.div_ceil(2).max(2));
    let mut free: Vec<usize> = (0..puzzle.pieces.len()).filter(|&index| !puzzle.pieces[index].is_given).collect();
    free.sort_by_key(|&index| -(puzzle.pieces[index].shape.area().round() as i64));
    let to_give = (free.len() + 1) / 3;
    let (to_leave, per_round) = (free.len() - to_give, to_give.div_ceil(ROUNDS));
    while free.len() > to_leave {
        let score_with = |&index: &usize| {
            let mut trial = easier.clone();
            trial.pieces[index].is_given = true;
            let difficulty = Difficulty::of_puzzle(&trial, effort);
            let has_ways = trial.task.ways.is_none_or(|ways| difficulty.count.distinct >= ways.into());
            // The score is rounded, so that the larger of two equally helpful pieces is given on every platform.
            has_ways.then(|| (index, (difficulty.score() * 1e3).round() as i64))
        };
        let mut scores: Vec<(usize, i64)> = free.iter().take(MAX_CANDIDATES).filter_map(score_with).collect();
        scores.sort_by_key(|&(_, score)| score);
        // Two pieces that each leave enough ways may not do so together.
        scores.truncate(if easier.task.ways.is_some() { 1 } else { per_round.min(free.len() - to_leave) });
        if scores.is_empty() || effort.is_over() {
            break;
        }
        for (index, _) in scores {
            easier.pieces[index].is_given = true;
            free.retain(|&other| other != index);
        }
    }
    let rating = Some(Difficulty::of_puzzle(&easier, effort).rating());
    if easier == *puzzle || effort.is_over() {
        puzzle.clone()
    } else {
        Puzzle { rating, is_rated_by_hand: false, ..easier }
    }
}
