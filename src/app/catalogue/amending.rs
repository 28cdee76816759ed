//! Changes to the user's puzzles: made in order, off the thread that draws, and undone in the reverse order.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::Catalogue;
use crate::app::jobs::{Job, finished};
use crate::app::message::{Message, Titles};
use crate::effort::Effort;
use crate::library::{Amended, Amendment, FileChange, Library};
use crate::storage::Place;

/// How many changes can be undone. Older deletions can still be brought back from the folder of deleted puzzles.
const MAX_UNDO_STEPS: usize = 50;

enum AmendTask {
    Amend(Vec<(Place, Amendment)>),
    Undo,
}

struct AmendOutcome {
    /// The library that the task started from.
    before: Arc<Library>,
    amended: Amended,
    /// The file changes that the next Undo is to reverse.
    undo_step: Vec<FileChange>,
}

#[derive(Default)]
pub(super) struct Amending {
    waiting: VecDeque<AmendTask>,
    job: Option<Job<AmendOutcome>>,
    /// The file changes that each Undo would reverse, the latest last.
    undo_steps: Vec<Vec<FileChange>>,
}

impl Catalogue {
    /// Queues changes to puzzle files, which will make one undo step together.
    pub fn amend(&mut self, changes: Vec<(Place, Amendment)>) {
        self.amending.waiting.extend((!changes.is_empty()).then_some(AmendTask::Amend(changes)));
    }

    pub fn undo(&mut self) {
        self.amending.waiting.push_back(AmendTask::Undo);
    }

    /// Removes `file` from the undo history, since it has been moved by other means and another may take its place.
    pub(super) fn drop_undo_steps_of(&mut self, file: &Place) {
        self.amending.undo_steps.retain_mut(|undo_step| {
            undo_step.retain(|trace| trace.place() != file);
            !undo_step.is_empty()
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.amending.undo_steps.is_empty()
    }

    /// The progress of the change that is being made, from 0 to 1, or `None` if no change is under way or queued.
    pub fn amend_progress(&self) -> Option<f64> {
        self.amending.job.as_ref().map(Job::progress).or(self.amending.waiting.front().map(|_| 0.0))
    }

    /// Takes in finished changes and starts queued ones. Returns the file changes made since the last call.
    pub(in crate::app) fn poll_amending(&mut self) -> Vec<FileChange> {
        let mut traces = Vec::new();
        loop {
            if let Some(AmendOutcome { before, amended: Amended { library, done, faults }, undo_step }) =
                finished(&mut self.amending.job)
            {
                let summary = summary_of(&done, &before, &library);
                if Arc::ptr_eq(&before, &self.library) {
                    self.replace(library);
                } else {
                    self.scan();
                }
                let (events, total) = (&self.services.events, done.len() + faults.len());
                if let Some(summary) = summary {
                    events.tell(summary);
                }
                if let Some(first) = faults.into_iter().next() {
                    events.warn(Message::SomeAmended { done: done.len(), total, first });
                }
                let undo_steps = &mut self.amending.undo_steps;
                undo_steps.extend((!undo_step.is_empty()).then_some(undo_step));
                undo_steps.drain(..undo_steps.len().saturating_sub(MAX_UNDO_STEPS));
                traces.extend(done);
            }
            let Amending { waiting, job: job @ None, undo_steps } = &mut self.amending else { return traces };
            let (library, runner) = (Arc::clone(&self.library), &self.services.runner);
            *job = Some(match waiting.pop_front() {
                Some(AmendTask::Amend(changes)) => runner.start(move |effort| amend(library, &changes, effort)),
                Some(AmendTask::Undo) => {
                    let undo_step = undo_steps.pop().unwrap_or_default();
                    runner.start(move |effort| undo(library, undo_step, effort))
                }
                None => return traces,
            });
        }
    }
}

/// The message that says what has been `done`, and to which puzzles. Returns `None` for a change to just one puzzle's
/// text, rating or colours, which the user can see.
fn summary_of(done: &[FileChange], before: &Library, after: &Library) -> Option<Message> {
    let titles = |library: &Library, file_of: fn(&FileChange) -> Option<&Place>| {
        let by_name: HashMap<&str, _> = library.entries().iter().map(|entry| (&*entry.name, entry)).collect();
        let title = |file: &Place| Some(by_name.get(&*library.name_of(file)?)?.shown_title().to_owned());
        Some(Titles(done.iter().filter_map(file_of).filter_map(title).collect()))
            .filter(|Titles(names)| !names.is_empty())
    };
    match done.first()? {
        FileChange::Rewritten { .. } => (done.len() > 1).then_some(Message::Amended(done.len())),
        FileChange::Created(_) => titles(after, |trace| Some(trace.place())).map(Message::Duplicated),
        FileChange::Moved { .. } => {
            titles(after, |trace| Some(trace.place())).map(Message::BroughtBack).or_else(|| {
                titles(before, |trace| if let FileChange::Moved { from, .. } = trace { Some(from) } else { None })
                    .map(Message::Deleted)
            })
        }
    }
}

fn amend(before: Arc<Library>, changes: &[(Place, Amendment)], effort: Effort<'_>) -> AmendOutcome {
    let amended = before.amend(changes, effort);
    AmendOutcome { before, undo_step: amended.done.clone(), amended }
}

fn undo(before: Arc<Library>, mut undo_step: Vec<FileChange>, effort: Effort<'_>) -> AmendOutcome {
    AmendOutcome { amended: before.undo(&mut undo_step, effort), before, undo_step }
}
