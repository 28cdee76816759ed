//! One request that has passed the gate, and its answer.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::log::log;
use super::office::Office;
use super::refusal::Refusal;
use crate::format::text;
use crate::protocol::{Complaint, Role};

pub const JSON: &str = "application/json";

#[derive(Clone)]
pub struct Member {
    pub id: i64,
    pub role: Role,
    /// 0 where there is none.
    pub class: i64,
    pub name: String,
    /// As the request has it.
    pub secret: String,
}

pub struct Call {
    pub office: Arc<Office>,
    pub caller: Option<Member>,
    /// What stands for each `{}` of the route.
    pub parts: Vec<String>,
    pub query: String,
    pub body: Bytes,
}

pub type Answer = Result<Response, Refusal>;

impl Call {
    pub fn member(&self) -> Result<&Member, Refusal> {
        self.caller.as_ref().ok_or(Refusal::Stranger)
    }

    /// The number in the route, which is that of some `thing`.
    pub fn id(&self, thing: &'static str) -> Result<i64, Refusal> {
        self.parts.first().and_then(|part| part.parse().ok()).ok_or(Refusal::Missing(thing))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let text = text::decode(&self.body).map_err(|fault| Refusal::Unreadable(fault.to_string()))?;
        // The cause may quote the body, at any length.
        serde_json::from_str(&text).map_err(|error| Refusal::Unreadable(format!("{:.300}", error.to_string())))
    }

    /// Empty where the query lacks it.
    pub fn parameter(&self, name: &str) -> String {
        let value = self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        percent_encoding::percent_decode_str(&value.unwrap_or_default().replace('+', " ")).decode_utf8_lossy().into()
    }
}

pub fn to_json(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(Refusal::failed)
}

/// What the server has stored itself.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(Refusal::failed)
}

pub fn json(value: &impl Serialize) -> Answer {
    Ok(([(CONTENT_TYPE, JSON)], to_json(value)?).into_response())
}

pub fn created(value: &impl Serialize) -> Answer {
    Ok((StatusCode::CREATED, json(value)?).into_response())
}

pub fn zip(bytes: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/zip")], bytes.into()).into_response()
}

pub fn done((): ()) -> Response {
    StatusCode::NO_CONTENT.into_response()
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, error) = self.status();
        let mut response =
            (status, json(&Complaint { error: error.to_owned(), message: self.to_string() }).ok().unwrap_or_default())
                .into_response();
        match self {
            Self::TooFast(seconds) => _ = response.headers_mut().insert(RETRY_AFTER, seconds.into()),
            Self::Stranger => _ = response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            Self::Failed(cause) => log(format_args!("error: {cause}")),
            Self::NoSpace => log("error: the disk is full, or the database is at its limit"),
            _ => {}
        }
        response
    }
}
