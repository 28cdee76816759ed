//! A class's progress with one pack, as the class view shows it, whichever source it has come from.

use std::sync::Arc;

use super::snapshot::BoardSnapshot;
use crate::app::message::Message;
use crate::figure::ShapeKey;
use crate::game::Pupil;
use crate::library::{Collection, Library, PackName, Pick};
use crate::protocol::ListedPupil;

/// The puzzles of one pack, and every pupil's results at them.
#[derive(Default)]
pub struct Class {
    pub puzzles: Vec<Pick>,
    /// The rows of the table. A pupil who does not get the pack has one only if they have worked on it all the same.
    pub pupils: Vec<Pupil>,
    /// What each pupil of a server's class is doing: the stuck ones first, and those who are not here last.
    pub seats: Vec<Seat>,
    /// A message for each record that has been left out, which says why.
    pub faults: Vec<Message>,
}

/// What one pupil is doing now.
pub struct Seat {
    pub pupil: ListedPupil,
    /// How many puzzles the pupil has solved, of the pack that is shown. For a pupil who does not get that pack, this
    /// and all else is about the latest pack that they do get.
    pub solved: usize,
    /// How many puzzles the pack has.
    pub total: usize,
    /// The seconds that the pupil has spent on their latest puzzle, if they are here and stuck on it.
    pub stuck_seconds: Option<f64>,
    /// How many ways the pupil has found and how many are asked for, if they are in the middle of such a task.
    pub ways: Option<(usize, u32)>,
    /// The board that the pupil last worked on, among the pack's puzzles.
    pub board: Option<Arc<BoardSnapshot>>,
}

/// The playable puzzles of the library's pack of this name, each with the key that its progress is filed under.
pub(super) fn puzzles_of(pack: &PackName, library: &Library) -> Vec<(Pick, ShapeKey)> {
    let collection = Collection::Pack(pack.clone());
    let entries = library.entries().iter().filter(|entry| entry.is_in(&collection));
    entries.filter_map(|entry| Pick::of(entry).ok().zip(entry.shape())).collect()
}
