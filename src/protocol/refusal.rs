//! Every reason for which the server refuses a request, and the one place where each is put into words.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::format::FormatError;
use crate::language::tr;
use crate::model::BadName;

/// Why the server refuses a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// A program has sent something malformed. The text is for its author, and is in English.
    #[error("{}", tr!("refusal-unreadable", cause = .0))]
    Unreadable(String),
    #[error("{}", tr!("refusal-cut-short"))]
    CutShort,
    #[error("{}", tr!("refusal-other-type", media_type = .0))]
    OtherType(String),
    #[error("{0}")]
    BadName(#[from] BadName),
    #[error("{}", tr!("refusal-stranger"))]
    Stranger,
    #[error("{}", tr!("refusal-signed-out"))]
    SignedOut,
    #[error("{}", tr!("refusal-waiting"))]
    Waiting,
    #[error("{}", tr!("refusal-closed"))]
    Closed,
    #[error("{}", tr!("refusal-not-invited"))]
    NotInvited,
    #[error("{}", tr!("refusal-forbidden", role = .0.key()))]
    Forbidden(Role),
    #[error("{0}")]
    Missing(Thing),
    #[error("{}", tr!("refusal-other-method"))]
    OtherMethod,
    #[error("{}", tr!("refusal-not-public"))]
    NotPublic,
    #[error("{}", tr!("refusal-wrong-code"))]
    WrongCode,
    #[error("{}", tr!("refusal-not-assigned"))]
    NotAssigned,
    #[error("{}", tr!("refusal-no-leaderboard"))]
    NoLeaderboard,
    #[error("{}", tr!("refusal-name-taken", name = .0))]
    NameTaken(String),
    #[error("{}", tr!("refusal-pupil-taken", name = .0))]
    PupilTaken(String),
    #[error("{}", tr!("refusal-later-edition"))]
    LaterEdition,
    #[error("{}", tr!("refusal-not-new"))]
    NotNew,
    #[error("{}", tr!("refusal-false-win"))]
    FalseWin,
    #[error("{}", tr!("refusal-unfit", cause = .0))]
    Unfit(#[from] Unfit),
    #[error("{}", tr!("refusal-too-large", max = .0.to_string()))]
    TooLarge(usize),
    #[error("{}", tr!("refusal-full", quota = .0.key(), max = .1.to_string()))]
    Full(Quota, i64),
    #[error("{}", tr!("refusal-gallery-full"))]
    GalleryFull,
    #[error("{}", tr!("refusal-too-fast", seconds = .0))]
    TooFast(u64),
    #[error("{}", tr!("refusal-too-slow"))]
    TooSlow,
    #[error("{}", tr!("refusal-busy"))]
    Busy,
    #[error("{}", tr!("refusal-no-space"))]
    NoSpace,
    /// The server has had an internal failure. The text describes it for the log, and is never sent.
    #[error("{}", tr!("refusal-failed"))]
    Failed(#[serde(skip)] String),
}

#[cfg(feature = "server")]
impl Refusal {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Unreadable(_) | Self::CutShort => ErrorCode::Unreadable,
            Self::Stranger => ErrorCode::Stranger,
            Self::SignedOut => ErrorCode::SignedOut,
            Self::Waiting => ErrorCode::Waiting,
            Self::Closed => ErrorCode::Closed,
            Self::NotInvited => ErrorCode::NotInvited,
            Self::Forbidden(_) => ErrorCode::Forbidden,
            Self::Missing(_) => ErrorCode::Missing,
            Self::NotPublic => ErrorCode::NotPublic,
            Self::WrongCode => ErrorCode::WrongCode,
            Self::NotAssigned | Self::NoLeaderboard => ErrorCode::UnknownPuzzle,
            Self::OtherMethod => ErrorCode::OtherMethod,
            Self::TooSlow => ErrorCode::TooSlow,
            Self::NameTaken(_) | Self::PupilTaken(_) => ErrorCode::NameTaken,
            Self::LaterEdition => ErrorCode::LaterEdition,
            Self::NotNew => ErrorCode::NotNew,
            Self::Full(..) | Self::GalleryFull => ErrorCode::Full,
            Self::TooLarge(_) => ErrorCode::TooLarge,
            Self::OtherType(_) => ErrorCode::OtherType,
            Self::BadName(_) => ErrorCode::BadName,
            Self::FalseWin => ErrorCode::FalseWin,
            Self::Unfit(_) => ErrorCode::Unfit,
            Self::TooFast(_) => ErrorCode::TooFast,
            Self::Failed(_) => ErrorCode::Failed,
            Self::Busy => ErrorCode::Busy,
            Self::NoSpace => ErrorCode::NoSpace,
        }
    }

    pub fn failed(cause: impl std::fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }
}

/// The code in a refusal's `error` field, on which programs base what they do. Every release of the server has sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    Unreadable,
    Stranger,
    SignedOut,
    Waiting,
    Closed,
    NotInvited,
    Forbidden,
    Missing,
    NotPublic,
    WrongCode,
    UnknownPuzzle,
    OtherMethod,
    TooSlow,
    NameTaken,
    LaterEdition,
    NotNew,
    Full,
    TooLarge,
    OtherType,
    BadName,
    FalseWin,
    Unfit,
    TooFast,
    Failed,
    Busy,
    NoSpace,
    /// A code that this release does not know, from a later server.
    #[serde(other)]
    Unknown,
}

impl ErrorCode {
    /// The refusal that this code stands for, if the code alone says all of it.
    pub(super) fn refusal(self) -> Option<Refusal> {
        Some(match self {
            Self::Stranger => Refusal::Stranger,
            Self::SignedOut => Refusal::SignedOut,
            Self::Waiting => Refusal::Waiting,
            Self::Closed => Refusal::Closed,
            Self::NotInvited => Refusal::NotInvited,
            Self::NotPublic => Refusal::NotPublic,
            Self::WrongCode => Refusal::WrongCode,
            Self::OtherMethod => Refusal::OtherMethod,
            Self::TooSlow => Refusal::TooSlow,
            Self::LaterEdition => Refusal::LaterEdition,
            Self::NotNew => Refusal::NotNew,
            Self::FalseWin => Refusal::FalseWin,
            Self::Failed => Refusal::Failed(String::new()),
            Self::Busy => Refusal::Busy,
            Self::NoSpace => Refusal::NoSpace,
            _ => return None,
        })
    }
}

/// A kind of thing that a request may name and the server may not have. It is displayed as the sentence that says
/// so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    #[error("{}", tr!("refusal-no-class"))]
    Class,
    #[error("{}", tr!("refusal-no-device"))]
    Device,
    #[error("{}", tr!("refusal-no-figure"))]
    Figure,
    #[error("{}", tr!("refusal-no-level"))]
    Level,
    #[error("{}", tr!("refusal-no-pack"))]
    Pack,
    #[error("{}", tr!("refusal-no-player"))]
    Player,
    #[error("{}", tr!("refusal-no-pupil"))]
    Pupil,
    #[error("{}", tr!("refusal-no-puzzle"))]
    Puzzle,
    #[error("{}", tr!("refusal-no-request"))]
    Request,
    #[error("{}", tr!("refusal-no-route"))]
    Route,
    #[error("{}", tr!("refusal-no-score"))]
    Score,
    #[error("{}", tr!("refusal-no-puzzle-yet"))]
    PublishedPuzzle,
}

/// Something of which the server stores only a limited amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quota {
    Classes,
    Pupils,
    Players,
    Packs,
    WaitingPuzzles,
    PublishedPuzzles,
    Requests,
    MemberBytes,
    ClassBytes,
    PackBytes,
}

impl Quota {
    /// The word that selects the sentence about this quota.
    fn key(self) -> &'static str {
        match self {
            Self::Classes => "classes",
            Self::Pupils => "pupils",
            Self::Players => "players",
            Self::Packs => "packs",
            Self::WaitingPuzzles => "waiting-puzzles",
            Self::PublishedPuzzles => "published-puzzles",
            Self::Requests => "requests",
            Self::MemberBytes => "member-bytes",
            Self::ClassBytes => "class-bytes",
            Self::PackBytes => "pack-bytes",
        }
    }
}

/// Something that the server counts in an uploaded puzzle or pack, and limits, before it accepts the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum IntakeLimit {
    PuzzleCorners,
    PackCorners,
    PackPuzzles,
    TextBytes,
}

impl IntakeLimit {
    /// The word that selects the clause about this limit.
    fn key(self) -> &'static str {
        match self {
            Self::PuzzleCorners => "puzzle-corners",
            Self::PackCorners => "pack-corners",
            Self::PackPuzzles => "pack-puzzles",
            Self::TextBytes => "text-bytes",
        }
    }
}

fn over_limit(file: Option<&str>, limit: IntakeLimit, max: usize) -> String {
    let clause = tr!("refusal-over-limit", limit = limit.key(), max = max.to_string());
    file.map_or_else(|| clause.clone(), |file| tr!("refusal-in-file", file = file, cause = clause))
}

/// Why the server does not accept the contents of a request, such as a puzzle, a pack or a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Unfit {
    /// A fault in an uploaded file.
    #[error("{0}")]
    File(FormatError),
    /// An upload has more than `max` of what `limit` counts. `file` is the file within a pack at which that happened.
    #[error("{}", over_limit(.file.as_deref(), *.limit, *.max))]
    OverLimit { file: Option<String>, limit: IntakeLimit, max: usize },
    #[error("{}", tr!("refusal-unpacked-size", max = .0.to_string()))]
    UnpackedSize(usize),
    #[error("{}", tr!("refusal-pixels", title = .title, max = .max.to_string()))]
    Pixels { title: String, max: usize },
    #[error("{}", tr!("refusal-title", max = .0))]
    Title(usize),
    #[error("{}", tr!("refusal-one-piece"))]
    OnePiece,
    #[error("{}", tr!("refusal-corners", max = .0))]
    Corners(usize),
    #[error("{}", tr!("refusal-unwinnable"))]
    Unwinnable,
    #[error("{}", tr!("refusal-long-name", start = .start, max = .max))]
    LongName { start: String, max: usize },
    #[error("{}", tr!("refusal-merge-self"))]
    MergeWithSelf,
    #[error("{}", tr!("refusal-one-request"))]
    PupilForSeveral,
    #[error("{}", tr!("refusal-extra-pieces"))]
    ExtraPieces,
    #[error("{}", tr!("refusal-other-board"))]
    OtherBoard,
    #[error("{}", tr!("refusal-language-tag"))]
    LanguageTag,
}
