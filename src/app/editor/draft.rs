//! Crash recovery: the draft that is kept of unsaved work, and the offer of one that an earlier run left.

use std::sync::Arc;

use super::{Editor, Work};
use crate::app::jobs::{Job, Services, finished};
use crate::app::message::Message;
use crate::app::writer::Writer;
use crate::format::FileError;
use crate::records::{Change, Draft, DraftSlot};
use crate::storage::Home;

type DraftSearch = (Option<(DraftSlot, Draft)>, Vec<FileError>);

pub(super) struct Drafts {
    home: Home,
    services: Services,
    slot: Arc<DraftSlot>,
    /// The Editor's revision that the draft holds; none once it is closed.
    stored_revision: Option<u64>,
    search: Option<Job<DraftSearch>>,
    /// The place of a draft from an earlier run, until the user has said what is to become of it.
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

    /// One that has been offered may be found again.
    pub fn look_for_abandoned(&mut self) {
        self.offered_slot = None;
        let home = self.home.clone();
        self.search = Some(self.services.runner.start(move |_| {
            let mut faults = Vec::new();
            (DraftSlot::abandoned(&home, &mut faults), faults)
        }));
    }

    /// A draft to offer, once one is found.
    pub fn take_offer(&mut self) -> Option<Draft> {
        let (found, faults) = finished(&mut self.search)?;
        self.services.events.warn_of(faults, Message::File);
        let (slot, draft) = found?;
        self.offered_slot = Some(Arc::new(slot));
        Some(draft)
    }

    /// The offered draft is now in the Editor, and goes on being kept where it is.
    pub fn adopt_offer(&mut self) {
        self.slot = self.offered_slot.take().unwrap_or_else(|| Arc::clone(&self.slot));
    }

    /// Then the next is looked for.
    pub fn discard_offer(&mut self) {
        if let Some(slot) = self.offered_slot.take() {
            self.writer.push(Change::Draft(slot, None));
        }
        self.look_for_abandoned();
    }

    /// Brings the draft up to date with the Editor, whose file had that checksum.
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

    /// Leaves the draft for the next start to offer.
    pub fn set_aside(&mut self) {
        self.slot = Arc::new(DraftSlot::new(&self.home));
    }

    /// No more is kept, since the app is closing.
    pub fn close(&mut self) {
        self.stored_revision = None;
    }

    /// The Editor's work is dropped.
    pub fn clear(&mut self) {
        self.stored_revision = Some(0);
        self.writer.push(Change::Draft(Arc::clone(&self.slot), None));
        self.set_aside();
    }
}
