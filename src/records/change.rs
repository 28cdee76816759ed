//! Every change to the records, as data. Applying one may wait for a lock or a slow disk, so a background job does it.

use std::sync::Arc;

use super::draft::{Draft, DraftSlot};
use super::membership::{Membership, MembershipKey};
use super::player::Player;
use super::settings::{Computer, HostedServer, PlayerId, Settings};
use crate::format::FileError;
use crate::game::{Attempt, Score};
use crate::protocol::HandIn;
use crate::storage::Home;

#[derive(Clone, Debug)]
pub enum Change {
    /// Saves a player's attempt. The number is the seconds spent on it since it was last saved.
    Attempt(Player, Attempt, f64),
    Score(Player, Score),
    /// Saves a figure that the player has handed in as the pupil of this membership.
    HandIn(Player, MembershipKey, HandIn),
    /// Saves a player's settings. The second field is the settings as they were before, so that only changes are saved.
    Settings(Player, Settings),
    Removal(Player),
    Membership(Box<Membership>),
    MembershipEnd(MembershipKey),
    Server(String),
    Hosted(HostedServer),
    LastPlayer(PlayerId),
    SharedFolder(Option<String>),
    Site(String),
    RecentFile(String),
    Byline {
        author: String,
        category: String,
    },
    Window([u32; 2]),
    /// Writes a draft to its slot, or clears the slot if the draft is `None`.
    Draft(Arc<DraftSlot>, Option<Box<Draft>>),
}

impl Change {
    pub fn make(&self, home: &Home) -> Result<(), FileError> {
        match self {
            Self::Attempt(player, attempt, added) => player.save_attempt(attempt, *added),
            Self::Score(player, score) => player.save_score(score),
            Self::HandIn(player, membership, hand_in) => player.save_hand_in(membership, hand_in),
            Self::Settings(player, before) => player.save(before),
            Self::Removal(player) => player.remove(),
            Self::Membership(membership) => membership.save(home),
            Self::MembershipEnd(key) => key.remove(home),
            Self::Server(address) => Computer::update(home, |computer| computer.server = Some(address.clone())),
            Self::Hosted(server) => Computer::update(home, |computer| computer.hosted = Some(server.clone())),
            Self::LastPlayer(id) => Computer::update(home, |computer| computer.player.clone_from(id)),
            Self::SharedFolder(folder) => Computer::update(home, |computer| computer.shared_folder.clone_from(folder)),
            Self::Site(site) => Computer::update(home, |computer| computer.site = Some(site.clone())),
            Self::RecentFile(file) => Computer::update(home, |computer| computer.note_recent(file)),
            Self::Byline { author, category } => Computer::update(home, |computer| {
                (computer.author, computer.category) = (author.clone(), category.clone());
            }),
            Self::Window(size) => Computer::update(home, |computer| computer.window = Some(*size)),
            Self::Draft(slot, Some(draft)) => slot.write(draft),
            Self::Draft(slot, None) => {
                slot.clear();
                Ok(())
            }
        }
    }

    /// Merges an `earlier` change, which has not been applied yet, into this one if both write the same record. Returns
    /// whether it did, in which case `earlier` can be dropped.
    pub fn absorbs(&mut self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Attempt(player, attempt, added), Self::Attempt(other, old, seconds))
                if (&player.id, attempt.shape, attempt.level) == (&other.id, old.shape, old.level) =>
            {
                *added += seconds;
            }
            (Self::Settings(player, before), Self::Settings(other, old)) if player.id == other.id => {
                before.clone_from(old);
            }
            (Self::Membership(new), Self::Membership(old)) => return new.key == old.key,
            (Self::Membership(new), Self::MembershipEnd(key)) => return new.key == *key,
            (Self::MembershipEnd(key), Self::Membership(old)) => return *key == old.key,
            (Self::Draft(slot, _), Self::Draft(other, _)) => return Arc::ptr_eq(slot, other),
            (Self::LastPlayer(_), Self::LastPlayer(_))
            | (Self::SharedFolder(_), Self::SharedFolder(_))
            | (Self::Site(_), Self::Site(_))
            | (Self::Window(_), Self::Window(_)) => {}
            _ => return false,
        }
        true
    }
}
