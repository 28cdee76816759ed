//! A request that has passed the gate, and the functions that build responses.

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
    /// The member's class, or 0 for a player and for the operator, who have none.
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
    /// The address that the request counts against in rate limits. For IPv6 it is the visitor's whole /64 network.
    pub address: IpAddr,
    /// Whether the request comes from the server's own computer, and not through a proxy.
    pub is_local: bool,
}

/// A request that has passed the gate's checks, as a route's handler receives it.
pub struct Call {
    pub state: Arc<ServerState>,
    pub visitor: Visitor,
    /// The member whose secret came with the request, or `None` if the request had no secret.
    pub caller: Option<Member>,
    /// The values of the route's `{…}` placeholders, in the order of the path.
    pub path_parameters: Vec<String>,
    pub query: String,
    pub body: Bytes,
}

pub type HttpResult = Result<Response, Refusal>;

impl Call {
    /// Returns the member who sent the request, or refuses a request that has no secret.
    pub fn member(&self) -> Result<&Member, Refusal> {
        self.caller.as_ref().ok_or(Refusal::Stranger)
    }

    /// Returns the id in the request's path. If that is not a number, the refusal says that there is no such `thing`.
    pub fn id(&self, thing: Thing) -> Result<i64, Refusal> {
        self.path_parameters.first().and_then(|part| part.parse().ok()).ok_or(Refusal::Missing(thing))
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let text = text::decode(&self.body).map_err(|fault| Refusal::Unreadable(fault.to_string()))?;
        // The parser's message may quote the body at any length, so it is cut short.
        serde_json::from_str(&text).map_err(|error| Refusal::Unreadable(format!("{:.300}", error.to_string())))
    }

    /// Returns the decoded value of the query parameter `name`, or an empty string if the query has none.
    pub fn query_parameter(&self, name: &str) -> String {
        let pair = form_urlencoded::parse(self.query.as_bytes()).find(|(key, _)| key == name);
        pair.map(|(_, value)| value.into_owned()).unwrap_or_default()
    }
}

pub fn to_json(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(Refusal::failed)
}

/// Parses JSON that the server has stored itself, so that a parse error is the server's failure and not the caller's.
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

/// Returns a 204 response. The unit parameter lets a handler end with `.map(no_content)`.
pub fn no_content((): ()) -> Response {
    StatusCode::NO_CONTENT.into_response()
}

/// Builds the HTTP response for `refusal`, and logs the server's own failures. The body names `server` if it is given.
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
