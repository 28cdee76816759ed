//! Announcing a pack that has been added, once the library has it.

use super::Catalogue;
use crate::app::message::{Message, PackTitle};
use crate::library::{PackAddition, PackChange, PackName};

impl Catalogue {
    /// Reads the library again, so that the pack that was just `added` can be announced, and perhaps played.
    pub(in crate::app) fn await_pack(&mut self, added: PackAddition, is_to_be_played: bool) {
        self.awaited = Some((added, is_to_be_played));
        self.scan();
    }

    pub(in crate::app) fn is_awaiting_pack(&self) -> bool {
        self.awaited.is_some() && self.scanning.is_some()
    }

    /// Tells the user of the awaited pack, once the library has been read. Returns its name if it is to be played.
    pub(super) fn announce_pack(&mut self) -> Option<PackName> {
        let (PackAddition { name, edition, change }, is_to_be_played) = self.awaited.take()?;
        let (pack, _) = self.library.packs().iter().find(|(pack, _)| pack.name == name)?;
        let title = PackTitle(Box::new(pack.cover.clone()));
        self.services.events.tell(match change {
            PackChange::Added => Message::PackAdded(title),
            PackChange::Known => Message::PackKnown(title),
            PackChange::Outdated => Message::PackOutdated { title, edition: edition.number },
            PackChange::Updated(kept) if kept.is_empty() => Message::PackUpdated(title),
            PackChange::Updated(kept) => Message::PackUpdatedKeeping { title, kept: kept.len() },
        });
        is_to_be_played.then_some(name)
    }
}
