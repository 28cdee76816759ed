//! The figures that pupils hand in. Only the teacher of their class can read one.

use std::sync::Arc;

use rusqlite::Connection;

use crate::format::code;
use crate::model::{BadName, MAX_NAME_CHARS, Piece, Puzzle, corner_count, tidy_name};
use crate::protocol::{ClassId, Gallery, HandIn, IntakeLimit, ListedFigure, MemberId, Refusal, Thing, Unfit};
use crate::server::call::{Call, HttpResult, json_text, no_content, to_json};
use crate::server::intake;
use crate::server::likeness::arrangement;
use crate::server::limits::MAX_HAND_IN_CORNERS;
use crate::server::quota::{charge, recount};
use crate::server::sql::Sql as _;

/// Reads a figure that is handed in, and keeps only its pieces, their colours and its title.
fn read_figure(xml: &str) -> Result<Puzzle, Refusal> {
    let sent = intake::read_puzzle(xml.as_bytes())?;
    if corner_count(&sent.pieces) > MAX_HAND_IN_CORNERS {
        return Err(Unfit::OverLimit { file: None, limit: IntakeLimit::PuzzleCorners, max: MAX_HAND_IN_CORNERS }.into());
    }
    let title = match tidy_name(&sent.title, MAX_NAME_CHARS) {
        Err(BadName::Blank) => String::new(),
        other => other?,
    };
    let plain = |piece: &Piece| Piece { colour: piece.colour, ..Piece::new(Arc::clone(&piece.shape), piece.pose) };
    Ok(Puzzle { title, ..Puzzle::of(sent.pieces.iter().map(plain).collect()) })
}

/// Stores a pupil's figure. If the pupil has handed the same one in before, that one only takes any new title.
pub fn hand_in(call: &Call) -> HttpResult {
    let (pupil, limits, hand_in) = (call.member()?.clone(), call.state.limits, call.json::<HandIn>()?);
    let figure = read_figure(&hand_in.xml)?;
    let (receipt, arrangement, code) = (hand_in.receipt(), arrangement(&figure.pieces), code::write(&figure));
    // A code rounds its lengths, and one that could not be read again would spoil the class's export.
    code::read(&code).map_err(Unfit::File)?;
    let stored = call.state.database.write(move |connection| {
        if connection.run("INSERT OR IGNORE INTO hand_in_receipts VALUES (?, ?)", (pupil.id, &receipt))? == 0 {
            return Ok(());
        }
        let sql = "SELECT id, length(puzzle) FROM hand_ins WHERE member = ? AND arrangement = ?";
        let added_bytes = match connection.row::<(i64, i64)>(sql, (pupil.id, arrangement))? {
            Some(_) if figure.title.is_empty() => 0,
            Some((id, bytes)) => {
                connection.run("UPDATE hand_ins SET puzzle = ? WHERE id = ?", (&code, id))?;
                code.len() as i64 - bytes
            }
            None => {
                let of_pupil = connection.count("SELECT count(*) FROM hand_ins WHERE member = ?", [pupil.id])?;
                let of_class = connection.count("SELECT count(*) FROM hand_ins WHERE class = ?", [pupil.class])?;
                if of_pupil >= limits.hand_ins_per_pupil || of_class >= limits.hand_ins_per_class {
                    return Err(Refusal::GalleryFull);
                }
                let sql = "INSERT INTO hand_ins (member, class, arrangement, puzzle) VALUES (?, ?, ?, ?)";
                connection.run(sql, (pupil.id, pupil.class, arrangement, &code))?;
                code.len() as i64
            }
        };
        charge(connection, &pupil, added_bytes + receipt.len() as i64, &limits)
    });
    stored.map(no_content)
}

pub fn revision_of(connection: &Connection, class: ClassId) -> Result<i64, Refusal> {
    connection.count("SELECT gallery_revision FROM classes WHERE id = ?", [class])
}

/// Returns the figures of `class`, the newest first.
pub fn figures_of(connection: &Connection, class: ClassId) -> Result<Vec<ListedFigure>, Refusal> {
    let sql = "SELECT id, member, puzzle FROM hand_ins WHERE class = ? ORDER BY id DESC";
    connection.rows(sql, [class], |row| Ok(ListedFigure { id: row.get(0)?, pupil: row.get(1)?, code: row.get(2)? }))
}

pub fn list(call: &Call) -> HttpResult {
    let (teacher, state) = (call.member()?, &call.state);
    let read = |connection: &Connection| {
        let figures = figures_of(connection, teacher.class)?;
        to_json(&Gallery { revision: revision_of(connection, teacher.class)?, figures }).map(String::into_bytes)
    };
    state.downloads.for_member(teacher.id, || state.database.read(read)).map(json_text)
}

pub fn remove(call: &Call) -> HttpResult {
    let ids = (call.id(Thing::Figure)?, call.member()?.class);
    let erased = call.state.database.erase(move |connection| {
        let pupil = connection.value("DELETE FROM hand_ins WHERE id = ? AND class = ? RETURNING member", ids)?;
        recount(connection, pupil.ok_or(Refusal::Missing(Thing::Figure))?)
    });
    erased.map(no_content)
}

/// Moves the figures of the pupil `from` to the pupil `to`, but for those that `to` has handed in as well.
pub fn move_figures(connection: &Connection, from: MemberId, to: MemberId) -> Result<(), Refusal> {
    connection.run("UPDATE OR IGNORE hand_ins SET member = ? WHERE member = ?", [to, from])?;
    connection.run("UPDATE OR IGNORE hand_in_receipts SET member = ? WHERE member = ?", [to, from]).map(drop)
}
