//! Copies the players' boards for the puzzles of packs to the shared folder, for a teacher to see.

use std::collections::HashSet;

use super::jobs::{Job, Services, finished};
use super::message::Message;
use crate::figure::ShapeKey;
use crate::format::FileError;
use crate::library::Library;
use crate::records::{Player, share_boards};
use crate::storage::Place;

#[derive(Default)]
pub struct BoardSharing {
    /// The shapes of the puzzles in all packs. No board of another shape leaves this computer.
    shapes: HashSet<ShapeKey>,
    /// The shapes whose boards have yet to be copied.
    due: HashSet<ShapeKey>,
    job: Option<Job<Result<(), FileError>>>,
    /// Whether the last copy failed. If so, the next change to a board has all boards copied again.
    is_failing: bool,
}

impl BoardSharing {
    pub fn follow(&mut self, library: &Library) {
        let packed = library.entries().iter().filter(|entry| entry.pack().is_some());
        let shapes: HashSet<ShapeKey> = packed.filter_map(|entry| entry.shape()).collect();
        self.due.extend(shapes.difference(&self.shapes));
        self.shapes = shapes;
    }

    /// Notes that a board of `shape` has changed, so that it is copied if it belongs to a pack.
    pub fn note(&mut self, shape: ShapeKey) {
        match self.shapes.contains(&shape) {
            true if self.is_failing => self.note_all(),
            true => _ = self.due.insert(shape),
            false => {}
        }
    }

    pub fn note_all(&mut self) {
        self.due.clone_from(&self.shapes);
    }

    /// Warns if copying has begun to fail, and starts to copy the boards that are due. They must have been saved
    /// already.
    pub fn poll(&mut self, players: &[Player], folder: &Place, seed: impl FnOnce() -> u64, services: &Services) {
        if let Some(outcome) = finished(&mut self.job)
            && !std::mem::replace(&mut self.is_failing, outcome.is_err())
            && let Err(fault) = outcome
        {
            services.events.warn(Message::NotShared(fault));
        }
        if self.job.is_none() && !self.due.is_empty() {
            let shapes: Vec<ShapeKey> = self.due.drain().collect();
            let (players, folder, seed) = (players.to_vec(), folder.clone(), seed());
            self.job = Some(services.runner.start(move |_| share_boards(&players, &shapes, &folder, seed)));
        }
    }
}
