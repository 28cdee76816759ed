//! Keeping an author's work safe: the draft, and the watch on the file.

use std::path::{Path, PathBuf};

use super::{Dialog, Intent, Studio};
use crate::app::editor::Work;
use crate::format::{bitmap, puzzle_xml};
use crate::geometry::{Outline, Point};
use crate::store::files;
use crate::store::records::{Draft, DraftSlot, Layout};

#[derive(Default)]
pub(super) struct Keeping {
    slot: Option<DraftSlot>,
    /// The Editor's revision that the draft holds.
    drafted: u64,
    has_failed: bool,
    /// A draft from an earlier run, until the user has said what is to become of it.
    offered: Option<DraftSlot>,
    /// Drafts of earlier runs have yet to be looked for.
    pub is_offer_due: bool,
    /// The checksum of the Editor's file when it was last read or written.
    pub checksum: Option<String>,
}

/// Work from a draft.
#[derive(Clone, Debug)]
pub struct Recovery {
    pub work: Work,
    pub path: Option<PathBuf>,
    pub(super) checksum: Option<String>,
}

pub(super) fn checksum_of(path: &Path) -> Option<String> {
    files::read(path).ok().map(|bytes| bitmap::checksum(&bytes))
}

impl Studio {
    /// The offer waits for the file that the game was started with, and for any question about that.
    pub(super) fn offer_draft_when_free(&mut self) {
        if self.dialog.is_none() && !self.is_busy_opening() && std::mem::take(&mut self.keeping.is_offer_due) {
            self.offer_draft();
        }
    }

    fn offer_draft(&mut self) {
        let mut faults = Vec::new();
        if let Some((slot, draft)) = DraftSlot::abandoned(&self.sources.home, &mut faults) {
            let (path, checksum) = draft.file.map_or((None, None), |(path, checksum)| (Some(path.into()), checksum));
            let outline = Outline::even_odd(&draft.outline.rings());
            match puzzle_xml::read_unfinished(draft.puzzle.as_bytes()) {
                Ok(puzzle) => {
                    self.ask(Dialog::Draft(Box::new(Recovery { work: Work { puzzle, outline }, path, checksum })));
                }
                Err(fault) => faults.push(fault.in_file(slot.path().display())),
            }
            self.keeping.offered = Some(slot);
        }
        self.notices.warn_of(&faults);
    }

    pub fn recover(&mut self, recovery: Box<Recovery>) {
        self.request(Intent::Recover(recovery));
    }

    /// The offered draft is now in the Editor, and goes on being kept where it is.
    pub(super) fn adopt_draft(&mut self) {
        self.keeping.slot = self.keeping.offered.take();
    }

    pub fn discard_offered_draft(&mut self) {
        self.dialog = None;
        if let Some(slot) = self.keeping.offered.take() {
            slot.clear();
        }
        self.offer_draft();
    }

    /// Leaves the Editor's work as a draft, which the next start offers.
    pub(super) fn set_draft_aside(&mut self) {
        self.keep_draft();
        self.keeping.slot = None;
    }

    pub(super) fn drop_draft(&mut self) {
        self.keeping.drafted = 0;
        if let Some(slot) = self.keeping.slot.take() {
            slot.clear();
        }
    }

    /// Brings the draft up to date with the Editor.
    pub(super) fn keep_draft(&mut self) {
        let revision = self.editor.revision();
        if self.is_over || self.keeping.drafted == revision {
            return;
        }
        if self.editor.is_edited() {
            let (Work { puzzle, outline }, Keeping { slot, checksum, .. }) = (self.editor.work(), &mut self.keeping);
            let file = self.editor.path().and_then(Path::to_str).map(|path| (path.to_owned(), checksum.clone()));
            let draft = Draft {
                file,
                puzzle: puzzle_xml::write(puzzle),
                outline: Layout::of_rings(&outline.rings, Point::ZERO),
            };
            let written = slot
                .take()
                .map_or_else(|| DraftSlot::new(&self.sources.home), Ok)
                .and_then(|own| slot.insert(own).write(&draft));
            if let (false, Err(fault)) = (std::mem::replace(&mut self.keeping.has_failed, written.is_err()), written) {
                self.notices.warn(format_args!("{fault}. No draft of your work is being kept, so save it often."));
            }
        } else {
            self.drop_draft();
        }
        self.keeping.drafted = revision;
    }

    /// Whether something else has written the Editor's file since it was opened or saved.
    pub fn has_file_changed(&self) -> bool {
        self.editor.path().and_then(checksum_of).is_some_and(|now| Some(now) != self.keeping.checksum)
    }
}
