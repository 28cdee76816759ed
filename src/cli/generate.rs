//! `generate`: new puzzles from a seed.

use std::hash::{BuildHasher as _, RandomState};
use std::path::PathBuf;

use super::inputs::pieces_named;
use super::output::{Destination, argument_error, print_line, printable, warn};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status};
use crate::effort::Effort;
use crate::generate::{Generator, MAX_GENERATED_PIECES, Seed};
use crate::library::Library;
use crate::model::{CLASSIC, PieceSet};
use crate::storage::Place;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The same seed gives the same puzzles. One like w7 gives far more varied tangrams than a plain number
    /// [default: a new one with w, which the titles show]
    #[arg(long, value_name = "SEED")]
    seed: Option<Seed>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    count: u32,
    /// A named set, or a file of pieces
    #[arg(long, value_name = "SET|FILE", default_value = "classic")]
    pieces: PathBuf,
    /// Use any N of its pieces in each puzzle [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..))]
    take: Option<u16>,
    /// From 1 (easy) to 5 (hard) [default: any]
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u8).range(1..=5))]
    rating: Option<u8>,
    /// An XML or SVG file, or a folder with / at the end
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let count = options.count as usize;
    let destination = Destination::new(&options.output, options.force, count, Destination::PUZZLE_ENDINGS)?;
    let paths = (0..count).map(|index| destination.place_of(index, "surprise")).collect::<Result<Vec<Place>, _>>()?;
    let seed = options.seed.unwrap_or_else(|| Seed::wide(RandomState::new().hash_one(()) % Seed::DRAWN_FROM));
    let set = match library.data.set_named(&options.pieces.to_string_lossy()) {
        Some(set) => set.clone(),
        None => {
            PieceSet { name: String::new(), title: String::new(), pieces: pieces_named(library, &options.pieces, 0.0)? }
        }
    };
    let take = options.take.map(usize::from);
    let max_pieces = set.pieces.len().min(MAX_GENERATED_PIECES);
    if take.unwrap_or(set.pieces.len()) > max_pieces {
        return Err(argument_error(
            options.pieces.display(),
            format!("a figure can have {max_pieces} of these pieces at most; say how many with --take"),
        ));
    }
    let mut generator = Generator::of_set(&set, take, seed);
    let (progress, mut made) = (ProgressTracker::start(None), 0);
    while made < count
        && let Some(puzzle) = generator.next(options.rating, Effort::UNLIMITED)
    {
        destination.write_puzzle(&paths[made], &puzzle)?;
        made += 1;
        progress.show(made as f64 / count as f64);
    }
    drop(progress);
    paths[..made].iter().for_each(|path| print_line(printable(path)));
    if made < count {
        warn(format_args!("gave up after {made} of {count} puzzles: no new figure was found"));
        if options.rating.is_some() && (take.is_some() || set.name != CLASSIC) {
            warn("fewer pieces make easier figures, and more make harder ones: see --take");
        }
        return Ok(Status::GaveUp);
    }
    Ok(Status::Yes)
}
