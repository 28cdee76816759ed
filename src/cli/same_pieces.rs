use std::path::{Path, PathBuf};

use serde_json::json;

use super::output::{plain, say, say_json};
use super::{Context, Outcome, Status};
use crate::format::FileError;
use crate::geometry::congruences;
use crate::geometry::tolerance::ROUNDING;
use crate::import::Document;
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

pub(super) fn run(context: &Context, options: &Options) -> Outcome {
    let read = |name: &Path| -> Result<Result<Vec<Piece>, String>, FileError> {
        match context.read(name, Document::into_pieces) {
            Err(error) if error.fault.is_geometric => Ok(Err(error.to_string())),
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
        say_json(&json!({ "same": reason.is_none(), "reason": reason }));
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
    let mut free: Vec<usize> = (0..others.len()).collect();
    for (index, piece) in pieces.iter().enumerate() {
        let (colour, tolerance) = (piece.colour_at(index), 2.0 * ROUNDING * piece.shape.thickness());
        let has_shape = |&other: &usize| {
            congruences(piece.shape.polygon(), others[other].shape.polygon(), tolerance).next().is_some()
        };
        let has_colour = |&other: &usize| {
            ignore_colours || piece.colour == others[other].colour || colour == others[other].colour_at(other)
        };
        if let Some(rank) = free.iter().position(|other| has_colour(other) && has_shape(other)) {
            free.remove(rank);
            continue;
        }
        let other_name = other_name.display();
        let why = match free.iter().copied().find(has_shape) {
            Some(other) => {
                let other_colour = others[other].colour_at(other);
                format!("is {colour}, but piece {} of {other_name}, of the same shape, is {other_colour}", other + 1)
            }
            None if (0..others.len()).any(|other| has_shape(&other)) => {
                format!("is one more of its shape than {other_name} has")
            }
            None => format!("has a shape that no piece of {other_name} has"),
        };
        return Some(format!("piece {} of {} {why}", index + 1, name.display()));
    }
    None
}
