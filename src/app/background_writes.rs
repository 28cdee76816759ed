//! Slow writing that the user need not wait for, and that ends in a notice.

use serde::{Deserialize, Serialize};

use super::events::Events;
use super::jobs::{Job, Runner, finished};
use super::message::Message;
use crate::model::Edition;
use crate::storage::{Place, Writing};

/// What a background write is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteKind {
    Adding,
    Printing,
    PrintingKey,
    Packing,
    Bundling,
    Exporting,
    BackingUp,
    ExportingPuzzles,
}

/// What a background write reports when it has succeeded.
#[derive(Serialize, Deserialize)]
pub struct WriteReport {
    pub message: Message,
    /// If the write has saved a pack: the edition under which the library now has it.
    pub pack: Option<Edition>,
}

impl From<Message> for WriteReport {
    fn from(message: Message) -> Self {
        Self { message, pack: None }
    }
}

/// A background write that is under way. Its error is the warning to show to the user.
pub type WriteJob = Job<Result<WriteReport, Message>>;

/// A background write that has succeeded, failed or been cancelled.
pub(super) struct EndedWrite {
    pub kind: WriteKind,
    pub has_failed: bool,
    pub pack: Option<Edition>,
}

/// The background writes that are under way, the oldest first. A cancelled one has no job.
#[derive(Default)]
pub struct BackgroundWrites(Vec<(WriteKind, Option<WriteJob>)>);

impl BackgroundWrites {
    pub(super) fn add(&mut self, kind: WriteKind, job: WriteJob) {
        self.0.push((kind, Some(job)));
    }

    /// Starts to write an export that is ready as `bytes`, over any file that is there.
    pub(super) fn export(&mut self, file: Place, bytes: Vec<u8>, runner: &Runner) {
        let job = runner.start(move |_| {
            file.write(&bytes, Writing::Over)?;
            Ok(Message::Exported(file).into())
        });
        self.add(WriteKind::Exporting, job);
    }

    /// The kind of the oldest write that is under way, and its progress from 0 to 1.
    pub fn current(&self) -> Option<(WriteKind, f64)> {
        self.0.iter().find_map(|(kind, job)| Some((*kind, job.as_ref()?.progress())))
    }

    pub fn cancel_oldest(&mut self) {
        self.0.iter_mut().take(1).for_each(|(_, job)| *job = None);
    }

    pub fn cancel_all(&mut self) {
        self.0.iter_mut().for_each(|(_, job)| *job = None);
    }

    /// Tells the user of the writes that have succeeded or failed since the last call, and returns all that have ended.
    pub(super) fn poll(&mut self, events: &Events) -> Vec<EndedWrite> {
        let mut ended = Vec::new();
        self.0.retain_mut(|(kind, job)| {
            let (was_running, outcome) = (job.is_some(), finished(job));
            let (has_failed, mut pack) = (was_running && !matches!(outcome, Some(Ok(_))), None);
            match outcome {
                Some(Ok(done)) => {
                    events.tell(done.message);
                    pack = done.pack;
                }
                Some(Err(warning)) => events.warn(warning),
                None => {}
            }
            ended.extend(job.is_none().then_some(EndedWrite { kind: *kind, has_failed, pack }));
            job.is_some()
        });
        ended
    }
}
