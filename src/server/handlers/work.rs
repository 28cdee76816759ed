//! Storing pupils' wins and boards, and sending the teacher what has changed.

use rusqlite::Connection;

use super::gallery;
use super::packs::puzzles_of;
use crate::figure::ShapeKey;
use crate::game::{Attempt, Score};
use crate::model::Level;
use crate::protocol::{Changes, ClassId, MemberId, Refusal, StoredProgress, Unfit, receipt};
use crate::server::call::{Call, HttpResult, Member, from_json, json, no_content, to_json};
use crate::server::limits::Limits;
use crate::server::quota::{charge, recount};
use crate::server::sql::{DeviceState, Sql as _};

/// The size at which a page of changes for the teacher ends. The record that reaches this size is still included.
const MAX_PAGE_BYTES: usize = 1 << 20;
/// The tolerance for comparing the time spent on two boards, since a number can shrink a little on its way through
/// JSON.
const SPENT_TOLERANCE_SECONDS: f64 = 1e-3;

/// A pupil's win or board, as a row of the table `work`.
struct WorkRecord {
    key: String,
    shape: ShapeKey,
    level: Level,
    kind: &'static str,
    json: String,
}

impl WorkRecord {
    /// Stores this record for `pupil` under the class's next revision, and charges their quota. `replaced_bytes` is the
    /// size of the record that it replaces, or 0.
    fn store(
        &self,
        connection: &Connection,
        pupil: &Member,
        replaced_bytes: i64,
        limits: &Limits,
    ) -> Result<(), Refusal> {
        charge(connection, pupil, self.json.len() as i64 - replaced_bytes, limits)?;
        let (revision, shape) = (next_revision(connection, pupil.class)?, self.shape.to_string());
        let sql = "INSERT OR REPLACE INTO work (member, key, class, revision, shape, level, kind, json)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        connection
            .run(sql, (pupil.id, &self.key, pupil.class, revision, shape, self.level.key(), self.kind, &self.json))?;
        Ok(())
    }
}

fn next_revision(connection: &Connection, class: ClassId) -> Result<i64, Refusal> {
    connection.count("UPDATE classes SET revision = revision + 1 WHERE id = ? RETURNING revision", [class])
}

/// Verifies and stores a pupil's win, and returns whether it is new. If the win lacks the title of its puzzle or pack,
/// it gets the title that the class knows.
pub fn add_win(call: &Call, mut score: Score) -> Result<bool, Refusal> {
    let puzzle = puzzles_of(call, score.shape)?.into_iter().find(|puzzle| puzzle.judge.accepts(&score));
    let puzzle = puzzle.ok_or(Refusal::FalseWin)?;
    if score.title.trim().is_empty() {
        score.title.clone_from(&puzzle.judge.puzzle.title);
    }
    score.pack = score.pack.or(Some(puzzle.pack_title));
    let (pupil, limits, &Score { shape, level, .. }) = (call.member()?.clone(), call.state.limits, &score);
    let (key, json) = (receipt(&score), to_json(&score)?);
    call.state.database.write(move |connection| {
        if connection.count("SELECT count(*) FROM work WHERE member = ? AND key = ?", (pupil.id, &key))? > 0 {
            return Ok(false);
        }
        WorkRecord { key, shape, level, kind: "later win", json }.store(connection, &pupil, 0, &limits)?;
        mark_first_win(connection, pupil.id, &shape.to_string(), level.key()).and(Ok(true))
    })
}

/// Marks the pupil's earliest win of a shape on a level as their first, and any other as a later one.
fn mark_first_win(connection: &Connection, pupil: MemberId, shape: &str, level: &str) -> Result<(), Refusal> {
    // A win's key starts with its date and time.
    let sql = "SELECT key FROM work WHERE member = ? AND shape = ? AND level = ? AND kind != 'board'
               ORDER BY substr(key, 1, instr(key, '/') - 1), revision LIMIT 1";
    let first: Option<String> = connection.value(sql, (pupil, shape, level))?;
    let sql = "UPDATE work SET kind = iif(key = ?4, 'first win', 'later win')
               WHERE member = ?1 AND shape = ?2 AND level = ?3 AND kind = iif(key = ?4, 'later win', 'first win')";
    connection.run(sql, (pupil, shape, level, first)).map(drop)
}

/// Moves the wins, boards and figures of the pupil `from` to the pupil `to`. Of two boards of one puzzle and level, the
/// one with more time spent stays.
pub fn move_work(connection: &Connection, class: ClassId, from: MemberId, to: MemberId) -> Result<(), Refusal> {
    let sql = "DELETE FROM work WHERE member = ?1 AND kind = 'board' AND json ->> 'spent' <
               (SELECT other.json ->> 'spent' FROM work AS other WHERE other.member = ?2 AND other.key = work.key)";
    connection.run(sql, [to, from])?;
    connection.run("UPDATE OR IGNORE work SET member = ? WHERE member = ?", [to, from])?;
    let sql = "SELECT key, shape, level FROM work WHERE member = ? ORDER BY revision";
    for (key, shape, level) in connection.rows(sql, [to], |row| <(String, String, String)>::try_from(row))? {
        let revision = next_revision(connection, class)?;
        connection.run("UPDATE work SET revision = ? WHERE member = ? AND key = ?", (revision, to, key))?;
        mark_first_win(connection, to, &shape, &level)?;
    }
    gallery::move_figures(connection, from, to)?;
    recount(connection, to)
}

/// Stores a pupil's board, unless the stored board of that puzzle and level has more time spent, and so is the later.
pub fn put_board(call: &Call) -> HttpResult {
    let (pupil, limits, board) = (call.member()?.clone(), call.state.limits, call.json::<Attempt>()?);
    let judge = &puzzles_of(call, board.shape)?[0].judge;
    if !judge.is_small_enough(&board.pieces, &board.ways) {
        return Err(Unfit::ExtraPieces.into());
    }
    if !judge.could_be_board(&board) {
        return Err(Unfit::OtherBoard.into());
    }
    let Attempt { shape, level, spent, .. } = board;
    let record =
        WorkRecord { key: format!("{shape}/{}", level.key()), shape, level, kind: "board", json: to_json(&board)? };
    let stored = call.state.database.write(move |connection| {
        let sql = "SELECT json ->> 'spent', octet_length(json) FROM work WHERE member = ? AND key = ?";
        let (stored_spent, bytes) = connection.row::<(f64, i64)>(sql, (pupil.id, &record.key))?.unwrap_or_default();
        if spent + SPENT_TOLERANCE_SECONDS < stored_spent {
            Ok(())
        } else {
            record.store(connection, &pupil, bytes, &limits)
        }
    });
    stored.map(no_content)
}

/// Returns the shapes of the class's puzzles, and the receipts, first wins and boards that the server has from `pupil`.
pub fn progress_of(connection: &Connection, pupil: &Member) -> Result<StoredProgress, Refusal> {
    let sql = "SELECT DISTINCT shape FROM figures WHERE class = ?";
    let shapes = connection.rows(sql, [pupil.class], |row| row.get::<_, String>(0))?;
    let sql = "SELECT key FROM work WHERE member = ? AND kind != 'board'";
    let figures_sql = "SELECT receipt FROM hand_in_receipts WHERE member = ?";
    let records = |kind: &str| {
        // A device that is signed out learns what it need not send, and nothing of what was played elsewhere.
        let sql = "SELECT json FROM work WHERE member = ? AND kind = ? AND ?";
        connection
            .rows(sql, (pupil.id, kind, pupil.device_state == DeviceState::SignedIn), |row| row.get::<_, String>(0))
    };
    Ok(StoredProgress {
        shapes: shapes.into_iter().map(ShapeKey::try_from).collect::<Result<_, _>>().map_err(Refusal::failed)?,
        receipts: connection.rows(sql, [pupil.id], |row| row.get(0))?,
        figure_receipts: connection.rows(figures_sql, [pupil.id], |row| row.get(0))?,
        wins: records("first win")?.iter().map(|text| from_json(text)).collect::<Result<_, _>>()?,
        boards: records("board")?.iter().map(|text| from_json(text)).collect::<Result<_, _>>()?,
    })
}

/// Returns one page of the class's boards and first wins that are newer than the revision in the query parameter
/// `since`.
pub fn changes(call: &Call) -> HttpResult {
    let since =
        Some(call.query_parameter("since")).filter(|text| !text.is_empty()).map_or(Ok(0), |text| text.parse::<i64>());
    let since = since.map_err(|_| Refusal::Unreadable("since must be a whole number".to_owned()))?;
    json(&call.state.database.read(|connection| {
        let class = call.member()?.class;
        let revision = connection.count("SELECT revision FROM classes WHERE id = ?", [class])?;
        let gallery_revision = gallery::revision_of(connection, class)?;
        let (mut changes, mut bytes) = (Changes { revision, gallery_revision, ..Changes::default() }, 0);
        let mut statement = connection.prepare_cached(
            "SELECT revision, member, kind = 'board', json FROM work
             WHERE class = ? AND revision > ? AND kind != 'later win' ORDER BY revision",
        )?;
        for row in statement.query_map((class, since), |row| <(i64, MemberId, bool, String)>::try_from(row))? {
            let (revision, pupil, is_board, text) = row?;
            if is_board {
                changes.boards.push((pupil, from_json(&text)?));
            } else {
                changes.wins.push((pupil, from_json(&text)?));
            }
            bytes += text.len();
            if bytes >= MAX_PAGE_BYTES {
                return Ok(Changes { revision, has_more: true, ..changes });
            }
        }
        Ok(changes)
    })?)
}
