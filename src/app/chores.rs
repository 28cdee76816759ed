//! Slow writing that the user need not wait for, and that ends in a notice.

use serde::{Deserialize, Serialize};

use super::events::Events;
use super::jobs::{Job, finished};
use super::message::Message;
use crate::model::Edition;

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

/// What a chore that has gone well has to tell.
#[derive(Serialize, Deserialize)]
pub struct Done {
    pub news: Message,
    /// The edition that the library has of the pack that was saved.
    pub pack: Option<Edition>,
}

impl From<Message> for Done {
    fn from(news: Message) -> Self {
        Self { news, pack: None }
    }
}

/// It fails with a warning.
pub type ChoreJob = Job<Result<Done, Message>>;

pub(super) struct Ended {
    pub chore: Chore,
    pub has_failed: bool,
    pub pack: Option<Edition>,
}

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

    pub(super) fn poll(&mut self, events: &Events) -> Vec<Ended> {
        let mut ended = Vec::new();
        self.0.retain_mut(|(chore, job)| {
            let (was_running, outcome) = (job.is_some(), finished(job));
            let (has_failed, mut pack) = (was_running && !matches!(outcome, Some(Ok(_))), None);
            match outcome {
                Some(Ok(done)) => {
                    events.tell(done.news);
                    pack = done.pack;
                }
                Some(Err(warning)) => events.warn(warning),
                None => {}
            }
            ended.extend(job.is_none().then_some(Ended { chore: *chore, has_failed, pack }));
            job.is_some()
        });
        ended
    }
}
