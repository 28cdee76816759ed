//! Undo and redo, by keeping whole states.

use crate::model::{Field, Parameter};

const MAX_UNDO_STEPS: usize = 2000;

/// What successive small changes must have in common to be undone as one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    /// The selection that `piece` leads is moved by arrow keys.
    Nudge { piece: usize },
    /// One of the puzzle's texts is typed.
    Text(Field),
    /// One of the puzzle's parameters is typed.
    Parameter(Parameter),
    /// One number of the selection that `piece` leads is typed. `measure` tells position, angle and scale apart.
    Measure { piece: usize, measure: usize },
    /// The colour of the selection that `piece` leads is chosen.
    Colour { piece: usize },
}

#[derive(Clone, Debug)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    /// The streak of the last step, while further changes can still join that step.
    streak: Option<Streak>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new(), streak: None }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes `next` the present state, as a new undo step or as part of the last one if that has the same `streak`.
    /// Returns false, and makes no step, if nothing has changed.
    pub fn commit(&mut self, next: T, streak: Option<Streak>) -> bool {
        if next == self.present {
            return false;
        }
        let before = std::mem::replace(&mut self.present, next);
        let continues_streak = streak.is_some() && streak == self.streak;
        self.streak = streak;
        self.future.clear();
        if !continues_streak {
            self.past.drain(..self.past.len().saturating_sub(MAX_UNDO_STEPS - 1));
            self.past.push(before);
        }
        self.drop_empty_step();
        true
    }

    /// Ends the current streak, so that the next change makes an undo step of its own.
    pub fn end_streak(&mut self) {
        self.streak = None;
    }

    /// Undoes the current streak, so that it cannot be redone. Returns whether there was one.
    pub fn drop_streak(&mut self) -> bool {
        self.streak.take().and_then(|_| self.past.pop()).map(|before| self.present = before).is_some()
    }

    /// Makes `next` the present state, as part of the last undo step.
    pub fn amend(&mut self, next: T) {
        self.present = next;
        self.drop_empty_step();
    }

    /// Removes the last undo step if it no longer changes anything.
    fn drop_empty_step(&mut self) {
        if self.past.pop_if(|before| *before == self.present).is_some() {
            self.streak = None;
        }
    }

    /// Applies `change` to every state, past, present and future, without making an undo step.
    pub fn change_all(&mut self, change: impl Fn(&mut T)) {
        self.past.iter_mut().chain([&mut self.present]).chain(&mut self.future).for_each(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> bool {
        self.streak = None;
        self.past.pop().map(|state| self.future.push(std::mem::replace(&mut self.present, state))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.streak = None;
        self.future.pop().map(|state| self.past.push(std::mem::replace(&mut self.present, state))).is_some()
    }
}
