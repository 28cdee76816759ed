//! `trace`: each figure of each picture becomes a puzzle, and a bad picture does not stop the rest.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::output::{check_free, existing, plain, say, say_json, warn};
use super::progress::Progress;
use super::{Context, Outcome, Status, complain};
use crate::format::{FileError, bitmap, puzzle_xml};
use crate::geometry::{Point, signed_degrees};
use crate::import::trace::{Traced, trace};
use crate::model::{PieceSet, Puzzle};
use crate::store::{file_stem, files};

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

pub(super) fn run(context: &Context, options: &Options) -> Outcome {
    let set = context.data.set_named(&options.pieces).ok_or_else(|| {
        let sets: Vec<&str> = context.data.sets.iter().map(|set| set.name.as_str()).collect();
        FileError::new(&options.pieces, format!("there is no such piece set; the sets are {}", sets.join(", ")))
    })?;
    let folder = &options.output;
    let is_named_as_folder = folder.to_string_lossy().ends_with(std::path::is_separator);
    if !files::is_folder(folder) && (!is_named_as_folder || files::exists(folder.components().as_path())) {
        return Err(FileError::new(folder.display(), "this is no folder; name one, with / at the end"));
    }
    let middle = context.data.parameters.game_size / 2.0;
    let (mut status, mut reports) = (Status::Yes, Vec::new());
    for (index, image) in options.images.iter().enumerate() {
        let page = Page { options, image, index };
        let (own, report) = page.trace(set, Point::new(middle, middle)).unwrap_or_else(|error| {
            (complain(&error), json!({ "image": image.to_string_lossy(), "error": error.fault.cause, "figures": [] }))
        });
        status = status.max(own);
        reports.push(report);
    }
    if options.json {
        say_json(&Value::Array(reports));
    }
    Ok(status)
}

struct Page<'a> {
    options: &'a Options,
    image: &'a Path,
    /// Among the images.
    index: usize,
}

impl Page<'_> {
    fn trace(&self, set: &PieceSet, centre: Point) -> Result<(Status, Value), FileError> {
        let picture = files::read_as(self.image, bitmap::read)?;
        let figures = Progress::start(None).watch(|effort| trace(&picture, set, centre, effort)).unwrap_or_default();
        let image = self.image.display();
        let (mut status, mut reports) = (if figures.is_empty() { Status::No } else { Status::Yes }, Vec::new());
        for (figure, number) in figures.iter().zip(1..) {
            let mut report = report(figure, number);
            if !figure.closeness.is_fit {
                status = status.max(Status::No);
                warn(format_args!(
                    "{image}: figure {number}, {}, does not fit: the best attempt {}",
                    place(figure),
                    figure.closeness
                ));
                reports.push(report);
                continue;
            }
            match self.write(figure, number, figures.len()) {
                Ok(path) if self.options.json => report["file"] = json!(path.to_string_lossy()),
                Ok(path) => say(plain(format_args!("{}: {}, {}", path.display(), place(figure), figure.closeness))),
                Err(error) => {
                    status = complain(&error);
                    report["error"] = json!(error.to_string());
                }
            }
            reports.push(report);
        }
        let fitted = figures.iter().filter(|figure| figure.closeness.is_fit).count();
        match figures.len() {
            0 => {
                warn(format_args!("{image}: no figure was found; it must be filled, and stand out from the paper"));
            }
            count if !self.options.json => say(plain(format_args!("{image}: {fitted} of {count} fitted"))),
            _ => {}
        }
        Ok((status, json!({ "image": self.image.to_string_lossy(), "figures": reports })))
    }

    /// The names sort by picture and then by figure, and pictures of one name do not clash.
    fn write(&self, figure: &Traced, number: usize, count: usize) -> Result<PathBuf, FileError> {
        let padded = |number: usize, count: usize| format!("{number:0width$}", width = count.to_string().len().max(2));
        let name = self.image.file_stem().unwrap_or_default().to_string_lossy();
        let page = padded(self.index + 1, self.options.images.len());
        let path = self.options.output.join(format!("{page}-{}-{}.xml", file_stem(&name), padded(number, count)));
        let existing = existing(self.options.force);
        check_free(&path, existing)?;
        let puzzle = Puzzle { title: plain(format_args!("{name} {number}")), ..Puzzle::of(figure.pieces.clone()) };
        files::write(&path, puzzle_xml::write(&puzzle).as_bytes(), existing).map(|()| path)
    }
}

/// Left, top, width and height, in pixels.
fn pixels(figure: &Traced) -> [u32; 4] {
    let place = figure.place();
    [place.min.x, place.min.y, place.size().x, place.size().y].map(|value| value.round() as u32)
}

fn place(figure: &Traced) -> String {
    let [left, top, width, height] = pixels(figure);
    format!("{width} x {height} pixels at ({left}, {top})")
}

fn report(figure: &Traced, number: usize) -> Value {
    let rounded = |value: f64| (value * 1e4).round() / 1e4;
    let [left, top, width, height] = pixels(figure);
    json!({
        "number": number,
        "fitted": figure.closeness.is_fit,
        "file": null,
        "covered": rounded(figure.closeness.covered),
        "followed": rounded(figure.closeness.followed),
        "deviation": rounded(figure.closeness.deviation),
        "place": { "left": left, "top": top, "width": width, "height": height },
        "scale": rounded(figure.scale),
        "skew": rounded(signed_degrees(figure.pose.degrees)),
    })
}
