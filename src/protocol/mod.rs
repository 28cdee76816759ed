//! What the app and the server tell each other, as JSON. `docs/api.md` has the routes.
//!
//! Programs are written against it, so a field may be added but never changed.

mod class;
mod ids;
mod refusal;
mod secret;

use serde::{Deserialize, Serialize};

pub use self::class::{
    Card, Cards, CodeKind, Devices, Enrolment, JoinRequest, Joining, ListedDevice, ListedPupil, Lookup, PICTURES,
    Ticket,
};
pub use self::ids::{ClassId, MemberId, RequestId, ServerId};
pub use self::refusal::{ErrorCode, IntakeLimit, Quota, Refusal, Thing, Unfit};
pub use self::secret::{Challenge, Fingerprint, Proof, Secret};
#[cfg(feature = "server")]
pub use self::{ids::DeviceId, secret::Hash, secret::hash};
use crate::figure::ShapeKey;
use crate::game::{Attempt, Score, date_of};
use crate::model::{Edition, Level, NameForms};

/// Between a site's address and a route.
pub const API: &str = "api/v1/";
/// Days for which a daily puzzle takes new results.
pub const DAILY_DAYS: i64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Pupil,
    Teacher,
    /// Of the public leaderboards.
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub status: String,
    pub version: String,
    pub is_public: bool,
    pub published: Option<Published>,
    /// None from a server of a release that had no ids.
    pub id: Option<ServerId>,
    /// Whether whoever asks may make a class with no invitation.
    #[serde(default)]
    pub may_make_class: bool,
}

/// The players' approved puzzles, which come as one pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub edition: Edition,
    pub count: u32,
}

/// Who the bearer of a secret is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    pub server: ServerId,
    pub id: MemberId,
    pub role: Role,
    /// Empty for a teacher and for the operator.
    pub name: String,
    /// Which of the [`PICTURES`] is a pupil's.
    pub picture: u8,
    pub class_id: Option<ClassId>,
    /// The title of the class.
    pub class: Option<String>,
    pub packs: Vec<Assignment>,
    /// Whether newcomers must ask the teacher.
    pub is_closed: bool,
    /// The class's code. Only its teacher is told.
    pub code: Option<String>,
    /// The class list. Only its teacher is told.
    pub pupils: Vec<ListedPupil>,
    /// The children who wait to be let in. Only the teacher is told.
    pub requests: Vec<JoinRequest>,
    /// Where other devices reach the server. Only a teacher or the operator on the server's own computer is told.
    pub addresses: Vec<String>,
    /// How many of a player's puzzles wait for the operator.
    pub waiting: u32,
    /// Told just once, when the device is signed in.
    pub secret: Option<Secret>,
}

impl Me {
    pub fn pupil(&self, id: Option<MemberId>) -> Option<&ListedPupil> {
        self.pupils.iter().find(|pupil| Some(pupil.id) == id)
    }

    /// The requests that can be let in all at once. Left out are those that may be of a namesake: where the pupil is
    /// playing elsewhere, where two children ask under one name, or where the name has been taken since.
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// Every upload gets a new one.
    pub id: i64,
    pub title: String,
    pub edition: Edition,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: i64,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Code {
    pub code: String,
}

/// A teacher's next key. It takes the place of the present one when it is first used.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewKey {
    pub secret: Secret,
}

/// What the server has of one member's play, and what it takes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Held {
    pub shapes: Vec<ShapeKey>,
    /// The [`receipt`] of every win that has arrived.
    pub receipts: Vec<String>,
    /// A pupil's first of each shape and level.
    pub wins: Vec<Score>,
    pub boards: Vec<Attempt>,
}

/// What a class has done since some revision.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    /// To ask from next.
    pub revision: i64,
    pub has_more: bool,
    /// Each with its pupil's id.
    pub wins: Vec<(MemberId, Score)>,
    pub boards: Vec<(MemberId, Attempt)>,
}

/// A player has begun a fresh attempt against the clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// As [`contest`] names it.
    pub puzzle: String,
    pub level: Level,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standings {
    /// The best, and then the asker's own if it is not among them.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub rank: u32,
    pub name: String,
    /// None where the win is not timed.
    pub seconds: Option<f64>,
    pub hints: u32,
    pub date: jiff::civil::Date,
    pub is_own: bool,
}

/// What the operator can remove, the newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Overview {
    /// Those that wait come first.
    pub puzzles: Vec<Submission>,
    pub players: Vec<Named>,
    pub scores: Vec<ListedScore>,
    /// By their titles.
    pub classes: Vec<Named>,
}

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

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefusalBody {
    pub error: ErrorCode,
    /// The refusal as an English sentence.
    pub message: String,
    /// The [`Refusal`] as data. It is kept as JSON, since a server of another release may give one that is not known
    /// here, or none.
    #[serde(default)]
    pub reason: serde_json::Value,
    /// Which server has refused. A device tells by this whether a member is gone, or another server has the address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<ServerId>,
}

/// What a win is known by, however often it is sent.
pub fn receipt(score: &Score) -> String {
    format!("{}/{}", score.when, score.id)
}

/// The name of a leaderboard: the date of a daily puzzle, or else the shape.
pub fn contest(shape: ShapeKey, day: Option<i64>) -> String {
    day.map_or(shape.to_string(), |day| date_of(day).to_string())
}
