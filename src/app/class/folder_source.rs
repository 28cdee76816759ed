//! A class without a server: the players of this computer, and those whose records are in the shared folder.

use std::sync::Arc;

use super::summary::{Class, puzzles_of};
use crate::app::jobs::{Job, Runner, finished};
use crate::app::message::Message;
use crate::app::roster::Roster;
use crate::effort::Effort;
use crate::figure::ShapeKey;
use crate::game::{Pupil, Referee};
use crate::library::{Library, PackName, Pick};
use crate::model::Data;
use crate::records::{Player, boards_of, scores_as_stored};
use crate::storage::Place;

/// Seconds from one reading of the folders to the next.
const REFRESH_SECONDS: f64 = 3.0;

pub(super) struct FolderSource {
    /// The name of the pack whose progress is read.
    pub pack: PackName,
    reading: Option<Job<Class>>,
    /// The time at which the folders are to be read again.
    due: f64,
}

impl FolderSource {
    pub fn new(pack: &PackName) -> Self {
        Self { pack: pack.clone(), reading: None, due: 0.0 }
    }

    /// Reads the folders when that is due, and then replaces `class`. Returns the seconds until they are read again.
    pub fn tick(
        &mut self,
        class: &mut Option<Arc<Class>>,
        library: &Library,
        roster: &Roster,
        runner: &Runner,
        now: f64,
    ) -> Option<f64> {
        if self.reading.is_none() && now >= self.due {
            let (puzzles, data) = (puzzles_of(&self.pack, library), Arc::clone(&library.data));
            let (players, shared) = (roster.players().to_vec(), roster.shared_folder().cloned());
            self.reading =
                Some(runner.start(move |effort| read_class(puzzles, &players, shared.as_ref(), &data, effort)));
        }
        if let Some(fresh) = finished(&mut self.reading) {
            (*class, self.due) = (Some(Arc::new(fresh)), now + REFRESH_SECONDS);
        }
        self.reading.is_none().then_some(self.due - now)
    }
}

/// Reads everyone's boards and wins. Each win is judged again, since anyone can write to a shared folder.
fn read_class(
    puzzles: Vec<(Pick, ShapeKey)>,
    players: &[Player],
    shared: Option<&Place>,
    data: &Data,
    effort: Effort<'_>,
) -> Class {
    let (mut boards, mut wins, mut faults, mut forged) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (puzzles, shapes): (Vec<Pick>, Vec<ShapeKey>) = puzzles.into_iter().unzip();
    for (index, (pick, &shape)) in puzzles.iter().zip(&shapes).enumerate().take_while(|_| !effort.is_over()) {
        if shapes[..index].contains(&shape) {
            continue;
        }
        boards.extend(boards_of(shape, players, shared, &mut faults));
        let referee = std::cell::LazyCell::new(|| Referee::new(&pick.puzzle, &data.parameters));
        for score in scores_as_stored(Some(shape), players, shared, &mut faults) {
            if score.is_accepted_by(&referee) {
                wins.push(score);
            } else {
                forged.push(Message::FalseScore(score.player));
            }
        }
    }
    wins.sort_by_key(|win| win.when);
    faults.dedup();
    Class {
        pupils: Pupil::all(&shapes, &boards, &wins),
        puzzles,
        seats: Vec::new(),
        faults: faults.into_iter().map(Message::File).chain(forged).collect(),
    }
}
