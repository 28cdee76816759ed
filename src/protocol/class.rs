//! The messages by which pupils get into a class, and those that tell its teacher about them.

use serde::{Deserialize, Serialize};

use super::ids::{ClassId, DeviceId, MemberId, RequestId, ServerId};
use super::secret::{Fingerprint, Secret};

/// The number of different pictures by which pupils and join requests are told apart.
pub const PICTURES: u8 = 32;

/// What a sign-in code lets its holder do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CodeKind {
    /// A class's code, with which new pupils join it.
    Class,
    /// The code on a pupil's card, or a code that signs a pupil in once.
    Pupil,
    Teacher,
    Operator,
    /// An invitation from the operator to make a class.
    NewClass,
}

/// The server's description of a sign-in code. Asking for it does not use the code up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    pub kind: CodeKind,
    pub server: ServerId,
    pub class_id: Option<ClassId>,
    /// The title of the class.
    pub class: Option<String>,
    /// The member whom the code signs in, if it is one member's code.
    pub member: Option<MemberId>,
    /// Whether using the code gives a teacher or the operator a new key, which cancels their old one.
    pub gives_new_key: bool,
}

/// The body of a request to join a class, or to ask its teacher to be let in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Joining {
    pub code: String,
    pub name: String,
    /// The fingerprint of a classmate's secret on the same device, so that the teacher sees the two sign-ins as one
    /// device.
    pub beside: Option<Fingerprint>,
}

/// The server's answer to a child who asks to join a class. Its secret starts to work when the teacher lets the child
/// in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub secret: Secret,
    pub name: String,
    pub picture: u8,
}

/// A child's request to be let into a class, as the teacher sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub id: RequestId,
    pub name: String,
    /// The index of the picture that the child's screen also shows, by which the teacher can tell who is asking.
    pub picture: u8,
    /// The pupil who already has the requested name, or `None` if the child would be a new pupil.
    pub pupil: Option<MemberId>,
}

/// One pupil in the class list that the teacher sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedPupil {
    pub id: MemberId,
    pub name: String,
    pub picture: u8,
    /// Whether the pupil is playing on some device now.
    pub is_here: bool,
    /// Whether the server has any win or board of this pupil's.
    pub has_played: bool,
}

/// The pupils of a class who get a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// Everyone but these pupils, and so also whoever joins later.
    Except(Vec<MemberId>),
    Only(Vec<MemberId>),
}

impl Default for Audience {
    /// Returns the audience of a pack that is for everyone.
    fn default() -> Self {
        Self::Except(Vec::new())
    }
}

impl Audience {
    pub fn is_everyone(&self) -> bool {
        *self == Self::default()
    }

    /// The pupils whom the audience names, whether to include them or to leave them out.
    pub fn named(&self) -> &[MemberId] {
        let (Self::Except(pupils) | Self::Only(pupils)) = self;
        pupils
    }

    pub fn has(&self, pupil: MemberId) -> bool {
        self.named().contains(&pupil) == matches!(self, Self::Only(_))
    }
}

/// The result of adding a list of names to a class.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Enrolment {
    pub added: Vec<String>,
    /// The names that were not added, because the class had them already or the list had them twice.
    pub known: Vec<String>,
}

/// A pupil's sign-in card, whose code works until the teacher voids it.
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
    /// The names of the pupils who are signed in on the device, starting with the one who played last.
    pub pupils: Vec<String>,
    /// The number of whole days since a pupil last began to play on the device, or `None` if that is not known.
    pub idle_days: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Devices {
    pub devices: Vec<ListedDevice>,
}
