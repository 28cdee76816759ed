//! How pupils get into a class, and what its teacher is told of them.

use serde::{Deserialize, Serialize};

use super::ids::{ClassId, DeviceId, MemberId, RequestId, ServerId};
use super::secret::{Fingerprint, Secret};

/// How many pictures there are to tell pupils and requests apart by.
pub const PICTURES: u8 = 32;

/// What a code is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CodeKind {
    /// A class's code, by which newcomers join.
    Class,
    /// A pupil's card, or a code that signs a pupil in once.
    Pupil,
    Teacher,
    Operator,
    /// The operator's invitation to make a class.
    NewClass,
}

/// What a code leads to. Asking for that changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    pub kind: CodeKind,
    pub server: ServerId,
    pub class_id: Option<ClassId>,
    /// The title of the class.
    pub class: Option<String>,
    /// Whom the code signs in.
    pub member: Option<MemberId>,
    /// Whether the code gives a teacher or the operator a new key, which ends their old one.
    pub gives_new_key: bool,
}

/// Sent to join a class, or to ask its teacher.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Joining {
    pub code: String,
    pub name: String,
    /// A classmate's secret on the same device, so that the teacher sees the two sign-ins as one device.
    pub beside: Option<Fingerprint>,
}

/// What a child gets for asking. The secret becomes theirs when the teacher lets them in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub secret: Secret,
    pub name: String,
    pub picture: u8,
}

/// A child who waits to be let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub id: RequestId,
    pub name: String,
    /// The child's screen shows the same.
    pub picture: u8,
    /// The pupil who has that name. With none, the child would be a new pupil.
    pub pupil: Option<MemberId>,
}

/// A line of the class list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedPupil {
    pub id: MemberId,
    pub name: String,
    pub picture: u8,
    /// Whether they are playing on some device now.
    pub is_here: bool,
    /// Whether the server has any win or board of theirs.
    pub has_played: bool,
}

/// What has come of a pasted class list.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Enrolment {
    pub added: Vec<String>,
    /// The names that the class had already, or that the list had twice.
    pub known: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: MemberId,
    pub name: String,
    pub picture: u8,
    pub code: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cards {
    pub cards: Vec<Card>,
}

/// A tablet or a computer that pupils of the class are signed in on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedDevice {
    pub id: DeviceId,
    /// Their names, the latest to have played first.
    pub pupils: Vec<String>,
    /// Whole days since a pupil last began to play on it. None where that is not known.
    pub idle_days: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Devices {
    pub devices: Vec<ListedDevice>,
}
