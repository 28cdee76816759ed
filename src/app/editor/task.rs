//! The terms that make the Editor's puzzle a task: switching them on and off, given pieces, and the ways to find.

use super::Editor;
use crate::app::message::Message;
use crate::model::{MAX_WAYS, Puzzle, Task, ungiven};

/// A task asks for at least this many ways, since finding one is the plain puzzle.
pub const MIN_WAYS: u32 = 2;
/// The number of ways that a new task asks for if there are too many to find them all.
const WAYS_AMONG_MANY: u32 = 5;

/// One of the terms that a task can have. They combine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Given,
    Spare,
    Mirror,
    Ways,
}

impl Term {
    pub const ALL: [Self; 4] = [Self::Given, Self::Spare, Self::Mirror, Self::Ways];

    /// Whether `puzzle` has this term. The given half of a mirror task belongs to [`Self::Mirror`] alone.
    pub fn is_in(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Given => puzzle.has_given() && !puzzle.task.is_mirror,
            Self::Spare => puzzle.task.has_spares(),
            Self::Mirror => puzzle.task.is_mirror,
            Self::Ways => puzzle.task.ways.is_some(),
        }
    }

    fn remove_from(self, puzzle: &mut Puzzle) {
        match self {
            Self::Given | Self::Mirror => (puzzle.pieces, puzzle.task.is_mirror) = (ungiven(&puzzle.pieces), false),
            Self::Spare => (puzzle.task.spares, puzzle.task.is_counted) = (Vec::new(), false),
            Self::Ways => puzzle.task.ways = None,
        }
    }
}

impl Editor {
    pub fn task(&self) -> &Task {
        &self.puzzle().task
    }

    /// The terms that the puzzle has. A plain puzzle has none.
    pub fn terms(&self) -> Vec<Term> {
        Term::ALL.into_iter().filter(|term| term.is_in(self.puzzle())).collect()
    }

    /// Whether the puzzle can have terms, which the start positions cannot.
    pub fn can_be_task(&self) -> bool {
        self.file != Some(self.library.home.start())
    }

    /// Whether `term` can be added now. The ways have to be counted first.
    pub fn can_add(&self, term: Term) -> bool {
        match term {
            _ if self.pieces().is_empty() => false,
            Term::Given => !self.task().is_mirror,
            Term::Spare | Term::Mirror => true,
            Term::Ways => self.checks.ways_found().is_some(),
        }
    }

    /// Adds `term` in its most likely form, as one undo step, or tells the user why not.
    pub fn add_term(&mut self, term: Term, now: f64) {
        self.try_or_refuse(|editor| match term {
            Term::Given => editor.give_first_pieces(now),
            Term::Spare => editor.add_first_spares(now),
            Term::Mirror => editor.make_mirror_task(now),
            Term::Ways => editor.ask_for_ways(now),
        });
    }

    /// Removes `terms`, as one undo step. The figure stays as it is.
    pub fn remove_terms(&mut self, terms: &[Term], now: f64) {
        self.edit(None, now, |work| terms.iter().for_each(|term| term.remove_from(&mut work.puzzle)));
    }

    /// Gives the selected pieces, or the largest piece if none or all are selected.
    fn give_first_pieces(&mut self, now: f64) -> Result<(), Message> {
        let (pieces, selection) = (self.pieces(), self.board.selection());
        let by_area = |a: &usize, b: &usize| pieces[*a].shape.area().total_cmp(&pieces[*b].shape.area());
        let chosen = match selection.len() {
            _ if pieces.len() < 2 => return Err(Message::NothingLeftToPlace),
            count if count == 0 || count == pieces.len() => Vec::from_iter((0..pieces.len()).max_by(by_area)),
            _ => selection.to_vec(),
        };
        self.set_given(&chosen, true, now);
        Ok(())
    }

    pub fn is_selection_given(&self) -> bool {
        self.board.selection().iter().all(|&index| self.pieces()[index].is_given)
    }

    /// Gives the selected pieces, or leaves them to the player again if they are all given.
    pub fn toggle_given(&mut self, now: f64) {
        let (selection, is_given) = (self.board.selection().to_vec(), self.is_selection_given());
        self.set_given(&selection, !is_given, now);
    }

    pub(in crate::app) fn set_given(&mut self, indices: &[usize], is_given: bool, now: f64) {
        self.edit(None, now, |work| indices.iter().for_each(|&index| work.puzzle.pieces[index].is_given = is_given));
    }

    fn ask_for_ways(&mut self, now: f64) -> Result<(), Message> {
        match self.checks.ways_found() {
            Some(found) if found > MAX_WAYS => self.set_ways(WAYS_AMONG_MANY, now),
            Some(found) if found >= MIN_WAYS => self.set_ways(found, now),
            _ => return Err(Message::OnlyOneWay),
        }
        Ok(())
    }

    /// Sets how many distinct solutions the player has to find.
    pub fn set_ways(&mut self, ways: u32, now: f64) {
        self.edit(None, now, |work| work.puzzle.task.ways = Some(ways.clamp(MIN_WAYS, MAX_WAYS)));
    }

    pub fn allow_measures(&mut self, has_measures: bool, now: f64) {
        self.edit(None, now, |work| work.puzzle.task.has_measures = has_measures);
    }
}
