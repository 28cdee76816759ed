//! Becoming someone, and being told who one is.

use rusqlite::{Connection, Row};
use serde::Deserialize;

use crate::model::Edition;
use crate::protocol::{Assignment, Me, Named, Role};
use crate::server::call::{Answer, Call, Member, created, done, json};
use crate::server::limits::{Limits, NAME, check_room};
use crate::server::names::{folded, tidied};
use crate::server::office::Office;
use crate::server::refusal::Refusal;
use crate::server::secrets::{code_of, hash, hash_of_code, new_code, new_secret};
use crate::server::sql::Sql as _;

#[derive(Deserialize)]
pub struct Naming {
    pub name: String,
}

/// From a row's first two columns.
pub fn named(row: &Row<'_>) -> rusqlite::Result<Named> {
    Ok(Named { id: row.get(0)?, name: row.get(1)? })
}

pub fn pupils_of(connection: &Connection, class: i64) -> Result<Vec<Named>, Refusal> {
    let sql = "SELECT id, name FROM members WHERE role = 'pupil' AND ifnull(class, 0) = ? ORDER BY folded";
    connection.rows(sql, [class], named)
}

fn me(connection: &Connection, &Member { id, role, class, ref name, ref secret }: &Member) -> Result<Me, Refusal> {
    let (title, codes) =
        connection.row::<(String, i64)>("SELECT title, codes FROM classes WHERE id = ?", [class])?.unzip();
    let sql = "SELECT id, title, edition_id, edition FROM packs WHERE class = ? ORDER BY id";
    let assignment = |row: &Row<'_>| {
        Ok(Assignment {
            id: row.get(0)?,
            title: row.get(1)?,
            edition: Edition { id: row.get(2)?, number: row.get(3)? },
        })
    };
    Ok(Me {
        id,
        role,
        name: name.clone(),
        class: title,
        packs: connection.rows(sql, [class], assignment)?,
        code: codes.filter(|_| role == Role::Teacher).map(|codes| code_of(secret, codes)),
        pupils: if role == Role::Teacher { pupils_of(connection, class)? } else { Vec::new() },
        waiting: waiting_of(connection, id)? as u32,
        secret: None,
    })
}

pub fn waiting_of(connection: &Connection, member: i64) -> Result<i64, Refusal> {
    connection.count("SELECT count(*) FROM puzzles WHERE member = ? AND NOT is_approved", [member])
}

pub fn describe(call: &Call) -> Answer {
    json(&call.office.database.read(|connection| me(connection, call.member()?))?)
}

fn welcome(connection: &Connection, member: Member) -> Result<Me, Refusal> {
    let me = me(connection, &member)?;
    Ok(Me { secret: Some(member.secret), ..me })
}

/// Whether anyone of that role and class has the name, but for the member with the id `own`.
pub fn is_taken(connection: &Connection, role: Role, class: i64, name: &str, own: i64) -> Result<bool, Refusal> {
    let sql = "SELECT count(*) FROM members WHERE role = ? AND ifnull(class, 0) = ? AND folded = ? AND id != ?";
    Ok(connection.count(sql, (role.key(), class, folded(name), own))? > 0)
}

pub fn enrol(connection: &Connection, role: Role, class: i64, name: String, secret: String) -> Result<Me, Refusal> {
    if is_taken(connection, role, class, &name, 0)? {
        return Err(if role == Role::Pupil { Refusal::PupilTaken(name) } else { Refusal::NameTaken(name) });
    }
    let sql = "INSERT INTO members (role, class, name, folded, secret) VALUES (?, nullif(?, 0), ?, ?, ?)";
    connection.run(sql, (role.key(), class, &name, folded(&name), hash(&secret)))?;
    welcome(connection, Member { id: connection.last_insert_rowid(), role, class, name, secret })
}

/// A class's code makes a new pupil. A member's own code gives them a new secret, and ends the old one.
pub fn join(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Joining {
        code: String,
        #[serde(default)]
        name: String,
    }
    let Joining { code, name } = call.json()?;
    let (code, secret, now, most) = (hash_of_code(&code), new_secret()?, call.office.now(), call.office.limits.pupils);
    created(&call.office.database.write(move |connection| {
        if let Some(class) = connection.value("SELECT id FROM classes WHERE code = ?", [code])? {
            let sql = "SELECT count(*) FROM members WHERE role = 'pupil' AND ifnull(class, 0) = ?";
            check_room("pupils in this class", connection.count(sql, [class])?, most)?;
            return enrol(connection, Role::Pupil, class, tidied(&name, NAME)?, secret);
        }
        let sql = "UPDATE members SET secret = ?, code = NULL, code_ends = NULL WHERE code = ? AND code_ends > ?
                   RETURNING id, role, ifnull(class, 0), name";
        let (id, role, class, name) = connection.row(sql, (hash(&secret), code, now))?.ok_or(Refusal::WrongCode)?;
        welcome(connection, Member { id, role, class, name, secret })
    })?)
}

pub fn add_player(call: &Call) -> Answer {
    let (name, secret, most) = (tidied(&call.json::<Naming>()?.name, NAME)?, new_secret()?, call.office.limits.players);
    created(&call.office.database.write(move |connection| {
        check_room("players", connection.count("SELECT count(*) FROM members WHERE role = 'player'", ())?, most)?;
        enrol(connection, Role::Player, 0, name, secret)
    })?)
}

pub fn leave(call: &Call) -> Answer {
    call.office.database.erase("player", "DELETE FROM members WHERE id = ?", vec![call.member()?.id]).map(done)
}

/// A code that makes its first user the operator: at the first start, and whenever one is wanted.
pub fn invite_operator(office: &Office, is_wanted: bool) -> Result<Option<String>, Refusal> {
    let code = new_code()?;
    office.database.write(move |connection| {
        let is_first = connection.run("INSERT OR IGNORE INTO members (role) VALUES ('operator')", ())? > 0;
        if !is_first && !is_wanted {
            return Ok(None);
        }
        let sql = "UPDATE members SET secret = NULL, code = ?, code_ends = ? WHERE role = 'operator'";
        connection.run(sql, (hash_of_code(&code), i64::MAX))?;
        Ok(Some(code))
    })
}

/// Books the bytes by which a member's results grow, unless they or their class have no room for them.
pub fn charge(connection: &Connection, member: &Member, bytes: i64, limits: &Limits) -> Result<(), Refusal> {
    let sql = "UPDATE members SET bytes = bytes + ? WHERE id = ? RETURNING bytes";
    let own: i64 = connection.value(sql, [bytes, member.id])?.ok_or(Refusal::Stranger)?;
    if bytes > 0 {
        check_room("bytes of your results", own, limits.member_bytes)?;
        let all = connection.count("SELECT sum(bytes) FROM members WHERE class = ?", [member.class])?;
        check_room("bytes of this class's results", all, limits.class_bytes)?;
    }
    Ok(())
}
