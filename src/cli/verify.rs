use std::path::PathBuf;

use serde_json::json;

use super::output::{plain, say, say_json};
use super::{Context, Outcome, Status};
use crate::format::FileError;
use crate::geometry::tolerance::ROUNDING;
use crate::geometry::{Outline, Point};
use crate::import::{Document, Target};
use crate::model::{Transform, polygons, thickness};
use crate::solve::Referee;
use crate::verify::{Fault, Verdict, verify_exactly};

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
        Ok((Verdict { covered, fault, .. }, flaw)) => {
            let told = |fault: Fault| {
                let message =
                    if Some(fault) == flaw { format!("in the puzzle itself, {fault}") } else { fault.to_string() };
                let (piece, Point { x, y }) = (fault.piece.map(|index| index + 1), fault.place);
                let details = json!({ "kind": fault.kind, "piece": piece, "x": x, "y": y, "message": message });
                (format!("{message}; {:.1}% is covered", 100.0 * covered), details)
            };
            (covered, fault.map(told))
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

/// The verdict, and what is wrong with the puzzle itself.
fn judge(context: &Context, options: &Options) -> Result<(Verdict, Option<Fault>), FileError> {
    let target = context.read(&options.puzzle, Document::into_target)?;
    let attempt = context.read(&options.attempt, Document::into_pieces)?.pieces;
    let settings = target.settings(&context.data.parameters);
    let mode = options.transform.unwrap_or(settings.transform);
    let referee = match &target {
        Target::Outline(outline) if options.exact => {
            return Ok((verify_exactly(outline, &attempt, &attempt, mode), None));
        }
        Target::Puzzle(puzzle) if options.exact => {
            let as_drawn = Outline::union(&polygons(&puzzle.pieces), thickness(&puzzle.pieces) * ROUNDING);
            return Ok((verify_exactly(&as_drawn, &puzzle.pieces, &attempt, mode), None));
        }
        Target::Outline(outline) => Referee::of_outline(outline, &attempt, &settings),
        Target::Puzzle(puzzle) => Referee::of_figure(&puzzle.pieces, &puzzle.pieces, &settings),
    };
    Ok((referee.judge(&attempt, mode), referee.flaw()))
}
