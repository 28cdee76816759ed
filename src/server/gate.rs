//! What every request to the API must pass: its rate, its role and its size.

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
use super::routes::{Cost, Route, Takes};
use super::sign_ins::{make_only_key, member_of};
use super::sql::{DeviceState, Sql as _};
use super::state::ServerState;
use crate::protocol::{Refusal, Secret};

/// Headers by which a proxy tells whom it passes a request on for.
const PROXY_HEADERS: [&str; 4] = ["forwarded", "via", "x-forwarded-for", "x-real-ip"];

/// The two ends of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Ends {
    pub peer: IpAddr,
    pub server: IpAddr,
}

/// `parts` are what stands for each `{}` of the route.
pub async fn admit(
    server_state: Arc<ServerState>,
    route: &'static Route,
    parts: Vec<String>,
    request: Request,
) -> Response {
    let (head, mut body) = request.into_parts();
    let answer = checked(Arc::clone(&server_state), route, parts, &head, &mut body).await;
    if !body.is_end_stream() {
        tokio::spawn(timeout(server_state.limits.patience, discard(body)));
    }
    answer.unwrap_or_else(|refusal| refusal_response(refusal, Some(server_state.id.clone())))
}

async fn checked(
    server_state: Arc<ServerState>,
    route: &'static Route,
    parts: Vec<String>,
    head: &Parts,
    body: &mut Body,
) -> HttpResult {
    let (visitor, throttles, patience) =
        (visitor_of(head, &server_state)?, &server_state.throttles, server_state.limits.patience);
    let caller = caller_of(head, &server_state).await;
    // A member counts against their own device's rate, so that nobody else at their address can use it up.
    match &caller {
        Ok(Some(member)) => throttles.own_requests.pass(&member.device)?,
        Err(Refusal::Waiting) => {}
        Ok(None) if matches!(route.cost, Cost::Guess) => {}
        Ok(None) | Err(_) => throttles.requests.pass(&visitor.address)?,
    }
    if route.is_public && !server_state.reach.is_public {
        return Err(Refusal::NotPublic);
    }
    let caller = caller?;
    match &caller {
        None if !route.roles.is_empty() => return Err(Refusal::Stranger),
        None => {}
        Some(member) if member.state == DeviceState::SignedOut && !route.is_delivery => return Err(Refusal::SignedOut),
        Some(member) if !route.roles.is_empty() && !route.roles.contains(&member.role) => {
            return Err(Refusal::Forbidden(member.role));
        }
        Some(member) => server_state.attendance.note_address(visitor.address, member.class, server_state.now()),
    }
    match route.cost {
        Cost::Light | Cost::Guess => {}
        Cost::NewPlayer => throttles.new_players.pass(&visitor.address)?,
        Cost::Bulk | Cost::Heavy => throttles.bulk.pass(&caller.as_ref().ok_or(Refusal::Stranger)?.device)?,
    }
    let body = match route.takes {
        Takes::Nothing => Bytes::new(),
        // A page of another site cannot send this type without asking, and is never told yes.
        Takes::Json(_)
            if !header(head, CONTENT_TYPE.as_str()).is_some_and(|own| own.to_lowercase().starts_with(JSON)) =>
        {
            return Err(Refusal::OtherType(JSON.to_owned()));
        }
        Takes::Json(most) | Takes::File(most) => {
            timeout(patience, read(body, most)).await.map_err(|_| Refusal::TooSlow)??
        }
    };
    let turn = match route.cost {
        Cost::Heavy => Some(
            timeout(patience, Arc::clone(&server_state.heavy_work).acquire_owned()).await.map_err(|_| Refusal::Busy)?,
        ),
        _ => None,
    };
    let call = Call {
        state: server_state,
        visitor,
        caller,
        parts,
        query: head.uri.query().unwrap_or_default().to_owned(),
        body,
    };
    off_thread(move || {
        let _turn = turn;
        (route.work)(&call)
    })
    .await
}

async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(Refusal::failed)?
}

/// The last of that name.
fn header<'a>(head: &'a Parts, name: &str) -> Option<&'a str> {
    head.headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// A proxy puts the address that it sees after any that the visitor has made up. Whoever comes through a proxy is
/// never taken for the server's own computer, though the proxy runs there.
fn visitor_of(head: &Parts, server_state: &ServerState) -> Result<Visitor, Refusal> {
    let ends = head.extensions.get::<Ends>().ok_or_else(|| Refusal::failed("a request has no address"))?;
    let forwarded = || header(head, "x-forwarded-for")?.rsplit(',').next()?.trim().parse().ok();
    let address = server_state.reach.is_behind_proxy.then(forwarded).flatten().unwrap_or(ends.peer);
    let is_proxied =
        server_state.reach.is_behind_proxy || PROXY_HEADERS.iter().any(|&name| head.headers.contains_key(name));
    let is_local = !is_proxied && (ends.peer == ends.server || ends.peer.to_canonical().is_loopback());
    Ok(Visitor { address: network_of(address), is_local })
}

async fn caller_of(head: &Parts, server_state: &Arc<ServerState>) -> Result<Option<Member>, Refusal> {
    let Some((_, secret)) = header(head, AUTHORIZATION.as_str())
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
    else {
        return Ok(None);
    };
    let (server_state, secret) = (Arc::clone(server_state), Secret::read(secret).ok_or(Refusal::Stranger)?);
    off_thread(move || {
        let member = server_state.database.read(|connection| {
            let Some(member) = member_of(connection, &secret)? else {
                let sql = "SELECT count(*) FROM requests WHERE secret = ? AND ends > ?";
                let is_waiting = connection.count(sql, (secret.hash(), server_state.now()))? > 0;
                return Err(if is_waiting { Refusal::Waiting } else { Refusal::Stranger });
            };
            Ok(member)
        })?;
        if member.state == DeviceState::NextKey {
            server_state.database.write(move |connection| {
                // Another key may have taken over since it was read.
                make_only_key(connection, member_of(connection, &secret)?.ok_or(Refusal::Stranger)?.id, &secret)
            })?;
        }
        Ok(Some(member))
    })
    .await
}
