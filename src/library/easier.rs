//! The easier version of a list of puzzles, which makes a pack of its own.

use std::sync::Arc;

use super::rated;
use crate::effort::Effort;
use crate::language::tr;
use crate::model::Puzzle;
use crate::solve::easier;

/// Returns the easier version of each of `puzzles`, rated anew, or `None` for one in which no more pieces can be given.
/// The list ends early if the work is stopped.
pub fn easier_puzzles(puzzles: &[Arc<Puzzle>], effort: Effort<'_>) -> Vec<Option<Puzzle>> {
    let given = |puzzle: &Puzzle| puzzle.pieces.iter().filter(|piece| piece.is_given).count();
    let version = |(_, puzzle): (usize, &Arc<Puzzle>)| {
        let effort = effort.with_progress(&|_| {});
        let version = Some(easier(puzzle, effort)).filter(|version| given(version) > given(puzzle))?;
        // A rating that the author has set holds for the original only.
        Some(rated(Puzzle { is_rated_by_hand: false, ..version }, effort))
    };
    let proceeds = |&(index, _): &(usize, _)| effort.proceeds_at(index as f64 / puzzles.len() as f64);
    puzzles.iter().enumerate().take_while(proceeds).map(version).collect()
}

/// The title, in the current language, for the easier version of the pack with this `title`.
pub fn easier_title(title: &str) -> String {
    tr!("pack-easier-title", title = title)
}
