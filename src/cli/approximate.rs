//! `approximate` and `cut`: puzzles of any shape.

use std::path::PathBuf;

use serde::Serialize;

use super::inputs::pieces_named;
use super::output::{Destination, argument_error, print_json, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status};
use crate::effort::Effort;
use crate::fit::{MAX_RESEMBLING_PIECES, Resemblance, ResemblanceRequest};
use crate::format::FileError;
use crate::generate::{MAX_CUT_PIECES, MIN_CUT_PIECES, cut_shape};
use crate::geometry::{Outline, Point};
use crate::import::shape_of_letters;
use crate::library::{Library, rated};
use crate::model::{CLASSIC_AREA, Piece, Puzzle, silhouette, total_area};
use crate::storage::{Place, on_disk};

#[derive(Debug, clap::Args)]
struct Common {
    /// A picture, a drawing or a puzzle
    #[arg(value_name = "SHAPE")]
    shape: PathBuf,
    /// SHAPE is a few letters, and no file
    #[arg(long)]
    letters: bool,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// A folder with / at the end, or an XML or SVG file for one puzzle
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ApproximateOptions {
    #[command(flatten)]
    common: Common,
    /// A named set, or a file whose pieces are used
    #[arg(long, value_name = "SET", default_value = "classic")]
    pieces: PathBuf,
    /// How many different figures to make
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..=100))]
    count: u32,
}

#[derive(Debug, clap::Args)]
pub(super) struct CutOptions {
    #[command(flatten)]
    common: Common,
    /// How many pieces to cut it into
    #[arg(
        long,
        value_name = "N",
        value_parser = clap::value_parser!(u32).range(MIN_CUT_PIECES as i64..=MAX_CUT_PIECES as i64)
    )]
    into: u32,
    /// How many different dissections to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    count: u32,
}

#[derive(Serialize)]
struct Report {
    file: String,
    rating: Option<u8>,
    /// The share of the shape that the pieces cover. `None` for `cut`, whose pieces are the shape itself.
    covered: Option<f64>,
}

/// A shape to make puzzles of, and the files that those are written to.
struct ShapeTask {
    shape: Outline,
    name: String,
    destination: Destination,
    places: Vec<Place>,
    is_json: bool,
}

impl ShapeTask {
    fn of(library: &Library, options: &Common, count: u32) -> Result<Self, FileError> {
        let destination =
            Destination::new(&options.output, options.force, count as usize, Destination::PUZZLE_ENDINGS)?;
        let (shape, name) = if options.letters {
            let text = options.shape.to_string_lossy();
            (shape_of_letters(&text).map_err(|cause| cause.in_file(&text))?, text.trim().to_owned())
        } else {
            let pick = library.open(&on_disk(&options.shape))?.shape()?;
            for change in &pick.puzzle.changes {
                warn(format_args!("{}: {change}", pick.label));
            }
            (pick.puzzle.outline().sized(CLASSIC_AREA, Point::ZERO), pick.name)
        };
        let places = (0..count as usize).map(|index| destination.place_of(index, &name)).collect::<Result<_, _>>()?;
        Ok(Self { shape, name, destination, places, is_json: options.json })
    }

    fn write(&self, all: impl Iterator<Item = (Vec<Piece>, Option<f64>)>) -> Result<(), FileError> {
        let mut reports = Vec::new();
        for ((pieces, covered), place) in all.zip(&self.places) {
            let puzzle = rated(Puzzle { title: self.name.clone(), ..Puzzle::of(pieces) }, Effort::UNLIMITED);
            self.destination.write_puzzle(place, &puzzle)?;
            if !self.is_json {
                print_line(printable(place));
            }
            reports.push(Report { file: place.to_string(), rating: puzzle.rating, covered });
        }
        if self.is_json {
            print_json(&reports);
        }
        Ok(())
    }
}

fn middle(library: &Library) -> Point {
    Point::new(1.0, 1.0) * (library.data.parameters.game_size / 2.0)
}

pub(super) fn approximate(library: &Library, options: &ApproximateOptions) -> Outcome {
    let pieces = pieces_named(library, &options.pieces, CLASSIC_AREA)?;
    if !ResemblanceRequest::can_use(&pieces) {
        return Err(argument_error(
            options.pieces.display(),
            format!("it has more than {MAX_RESEMBLING_PIECES} pieces, or too many corners"),
        ));
    }
    let task = ShapeTask::of(library, &options.common, options.count)?;
    let mut request =
        ResemblanceRequest::new(task.shape.sized(total_area(&pieces), middle(library)), &pieces, options.common.seed);
    let (progress, mut found): (_, Vec<Resemblance>) = (ProgressTracker::start(None), Vec::new());
    while found.len() < task.places.len()
        && let Some(figure) = request.nearest(Effort::UNLIMITED)
    {
        request.earlier.push(figure.pieces.clone());
        found.push(figure);
        progress.show(found.len() as f64 / task.places.len() as f64);
    }
    drop(progress);
    found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let count = found.len();
    task.write(found.into_iter().map(|figure| (figure.pieces, Some(figure.covered))))?;
    if count < task.places.len() {
        warn(format_args!("gave up after {count} of {} figures: no other tidy one was found", task.places.len()));
        return Ok(Status::GaveUp);
    }
    Ok(Status::Yes)
}

pub(super) fn cut(library: &Library, options: &CutOptions) -> Outcome {
    let task = ShapeTask::of(library, &options.common, options.count)?;
    let seeds = (0..options.count).map(|number| options.common.seed.wrapping_add(number.into()));
    let cuts =
        seeds.map(|seed| cut_shape(&task.shape, options.into as usize, middle(library), seed, Effort::UNLIMITED));
    match cuts.collect::<Result<Vec<_>, _>>() {
        Ok(cuts) => {
            let cut = cuts.first().map_or(0, |pieces| silhouette(pieces).rings.len());
            if let Some(count) = task.shape.rings.len().checked_sub(cut).filter(|&count| count > 0) {
                let name = options.common.shape.display();
                warn(format_args!("{name}: holes and parts that are too small to play with are left out: {count}"));
            }
            task.write(cuts.into_iter().map(|pieces| (pieces, None))).map(|()| Status::Yes)
        }
        Err(reason) => {
            warn(format_args!("{}: {reason}", options.common.shape.display()));
            Ok(Status::No)
        }
    }
}
