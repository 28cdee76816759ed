//! Jobs for a shell whose workers share no memory with it, so that inputs and outputs travel as bytes.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;

use super::{Job, JobState, Mode, Runner, WorkerJob};
use crate::effort::Effort;
use crate::language::Language;
use crate::storage::Storage;
use crate::storage::place_serde::with_places_of;
use crate::sync::locked;

/// One of the two wasm programs that a browser's worker can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Program {
    /// The page's own program, which has all that playing needs.
    Page,
    /// The program for making, importing and printing puzzles, which is fetched when it is first needed.
    Tools,
}

/// A serialised job that waits for a worker, and the way back for its output.
pub struct SentJob {
    /// The name under which the worker finds the job's code.
    pub name: &'static str,
    pub program: Program,
    pub input: Vec<u8>,
    /// Whether the worker must be given a copy of the user's files.
    pub uses_files: bool,
    /// The language in which the job was sent, and is to run.
    pub language: Language,
    state: Arc<JobState>,
    deliver: Box<DeliverOutput>,
}

type DeliverOutput = dyn Fn(&[u8]) -> postcard::Result<()> + Send;

impl SentJob {
    pub(super) fn new<J: WorkerJob>(job: &J, storage: &Arc<dyn Storage>) -> (Self, Job<J::Output>) {
        let ((sender, result), state, storage) = (channel(), Arc::new(JobState::default()), Arc::clone(storage));
        // A job that cannot be serialised is sent empty, and the worker then reports that it cannot read it.
        let input = postcard::to_allocvec(job).unwrap_or_default();
        let deliver = Box::new(move |bytes: &[u8]| {
            with_places_of(Arc::clone(&storage), || postcard::from_bytes(bytes)).map(|output| _ = sender.send(output))
        });
        let sent = Self {
            name: J::NAME,
            program: J::PROGRAM,
            input,
            uses_files: J::USES_FILES,
            language: Language::current(),
            state: Arc::clone(&state),
            deliver,
        };
        (sent, Job { result, state })
    }

    pub fn is_cancelled(&self) -> bool {
        self.state.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn set_percent(&self, percent: u32) {
        self.state.percent.store(percent, Ordering::Relaxed);
    }

    /// Hands the worker's serialised `output` to whoever started the job.
    pub fn deliver(self, output: &[u8]) -> postcard::Result<()> {
        (self.deliver)(output)
    }
}

/// Runs a job of the type `J` from its serialised `input`, as a worker does, and returns its serialised output.
pub fn run_serialised<J: WorkerJob>(input: &[u8], effort: Effort<'_>) -> postcard::Result<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<J>(input)?.run(effort))
}

impl Runner {
    /// A runner for a shell that has workers instead of threads. The places in jobs' outputs belong to `storage`.
    pub fn workers(storage: Arc<dyn Storage>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let runner = Self::threads(wake);
        *locked(&runner.0.mode) = Mode::Workers(storage, Vec::new());
        runner
    }

    /// Takes the jobs that have been sent since the last call, for the shell to give to its workers.
    pub fn take_sent_jobs(&self) -> Vec<SentJob> {
        if let Mode::Workers(_, jobs) = &mut *locked(&self.0.mode) { std::mem::take(jobs) } else { Vec::new() }
    }
}
