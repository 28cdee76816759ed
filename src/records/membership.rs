//! What a player is at some server, with the secret that proves it. Each is a file in the player's folder.

use serde::{Deserialize, Serialize};

use super::json;
use super::player::{Player, read_all};
use crate::format::{Cause, FileError};
use crate::protocol::Role;
use crate::storage::{Place, Writing, in_words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// Its address, with the closing `/`.
    pub server: String,
    pub id: i64,
    pub role: Role,
    pub secret: String,
    /// As the server last gave them.
    pub name: String,
    pub class: Option<String>,
    /// The letters and digits of the code that a pupil joined by.
    pub code: Option<String>,
    /// By the player's clock.
    pub since: jiff::civil::DateTime,
    /// The ids of the class's packs that have been fetched.
    pub packs: Vec<i64>,
}

impl Membership {
    /// It stays when the secret changes.
    pub fn key(&self) -> String {
        format!("{:08x}-{}", crc32fast::hash(self.server.as_bytes()), self.id)
    }
}

impl Player {
    pub fn memberships(&self, faults: &mut Vec<FileError>) -> Vec<Membership> {
        read_all(&self.folder.join("memberships"), faults).collect()
    }

    fn membership_file(&self, membership: &Membership) -> Place {
        self.folder.join("memberships").join(format!("{}.json", membership.key()))
    }

    pub(super) fn save_membership(&self, membership: &Membership) -> Result<(), FileError> {
        // The first player has no name on the disk until something is saved.
        self.save(&self.settings)?;
        self.membership_file(membership).write(&json::to_bytes(membership), Writing::Over)
    }

    pub(super) fn end_membership(&self, membership: &Membership) -> Result<(), FileError> {
        let file = self.membership_file(membership);
        let failure = file.remove().err().filter(|_| file.exists());
        failure.map_or(Ok(()), |error| Err(Cause::NotWritten(in_words(&error)).in_file(&file)))
    }
}
