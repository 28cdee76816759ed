//! Each player's best result with a puzzle on a level, timed by the server's clock.

use rusqlite::Connection;

use crate::figure::ShapeKey;
use crate::game::{Score, date_of, day_of};
use crate::model::Level;
use crate::protocol::{Held, Refusal, Row, Standings, Start, Thing, contest, receipt};
use crate::server::call::{Call, HttpResult, Member, done, json};
use crate::server::judges::Judges;
use crate::server::quota::charge;
use crate::server::sql::{Sql as _, named};
use crate::server::state::ServerState;

const ROWS: i64 = 50;
/// What a score is booked as. Its arrangement is not kept.
const SCORE_BYTES: i64 = 200;
/// Seconds by which a player's own time may be over the server's. With more, the start came late or is another's.
const DELAY: f64 = 3.0;
/// Nobody lays a piece in less time than this, so a quicker win was not played against the clock.
const LEAST_MILLISECONDS_A_PIECE: i64 = 500;
/// Of a row of `scores`, as one number: timed before untimed, then fewer hints, then the time.
const MERIT: &str = "((milliseconds IS NULL) << 60) + (min(hints, 9999) << 40) + min(ifnull(milliseconds, 0), 1 << 39)";

/// The leaderboard's name as it is stored, and its day if it is of a daily puzzle.
fn identified(server_state: &ServerState, name: &str) -> Result<(String, Option<i64>), Refusal> {
    let shape =
        ShapeKey::try_from(name.to_owned()).ok().filter(|shape| server_state.judges.shipped().contains_key(shape));
    let date = || name.parse().ok().map(|date: jiff::civil::Date| (date.to_string(), Some(day_of(date))));
    shape.map(|shape| (shape.to_string(), None)).or_else(date).ok_or(Refusal::NoLeaderboard)
}

pub fn title_of(server_state: &ServerState, puzzle: String) -> String {
    let judges = ShapeKey::try_from(puzzle.clone()).ok().and_then(|shape| server_state.judges.shipped().get(&shape));
    judges.map_or(puzzle, |judges| judges[0].puzzle.title.clone())
}

pub fn seconds_of(milliseconds: Option<i64>) -> Option<f64> {
    milliseconds.map(|own| own as f64 / 1000.0)
}

/// It takes the place of an earlier start.
pub fn start(call: &Call) -> HttpResult {
    let (Start { puzzle, level }, server_state) = (call.json()?, &call.state);
    let (puzzle, day) = identified(server_state, &puzzle)?;
    if day.is_some_and(|day| !Judges::is_open(day, server_state.today())) {
        return Err(Refusal::NoLeaderboard);
    }
    let (sql, values) = (
        "INSERT OR REPLACE INTO starts VALUES (?, ?, ?, ?)",
        (call.member()?.id, puzzle, level.key(), server_state.now()),
    );
    server_state.database.write(move |connection| connection.run(sql, values).map(drop)).map(done)
}

/// Returns whether it is new, and its ranked seconds.
pub fn add_win(call: &Call, score: &Score) -> Result<(bool, Option<f64>), Refusal> {
    let (server_state, player) = (&call.state, call.member()?.clone());
    let (now, limits, &Score { level, seconds, hints, is_ranked, .. }) =
        (server_state.now(), server_state.limits, score);
    let judges = match score.day {
        Some(day) => server_state.judges.daily(day, server_state.today()).map(|judge| vec![judge]),
        None => server_state.judges.shipped().get(&score.shape).cloned(),
    };
    let judge = judges.ok_or(Refusal::NoLeaderboard)?.into_iter().find(|judge| judge.accepts(&score.pieces, level));
    let least_time = LEAST_MILLISECONDS_A_PIECE * judge.ok_or(Refusal::FalseWin)?.puzzle.pieces.len() as i64;
    let (puzzle, receipt) = (contest(score.shape, score.day), receipt(score));
    server_state.database.write(move |connection| {
        let sql = "SELECT milliseconds FROM scores WHERE member = ? AND receipt = ?";
        if let Some(known) = connection.value(sql, (player.id, &receipt))? {
            return Ok((false, seconds_of(known)));
        }
        charge(connection, &player, SCORE_BYTES, &limits)?;
        let sql = "DELETE FROM starts WHERE member = ? AND puzzle = ? AND level = ? AND at <= ? RETURNING at";
        let latest = now - (1000.0 * (seconds - DELAY)) as i64;
        let started = connection.value::<i64>(sql, (player.id, &puzzle, level.key(), latest))?;
        let time = started.filter(|_| is_ranked).map(|started| (now - started).max((1000.0 * seconds) as i64));
        let time = time.filter(|&time| time >= least_time);
        let sql =
            "INSERT INTO scores (member, receipt, puzzle, level, hints, milliseconds, at) VALUES (?, ?, ?, ?, ?, ?, ?)";
        connection.run(sql, (player.id, receipt, puzzle, level.key(), hints, time, now))?;
        take_best(connection, "id = ?", connection.last_insert_rowid())?;
        Ok((true, seconds_of(time)))
    })
}

/// Has the `bests` take in the scores that the condition picks. Of equals, the earlier stands.
pub fn take_best(connection: &Connection, condition: &'static str, value: i64) -> Result<(), Refusal> {
    let sql = format!(
        "INSERT INTO bests SELECT member, puzzle, level, {MERIT}, id FROM scores WHERE {condition} AND NOT is_removed
         ON CONFLICT DO UPDATE SET merit = excluded.merit, score = excluded.score
         WHERE (excluded.merit, excluded.score) < (merit, score)"
    );
    connection.run(&sql, [value]).map(drop)
}

pub fn held(server_state: &ServerState, player: &Member) -> Result<Held, Refusal> {
    let sql = "SELECT receipt FROM scores WHERE member = ?";
    let receipts = server_state.database.read(|connection| connection.rows(sql, [player.id], |row| row.get(0)))?;
    Ok(Held { shapes: server_state.judges.shipped().keys().copied().collect(), receipts, ..Held::default() })
}

pub fn standings(call: &Call) -> HttpResult {
    let [puzzle, level] = &call.parts[..] else { return Err(Refusal::NoLeaderboard) };
    let (puzzle, level) =
        (identified(&call.state, puzzle)?.0, named::<Level>(level).ok_or(Refusal::Missing(Thing::Level))?.key());
    let asker = call.caller.as_ref().map(|member| member.id);
    json(&call.state.database.read(|connection| {
        let sql = "SELECT score FROM bests WHERE puzzle = ? AND level = ? ORDER BY merit, score LIMIT ?";
        let scores = connection.rows(sql, (&puzzle, level, ROWS), |row| row.get::<_, i64>(0))?;
        let mut ranked: Vec<(i64, i64)> = (1..).zip(scores).collect();
        let sql = "SELECT merit, score FROM bests WHERE member = ? AND puzzle = ? AND level = ?";
        let own = connection.row::<(i64, i64)>(sql, (asker, &puzzle, level))?;
        if let Some((merit, score)) = own.filter(|own| ranked.iter().all(|other| other.1 != own.1)) {
            let sql = "SELECT count(*) FROM bests WHERE puzzle = ? AND level = ? AND (merit, score) <= (?, ?)";
            ranked.push((connection.count(sql, (&puzzle, level, merit, score))?, score));
        }
        let row = |(rank, score): (i64, i64)| {
            let sql = "SELECT name, milliseconds, hints, at FROM scores JOIN members ON members.id = member WHERE scores.id = ?";
            let (name, time, hints, at) = connection.row(sql, [score])?.ok_or(Refusal::Missing(Thing::Score))?;
            let (date, is_own) = (date_of(ServerState::day_at(at)), own.is_some_and(|own| own.1 == score));
            Ok(Row { rank: rank as u32, name, seconds: seconds_of(time), hints, date, is_own })
        };
        Ok(Standings { rows: ranked.into_iter().map(row).collect::<Result<_, Refusal>>()? })
    })?)
}
