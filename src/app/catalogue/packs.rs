//! What others have handed out: packs in the library, and pasted codes.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Intent, Studio, Tab};
use crate::app::play::{Filter, Pick, State};
use crate::format::code;
use crate::model::{Member, Puzzle, check_playable};
use crate::solve::Effort;
use crate::store::{Added, AddedPack, Collection, ShapeKey, add_puzzle, remove_pack, restore_pack};

/// Steps and work that the rating of a pasted puzzle may take, since the window waits for it.
const RATING_STEPS: u64 = 20_000;
const RATING_WORK: u64 = 30_000_000;

#[derive(Default)]
pub(super) struct Receiving {
    /// A pack that has been added, to be played as soon as the library has it.
    awaited: Option<Added>,
    /// The packs that were removed in this run, and where they are now.
    removed: Vec<(Arc<AddedPack>, PathBuf)>,
}

impl Receiving {
    pub fn is_awaiting(&self) -> bool {
        self.awaited.is_some()
    }
}

impl Studio {
    pub(super) fn pack_added(&mut self, added: Added) {
        (self.dialog, self.receiving.awaited) = (None, Some(added));
        self.scan();
    }

    /// The library has just been read.
    pub(super) fn play_awaited_pack(&mut self) {
        let Some(Added { name, is_new }) = self.receiving.awaited.take() else { return };
        let Some((pack, _)) = self.library.packs().into_iter().find(|(pack, _)| pack.name == name) else { return };
        let rules = Some(pack.cover.rules()).filter(|rules| !rules.is_empty()).map(|rules| format!(" ({rules})"));
        let state = if is_new { "is now in your library" } else { "was in your library already" };
        self.notices.tell(format_args!("The pack {}{} {state}.", pack.cover.title, rules.unwrap_or_default()));
        self.play_pack(&name);
    }

    /// Shows just this pack, and plays its first puzzle that is not solved.
    pub fn play_pack(&mut self, name: &str) {
        self.switch_to(Tab::Play);
        self.dialog = None;
        self.set_filter(Filter { collection: Some(Collection::Pack(name.to_owned())), ..Filter::default() });
        let is_open = |index: &&usize| {
            self.roster.progress().standing(self.library.entries()[**index].shape()).state() != State::Solved
        };
        if let Some(&index) = self.shelf.items.iter().find(is_open).or(self.shelf.items.first()) {
            self.choose(index);
        }
    }

    pub fn remove_pack(&mut self, pack: &Arc<AddedPack>) {
        match remove_pack(&self.sources.home, pack) {
            Ok(place) => self.receiving.removed.push((Arc::clone(pack), place)),
            Err(fault) => return self.notices.warn(fault),
        }
        Arc::make_mut(&mut self.library).forget_folder(&pack.name);
        self.shelf.filter.collection.take_if(|shown| *shown == Collection::Pack(pack.name.clone()));
        if self.current_pick().and_then(|pick| pick.pack.as_ref()).is_some_and(|own| own.name == pack.name) {
            self.stop_round();
            self.round = None;
        }
        self.files_changed(&[]);
    }

    pub fn last_removed_pack(&self) -> Option<&AddedPack> {
        self.receiving.removed.last().map(|(pack, _)| &**pack)
    }

    pub fn restore_pack(&mut self) {
        match self.receiving.removed.last().map(|(pack, place)| restore_pack(pack, place)) {
            Some(Ok(())) => _ = self.receiving.removed.pop(),
            Some(Err(fault)) => self.notices.warn(fault),
            None => {}
        }
        self.scan();
    }

    /// Opens the puzzle of the code that is somewhere in the text. In Play it joins the library.
    pub fn paste_code(&mut self, text: &str) {
        let Some(text) = code::find(text) else {
            return self.notices.refuse("The clipboard holds no puzzle code. One starts with “tangram1:”.");
        };
        let opened = code::read(text).map_err(|fault| fault.cause).and_then(|puzzle| match self.tab {
            Tab::Editor => {
                self.request(Intent::Edit(Pick::nameless(puzzle)));
                Ok(())
            }
            Tab::Play => self.play_pasted(puzzle),
        });
        if let Err(cause) = opened {
            self.notices.warn(format_args!("The pasted puzzle cannot be opened: {cause}."));
        }
    }

    fn play_pasted(&mut self, puzzle: Puzzle) -> Result<(), String> {
        check_playable(&puzzle.pieces)?;
        let (shape, member) = (Some(ShapeKey::of(&puzzle.pieces)), Member::new(puzzle, "Pasted puzzle", None));
        let same =
            self.library.entries().iter().find(|entry| entry.title() == member.puzzle.title && entry.shape() == shape);
        let name = if let Some(entry) = same {
            entry.name.clone()
        } else {
            let add = |effort: Effort<'_>| add_puzzle(&self.sources.home, None, &member, effort);
            let name = Effort::UNLIMITED
                .at_most(RATING_STEPS)
                .rationed(RATING_WORK, add)
                .map_err(|fault| fault.to_string())?
                .name;
            self.files_changed(&[&self.sources.home.puzzles().join(format!("{name}.xml"))]);
            self.notices.tell(format_args!("{} is now in your library.", member.puzzle.title));
            name
        };
        self.dialog = None;
        if let Some(index) = self.library.position(&name) {
            self.choose(index);
        }
        Ok(())
    }
}
