use std::path::PathBuf;
use std::time::Duration;

use super::context::{pieces_named, read_one};
use super::output::{Destination, plain, say, say_json, warn};
use super::progress_bar::Watch;
use super::{Outcome, Status};
use crate::figure::Figure;
use crate::format::{Cause, FormatError, puzzle_xml};
use crate::game::{Layout, Referee};
use crate::geometry::Point;
use crate::import::{Document, Target, fits_roughly};
use crate::library::Library;
use crate::model::{Parameters, Piece, Puzzle, check_playable, total_area};
use crate::solve::{Answer, Count, count_fillings, solve};

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Options {
    /// The silhouette: an SVG outline, or a puzzle, of which only the outline is used
    shape: PathBuf,
    /// A named set, which is scaled to the shape's area, or a file, whose pieces are not
    #[arg(long, value_name = "SET|FILE", default_value = "classic")]
    pieces: PathBuf,
    /// Write the solution to an XML or SVG file, not to standard output
    #[arg(short, long, value_name = "OUT", conflicts_with = "count")]
    output: Option<PathBuf>,
    /// Print just the number of dissections
    #[arg(long)]
    count: bool,
    /// Count as one those that the silhouette's symmetries turn into each other
    #[arg(long, requires = "count")]
    distinct: bool,
    /// Give up after this many seconds
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Replace a file that exists
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or_else(|| "must be a number of seconds".to_owned())
}

#[derive(serde::Serialize)]
struct Report {
    answer: &'static str,
    reason: Option<String>,
    count: Option<u64>,
    pieces: Option<Layout>,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let name = options.shape.file_stem().unwrap_or_default().to_string_lossy();
    let destination =
        options.output.as_deref().map(|path| Destination::new(path, options.force, 1, Destination::PUZZLES));
    let destination = destination.transpose()?;
    let progress = Watch::start(options.time_limit);
    let target = read_one(library, &options.shape, playable)?;
    let area = match &target {
        Target::Outline(outline) => outline.area(),
        Target::Puzzle(puzzle) => total_area(&puzzle.pieces),
    };
    let pieces = pieces_named(library, &options.pieces, area)?;

    let (answer, tally) = progress.watch(|effort| {
        let figure = match &target {
            Target::Outline(outline) => Figure::new(outline.clone()),
            Target::Puzzle(puzzle) => Figure::prepared(&puzzle.pieces, effort),
        };
        match solve(&figure, &pieces, effort) {
            Answer::Solved(solution) if options.count => match count_fillings(&figure, &solution, effort) {
                tally if tally.is_complete => (Answer::Solved(solution), Some(tally)),
                _ => (Answer::GaveUp, None),
            },
            Answer::Solved(solution) if !passes(&target, &solution, &library.data.parameters) => (Answer::GaveUp, None),
            answer @ Answer::Impossible(_) if options.count => (answer, Some(Count::default())),
            answer => (answer, None),
        }
    });
    let cause = if progress.is_late() {
        "the time limit was reached"
    } else if options.count {
        "the pieces or the outline are too rough for a count to be sure"
    } else {
        "no solution was found, nor a proof that there is none"
    };
    if let (Target::Outline(outline), Answer::Impossible(_) | Answer::GaveUp) = (&target, &answer)
        && library.data.set_named(&options.pieces.to_string_lossy()).is_some()
        && progress.watch(|effort| fits_roughly(outline, &pieces, effort))
    {
        warn(format_args!(
            "{}: the pieces come close to this outline, and `tangram convert` fits them to it",
            options.shape.display()
        ));
    }
    drop(progress);
    let (status, word, reason) = match &answer {
        Answer::Solved(_) => (Status::Yes, "solved", None),
        Answer::Impossible(obstacle) => (Status::No, "impossible", Some(obstacle.to_string())),
        Answer::GaveUp => (Status::GaveUp, "gave-up", Some(cause.to_owned())),
    };
    let solution = if let Answer::Solved(pieces) = answer { Some(Puzzle::of(pieces)) } else { None };
    let mut written = None;
    if let (Some(destination), Some(solution)) = (&destination, &solution) {
        destination.write_puzzle(written.insert(destination.place_of(0, &name)?), solution)?;
    }

    let number = tally.map(|tally| if options.distinct { tally.distinct } else { tally.all });
    if options.json {
        let pieces = solution.map(|solution| Layout::of(&solution.pieces, Point::ZERO));
        say_json(&Report { answer: word, reason, count: number, pieces });
        return Ok(status);
    }
    if let Some(reason) = reason {
        warn(format_args!("{}: {}: {reason}", options.shape.display(), word.replace('-', " ")));
    }
    match (number, written, solution) {
        (Some(number), ..) => say(number),
        (_, Some(path), _) => say(plain(path)),
        (.., Some(solution)) => say(puzzle_xml::write(&solution).trim_end()),
        _ => {}
    }
    Ok(status)
}

fn playable(document: Document) -> Result<Target, FormatError> {
    let target = document.into_target()?;
    if let Target::Puzzle(puzzle) = &target {
        check_playable(&puzzle.pieces).map_err(Cause::from)?;
    }
    Ok(target)
}

/// Whether `verify` takes the solution, with settings that may be stricter than the solver's.
fn passes(target: &Target, solution: &[Piece], usual: &Parameters) -> bool {
    let parameters = target.parameters(usual);
    let referee = match target {
        Target::Outline(outline) => Referee::of_outline(outline, solution, &parameters),
        Target::Puzzle(puzzle) => Referee::of_figure(&puzzle.pieces, solution, &parameters),
    };
    referee.judge(solution, parameters.verifier.transform).is_solved()
}
