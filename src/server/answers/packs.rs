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
use crate::server::quota::check_packs;
use crate::server::refusal::Refusal;
use crate::server::sql::Sql as _;

/// Puzzles of one shape that a win is tried on. They differ only in what they allow.
const MOST_ALIKE: i64 = 8;

/// It takes the place of the same or an earlier edition.
pub fn assign(call: &Call) -> Answer {
    let (class, limits, bytes) = (call.member()?.class, call.office.limits, call.body.clone());
    let pack = intake::pack(&bytes)?;
    let puzzles = pack.members.iter().map(|member| &*member.puzzle);
    let edition = edition_of(&pack.cover, puzzles.clone().map(|puzzle| &*puzzle.title));
    let figures: Vec<(String, String)> = puzzles
        .map(|puzzle| (ShapeKey::of(&puzzle.pieces).to_string(), puzzle_xml::write(&intake::bare(puzzle))))
        .collect();
    created(&call.office.database.write(move |connection| {
        let sql = "DELETE FROM packs WHERE class = ? AND edition_id = ? RETURNING edition";
        if connection.count(sql, (class, &edition.id))? > edition.number.into() {
            return Err(Refusal::LaterEdition);
        }
        check_room(
            "packs in this class",
            connection.count("SELECT count(*) FROM packs WHERE class = ?", [class])?,
            limits.packs,
        )?;
        let sql = "INSERT INTO packs (class, title, edition_id, edition, zip) VALUES (?, ?, ?, ?, ?)";
        connection.run(sql, (class, &pack.cover.title, &edition.id, edition.number, &bytes[..]))?;
        let id = connection.last_insert_rowid();
        for (shape, xml) in figures {
            connection.run("DELETE FROM figures WHERE class = ? AND shape = ? AND xml = ?", (class, &shape, &xml))?;
            let sql = "INSERT INTO figures (class, shape, pack_title, xml) VALUES (?, ?, ?, ?)";
            connection.run(sql, (class, shape, &pack.cover.title, xml))?;
        }
        check_packs(connection, class, &limits)?;
        Ok(Assignment { id, title: pack.cover.title, edition })
    })?)
}

pub fn fetch(call: &Call) -> Answer {
    let (id, class) = (call.id("pack")?, call.member()?.class);
    let bytes = call.office.database.read(|connection| {
        if connection.count("SELECT count(*) FROM packs WHERE id = ? AND class = ?", (id, class))? == 0 {
            return Err(Refusal::Missing("pack"));
        }
        let read = || connection.value("SELECT zip FROM packs WHERE id = ?", [id])?.ok_or(Refusal::Missing("pack"));
        call.office.downloads.pack(id, read)
    });
    bytes.map(zip)
}

/// The pupils' results stay, and those that are still on their way are taken.
pub fn withdraw(call: &Call) -> Answer {
    let (sql, ids) = ("DELETE FROM packs WHERE id = ? AND class = ?", (call.id("pack")?, call.member()?.class));
    call.office.database.erase_row("pack", sql, ids).map(done)
}

/// A puzzle that the class has or has had.
pub struct ClassPuzzle {
    pub judge: Arc<Judge>,
    pub pack_title: String,
}

/// The puzzles of this shape in the caller's class, the latest first. There is at least one.
pub fn puzzles_of(call: &Call, shape: ShapeKey) -> Result<Vec<ClassPuzzle>, Refusal> {
    let sql = "SELECT id, pack_title FROM figures WHERE class = ? AND shape = ? ORDER BY id DESC LIMIT ?";
    let puzzles = call.office.database.read(|connection| {
        let rows = connection.rows(sql, (call.member()?.class, shape.to_string(), MOST_ALIKE), |row| row.try_into())?;
        let xml = |id: i64| connection.value("SELECT xml FROM figures WHERE id = ?", [id])?.ok_or(Refusal::NotAssigned);
        let puzzle =
            |(id, pack_title)| Ok(ClassPuzzle { judge: call.office.judges.assigned(id, || xml(id))?, pack_title });
        rows.into_iter().map(puzzle).collect::<Result<Vec<ClassPuzzle>, Refusal>>()
    })?;
    if puzzles.is_empty() { Err(Refusal::NotAssigned) } else { Ok(puzzles) }
}
