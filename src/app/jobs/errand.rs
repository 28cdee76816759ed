//! Jobs for a shell whose workers share no memory with it.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Job, Mode, Runner, State, locked};
use crate::storage::Storage;
use crate::storage::travel::with_places_of;

/// A job that is written down, and the way back for its result.
pub struct Errand {
    /// That of its function.
    pub name: &'static str,
    pub input: Vec<u8>,
    /// Whether its input names a place.
    pub needs_files: bool,
    state: Arc<State>,
    deliver: Box<Delivery>,
}

type Delivery = dyn Fn(&[u8]) -> postcard::Result<()> + Send;

impl Errand {
    pub(super) fn new<T: DeserializeOwned + Send + 'static>(
        name: &'static str,
        input: &impl Serialize,
        storage: &Arc<dyn Storage>,
    ) -> (Self, Job<T>) {
        let ((sender, result), state, storage) = (channel(), Arc::new(State::default()), Arc::clone(storage));
        // An input that cannot be written is one that the worker cannot read, and it says so.
        let (input, needs_files) =
            with_places_of(Arc::clone(&storage), || postcard::to_allocvec(input).unwrap_or_default());
        let deliver = Box::new(move |bytes: &[u8]| {
            with_places_of(Arc::clone(&storage), || postcard::from_bytes(bytes)).0.map(|result| _ = sender.send(result))
        });
        (Self { name, input, needs_files, state: Arc::clone(&state), deliver }, Job { result, state })
    }

    pub fn is_cancelled(&self) -> bool {
        self.state.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn set_percent(&self, percent: u32) {
        self.state.percent.store(percent, Ordering::Relaxed);
    }

    pub fn deliver(self, result: &[u8]) -> postcard::Result<()> {
        (self.deliver)(result)
    }
}

impl Runner {
    /// For a shell that has workers instead of threads. The places that errands name are of this storage.
    pub fn workers(storage: Arc<dyn Storage>, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let runner = Self::threads(wake);
        *locked(&runner.0.mode) = Mode::Workers(storage, Vec::new());
        runner
    }

    /// Those that have been sent since this was last asked.
    pub fn take_errands(&self) -> Vec<Errand> {
        if let Mode::Workers(_, errands) = &mut *locked(&self.0.mode) { std::mem::take(errands) } else { Vec::new() }
    }
}
