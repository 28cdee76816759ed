//! Writes changes to the records in order, off the thread that draws. A disk that fails never stops the game.

use super::jobs::{Job, Services, finished};
use super::message::Message;
use crate::format::FileError;
use crate::records::Change;
use crate::storage::Home;

pub struct Writer {
    home: Home,
    services: Services,
    /// Makes the warning that the user gets, once, when writes begin to fail.
    warning: fn(FileError) -> Message,
    job: Option<Job<Vec<(Change, FileError)>>>,
    /// The changes that the running job is writing.
    in_progress: Vec<Change>,
    /// The changes for the next job. Those that failed come first, and are tried again when another change is pushed.
    waiting: Vec<Change>,
    /// Whether a change has been pushed since the last job started.
    is_due: bool,
    is_failing: bool,
}

impl Writer {
    pub fn new(home: &Home, services: &Services, warning: fn(FileError) -> Message) -> Self {
        let (home, services, [in_progress, waiting]) = (home.clone(), services.clone(), Default::default());
        Self { home, services, warning, job: None, in_progress, waiting, is_due: false, is_failing: false }
    }

    pub fn push(&mut self, mut change: Change) {
        self.waiting.retain(|earlier| !change.absorbs(earlier));
        self.waiting.push(change);
        self.is_due = true;
        self.poll();
    }

    /// The changes that may not be stored yet, the oldest first.
    pub fn pending(&self) -> impl Iterator<Item = &Change> {
        self.in_progress.iter().chain(&self.waiting)
    }

    /// Whether every change has been written, or has at least been tried.
    pub fn is_idle(&self) -> bool {
        self.job.is_none() && !self.is_due
    }

    pub fn poll(&mut self) {
        if let Some(failures) = finished(&mut self.job) {
            let (mut failed, faults): (Vec<Change>, Vec<FileError>) = failures.into_iter().unzip();
            let was_failing = std::mem::replace(&mut self.is_failing, !failed.is_empty());
            if let Some(fault) = faults.into_iter().next().filter(|_| !was_failing) {
                self.services.events.warn((self.warning)(fault));
            }
            self.in_progress.clear();
            failed.retain(|old| !self.waiting.iter_mut().any(|later| later.absorbs(old)));
            self.waiting.splice(..0, failed);
        }
        if self.job.is_none() && std::mem::take(&mut self.is_due) {
            self.in_progress = std::mem::take(&mut self.waiting);
            let (home, changes) = (self.home.clone(), self.in_progress.clone());
            self.job = Some(self.services.runner.start(move |_| {
                changes.into_iter().filter_map(|change| change.make(&home).err().map(|fault| (change, fault))).collect()
            }));
            self.poll();
        }
    }
}
