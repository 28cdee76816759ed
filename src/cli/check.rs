use std::path::{Path, PathBuf};

use serde_json::json;

use super::output::{plain, say, say_json};
use super::{Context, Status, complain};
use crate::geometry::tolerance::ROUNDING;
use crate::import::Document;
use crate::model::{faulty_overlaps, looseness, thickness};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Report {
    status: Status,
    faults: Vec<String>,
    remark: Option<String>,
}

pub(super) fn run(context: &Context, options: &Options) -> Status {
    let reports: Vec<(&PathBuf, Report)> = options.files.iter().map(|file| (file, check(context, file))).collect();
    if options.json {
        let entry = |(file, report): &(&PathBuf, Report)| {
            let (valid, remarks) = (report.status == Status::Yes, report.remark.as_slice());
            json!({ "file": file.to_string_lossy(), "valid": valid, "faults": report.faults, "remarks": remarks })
        };
        say_json(&reports.iter().map(entry).collect());
    } else {
        for (file, report) in reports.iter().filter(|(_, report)| report.status != Status::BadInput) {
            let verdict = match (&report.faults[..], &report.remark) {
                ([], None) => "valid".to_owned(),
                ([], Some(remark)) => format!("valid; {remark}"),
                (faults, _) => format!("not valid: {}", faults.join("; ")),
            };
            say(plain(format_args!("{}: {verdict}", file.display())));
        }
    }
    reports.iter().map(|(_, report)| report.status).max().unwrap_or(Status::Yes)
}

fn check(context: &Context, file: &Path) -> Report {
    /// Overlaps that are named for one file.
    const MOST: usize = 10;
    match context.read(file, Document::into_pieces) {
        Ok(puzzle) => {
            let faults: Vec<String> =
                faulty_overlaps(&puzzle.pieces).iter().take(MOST).map(ToString::to_string).collect();
            let loose = Some(looseness(&puzzle.pieces)).filter(|&loose| loose > ROUNDING * thickness(&puzzle.pieces));
            let remark =
                loose.filter(|_| faults.is_empty()).map(|loose| format!("loosely docked, by up to {loose:.2} units"));
            Report { status: if faults.is_empty() { Status::Yes } else { Status::No }, faults, remark }
        }
        Err(error) => {
            let status = if error.fault.is_geometric { Status::No } else { complain(&error) };
            Report { status, faults: vec![error.fault.to_string()], remark: None }
        }
    }
}
