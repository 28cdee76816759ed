//! The easier version of a list of puzzles, which makes a pack of its own.

use std::sync::Arc;

use crate::effort::Effort;
use crate::language::tr;
use crate::model::Puzzle;
use crate::solve::easier;

/// Returns the easier version of each of `puzzles`, or `None` for one that has none. The list ends early if the
/// work is stopped.
pub fn easier_puzzles(puzzles: &[Arc<Puzzle>], effort: Effort<'_>) -> Vec<Option<Puzzle>> {
    let version = |(_, puzzle): (usize, &Arc<Puzzle>)| {
        Some(easier(puzzle, effort.with_progress(&|_| {}))).filter(|version| *version != **puzzle)
    };
    let proceeds = |&(index, _): &(usize, _)| effort.proceeds_at(index as f64 / puzzles.len() as f64);
    puzzles.iter().enumerate().take_while(proceeds).map(version).collect()
}

/// The title, in the current language, for the easier version of the pack with this `title`.
pub fn easier_title(title: &str) -> String {
    tr!("pack-easier-title", title = title)
}
