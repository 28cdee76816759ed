//! Making, changing and deleting a class, and renewing its joining code and its teacher's key.

use serde::Deserialize;

use super::codes::{issue_code, try_code};
use super::members::{enrol, welcome};
use crate::model::{MAX_NAME_CHARS, tidy_name};
use crate::protocol::{ClassId, Code, NewKey, Quota, Refusal, Role, Thing, Unfit};
use crate::server::call::{Call, HttpResult, created, no_content};
use crate::server::limits::{KEY_CODE_LIFETIME_MILLISECONDS, MAX_LANGUAGE_TAG_CHARS, check_room};
use crate::server::secrets::{class_code, hash_of_code, new_secret};
use crate::server::sign_ins::sign_in;
use crate::server::sql::Sql as _;

pub const DELETE_CLASS_SQL: &str = "DELETE FROM classes WHERE id = ?";

/// Whether the caller needs no invitation to make a class.
pub fn may_create(call: &Call) -> bool {
    call.state.hosting.is_public
        || call.visitor.is_local
        || call.caller.as_ref().is_some_and(|caller| caller.role == Role::Operator)
}

pub fn create(call: &Call) -> HttpResult {
    #[derive(Deserialize)]
    struct NewClass {
        title: String,
        invitation: Option<String>,
    }
    let NewClass { title, invitation } = call.json()?;
    match &invitation {
        Some(code) => _ = try_code(call, code)?,
        None if may_create(call) => call.state.throttles.new_classes.check(&call.visitor.address)?,
        None => return Err(Refusal::NotInvited),
    }
    let (title, key, max_classes) = (tidy_name(&title, MAX_NAME_CHARS)?, new_secret()?, call.state.limits.classes);
    let key = call.state.database.write(move |connection| {
        if let Some(code) = invitation
            && connection.run("DELETE FROM invitations WHERE code = ?", [hash_of_code(&code)])? == 0
        {
            return Err(Refusal::WrongCode);
        }
        check_room(Quota::Classes, connection.count("SELECT count(*) FROM classes", ())?, max_classes)?;
        connection
            .run("INSERT INTO classes (title, code) VALUES (?, ?)", (title, hash_of_code(&class_code(&key, 0))))?;
        let teacher = enrol(connection, Role::Teacher, ClassId(connection.last_insert_rowid()), "")?;
        sign_in(connection, teacher, &key.hash(), None).and(Ok(key))
    })?;
    welcome(call, key)
}

/// Renames the caller's class, or closes or opens it to newcomers.
pub fn change(call: &Call) -> HttpResult {
    #[derive(Deserialize)]
    struct ClassChange {
        title: Option<String>,
        is_closed: Option<bool>,
    }
    let ClassChange { title, is_closed } = call.json()?;
    let values = (title.map(|title| tidy_name(&title, MAX_NAME_CHARS)).transpose()?, is_closed, call.member()?.class);
    let sql = "UPDATE classes SET title = ifnull(?, title), is_closed = ifnull(?, is_closed) WHERE id = ?";
    call.state.database.write(move |connection| connection.change_existing(Thing::Class, sql, values)).map(no_content)
}

/// Sets the language for the pupils of the caller's class, or leaves it to their devices.
pub fn set_language(call: &Call) -> HttpResult {
    #[derive(Deserialize)]
    struct ClassLanguage {
        language: Option<String>,
    }
    let ClassLanguage { language } = call.json()?;
    if !language.as_deref().is_none_or(is_language_tag) {
        return Err(Unfit::LanguageTag.into());
    }
    let (sql, values) = ("UPDATE classes SET language = ? WHERE id = ?", (language, call.member()?.class));
    call.state.database.write(move |connection| connection.change_existing(Thing::Class, sql, values)).map(no_content)
}

/// Whether `text` has the form of a BCP 47 tag. The server need not have that language, since a later app may.
fn is_language_tag(text: &str) -> bool {
    let is_subtag = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_language = |part: &str| part.len() >= 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let mut parts = text.split('-');
    text.len() <= MAX_LANGUAGE_TAG_CHARS && parts.clone().all(is_subtag) && parts.next().is_some_and(is_language)
}

pub fn delete(call: &Call) -> HttpResult {
    call.state.database.erase_row(Thing::Class, DELETE_CLASS_SQL, [call.member()?.class]).map(no_content)
}

/// Replaces the code for joining the caller's class. Pupils who have joined stay, and their cards go on working.
pub fn renew_code(call: &Call) -> HttpResult {
    let teacher = call.member()?.clone();
    created(&call.state.database.write(move |connection| {
        let codes = connection.count("SELECT codes + 1 FROM classes WHERE id = ?", [teacher.class])?;
        let (sql, code) = ("UPDATE classes SET codes = ?, code = ? WHERE id = ?", class_code(&teacher.secret, codes));
        connection.change_existing(Thing::Class, sql, (codes, hash_of_code(&code), teacher.class))?;
        Ok(Code { code })
    })?)
}

/// Issues a new key to a teacher or the operator. The present key stays valid until the new one is used, so a lost
/// response locks nobody out.
pub fn renew_key(call: &Call) -> HttpResult {
    let (member, secret) = (call.member()?.id, new_secret()?);
    created(&call.state.database.write(move |connection| {
        connection.run("DELETE FROM devices WHERE member = ? AND state = 'next key'", [member])?;
        connection
            .run("INSERT INTO devices (member, secret, state) VALUES (?, ?, 'next key')", (member, secret.hash()))?;
        Ok(NewKey { secret })
    })?)
}

/// Issues a one-time code that hands the caller's key to another device. Once it is used, a link with the code is
/// harmless in a browser's history.
pub fn key_code(call: &Call) -> HttpResult {
    let (member, expiry) = (call.member()?.clone(), call.state.now() + KEY_CODE_LIFETIME_MILLISECONDS);
    created(
        &call
            .state
            .database
            .write(move |connection| issue_code(connection, member.id, expiry, Some(&member.secret)))?,
    )
}
