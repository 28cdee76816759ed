//! The leaderboards: each player's best result for a puzzle and level, timed by the server's clock.

use rusqlite::Connection;

use crate::figure::ShapeKey;
use crate::game::{Score, date_of, day_of};
use crate::model::Level;
use crate::protocol::{LeaderboardName, Refusal, Row, Standings, Start, StoredProgress, Thing, receipt};
use crate::server::call::{Call, HttpResult, Member, json, no_content};
use crate::server::judges::Judges;
use crate::server::quota::charge;
use crate::server::sql::{Sql as _, parse_variant};
use crate::server::state::ServerState;

/// The number of best players that a leaderboard lists. The caller's row is added if it is not among them.
const MAX_BEST_ROWS: i64 = 50;
/// The bytes that one leaderboard score counts for in a player's quota. The arrangement of its pieces is not stored.
const SCORE_BYTES: i64 = 200;
/// The most by which a player's reported time may exceed the time that the server measured. Beyond that, the start
/// arrived late or belongs to another attempt, and the win is not timed.
const MAX_START_DELAY_SECONDS: f64 = 3.0;
/// The least time in which anyone can place a piece. A quicker win was not played against the clock, and is not timed.
const MIN_MILLISECONDS_PER_PIECE: i64 = 500;
/// An SQL expression that ranks a row of `scores` as one number, where lower is better: timed wins before untimed ones,
/// then fewer hints, then less time.
const MERIT_SQL: &str =
    "((milliseconds IS NULL) << 60) + (min(hints, 9999) << 40) + min(ifnull(milliseconds, 0), 1 << 39)";

/// Parses a leaderboard's `name`, which is a built-in puzzle's shape key or a daily puzzle's date. Returns the name as
/// it is stored and, for a date, its day since 1970.
fn parse_leaderboard(state: &ServerState, name: &str) -> Result<(LeaderboardName, Option<i64>), Refusal> {
    let shape = ShapeKey::try_from(name.to_owned()).ok().filter(|shape| state.judges.shipped().contains_key(shape));
    let date =
        || name.parse().ok().map(|date: jiff::civil::Date| (LeaderboardName(date.to_string()), Some(day_of(date))));
    shape.map(|shape| (LeaderboardName::of(shape, None), None)).or_else(date).ok_or(Refusal::NoLeaderboard)
}

/// Returns the title of the built-in puzzle whose shape key is `puzzle`. A daily puzzle's date is returned unchanged.
pub fn title_of(state: &ServerState, puzzle: String) -> String {
    let judges = ShapeKey::try_from(puzzle.clone()).ok().and_then(|shape| state.judges.shipped().get(&shape));
    judges.map_or(puzzle, |judges| judges[0].puzzle.title.clone())
}

pub fn seconds_of(milliseconds: Option<i64>) -> Option<f64> {
    milliseconds.map(|milliseconds| milliseconds as f64 / 1000.0)
}

/// Starts the server's clock for the caller's attempt at a puzzle and level, replacing any earlier start of theirs.
pub fn start(call: &Call) -> HttpResult {
    let (Start { puzzle, level }, state) = (call.json()?, &call.state);
    let (puzzle, day) = parse_leaderboard(state, &puzzle.0)?;
    if day.is_some_and(|day| !Judges::is_day_open(day, state.today())) {
        return Err(Refusal::NoLeaderboard);
    }
    let (sql, values) =
        ("INSERT OR REPLACE INTO starts VALUES (?, ?, ?, ?)", (call.member()?.id, puzzle, level.key(), state.now()));
    state.database.write(move |connection| connection.run(sql, values).map(drop)).map(no_content)
}

/// Verifies and stores a player's win. Returns whether the win is new, and its seconds on the leaderboard, which are
/// `None` if it could not be timed.
pub fn add_win(call: &Call, score: &Score) -> Result<(bool, Option<f64>), Refusal> {
    let (state, player) = (&call.state, call.member()?.clone());
    let (now, limits, &Score { level, seconds, hints, is_ranked, .. }) = (state.now(), state.limits, score);
    let judges = match score.day {
        Some(day) => state.judges.daily(day, state.today()).map(|judge| vec![judge]),
        None => state.judges.shipped().get(&score.shape).cloned(),
    };
    let judge = judges.ok_or(Refusal::NoLeaderboard)?.into_iter().find(|judge| judge.accepts(score));
    let min_time = MIN_MILLISECONDS_PER_PIECE * judge.ok_or(Refusal::FalseWin)?.puzzle.pieces.len() as i64;
    let (puzzle, receipt) = (LeaderboardName::of(score.shape, score.day), receipt(score));
    state.database.write(move |connection| {
        let sql = "SELECT milliseconds FROM scores WHERE member = ? AND receipt = ?";
        if let Some(known) = connection.value(sql, (player.id, &receipt))? {
            return Ok((false, seconds_of(known)));
        }
        charge(connection, &player, SCORE_BYTES, &limits)?;
        let sql = "DELETE FROM starts WHERE member = ? AND puzzle = ? AND level = ? AND at <= ? RETURNING at";
        let latest_start = now - (1000.0 * (seconds - MAX_START_DELAY_SECONDS)) as i64;
        let started = connection.value::<i64>(sql, (player.id, &puzzle, level.key(), latest_start))?;
        let time = started.filter(|_| is_ranked).map(|started| (now - started).max((1000.0 * seconds) as i64));
        let time = time.filter(|&time| time >= min_time);
        let sql =
            "INSERT INTO scores (member, receipt, puzzle, level, hints, milliseconds, at) VALUES (?, ?, ?, ?, ?, ?, ?)";
        connection.run(sql, (player.id, receipt, puzzle, level.key(), hints, time, now))?;
        update_bests(connection, "id = ?", connection.last_insert_rowid())?;
        Ok((true, seconds_of(time)))
    })
}

/// Updates the table `bests` from the scores that match the SQL `condition`, whose one parameter is `value`. Of two
/// equal scores, the earlier stays.
pub fn update_bests(connection: &Connection, condition: &'static str, value: i64) -> Result<(), Refusal> {
    let sql = format!(
        "INSERT INTO bests SELECT member, puzzle, level, {MERIT_SQL}, id FROM scores
         WHERE {condition} AND NOT is_removed
         ON CONFLICT DO UPDATE SET merit = excluded.merit, score = excluded.score
         WHERE (excluded.merit, excluded.score) < (merit, score)"
    );
    connection.run(&sql, [value]).map(drop)
}

/// Returns the shapes that have leaderboards, and the receipts of the wins that the server has from `player`.
pub fn progress_of(state: &ServerState, player: &Member) -> Result<StoredProgress, Refusal> {
    let sql = "SELECT receipt FROM scores WHERE member = ?";
    let receipts = state.database.read(|connection| connection.rows(sql, [player.id], |row| row.get(0)))?;
    Ok(StoredProgress {
        shapes: state.judges.shipped().keys().copied().collect(),
        receipts,
        ..StoredProgress::default()
    })
}

pub fn standings(call: &Call) -> HttpResult {
    let [puzzle, level] = &call.path_parameters[..] else { return Err(Refusal::NoLeaderboard) };
    let (puzzle, _) = parse_leaderboard(&call.state, puzzle)?;
    let level = parse_variant::<Level>(level).ok_or(Refusal::Missing(Thing::Level))?.key();
    let caller = call.caller.as_ref().map(|member| member.id);
    json(&call.state.database.read(|connection| {
        let sql = "SELECT score FROM bests WHERE puzzle = ? AND level = ? ORDER BY merit, score LIMIT ?";
        let scores = connection.rows(sql, (&puzzle, level, MAX_BEST_ROWS), |row| row.get::<_, i64>(0))?;
        let mut ranked: Vec<(i64, i64)> = (1..).zip(scores).collect();
        let sql = "SELECT merit, score FROM bests WHERE member = ? AND puzzle = ? AND level = ?";
        let callers_best = connection.row::<(i64, i64)>(sql, (caller, &puzzle, level))?;
        if let Some((merit, score)) = callers_best.filter(|(_, best)| ranked.iter().all(|(_, listed)| listed != best)) {
            let sql = "SELECT count(*) FROM bests WHERE puzzle = ? AND level = ? AND (merit, score) <= (?, ?)";
            ranked.push((connection.count(sql, (&puzzle, level, merit, score))?, score));
        }
        let row = |(rank, score): (i64, i64)| {
            let sql = "SELECT name, milliseconds, hints, at FROM scores JOIN members ON members.id = member
                       WHERE scores.id = ?";
            let (name, time, hints, at) = connection.row(sql, [score])?.ok_or(Refusal::Missing(Thing::Score))?;
            let (date, is_own) =
                (date_of(ServerState::day_at(at)), callers_best.is_some_and(|(_, best)| best == score));
            Ok(Row { rank: rank as u32, name, seconds: seconds_of(time), hints, date, is_own })
        };
        Ok(Standings { rows: ranked.into_iter().map(row).collect::<Result<_, Refusal>>()? })
    })?)
}
