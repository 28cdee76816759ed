use std::path::{Path, PathBuf};

use super::context::read_one;
use super::output::{plain, say, say_json};
use super::{Outcome, Status};
use crate::format::FileError;
use crate::game::{Lack, without_partner};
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
        (Ok(first), Ok(second)) => {
            let [first, second] = [(&*options.first, &*first), (&*options.second, &*second)];
            let lacking = |own, other| unmatched(own, other, options.ignore_colours);
            lacking(first, second).or_else(|| lacking(second, first))
        }
        (Err(fault), _) | (_, Err(fault)) => Some(fault),
    };
    let status = if reason.is_none() { Status::Yes } else { Status::No };
    if options.json {
        say_json(&Report { same: reason.is_none(), reason });
    } else {
        say(plain(reason.map_or("the same pieces".to_owned(), |reason| format!("not the same: {reason}"))));
    }
    Ok(status)
}

/// Names the first of one file's pieces that has no partner of its own in the other, and says why.
fn unmatched(
    (name, pieces): (&Path, &[Piece]),
    (other_name, others): (&Path, &[Piece]),
    ignore_colours: bool,
) -> Option<String> {
    let ((index, lack), other_name) = (without_partner(pieces, others, ignore_colours)?, other_name.display());
    let why = match lack {
        Lack::Colour(other) => {
            let (own, theirs) = (pieces[index].colour_at(index), others[other].colour_at(other));
            format!("is {own}, but piece {} of {other_name}, of the same shape, is {theirs}", other + 1)
        }
        Lack::Number => format!("is one more of its shape than {other_name} has"),
        Lack::Shape => format!("has a shape that no piece of {other_name} has"),
    };
    Some(format!("piece {} of {} {why}", index + 1, name.display()))
}
