//! `convert` and `thumbnail`: each figure becomes one file, and a bad one does not stop the rest.

use std::path::PathBuf;

use serde::Serialize;

use super::context::{figures, fitted, inputs};
use super::left_out::LeftOut;
use super::output::{Destination, plain, say, say_json};
use super::{Outcome, Status, complain};
use crate::effort::Effort;
use crate::format::{FileError, bitmap};
use crate::import::Document;
use crate::library::{Library, Pick, rated, save_puzzle};
use crate::model::Puzzle;
use crate::picture::{self, THUMBNAIL_SIZE};
use crate::storage::Place;

#[derive(Debug, clap::Args)]
pub(super) struct Batch {
    /// Files, folders of them, or library puzzles
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// A file, whose ending gives the format, or a folder with / at the end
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

#[derive(Default, Serialize)]
struct Report {
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    figures: Vec<FigureReport>,
    left_out: Vec<LeftOut>,
}

#[derive(Default, Serialize)]
struct FigureReport {
    file: Option<String>,
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Batch {
    fn run(
        &self,
        library: &Library,
        endings: [&'static str; 2],
        write: impl Fn(&Destination, &Place, &Puzzle) -> Result<(), FileError>,
    ) -> Outcome {
        // All are read first, since the number of figures decides how the files are named.
        let read = |name: Result<Place, FileError>| {
            let name = name?;
            figures(library, &name, library.open(&name)?).map(|found| (name, found))
        };
        let all: Vec<_> = inputs(&self.inputs, false).into_iter().map(read).collect();
        let count = all.iter().map(|own| own.as_ref().map_or(1, |(_, (figures, _))| figures.len())).sum();
        let destination = Destination::new(&self.output, self.force, count, endings)?;
        let (mut status, mut reports, mut indices) = (Status::Yes, Vec::new(), 0..);
        let written = |index: usize, name: &Place, figure: Pick<Document>| {
            let file =
                destination.place_of(index, &figure.source.as_ref().map_or(figure.name.clone(), |_| name.stem()))?;
            let pick = fitted(library, figure)?;
            write(&destination, &file, &pick.puzzle)?;
            if !self.json {
                say(plain(&file));
            }
            Ok(FigureReport { file: Some(file.to_string()), note: pick.fidelity.remark(), error: None })
        };
        let mut failed = |error: &FileError| {
            status = complain(error);
            Some(error.fault.cause.to_string())
        };
        for input in all {
            reports.push(match input {
                Ok((name, (figures, left_out))) => {
                    let figures = figures.into_iter().zip(&mut indices).map(|(figure, index)| {
                        written(index, &name, figure)
                            .unwrap_or_else(|error| FigureReport { error: failed(&error), ..FigureReport::default() })
                    });
                    Report { input: name.to_string(), error: None, figures: figures.collect(), left_out }
                }
                Err(error) => {
                    indices.next();
                    Report { input: error.file.clone(), error: failed(&error), ..Report::default() }
                }
            });
        }
        if self.json {
            say_json(&reports);
        }
        Ok(status)
    }
}
