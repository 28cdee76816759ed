//! Slow writing that the user need not wait for, and that ends in a notice.

use super::{Dialog, Studio};
use crate::app::{Job, finished};
use crate::solve::Effort;

pub(super) struct Chore {
    what: &'static str,
    /// Whether the library is to be read again afterwards, however it ends.
    changes_library: bool,
    job: Option<Job<Result<String, String>>>,
}

impl Studio {
    /// `work` gives news or a warning.
    pub(super) fn start_chore(
        &mut self,
        what: &'static str,
        changes_library: bool,
        work: impl FnOnce(Effort<'_>) -> Result<String, String> + Send + 'static,
    ) {
        self.chores.push(Chore { what, changes_library, job: Some(self.runner.start(work)) });
    }

    /// What the oldest one is doing, and the share that is done.
    pub fn chore(&self) -> Option<(&'static str, f64)> {
        self.chores.first().and_then(|chore| Some((chore.what, chore.job.as_ref()?.progress())))
    }

    pub fn cancel_chore(&mut self) {
        if let Some(chore) = self.chores.first_mut() {
            chore.job = None;
        }
        self.poll_chores();
    }

    pub fn cancel_chores(&mut self) {
        self.chores.clear();
    }

    pub(super) fn poll_chores(&mut self) {
        for chore in &mut self.chores {
            let was_running = chore.job.is_some();
            match finished(&mut chore.job) {
                Some(Ok(news)) => self.notices.tell(news),
                failed if was_running && chore.job.is_none() => {
                    failed.into_iter().filter_map(Result::err).for_each(|warning| self.notices.warn(warning));
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Finishing));
                }
                _ => {}
            }
        }
        if self.chores.extract_if(.., |chore| chore.job.is_none()).filter(|chore| chore.changes_library).count() > 0 {
            self.scan();
        }
    }
}
