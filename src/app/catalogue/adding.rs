//! Adding many puzzles at once.

use std::sync::Arc;

use super::Catalogue;
use crate::app::chores::ChoreJob;
use crate::app::message::Message;
use crate::app::opener::Finds;
use crate::effort::Effort;
use crate::format::{Cause, FileError};
use crate::library::{Library, Pick, add_pack, add_puzzle};
use crate::model::{Member, Puzzle};
use crate::storage::{Home, Place};

impl Catalogue {
    /// Adds each pack, and each figure of each file that can be played.
    pub(in crate::app) fn add_files(&self, files: Vec<Place>) -> ChoreJob {
        self.services.runner.send((Arc::clone(&self.library), files), add_files)
    }

    /// Saves every figure that fits into a folder of the library that is named after their file.
    pub(in crate::app) fn add_finds(&self, finds: Arc<Finds>) -> ChoreJob {
        self.services.runner.send((self.library.home.clone(), finds), add_finds)
    }
}

pub fn add_files((library, files): (Arc<Library>, Vec<Place>), effort: Effort<'_>) -> Result<Message, Message> {
    let (quiet, total) = (effort.telling(&|_| {}), files.len());
    let wanted = files.iter().enumerate().take_while(|(done, _)| effort.proceeds_at(*done as f64 / total as f64));
    let faults: Vec<FileError> = wanted.filter_map(|(_, file)| add_file(&library, file, quiet).err()).collect();
    let added = total - faults.len();
    faults
        .into_iter()
        .next()
        .map_or(Ok(Message::FilesAdded(total)), |first| Err(Message::SomeAdded { added, total, first }))
}

pub fn add_finds((home, finds): (Home, Arc<Finds>), effort: Effort<'_>) -> Result<Message, Message> {
    let (category, total) = (finds.file.stem(), finds.found.len() as f64);
    let wanted = finds.found.iter().zip(0..).take_while(|&(_, done)| effort.proceeds_at(f64::from(done) / total));
    for (pick, _) in wanted.filter(|(pick, _)| pick.fidelity.is_fit()) {
        let puzzle = Puzzle { category: category.clone(), ..Puzzle::clone(&pick.puzzle) };
        add_puzzle(&home, Some(&category), &Member::new(puzzle, pick.title(), None), effort.telling(&|_| {}))?;
    }
    Ok(Message::CategoryAdded(category))
}

fn add_file(library: &Library, file: &Place, effort: Effort<'_>) -> Result<(), FileError> {
    let opened = library.open(file)?;
    if let Some(pack) = opened.pack() {
        return add_pack(&library.home, &pack?, effort).map(drop);
    }
    let picks = opened.puzzles(&library.data, None, effort)?;
    let group = (picks.len() > 1).then(|| file.stem());
    let add = |pick: Result<Pick, FileError>| match pick? {
        pick if pick.fidelity.is_fit() => {
            add_puzzle(&library.home, group.as_deref(), &pick.playable()?.member(), effort).map(drop)
        }
        pick => Err(Cause::Other(pick.fidelity.remark().unwrap_or_default()).in_file(file)),
    };
    picks.into_iter().take_while(|_| !effort.is_over()).map(add).fold(Ok(()), Result::and)
}
