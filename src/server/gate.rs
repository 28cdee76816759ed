//! The checks that every API request must pass: rate limits, the caller's role, and the size of the body.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody as _};
use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::Response;
use tokio::time::timeout;

use super::body::{discard, read};
use super::call::{Call, HttpResult, JSON, Member, Visitor, refusal_response};
use super::limits::network_of;
use super::routes::{BodyFormat, Cost, Route};
use super::sign_ins::{make_only_key, member_of};
use super::sql::{DeviceState, Sql as _};
use super::state::ServerState;
use crate::protocol::{Refusal, Secret};

/// Headers whose presence shows that a request has come through a proxy.
const PROXY_HEADERS: [&str; 4] = ["forwarded", "via", "x-forwarded-for", "x-real-ip"];

/// The IP addresses at the two ends of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Endpoints {
    pub peer: IpAddr,
    pub server: IpAddr,
}

impl Endpoints {
    /// Whether both ends are on the server's own computer.
    pub fn is_local(self) -> bool {
        self.peer == self.server || self.peer.to_canonical().is_loopback()
    }
}

/// Answers an API request: checks it against `route`, runs the route's handler, and turns a refusal into a response.
/// `path_parameters` are the values of the route's `{…}` placeholders.
pub async fn handle(
    state: Arc<ServerState>,
    route: &'static Route,
    path_parameters: Vec<String>,
    request: Request,
) -> Response {
    let (head, mut body) = request.into_parts();
    let result = check_and_dispatch(Arc::clone(&state), route, path_parameters, &head, &mut body).await;
    if !body.is_end_stream() {
        tokio::spawn(timeout(state.limits.max_wait, discard(body)));
    }
    result.unwrap_or_else(|refusal| refusal_response(refusal, Some(state.id.clone())))
}

async fn check_and_dispatch(
    state: Arc<ServerState>,
    route: &'static Route,
    path_parameters: Vec<String>,
    head: &Parts,
    body: &mut Body,
) -> HttpResult {
    let (visitor, throttles, max_wait) = (visitor_of(head, &state)?, &state.throttles, state.limits.max_wait);
    let caller = caller_of(head, &state).await;
    // A member counts against their own device's rate, so that nobody else at their address can use it up.
    match &caller {
        Ok(Some(member)) => throttles.member_requests.check(&member.device)?,
        Err(Refusal::Waiting) => {}
        Ok(None) if matches!(route.cost, Cost::Guess) => {}
        Ok(None) | Err(_) => throttles.anonymous_requests.check(&visitor.address)?,
    }
    if route.needs_public_server && !state.hosting.is_public {
        return Err(Refusal::NotPublic);
    }
    let caller = caller?;
    match &caller {
        None if !route.roles.is_empty() => return Err(Refusal::Stranger),
        None => {}
        Some(member) if member.device_state == DeviceState::SignedOut && !route.is_delivery => {
            return Err(Refusal::SignedOut);
        }
        Some(member) if !route.roles.is_empty() && !route.roles.contains(&member.role) => {
            return Err(Refusal::Forbidden(member.role));
        }
        Some(member) => state.attendance.note_address(visitor.address, member.class, state.now()),
    }
    match route.cost {
        Cost::Light | Cost::Guess => {}
        Cost::NewPlayer => throttles.new_players.check(&visitor.address)?,
        Cost::Bulk | Cost::Heavy => throttles.bulk.check(&caller.as_ref().ok_or(Refusal::Stranger)?.device)?,
    }
    let body = match route.body {
        BodyFormat::Nothing => Bytes::new(),
        // Another site's page needs a CORS preflight to send this content type, and the server grants none.
        BodyFormat::Json(_)
            if !last_header(head, CONTENT_TYPE.as_str())
                .is_some_and(|content_type| content_type.to_lowercase().starts_with(JSON)) =>
        {
            return Err(Refusal::OtherType(JSON.to_owned()));
        }
        BodyFormat::Json(max_bytes) | BodyFormat::File(max_bytes) => {
            timeout(max_wait, read(body, max_bytes)).await.map_err(|_| Refusal::TooSlow)??
        }
    };
    let permit = match route.cost {
        Cost::Heavy => {
            Some(timeout(max_wait, Arc::clone(&state.heavy_work).acquire_owned()).await.map_err(|_| Refusal::Busy)?)
        }
        _ => None,
    };
    let call =
        Call { state, visitor, caller, path_parameters, query: head.uri.query().unwrap_or_default().to_owned(), body };
    run_blocking(move || {
        let _permit = permit;
        (route.handler)(&call)
    })
    .await
}

async fn run_blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::failed)?
}

/// Returns the value of the request's last header called `name`.
fn last_header<'a>(head: &'a Parts, name: &str) -> Option<&'a str> {
    head.headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// Works out where a request comes from. Behind a proxy, only the last address in `X-Forwarded-For` is trusted, since
/// the visitor can make up the earlier ones. A request through a proxy never counts as local, even though the proxy
/// runs on the server's computer.
fn visitor_of(head: &Parts, state: &ServerState) -> Result<Visitor, Refusal> {
    let endpoints = head.extensions.get::<Endpoints>().ok_or_else(|| Refusal::failed("a request has no address"))?;
    let forwarded = || last_header(head, "x-forwarded-for")?.rsplit(',').next()?.trim().parse().ok();
    let address = state.hosting.is_behind_proxy.then(forwarded).flatten().unwrap_or(endpoints.peer);
    let is_proxied = state.hosting.is_behind_proxy || PROXY_HEADERS.iter().any(|&name| head.headers.contains_key(name));
    let is_local = !is_proxied && endpoints.is_local();
    Ok(Visitor { address: network_of(address), is_local })
}

/// Returns the member whose secret is in the `Authorization` header, or `None` if there is no bearer secret. An unknown
/// secret is refused. The first use of a renewed key cancels the old key.
async fn caller_of(head: &Parts, state: &Arc<ServerState>) -> Result<Option<Member>, Refusal> {
    let Some((_, secret)) = last_header(head, AUTHORIZATION.as_str())
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
    else {
        return Ok(None);
    };
    let (state, secret) = (Arc::clone(state), Secret::read(secret).ok_or(Refusal::Stranger)?);
    run_blocking(move || {
        let member = state.database.read(|connection| {
            let Some(member) = member_of(connection, &secret)? else {
                let sql = "SELECT count(*) FROM requests WHERE secret = ? AND ends > ?";
                let is_waiting = connection.count(sql, (secret.hash(), state.now()))? > 0;
                return Err(if is_waiting { Refusal::Waiting } else { Refusal::Stranger });
            };
            Ok(member)
        })?;
        if member.device_state == DeviceState::NextKey {
            state.database.write(move |connection| {
                // Another key may have replaced this one since the member was read.
                make_only_key(connection, member_of(connection, &secret)?.ok_or(Refusal::Stranger)?.id, &secret)
            })?;
        }
        Ok(Some(member))
    })
    .await
}
