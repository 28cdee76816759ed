//! Looking up a typed or scanned code, signing in with it, and issuing one-time codes.

use rusqlite::Connection;

use super::members::{NO_CLASS, count_pupils, enrol, welcome};
use crate::model::{MAX_NAME_CHARS, tidy_name};
use crate::protocol::{ClassId, Code, CodeKind, Joining, Lookup, MemberId, Quota, Refusal, Role, Secret};
use crate::server::call::{Call, HttpResult, json};
use crate::server::limits::check_room;
use crate::server::secrets::{hash_of_code, new_code, new_secret, normalised_code};
use crate::server::sign_ins::{cancel_one_time_code, make_only_key, sign_in, tablet_of};
use crate::server::sql::Sql as _;
use crate::server::state::ServerState;

/// What a sign-in code gives access to.
#[derive(Clone, Copy)]
pub enum CodeTarget {
    /// A class's code, with which a newcomer joins it.
    Class(ClassId),
    /// The code on a pupil's card, which signs them in any number of times.
    Card { pupil: MemberId, class: ClassId },
    /// A code that signs a member in once.
    OneTime { member: MemberId, role: Role, class: ClassId },
    /// The operator's invitation to make one class.
    Invitation,
}

impl CodeTarget {
    fn class(self) -> Option<ClassId> {
        match self {
            Self::Class(class) | Self::Card { class, .. } | Self::OneTime { class, .. } if class != NO_CLASS => {
                Some(class)
            }
            _ => None,
        }
    }
}

fn find(connection: &Connection, code: &str, now: i64) -> Result<Option<CodeTarget>, Refusal> {
    let code = hash_of_code(code);
    if let Some(class) = connection.value("SELECT id FROM classes WHERE code = ?", [code])? {
        return Ok(Some(CodeTarget::Class(class)));
    }
    let sql = "SELECT id, class FROM cards JOIN members ON id = member WHERE cards.code = ?";
    if let Some((pupil, class)) = connection.row(sql, [code])? {
        return Ok(Some(CodeTarget::Card { pupil, class }));
    }
    let sql = "SELECT id, role, ifnull(class, 0) FROM members WHERE code = ? AND code_ends > ?";
    if let Some((member, role, class)) = connection.row(sql, (code, now))? {
        return Ok(Some(CodeTarget::OneTime { member, role, class }));
    }
    let invitations = connection.count("SELECT count(*) FROM invitations WHERE code = ? AND ends > ?", (code, now))?;
    Ok((invitations > 0).then_some(CodeTarget::Invitation))
}

/// Returns what `code` gives access to, subject to the rate at which an address may try codes.
///
/// Right codes count against that rate too, or being refused would tell a guesser that a code is wrong. The exception
/// is the code of a class that has used the same address before, so that one pupil's guesses lock no school out.
pub fn try_code(call: &Call, code: &str) -> Result<CodeTarget, Refusal> {
    let (state, address) = (&call.state, call.visitor.address);
    let target = state.database.read(|connection| find(connection, code, state.now()))?;
    if !target.and_then(CodeTarget::class).is_some_and(|class| state.attendance.is_address_of_class(address, class)) {
        state.throttles.codes.check(&address)?;
    }
    target.ok_or(Refusal::WrongCode)
}

pub fn look_up(call: &Call) -> HttpResult {
    let target = try_code(call, &call.json::<Code>()?.code)?;
    let (kind, member) = match target {
        CodeTarget::Class(_) => (CodeKind::Class, None),
        CodeTarget::Invitation => (CodeKind::NewClass, None),
        CodeTarget::OneTime { member, role: Role::Teacher, .. } => (CodeKind::Teacher, Some(member)),
        CodeTarget::OneTime { member, role: Role::Operator, .. } => (CodeKind::Operator, Some(member)),
        CodeTarget::Card { pupil: member, .. } | CodeTarget::OneTime { member, .. } => (CodeKind::Pupil, Some(member)),
    };
    let title = |connection: &Connection| connection.value("SELECT title FROM classes WHERE id = ?", [target.class()]);
    let class = call.state.database.read(title)?;
    let sql = "SELECT count(*) FROM members WHERE id = ? AND role != 'pupil' AND masked_key IS NULL";
    let gives_new_key = call.state.database.read(|connection| connection.count(sql, [member]))? > 0;
    json(&Lookup { kind, server: call.state.id.clone(), class_id: target.class(), class, member, gives_new_key })
}

/// Signs a device in with a code. A class's code makes a new pupil, and never signs in an existing one. A card or a
/// one-time code signs in the member that it was issued for.
pub fn join(call: &Call) -> HttpResult {
    let Joining { code, name, beside } = call.json()?;
    try_code(call, &code)?;
    let (secret, now, max_pupils) = (new_secret()?, call.state.now(), call.state.limits.pupils);
    let secret = call.state.database.write(move |connection| {
        // The code is looked up again, since another request may just have used it up.
        let (pupil, class) = match find(connection, &code, now)? {
            None | Some(CodeTarget::Invitation) => return Err(Refusal::WrongCode),
            Some(CodeTarget::Class(class)) => (add_newcomer(connection, class, &name, max_pupils)?, class),
            Some(CodeTarget::Card { pupil, class }) => (pupil, class),
            Some(CodeTarget::OneTime { member, role: Role::Pupil, class }) => {
                cancel_one_time_code(connection, member).and(Ok((member, class)))?
            }
            Some(CodeTarget::OneTime { member, .. }) => return hand_over_key(connection, member, &code, secret),
        };
        sign_in(connection, pupil, &secret.hash(), tablet_of(connection, class, beside.as_ref())?)?;
        Ok(secret)
    })?;
    welcome(call, secret)
}

fn add_newcomer(connection: &Connection, class: ClassId, name: &str, max_pupils: i64) -> Result<MemberId, Refusal> {
    let name = tidy_name(name, MAX_NAME_CHARS)?;
    if connection.count("SELECT is_closed FROM classes WHERE id = ?", [class])? > 0 {
        return Err(Refusal::Closed);
    }
    check_room(Quota::Pupils, count_pupils(connection, class)?, max_pupils)?;
    enrol(connection, Role::Pupil, class, &name)
}

/// Uses up the one-time `code` of a teacher or the operator, and returns their key. That is the key that was stored
/// with the code, or else `new_key`, which then replaces the lost one.
fn hand_over_key(connection: &Connection, member: MemberId, code: &str, new_key: Secret) -> Result<Secret, Refusal> {
    let masked = connection.value::<Option<String>>("SELECT masked_key FROM members WHERE id = ?", [member])?.flatten();
    if let Some(masked) = masked.as_deref().and_then(Secret::read) {
        return cancel_one_time_code(connection, member).and(Ok(masked.masked(&normalised_code(code))));
    }
    sign_in(connection, member, &new_key.hash(), None)?;
    make_only_key(connection, member, &new_key).and(Ok(new_key))
}

/// Issues a code that signs `member` in once before the time `expiry`, and cancels their earlier one. If `key` is
/// given, it is stored masked by the code, and whoever uses the code receives it.
pub fn issue_code(
    connection: &Connection,
    member: MemberId,
    expiry: i64,
    key: Option<&Secret>,
) -> Result<Code, Refusal> {
    let code = new_code()?;
    let masked = key.map(|key| key.masked(&normalised_code(&code)));
    let sql = "UPDATE members SET code = ?, code_ends = ?, masked_key = ? WHERE id = ?";
    connection.run(sql, (hash_of_code(&code), expiry, masked.as_ref().map(Secret::as_str), member))?;
    Ok(Code { code })
}

/// Returns a one-time code that makes its user the operator, and cancels the operator's earlier key. Returns `None` and
/// changes nothing if the server has an operator already and `is_wanted` is false.
pub fn invite_operator(state: &ServerState, is_wanted: bool) -> Result<Option<String>, Refusal> {
    state.database.write(move |connection| {
        let operator = match connection.value("SELECT id FROM members WHERE role = 'operator'", ())? {
            Some(_) if !is_wanted => return Ok(None),
            Some(operator) => operator,
            None => enrol(connection, Role::Operator, NO_CLASS, "")?,
        };
        connection.run("DELETE FROM devices WHERE member = ?", [operator])?;
        Ok(Some(issue_code(connection, operator, i64::MAX, None)?.code))
    })
}
