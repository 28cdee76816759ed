//! Children's requests to be let into a class, and the teacher's answers.

use rusqlite::Connection;
use serde::Deserialize;

use super::codes::{CodeTarget, try_code};
use super::members::{check_pupil, namesakes_of, rarest_picture};
use super::pupils::add_pupil;
use crate::model::{MAX_NAME_CHARS, tidy_name};
use crate::protocol::{
    ClassId, DeviceId, Fingerprint, Hash, Joining, MemberId, Quota, Refusal, RequestId, Role, Thing, Ticket, Unfit,
};
use crate::server::call::{Call, HttpResult, created, no_content};
use crate::server::limits::{JOIN_REQUEST_LIFETIME_MILLISECONDS, Limits, check_room};
use crate::server::secrets::new_secret;
use crate::server::sign_ins::{hash_range_of, sign_in, tablet_of};
use crate::server::sql::Sql as _;

/// The requests to join that a teacher admits or rejects together.
#[derive(Deserialize)]
struct Decision {
    requests: Vec<RequestId>,
    /// The pupil that the teacher says the child is, whatever name the child typed.
    pupil: Option<MemberId>,
}

/// Stores a child's request to be let into a class. The class is that of the calling pupil, who shares the child's
/// device, or else that of the code in the request.
pub fn ask(call: &Call) -> HttpResult {
    let Joining { code, name, beside } = call.json()?;
    let (class, beside) = match call.caller.as_ref().filter(|caller| caller.role == Role::Pupil) {
        Some(classmate) => (classmate.class, Some(classmate.secret.fingerprint())),
        None => match try_code(call, &code)? {
            CodeTarget::Class(class) => (class, beside),
            _ => return Err(Refusal::WrongCode),
        },
    };
    let (name, secret) = (tidy_name(&name, MAX_NAME_CHARS)?, new_secret()?);
    let (now, max_requests) = (call.state.now(), call.state.limits.join_requests_per_class);
    created(&call.state.database.write(move |connection| {
        // A tablet shows one request at a time, so this request replaces its earlier one.
        let tablet = tablet_of(connection, class, beside.as_ref())?;
        connection.run("DELETE FROM requests WHERE class = ? AND (ends <= ? OR tablet = ?)", (class, now, tablet))?;
        let pictures_in_use: Vec<u8> =
            connection.rows("SELECT picture FROM requests WHERE class = ?", [class], |row| row.get(0))?;
        check_room(Quota::Requests, pictures_in_use.len() as i64, max_requests)?;
        let picture = rarest_picture(&pictures_in_use, secret.hash()[31]);
        let pupil = namesakes_of(connection, Role::Pupil, class, &name)?.pop();
        let sql =
            "INSERT INTO requests (class, name, member, picture, secret, tablet, ends) VALUES (?, ?, ?, ?, ?, ?, ?)";
        connection.run(
            sql,
            (class, &name, pupil, picture, secret.hash(), tablet, now + JOIN_REQUEST_LIFETIME_MILLISECONDS),
        )?;
        Ok(Ticket { secret, name, picture })
    })?)
}

/// Withdraws a child's request to be let in. The path holds the fingerprint of the request's secret.
pub fn take_back(call: &Call) -> HttpResult {
    let range =
        hash_range_of(&Fingerprint(call.path_parameters.concat())).map_err(|_| Refusal::Missing(Thing::Request))?;
    let sql = "DELETE FROM requests WHERE secret BETWEEN ? AND ?";
    call.state.database.write(move |connection| connection.change_existing(Thing::Request, sql, range)).map(no_content)
}

/// Lets in the children of all the listed requests, or none if one fails. A request that no longer exists is skipped.
pub fn admit(call: &Call) -> HttpResult {
    let (class, Decision { requests, pupil }) = (call.member()?.class, call.json()?);
    if pupil.is_some() && requests.len() != 1 {
        return Err(Unfit::PupilForSeveral.into());
    }
    let limits = call.state.limits;
    let admit_all = move |connection: &Connection| {
        requests.into_iter().try_for_each(|request| admit_one(connection, class, request, pupil, &limits))
    };
    call.state.database.write(admit_all).map(no_content)
}

fn admit_one(
    connection: &Connection,
    class: ClassId,
    request: RequestId,
    chosen: Option<MemberId>,
    limits: &Limits,
) -> Result<(), Refusal> {
    let sql = "DELETE FROM requests WHERE id = ? AND class = ? RETURNING name, member, secret, tablet";
    let row = connection.row::<(String, Option<MemberId>, Hash, Option<DeviceId>)>(sql, (request, class))?;
    let Some((name, namesake, secret, tablet)) = row else { return Ok(()) };
    let pupil = match chosen.or(namesake) {
        Some(pupil) => check_pupil(connection, class, pupil)?,
        None => add_pupil(connection, class, &name, limits)?,
    };
    sign_in(connection, pupil, &secret, tablet)
}

pub fn reject(call: &Call) -> HttpResult {
    let (class, Decision { requests, .. }) = (call.member()?.class, call.json()?);
    let reject_all = move |connection: &Connection| {
        let sql = "DELETE FROM requests WHERE id = ? AND class = ?";
        requests.into_iter().try_for_each(|request| connection.run(sql, (request, class)).map(drop))
    };
    call.state.database.erase(reject_all).map(no_content)
}
