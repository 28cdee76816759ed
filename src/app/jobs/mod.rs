//! Jobs: slow work that runs off the thread that draws, reports its progress, and can be cancelled.

#[cfg(any(test, target_family = "wasm"))]
mod sent_job;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use jiff::civil::DateTime;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[cfg(any(test, target_family = "wasm"))]
pub use self::sent_job::{Program, SentJob, run_serialised};
use super::events::Events;
use super::message::Message;
use crate::effort::Effort;
use crate::language::{Language, tr};
#[cfg(any(test, target_family = "wasm"))]
use crate::storage::Storage;
use crate::sync::locked;

type Task = Box<dyn FnOnce() + Send>;

/// The time, as the shell tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Seconds since an arbitrary start. The value never decreases.
    pub seconds: f64,
    /// The local date and time on the user's clock.
    pub clock: DateTime,
}

/// What every part of the app is given: a way to start jobs, and a way to report events.
#[derive(Clone)]
pub struct Services {
    pub runner: Runner,
    pub events: Events,
}

impl Services {
    /// Warns the user of each job that has panicked since the last call.
    pub(super) fn report_crashes(&self) {
        let crashes = std::mem::take(&mut *locked(&self.runner.0.crashes));
        for cause in crashes {
            self.events.warn(Message::Crash(cause));
        }
    }
}

/// Starts jobs. Its clones share one way of running them.
#[derive(Clone)]
pub struct Runner(Arc<RunnerState>);

struct RunnerState {
    /// The callback that wakes the shell when a job has made progress or has ended.
    wake: Box<dyn Fn() + Send + Sync>,
    mode: Mutex<Mode>,
    /// The messages of the jobs that have panicked, until the user is told.
    crashes: Mutex<Vec<String>>,
}

enum Mode {
    Threads,
    #[cfg(any(test, feature = "benchmarks"))]
    Inline,
    /// A browser's mode: sent jobs wait in the list for the shell's workers, and started ones run at once.
    #[cfg(any(test, target_family = "wasm"))]
    Workers(Arc<dyn Storage>, Vec<SentJob>),
    #[cfg(test)]
    Held(Vec<Task>),
}

/// A handle to a job that is under way. Dropping the handle cancels the job.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<T>,
    state: Arc<JobState>,
}

#[derive(Debug, Default)]
struct JobState {
    is_cancelled: AtomicBool,
    percent: AtomicU32,
}

/// Slow work that a browser can hand to a Web Worker. The value is the job's whole input.
pub trait WorkerJob: ListedJob + Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;
    /// Whether the job reads or writes files, so that a worker needs a copy of the user's folder.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "threads share the files"))]
    const USES_FILES: bool;

    fn run(self, effort: Effort<'_>) -> Self::Output;
}

/// A job that a worker can find by its name. Only the list in `job_list.rs` implements this.
pub trait ListedJob {
    #[cfg(any(test, target_family = "wasm"))]
    const NAME: &str;
    #[cfg(any(test, target_family = "wasm"))]
    const PROGRAM: Program;
}

impl Runner {
    /// Returns a runner that gives each job a thread, and calls `wake` when a job makes progress or ends.
    pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(RunnerState { wake: Box::new(wake), mode: Mutex::new(Mode::Threads), crashes: Mutex::default() }))
    }

    /// Returns a runner that runs each job at once, on the caller's thread, so that what happens is repeatable.
    #[cfg(any(test, feature = "benchmarks"))]
    pub fn inline() -> Self {
        let runner = Self::threads(|| {});
        *locked(&runner.0.mode) = Mode::Inline;
        runner
    }

    /// Starts a job on a thread, or in a browser queues it for a Web Worker.
    pub fn send<J: WorkerJob>(&self, job: J) -> Job<J::Output> {
        #[cfg(any(test, target_family = "wasm"))]
        if let Mode::Workers(storage, queue) = &mut *locked(&self.0.mode) {
            let (sent, handle) = SentJob::new(&job, storage);
            queue.push(sent);
            (self.0.wake)();
            return handle;
        }
        // A browser never gets here, and this leaves the tools' code out of the page's program.
        self.start(move |effort| if cfg!(target_family = "wasm") { unreachable!() } else { job.run(effort) })
    }

    /// Runs `work` on a thread, in the caller's language. A browser has no threads and runs it at once, so work that
    /// may take long is [sent](Self::send) instead.
    pub fn start<T: Send + 'static>(&self, work: impl FnOnce(Effort<'_>) -> T + Send + 'static) -> Job<T> {
        let ((sender, result), state) = (channel(), Arc::new(JobState::default()));
        let (job_state, shared) = (Arc::clone(&state), Arc::clone(&self.0));
        let language = Language::current();
        let task: Task = Box::new(move || {
            let is_cancelled = || job_state.is_cancelled.load(Ordering::Relaxed);
            let progress = |share: f64| {
                let percent = (100.0 * share) as u32;
                if job_state.percent.swap(percent, Ordering::Relaxed) != percent {
                    (shared.wake)();
                }
            };
            match catch_unwind(AssertUnwindSafe(|| {
                language.speak(|| Effort::UNLIMITED.with_progress(&progress).until(is_cancelled, work))
            })) {
                Ok(result) => _ = sender.send(result),
                Err(panic) => {
                    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                    locked(&shared.crashes).push(text.unwrap_or(tr!("crash-no-cause")).to_owned());
                }
            }
            drop(sender);
            (shared.wake)();
        });
        let mut mode = locked(&self.0.mode);
        match &mut *mode {
            Mode::Threads => _ = std::thread::spawn(task),
            #[cfg(any(test, feature = "benchmarks"))]
            Mode::Inline => {
                drop(mode);
                task();
            }
            #[cfg(any(test, target_family = "wasm"))]
            Mode::Workers(..) => {
                drop(mode);
                task();
            }
            #[cfg(test)]
            Mode::Held(tasks) => tasks.push(task),
        }
        Job { result, state }
    }
}

/// Methods that let a test run jobs one by one.
#[cfg(test)]
impl Runner {
    /// Makes all later jobs wait until [`Self::step`] or [`Self::release`] runs them.
    pub fn hold(&self) {
        *locked(&self.0.mode) = Mode::Held(Vec::new());
    }

    pub fn waiting(&self) -> usize {
        if let Mode::Held(tasks) = &*locked(&self.0.mode) { tasks.len() } else { 0 }
    }

    /// Runs the waiting job at `index`, counted from the oldest, even if it has been cancelled.
    pub fn step(&self, index: usize) {
        let task = if let Mode::Held(tasks) = &mut *locked(&self.0.mode) { tasks.remove(index) } else { panic!() };
        task();
    }

    /// Runs all waiting jobs, and makes later jobs run at once.
    pub fn release(&self) {
        while self.waiting() > 0 {
            self.step(0);
        }
        *locked(&self.0.mode) = Mode::Inline;
    }
}

impl<T> Job<T> {
    /// The job's progress, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.state.percent.load(Ordering::Relaxed)) / 100.0
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.state.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// Returns the result of the job in `slot`, if it has finished. The slot is emptied once the job has finished or
/// panicked.
pub fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.result.try_recv();
    slot.take_if(|_| !matches!(result, Err(TryRecvError::Empty)));
    result.ok()
}
