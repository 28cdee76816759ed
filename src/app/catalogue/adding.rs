//! Adding many puzzles at once.

use std::sync::Arc;

use super::Catalogue;
use crate::app::chores::{ChoreJob, Done};
use crate::app::finds::{Find, Finds};
use crate::app::message::Message;
use crate::effort::Effort;
use crate::format::FileError;
use crate::import::{Document, Fidelity};
use crate::library::{Library, Pick, PuzzleAdder, add_pack};
use crate::model::{Member, Puzzle};
use crate::storage::{Home, Place};

impl Catalogue {
    /// Adds packs and puzzle files.
    pub(in crate::app) fn add_files(&self, files: Vec<Place>) -> ChoreJob {
        self.services.runner.send((Arc::clone(&self.library), files), add_files)
    }

    /// Saves every figure that fits.
    pub(in crate::app) fn add_finds(&self, finds: &Finds) -> ChoreJob {
        let fitted = finds.found.iter().filter(|find| find.pick.fidelity.is_fit());
        let bare = |find: &Find| (Pick { fidelity: Fidelity::Native, ..find.pick.clone() }, find.group.clone());
        self.services.runner.send((self.library.home.clone(), fitted.map(bare).collect()), add_finds)
    }
}

pub fn add_files((library, files): (Arc<Library>, Vec<Place>), effort: Effort<'_>) -> Result<Done, Message> {
    let (quiet, total) = (effort.telling(&|_| {}), files.len());
    let wanted = files.iter().enumerate().take_while(|(done, _)| effort.proceeds_at(*done as f64 / total as f64));
    let mut adder = PuzzleAdder::new(&library.home);
    let faults: Vec<FileError> =
        wanted.filter_map(|(_, file)| add_file(&library, file, &mut adder, quiet).err()).collect();
    let done = total - faults.len();
    faults
        .into_iter()
        .next()
        .map_or(Ok(Message::FilesAdded(total).into()), |first| Err(Message::SomeAdded { added: done, total, first }))
}

pub fn add_finds((home, finds): (Home, Vec<(Pick, Option<String>)>), effort: Effort<'_>) -> Result<Done, Message> {
    let (quiet, total) = (effort.telling(&|_| {}), finds.len() as f64);
    let mut adder = PuzzleAdder::new(&home);
    for ((pick, group), _) in finds.iter().zip(0..).take_while(|&(_, done)| effort.proceeds_at(f64::from(done) / total))
    {
        let (category, member) = (group.clone().unwrap_or(pick.puzzle.category.clone()), pick.member());
        let puzzle = Arc::new(Puzzle { category, ..Puzzle::clone(&member.puzzle) });
        adder.add(group.as_deref(), &Member { puzzle, ..member }, quiet)?;
    }
    Ok(Done::from(match &finds[..] {
        [(_, Some(first)), ..] if finds.iter().all(|(_, own)| own.as_ref() == Some(first)) => {
            Message::CategoryAdded(first.clone())
        }
        [(only, _)] => Message::PuzzleAdded(only.title().to_owned()),
        _ => Message::PuzzlesAdded(finds.len()),
    }))
}

fn add_file(library: &Library, file: &Place, adder: &mut PuzzleAdder, effort: Effort<'_>) -> Result<(), FileError> {
    let opened = library.open(file)?;
    if let Some(pack) = opened.pack() {
        return add_pack(&library.home, &pack?, effort).map(drop);
    }
    let add = |pick: Pick<Document>| {
        adder.add(None, &pick.fitted(&library.data.sets, effort)?.playable()?.member(), effort).map(drop)
    };
    opened.documents()?.into_iter().try_for_each(add)
}
