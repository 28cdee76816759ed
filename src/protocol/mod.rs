//! What the app and the server tell each other, as JSON. `docs/api.md` has the routes.
//!
//! Programs are written against it, so a field may be added but never changed.

use serde::{Deserialize, Serialize};

use crate::figure::ShapeKey;
use crate::game::{Attempt, Score, date_of};
use crate::model::{Edition, Level};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub status: String,
    pub version: String,
    pub is_public: bool,
    pub published: Option<Published>,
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
    pub id: i64,
    pub role: Role,
    /// Empty for a teacher and for the operator.
    pub name: String,
    /// Its title.
    pub class: Option<String>,
    pub packs: Vec<Assignment>,
    /// These two are for the teacher.
    pub code: Option<String>,
    pub pupils: Vec<Named>,
    /// How many of a player's puzzles wait for the operator.
    pub waiting: u32,
    /// It is told just once, when it is made.
    pub secret: Option<String>,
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
    pub wins: Vec<(i64, Score)>,
    pub boards: Vec<(i64, Attempt)>,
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Complaint {
    /// A word that programs can go by.
    pub error: String,
    pub message: String,
}

/// What a win is known by, however often it is sent.
pub fn receipt(score: &Score) -> String {
    format!("{}/{}", score.when, score.id)
}

/// The name of a leaderboard: the date of a daily puzzle, or else the shape.
pub fn contest(shape: ShapeKey, day: Option<i64>) -> String {
    day.map_or(shape.to_string(), |day| date_of(day).to_string())
}
