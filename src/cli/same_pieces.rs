//! `same-pieces`: whether two files hold the same pieces.

use std::path::{Path, PathBuf};

use super::inputs::read_one;
use super::output::{print_json, print_line, printable};
use super::{Outcome, Status};
use crate::format::FileError;
use crate::game::{Mismatch, first_unmatched};
use crate::import::Document;
use crate::library::Library;
use crate::model::Piece;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "A")]
    first: PathBuf,
    #[arg(value_name = "B")]
    second: PathBuf,
    /// Compare the shapes alone
    #[arg(long)]
    ignore_colours: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Report {
    same: bool,
    reason: Option<String>,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let read = |name: &Path| -> Result<Result<Vec<Piece>, String>, FileError> {
        match read_one(library, name, Document::into_pieces) {
            Err(error) if error.fault.is_geometric() => Ok(Err(error.to_string())),
            other => Ok(Ok(other?.pieces)),
        }
    };
    let reason = match (read(&options.first)?, read(&options.second)?) {
        (Ok(first), Ok(second)) => unmatched(&options.first, &first, &options.second, &second, options.ignore_colours)
            .or_else(|| unmatched(&options.second, &second, &options.first, &first, options.ignore_colours)),
        (Err(fault), _) | (_, Err(fault)) => Some(fault),
    };
    let status = if reason.is_none() { Status::Yes } else { Status::No };
    if options.json {
        print_json(&Report { same: reason.is_none(), reason });
    } else {
        print_line(printable(reason.map_or("the same pieces".to_owned(), |reason| format!("not the same: {reason}"))));
    }
    Ok(status)
}

/// Describes the first of `pieces` that has no match among `others`, and why. Returns `None` if all are matched.
fn unmatched(
    name: &Path,
    pieces: &[Piece],
    other_name: &Path,
    others: &[Piece],
    ignore_colours: bool,
) -> Option<String> {
    let ((index, mismatch), other_name) = (first_unmatched(pieces, others, ignore_colours)?, other_name.display());
    let why = match mismatch {
        Mismatch::Colour(other) => {
            let (colour, other_colour) = (pieces[index].colour_at(index), others[other].colour_at(other));
            format!("is {colour}, but piece {} of {other_name}, of the same shape, is {other_colour}", other + 1)
        }
        Mismatch::Number => format!("is one more of its shape than {other_name} has"),
        Mismatch::Shape => format!("has a shape that no piece of {other_name} has"),
    };
    Some(format!("piece {} of {} {why}", index + 1, name.display()))
}
