//! A class, and what its teacher does about its pupils.

use serde::Deserialize;

use super::members::{Naming, enrol, is_taken};
use crate::protocol::{Code, Role};
use crate::server::call::{Answer, Call, created, done};
use crate::server::limits::{CODE_MILLISECONDS, NAME, check_room};
use crate::server::names::{folded, tidied};
use crate::server::refusal::Refusal;
use crate::server::secrets::{code_of, hash_of_code, new_code, new_secret};
use crate::server::sql::Sql as _;

pub const DELETION: &str = "DELETE FROM classes WHERE id = ?";

pub fn create(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Titled {
        title: String,
    }
    let (title, secret, most) =
        (tidied(&call.json::<Titled>()?.title, NAME)?, new_secret()?, call.office.limits.classes);
    created(&call.office.database.write(move |connection| {
        check_room("classes", connection.count("SELECT count(*) FROM classes", ())?, most)?;
        connection
            .run("INSERT INTO classes (title, code) VALUES (?, ?)", (title, hash_of_code(&code_of(&secret, 0))))?;
        enrol(connection, Role::Teacher, connection.last_insert_rowid(), String::new(), secret)
    })?)
}

pub fn delete(call: &Call) -> Answer {
    call.office.database.erase("class", DELETION, vec![call.member()?.class]).map(done)
}

/// The old code lets nobody in any more. Those who have joined stay.
pub fn renew_code(call: &Call) -> Answer {
    let teacher = call.member()?.clone();
    created(&call.office.database.write(move |connection| {
        let codes = connection.count("SELECT codes + 1 FROM classes WHERE id = ?", [teacher.class])?;
        let (sql, code) = ("UPDATE classes SET codes = ?, code = ? WHERE id = ?", code_of(&teacher.secret, codes));
        connection.change("class", sql, (codes, hash_of_code(&code), teacher.class))?;
        Ok(Code { code })
    })?)
}

pub fn rename_pupil(call: &Call) -> Answer {
    let (class, id, name) = (call.member()?.class, call.id("pupil")?, tidied(&call.json::<Naming>()?.name, NAME)?);
    let renamed = call.office.database.write(move |connection| {
        if is_taken(connection, Role::Pupil, class, &name, id)? {
            return Err(Refusal::NameTaken(name));
        }
        let sql = "UPDATE members SET name = ?, folded = ? WHERE id = ? AND class = ? AND role = 'pupil'";
        connection.change("pupil", sql, (&name, folded(&name), id, class))
    });
    renamed.map(done)
}

pub fn remove_pupil(call: &Call) -> Answer {
    let sql = "DELETE FROM members WHERE id = ? AND class = ? AND role = 'pupil'";
    call.office.database.erase("pupil", sql, vec![call.id("pupil")?, call.member()?.class]).map(done)
}

/// The pupil's present device goes on working until the code is used.
pub fn restore_pupil(call: &Call) -> Answer {
    let (code, sql) =
        (new_code()?, "UPDATE members SET code = ?, code_ends = ? WHERE id = ? AND class = ? AND role = 'pupil'");
    let values = (hash_of_code(&code), call.office.now() + CODE_MILLISECONDS, call.id("pupil")?, call.member()?.class);
    call.office.database.write(move |connection| connection.change("pupil", sql, values))?;
    created(&Code { code })
}
