use std::path::PathBuf;

use serde_json::json;

use super::context::Input;
use super::output::{plain, say, say_json};
use super::{Context, Status, complain};
use crate::format::{FileError, FormatError};
use crate::geometry::tolerance::ROUNDING;
use crate::import::Document;
use crate::model::{faulty_overlaps, looseness, thickness};

/// Faults that are named for one figure.
const MOST_FAULTS: usize = 10;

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

struct Report {
    status: Status,
    faults: Vec<String>,
    remark: Option<String>,
}

impl Report {
    fn of_faults(faults: &[impl ToString]) -> Self {
        let status = if faults.is_empty() { Status::Yes } else { Status::No };
        Self { status, faults: faults.iter().take(MOST_FAULTS).map(ToString::to_string).collect(), remark: None }
    }

    fn of_error(error: &FileError) -> Self {
        let status = if error.fault.is_geometric { Status::No } else { complain(error) };
        Self { status, ..Self::of_faults(&[&error.fault]) }
    }
}

pub(super) fn run(context: &Context, options: &Options) -> Status {
    let mut reports: Vec<(String, Report)> = Vec::new();
    for file in &options.files {
        match context.open(file) {
            Ok(inputs) => reports.extend(inputs.into_iter().map(|Input { name, file, document, .. }| {
                let report = if options.convex { check_strictly(&document) } else { check(document) };
                (name, report.unwrap_or_else(|fault| Report::of_error(&fault.in_file(file))))
            })),
            Err(error) => reports.push((file.display().to_string(), Report::of_error(&error))),
        }
    }
    if options.json {
        let entry = |(file, report): &(String, Report)| {
            let (valid, remarks) = (report.status == Status::Yes, report.remark.as_slice());
            json!({ "file": file, "valid": valid, "faults": report.faults, "remarks": remarks })
        };
        say_json(&reports.iter().map(entry).collect());
    } else {
        for (file, report) in reports.iter().filter(|(_, report)| report.status != Status::BadInput) {
            let verdict = match (&report.faults[..], &report.remark) {
                ([], None) => "valid".to_owned(),
                ([], Some(remark)) => format!("valid; {remark}"),
                (faults, _) => format!("not valid: {}", faults.join("; ")),
            };
            say(plain(format_args!("{file}: {verdict}")));
        }
    }
    reports.iter().map(|(_, report)| report.status).max().unwrap_or(Status::Yes)
}

fn check(document: Document) -> Result<Report, FormatError> {
    let pieces = document.into_pieces()?.pieces;
    let report = Report::of_faults(&faulty_overlaps(&pieces));
    let loose = Some(looseness(&pieces)).filter(|&loose| loose > ROUNDING * thickness(&pieces));
    let remark = loose.filter(|_| report.faults.is_empty());
    Ok(Report { remark: remark.map(|loose| format!("loosely docked, by up to {loose:.2} units")), ..report })
}

fn check_strictly(document: &Document) -> Result<Report, FormatError> {
    Ok(Report::of_faults(&document.strict_breaches()?))
}
