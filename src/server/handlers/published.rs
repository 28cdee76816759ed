//! The puzzles that players publish, and the server's health report. The approved puzzles are sent out as successive
//! editions of one pack.

use rusqlite::Connection;

use super::classes::may_create;
use super::members::count_waiting_puzzles;
use crate::effort::Effort;
use crate::format::{pack, puzzle_xml};
use crate::game::Referee;
use crate::library::rated;
use crate::model::{
    BadName, Cover, Edition, MAX_NAME_CHARS, Overrides, Pack, PackMember, Puzzle, corner_count, tidy_name,
};
use crate::protocol::{Health, Named, Published, Quota, Refusal, SERVER_PACK_TITLE, Thing, Unfit};
use crate::server::call::{Call, HttpResult, created, json, zip};
use crate::server::intake;
use crate::server::likeness::likeness;
use crate::server::limits::{MAX_PUBLISHED_CORNERS, MAX_TITLE_CHARS, check_room};
use crate::server::sql::Sql as _;
use crate::storage::file_stem;
use crate::sync::locked;

fn published(connection: &Connection) -> Result<Published, Refusal> {
    let sql = "SELECT id, edition, (SELECT count(*) FROM puzzles WHERE is_approved = 1) FROM server";
    let (id, number, count) = connection.row(sql, ())?.ok_or_else(|| Refusal::failed("the table server is empty"))?;
    Ok(Published { edition: Edition { id, number }, count })
}

pub fn health(call: &Call) -> HttpResult {
    let is_public = call.state.hosting.is_public;
    let published = Some(call.state.database.read(published)?).filter(|_| is_public);
    json(&Health {
        status: "ok".to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        is_public,
        published,
        id: Some(call.state.id.clone()),
        may_make_class: may_create(call),
    })
}

/// Stores a player's puzzle to await approval. Only the parts that the operator gets to see are kept, and the sender is
/// named as the author.
pub fn submit(call: &Call) -> HttpResult {
    let (state, player, sent) = (&call.state, call.member()?, intake::read_puzzle(&call.body)?);
    let puzzle = Puzzle {
        title: tidy_name(&sent.title, MAX_NAME_CHARS).map_err(|_| Unfit::Title(MAX_NAME_CHARS))?,
        author: player.name.clone(),
        instructions: tidy_name(&sent.instructions, MAX_TITLE_CHARS)
            .or_else(|fault| if fault == BadName::Blank { Ok(String::new()) } else { Err(fault) })?,
        overrides: Overrides { moves: sent.overrides.moves, ..Overrides::default() },
        ..intake::stripped(&sent)
    };
    if puzzle.pieces.len() < 2 {
        return Err(Unfit::OnePiece.into());
    }
    if corner_count(&puzzle.pieces) > MAX_PUBLISHED_CORNERS {
        return Err(Unfit::Corners(MAX_PUBLISHED_CORNERS).into());
    }
    if Referee::new(&puzzle, &state.judges.library.data.parameters).flaw().is_some() {
        return Err(Unfit::Unwinnable.into());
    }
    let (likeness, member, limits) = (likeness(&puzzle.pieces), player.id, state.limits);
    if state.judges.is_shipped(&likeness) {
        return Err(Refusal::NotNew);
    }
    let puzzle = rated(puzzle, Effort::UNLIMITED);
    let (title, xml) = (puzzle.title.clone(), puzzle_xml::write(&puzzle));
    created(&state.database.write(move |connection| {
        if connection.count("SELECT count(*) FROM puzzles WHERE likeness = ?", [likeness])? > 0 {
            return Err(Refusal::NotNew);
        }
        check_room(Quota::WaitingPuzzles, count_waiting_puzzles(connection, member)?, limits.waiting_puzzles)?;
        check_room(Quota::PublishedPuzzles, connection.count("SELECT count(*) FROM puzzles", ())?, limits.puzzles)?;
        let sql = "INSERT INTO puzzles (member, title, likeness, xml) VALUES (?, ?, ?, ?)";
        connection.run(sql, (member, &title, likeness, xml))?;
        Ok(Named { id: connection.last_insert_rowid(), name: title })
    })?)
}

/// Returns the pack of approved puzzles, with the newest first. Each edition is zipped once and then cached.
pub fn fetch(call: &Call) -> HttpResult {
    let mut cache = locked(&call.state.published_pack);
    call.state.database.read(|connection| {
        let Published { edition, count } = published(connection)?;
        if count == 0 {
            return Err(Refusal::Missing(Thing::PublishedPuzzle));
        }
        if let Some((_, bytes)) = cache.as_ref().filter(|(number, _)| *number == edition.number) {
            return Ok(zip(bytes.clone()));
        }
        let sql = "SELECT xml FROM puzzles WHERE is_approved = 1 ORDER BY id DESC";
        let member = |xml: String| puzzle_xml::read(xml.as_bytes()).map(|puzzle| PackMember::new(puzzle, "", None));
        let members = connection.rows(sql, (), |row| row.get(0))?.into_iter().map(member).collect::<Result<_, _>>();
        let (number, cover) =
            (edition.number, Cover { title: SERVER_PACK_TITLE.to_owned(), edition: Some(edition), ..Cover::default() });
        let bytes =
            members.and_then(|members| pack::write(&Pack { cover, members }, file_stem)).map_err(Refusal::failed)?;
        let (_, bytes) = cache.insert((number, bytes.into()));
        Ok(zip(bytes.clone()))
    })
}
