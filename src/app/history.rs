//! Undo and redo, by keeping whole states.

use crate::model::{Field, Parameter};

/// States that are kept behind the present one.
const MAX_UNDO_STEPS: usize = 2000;

/// What a run of small changes has in common, such as one piece's nudges or one field's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    Nudge { piece: usize },
    Text(Field),
    Parameter(Parameter),
    Measure { piece: usize, measure: usize },
    Colour { piece: usize },
}

#[derive(Clone, Debug)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    future: Vec<T>,
    streak: Option<Streak>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new(), streak: None }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Makes one step, or lengthens the last if it belongs to the same streak. Returns false, and
    /// makes none, where nothing has changed.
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

    /// The next change makes a step of its own.
    pub fn end_streak(&mut self) {
        self.streak = None;
    }

    /// Takes back the streak that is going on, for good. Returns whether there was one.
    pub fn drop_streak(&mut self) -> bool {
        self.streak.take().and_then(|_| self.past.pop()).map(|before| self.present = before).is_some()
    }

    /// Changes the present without a step of its own, as a consequence of the last one.
    pub fn amend(&mut self, next: T) {
        self.present = next;
        self.drop_empty_step();
    }

    fn drop_empty_step(&mut self) {
        if self.past.pop_if(|before| *before == self.present).is_some() {
            self.streak = None;
        }
    }

    /// Changes every state alike, which is no step.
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
