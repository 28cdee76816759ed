//! `trace`: each figure of each picture becomes a puzzle, and a bad picture does not stop the rest.

use std::path::PathBuf;

use serde::Serialize;

use super::output::{check_free, plain, refusal, say, say_json, warn, writing};
use super::progress_bar::Watch;
use super::{Outcome, Status, complain};
use crate::fit::FitQuality;
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::geometry::{Point, signed_degrees};
use crate::import::trace::{Traced, trace};
use crate::library::Library;
use crate::model::{PieceSet, Puzzle};
use crate::storage::{Place, file_stem, on_disk};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// Scans or photos of pages, as PNG, JPEG or BMP
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// The folder that gets one puzzle for each figure that fits
    #[arg(short, long, value_name = "DIR/")]
    output: PathBuf,
    /// The named set that the figures are made of
    #[arg(long, value_name = "SET", default_value = "classic")]
    pieces: String,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(library: &Library, options: &Options) -> Outcome {
    let set = library.data.set_named(&options.pieces).ok_or_else(|| {
        let sets: Vec<&str> = library.data.sets.iter().map(|set| set.name.as_str()).collect();
        refusal(&options.pieces, format!("there is no such piece set; the sets are {}", sets.join(", ")))
    })?;
    let folder = on_disk(&options.output);
    let is_named_as_folder = folder.to_string().ends_with(std::path::is_separator);
    if !folder.is_folder() && (!is_named_as_folder || on_disk(options.output.components()).exists()) {
        return Err(refusal(folder, "this is no folder; name one, with / at the end"));
    }
    let middle = library.data.parameters.game_size / 2.0;
    let (mut status, mut reports) = (Status::Yes, Vec::new());
    for (index, image) in options.images.iter().map(on_disk).enumerate() {
        let traced = Scan { options, image: &image, index }.trace(set, Point::new(middle, middle));
        let error = traced.as_ref().err().map(|error| error.fault.cause.to_string());
        let (own, figures) = traced.unwrap_or_else(|error| (complain(&error), Vec::new()));
        status = status.max(own);
        reports.push(Report { image: image.to_string(), error, figures });
    }
    if options.json {
        say_json(&reports);
    }
    Ok(status)
}

#[derive(Serialize)]
struct Report {
    image: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    figures: Vec<FigureReport>,
}

#[derive(Serialize)]
struct FigureReport {
    number: usize,
    fitted: bool,
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    covered: f64,
    followed: f64,
    deviation: f64,
    place: Pixels,
    scale: f64,
    skew: f64,
}

#[derive(Serialize)]
struct Pixels {
    left: u32,
    top: u32,
    width: u32,
    height: u32,
}

struct Scan<'a> {
    options: &'a Options,
    image: &'a Place,
    /// Among the images.
    index: usize,
}

impl Scan<'_> {
    fn trace(&self, set: &PieceSet, centre: Point) -> Result<(Status, Vec<FigureReport>), FileError> {
        let (picture, image) = (self.image.read_as(bitmap::read)?, self.image);
        let figures = Watch::start(None).watch(|effort| trace(&picture, set, centre, effort)).unwrap_or_default();
        let (mut status, mut reports) = (if figures.is_empty() { Status::No } else { Status::Yes }, Vec::new());
        for (figure, number) in figures.iter().zip(1..) {
            let (mut report, FitQuality { covered, followed, deviation, .. }) =
                (report(figure, number), figure.quality);
            let (Pixels { left, top, width, height }, covered, followed) =
                (&report.place, 100.0 * covered, 100.0 * followed);
            let place = format!("{width} x {height} pixels at ({left}, {top})");
            let quality = format!(
                "covers {covered:.1}%, follows {followed:.0}% of the outline, is at most {deviation:.0} units off"
            );
            match report.fitted.then(|| self.write(figure, number, figures.len())) {
                None => {
                    status = status.max(Status::No);
                    warn(format_args!("{image}: figure {number}, {place}, does not fit: the best attempt {quality}"));
                }
                Some(Ok(file)) if self.options.json => report.file = Some(file.to_string()),
                Some(Ok(file)) => say(plain(format_args!("{file}: {place}, {quality}"))),
                Some(Err(error)) => (status, report.error) = (complain(&error), Some(error.to_string())),
            }
            reports.push(report);
        }
        let fitted = reports.iter().filter(|report| report.fitted).count();
        match figures.len() {
            0 => warn(format_args!("{image}: no figure was found; it must be filled, and stand out from the paper")),
            count if !self.options.json => say(plain(format_args!("{image}: {fitted} of {count} fitted"))),
            _ => {}
        }
        Ok((status, reports))
    }

    /// The names sort by picture and then by figure, and pictures of one name do not clash.
    fn write(&self, figure: &Traced, number: usize, count: usize) -> Result<Place, FileError> {
        let padded = |number: usize, count: usize| format!("{number:0width$}", width = count.to_string().len().max(2));
        let name = self.image.stem();
        let page = padded(self.index + 1, self.options.images.len());
        let path =
            on_disk(&self.options.output).join(format!("{page}-{}-{}.xml", file_stem(&name), padded(number, count)));
        let writing = writing(self.options.force);
        check_free(&path, writing)?;
        let puzzle = Puzzle { title: plain(format_args!("{name} {number}")), ..Puzzle::of(figure.pieces.clone()) };
        path.write(puzzle_xml::write(&puzzle).as_bytes(), writing).map(|()| path)
    }
}

fn report(figure: &Traced, number: usize) -> FigureReport {
    let (place, FitQuality { covered, followed, deviation, is_fit, .. }) = (figure.place(), figure.quality);
    let [left, top, width, height] =
        [place.min.x, place.min.y, place.size().x, place.size().y].map(|value| value.round() as u32);
    let [covered, followed, deviation, scale, skew] =
        [covered, followed, deviation, figure.scale, signed_degrees(figure.pose.degrees)]
            .map(|value| (value * 1e4).round() / 1e4);
    let place = Pixels { left, top, width, height };
    FigureReport { number, fitted: is_fit, file: None, error: None, covered, followed, deviation, place, scale, skew }
}
