//! What becomes of the Play tab's puzzle and lists when the library changes.

use std::sync::Arc;

use super::PlayTab;
use crate::app::play::Round;
use crate::app::play::preview::Hover;
use crate::library::{Collection, Library, PackName, Pick};

impl PlayTab {
    /// Switches to a `library` that has changed. The round is reloaded if its puzzle or the data folder has changed,
    /// and closed if its pack no longer has it.
    pub(in crate::app) fn follow(&mut self, library: &Arc<Library>) {
        let before = std::mem::replace(&mut self.library, Arc::clone(library));
        let has = |library: &Library, name: &PackName| library.packs().iter().any(|(pack, _)| pack.name == *name);
        let (is_removed, mut filter) =
            (|name: &PackName| has(&before, name) && !has(library, name), self.shelf.filter.clone());
        filter.collection.take_if(|shown| matches!(shown, Collection::Pack(name) if is_removed(name)));
        self.roster.boards.follow(library);
        let listed =
            |library: &Library| Pick::of(&library.entries()[library.position(self.pick()?.library_name()?)?]).ok();
        let (old, new) = (listed(&before), listed(library));
        let new = self.round.as_ref().and_then(|round| in_next_edition(round, library)).or(new);
        if self.pick().is_some_and(|pick| pick.pack.is_some()) && old.is_some() && new.is_none() {
            self.stop_round();
            self.round = None;
        }
        let is_changed = |new: &Pick| {
            self.pick().is_some_and(|current| (&current.puzzle, &current.pack) != (&new.puzzle, &new.pack))
        };
        let changed = new.filter(|new| new.file.is_some() && is_changed(new));
        self.hover = Hover::default();
        self.refill(filter, None);
        self.find_entry();
        if let Some(pick) =
            changed.or_else(|| self.pick().filter(|_| !Arc::ptr_eq(&before.data, &library.data)).cloned())
        {
            self.take_up(pick);
        }
    }
}

/// Returns the puzzle with the figure of `round` in a later edition of its pack, whatever its title and position are
/// there.
fn in_next_edition(round: &Round, library: &Library) -> Option<Pick> {
    let played = &round.pick.pack.as_ref()?.edition;
    let pack = library.pack_with_id(&played.id).filter(|pack| pack.edition.number > played.number)?;
    let within = Collection::Pack(pack.name.clone());
    Pick::of(library.entries().iter().find(|entry| entry.is_in(&within) && entry.shape() == Some(round.stage.shape))?)
        .ok()
}
