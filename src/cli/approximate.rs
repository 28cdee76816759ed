//! `approximate` and `cut`: puzzles of any shape.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use serde::Serialize;

use super::inputs::pieces_named;
use super::output::{Destination, argument_error, print_json, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status, report_error};
use crate::effort::Effort;
use crate::fit::{MAX_RESEMBLING_PIECES, Resemblance, ResemblanceRequest};
use crate::format::FileError;
use crate::generate::{MAX_CUT_PIECES, MIN_CUT_PIECES, cut_shape};
use crate::geometry::{Outline, Point};
use crate::import::{Underlay, shape_of_letters};
use crate::library::{Library, importable_files, rated};
use crate::model::{CLASSIC_AREA, ColourScheme, Piece, Puzzle, silhouette, total_area};
use crate::storage::{Place, on_disk};

/// The value of `--pieces` that stands for two classic sets, unless the user has a set of this name.
const TWO_SETS: &str = "two-sets";
/// The value of `--colours` that takes them from the shape's picture.
const PICTURE: &str = "picture";

#[derive(Debug, clap::Args)]
struct Common {
    /// Pictures, drawings or puzzles, or folders of them
    #[arg(required = true, value_name = "SHAPE")]
    shapes: Vec<PathBuf>,
    /// Each SHAPE is a few letters, and no file
    #[arg(long)]
    letters: bool,
    /// A palette, or the picture's own colours, which are the default if it has several
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        value_parser = PossibleValuesParser::new([PICTURE].into_iter().chain(ColourScheme::ALL.map(ColourScheme::name)))
    )]
    colours: Option<String>,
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
    /// A named set, two-sets for two classic ones, or a file whose pieces are used
    #[arg(long, value_name = "SET", default_value = "classic")]
    pieces: PathBuf,
    /// How many different figures to make of each shape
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
    /// How many different dissections to make of each shape
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    count: u32,
}

#[derive(Default, Serialize)]
struct Report {
    /// The shape that the puzzle was made of, if the command was given several.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    file: Option<String>,
    rating: Option<u8>,
    /// The share of the shape that the pieces cover. `None` for `cut`, whose pieces are the shape itself.
    covered: Option<f64>,
}

/// A shape to make puzzles of.
struct Subject {
    /// The shape at the classic area, centred on the origin.
    shape: Outline,
    name: String,
    /// The picture that the shape was found in, lying under `shape`.
    picture: Option<Underlay>,
}

/// The puzzles that have been made of one shape.
struct Made {
    /// The pieces of each puzzle, and the share of the shape that they cover.
    figures: Vec<(Vec<Piece>, Option<f64>)>,
    /// Why there are fewer puzzles than were asked for, and the status that this gives.
    shortfall: Option<(Status, String)>,
}

impl Common {
    /// Has `make` make `count` puzzles of each shape, and writes them. A bad shape does not stop the rest.
    fn run(&self, library: &Library, count: u32, make: impl Fn(&Outline, &Place) -> Made) -> Outcome {
        let given: Vec<Place> = self.shapes.iter().map(on_disk).collect();
        let is_folder = |name: &Place| !self.letters && name.is_folder();
        let is_batch = given.len() > 1 || given.iter().any(is_folder);
        let expanded = |name: Place| match is_folder(&name).then(|| importable_files(&name)) {
            Some(Ok(files)) => files.into_iter().map(|file| (file, None)).collect(),
            Some(Err(error)) => vec![(name, Some(error))],
            None => vec![(name, None)],
        };
        let (inputs, count): (Vec<_>, _) = (given.into_iter().flat_map(expanded).collect(), count as usize);
        let destination =
            Destination::new(&self.output, self.force, count * inputs.len(), Destination::PUZZLE_ENDINGS)?;
        let (mut status, mut reports) = (Status::Yes, Vec::new());
        for (index, (name, fault)) in inputs.into_iter().enumerate() {
            let input = is_batch.then(|| name.to_string());
            let written = fault.map_or_else(|| self.subject(library, &name), Err).and_then(|subject| {
                let place_of = |number: usize| destination.place_of(index * count + number, &subject.name);
                let places: Vec<Place> = (0..count).map(place_of).collect::<Result<_, _>>()?;
                let Made { figures, shortfall } = make(&subject.shape, &name);
                for ((mut pieces, covered), place) in figures.into_iter().zip(places) {
                    self.paint(&mut pieces, &subject, middle(library));
                    let puzzle = rated(Puzzle { title: subject.name.clone(), ..Puzzle::of(pieces) }, Effort::UNLIMITED);
                    destination.write_puzzle(&place, &puzzle)?;
                    if !self.json {
                        print_line(printable(&place));
                    }
                    let file = Some(place.to_string());
                    reports.push(Report { input: input.clone(), error: None, file, rating: puzzle.rating, covered });
                }
                Ok(shortfall)
            });
            let (outcome, error) = match written {
                Ok(None) => continue,
                Ok(Some((outcome, reason))) => {
                    warn(format_args!("{name}: {reason}"));
                    (outcome, reason)
                }
                Err(error) if is_batch => (report_error(&error), error.fault.cause.to_string()),
                Err(error) => return Err(error),
            };
            status = status.max(outcome);
            reports.extend(is_batch.then(|| Report { input, error: Some(error), ..Report::default() }));
        }
        if self.json {
            print_json(&reports);
        }
        Ok(status)
    }

    fn subject(&self, library: &Library, name: &Place) -> Result<Subject, FileError> {
        let subject = if self.letters {
            let text = name.to_string();
            let shape = shape_of_letters(&text).map_err(|cause| cause.in_file(&text))?;
            Subject { shape, name: text.trim().to_owned(), picture: None }
        } else {
            let pick = library.open(name)?.shape()?;
            for change in &pick.puzzle.changes {
                warn(format_args!("{}: {change}", pick.label));
            }
            let outline = pick.puzzle.outline();
            let picture = pick.puzzle.picture.map(|picture| picture.sized_with(&outline, CLASSIC_AREA, Point::ZERO));
            Subject { shape: outline.sized(CLASSIC_AREA, Point::ZERO), name: pick.name, picture }
        };
        if self.colours.as_ref().is_some_and(|colours| colours.eq_ignore_ascii_case(PICTURE))
            && subject.picture.as_ref().is_none_or(|picture| picture.colours.is_none())
        {
            warn(format_args!("{name}: it has no colours to take, so the pieces keep their own"));
        }
        Ok(subject)
    }

    /// Colours the `pieces` of a figure of `subject`, whose shape was laid at `centre`, as `--colours` asks.
    fn paint(&self, pieces: &mut [Piece], subject: &Subject, centre: Point) {
        let area = total_area(pieces);
        let placed = |picture: &Underlay| picture.sized_with(&subject.shape, area, centre).colours;
        if let Some(scheme) = self.colours.as_deref().and_then(ColourScheme::named) {
            scheme.paint(pieces);
        } else if let Some(colours) = subject.picture.as_ref().and_then(placed) {
            colours.paint(pieces);
        }
    }
}

fn middle(library: &Library) -> Point {
    Point::new(1.0, 1.0) * (library.data.parameters.game_size / 2.0)
}

pub(super) fn approximate(library: &Library, options: &ApproximateOptions) -> Outcome {
    let is_doubled =
        options.pieces.as_os_str().eq_ignore_ascii_case(TWO_SETS) && library.data.set_named(TWO_SETS).is_none();
    let pieces =
        if is_doubled { library.data.two_sets() } else { pieces_named(library, &options.pieces, CLASSIC_AREA)? };
    if !ResemblanceRequest::can_use(&pieces) {
        return Err(argument_error(
            options.pieces.display(),
            format!("it has more than {MAX_RESEMBLING_PIECES} pieces, or too many corners"),
        ));
    }
    options.common.run(library, options.count, |shape, _| {
        let (shape, wanted) = (shape.sized(total_area(&pieces), middle(library)), options.count as usize);
        let mut request = ResemblanceRequest::new(shape, &pieces, options.common.seed);
        let (progress, mut found): (_, Vec<Resemblance>) = (ProgressTracker::start(None), Vec::new());
        while found.len() < wanted
            && let Some(figure) = request.nearest(Effort::UNLIMITED)
        {
            request.earlier.push(figure.pieces.clone());
            found.push(figure);
            progress.show(found.len() as f64 / wanted as f64);
        }
        let reason = format!("gave up after {} of {wanted} figures: no other tidy one was found", found.len());
        let shortfall = (found.len() < wanted).then_some((Status::GaveUp, reason));
        Made { figures: found.into_iter().map(|figure| (figure.pieces, Some(figure.covered))).collect(), shortfall }
    })
}

pub(super) fn cut(library: &Library, options: &CutOptions) -> Outcome {
    options.common.run(library, options.count, |shape, name| {
        let seeds = (0..options.count).map(|number| options.common.seed.wrapping_add(number.into()));
        let cuts = seeds.map(|seed| cut_shape(shape, options.into as usize, middle(library), seed, Effort::UNLIMITED));
        match cuts.collect::<Result<Vec<_>, _>>() {
            Ok(cuts) => {
                let cut = cuts.first().map_or(0, |pieces| silhouette(pieces).rings.len());
                if let Some(count) = shape.rings.len().checked_sub(cut).filter(|&count| count > 0) {
                    warn(format_args!("{name}: holes and parts that are too small to play with are left out: {count}"));
                }
                Made { figures: cuts.into_iter().map(|pieces| (pieces, None)).collect(), shortfall: None }
            }
            Err(reason) => Made { figures: Vec::new(), shortfall: Some((Status::No, reason.to_string())) },
        }
    })
}
