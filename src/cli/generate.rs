use std::hash::{BuildHasher as _, RandomState};
use std::path::PathBuf;

use super::output::{Destination, plain, say, warn};
use super::progress_bar::Watch;
use super::{Outcome, Status};
use crate::effort::Effort;
use crate::generate::Generator;
use crate::library::Library;
use crate::storage::Place;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// The same seed gives the same puzzles [default: a new one, which the titles show]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    count: u32,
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
    let destination = Destination::new(&options.output, options.force, count, Destination::PUZZLES)?;
    let paths = (0..count).map(|index| destination.place_of(index, "surprise")).collect::<Result<Vec<Place>, _>>()?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let mut generator = Generator::new(&library.data.classic().pieces, seed);
    let (progress, mut made) = (Watch::start(None), 0);
    while made < count
        && let Some(puzzle) = generator.next(options.rating, Effort::UNLIMITED)
    {
        destination.write_puzzle(&paths[made], &puzzle)?;
        made += 1;
        progress.show(made as f64 / count as f64);
    }
    drop(progress);
    paths[..made].iter().for_each(|path| say(plain(path)));
    if made < count {
        warn(format_args!("gave up after {made} of {count} puzzles: no new figure was found"));
        return Ok(Status::GaveUp);
    }
    Ok(Status::Yes)
}
