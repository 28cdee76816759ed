//! Pupils' wins and boards, and how the teacher keeps up with them.

use rusqlite::Connection;

use super::members::charge;
use super::packs::judges_of;
use crate::figure::ShapeKey;
use crate::format::limits::PIECES;
use crate::game::{Attempt, Score};
use crate::model::Level;
use crate::protocol::{Changes, Held, receipt};
use crate::server::call::{Answer, Call, Member, done, from_json, json, to_json};
use crate::server::limits::Limits;
use crate::server::refusal::Refusal;
use crate::server::sql::Sql as _;

/// An answer of changes ends once it has this many bytes.
const PAGE_BYTES: usize = 1 << 20;
/// Seconds. A time that has been through JSON may be a little less.
const ROUNDING: f64 = 1e-3;

struct Record {
    key: String,
    shape: ShapeKey,
    level: Level,
    kind: &'static str,
    json: String,
}

impl Record {
    /// It takes the place of one that had so many bytes.
    fn store(&self, connection: &Connection, pupil: &Member, replaced: i64, limits: &Limits) -> Result<(), Refusal> {
        charge(connection, pupil, self.json.len() as i64 - replaced, limits)?;
        let sql = "UPDATE classes SET revision = revision + 1 WHERE id = ? RETURNING revision";
        let (revision, shape) = (connection.count(sql, [pupil.class])?, self.shape.to_string());
        let sql = "INSERT OR REPLACE INTO work (member, key, class, revision, shape, level, kind, json)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        connection
            .run(sql, (pupil.id, &self.key, pupil.class, revision, shape, self.level.key(), self.kind, &self.json))?;
        Ok(())
    }
}

/// Returns whether it is new.
pub fn add_win(call: &Call, score: &Score) -> Result<bool, Refusal> {
    if !judges_of(call, score.shape)?.iter().any(|judge| judge.accepts(&score.pieces, score.level)) {
        return Err(Refusal::FalseWin);
    }
    let (pupil, limits, &Score { shape, level, .. }) = (call.member()?.clone(), call.office.limits, score);
    let (key, json) = (receipt(score), to_json(score)?);
    call.office.database.write(move |connection| {
        if connection.count("SELECT count(*) FROM work WHERE member = ? AND key = ?", (pupil.id, &key))? > 0 {
            return Ok(false);
        }
        let sql = "SELECT count(*) FROM work WHERE member = ? AND shape = ? AND level = ? AND kind = 'first win'";
        let is_first = connection.count(sql, (pupil.id, shape.to_string(), level.key()))? == 0;
        let kind = if is_first { "first win" } else { "later win" };
        Record { key, shape, level, kind, json }.store(connection, &pupil, 0, &limits).and(Ok(true))
    })
}

/// Of two accounts of a board, the one with more time spent is the later.
pub fn put_board(call: &Call) -> Answer {
    let (pupil, limits, board) = (call.member()?.clone(), call.office.limits, call.json::<Attempt>()?);
    if board.hinted.len() > PIECES || !judges_of(call, board.shape)?[0].has_room_for(&board.pieces) {
        return Err(Refusal::unfit("the board has more than the puzzle's pieces"));
    }
    let Attempt { shape, level, spent, .. } = board;
    let record =
        Record { key: format!("{shape}/{}", level.key()), shape, level, kind: "board", json: to_json(&board)? };
    let stored = call.office.database.write(move |connection| {
        let sql = "SELECT json ->> 'spent', octet_length(json) FROM work WHERE member = ? AND key = ?";
        let (before, bytes) = connection.row::<(f64, i64)>(sql, (pupil.id, &record.key))?.unwrap_or_default();
        if spent + ROUNDING < before { Ok(()) } else { record.store(connection, &pupil, bytes, &limits) }
    });
    stored.map(done)
}

pub fn held(connection: &Connection, pupil: &Member) -> Result<Held, Refusal> {
    let sql = "SELECT DISTINCT shape FROM packs JOIN figures ON pack = packs.id WHERE class = ?";
    let shapes = connection.rows(sql, [pupil.class], |row| row.get::<_, String>(0))?;
    let sql = "SELECT key FROM work WHERE member = ? AND kind != 'board'";
    let records = |kind: &str| {
        let sql = "SELECT json FROM work WHERE member = ? AND kind = ?";
        connection.rows(sql, (pupil.id, kind), |row| row.get::<_, String>(0))
    };
    Ok(Held {
        shapes: shapes.into_iter().map(ShapeKey::try_from).collect::<Result<_, _>>().map_err(Refusal::failed)?,
        receipts: connection.rows(sql, [pupil.id], |row| row.get(0))?,
        wins: records("first win")?.iter().map(|text| from_json(text)).collect::<Result<_, _>>()?,
        boards: records("board")?.iter().map(|text| from_json(text)).collect::<Result<_, _>>()?,
    })
}

pub fn changes(call: &Call) -> Answer {
    let since = Some(call.parameter("since")).filter(|own| !own.is_empty()).map_or(Ok(0), |own| own.parse::<i64>());
    let since = since.map_err(|_| Refusal::Unreadable("since must be a whole number".to_owned()))?;
    json(&call.office.database.read(|connection| {
        let class = call.member()?.class;
        let revision = connection.count("SELECT revision FROM classes WHERE id = ?", [class])?;
        let (mut changes, mut bytes) = (Changes { revision, ..Changes::default() }, 0);
        let mut statement = connection.prepare_cached(
            "SELECT revision, member, kind = 'board', json FROM work
             WHERE class = ? AND revision > ? AND kind != 'later win' ORDER BY revision",
        )?;
        for row in statement.query_map([class, since], |row| <(i64, i64, bool, String)>::try_from(row))? {
            let (revision, pupil, is_board, text) = row?;
            if is_board {
                changes.boards.push((pupil, from_json(&text)?));
            } else {
                changes.wins.push((pupil, from_json(&text)?));
            }
            bytes += text.len();
            if bytes >= PAGE_BYTES {
                return Ok(Changes { revision, has_more: true, ..changes });
            }
        }
        Ok(changes)
    })?)
}
