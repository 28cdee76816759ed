//! One request that has passed the gate, and its answer.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::log::log;
use super::refusal::status_of;
use super::sql::DeviceState;
use super::state::ServerState;
use crate::format::text;
use crate::protocol::{ClassId, DeviceId, MemberId, Refusal, RefusalBody, Role, Secret, ServerId, Thing};

pub const JSON: &str = "application/json";

/// The member who sends a request, and the device that it comes from.
#[derive(Clone)]
pub struct Member {
    pub id: MemberId,
    pub role: Role,
    /// 0 for a player and for the operator.
    pub class: ClassId,
    pub name: String,
    pub picture: u8,
    pub device: DeviceId,
    pub device_state: DeviceState,
    pub secret: Secret,
}

/// Where a request comes from.
#[derive(Clone, Copy)]
pub struct Visitor {
    /// The network that it counts against.
    pub address: IpAddr,
    /// Whether it is the server's own computer.
    pub is_local: bool,
}

pub struct Call {
    pub state: Arc<ServerState>,
    pub visitor: Visitor,
    pub caller: Option<Member>,
    /// What stands for each `{}` of the route.
    pub path_parameters: Vec<String>,
    pub query: String,
    pub body: Bytes,
}

pub type HttpResult = Result<Response, Refusal>;

impl Call {
    pub fn member(&self) -> Result<&Member, Refusal> {
        self.caller.as_ref().ok_or(Refusal::Stranger)
    }

    /// The number in the route, which is that of some `thing`.
    pub fn id(&self, thing: Thing) -> Result<i64, Refusal> {
        self.path_parameters.first().and_then(|part| part.parse().ok()).ok_or(Refusal::Missing(thing))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let text = text::decode(&self.body).map_err(|fault| Refusal::Unreadable(fault.to_string()))?;
        // The cause may quote the body, at any length.
        serde_json::from_str(&text).map_err(|error| Refusal::Unreadable(format!("{:.300}", error.to_string())))
    }

    /// Empty where the query lacks it.
    pub fn query_parameter(&self, name: &str) -> String {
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

pub fn json(value: &impl Serialize) -> HttpResult {
    to_json(value).map(json_text)
}

pub fn json_text(text: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, JSON)], text.into()).into_response()
}

pub fn created(value: &impl Serialize) -> HttpResult {
    Ok((StatusCode::CREATED, json(value)?).into_response())
}

pub fn zip(bytes: impl Into<Body>) -> Response {
    ([(CONTENT_TYPE, "application/zip")], bytes.into()).into_response()
}

pub fn no_content((): ()) -> Response {
    StatusCode::NO_CONTENT.into_response()
}

/// A refusal, with the id of the server that gives it where that is at hand.
pub fn refusal_response(refusal: Refusal, server: Option<ServerId>) -> Response {
    let (error, reason) = (refusal.code(), serde_json::to_value(&refusal).unwrap_or_default());
    let status = status_of(error);
    let body = json(&RefusalBody { error, message: refusal.to_string(), reason, server });
    let mut response = (status, body.ok().unwrap_or_default()).into_response();
    if status == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    match refusal {
        Refusal::TooFast(seconds) => _ = response.headers_mut().insert(RETRY_AFTER, seconds.into()),
        Refusal::Failed(cause) => log(format_args!("error: {cause}")),
        Refusal::NoSpace => log("error: the disk is full, or the database is at its limit"),
        _ => {}
    }
    response
}
