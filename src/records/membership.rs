//! Memberships: who this device is signed in as at a server, with the secret that proves it. Each is one file.
//!
//! The membership of a pupil, or of a name on the leaderboards, is stored in its player's folder. A teacher or an
//! operator has no player, so theirs is stored in the folder `keys`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json;
use super::pin_lock::PinLock;
use super::player::Player;
use super::settings::PlayerId;
use crate::format::{Cause, FileError};
use crate::model::PackId;
use crate::protocol::{Assignment, ClassId, Fingerprint, MemberId, Profile, Role, Secret, ServerId};
use crate::storage::{Home, Place, Writing, file_stem};

/// The version of a membership's file. Version 1 had no server's id, no state and no PIN, and kept every role in a
/// player's folder.
const VERSION: u64 = 2;
const KEYS_FOLDER: &str = "keys";
const MEMBERSHIPS_FOLDER: &str = "memberships";

/// Identifies a membership on this device. It is the path of its file within the user's folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MembershipKey(String);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SignInState {
    #[default]
    SignedIn,
    /// The member is signing out. The secret is kept until the server has the last results and has been told.
    SigningOut,
    /// The member has signed out, and the secret is gone. The player stays tied to the pupil, for the next sign-in.
    SignedOut,
    /// The member's server does not recognise the secret. It is kept, since restoring a backup of the server may make
    /// it valid again.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    #[serde(skip)]
    pub key: MembershipKey,
    /// The player on this device who is the member. `None` for a teacher and for the operator.
    #[serde(skip)]
    pub player: Option<PlayerId>,
    /// The address at which the server was last found, with the closing `/`.
    #[serde(rename = "server")]
    pub address: String,
    /// The server's id. A membership of version 1 has none until the server first answers.
    pub server_id: Option<ServerId>,
    pub id: MemberId,
    pub role: Role,
    /// The secret that proves this device to the server. If it is locked by a PIN, it is never written to the file, and
    /// is `None` until the PIN has been typed.
    pub secret: Option<Secret>,
    pub lock: Option<PinLock>,
    /// Whether the teacher has saved or printed the key.
    #[serde(default)]
    pub is_key_kept: bool,
    #[serde(default)]
    pub state: SignInState,
    /// The member's name, as the server last gave it.
    pub name: String,
    #[serde(default)]
    pub picture: u8,
    pub class_id: Option<ClassId>,
    /// The title of the class, as the server last gave it.
    pub class: Option<String>,
    /// The tag of the language that the class has for its pupils, as the server last gave it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// When the membership was made, by this device's clock.
    pub since: jiff::civil::DateTime,
    /// Maps the server's id of each of the class's packs that has been fetched or sent to the pack's id in the library.
    #[serde(default)]
    pub library_ids: BTreeMap<i64, PackId>,
    /// The ids in the library of the class's packs, the oldest first.
    #[serde(default)]
    pub editions: Vec<PackId>,
    /// The ids of the class's packs that are not for this pupil.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withheld: Vec<PackId>,
}

impl Membership {
    /// Makes the membership of a device that the server has just signed in.
    pub fn new(
        player: Option<PlayerId>,
        address: String,
        me: &Profile,
        secret: Secret,
        since: jiff::civil::DateTime,
    ) -> Self {
        let mut membership = Self {
            key: MembershipKey::default(),
            player: None,
            address,
            server_id: None,
            id: me.id,
            role: me.role,
            secret: Some(secret),
            lock: None,
            is_key_kept: false,
            state: SignInState::SignedIn,
            name: String::new(),
            picture: 0,
            class_id: None,
            class: None,
            language: None,
            since,
            library_ids: BTreeMap::new(),
            editions: Vec::new(),
            withheld: Vec::new(),
        };
        membership.follow(me);
        membership.given_to(player)
    }

    /// Updates the membership from what the server says of the member. A pupil who has been merged with another gets a
    /// new id.
    pub fn follow(&mut self, me: &Profile) {
        (self.server_id, self.id, self.picture) = (Some(me.server.clone()), me.id, me.picture);
        (self.name, self.class_id, self.class) = (me.name.clone(), me.class_id, me.class.clone());
        self.language.clone_from(&me.language);
        self.editions = me.packs.iter().map(|pack| self.library_id(pack).clone()).collect();
        self.withheld.clone_from(&me.withheld);
        self.library_ids.retain(|id, _| me.packs.iter().any(|pack| pack.id == *id));
    }

    /// Returns the id that a `pack` of the class has in the library. It may differ from the edition's id if the library
    /// already had that pack or a similar one.
    pub fn library_id<'a>(&'a self, pack: &'a Assignment) -> &'a PackId {
        self.library_ids.get(&pack.id).unwrap_or(&pack.edition.id)
    }

    /// Returns the membership with its file placed in the folder of `player`, or in `keys` if that is `None`.
    pub fn given_to(self, player: Option<PlayerId>) -> Self {
        let folder = player
            .as_ref()
            .map_or(KEYS_FOLDER.to_owned(), |player| format!("players/{}/{MEMBERSHIPS_FOLDER}", player.0));
        let server = self.server_id.as_ref().map(|server| file_stem(&server.0));
        let server = server.or_else(|| self.fingerprint().map(|fingerprint| fingerprint.0)).unwrap_or_default();
        Self { key: MembershipKey(format!("{folder}/{server}-{}.json", self.id)), player, ..self }
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.lock.as_ref().map(|lock| lock.fingerprint.clone()).or_else(|| Some(self.secret.as_ref()?.fingerprint()))
    }

    /// Whether this membership and `other` are of the same member. If a server's id is not known yet, the addresses,
    /// names and classes must agree.
    pub fn is_same_member(&self, other: &Self) -> bool {
        let is_same_server = match (&self.server_id, &other.server_id) {
            (Some(first), Some(second)) => first == second,
            _ => (&self.address, &self.name, &self.class) == (&other.address, &other.name, &other.class),
        };
        is_same_server && (self.id, self.role) == (other.id, other.role)
    }

    /// Reads all memberships on this device: those of teachers and operators, and those of `players`.
    pub fn all(home: &Home, players: &[Player], faults: &mut Vec<FileError>) -> Vec<Self> {
        let mut all = read_folder(&home.join(KEYS_FOLDER), KEYS_FOLDER, None, faults);
        all.extend(players.iter().flat_map(|player| player.memberships(faults)));
        all
    }

    pub(super) fn save(&self, home: &Home) -> Result<(), FileError> {
        home.join(&self.key.0).write(&self.to_bytes(), Writing::Over)
    }

    fn to_bytes(&self) -> Vec<u8> {
        json::to_bytes_as(
            &Self { secret: self.secret.clone().filter(|_| self.lock.is_none()), ..self.clone() },
            VERSION,
        )
    }

    /// Whether `name`, a path within a player's folder, is that of a membership's file.
    pub fn is_file_name(name: &str) -> bool {
        name.split_once('/').is_some_and(|(folder, _)| folder == MEMBERSHIPS_FOLDER)
    }

    /// Returns the `bytes` of a membership's file as they go into a backup, or `None` to leave the file out.
    ///
    /// A name on the leaderboards is kept, with its secret, only for the player who makes the backup (`is_of_maker`),
    /// since nothing else could restore it. A pupil is signed out. All other memberships are left out.
    pub fn for_backup(bytes: &[u8], is_of_maker: bool) -> Option<Vec<u8>> {
        let membership: Self = serde_json::from_slice(bytes).ok()?;
        match membership.role {
            Role::Player if is_of_maker => Some(membership.to_bytes()),
            Role::Pupil => Some(Self { secret: None, state: SignInState::SignedOut, ..membership }.to_bytes()),
            Role::Player | Role::Teacher | Role::Operator => None,
        }
    }
}

impl MembershipKey {
    /// The name of the membership's file without its ending, which stays the same in a restored backup.
    pub(super) fn stem(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default().trim_end_matches(".json")
    }

    pub(super) fn remove(&self, home: &Home) -> Result<(), FileError> {
        let file = home.join(&self.0);
        let failure = file.remove().err().filter(|_| file.exists());
        failure.map_or(Ok(()), |error| Err(Cause::NotWritten((&error).into()).in_file(&file)))
    }
}

impl Player {
    pub fn memberships(&self, faults: &mut Vec<FileError>) -> Vec<Membership> {
        let name = format!("players/{}/{MEMBERSHIPS_FOLDER}", self.id.0);
        read_folder(&self.folder.join(MEMBERSHIPS_FOLDER), &name, Some(&self.id), faults)
    }

    /// Returns the player's membership of a class, if the player is a pupil.
    pub fn pupil(&self) -> Option<Membership> {
        self.memberships(&mut Vec::new()).into_iter().find(|membership| membership.role == Role::Pupil)
    }
}

/// Reads the memberships in `folder`, whose path within the user's folder is `name`.
fn read_folder(folder: &Place, name: &str, player: Option<&PlayerId>, faults: &mut Vec<FileError>) -> Vec<Membership> {
    let files = folder.files("json", 0).map_err(|fault| faults.push(fault)).unwrap_or_default();
    let read = |file: Place| {
        let stored = json::read_up_to::<Membership>(&file, VERSION).map_err(|fault| faults.push(fault)).ok()??;
        Some(Membership { key: MembershipKey(format!("{name}/{}", file.name())), player: player.cloned(), ..stored })
    };
    files.into_iter().filter_map(read).collect()
}

/// Moves memberships of version 1 to where they now belong. Teachers' and operators' move from the players' folders to
/// `keys`. A player who was several pupils stays the latest of them, and each of the others gets a new player.
pub fn rehome_memberships(home: &Home) -> Result<(), FileError> {
    let (players, mut faults) = (Player::all(home, &mut Vec::new()), Vec::new());
    for player in players.iter().filter(|player| player.folder.join(MEMBERSHIPS_FOLDER).exists()) {
        let mut memberships = player.memberships(&mut faults);
        memberships.sort_by_key(|membership| std::cmp::Reverse(membership.since));
        let mut has_pupil = false;
        for membership in memberships {
            let owner = match membership.role {
                Role::Teacher | Role::Operator => None,
                Role::Pupil if std::mem::replace(&mut has_pupil, true) => {
                    Some(Player::create(home, &membership.name, &players)?.id)
                }
                Role::Pupil | Role::Player => continue,
            };
            let (old, new) = (membership.key.clone(), membership.given_to(owner));
            // A key that is there already may have a PIN by now.
            if !home.join(&new.key.0).exists() {
                new.save(home)?;
            }
            old.remove(home)?;
        }
    }
    faults.into_iter().next().map_or(Ok(()), Err)
}
