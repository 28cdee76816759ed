//! The HTTP status of each refusal, and the refusals that the database's errors become.

use axum::http::StatusCode;

use crate::protocol::{ErrorCode, Refusal};

pub fn status_of(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::Unreadable => StatusCode::BAD_REQUEST,
        ErrorCode::Stranger | ErrorCode::SignedOut | ErrorCode::Waiting => StatusCode::UNAUTHORIZED,
        ErrorCode::Closed | ErrorCode::NotInvited | ErrorCode::Forbidden => StatusCode::FORBIDDEN,
        ErrorCode::Missing | ErrorCode::NotPublic | ErrorCode::WrongCode | ErrorCode::UnknownPuzzle => {
            StatusCode::NOT_FOUND
        }
        ErrorCode::OtherMethod => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
        ErrorCode::NameTaken | ErrorCode::LaterEdition | ErrorCode::NotNew | ErrorCode::Full => StatusCode::CONFLICT,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::OtherType => StatusCode::UNSUPPORTED_MEDIA_TYPE,
        ErrorCode::BadName | ErrorCode::FalseWin | ErrorCode::Unfit => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::TooFast => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Failed | ErrorCode::Unknown => StatusCode::INTERNAL_SERVER_ERROR,
        ErrorCode::Busy => StatusCode::SERVICE_UNAVAILABLE,
        ErrorCode::NoSpace => StatusCode::INSUFFICIENT_STORAGE,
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
