//! Handing puzzles out: as worksheets, as a pack, as a bundle, or one as a code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Handout, Selection};
use crate::app::background_writes::{WriteJob, WriteReport};
use crate::app::events::Events;
use crate::app::jobs::{Runner, WorkerJob};
use crate::app::message::Message;
use crate::effort::Effort;
use crate::format::bundle::BundleKind;
use crate::format::{Cause, code};
use crate::library::{Pick, SiteFiles, add_pack, save_pack, shown_puzzle_title};
use crate::model::{Cover, Data, Edition};
use crate::storage::{Home, Place, Writing, file_stem};

impl Handout {
    pub(in crate::app) fn print_to(&self, file: Place, data: &Arc<Data>, runner: &Runner) -> WriteJob {
        runner.send(PrintWorksheet { selection: self.selection.clone(), file, data: Arc::clone(data) })
    }

    /// Starts to save the chosen puzzles as a pack, which is the next edition of their pack if `is_edition`. A pack
    /// with no title is named after `file`, unless that has the name that was suggested in the current language.
    pub(in crate::app) fn pack_to(&mut self, file: Place, is_edition: bool, home: &Home, runner: &Runner) -> WriteJob {
        let is_untitled = self.cover().title.trim().is_empty() && self.unit().is_none();
        let (stem, suggested) = (file.stem(), file_stem(self.title()));
        let is_suggested = stem == suggested
            || stem.rsplit_once('-').is_some_and(|(start, number)| start == suggested && number.parse::<u32>().is_ok());
        let title = if is_untitled && !is_edition && !is_suggested { stem } else { self.stored_title().to_owned() };
        let edition = self.next_edition().filter(|_| is_edition).map(|(edition, _)| edition);
        let cover = Cover { title, author: self.cover().author.trim().to_owned(), edition, ..self.cover().clone() };
        self.is_packing = true;
        self.take_cover(Cover { edition: None, ..cover.clone() });
        runner.send(SavePack { selection: Selection { cover, ..self.selection.clone() }, file, home: home.clone() })
    }

    /// Starts to save the chosen puzzles together with the game from `site`.
    pub(in crate::app) fn bundle_to(
        &self,
        file: Place,
        site: SiteFiles,
        kind: BundleKind,
        runner: &Runner,
    ) -> WriteJob {
        let cover = Cover { title: self.stored_title().to_owned(), ..self.cover().clone() };
        runner.send(SaveBundle { selection: Selection { cover, ..self.selection.clone() }, site, kind, file })
    }

    /// Notes that a pack has been saved as `edition`. Returns whether it is the pack of the chosen puzzles, which then
    /// count as that edition.
    pub(in crate::app) fn note_packed(&mut self, edition: &Edition) -> bool {
        let is_on_shelf = std::mem::take(&mut self.is_packing);
        if is_on_shelf {
            (self.revised_id, self.revised) = (Some(edition.id.clone()), None);
        }
        is_on_shelf
    }
}

/// Writes a worksheet to a PDF file.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct PrintWorksheet {
    pub selection: Selection,
    pub file: Place,
    pub data: Arc<Data>,
}

impl WorkerJob for PrintWorksheet {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { selection, file, data } = self;
        let sheet = selection.worksheet(&data.sets, effort).map_err(|cause| cause.in_file(&file))?;
        let bytes = sheet.to_pdf().map_err(|cause| cause.in_file(&file))?;
        if !effort.is_over() {
            file.write(&bytes, Writing::Over)?;
        }
        match sheet.warning() {
            Some(warning) => Err(Message::PrintedWithGaps(file, Box::new(warning))),
            None if selection.options.is_true_size => Ok(Message::PrintedTrueSize(file).into()),
            None => Ok(Message::Printed(file).into()),
        }
    }
}

/// Writes a pack to a file, and adds it to the author's own library, to be edited and watched from there.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct SavePack {
    pub selection: Selection,
    pub file: Place,
    pub home: Home,
}

impl WorkerJob for SavePack {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { selection, file, home } = self;
        let pack = selection.pack();
        if effort.is_over() {
            return Err(Cause::Stopped.in_file(file).into());
        }
        save_pack(&file, &pack, Writing::Over)?;
        Ok(WriteReport { pack: Some(add_pack(&home, &pack, effort)?.edition), message: Message::Packed(file) })
    }
}

/// Writes puzzles, together with the game, as a web page or a SCORM package.
#[derive(Serialize, Deserialize)]
pub(in crate::app) struct SaveBundle {
    pub selection: Selection,
    pub site: SiteFiles,
    pub kind: BundleKind,
    pub file: Place,
}

impl WorkerJob for SaveBundle {
    type Output = Result<WriteReport, Message>;
    const USES_FILES: bool = true;

    fn run(self, effort: Effort<'_>) -> Self::Output {
        let Self { selection, site, kind, file } = self;
        let pack = selection.pack();
        if effort.is_over() {
            return Err(Cause::Stopped.in_file(file).into());
        }
        site.save_bundle(&file, &pack, kind, Writing::Over)?;
        Ok(WriteReport::from(match kind {
            BundleKind::Page => Message::PageSaved(file),
            BundleKind::Scorm => Message::ScormSaved(file),
        }))
    }
}

/// Returns the puzzle's code for the clipboard, and tells the user that it has been copied.
pub fn code_of(item: &Pick, events: &Events) -> String {
    events.tell(Message::CodeCopied(shown_puzzle_title(&item.titled()).to_owned()));
    code::write(&item.titled())
}
