//! `convert` and `thumbnail`: each figure becomes one file, and a bad one does not stop the rest.

use std::path::PathBuf;

use super::context::fitted;
use super::output::{Destination, plain, say};
use super::{Outcome, Status, worst};
use crate::effort::Effort;
use crate::format::{FileError, bitmap};
use crate::import::Document;
use crate::library::{Library, Opened, Pick, rated, save_puzzle};
use crate::model::Puzzle;
use crate::picture::{self, THUMBNAIL_SIZE};
use crate::storage::{Place, on_disk};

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

pub(super) fn convert(library: &Library, options: &ConvertOptions) -> Outcome {
    options.batch.run(library, Destination::PUZZLES, |destination, file, puzzle| {
        if !(options.library && file.has_ending("xml")) {
            return destination.write_puzzle(file, puzzle);
        }
        file.expect_free(save_puzzle(file, &rated(puzzle.clone(), Effort::UNLIMITED), None, destination.writing))
    })
}

pub(super) fn thumbnail(library: &Library, options: &ThumbnailOptions) -> Outcome {
    options.batch.run(library, Destination::PICTURES, |destination, file, puzzle| {
        let draw = if options.solution { picture::solution_picture } else { picture::thumbnail };
        let picture = draw(&puzzle.pieces, options.size);
        let bytes = if file.has_ending("png") { bitmap::write_png(&picture) } else { Ok(bitmap::write_bmp(&picture)) };
        file.write(&bytes.map_err(|fault| fault.in_file(file))?, destination.writing)
    })
}

impl Batch {
    fn run(
        &self,
        library: &Library,
        endings: [&'static str; 2],
        write: impl Fn(&Destination, &Place, &Puzzle) -> Result<(), FileError>,
    ) -> Outcome {
        // All are read first, since the number of figures decides how the files are named.
        let mut figures: Vec<Result<(String, Pick<Document>), FileError>> = Vec::new();
        for name in self.inputs.iter().map(on_disk) {
            let named = |figure: Pick<Document>| {
                Ok((figure.source.as_ref().map_or(figure.name.clone(), |_| name.stem()), figure))
            };
            match library.open(&name).and_then(Opened::documents) {
                Ok(own) => figures.extend(own.into_iter().map(named)),
                Err(error) => figures.push(Err(error)),
            }
        }
        let destination = Destination::new(&self.output, self.force, figures.len(), endings)?;
        Ok(worst(figures.into_iter().enumerate().map(|(index, figure)| {
            let (stem, figure) = figure?;
            let file = destination.place_of(index, &stem)?;
            write(&destination, &file, &fitted(library, figure)?.puzzle)?;
            say(plain(file));
            Ok(Status::Yes)
        })))
    }
}
