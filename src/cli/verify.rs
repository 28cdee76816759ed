use std::path::PathBuf;

use serde_json::json;

use super::output::{plain, say, say_json};
use super::{Context, Outcome, Status};
use crate::format::FileError;
use crate::geometry::Outline;
use crate::geometry::tolerance::ROUNDING;
use crate::import::{Document, Target};
use crate::model::{Transform, polygons, silhouette, thickness};
use crate::verify::{Verdict, Verifier, verify_exactly};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The figure to make: a puzzle, or a bare outline
    puzzle: PathBuf,
    /// The pieces as they were laid
    attempt: PathBuf,
    /// How the attempt may be moved: not-transformed, translated or translated-and-rotated [default: as the parameters say]
    #[arg(long, value_name = "MODE", value_parser = Transform::named)]
    transform: Option<Transform>,
    /// Judge the polygons themselves, forgiving only a file's rounding
    #[arg(long)]
    exact: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Outcome {
    let (covered, fault) = match judge(context, options) {
        Ok(Verdict { covered, fault, .. }) => {
            let details = fault.map(|fault| {
                let piece = fault.piece.map(|index| index + 1);
                json!({ "kind": fault.kind, "piece": piece, "x": fault.place.x, "y": fault.place.y, "message": fault.to_string() })
            });
            (covered, fault.map(|fault| format!("{fault}; {:.1}% is covered", 100.0 * covered)).zip(details))
        }
        Err(error) if error.fault.is_geometric => {
            let details =
                json!({ "kind": "not-a-polygon", "piece": null, "x": null, "y": null, "message": error.to_string() });
            (0.0, Some((plain(error), details)))
        }
        Err(error) => return Err(error),
    };
    let status = if fault.is_none() { Status::Yes } else { Status::No };
    if options.json {
        say_json(&json!({ "solved": fault.is_none(), "covered": covered, "fault": fault.map(|(_, details)| details) }));
    } else {
        say(fault.map_or("solved".to_owned(), |(reason, _)| format!("not solved: {reason}")));
    }
    Ok(status)
}

fn judge(context: &Context, options: &Options) -> Result<Verdict, FileError> {
    let target = context.read(&options.puzzle, Document::into_target)?;
    let attempt = context.read(&options.attempt, Document::into_pieces)?.pieces;
    let (figure, pieces, parameters) = match target {
        Target::Outline(outline) => (outline, attempt.clone(), context.data.parameters),
        Target::Puzzle(puzzle) => {
            let as_drawn = || Outline::union(&polygons(&puzzle.pieces), thickness(&puzzle.pieces) * ROUNDING);
            let figure = if options.exact { as_drawn() } else { silhouette(&puzzle.pieces) };
            (figure, puzzle.pieces, context.data.parameters.with(&puzzle.overrides))
        }
    };
    let mode = options.transform.unwrap_or(parameters.verifier.transform);
    Ok(if options.exact {
        verify_exactly(&figure, &pieces, &attempt, mode)
    } else {
        Verifier::new(&figure, &pieces, &parameters.verifier).judge(&attempt, mode)
    })
}
