use std::path::PathBuf;

use super::context::read_one;
use super::output::{plain, say, say_json};
use super::{Outcome, Status};
use crate::format::FileError;
use crate::game::Referee;
use crate::geometry::Outline;
use crate::geometry::tolerance::ROUNDING;
use crate::import::{Document, Target};
use crate::library::Library;
use crate::model::{Transform, polygons, thickness};
use crate::verify::{Fault, FaultKind, Verdict, verify_exactly};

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

#[derive(serde::Serialize)]
struct Report {
    solved: bool,
    covered: f64,
    fault: Option<Details>,
}

#[derive(serde::Serialize)]
struct Details {
    kind: Kind,
    piece: Option<usize>,
    x: Option<f64>,
    y: Option<f64>,
    message: String,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    NotAPolygon,
    #[serde(untagged)]
    Judged(FaultKind),
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let (covered, fault) = match judge(library, options) {
        Ok((Verdict { covered, fault, .. }, flaw)) => {
            let details = |fault: Fault| {
                let message =
                    if Some(fault) == flaw { format!("in the puzzle itself, {fault}") } else { fault.to_string() };
                let (piece, x, y) = (fault.piece.map(|index| index + 1), Some(fault.place.x), Some(fault.place.y));
                Details { kind: Kind::Judged(fault.kind), piece, x, y, message }
            };
            (covered, fault.map(details))
        }
        Err(error) if error.fault.is_geometric() => {
            (0.0, Some(Details { kind: Kind::NotAPolygon, piece: None, x: None, y: None, message: error.to_string() }))
        }
        Err(error) => return Err(error),
    };
    let solved = fault.is_none();
    match fault {
        fault if options.json => say_json(&Report { solved, covered, fault }),
        None => say("solved"),
        Some(Details { kind: Kind::NotAPolygon, message, .. }) => say(plain(format_args!("not solved: {message}"))),
        Some(Details { message, .. }) => say(format_args!("not solved: {message}; {:.1}% is covered", 100.0 * covered)),
    }
    Ok(if solved { Status::Yes } else { Status::No })
}

/// The verdict, and what is wrong with the puzzle itself.
fn judge(library: &Library, options: &Options) -> Result<(Verdict, Option<Fault>), FileError> {
    let target = read_one(library, &options.puzzle, Document::into_target)?;
    let attempt = read_one(library, &options.attempt, Document::into_pieces)?.pieces;
    let usual = &library.data.parameters;
    let mode = options.transform.unwrap_or(target.parameters(usual).verifier.transform);
    let referee = match &target {
        Target::Outline(outline) if options.exact => {
            return Ok((verify_exactly(outline, &attempt, &attempt, mode), None));
        }
        Target::Puzzle(puzzle) if options.exact => {
            let as_drawn = Outline::union(&polygons(&puzzle.pieces), thickness(&puzzle.pieces) * ROUNDING);
            let verdict = verify_exactly(&as_drawn, &puzzle.pieces, &attempt, mode);
            return Ok((verdict.restricted_to(puzzle.overrides.moves, &puzzle.pieces, &attempt), None));
        }
        Target::Outline(outline) => Referee::of_outline(outline, &attempt, usual),
        Target::Puzzle(puzzle) => Referee::new(puzzle, usual),
    };
    Ok((referee.explain(&attempt, mode), referee.flaw()))
}
