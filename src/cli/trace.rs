//! `trace`: each figure of each picture becomes a puzzle, and a bad picture does not stop the rest.

use std::path::PathBuf;

use serde::Serialize;

use super::inputs::expand_folders;
use super::left_out::{LeftOut, Region, page_name, report_left_out};
use super::output::{argument_error, check_free, print_json, print_line, printable, warn, writing};
use super::progress_bar::ProgressTracker;
use super::{Outcome, Status, report_error};
use crate::fit::FitQuality;
use crate::format::pages::Pages;
use crate::format::{FileError, puzzle_xml};
use crate::geometry::{Point, signed_degrees};
use crate::import::trace::{Traced, trace};
use crate::library::Library;
use crate::model::{PieceSet, Puzzle};
use crate::storage::{Place, file_stem, on_disk};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// Scans, photos or screenshots, as PNG, JPEG, GIF, WebP, TIFF, BMP or PDF; or folders of those
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// The folder that gets one puzzle for each figure that fits
    #[arg(short, long, value_name = "DIR/")]
    output: PathBuf,
    /// The named set that the figures are made of
    #[arg(long, value_name = "SET", default_value = "classic")]
    pieces: String,
    /// Also write the figures that fit, but may not be meant as figures
    #[arg(long)]
    unsure: bool,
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
        argument_error(&options.pieces, format!("there is no such piece set; the sets are {}", sets.join(", ")))
    })?;
    let folder = on_disk(&options.output);
    let is_named_as_folder = folder.to_string().ends_with(std::path::is_separator);
    if !folder.is_folder() && (!is_named_as_folder || on_disk(options.output.components()).exists()) {
        return Err(argument_error(folder, "this is no folder; name one, with / at the end"));
    }
    let (middle, images) = (library.data.parameters.game_size / 2.0, expand_folders(&options.images, true));
    let (mut status, mut reports, count) = (Status::Yes, Vec::new(), images.len());
    for (image, ordinal) in images.into_iter().zip(1..) {
        let traced = image.and_then(|image| {
            ImageTracer { options, image, prefix: padded(ordinal, count) }.trace(set, Point::new(middle, middle))
        });
        let (image_status, report) = traced.unwrap_or_else(|error| {
            let cause = Some(error.fault.cause.to_string());
            (report_error(&error), Report { image: error.file, error: cause, ..Report::default() })
        });
        status = status.max(image_status);
        reports.push(report);
    }
    if options.json {
        print_json(&reports);
    }
    Ok(status)
}

#[derive(Default, Serialize)]
struct Report {
    image: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    figures: Vec<FigureReport>,
    left_out: Vec<LeftOut>,
}

#[derive(Serialize)]
struct FigureReport {
    number: usize,
    page: usize,
    fitted: bool,
    unsure: bool,
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    note: Option<String>,
    covered: f64,
    followed: f64,
    deviation: f64,
    place: Region,
    scale: f64,
    skew: f64,
}

struct ImageTracer<'a> {
    options: &'a Options,
    image: Place,
    /// The image's padded number, which starts its files' names. So they sort by image, and images of one name do not
    /// clash.
    prefix: String,
}

impl ImageTracer<'_> {
    fn trace(&self, set: &PieceSet, centre: Point) -> Result<(Status, Report), FileError> {
        let (bytes, image) = (self.image.read()?, &self.image);
        let pages = Pages::open(&bytes).map_err(|fault| fault.in_file(image))?;
        let (mut status, mut report) = (Status::Yes, Report { image: image.to_string(), ..Report::default() });
        let (mut figures, count) = (Vec::new(), pages.count());
        for page in 1..=count {
            match pages.picture(page - 1) {
                Ok(picture) => {
                    let traced = ProgressTracker::start(None)
                        .track(|effort| trace(&picture, set, centre, effort))
                        .unwrap_or_default();
                    report.left_out.extend(report_left_out(
                        page_name(image, page, count > 1),
                        page,
                        &traced.left_out,
                        "pixels",
                    ));
                    figures.extend(traced.figures.into_iter().map(|figure| (page, figure)));
                }
                Err(fault) => {
                    report.error.get_or_insert(fault.cause.to_string());
                    status = report_error(&fault.in_file(image));
                }
            }
        }
        for ((page, figure), number) in figures.iter().zip(1..) {
            let mut figure_report = FigureReport::of(figure, number, *page);
            figure_report.fitted |= figure_report.unsure && self.options.unsure;
            status = status.max(self.write_and_report(
                figure,
                &mut figure_report,
                figures.len(),
                &page_name(image, *page, count > 1),
            ));
            report.figures.push(figure_report);
        }
        let fitted = report.figures.iter().filter(|figure| figure.fitted).count();
        match figures.len() {
            0 if report.error.is_none() => {
                warn(format_args!(
                    "{image}: no figure was found; it must be made of the whole set, and stand out from the paper"
                ));
            }
            count @ 1.. if !self.options.json => {
                print_line(printable(format_args!("{image}: {fitted} of {count} fitted")));
            }
            _ => {}
        }
        Ok((status.max(if figures.is_empty() { Status::No } else { Status::Yes }), report))
    }

    /// Writes `figure` as a puzzle if `report` says that it is fitted, prints the result, and completes `report`.
    /// `count` is the number of figures in the image.
    fn write_and_report(&self, figure: &Traced, report: &mut FigureReport, count: usize, page: &str) -> Status {
        let FitQuality { covered, followed, deviation, is_fit, .. } = figure.quality;
        let (number, place, covered, followed) =
            (report.number, report.place.in_words("pixels"), 100.0 * covered, 100.0 * followed);
        let quality =
            format!("covers {covered:.1}%, follows {followed:.0}% of the outline, is at most {deviation:.0} units off");
        match (is_fit, &report.note) {
            (false, None) => {
                warn(format_args!("{page}: figure {number}, {place}, does not fit: the best attempt {quality}"));
            }
            (false, Some(note)) => {
                warn(format_args!(
                    "{page}: figure {number}, {place}, does not fit: the best attempt {quality}; {note}"
                ));
            }
            (true, Some(note)) if !report.fitted => {
                warn(format_args!(
                    "{page}: figure {number}, {place}, is unsure, and is written only with --unsure: {note}"
                ));
            }
            (true, Some(note)) => warn(format_args!("{page}: figure {number}, {place}: {note}")),
            (true, None) => {}
        }
        match report.fitted.then(|| self.write(figure, number, count)) {
            None => return Status::No,
            Some(Ok(file)) if self.options.json => report.file = Some(file.to_string()),
            Some(Ok(file)) => print_line(printable(format_args!("{file}: {place}, {quality}"))),
            Some(Err(error)) => {
                report.error = Some(error.to_string());
                return report_error(&error);
            }
        }
        Status::Yes
    }

    fn write(&self, figure: &Traced, number: usize, count: usize) -> Result<Place, FileError> {
        let name = self.image.stem();
        let path = on_disk(&self.options.output).join(format!(
            "{}-{}-{}.xml",
            self.prefix,
            file_stem(&name),
            padded(number, count)
        ));
        let writing = writing(self.options.force);
        check_free(&path, writing)?;
        let puzzle = Puzzle { title: printable(format_args!("{name} {number}")), ..Puzzle::of(figure.pieces.clone()) };
        path.write(puzzle_xml::write(&puzzle).as_bytes(), writing).map(|()| path)
    }
}

fn padded(number: usize, count: usize) -> String {
    format!("{number:0width$}", width = count.to_string().len().max(2))
}

impl FigureReport {
    fn of(figure: &Traced, number: usize, page: usize) -> Self {
        let FitQuality { covered, followed, deviation, .. } = figure.quality;
        let [covered, followed, deviation, scale, skew] =
            [covered, followed, deviation, figure.scale, signed_degrees(figure.pose.degrees)]
                .map(|value| (value * 1e4).round() / 1e4);
        let (fitted, note, place) =
            (figure.is_puzzle(), figure.note().map(|note| note.to_string()), Region::of(figure.place()));
        let unsure = figure.doubt.is_some();
        Self {
            number,
            page,
            fitted,
            unsure,
            file: None,
            error: None,
            note,
            covered,
            followed,
            deviation,
            place,
            scale,
            skew,
        }
    }
}
