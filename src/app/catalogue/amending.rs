//! Changes to the user's puzzles: made in order, off the thread that draws, and undone in the reverse order.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Catalogue;
use crate::app::jobs::{Job, finished};
use crate::app::message::Message;
use crate::effort::Effort;
use crate::library::{Amended, Amendment, Library, Trace};
use crate::storage::Place;

/// Changes that can be undone. What is deleted stays in its folder anyway.
const MOST_UNDONE: usize = 50;

enum Task {
    Amend(Vec<(Place, Amendment)>),
    Undo,
}

struct Outcome {
    before: Arc<Library>,
    amended: Amended,
    /// What can be undone next.
    step: Vec<Trace>,
}

#[derive(Default)]
pub(super) struct Amending {
    waiting: VecDeque<Task>,
    job: Option<Job<Outcome>>,
    steps: Vec<Vec<Trace>>,
}

impl Catalogue {
    pub fn amend(&mut self, changes: Vec<(Place, Amendment)>) {
        self.amending.waiting.extend((!changes.is_empty()).then_some(Task::Amend(changes)));
    }

    pub fn undo(&mut self) {
        self.amending.waiting.push_back(Task::Undo);
    }

    pub fn can_undo(&self) -> bool {
        !self.amending.steps.is_empty()
    }

    /// The share that is done of the change that is being made.
    pub fn amend_progress(&self) -> Option<f64> {
        self.amending.job.as_ref().map(Job::progress).or(self.amending.waiting.front().map(|_| 0.0))
    }

    /// Returns what has been done since this was last asked.
    pub(in crate::app) fn poll_amending(&mut self) -> Vec<Trace> {
        let mut all = Vec::new();
        loop {
            if let Some(Outcome { before, amended: Amended { library, done, faults }, step }) =
                finished(&mut self.amending.job)
            {
                if Arc::ptr_eq(&before, &self.library) {
                    self.replace(library);
                } else {
                    self.scan();
                }
                let (events, total) = (&self.services.events, done.len() + faults.len());
                match faults.into_iter().next() {
                    Some(first) => events.warn(Message::SomeAmended { done: done.len(), total, first }),
                    None if total > 1 => events.tell(Message::Amended(total)),
                    None => {}
                }
                let steps = &mut self.amending.steps;
                steps.extend((!step.is_empty()).then_some(step));
                steps.drain(..steps.len().saturating_sub(MOST_UNDONE));
                all.extend(done);
            }
            let Amending { waiting, job: job @ None, steps } = &mut self.amending else { return all };
            let (library, runner) = (Arc::clone(&self.library), &self.services.runner);
            *job = Some(match waiting.pop_front() {
                Some(Task::Amend(changes)) => runner.start((library, changes), amend),
                Some(Task::Undo) => runner.start((library, steps.pop().unwrap_or_default()), undo),
                None => return all,
            });
        }
    }
}

fn amend((before, changes): (Arc<Library>, Vec<(Place, Amendment)>), effort: Effort<'_>) -> Outcome {
    let amended = before.amend(&changes, effort);
    Outcome { before, step: amended.done.clone(), amended }
}

fn undo((before, mut step): (Arc<Library>, Vec<Trace>), effort: Effort<'_>) -> Outcome {
    Outcome { amended: before.undo(&mut step, effort), before, step }
}
