//! Deleting packs, and bringing deleted puzzles and packs back.

use std::sync::Arc;

use super::Catalogue;
use crate::app::jobs::finished;
use crate::app::message::{Message, Titles};
use crate::figure::ShapeKey;
use crate::library::{AddedPack, Deleted, delete_pack, shown_title};

impl Catalogue {
    pub fn delete_pack(&mut self, pack: &AddedPack) {
        if let Err(fault) = delete_pack(&self.library.home, &pack.folder) {
            return self.services.events.warn(fault);
        }
        self.services.events.tell(Message::PackDeleted(pack.cover.title.clone()));
        self.replace(self.library.without(pack));
    }

    /// Starts to list the deleted puzzles and packs.
    pub(in crate::app) fn list_deleted(&mut self) {
        self.deleted = None;
        let library = Arc::clone(&self.library);
        self.listing = Some(self.services.runner.start(move |_| library.deleted()));
    }

    /// The deleted puzzles and packs, the latest first, or `None` while they are being listed.
    pub fn deleted(&self) -> Option<&[Deleted]> {
        self.deleted.as_deref()
    }

    pub(super) fn poll_deleted(&mut self) {
        if let Some(listed) = finished(&mut self.listing) {
            self.deleted = Some(listed.map_err(|fault| self.services.events.warn(fault)).unwrap_or_default());
        }
    }

    pub fn bring_back(&mut self, item: &Deleted) {
        match self.library.bring_back(item) {
            Ok(_) if item.pack.is_some() => self.scan(),
            Ok(file) => self.files_changed(&[&file]),
            Err(fault) => {
                self.list_deleted();
                return self.services.events.warn(fault);
            }
        }
        self.drop_undo_steps_of(&item.place);
        self.deleted.iter_mut().for_each(|all| all.retain(|other| other.place != item.place));
        let shape = || item.puzzle.as_ref().filter(|_| item.pack.is_none()).map(|puzzle| ShapeKey::of_puzzle(puzzle));
        self.services.events.tell(Message::BroughtBack(Titles(vec![shown_title(&item.title, shape).to_owned()])));
    }
}
