//! Every reason for which a request is refused, and the one place where each is put into words.

use axum::http::StatusCode;

use crate::model::BadName;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("The request cannot be read: {0}.")]
    Unreadable(String),
    #[error("The body must be of the type {0}.")]
    OtherType(&'static str),
    #[error("{0}")]
    BadName(BadName),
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
    #[error("This is not for a {0}.")]
    Forbidden(&'static str),
    #[error("There is no such {0}.")]
    Missing(&'static str),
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
    Unfit(String),
    #[error("This is larger than the {0} bytes that are allowed.")]
    TooLarge(usize),
    #[error("There is no room for more {0}: the limit is {1}.")]
    Full(&'static str, i64),
    #[error("There are too many requests. Try again in {0} s.")]
    TooFast(u64),
    #[error("The request took too long to arrive.")]
    TooSlow,
    #[error("The server is busy. Try again in a moment.")]
    Busy,
    #[error("The server has no room left to store this.")]
    NoSpace,
    /// The cause is for the log alone.
    #[error("The server has failed, and its log says why.")]
    Failed(String),
}

impl Refusal {
    /// With the word that programs go by.
    pub fn status(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Unreadable(_) => (StatusCode::BAD_REQUEST, "unreadable"),
            Self::Stranger => (StatusCode::UNAUTHORIZED, "stranger"),
            Self::SignedOut => (StatusCode::UNAUTHORIZED, "signed-out"),
            Self::Waiting => (StatusCode::UNAUTHORIZED, "waiting"),
            Self::Closed => (StatusCode::FORBIDDEN, "closed"),
            Self::NotInvited => (StatusCode::FORBIDDEN, "not-invited"),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::Missing(_) => (StatusCode::NOT_FOUND, "missing"),
            Self::NotPublic => (StatusCode::NOT_FOUND, "not-public"),
            Self::WrongCode => (StatusCode::NOT_FOUND, "wrong-code"),
            Self::NotAssigned | Self::NoLeaderboard => (StatusCode::NOT_FOUND, "unknown-puzzle"),
            Self::OtherMethod => (StatusCode::METHOD_NOT_ALLOWED, "other-method"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::NameTaken(_) | Self::PupilTaken(_) => (StatusCode::CONFLICT, "name-taken"),
            Self::LaterEdition => (StatusCode::CONFLICT, "later-edition"),
            Self::NotNew => (StatusCode::CONFLICT, "not-new"),
            Self::Full(..) => (StatusCode::CONFLICT, "full"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::OtherType(_) => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "other-type"),
            Self::BadName(_) => (StatusCode::UNPROCESSABLE_ENTITY, "bad-name"),
            Self::FalseWin => (StatusCode::UNPROCESSABLE_ENTITY, "false-win"),
            Self::Unfit(_) => (StatusCode::UNPROCESSABLE_ENTITY, "unfit"),
            Self::TooFast(_) => (StatusCode::TOO_MANY_REQUESTS, "too-fast"),
            Self::Failed(_) => (StatusCode::INTERNAL_SERVER_ERROR, "failed"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::NoSpace => (StatusCode::INSUFFICIENT_STORAGE, "no-space"),
        }
    }

    pub fn failed(cause: impl std::fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }

    pub fn unfit(cause: impl std::fmt::Display) -> Self {
        Self::Unfit(cause.to_string())
    }
}

impl From<BadName> for Refusal {
    fn from(fault: BadName) -> Self {
        Self::BadName(fault)
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull) => Self::NoSpace,
            Some(rusqlite::ErrorCode::DatabaseBusy) => Self::Busy,
            _ => Self::failed(error),
        }
    }
}
