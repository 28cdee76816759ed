//! Packs in the library: announcing, removing and restoring them.

use std::sync::Arc;

use super::Catalogue;
use crate::app::message::Message;
use crate::library::{Added, AddedPack, remove_pack, restore_pack};

impl Catalogue {
    pub(in crate::app) fn await_pack(&mut self, added: Added, is_to_be_played: bool) {
        self.awaited = Some((added, is_to_be_played));
        self.scan();
    }

    pub(in crate::app) fn is_awaiting_pack(&self) -> bool {
        self.awaited.is_some() && self.scanning.is_some()
    }

    /// The library has just been read.
    pub(super) fn announce_pack(&mut self) -> Option<String> {
        let (Added { name, is_new, is_update, kept }, is_to_be_played) = self.awaited.take()?;
        let cover = &self.library.packs().iter().find(|(pack, _)| pack.name == name)?.0.cover;
        let title = Some(cover.rules())
            .filter(|rules| !rules.is_empty())
            .map_or(cover.title.clone(), |rules| format!("{} ({rules})", cover.title));
        self.services.events.tell(match kept.len() {
            0 if is_update => Message::PackUpdated(title),
            0 if is_new => Message::PackAdded(title),
            0 => Message::PackKnown(title),
            kept => Message::PackUpdatedKeeping { title, kept },
        });
        is_to_be_played.then_some(name)
    }

    pub fn remove_pack(&mut self, pack: &Arc<AddedPack>) {
        match remove_pack(&self.library.home, pack) {
            Ok(place) => self.removed.push((Arc::clone(pack), place)),
            Err(fault) => return self.services.events.warn(fault),
        }
        self.replace(self.library.without(pack));
    }

    pub fn last_removed_pack(&self) -> Option<&AddedPack> {
        self.removed.last().map(|(pack, _)| &**pack)
    }

    pub fn restore_pack(&mut self) {
        match self.removed.last().map(|(pack, place)| restore_pack(pack, place)) {
            Some(Ok(())) => _ = self.removed.pop(),
            Some(Err(fault)) => self.services.events.warn(fault),
            None => {}
        }
        self.scan();
    }
}
