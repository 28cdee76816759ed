//! What the operator sees, approves and removes. The operator sees nothing of a class but its title.

use super::classes::DELETE_CLASS_SQL;
use super::codes::issue_code;
use super::leaderboards::{seconds_of, title_of, update_bests};
use super::members::read_named;
use crate::format::{code, puzzle_xml};
use crate::model::NameForms;
use crate::protocol::{Code, ListedScore, Overview, Refusal, Submission, Thing};
use crate::server::call::{Call, HttpResult, created, json, no_content};
use crate::server::limits::CODE_LIFETIME_MILLISECONDS;
use crate::server::secrets::{hash_of_code, new_code};
use crate::server::sql::Sql as _;

/// The most rows in each list of the operator's overview. The operator reaches further rows by searching.
const MAX_ROWS_PER_LIST: i64 = 30;
/// The most scores that the overview lists when the operator has searched for a player.
const MAX_SCORES_OF_FOUND_PLAYER: i64 = 300;

/// Lists the latest puzzles, players, scores and classes, or those that match the query parameter `find`.
pub fn overview(call: &Call) -> HttpResult {
    let words = call.query_parameter("find");
    let (title, folded_name) = (words.trim(), NameForms::of(&words).folded);
    json(&call.state.database.read(|connection| {
        let sql = "SELECT puzzles.id, xml, is_approved FROM puzzles JOIN members ON members.id = member
                   WHERE instr(lower(title), lower(?1)) OR instr(folded, ?3)
                   ORDER BY is_approved, puzzles.id DESC LIMIT ?2";
        let submission = |(id, xml, is_approved): (i64, String, bool)| {
            puzzle_xml::read(xml.as_bytes()).map(|puzzle| Submission { id, code: code::write(&puzzle), is_approved })
        };
        let puzzles = connection.rows(sql, (title, MAX_ROWS_PER_LIST, &folded_name), |row| row.try_into())?;
        let puzzles = puzzles.into_iter().map(submission).collect::<Result<_, _>>().map_err(Refusal::failed)?;
        // A player with exactly that name comes before those whose names only contain it.
        let sql = "SELECT id, name FROM members WHERE role = 'player' AND instr(folded, ?1)
                   ORDER BY folded != ?1, id DESC LIMIT ?2";
        let players = connection.rows(sql, (&folded_name, MAX_ROWS_PER_LIST), read_named)?;
        let condition = if folded_name.is_empty() { "? IS NOT NULL" } else { "member = ?" };
        let sql = format!(
            "SELECT scores.id, name, puzzle, level, milliseconds FROM scores JOIN members ON members.id = member
             WHERE {condition} AND NOT is_removed ORDER BY scores.id DESC LIMIT ?"
        );
        let player = players.first().map(|player| player.id);
        let max_scores = if folded_name.is_empty() { MAX_ROWS_PER_LIST } else { MAX_SCORES_OF_FOUND_PLAYER };
        let scores = connection.rows(&sql, (player, max_scores), |row| {
            let (id, name, puzzle, level, time) = row.try_into()?;
            Ok(ListedScore { id, name, title: title_of(&call.state, puzzle), level, seconds: seconds_of(time) })
        })?;
        let sql = "SELECT id, title FROM classes WHERE instr(lower(title), lower(?)) ORDER BY id DESC LIMIT ?";
        Ok(Overview {
            puzzles,
            players,
            scores,
            classes: connection.rows(sql, (title, MAX_ROWS_PER_LIST), read_named)?,
        })
    })?)
}

pub fn approve(call: &Call) -> HttpResult {
    let (sql, id) = ("UPDATE puzzles SET is_approved = 1 WHERE id = ?", call.id(Thing::Puzzle)?);
    call.state.database.write(move |connection| connection.change_existing(Thing::Puzzle, sql, [id])).map(no_content)
}

pub fn remove_puzzle(call: &Call) -> HttpResult {
    call.state
        .database
        .erase_row(Thing::Puzzle, "DELETE FROM puzzles WHERE id = ?", [call.id(Thing::Puzzle)?])
        .map(no_content)
}

/// Deletes a leaderboard player, with their scores and puzzles.
pub fn remove_player(call: &Call) -> HttpResult {
    let sql = "DELETE FROM members WHERE id = ? AND role = 'player'";
    call.state.database.erase_row(Thing::Player, sql, [call.id(Thing::Player)?]).map(no_content)
}

pub fn remove_class(call: &Call) -> HttpResult {
    call.state.database.erase_row(Thing::Class, DELETE_CLASS_SQL, [call.id(Thing::Class)?]).map(no_content)
}

/// Issues a one-time code that gives a class's teacher a new key. The old key stays valid until the code is used.
pub fn restore_teacher(call: &Call) -> HttpResult {
    let (class, expiry) = (call.id(Thing::Class)?, call.state.now() + CODE_LIFETIME_MILLISECONDS);
    created(&call.state.database.write(move |connection| {
        let teacher = connection.value("SELECT id FROM members WHERE class = ? AND role = 'teacher'", [class])?;
        issue_code(connection, teacher.ok_or(Refusal::Missing(Thing::Class))?, expiry, None)
    })?)
}

/// Issues an invitation code that lets someone make one class.
pub fn invite_teacher(call: &Call) -> HttpResult {
    let code = new_code()?;
    let values = (hash_of_code(&code), call.state.now() + CODE_LIFETIME_MILLISECONDS);
    call.state.database.write(move |connection| connection.run("INSERT INTO invitations VALUES (?, ?)", values))?;
    created(&Code { code })
}

/// Takes a score off its leaderboard, where the player's next best score replaces it.
pub fn remove_score(call: &Call) -> HttpResult {
    let id = call.id(Thing::Score)?;
    let removed = call.state.database.write(move |connection| {
        let sql = "UPDATE scores SET is_removed = 1 WHERE id = ? AND NOT is_removed RETURNING member";
        let player = connection.value(sql, [id])?.ok_or(Refusal::Missing(Thing::Score))?;
        connection.run("DELETE FROM bests WHERE member = ? AND score = ?", [player, id])?;
        update_bests(connection, "member = ?", player)
    });
    removed.map(no_content)
}
