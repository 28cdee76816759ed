//! Keeps the shared folder up with the boards of packs' puzzles, for a teacher to see.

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
    /// Those of all packs. No other board leaves this computer.
    shapes: HashSet<ShapeKey>,
    due: HashSet<ShapeKey>,
    job: Option<Job<Result<(), FileError>>>,
    /// All are then copied with the next one.
    is_failing: bool,
}

impl BoardSharing {
    pub fn follow(&mut self, library: &Library) {
        let packed = library.entries().iter().filter(|entry| entry.pack().is_some());
        let shapes: HashSet<ShapeKey> = packed.filter_map(|entry| entry.shape()).collect();
        self.due.extend(shapes.difference(&self.shapes));
        self.shapes = shapes;
    }

    /// A board of this shape has changed.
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

    /// The boards must have been saved.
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
