//! Puzzles come in from jobs. One that fails leaves everything as it was.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::backup::{Restored, restore};
use super::events::Events;
use super::jobs::{Job, Runner, finished};
use super::message::Message;
use crate::effort::Effort;
use crate::format::{Cause, FileError};
use crate::game::Source;
use crate::library::{Added, Library, Pick, add_pack};
use crate::model::Pack;
use crate::storage::Place;

/// The figures of a file that has several.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finds {
    pub file: Place,
    /// There is at least one.
    pub found: Vec<Pick>,
    /// The figures that could not be read.
    pub faults: Vec<FileError>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Arrival {
    One(Box<Pick>),
    Several(Arc<Finds>),
    Pack(Added),
    Backup(Restored),
}

/// What a puzzle is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    Play,
    Edit,
    /// Nobody asked for it just now, so it neither complains nor changes the tab.
    Resume,
}

pub struct Opener {
    runner: Runner,
    job: Option<Job<Result<Arrival, FileError>>>,
    aim: Aim,
    finds: Option<Arc<Finds>>,
}

impl Opener {
    pub(super) fn new(runner: Runner) -> Self {
        Self { runner, job: None, aim: Aim::Play, finds: None }
    }

    pub(super) fn fetch(&mut self, library: &Arc<Library>, source: Source, aim: Aim) {
        self.aim = aim;
        self.job = Some(self.runner.send((Arc::clone(library), source), fetch));
    }

    /// A pack is added, and a backup restored. A picture is traced with the piece set of that name.
    pub(super) fn open(&mut self, library: &Arc<Library>, file: Place, set: Option<String>, aim: Aim) {
        self.aim = aim;
        self.job = Some(self.runner.send((Arc::clone(library), file, set), open));
    }

    pub(super) fn add_pack(&mut self, library: &Library, pack: Arc<Pack>) {
        self.aim = Aim::Play;
        let input = (library.home.clone(), pack);
        self.job =
            Some(self.runner.start(input, |(home, pack), effort| add_pack(&home, &pack, effort).map(Arrival::Pack)));
    }

    /// The share that is done, while a puzzle is on its way.
    pub fn progress(&self) -> Option<f64> {
        self.job.as_ref().map(Job::progress)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// The figures of the last file that had several.
    pub fn last_finds(&self) -> Option<&Arc<Finds>> {
        self.finds.as_ref()
    }

    pub(super) fn poll(&mut self) -> Option<(Result<Arrival, FileError>, Aim)> {
        let arrival = finished(&mut self.job)?;
        if let Ok(Arrival::Several(finds)) = &arrival {
            self.finds = Some(Arc::clone(finds));
        }
        Some((arrival, self.aim))
    }
}

pub(super) fn fetch((library, source): (Arc<Library>, Source), effort: Effort<'_>) -> Result<Arrival, FileError> {
    library.fetch(&source, effort).map(|pick| Arrival::One(Box::new(pick)))
}

pub(super) fn open(
    (library, file, set): (Arc<Library>, Place, Option<String>),
    effort: Effort<'_>,
) -> Result<Arrival, FileError> {
    let opened = library.open(&file)?;
    if let Some(backup) = opened.backup() {
        return restore(&library, backup?, effort).map(Arrival::Backup);
    }
    if let Some(pack) = opened.pack() {
        return add_pack(&library.home, &pack?, effort).map(Arrival::Pack);
    }
    let (mut faults, picks) = (Vec::new(), opened.puzzles(&library.data, set.as_deref(), effort)?.into_iter());
    let mut found: Vec<Pick> = picks.filter_map(|pick| pick.map_err(|fault| faults.push(fault)).ok()).collect();
    match (found.len(), faults.len()) {
        (0, _) => Err(faults.into_iter().next().unwrap_or_else(|| Cause::Stopped.in_file(file))),
        (1, 0) => Ok(Arrival::One(Box::new(found.remove(0)))),
        _ => Ok(Arrival::Several(Arc::new(Finds { file, found, faults }))),
    }
}

/// Says how close a puzzle is to its original, where it differs.
pub(super) fn announce(pick: &Pick, events: &Events) {
    match (pick.title().to_owned(), pick.fidelity.remark()) {
        (title, Some(remark)) if pick.fidelity.is_fit() => events.tell(Message::Imported { title, remark }),
        (title, Some(remark)) => events.warn(Message::Unfinished { title, remark }),
        _ => {}
    }
}
