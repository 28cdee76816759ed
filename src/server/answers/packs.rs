//! The packs that a class is given, and their puzzles.

use std::sync::Arc;

use crate::figure::ShapeKey;
use crate::format::puzzle_xml;
use crate::library::edition_of;
use crate::protocol::Assignment;
use crate::server::call::{Answer, Call, created, done, zip};
use crate::server::intake;
use crate::server::judges::Judge;
use crate::server::limits::check_room;
use crate::server::refusal::Refusal;
use crate::server::sql::Sql as _;

/// Puzzles of one shape that a win is tried on. They differ only in what they allow.
const MOST_ALIKE: i64 = 8;

/// It takes the place of the same or an earlier edition.
pub fn assign(call: &Call) -> Answer {
    let (class, most, bytes) = (call.member()?.class, call.office.limits.packs, call.body.clone());
    let pack = intake::pack(&bytes)?;
    let puzzles = pack.members.iter().map(|member| &*member.puzzle);
    let edition = edition_of(&pack.cover, puzzles.clone().map(|puzzle| &*puzzle.title));
    let figures: Vec<(String, String)> =
        puzzles.map(|puzzle| (ShapeKey::of(&puzzle.pieces).to_string(), puzzle_xml::write(puzzle))).collect();
    created(&call.office.database.write(move |connection| {
        let sql = "DELETE FROM packs WHERE class = ? AND edition_id = ? RETURNING edition";
        if connection.count(sql, (class, &edition.id))? > edition.number.into() {
            return Err(Refusal::LaterEdition);
        }
        check_room(
            "packs in this class",
            connection.count("SELECT count(*) FROM packs WHERE class = ?", [class])?,
            most,
        )?;
        let sql = "INSERT INTO packs (class, title, edition_id, edition, zip) VALUES (?, ?, ?, ?, ?)";
        connection.run(sql, (class, &pack.cover.title, &edition.id, edition.number, &bytes[..]))?;
        let id = connection.last_insert_rowid();
        for (shape, xml) in figures {
            connection.run("INSERT INTO figures (pack, shape, xml) VALUES (?, ?, ?)", (id, shape, xml))?;
        }
        Ok(Assignment { id, title: pack.cover.title, edition })
    })?)
}

pub fn fetch(call: &Call) -> Answer {
    let (sql, ids) = ("SELECT zip FROM packs WHERE id = ? AND class = ?", [call.id("pack")?, call.member()?.class]);
    call.office
        .database
        .read(|connection| connection.value::<Vec<u8>>(sql, ids))?
        .map(zip)
        .ok_or(Refusal::Missing("pack"))
}

/// The pupils' results stay.
pub fn withdraw(call: &Call) -> Answer {
    let (sql, ids) = ("DELETE FROM packs WHERE id = ? AND class = ?", [call.id("pack")?, call.member()?.class]);
    call.office.database.write(move |connection| connection.change("pack", sql, ids)).map(done)
}

/// For the puzzles of this shape in the caller's class. There is at least one.
pub fn judges_of(call: &Call, shape: ShapeKey) -> Result<Vec<Arc<Judge>>, Refusal> {
    let sql = "SELECT figures.id FROM packs JOIN figures ON pack = packs.id WHERE class = ? AND shape = ? LIMIT ?";
    let judges = call.office.database.read(|connection| {
        let ids = connection.rows(sql, (call.member()?.class, shape.to_string(), MOST_ALIKE), |row| row.get(0))?;
        let xml = |id: i64| connection.value("SELECT xml FROM figures WHERE id = ?", [id])?.ok_or(Refusal::NotAssigned);
        ids.into_iter().map(|id| call.office.judges.assigned(id, || xml(id))).collect::<Result<Vec<_>, _>>()
    })?;
    if judges.is_empty() { Err(Refusal::NotAssigned) } else { Ok(judges) }
}
