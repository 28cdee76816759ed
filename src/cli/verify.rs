//! `verify`: whether an attempt solves a puzzle.

use std::path::PathBuf;

use super::inputs::read_one;
use super::output::{print_json, print_line, printable};
use super::{Outcome, Status};
use crate::format::FileError;
use crate::game::{Referee, mode_around_given};
use crate::geometry::Outline;
use crate::geometry::tolerance::ROUNDING;
use crate::import::{Document, Target};
use crate::library::Library;
use crate::model::{Transform, match_pieces, polygons, thickness};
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
    fault: Option<FaultReport>,
}

#[derive(serde::Serialize)]
struct FaultReport {
    kind: ReportedKind,
    piece: Option<usize>,
    x: Option<f64>,
    y: Option<f64>,
    message: String,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "kebab-case")]
enum ReportedKind {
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
                FaultReport { kind: ReportedKind::Judged(fault.kind), piece, x, y, message }
            };
            (covered, fault.map(details))
        }
        Err(error) if error.fault.is_geometric() => (
            0.0,
            Some(FaultReport {
                kind: ReportedKind::NotAPolygon,
                piece: None,
                x: None,
                y: None,
                message: error.to_string(),
            }),
        ),
        Err(error) => return Err(error),
    };
    let solved = fault.is_none();
    match fault {
        fault if options.json => print_json(&Report { solved, covered, fault }),
        None => print_line("solved"),
        Some(FaultReport { kind: ReportedKind::NotAPolygon, message, .. }) => {
            print_line(printable(format_args!("not solved: {message}")));
        }
        Some(FaultReport { message, .. }) => {
            print_line(format_args!("not solved: {message}; {:.1}% is covered", 100.0 * covered));
        }
    }
    Ok(if solved { Status::Yes } else { Status::No })
}

/// Returns the verdict on the attempt, and the fault in the puzzle itself if it has one.
fn judge(library: &Library, options: &Options) -> Result<(Verdict, Option<Fault>), FileError> {
    let target = read_one(library, &options.puzzle, Document::into_target)?;
    let attempt = read_one(library, &options.attempt, Document::into_pieces)?.pieces;
    let defaults = &library.data.parameters;
    let mode = options.transform.unwrap_or(target.parameters(defaults).verifier.transform);
    let referee = match &target {
        Target::Outline(outline) if options.exact => {
            return Ok((verify_exactly(outline, &attempt, &attempt, mode), None));
        }
        Target::Puzzle(puzzle) if options.exact => {
            let as_drawn = Outline::union(&polygons(&puzzle.pieces), thickness(&puzzle.pieces) * ROUNDING);
            let all = puzzle.task.all_pieces(&puzzle.pieces);
            let is_choice = puzzle.task.has_spares() && match_pieces(&attempt, &all).is_ok();
            let mode = mode_around_given(mode, &puzzle.pieces);
            let verdict = verify_exactly(&as_drawn, if is_choice { &attempt } else { &all }, &attempt, mode);
            let verdict = verdict.on_terms(&puzzle.task, &puzzle.pieces, &attempt);
            return Ok((verdict.restricted_to(puzzle.overrides.moves, &all, &attempt), None));
        }
        Target::Outline(outline) => Referee::of_outline(outline, &attempt, defaults),
        Target::Puzzle(puzzle) => Referee::new(puzzle, defaults),
    };
    Ok((referee.explain(&attempt, mode), referee.flaw()))
}
