//! `check`: whether files are valid puzzles or piece sets.

use std::path::PathBuf;

use super::collections::{Input, open_all};
use super::output::{print_json, print_line, printable};
use super::{Status, report_error};
use crate::effort::Effort;
use crate::figure::check_puzzle;
use crate::format::{FileError, FormatError};
use crate::geometry::tolerance::ROUNDING;
use crate::import::Document;
use crate::library::Library;
use crate::model::{Puzzle, faulty_overlaps, looseness, thickness};
use crate::solve::Difficulty;
use crate::storage::on_disk;

/// The most faults that are listed for one figure.
const MAX_LISTED_FAULTS: usize = 10;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Ask instead for a piece set whose points list each corner of a convex polygon once; overlap is of no concern
    #[arg(long)]
    convex: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    file: String,
    valid: bool,
    faults: Vec<String>,
    remarks: Vec<String>,
    #[serde(skip)]
    status: Status,
}

impl Report {
    fn of_faults(faults: &[impl ToString]) -> Self {
        let (status, faults) =
            (if faults.is_empty() { Status::Yes } else { Status::No }, faults.iter().take(MAX_LISTED_FAULTS));
        Self {
            file: String::new(),
            valid: status == Status::Yes,
            faults: faults.map(ToString::to_string).collect(),
            remarks: Vec::new(),
            status,
        }
    }

    fn of_error(error: &FileError) -> Self {
        let status = if error.fault.is_geometric() { Status::No } else { report_error(error) };
        Self { status, ..Self::of_faults(&[&error.fault]) }
    }
}

pub(super) fn run(library: &Library, options: &Options) -> Status {
    let mut reports: Vec<Report> = Vec::new();
    let inputs = options.files.iter().map(on_disk).flat_map(|name| {
        open_all(library, &name).into_iter().map(move |input| match input {
            Ok(Input { name, opened, .. }) => (name, opened.documents()),
            Err(error) => (name.clone(), Err(error)),
        })
    });
    for (name, documents) in inputs {
        match documents {
            Ok(figures) => reports.extend(figures.into_iter().map(|figure| {
                let file = figure.library_name().map_or(figure.label.clone(), |_| name.to_string());
                let report = if options.convex { check_strictly(&figure.puzzle) } else { check(figure.puzzle) };
                Report { file, ..report.unwrap_or_else(|fault| Report::of_error(&fault.in_file(figure.label))) }
            })),
            Err(error) => reports.push(Report { file: name.to_string(), ..Report::of_error(&error) }),
        }
    }
    if options.json {
        print_json(&reports);
    }
    for report in reports.iter().filter(|report| !options.json && report.status != Status::BadInput) {
        let verdict = match (&report.faults[..], report.remarks.first()) {
            ([], None) => "valid".to_owned(),
            ([], Some(remark)) => format!("valid; {remark}"),
            (faults, _) => format!("not valid: {}", faults.join("; ")),
        };
        print_line(printable(format_args!("{}: {verdict}", report.file)));
    }
    reports.iter().map(|report| report.status).max().unwrap_or(Status::Yes)
}

fn check(document: Document) -> Result<Report, FormatError> {
    let puzzle = document.into_pieces()?;
    let (pieces, overlaps) = (&puzzle.pieces, faulty_overlaps(&puzzle.pieces));
    let report = match overlaps.is_empty().then(|| task_fault(&puzzle)).flatten() {
        Some(fault) => Report::of_faults(&[fault]),
        None => Report::of_faults(&overlaps),
    };
    let loose = Some(looseness(pieces)).filter(|&loose| loose > ROUNDING * thickness(pieces));
    let remark = loose.filter(|_| report.faults.is_empty());
    Ok(Report {
        remarks: remark.iter().map(|loose| format!("loosely docked, by up to {loose:.2} units")).collect(),
        ..report
    })
}

/// Says why a task cannot be played as it is stated, if it cannot.
fn task_fault(puzzle: &Puzzle) -> Option<String> {
    if let (true, Err(fault)) = (puzzle.is_task(), check_puzzle(puzzle)) {
        return Some(fault.to_string());
    }
    let (ways, count) = (puzzle.task.ways?, Difficulty::of_puzzle(puzzle, Effort::UNLIMITED).count);
    let found = u32::try_from(count.distinct).ok().filter(|_| count.is_complete);
    puzzle.task.check_ways(found).err()?;
    Some(format!("the task asks for {ways} ways, and the figure has only {}", count.distinct))
}

fn check_strictly(document: &Document) -> Result<Report, FormatError> {
    Ok(Report::of_faults(&document.strict_breaches()?))
}
