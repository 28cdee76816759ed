//! The JSON messages that the app and the server exchange. `docs/api.md` has the routes.
//!
//! Other programs rely on these messages, so a field may be added but never changed.

mod class;
mod gallery;
mod ids;
mod refusal;
mod secret;

use serde::{Deserialize, Serialize};

pub use self::class::{
    Audience, Card, Cards, CodeKind, Devices, Enrolment, JoinRequest, Joining, ListedDevice, ListedPupil, Lookup,
    PICTURES, Ticket,
};
#[cfg(feature = "server")]
pub use self::gallery::ListedFigure;
pub use self::gallery::{Gallery, HandIn};
pub use self::ids::{ClassId, MemberId, RequestId, ServerId};
pub use self::refusal::{ErrorCode, Refusal};
#[cfg(feature = "server")]
pub use self::refusal::{IntakeLimit, Quota, Thing, Unfit};
pub use self::secret::{Challenge, Fingerprint, Proof, Secret};
#[cfg(feature = "server")]
pub use self::{ids::DeviceId, secret::Hash, secret::hash};
use crate::figure::ShapeKey;
use crate::game::{Attempt, Score, date_of};
use crate::model::{Edition, Level, NameForms, PackId};

/// The stored title of the pack of the puzzles that players have published on a server.
pub const SERVER_PACK_TITLE: &str = "From other players";
/// The path that comes between a server's address and the name of each route.
pub const API: &str = "api/v1/";
/// The number of days for which the server accepts new results for a daily puzzle.
pub const DAILY_DAYS: i64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Pupil,
    Teacher,
    /// Someone who plays on the server's public leaderboards, and not in a class.
    Player,
    Operator,
}

impl Role {
    /// The role's word in JSON and in the server's database.
    pub fn key(self) -> &'static str {
        match self {
            Self::Pupil => "pupil",
            Self::Teacher => "teacher",
            Self::Player => "player",
            Self::Operator => "operator",
        }
    }
}

/// The server's description of itself, which anyone may ask for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub status: String,
    pub version: String,
    pub is_public: bool,
    pub published: Option<Published>,
    /// The server's id, or `None` if the server is of a release that had no ids.
    pub id: Option<ServerId>,
    /// Whether the caller may make a class without an invitation.
    #[serde(default)]
    pub may_make_class: bool,
}

/// A description of the players' approved puzzles, which are downloaded as one pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub edition: Edition,
    pub count: u32,
}

/// The profile of the member whose secret came with a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub server: ServerId,
    pub id: MemberId,
    pub role: Role,
    /// The member's name, which is empty for a teacher and for the operator.
    pub name: String,
    /// The index of a pupil's picture, which is below [`PICTURES`].
    pub picture: u8,
    pub class_id: Option<ClassId>,
    /// The title of the class.
    pub class: Option<String>,
    /// The tag of the language that the teacher has set for the class's pupils. It may be one that this release lacks.
    #[serde(default)]
    pub language: Option<String>,
    /// The packs of the class. A pupil is sent only those that are for them.
    pub packs: Vec<Assignment>,
    /// The ids of the class's packs that are not for this pupil, and that a shared device therefore hides from them.
    #[serde(default)]
    pub withheld: Vec<PackId>,
    /// Whether the class is closed, so that newcomers must ask the teacher to let them in.
    pub is_closed: bool,
    /// The code for joining the class. Only the class's teacher is sent it.
    pub code: Option<String>,
    /// The pupils of the class. The list is empty except for the class's teacher.
    pub pupils: Vec<ListedPupil>,
    /// The requests of children who wait to be let in. The list is empty except for the class's teacher.
    pub requests: Vec<JoinRequest>,
    /// The addresses at which other devices reach the server, the likeliest first. They are sent only to a teacher or
    /// the operator on the server's own computer.
    pub addresses: Vec<String>,
    /// Whether another device has reached the server since it started. It is set only where `addresses` are sent.
    #[serde(default)]
    pub is_reached: bool,
    /// The number of a player's submitted puzzles that wait for the operator's approval.
    pub waiting: u32,
    /// The member's secret on this device, which is sent only once, when the device is signed in.
    pub secret: Option<Secret>,
}

impl Profile {
    pub fn pupil(&self, id: Option<MemberId>) -> Option<&ListedPupil> {
        self.pupils.iter().find(|pupil| Some(pupil.id) == id)
    }

    /// The join requests that are safe to accept all at once. A request that may come from a namesake is left out: if
    /// the pupil of that name is playing elsewhere, if two children ask under one name, or if the name has been taken
    /// since.
    pub fn plain_requests(&self) -> Vec<RequestId> {
        let names: Vec<NameForms> = self.requests.iter().map(|request| NameForms::of(&request.name)).collect();
        let listed: Vec<NameForms> = self.pupils.iter().map(|pupil| NameForms::of(&pupil.name)).collect();
        let is_plain = |(request, name): &(&JoinRequest, &NameForms)| {
            let is_free = self
                .pupil(request.pupil)
                .map_or_else(|| !listed.iter().any(|other| other.matches(name)), |pupil| !pupil.is_here);
            is_free && names.iter().filter(|other| other.matches(name)).count() == 1
        };
        self.requests.iter().zip(&names).filter(is_plain).map(|(request, _)| request.id).collect()
    }
}

/// A pack that a teacher has assigned to a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// The assignment's id on the server. Every upload of a pack gets a new one.
    pub id: i64,
    pub title: String,
    pub edition: Edition,
    /// The pupils who get the pack. Only the teacher is told of it.
    #[serde(default, skip_serializing_if = "Audience::is_everyone")]
    pub audience: Audience,
}

/// The id and the name of something on the server, such as a player or a class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: i64,
    pub name: String,
}

/// A sign-in code or an invitation that the server has issued.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Code {
    pub code: String,
}

/// A new key for a teacher or the operator. It replaces the present key when it is first used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewKey {
    pub secret: Secret,
}

/// The results that the server holds for one member, and the shapes for which it accepts more.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoredProgress {
    /// The shapes for which the server accepts this member's results.
    pub shapes: Vec<ShapeKey>,
    /// The [`receipt`] of every win that the server has received from this member.
    pub receipts: Vec<String>,
    /// The [receipt](HandIn::receipt) of every figure that the server has received from this pupil.
    #[serde(default)]
    pub figure_receipts: Vec<String>,
    /// A pupil's first win of each shape at each level.
    pub wins: Vec<Score>,
    pub boards: Vec<Attempt>,
}

/// The wins and boards that a class's pupils have sent since a given revision.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// The revision to ask from in the next request.
    pub revision: i64,
    pub has_more: bool,
    /// The new wins, each with the id of its pupil.
    pub wins: Vec<(MemberId, Score)>,
    pub boards: Vec<(MemberId, Attempt)>,
    /// The revision of the class's [`Gallery`], which need be fetched only when this changes.
    #[serde(default)]
    pub gallery_revision: i64,
}

/// Tells the server that a player has begun a fresh timed attempt, so that it starts its clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub puzzle: LeaderboardName,
    pub level: Level,
}

/// The leaderboard of one puzzle at one level.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standings {
    /// The best rows of the leaderboard, followed by the caller's row if it is not among them.
    pub rows: Vec<Row>,
}

/// One player's row on a leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub rank: u32,
    pub name: String,
    /// The time that the win took, in seconds, or `None` if it was not timed.
    pub seconds: Option<f64>,
    pub hints: u32,
    pub date: jiff::civil::Date,
    /// Whether this row is the caller's.
    pub is_own: bool,
}

/// The puzzles, players, scores and classes that the operator can moderate, the newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Overview {
    /// The puzzles that players have submitted, starting with those that wait for approval.
    pub puzzles: Vec<Submission>,
    pub players: Vec<Named>,
    pub scores: Vec<ListedScore>,
    /// The server's classes, each with its title as its name.
    pub classes: Vec<Named>,
}

/// A puzzle that a player has submitted for publication.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Submission {
    pub id: i64,
    /// The puzzle's text code.
    pub code: String,
    pub is_approved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedScore {
    pub id: i64,
    pub name: String,
    pub title: String,
    pub level: Level,
    pub seconds: Option<f64>,
}

/// The body of every response by which the server refuses a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefusalBody {
    pub error: ErrorCode,
    /// The refusal as an English sentence.
    pub message: String,
    /// The [`Refusal`] as data. It is kept as JSON, since a server of another release may give one that is not known
    /// here, or none.
    #[serde(default)]
    pub reason: serde_json::Value,
    /// The id of the server that refused. By this a device tells whether its member has been deleted, or another server
    /// now has the address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<ServerId>,
}

impl RefusalBody {
    /// The refusal as data, which can be put into any language, or `None` if only the English `message` tells it.
    pub fn refusal(&self) -> Option<Refusal> {
        Refusal::deserialize(&self.reason).ok().or_else(|| self.error.refusal())
    }
}

/// The text by which the server identifies a win, so that sending it twice stores it only once.
pub fn receipt(score: &Score) -> String {
    format!("{}/{}", score.when, score.id)
}

/// The name of a puzzle's leaderboard: the date of a daily puzzle, or the key of any other puzzle's shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeaderboardName(pub String);

impl LeaderboardName {
    /// `day` is the date of a daily puzzle, in days since 1970.
    pub fn of(shape: ShapeKey, day: Option<i64>) -> Self {
        Self(day.map_or(shape.to_string(), |day| date_of(day).to_string()))
    }
}
