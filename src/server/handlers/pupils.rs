//! What a teacher does about the class list: adding, renaming, removing and merging pupils, and their cards.

use rusqlite::Connection;
use serde::Deserialize;

use super::codes::issue_code;
use super::members::{Naming, check_pupil, count_pupils, enrol, namesakes_of};
use super::work::move_work;
use crate::model::{BadName, MAX_NAME_CHARS, NameForms, tidy_name};
use crate::protocol::{Card, Cards, ClassId, Enrolment, MemberId, Quota, Refusal, Role, Thing, Unfit};
use crate::server::call::{Call, HttpResult, created, json, no_content};
use crate::server::limits::{CODE_LIFETIME_MILLISECONDS, Limits, check_room};
use crate::server::secrets::{card_code, hash_of_code};
use crate::server::sign_ins::cancel_one_time_code;
use crate::server::sql::Sql as _;

#[derive(Deserialize)]
struct Selection {
    pupils: Vec<MemberId>,
}

/// Adds a pupil on the teacher's behalf. The teacher's limit is higher than that for joining by code, so this works
/// even in a class that somebody has filled by its code.
pub fn add_pupil(connection: &Connection, class: ClassId, name: &str, limits: &Limits) -> Result<MemberId, Refusal> {
    check_room(Quota::Pupils, count_pupils(connection, class)?, limits.listed_pupils)?;
    enrol(connection, Role::Pupil, class, name).map_err(|refusal| match refusal {
        Refusal::PupilTaken(name) => Refusal::NameTaken(name),
        other => other,
    })
}

/// Adds a pupil for each new name in a list. Blank names are skipped, and a name that is too long fails the whole
/// request.
pub fn add(call: &Call) -> HttpResult {
    #[derive(Deserialize)]
    struct List {
        names: Vec<String>,
    }
    let (class, limits, mut names) = (call.member()?.class, call.state.limits, Vec::new());
    for typed in call.json::<List>()?.names {
        match tidy_name(&typed, MAX_NAME_CHARS) {
            Ok(name) => names.push(name),
            Err(BadName::Blank) => {}
            Err(BadName::TooLong(max)) => {
                return Err(Unfit::LongName { start: typed.chars().take(max).collect(), max }.into());
            }
        }
    }
    created(&call.state.database.write(move |connection| {
        let mut enrolment = Enrolment::default();
        for name in names {
            match add_pupil(connection, class, &name, &limits) {
                Ok(_) => enrolment.added.push(name),
                Err(Refusal::NameTaken(_)) => enrolment.known.push(name),
                Err(other) => return Err(other),
            }
        }
        Ok(enrolment)
    })?)
}

pub fn rename(call: &Call) -> HttpResult {
    let (class, pupil) = (call.member()?.class, MemberId(call.id(Thing::Pupil)?));
    let name = tidy_name(&call.json::<Naming>()?.name, MAX_NAME_CHARS)?;
    let renamed = call.state.database.write(move |connection| {
        check_pupil(connection, class, pupil)?;
        if namesakes_of(connection, Role::Pupil, class, &name)?.iter().any(|&namesake| namesake != pupil) {
            return Err(Refusal::NameTaken(name));
        }
        let NameForms { appearance, folded } = NameForms::of(&name);
        // Whoever is waiting under the old name is no longer known to be this pupil.
        connection.run("UPDATE requests SET member = NULL WHERE member = ?", [pupil])?;
        let sql = "UPDATE members SET name = ?, folded = ?, appearance = ? WHERE id = ?";
        connection.run(sql, (&name, folded, appearance, pupil)).map(drop)
    });
    renamed.map(no_content)
}

pub fn remove(call: &Call) -> HttpResult {
    remove_all(call, vec![MemberId(call.id(Thing::Pupil)?)])
}

pub fn remove_many(call: &Call) -> HttpResult {
    remove_all(call, call.json::<Selection>()?.pupils)
}

fn remove_all(call: &Call, pupils: Vec<MemberId>) -> HttpResult {
    let (class, sql) = (call.member()?.class, "DELETE FROM members WHERE id = ? AND class = ? AND role = 'pupil'");
    let erase = move |connection: &Connection| {
        pupils.into_iter().try_for_each(|pupil| connection.change_existing(Thing::Pupil, sql, (pupil, class)))
    };
    call.state.database.erase(erase).map(no_content)
}

/// Merges two pupils who are the same child. The pupil who is kept gets the other's results, devices and cards.
pub fn merge(call: &Call) -> HttpResult {
    #[derive(Deserialize)]
    struct Pair {
        kept: MemberId,
        other: MemberId,
    }
    let (class, Pair { kept, other }) = (call.member()?.class, call.json()?);
    if kept == other {
        return Err(Unfit::MergeWithSelf.into());
    }
    let merged = call.state.database.erase(move |connection| {
        check_pupil(connection, class, kept).and(check_pupil(connection, class, other))?;
        move_work(connection, class, other, kept)?;
        for table in ["devices", "cards", "requests"] {
            connection.run(&format!("UPDATE {table} SET member = ? WHERE member = ?"), [kept, other])?;
        }
        connection.run("DELETE FROM members WHERE id = ?", [other]).map(drop)
    });
    merged.map(no_content)
}

/// Issues a one-time code that signs a pupil in on one more device.
pub fn code(call: &Call) -> HttpResult {
    let (class, pupil, expiry) =
        (call.member()?.class, MemberId(call.id(Thing::Pupil)?), call.state.now() + CODE_LIFETIME_MILLISECONDS);
    let issue =
        move |connection: &Connection| issue_code(connection, check_pupil(connection, class, pupil)?, expiry, None);
    created(&call.state.database.write(issue)?)
}

/// Returns sign-in cards for the listed pupils. A card works from the first time that it is asked for, and is the same
/// every time until it is voided.
pub fn cards(call: &Call) -> HttpResult {
    let (teacher, Selection { pupils }) = (call.member()?.clone(), call.json()?);
    json(&call.state.database.write(move |connection| {
        let card = |id: MemberId| {
            let sql = "SELECT name, picture, voidings FROM members WHERE id = ? AND class = ? AND role = 'pupil'";
            let (name, picture, voidings) =
                connection.row(sql, (id, teacher.class))?.ok_or(Refusal::Missing(Thing::Pupil))?;
            let code = card_code(&teacher.secret, id, voidings);
            connection.run("INSERT OR IGNORE INTO cards VALUES (?, ?)", (hash_of_code(&code), id))?;
            Ok(Card { id, name, picture, code })
        };
        Ok(Cards { cards: pupils.into_iter().map(card).collect::<Result<_, Refusal>>()? })
    })?)
}

/// Cancels the cards and one-time codes of the listed pupils. The pupils stay signed in on their devices.
pub fn void_cards(call: &Call) -> HttpResult {
    let (class, Selection { pupils }) = (call.member()?.class, call.json()?);
    let voided = call.state.database.write(move |connection| {
        for pupil in pupils {
            cancel_one_time_code(connection, check_pupil(connection, class, pupil)?)?;
            connection.run("DELETE FROM cards WHERE member = ?", [pupil])?;
            connection.run("UPDATE members SET voidings = voidings + 1 WHERE id = ?", [pupil])?;
        }
        Ok(())
    });
    voided.map(no_content)
}
