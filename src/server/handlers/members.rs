//! Making members, and building a member's profile.

use rusqlite::{Connection, Row};
use serde::Deserialize;

use crate::format::Natural;
use crate::model::{Edition, MAX_NAME_CHARS, NameForms, tidy_name};
use crate::protocol::{
    Assignment, ClassId, JoinRequest, ListedPupil, MemberId, Named, PICTURES, Profile, Quota, Refusal, Role, Secret,
    Thing,
};
use crate::server::addresses::network_addresses;
use crate::server::call::{Call, HttpResult, Member, created, json, no_content};
use crate::server::limits::check_room;
use crate::server::secrets::{class_code, new_secret};
use crate::server::sign_ins::{member_of, sign_in};
use crate::server::sql::Sql as _;
use crate::sync::locked;

/// The class id that stands for no class. Players and the operator have it.
pub const NO_CLASS: ClassId = ClassId(0);

/// A request body that holds only a name.
#[derive(Deserialize)]
pub struct Naming {
    pub name: String,
}

/// Reads an id and a name from the first two columns of `row`.
pub fn read_named(row: &Row<'_>) -> rusqlite::Result<Named> {
    Ok(Named { id: row.get(0)?, name: row.get(1)? })
}

/// Returns the pupils of `class`, sorted by name.
pub fn pupils_of(connection: &Connection, call: &Call, class: ClassId) -> Result<Vec<ListedPupil>, Refusal> {
    let sql = "SELECT id, name, picture, bytes > 0 FROM members WHERE role = 'pupil' AND ifnull(class, 0) = ?";
    let mut pupils = connection.rows(sql, [class], |row| {
        let (id, name, picture, has_played) = row.try_into()?;
        Ok(ListedPupil { id, name, picture, has_played, is_here: call.state.attendance.is_here(id, call.state.now()) })
    })?;
    pupils.sort_by_cached_key(|pupil| Natural::of(&pupil.name));
    Ok(pupils)
}

/// Returns `pupil` if that member is a pupil of `class`, and refuses otherwise.
pub fn check_pupil(connection: &Connection, class: ClassId, pupil: MemberId) -> Result<MemberId, Refusal> {
    let sql = "SELECT id FROM members WHERE id = ? AND class = ? AND role = 'pupil'";
    connection.value(sql, (pupil, class))?.ok_or(Refusal::Missing(Thing::Pupil))
}

pub fn count_pupils(connection: &Connection, class: ClassId) -> Result<i64, Refusal> {
    connection.count("SELECT count(*) FROM members WHERE role = 'pupil' AND ifnull(class, 0) = ?", [class])
}

fn profile_of(connection: &Connection, call: &Call, member: &Member) -> Result<Profile, Refusal> {
    let (state, &Member { id, role, class, .. }) = (&call.state, member);
    let sql = "SELECT title, codes, language, is_closed FROM classes WHERE id = ?";
    let row = connection.row::<(String, i64, Option<String>, bool)>(sql, [class])?;
    let sql = "SELECT id, title, edition_id, edition, audience FROM packs WHERE class = ? ORDER BY id";
    let mut packs = connection.rows(sql, [class], |row| {
        let (id, title, edition_id, number, audience) = row.try_into()?;
        Ok(Assignment { id, title, edition: Edition { id: edition_id, number }, audience })
    })?;
    // A pupil learns nothing of who else gets a pack.
    let is_withheld = |pack: &mut Assignment| role == Role::Pupil && !std::mem::take(&mut pack.audience).has(id);
    let withheld = packs.extract_if(.., is_withheld).map(|pack| pack.edition.id).collect();
    let mut me = Profile {
        server: state.id.clone(),
        id,
        role,
        name: member.name.clone(),
        picture: member.picture,
        class_id: row.is_some().then_some(class),
        class: row.as_ref().map(|(title, ..)| title.clone()),
        language: row.as_ref().and_then(|(_, _, language, _)| language.clone()),
        packs,
        withheld,
        is_closed: row.as_ref().is_some_and(|&(.., is_closed)| is_closed),
        code: None,
        pupils: Vec::new(),
        requests: Vec::new(),
        addresses: Vec::new(),
        is_reached: false,
        waiting: if role == Role::Player { count_waiting_puzzles(connection, id)? as u32 } else { 0 },
        secret: None,
    };
    if role == Role::Teacher {
        me.code = row.map(|(_, codes, ..)| class_code(&member.secret, codes));
        me.pupils = pupils_of(connection, call, class)?;
        let sql = "SELECT id, name, picture, member FROM requests WHERE class = ? AND ends > ? ORDER BY id";
        me.requests = connection.rows(sql, (class, state.now()), |row| {
            let (id, name, picture, pupil) = row.try_into()?;
            Ok(JoinRequest { id, name, picture, pupil })
        })?;
    }
    if call.visitor.is_local && matches!(role, Role::Teacher | Role::Operator) {
        let reached_at = *locked(&state.attendance.reached_at);
        (me.addresses, me.is_reached) = (network_addresses(state.socket, reached_at), reached_at.is_some());
    }
    Ok(me)
}

pub fn count_waiting_puzzles(connection: &Connection, member: MemberId) -> Result<i64, Refusal> {
    connection.count("SELECT count(*) FROM puzzles WHERE member = ? AND NOT is_approved", [member])
}

/// Returns the caller's profile. A pupil's device adds `playing=true` to the query while that pupil is playing on it,
/// which marks them as present.
pub fn describe(call: &Call) -> HttpResult {
    let (member, state, now) = (call.member()?, &call.state, call.state.now());
    if member.role != Role::Pupil || call.query_parameter("playing") != "true" {
        state.attendance.note_done(member.id, member.device);
    } else if state.attendance.note_playing(member.id, member.device, now) {
        let values = (now, member.device);
        state.database.write(move |connection| connection.run("UPDATE devices SET seen = ? WHERE id = ?", values))?;
    }
    json(&state.database.read(|connection| profile_of(connection, call, member))?)
}

/// Builds the response for a device that has just been signed in: the member's profile, with the new `secret`.
pub fn welcome(call: &Call, secret: Secret) -> HttpResult {
    let me = call.state.database.read(|connection| {
        let member = member_of(connection, &secret)?.ok_or(Refusal::Stranger)?;
        call.state.attendance.note_address(call.visitor.address, member.class, call.state.now());
        profile_of(connection, call, &member)
    })?;
    created(&Profile { secret: Some(secret), ..me })
}

/// Returns the members of `role` in `class` whose name could be mistaken for `name`. Only a database from an earlier
/// release can have several.
pub fn namesakes_of(connection: &Connection, role: Role, class: ClassId, name: &str) -> Result<Vec<MemberId>, Refusal> {
    let sql = "SELECT id FROM members WHERE role = ?1 AND ifnull(class, 0) = ?2 AND folded = ?3
               UNION SELECT id FROM members INDEXED BY members_by_appearance
               WHERE appearance = ?4 AND role = ?1 AND ifnull(class, 0) = ?2";
    let NameForms { appearance, folded } = NameForms::of(name);
    connection.rows(sql, (role.key(), class, folded, appearance), |row| row.get(0))
}

/// Makes a member who is not yet signed in on any device, or refuses if `name` is taken. A pupil gets the picture that
/// the fewest classmates have.
pub fn enrol(connection: &Connection, role: Role, class: ClassId, name: &str) -> Result<MemberId, Refusal> {
    if !namesakes_of(connection, role, class, name)?.is_empty() {
        let name = name.to_owned();
        return Err(if role == Role::Pupil { Refusal::PupilTaken(name) } else { Refusal::NameTaken(name) });
    }
    let sql = "SELECT picture FROM members WHERE class = ? AND role = 'pupil'";
    let picture = rarest_picture(&connection.rows(sql, [class], |row| row.get(0))?, 0);
    let sql =
        "INSERT INTO members (role, class, name, folded, appearance, picture) VALUES (?, nullif(?, 0), ?, ?, ?, ?)";
    let NameForms { appearance, folded } = NameForms::of(name);
    connection.run(sql, (role.key(), class, name, folded, appearance, picture))?;
    Ok(MemberId(connection.last_insert_rowid()))
}

/// Returns the number of the picture that occurs least often in `used`. A tie goes to the first from `start` on,
/// counting round.
pub fn rarest_picture(used: &[u8], start: u8) -> u8 {
    let mut counts = [0_usize; PICTURES as usize];
    for picture in used {
        counts[usize::from(picture % PICTURES)] += 1;
    }
    let pictures = (0..PICTURES).map(|step| (start % PICTURES + step) % PICTURES);
    pictures.min_by_key(|&picture| counts[usize::from(picture)]).unwrap_or_default()
}

pub fn add_player(call: &Call) -> HttpResult {
    let (name, max_players) = (tidy_name(&call.json::<Naming>()?.name, MAX_NAME_CHARS)?, call.state.limits.players);
    let secret = new_secret()?;
    let secret = call.state.database.write(move |connection| {
        check_room(
            Quota::Players,
            connection.count("SELECT count(*) FROM members WHERE role = 'player'", ())?,
            max_players,
        )?;
        sign_in(connection, enrol(connection, Role::Player, NO_CLASS, &name)?, &secret.hash(), None)?;
        Ok(secret)
    })?;
    welcome(call, secret)
}

/// Deletes the calling player, with their scores and puzzles.
pub fn leave(call: &Call) -> HttpResult {
    call.state
        .database
        .erase_row(Thing::Player, "DELETE FROM members WHERE id = ?", [call.member()?.id])
        .map(no_content)
}
