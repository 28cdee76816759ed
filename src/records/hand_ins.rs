//! The figures that a pupil has handed in on this device, which are kept so that they can be sent at any later time.
//!
//! They are filed under the membership, and not only under the player, who may later become another pupil.

use super::json;
use super::membership::MembershipKey;
use super::player::{Player, read_all};
use crate::format::FileError;
use crate::protocol::HandIn;
use crate::storage::{Place, Writing};

impl Player {
    fn hand_ins_folder(&self, membership: &MembershipKey) -> Place {
        self.folder.join("handed-in").join(membership.stem())
    }

    /// Reads what the player has handed in as the pupil of `membership`, the oldest first.
    pub fn hand_ins(&self, membership: &MembershipKey) -> Vec<HandIn> {
        let mut all: Vec<HandIn> = read_all(&self.hand_ins_folder(membership), &mut Vec::new()).collect();
        all.sort_by_key(|hand_in| hand_in.when);
        all
    }

    pub(super) fn save_hand_in(&self, membership: &MembershipKey, hand_in: &HandIn) -> Result<(), FileError> {
        let name = format!("{}-{:08x}.json", hand_in.when.strftime("%Y%m%d%H%M%S"), hand_in.id);
        self.hand_ins_folder(membership).join(name).write(&json::to_bytes(hand_in), Writing::New)
    }
}
