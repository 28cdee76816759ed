//! Adding many puzzles at once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Catalogue;
use crate::app::background_writes::{WriteJob, WriteReport};
use crate::app::finds::{Find, Finds};
use crate::app::jobs::WorkerJob;
use crate::app::message::{Message, Titles};
use crate::effort::Effort;
use crate::format::FileError;
use crate::import::{Document, Fidelity};
use crate::library::{Library, PackChange, Pick, PuzzleAdder, add_pack};
use crate::model::{PackMember, Puzzle};
use crate::storage::{Home, Place};

impl Catalogue {
    /// Starts to add packs and puzzle files to the library.
    pub(in crate::app) fn add_files(&self, files: Vec<Place>) -> WriteJob {
        self.services.runner.send(AddFiles { library: Arc::clone(&self.library), files })
    }

    /// Starts to add to the library every figure of `finds` that the pieces fit.
    pub(in crate::app) fn add_finds(&self, finds: &Finds) -> WriteJob {
        let fitted = finds.found.iter().filter(|find| find.pick.fidelity.is_fit());
        let as_native = |find: &Find| (Pick { fidelity: Fidelity::Native, ..find.pick.clone() }, find.group.clone());
        self.services.runner.send(AddFinds { home: self.library.home.clone(), finds: fitted.map(as_native).collect() })
    }
}

/// Adds packs and puzzle files to the library.
#[derive(Serialize, Deserialize)]
pub struct AddFiles {
    pub library: Arc<Library>,
    pub files: Vec<Place>,
}

impl WorkerJob for AddFiles {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { library, files } = self;
        let (without_progress, total) = (effort.with_progress(&|_| {}), files.len());
        let wanted = files.iter().enumerate().take_while(|(done, _)| effort.proceeds_at(*done as f64 / total as f64));
        let (mut adder, mut updated, mut faults) = (PuzzleAdder::new(&library.home), Vec::new(), Vec::new());
        for (_, file) in wanted {
            add_file(&library, file, &mut adder, without_progress)
                .map_or_else(|fault| faults.push(fault), |title| updated.extend(title));
        }
        let done = total - faults.len();
        match faults.into_iter().next() {
            Some(first) => Err(Message::SomeAdded { added: done, total, first }),
            None if updated.is_empty() => Ok(Message::FilesAdded(total).into()),
            None => Ok(Message::FilesAddedUpdating(total, Titles(updated)).into()),
        }
    }
}

/// Saves imported figures as puzzles of the library.
#[derive(Serialize, Deserialize)]
pub struct AddFinds {
    pub home: Home,
    /// Each figure, and the category that it is filed under if it is one of a group.
    pub finds: Vec<(Pick, Option<String>)>,
}

impl WorkerJob for AddFinds {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { home, finds } = self;
        let (without_progress, total) = (effort.with_progress(&|_| {}), finds.len() as f64);
        let mut adder = PuzzleAdder::new(&home);
        for ((pick, group), _) in
            finds.iter().zip(0..).take_while(|&(_, done)| effort.proceeds_at(f64::from(done) / total))
        {
            let (category, member) = (group.clone().unwrap_or(pick.puzzle.category.clone()), pick.member());
            let puzzle = Arc::new(Puzzle { category, ..Puzzle::clone(&member.puzzle) });
            adder.add(group.as_deref(), &PackMember { puzzle, ..member }, without_progress)?;
        }
        Ok(WriteReport::from(match &finds[..] {
            [(_, Some(first)), ..] if finds.iter().all(|(_, group)| group.as_ref() == Some(first)) => {
                Message::CategoryAdded(first.clone())
            }
            [(only, _)] => Message::PuzzleAdded(only.title().to_owned()),
            _ => Message::PuzzlesAdded(finds.len()),
        }))
    }
}

/// Adds one pack or puzzle file to the library. Returns the pack's title if it has replaced an earlier edition.
fn add_file(
    library: &Library,
    file: &Place,
    adder: &mut PuzzleAdder,
    effort: Effort<'_>,
) -> Result<Option<String>, FileError> {
    let opened = library.open(file)?;
    if let Some(pack) = opened.pack() {
        let pack = pack?;
        let is_update = matches!(add_pack(&library.home, &pack, effort)?.change, PackChange::Updated(_));
        return Ok(is_update.then_some(pack.cover.title));
    }
    let add = |pick: Pick<Document>| {
        adder.add(None, &pick.fitted(&library.data.sets, effort)?.playable()?.member(), effort).map(drop)
    };
    opened.documents()?.into_iter().try_for_each(add).and(Ok(None))
}
