//! Crash recovery: the draft that is kept of unsaved work, and the offer of one that an earlier run left.

use std::sync::Arc;

use super::{Editor, Work};
use crate::app::jobs::{Job, Services, finished};
use crate::app::message::Message;
use crate::app::writer::Writer;
use crate::format::FileError;
use crate::records::{Change, Draft, DraftSlot};
use crate::storage::Home;

/// The result of a search for a draft that an earlier run left: the draft and its slot, and the errors met on the way.
type DraftSearch = (Option<(DraftSlot, Draft)>, Vec<FileError>);

pub(super) struct Drafts {
    home: Home,
    services: Services,
    /// Where this run stores its draft.
    slot: Arc<DraftSlot>,
    /// The revision of the Editor's work that the draft holds. `None` once the app is closing, when no more is stored.
    stored_revision: Option<u64>,
    search: Option<Job<DraftSearch>>,
    /// The slot of a draft from an earlier run, until the user has chosen to recover or to discard that draft.
    offered_slot: Option<Arc<DraftSlot>>,
    pub writer: Writer,
}

impl Drafts {
    pub fn new(home: &Home, services: &Services) -> Self {
        let (slot, writer) = (Arc::new(DraftSlot::new(home)), Writer::new(home, services, Message::NoDraft));
        let mut drafts = Self {
            home: home.clone(),
            services: services.clone(),
            slot,
            stored_revision: Some(0),
            search: None,
            offered_slot: None,
            writer,
        };
        drafts.look_for_abandoned();
        drafts
    }

    /// Starts a search for a draft that an earlier run left. A draft that is on offer is released, so it may be found
    /// again.
    pub fn look_for_abandoned(&mut self) {
        self.offered_slot = None;
        let home = self.home.clone();
        self.search = Some(self.services.runner.start(move |_| {
            let mut faults = Vec::new();
            (DraftSlot::abandoned(&home, &mut faults), faults)
        }));
    }

    /// Returns the draft to offer to the user, once the search has found one.
    pub fn take_offer(&mut self) -> Option<Draft> {
        let (found, faults) = finished(&mut self.search)?;
        self.services.events.warn_of(faults, Message::File);
        let (slot, draft) = found?;
        self.offered_slot = Some(Arc::new(slot));
        Some(draft)
    }

    /// Takes over the slot of the offered draft, which the user has recovered into the Editor.
    pub fn adopt_offer(&mut self) {
        self.slot = self.offered_slot.take().unwrap_or_else(|| Arc::clone(&self.slot));
    }

    /// Deletes the offered draft, and starts a search for another.
    pub fn discard_offer(&mut self) {
        if let Some(slot) = self.offered_slot.take() {
            self.writer.push(Change::Draft(slot, None));
        }
        self.look_for_abandoned();
    }

    /// Stores the unsaved work of `editor` as the draft if it has changed, or deletes the draft if all is saved.
    /// `checksum` is that of the Editor's file when it was last read or written.
    pub fn update(&mut self, editor: &Editor, checksum: Option<&String>) {
        if self
            .stored_revision
            .as_mut()
            .is_some_and(|stored_revision| std::mem::replace(stored_revision, editor.revision) != editor.revision)
        {
            let draft = editor.is_edited().then(|| {
                let Work { puzzle, outline } = editor.work().clone();
                Box::new(Draft { puzzle, outline, file: editor.file.clone(), checksum: checksum.cloned() })
            });
            self.writer.push(Change::Draft(Arc::clone(&self.slot), draft));
        }
    }

    /// Leaves the present draft for the next start to offer, and uses a new slot from now on.
    pub fn set_aside(&mut self) {
        self.slot = Arc::new(DraftSlot::new(&self.home));
    }

    /// Stops storing drafts, because the app is closing.
    pub fn close(&mut self) {
        self.stored_revision = None;
    }

    /// Deletes the draft, because the Editor's work is being dropped, and uses a new slot from now on.
    pub fn clear(&mut self) {
        self.stored_revision = Some(0);
        self.writer.push(Change::Draft(Arc::clone(&self.slot), None));
        self.set_aside();
    }
}
