//! The packs that are assigned to a class, and their puzzles.

use std::sync::Arc;

use super::audiences;
use crate::figure::ShapeKey;
use crate::format::{pack, puzzle_xml};
use crate::library::{PackIdentity, PackRelation};
use crate::model::{Edition, PackId, PackMember};
use crate::protocol::{Assignment, Audience, ClassId, Quota, Refusal, Role, Thing};
use crate::server::call::{Call, HttpResult, created, no_content, to_json, zip};
use crate::server::intake;
use crate::server::judges::Judge;
use crate::server::limits::check_room;
use crate::server::quota::check_packs;
use crate::server::sql::Sql as _;
use crate::sync::locked;

/// The most puzzles of one shape that a pupil's win is checked against. Such puzzles differ only in what they allow.
const MAX_PUZZLES_PER_SHAPE: i64 = 8;

/// Assigns the uploaded pack to the caller's class, replacing the same pack or an earlier edition of it. Unless the
/// query says who gets it, it is for those who had the replaced pack, or else for everyone.
pub fn assign(call: &Call) -> HttpResult {
    let (class, limits, asked) = (call.member()?.class, call.state.limits, audiences::in_query(call)?);
    let pack = intake::read_pack(&call.body)?;
    let identity = PackIdentity::of(&pack);
    let figure = |member: &PackMember| {
        (ShapeKey::of_puzzle(&member.puzzle).to_string(), puzzle_xml::write(&intake::stripped(&member.puzzle)))
    };
    let figures: Vec<(String, String)> = pack.members.iter().map(figure).collect();
    // Reading the class's packs would hold up the database's one writer too long, so uploads take turns by this lock.
    let _lock = locked(&call.state.assignment_lock);
    let (rows, kin): (Vec<i64>, Vec<PackIdentity>) = kin_of(call, class, &identity)?.into_iter().unzip();
    let (edition_id, replaced) = match identity.relation_to(&kin) {
        PackRelation::Earlier(_) => return Err(Refusal::LaterEdition),
        PackRelation::Same(index) | PackRelation::Later(index) => (kin[index].edition.id.clone(), Some(rows[index])),
        PackRelation::Other(id) => (id, None),
    };
    let (title, edition, bytes) = (pack.cover.title, Edition { id: edition_id, ..identity.edition }, call.body.clone());
    created(&call.state.database.write(move |connection| {
        asked.iter().try_for_each(|audience| audiences::check(connection, class, audience))?;
        let earlier = connection.value("DELETE FROM packs WHERE id = ? RETURNING audience", [replaced])?;
        let audience: Audience = asked.or(earlier).unwrap_or_default();
        check_room(
            Quota::Packs,
            connection.count("SELECT count(*) FROM packs WHERE class = ?", [class])?,
            limits.packs,
        )?;
        let sql = "INSERT INTO packs (class, title, edition_id, edition, zip, audience) VALUES (?, ?, ?, ?, ?, ?)";
        connection.run(sql, (class, &title, &edition.id, edition.number, &bytes[..], to_json(&audience)?))?;
        let id = connection.last_insert_rowid();
        for (shape, xml) in figures {
            connection.run("DELETE FROM figures WHERE class = ? AND shape = ? AND xml = ?", (class, &shape, &xml))?;
            let sql = "INSERT INTO figures (class, shape, pack_title, xml) VALUES (?, ?, ?, ?)";
            connection.run(sql, (class, shape, &title, xml))?;
        }
        check_packs(connection, class, &limits)?;
        Ok(Assignment { id, title, edition, audience })
    })?)
}

/// Returns the packs of `class` that could be editions of the pack `identity`, each with the id of its row.
fn kin_of(call: &Call, class: ClassId, identity: &PackIdentity) -> Result<Vec<(i64, PackIdentity)>, Refusal> {
    call.state.database.read(|connection| {
        let sql = "SELECT id, title, edition_id, edition FROM packs WHERE class = ? ORDER BY id";
        let rows: Vec<(i64, String, PackId, u32)> = connection.rows(sql, [class], |row| row.try_into())?;
        let read = |(row, title, id, number): (i64, String, PackId, u32)| {
            let bytes: Vec<u8> = connection.value("SELECT zip FROM packs WHERE id = ?", [row])?.unwrap_or_default();
            let mut pack = pack::read(&bytes, &title).map_err(Refusal::failed)?;
            pack.cover.edition = Some(Edition { id, number });
            Ok((row, PackIdentity::of(&pack)))
        };
        rows.into_iter().filter(|(_, _, id, _)| identity.may_be_related(id)).map(read).collect()
    })
}

pub fn fetch(call: &Call) -> HttpResult {
    let (id, member) = (call.id(Thing::Pack)?, call.member()?);
    let bytes = call.state.database.read(|connection| {
        let sql = "SELECT audience FROM packs WHERE id = ? AND class = ?";
        let audience: Option<Audience> = connection.value(sql, (id, member.class))?;
        if !audience.is_some_and(|audience| member.role == Role::Teacher || audience.has(member.id)) {
            return Err(Refusal::Missing(Thing::Pack));
        }
        let read =
            || connection.value("SELECT zip FROM packs WHERE id = ?", [id])?.ok_or(Refusal::Missing(Thing::Pack));
        call.state.downloads.pack(id, read)
    });
    bytes.map(zip)
}

/// Withdraws a pack from the caller's class. The pupils' results stay, and results that arrive late are still accepted.
pub fn withdraw(call: &Call) -> HttpResult {
    let (sql, ids) = ("DELETE FROM packs WHERE id = ? AND class = ?", (call.id(Thing::Pack)?, call.member()?.class));
    call.state.database.erase_row(Thing::Pack, sql, ids).map(no_content)
}

/// A puzzle from one of a class's present or earlier packs.
pub struct ClassPuzzle {
    pub judge: Arc<Judge>,
    pub pack_title: String,
}

/// Returns the puzzles of `shape` in the caller's class, the latest first, or refuses if there are none.
pub fn puzzles_of(call: &Call, shape: ShapeKey) -> Result<Vec<ClassPuzzle>, Refusal> {
    let sql = "SELECT id, pack_title FROM figures WHERE class = ? AND shape = ? ORDER BY id DESC LIMIT ?";
    let puzzles = call.state.database.read(|connection| {
        let rows = connection
            .rows(sql, (call.member()?.class, shape.to_string(), MAX_PUZZLES_PER_SHAPE), |row| row.try_into())?;
        let xml = |id: i64| connection.value("SELECT xml FROM figures WHERE id = ?", [id])?.ok_or(Refusal::NotAssigned);
        let puzzle =
            |(id, pack_title)| Ok(ClassPuzzle { judge: call.state.judges.assigned(id, || xml(id))?, pack_title });
        rows.into_iter().map(puzzle).collect::<Result<Vec<ClassPuzzle>, Refusal>>()
    })?;
    if puzzles.is_empty() { Err(Refusal::NotAssigned) } else { Ok(puzzles) }
}
