//! What every request to the API must pass, the cheapest check first.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody as _};
use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use tokio::time::timeout;

use super::body::{discard, read};
use super::call::{Answer, Call, JSON, Member};
use super::limits::network_of;
use super::office::Office;
use super::refusal::Refusal;
use super::routes::{Cost, Route, Takes};
use super::secrets::hash;
use super::sql::Sql as _;
use crate::protocol::Role;

/// Who is at the other end of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Peer(pub IpAddr);

/// `parts` are what stands for each `{}` of the route.
pub async fn admit(office: Arc<Office>, route: &'static Route, parts: Vec<String>, request: Request) -> Answer {
    let ((head, mut body), patience) = (request.into_parts(), office.limits.patience);
    let answer = checked(office, route, parts, (&head, &mut body)).await;
    if !body.is_end_stream() {
        tokio::spawn(timeout(patience, discard(body)));
    }
    answer
}

async fn checked(
    office: Arc<Office>,
    route: &'static Route,
    parts: Vec<String>,
    (head, body): (&Parts, &mut Body),
) -> Answer {
    let (address, throttles, patience) = (address_of(head, &office)?, &office.throttles, office.limits.patience);
    throttles.requests.pass(&address)?;
    if route.is_public && !office.reach.is_public {
        return Err(Refusal::NotPublic);
    }
    let caller = caller_of(head, &office).await?;
    match &caller {
        None if !route.roles.is_empty() => return Err(Refusal::Stranger),
        Some(own) if !route.roles.is_empty() && !route.roles.contains(&own.role) => {
            return Err(Refusal::Forbidden(own.role.key()));
        }
        Some(own) => throttles.own_requests.pass(&own.id)?,
        None => {}
    }
    match route.cost {
        Cost::Light => {}
        // Right codes count too, or being refused would tell that one is wrong.
        Cost::Code => throttles.codes.pass(&address)?,
        Cost::NewClass => throttles.new_classes.pass(&address)?,
        Cost::NewPlayer => throttles.new_players.pass(&address)?,
        Cost::Bulk | Cost::Heavy => throttles.bulk.pass(&caller.as_ref().ok_or(Refusal::Stranger)?.id)?,
    }
    let body = match route.takes {
        Takes::Nothing => Bytes::new(),
        // A page of another site cannot send this type without asking, and is never told yes.
        Takes::Json(_)
            if !header(head, CONTENT_TYPE.as_str()).is_some_and(|own| own.to_lowercase().starts_with(JSON)) =>
        {
            return Err(Refusal::OtherType(JSON));
        }
        Takes::Json(most) | Takes::File(most) => {
            timeout(patience, read(body, most)).await.map_err(|_| Refusal::TooSlow)??
        }
    };
    let turn = match route.cost {
        Cost::Heavy => {
            Some(timeout(patience, Arc::clone(&office.heavy_work).acquire_owned()).await.map_err(|_| Refusal::Busy)?)
        }
        _ => None,
    };
    let call = Call { office, caller, parts, query: head.uri.query().unwrap_or_default().to_owned(), body };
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

/// A proxy puts the address that it sees after any that the visitor has made up.
fn address_of(head: &Parts, office: &Office) -> Result<IpAddr, Refusal> {
    let forwarded = || header(head, "x-forwarded-for")?.rsplit(',').next()?.trim().parse().ok();
    let peer = head.extensions.get::<Peer>().map(|peer| peer.0);
    let address = office.reach.is_behind_proxy.then(forwarded).flatten().or(peer);
    address.map(network_of).ok_or_else(|| Refusal::failed("a request has no address"))
}

async fn caller_of(head: &Parts, office: &Arc<Office>) -> Result<Option<Member>, Refusal> {
    let Some((_, secret)) = header(head, AUTHORIZATION.as_str())
        .and_then(|own| own.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
    else {
        return Ok(None);
    };
    let (office, secret) = (Arc::clone(office), secret.trim().to_owned());
    off_thread(move || {
        let sql = "SELECT id, role, ifnull(class, 0), name FROM members WHERE secret = ?";
        let found =
            office.database.read(|connection| connection.row::<(i64, Role, i64, String)>(sql, [hash(&secret)]))?;
        found.map(|(id, role, class, name)| Some(Member { id, role, class, name, secret })).ok_or(Refusal::Stranger)
    })
    .await
}
