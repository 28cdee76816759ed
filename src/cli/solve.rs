//! `solve`: filling a silhouette with pieces, or counting the ways to.

use std::path::PathBuf;
use std::time::Duration;

use super::output::{Destination, argument_error, print_json, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status, problem};
use crate::effort::Effort;
use crate::figure::Figure;
use crate::format::puzzle_xml;
use crate::game::{Layout, Referee};
use crate::geometry::Point;
use crate::import::{Target, fits_roughly};
use crate::library::Library;
use crate::model::{Moves, Overrides, Parameters, Piece, Puzzle};
use crate::solve::{Answer, Filling, Terms, count_fillings, has_cells, list_fillings, solve_on};

const MAX_WRITTEN_SOLUTIONS: u64 = 20_000;

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct Options {
    /// The silhouette: an SVG outline, a board typed as rows of marks such as # and ., or a puzzle, of which only the outline is used
    shape: PathBuf,
    /// A named set, which is scaled to the shape's area, or a file, whose pieces are not
    #[arg(long, value_name = "SET|FILE", default_value = "classic")]
    pieces: PathBuf,
    /// Write the solution to an XML or SVG file, not to standard output
    #[arg(short, long, value_name = "OUT", conflicts_with = "count")]
    output: Option<PathBuf>,
    /// Fill the shape with any of the pieces, not all
    #[arg(long, conflicts_with = "spare_room")]
    some: bool,
    /// Place all the pieces on the cells of a larger shape. It is for pieces such as pentominoes
    #[arg(long)]
    spare_room: bool,
    /// Keep each piece the side up that it is given
    #[arg(long)]
    no_flip: bool,
    /// Keep each piece at the angle that it is given
    #[arg(long)]
    no_turn: bool,
    /// Print just the number of dissections
    #[arg(long, group = "every")]
    count: bool,
    /// Write every solution, into the folder that -o names
    #[arg(long, group = "every", requires = "output")]
    all: bool,
    /// Count as one those that the silhouette's symmetries turn into each other
    #[arg(long, requires = "every")]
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

impl Options {
    /// Returns the terms of the search. A puzzle's limits on the moves apply only if it is solved with its own pieces.
    fn terms(&self, target: &Target) -> Terms {
        let allowed = match target {
            Target::Puzzle(puzzle) if self.pieces == self.shape => puzzle.overrides.moves,
            _ => Moves::ANY,
        };
        let filling = match (self.some, self.spare_room) {
            (true, _) => Filling::Some,
            (_, true) => Filling::SpareRoom,
            _ => Filling::Exact,
        };
        Terms {
            filling,
            moves: Moves { may_flip: allowed.may_flip && !self.no_flip, may_turn: allowed.may_turn && !self.no_turn },
            piece_count: None,
        }
    }
}

struct SearchResult {
    answer: Answer,
    /// The number of solutions, if they were counted to the end.
    number: Option<u64>,
    /// The solutions that are to be written.
    solutions: Vec<Vec<Piece>>,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let name = options.shape.file_stem().unwrap_or_default().to_string_lossy();
    let destination = |count: usize| {
        options
            .output
            .as_deref()
            .map(|path| Destination::new(path, options.force, count, Destination::PUZZLE_ENDINGS))
            .transpose()
    };
    destination(1 + usize::from(options.all))?;
    let progress = ProgressTracker::start(options.time_limit);
    let is_exact = !options.some && !options.spare_room;
    let (target, pieces) = problem::read(library, &options.shape, &options.pieces, is_exact, options.spare_room)?;
    let terms = options.terms(&target);
    let figure = progress.track(|effort| match &target {
        Target::Outline(outline) => Figure::new(outline.clone()),
        Target::Puzzle(puzzle) => Figure::prepared(&puzzle.pieces, effort),
    });
    if options.spare_room && !progress.is_timed_out() && !has_cells(&figure, &pieces) {
        let cause = "--spare-room needs a shape and pieces of the same squares, triangles or hexagons, 4,096 at most";
        return Err(argument_error(options.shape.display(), cause));
    }
    let SearchResult { answer, number, solutions } =
        progress.track(|effort| find(library, options, &target, &figure, &pieces, terms, effort));
    let cause = match number {
        _ if progress.is_timed_out() => "the time limit was reached".to_owned(),
        Some(number) => format!("there are {number} solutions, and --all writes {MAX_WRITTEN_SOLUTIONS} at most"),
        None if options.count || options.all => {
            "the pieces or the outline are too rough for a count to be sure".to_owned()
        }
        None => "no solution was found, nor a proof that there is none".to_owned(),
    };
    if let (Target::Outline(outline), Answer::Impossible(_) | Answer::GaveUp, None) =
        (&target, &answer, number.filter(|&number| number > 0))
        && terms == Terms::default()
        && library.data.set_named(&options.pieces.to_string_lossy()).is_some()
        && progress.track(|effort| fits_roughly(outline, &pieces, effort))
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
        Answer::GaveUp => (Status::GaveUp, "gave-up", Some(cause)),
    };
    let puzzle = |pieces: Vec<Piece>| Puzzle {
        overrides: Overrides { moves: terms.moves, ..Overrides::default() },
        ..Puzzle::of(pieces)
    };
    let mut written = Vec::new();
    if let Some(destination) = destination(solutions.len().max(1))? {
        written = (0..solutions.len()).map(|index| destination.place_of(index, &name)).collect::<Result<_, _>>()?;
        written.iter().zip(solutions).try_for_each(|(file, pieces)| destination.write_puzzle(file, &puzzle(pieces)))?;
    }

    let solution = if let Answer::Solved(pieces) = answer { Some(pieces) } else { None };
    if options.json {
        let pieces = solution.map(|pieces| Layout::of(&pieces, Point::ZERO));
        print_json(&Report { answer: word, reason, count: number, pieces });
        return Ok(status);
    }
    if let Some(reason) = reason {
        warn(format_args!("{}: {}: {reason}", options.shape.display(), word.replace('-', " ")));
    }
    match (number, solution) {
        (Some(number), _) if options.count => print_line(number),
        (_, Some(pieces)) if written.is_empty() => print_line(puzzle_xml::write(&puzzle(pieces)).trim_end()),
        _ => written.iter().for_each(|file| print_line(printable(file))),
    }
    Ok(status)
}

fn find(
    library: &Library,
    options: &Options,
    target: &Target,
    figure: &Figure,
    pieces: &[Piece],
    terms: Terms,
    effort: Effort<'_>,
) -> SearchResult {
    let (gave_up, wants_every) =
        (SearchResult { answer: Answer::GaveUp, number: None, solutions: Vec::new() }, options.count || options.all);
    let solution = match solve_on(figure, pieces, terms, effort) {
        Answer::Solved(solution) => solution,
        answer => {
            return SearchResult { number: (wants_every && answer != Answer::GaveUp).then_some(0), answer, ..gave_up };
        }
    };
    if !wants_every {
        let is_accepted = options.spare_room || passes_referee(target, &solution, &library.data.parameters);
        return if is_accepted {
            SearchResult { answer: Answer::Solved(solution.clone()), number: None, solutions: vec![solution] }
        } else {
            gave_up
        };
    }
    let count = count_fillings(figure, pieces, terms, &solution, effort);
    let number = if options.distinct { count.distinct } else { count.all };
    if !count.is_complete || (options.all && number > MAX_WRITTEN_SOLUTIONS) {
        return SearchResult { number: count.is_complete.then_some(number), ..gave_up };
    }
    let solutions = if options.all {
        list_fillings(figure, pieces, terms, &solution, options.distinct, effort)
    } else {
        Vec::new()
    };
    let is_whole = options.count || solutions.len() as u64 == number;
    if is_whole { SearchResult { answer: Answer::Solved(solution), number: Some(number), solutions } } else { gave_up }
}

/// Whether `verify` would accept `solution`. Its settings may be stricter than the solver's.
fn passes_referee(target: &Target, solution: &[Piece], defaults: &Parameters) -> bool {
    let parameters = Parameters { moves: Moves::ANY, ..target.parameters(defaults) };
    let referee = match target {
        Target::Outline(outline) => Referee::of_outline(outline, solution, &parameters),
        Target::Puzzle(puzzle) => Referee::of_figure(&puzzle.pieces, solution, &parameters),
    };
    referee.judge(solution, parameters.verifier.transform).is_solved()
}
