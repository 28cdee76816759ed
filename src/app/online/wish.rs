//! What the user can ask of a server, and the pages on which they do.

use std::sync::Arc;

use serde_json::json;

use crate::app::network::{Line, Request};
use crate::format::puzzle_xml;
use crate::library::Invitation;
use crate::model::Puzzle;
use crate::protocol::Named;
use crate::storage::Place;

/// A way to become a member.
#[derive(Clone, Debug)]
pub enum Entry {
    MakeClass(String),
    Join {
        code: String,
        name: String,
    },
    /// With a teacher's secret.
    Teach(String),
    /// With the name for the leaderboards, and a puzzle that is then to be published.
    Register(String, Option<Arc<Puzzle>>),
}

impl Entry {
    pub(super) fn request(&self, line: Line<'_>) -> Request {
        match self {
            Self::MakeClass(title) => line.request("POST", "classes").with_json(&json!({ "title": title })),
            Self::Join { code, name } => line.request("POST", "join").with_json(&json!({ "code": code, "name": name })),
            Self::Teach(secret) => Line { secret: Some(secret), ..line }.request("GET", "me"),
            Self::Register(name, _) => line.request("POST", "players").with_json(&json!({ "name": name })),
        }
    }
}

/// What the operator can remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Puzzle,
    Player,
    Score,
    Class,
}

impl Listed {
    pub const ALL: [Self; 4] = [Self::Puzzle, Self::Player, Self::Score, Self::Class];
}

/// Of a member.
#[derive(Clone, Debug)]
pub enum Wish {
    NewCode,
    Withdraw(i64),
    /// With the new name.
    Rename(Named),
    Restore(Named),
    RemovePupil(Named),
    Export(Place),
    DeleteClass,
    Publish(Arc<Puzzle>),
    /// A player's name, scores and puzzles leave the server.
    Resign,
    /// Only this device forgets the membership.
    Forget,
    Approve(i64),
    Remove(Listed, Named),
}

impl Wish {
    pub(super) fn request(&self, line: Line<'_>) -> Option<Request> {
        Some(match self {
            Self::NewCode => line.request("POST", "class/code"),
            Self::Withdraw(id) => line.request("DELETE", &format!("class/packs/{id}")),
            Self::Rename(Named { id, name }) => {
                line.request("PATCH", &format!("class/pupils/{id}")).with_json(&json!({ "name": name }))
            }
            Self::Restore(Named { id, .. }) => line.request("POST", &format!("class/pupils/{id}/code")),
            Self::RemovePupil(Named { id, .. }) => line.request("DELETE", &format!("class/pupils/{id}")),
            Self::Export(_) => line.request("GET", "class/export"),
            Self::DeleteClass => line.request("DELETE", "class"),
            Self::Publish(puzzle) => {
                line.request("POST", "puzzles").with("application/xml", puzzle_xml::write(puzzle).into_bytes())
            }
            Self::Resign => line.request("DELETE", "me"),
            Self::Forget => return None,
            Self::Approve(id) => line.request("PUT", &format!("moderation/puzzles/{id}/approval")),
            Self::Remove(kind, Named { id, .. }) => {
                let things = ["puzzles", "players", "scores", "classes"][*kind as usize];
                line.request("DELETE", &format!("moderation/{things}/{id}"))
            }
        })
    }
}

/// A `String` that comes first is a connection's key.
#[derive(Clone, Debug)]
pub enum Page {
    Start,
    Join {
        code: String,
    },
    /// A code that needs no name.
    Return {
        code: String,
    },
    NewClass,
    /// With a puzzle that waits to be published.
    Register(Option<Arc<Puzzle>>),
    Class(String),
    Rename(String, Named),
    /// What brings the pupil of this name, or the teacher, to another device.
    Pass(String, String, Invitation),
    Operator(String),
    /// Is that really meant?
    Sure(String, Wish),
}

impl Page {
    /// The one that it was opened from.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::Sure(_, Wish::Forget | Wish::Resign) => Some(Self::Start),
            Self::Sure(key, Wish::Remove(..)) => Some(Self::Operator(key.clone())),
            Self::Rename(key, _) | Self::Pass(key, ..) | Self::Sure(key, _) => Some(Self::Class(key.clone())),
            _ => None,
        }
    }
}
