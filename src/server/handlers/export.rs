//! Exporting everything that is stored about a class as one zip file.

use std::io::{Cursor, Write as _};

use rusqlite::Connection;
use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::gallery::figures_of;
use super::members::pupils_of;
use crate::format::{code, puzzle_xml};
use crate::game::{Attempt, Layout, Score};
use crate::model::Puzzle;
use crate::protocol::{ListedPupil, Refusal};
use crate::records::results_as_csv;
use crate::server::call::{self, Call, HttpResult, from_json, to_json};
use crate::server::sql::Sql as _;
use crate::storage::file_stem;

/// The version of the format of each pupil's JSON file in a class's export.
const EXPORT_VERSION: u32 = 1;

#[derive(Serialize)]
struct PupilWork {
    version: u32,
    name: String,
    wins: Vec<Score>,
    boards: Vec<Attempt>,
}

pub fn export(call: &Call) -> HttpResult {
    call.state.downloads.for_member(call.member()?.id, || archive(call)).map(call::zip)
}

fn archive(call: &Call) -> Result<Vec<u8>, Refusal> {
    let (class, mut archive) = (call.member()?.class, ZipWriter::new(Cursor::new(Vec::new())));
    let mut add = |name: &str, bytes: &[u8]| {
        let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        archive.start_file(name, options).map_err(Refusal::failed)?;
        archive.write_all(bytes).map_err(Refusal::failed)
    };
    // One pupil and one pack at a time, so that little more than the zip file is ever in memory.
    call.state.database.read(|connection| {
        let (mut results, mut without_win) = (Vec::new(), Vec::new());
        let figures = figures_of(connection, class)?;
        for pupil in pupils_of(connection, call, class)? {
            let work = work_of(connection, &pupil)?;
            add(&format!("pupils/{}-{}.json", pupil.id, file_stem(&pupil.name)), to_json(&work)?.as_bytes())?;
            for figure in figures.iter().filter(|figure| figure.pupil == pupil.id) {
                let puzzle =
                    Puzzle { author: pupil.name.clone(), ..code::read(&figure.code).map_err(Refusal::failed)? };
                let name = format!("figures/{}-{}-{}.xml", pupil.id, file_stem(&pupil.name), figure.id);
                add(&name, puzzle_xml::write(&puzzle).as_bytes())?;
            }
            without_win.extend(work.wins.is_empty().then_some(pupil.name));
            results.extend(work.wins.into_iter().map(|win| Score { pieces: Layout::default(), ..win }));
        }
        results.sort_by_key(|win| win.when);
        add("results.csv", &results_as_csv(&results, &without_win).map_err(Refusal::failed)?)?;
        for pack in
            connection.rows("SELECT id, title FROM packs WHERE class = ?", [class], super::members::read_named)?
        {
            let bytes: Option<Vec<u8>> = connection.value("SELECT zip FROM packs WHERE id = ?", [pack.id])?;
            add(&format!("packs/{}-{}.zip", pack.id, file_stem(&pack.name)), &bytes.unwrap_or_default())?;
        }
        Ok(())
    })?;
    Ok(archive.finish().map_err(Refusal::failed)?.into_inner())
}

fn work_of(connection: &Connection, ListedPupil { id, name, .. }: &ListedPupil) -> Result<PupilWork, Refusal> {
    let mut work = PupilWork { version: EXPORT_VERSION, name: name.clone(), wins: Vec::new(), boards: Vec::new() };
    let sql = "SELECT kind = 'board', json FROM work WHERE member = ? ORDER BY revision";
    for (is_board, text) in connection.rows(sql, [id], |row| <(bool, String)>::try_from(row))? {
        if is_board {
            work.boards.push(from_json(&text)?);
        } else {
            work.wins.push(Score { player: name.clone(), ..from_json(&text)? });
        }
    }
    Ok(work)
}
