//! Crash recovery: the draft that is kept of unsaved work, and the offer of one that an earlier run left.

use std::sync::Arc;

use super::{Editor, Work};
use crate::app::jobs::{Job, Services, finished};
use crate::app::message::Message;
use crate::app::writer::Writer;
use crate::format::FileError;
use crate::records::{Change, Draft, DraftSlot};
use crate::storage::Home;

type Abandoned = (Option<(DraftSlot, Draft)>, Vec<FileError>);

pub(super) struct Drafts {
    home: Home,
    services: Services,
    slot: Arc<DraftSlot>,
    /// The Editor's revision that the draft holds; none once it is closed.
    drafted: Option<u64>,
    looking: Option<Job<Abandoned>>,
    /// The place of a draft from an earlier run, until the user has said what is to become of it.
    offered: Option<Arc<DraftSlot>>,
    pub writer: Writer,
}

impl Drafts {
    pub fn new(home: &Home, services: &Services) -> Self {
        let (slot, writer) = (Arc::new(DraftSlot::new(home)), Writer::new(home, services, Message::NoDraft));
        let mut drafts = Self {
            home: home.clone(),
            services: services.clone(),
            slot,
            drafted: Some(0),
            looking: None,
            offered: None,
            writer,
        };
        drafts.look();
        drafts
    }

    /// One that has been offered may be found again.
    pub fn look(&mut self) {
        self.offered = None;
        let home = self.home.clone();
        self.looking = Some(self.services.runner.start(move |_| {
            let mut faults = Vec::new();
            (DraftSlot::abandoned(&home, &mut faults), faults)
        }));
    }

    /// A draft to offer, once one is found.
    pub fn take_offer(&mut self) -> Option<Draft> {
        let (found, faults) = finished(&mut self.looking)?;
        self.services.events.warn_of(faults, Message::File);
        let (slot, draft) = found?;
        self.offered = Some(Arc::new(slot));
        Some(draft)
    }

    /// The offered draft is now in the Editor, and goes on being kept where it is.
    pub fn adopt_offer(&mut self) {
        self.slot = self.offered.take().unwrap_or_else(|| Arc::clone(&self.slot));
    }

    /// Then the next is looked for.
    pub fn discard_offer(&mut self) {
        if let Some(slot) = self.offered.take() {
            self.writer.push(Change::Draft(slot, None));
        }
        self.look();
    }

    /// Brings the draft up to date with the Editor, whose file had that checksum.
    pub fn keep(&mut self, editor: &Editor, checksum: Option<&String>) {
        if self.drafted.as_mut().is_some_and(|drafted| std::mem::replace(drafted, editor.revision) != editor.revision) {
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
        self.drafted = None;
    }

    /// The Editor's work is dropped.
    pub fn clear(&mut self) {
        self.drafted = Some(0);
        self.writer.push(Change::Draft(Arc::clone(&self.slot), None));
        self.set_aside();
    }
}
