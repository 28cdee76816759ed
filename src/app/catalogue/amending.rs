//! Changes to the user's puzzles: made in order, off the thread that draws, and undone in the reverse order.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::Catalogue;
use crate::app::jobs::{Job, finished};
use crate::app::message::{Message, Titles};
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

    /// The file has been moved by other means, and another may take its place.
    pub(super) fn forget_undoing(&mut self, file: &Place) {
        self.amending.steps.retain_mut(|step| {
            step.retain(|trace| trace.place() != file);
            !step.is_empty()
        });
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
                let news = news_of(&done, &before, &library);
                if Arc::ptr_eq(&before, &self.library) {
                    self.replace(library);
                } else {
                    self.scan();
                }
                let (events, total) = (&self.services.events, done.len() + faults.len());
                if let Some(news) = news {
                    events.tell(news);
                }
                if let Some(first) = faults.into_iter().next() {
                    events.warn(Message::SomeAmended { done: done.len(), total, first });
                }
                let steps = &mut self.amending.steps;
                steps.extend((!step.is_empty()).then_some(step));
                steps.drain(..steps.len().saturating_sub(MOST_UNDONE));
                all.extend(done);
            }
            let Amending { waiting, job: job @ None, steps } = &mut self.amending else { return all };
            let (library, runner) = (Arc::clone(&self.library), &self.services.runner);
            *job = Some(match waiting.pop_front() {
                Some(Task::Amend(changes)) => runner.start(move |effort| amend(library, &changes, effort)),
                Some(Task::Undo) => {
                    let step = steps.pop().unwrap_or_default();
                    runner.start(move |effort| undo(library, step, effort))
                }
                None => return all,
            });
        }
    }
}

/// What has been done, and to which puzzles. One new title or rating is plain to see, and is no news.
fn news_of(done: &[Trace], before: &Library, after: &Library) -> Option<Message> {
    let titles = |library: &Library, file_of: fn(&Trace) -> Option<&Place>| {
        let by_name: HashMap<&str, &str> =
            library.entries().iter().map(|entry| (&*entry.name, entry.title())).collect();
        let title = |file: &Place| Some((*by_name.get(&*library.name_of(file)?)?).to_owned());
        Some(Titles(done.iter().filter_map(file_of).filter_map(title).collect())).filter(|titles| !titles.0.is_empty())
    };
    match done.first()? {
        Trace::Rewritten { .. } => (done.len() > 1).then_some(Message::Amended(done.len())),
        Trace::Created(_) => titles(after, |trace| Some(trace.place())).map(Message::Duplicated),
        Trace::Moved { .. } => titles(after, |trace| Some(trace.place())).map(Message::BroughtBack).or_else(|| {
            titles(before, |trace| if let Trace::Moved { from, .. } = trace { Some(from) } else { None })
                .map(Message::Deleted)
        }),
    }
}

fn amend(before: Arc<Library>, changes: &[(Place, Amendment)], effort: Effort<'_>) -> Outcome {
    let amended = before.amend(changes, effort);
    Outcome { before, step: amended.done.clone(), amended }
}

fn undo(before: Arc<Library>, mut step: Vec<Trace>, effort: Effort<'_>) -> Outcome {
    Outcome { amended: before.undo(&mut step, effort), before, step }
}
