//! Batch conversion: each figure of each input becomes one file, and a bad input does not stop the rest.

use std::path::PathBuf;

use serde::Serialize;

use super::collections::{Input, open_all};
use super::inputs::{expand_folders, figures, fitted};
use super::left_out::LeftOut;
use super::output::{Destination, print_json, print_line, printable};
use super::{Outcome, Status, report_error};
use crate::format::FileError;
use crate::import::Document;
use crate::library::{Library, Pick};
use crate::model::Puzzle;
use crate::storage::Place;

#[derive(Debug, clap::Args)]
pub(super) struct Batch {
    /// Files, folders of them, or the names of library puzzles, categories and packs
    #[arg(required = true, value_name = "IN")]
    inputs: Vec<PathBuf>,
    /// A file, whose ending gives the format, or a folder with / at the end
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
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

/// An input that has been read into figures.
struct ReadInput {
    name: Place,
    stem: String,
    figures: Vec<Pick<Document>>,
    left_out: Vec<LeftOut>,
}

impl Batch {
    pub fn run(
        &self,
        library: &Library,
        endings: &[&'static str],
        write: impl Fn(&Destination, &Place, &Puzzle) -> Result<(), FileError>,
    ) -> Outcome {
        // All are read first, since the number of figures decides how the files are named.
        let read = |input: Result<Input, FileError>| {
            let Input { name, stem, opened } = input?;
            figures(library, &name, opened).map(|(figures, left_out)| ReadInput { name, stem, figures, left_out })
        };
        let opened = |name: Result<Place, FileError>| {
            name.map_or_else(|error| vec![Err(error)], |name| open_all(library, &name))
        };
        let all: Vec<_> = expand_folders(&self.inputs, false).into_iter().flat_map(opened).map(read).collect();
        let count = all.iter().map(|input| input.as_ref().map_or(1, |input| input.figures.len())).sum();
        let destination = Destination::new(&self.output, self.force, count, endings)?;
        let (mut status, mut reports, mut indices) = (Status::Yes, Vec::new(), 0..);
        let written = |index: usize, stem: &str, figure: Pick<Document>| {
            let file = destination.place_of(index, if figure.source.is_some() { stem } else { &figure.name })?;
            let pick = fitted(library, figure)?;
            write(&destination, &file, &pick.puzzle)?;
            if !self.json {
                print_line(printable(&file));
            }
            Ok(FigureReport {
                file: Some(file.to_string()),
                note: pick.fidelity.remark().map(|remark| remark.to_string()),
                error: None,
            })
        };
        let mut failed = |error: &FileError| {
            status = report_error(error);
            Some(error.fault.cause.to_string())
        };
        for input in all {
            reports.push(match input {
                Ok(ReadInput { name, stem, figures, left_out }) => {
                    let figures = figures.into_iter().zip(&mut indices).map(|(figure, index)| {
                        written(index, &stem, figure)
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
            print_json(&reports);
        }
        Ok(status)
    }
}
