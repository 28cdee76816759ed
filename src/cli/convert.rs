//! `convert` and `thumbnail`: each input becomes one file, and a bad one does not stop the rest.

use std::path::{Path, PathBuf};

use super::output::{Destination, plain, say};
use super::progress::Progress;
use super::{Context, Outcome, Status, complain};
use crate::format::{FileError, bitmap};
use crate::model::{Puzzle, check_playable};
use crate::picture::{self, THUMBNAIL_SIZE};
use crate::solve::{Difficulty, Effort};
use crate::store::{files, save_puzzle};

#[derive(Debug, clap::Args)]
pub(super) struct Batch {
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// A file, whose ending gives the format, or a folder with / at the end
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ConvertOptions {
    #[command(flatten)]
    batch: Batch,
    /// Save XML as the Editor does: rated, and with its bitmap beside it
    #[arg(long)]
    library: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct ThumbnailOptions {
    #[command(flatten)]
    batch: Batch,
    /// Pixels a side
    #[arg(long, value_name = "N", default_value_t = THUMBNAIL_SIZE, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    size: u32,
    /// Show the pieces, not just the silhouette
    #[arg(long)]
    solution: bool,
}

pub(super) fn convert(context: &Context, options: &ConvertOptions) -> Outcome {
    options.batch.run(context, Destination::PUZZLES, |destination, path, mut puzzle| {
        if !(options.library && files::has_ending(path, "xml")) {
            return destination.write_puzzle(path, &puzzle);
        }
        puzzle.rating =
            check_playable(&puzzle.pieces).ok().map(|()| Difficulty::of(&puzzle.pieces, Effort::UNLIMITED).rating());
        save_puzzle(path, &puzzle, destination.existing)
    })
}

pub(super) fn thumbnail(context: &Context, options: &ThumbnailOptions) -> Outcome {
    options.batch.run(context, Destination::PICTURES, |destination, path, puzzle| {
        let draw = if options.solution { picture::solution_picture } else { picture::thumbnail };
        let picture = draw(&puzzle.pieces, options.size);
        let bytes =
            if files::has_ending(path, "png") { bitmap::write_png(&picture) } else { Ok(bitmap::write_bmp(&picture)) };
        files::write(path, &bytes.map_err(|fault| fault.in_file(path.display()))?, destination.existing)
    })
}

impl Batch {
    fn run(
        &self,
        context: &Context,
        endings: [&'static str; 2],
        write: impl Fn(&Destination<'_>, &Path, Puzzle) -> Result<(), FileError>,
    ) -> Outcome {
        let destination = Destination::new(&self.output, self.force, self.inputs.len(), endings)?;
        let one = |index: usize, input: &Path| -> Outcome {
            let filled = |effort: Effort<'_>| {
                context.read(input, |document| document.into_puzzle(context.data.classic(), effort))
            };
            let puzzle = Progress::start(None).watch(filled)?;
            let path = destination.path_of(index, &input.file_stem().unwrap_or_default().to_string_lossy())?;
            write(&destination, &path, puzzle)?;
            say(plain(path.display()));
            Ok(Status::Yes)
        };
        let statuses = self
            .inputs
            .iter()
            .enumerate()
            .map(|(index, input)| one(index, input).unwrap_or_else(|error| complain(&error)));
        Ok(statuses.max().unwrap_or(Status::Yes))
    }
}
