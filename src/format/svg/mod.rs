//! SVG: the shapes that it fills and the lines that it strokes. Nothing that a file refers to is opened.
//!
//! usvg would be shorter, but it works in `f32`, which `verify --exact` would notice; it tidies away the
//! points that `check --convex` judges; it has no line numbers; and it drops a bad element without a word.

mod css;
mod reader;
mod rings;
mod sheet;
mod style;
mod transform;
mod viewport;

use std::borrow::Cow;
use std::io::Read as _;

use super::drawn::Drawn;
use super::limits::{self, Limit};
use super::xml::{XmlWriter, decimal};
use super::{Cause, FormatError};
use crate::geometry::{Bounds, Segment};
use crate::model::{Element, Extras, Piece, bounds, thickness};

pub struct Drawing {
    /// Most drawings have one. None is empty.
    pub slides: Vec<Slide>,
    /// What it shows, where it says.
    pub page: Option<Bounds>,
    /// That of its root.
    pub line: usize,
}

#[derive(Default)]
pub struct Slide {
    /// The filled ones, in the order in which they are painted.
    pub shapes: Vec<Drawn>,
    pub strokes: Vec<Segment>,
}

pub fn is_root(root: &Element) -> bool {
    root.local_name() == "svg"
}

/// The bytes within an `.svgz` file. Any others stay as they are.
pub fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, FormatError> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes.into());
    }
    let mut own = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut own)
        .map_err(|_| Cause::BrokenGzip)?;
    if own.len() as u64 > limits::FILE_BYTES { Err(Cause::TooLarge.into()) } else { Ok(own.into()) }
}

impl Drawing {
    pub fn of(root: &Element) -> Result<Self, FormatError> {
        let page = viewport::page(root);
        let mut slides = reader::slides(root, page)?;
        slides.retain(|slide| !slide.shapes.is_empty() || !slide.strokes.is_empty());
        Ok(Self { slides, page, line: root.line })
    }

    /// Every filled shape but a background under the whole page. There is at least one, and none has a curve.
    pub fn into_shapes(self) -> Result<Vec<Drawn>, FormatError> {
        let mut shapes: Vec<Drawn> = self.slides.into_iter().flat_map(|slide| slide.shapes).collect();
        if let Some(fault) = shapes.iter().find_map(Drawn::curve_fault) {
            return Err(fault);
        }
        if shapes.len() > 1 && self.page.is_some_and(|page| shapes[0].covers(page)) {
            shapes.remove(0);
        }
        match shapes.get(Limit::Pieces.most()) {
            _ if shapes.is_empty() => Err(Cause::NothingFilled.at(self.line)),
            Some(extra) => Err(Cause::TooMany(Limit::Pieces).at(extra.line)),
            None => Ok(shapes),
        }
    }
}

/// One path for each piece, where it lies.
pub fn write(pieces: &[Piece]) -> String {
    let number = |value: f64| decimal(value).trim_end_matches('0').trim_end_matches('.').to_owned();
    let frame = bounds(pieces).grown(thickness(pieces) / 2.0);
    let view = [frame.min.x, frame.min.y, frame.size().x, frame.size().y].map(number).join(" ");
    let attributes = [("xmlns", "http://www.w3.org/2000/svg".to_owned()), ("viewBox", view)];
    let mut writer = XmlWriter::new();
    writer.parent("svg", &attributes, &Extras::default(), |writer| {
        for (index, piece) in pieces.iter().enumerate() {
            let corners = piece.polygon().corners.into_iter();
            let corners: Vec<String> =
                corners.map(|corner| format!("{} {}", number(corner.x), number(corner.y))).collect();
            let path = [("d", format!("M {} z", corners.join(" L "))), ("fill", piece.colour_at(index).to_string())];
            writer.leaf("path", &path, &Extras::default());
        }
    });
    writer.finish()
}
