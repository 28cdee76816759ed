//! Slow writing that the user need not wait for, and that ends in a notice.

use super::events::Events;
use super::jobs::{Job, finished};
use super::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Adding,
    Printing,
    PrintingKey,
    Packing,
    Exporting,
    BackingUp,
    ExportingPuzzles,
}

/// News, or a warning.
pub type ChoreJob = Job<Result<Message, Message>>;

#[derive(Default)]
pub struct Chores(Vec<(Chore, Option<ChoreJob>)>);

impl Chores {
    pub(super) fn add(&mut self, chore: Chore, job: ChoreJob) {
        self.0.push((chore, Some(job)));
    }

    /// The oldest, and the share of it that is done.
    pub fn current(&self) -> Option<(Chore, f64)> {
        self.0.iter().find_map(|(chore, job)| Some((*chore, job.as_ref()?.progress())))
    }

    /// Stops the oldest, or all.
    pub fn cancel(&mut self, is_all: bool) {
        self.0.iter_mut().take(if is_all { usize::MAX } else { 1 }).for_each(|(_, job)| *job = None);
    }

    /// Those that have ended, each with whether it failed.
    pub(super) fn poll(&mut self, events: &Events) -> Vec<(Chore, bool)> {
        let mut ended = Vec::new();
        self.0.retain_mut(|(chore, job)| {
            let (was_running, outcome) = (job.is_some(), finished(job));
            ended.extend(job.is_none().then_some((*chore, was_running && !matches!(outcome, Some(Ok(_))))));
            match outcome {
                Some(Ok(news)) => events.tell(news),
                Some(Err(warning)) => events.warn(warning),
                None => {}
            }
            job.is_some()
        });
        ended
    }
}
