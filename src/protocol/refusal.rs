//! Every reason for which the server refuses a request, and the one place where each is put into words.

use serde::{Deserialize, Serialize};

use super::Role;
use crate::model::BadName;

/// Why the server refuses a request.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("The request cannot be read: {0}.")]
    Unreadable(String),
    #[error("The body must be of the type {0}.")]
    OtherType(String),
    #[error("{0}")]
    BadName(#[from] BadName),
    #[error("This needs the secret of someone whom the server knows.")]
    Stranger,
    #[error("The teacher has signed this device out.")]
    SignedOut,
    #[error("The teacher has not let you in yet.")]
    Waiting,
    #[error("This class is closed to newcomers. Ask your teacher to let you in.")]
    Closed,
    #[error("Classes are made on the server's own computer, or with an invitation from whoever runs it.")]
    NotInvited,
    #[error("This is not for a {}.", .0.key())]
    Forbidden(Role),
    #[error("There is no such {0}.")]
    Missing(Thing),
    #[error("This route does not take that method.")]
    OtherMethod,
    #[error("This server is for classes only: it has no leaderboards and no players' puzzles.")]
    NotPublic,
    #[error("That code opens nothing here. Check it, or ask for a new one.")]
    WrongCode,
    #[error("This puzzle is in no pack of the class.")]
    NotAssigned,
    #[error("This puzzle has no leaderboard. Those of the library and recent daily ones have.")]
    NoLeaderboard,
    #[error("Someone is called {0} already. Take another name.")]
    NameTaken(String),
    #[error("{0} is in this class already. If that is you, ask your teacher to let you in; or take another name.")]
    PupilTaken(String),
    #[error("The class has a later edition of this pack.")]
    LaterEdition,
    #[error("The same figure of the same pieces is in the library, or has been sent in already.")]
    NotNew,
    #[error("The pieces do not make the figure.")]
    FalseWin,
    #[error("This is refused: {0}.")]
    Unfit(#[from] Unfit),
    #[error("This is larger than the {0} bytes that are allowed.")]
    TooLarge(usize),
    #[error("There is no room for more {0}: the limit is {1}.")]
    Full(Quota, i64),
    #[error("There are too many requests. Try again in {0} s.")]
    TooFast(u64),
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("The server has no room left to store this.")]
    NoSpace,
    /// The server has had an internal failure. The text describes it for the log, and is never sent.
    #[error("The server has failed, and its log says why.")]
    Failed(#[serde(skip)] String),
}

#[cfg(feature = "server")]
impl Refusal {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::Unreadable(_) => ErrorCode::Unreadable,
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
            Self::Full(..) => ErrorCode::Full,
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

/// A kind of thing that a request may name and the server may not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    #[error("class")]
    Class,
    #[error("device")]
    Device,
    #[error("level")]
    Level,
    #[error("pack")]
    Pack,
    #[error("player")]
    Player,
    #[error("pupil")]
    Pupil,
    #[error("puzzle")]
    Puzzle,
    #[error("request")]
    Request,
    #[error("route")]
    Route,
    #[error("score")]
    Score,
    #[error("puzzle yet")]
    PublishedPuzzle,
}

/// Something of which the server stores only a limited amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Quota {
    #[error("classes")]
    Classes,
    #[error("pupils in this class")]
    Pupils,
    #[error("players")]
    Players,
    #[error("packs in this class")]
    Packs,
    #[error("puzzles of yours that wait for approval")]
    WaitingPuzzles,
    #[error("players' puzzles")]
    PublishedPuzzles,
    #[error("children who wait to be let in")]
    Requests,
    #[error("bytes of your results")]
    MemberBytes,
    #[error("bytes of this class's results")]
    ClassBytes,
    #[error("bytes of this class's packs")]
    PackBytes,
}

/// Something that the server counts in an uploaded puzzle or pack, and limits, before it accepts the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum IntakeLimit {
    #[error("corners in a puzzle")]
    PuzzleCorners,
    #[error("corners in a pack")]
    PackCorners,
    #[error("puzzles in a pack")]
    PackPuzzles,
    #[error("bytes of text")]
    TextBytes,
}

/// Why the server does not accept the contents of a request, such as a puzzle, a pack or a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Unfit {
    /// A fault in an uploaded file, in the server's words. The app runs the same checks before it uploads a file.
    #[error("{0}")]
    File(String),
    /// An upload has more than `max` of what `limit` counts. `file` is the file within a pack at which that happened.
    #[error("{}the server takes up to {max} {limit}", .file.as_ref().map(|file| format!("{file}: ")).unwrap_or_default())]
    OverLimit { file: Option<String>, limit: IntakeLimit, max: usize },
    #[error("the server takes packs that unpack to up to {0} bytes")]
    UnpackedSize(usize),
    #[error("{title}: the server judges on up to {max} pixels")]
    Pixels { title: String, max: usize },
    #[error("it needs a title of up to {0} characters")]
    Title(usize),
    #[error("it needs two pieces or more")]
    OnePiece,
    #[error("a published puzzle can have up to {0} corners")]
    Corners(usize),
    #[error("a small piece lies on another, so that nobody could win")]
    Unwinnable,
    #[error("“{start}…” has more than {max} characters")]
    LongName { start: String, max: usize },
    #[error("a pupil cannot be merged with themselves")]
    MergeWithSelf,
    #[error("a pupil can be named for just one request")]
    PupilForSeveral,
    #[error("the board has more than the puzzle's pieces")]
    ExtraPieces,
    #[error("the board's pieces or hints are not those of the puzzle")]
    OtherBoard,
}
