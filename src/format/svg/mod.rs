//! Reads the shapes that an SVG fills and the lines that it strokes, and writes SVG. Nothing that a file refers to is
//! opened.
//!
//! usvg would be shorter, but it works in `f32`, which `verify --exact` would notice; it tidies away the points that
//! `check --convex` judges; it has no line numbers; and it drops a bad element silently.

mod css;
mod curves;
mod embedded;
mod reader;
mod shape_path;
mod sheet;
mod style;
mod transform;
mod viewport;
mod write;

use std::borrow::Cow;
use std::io::Read as _;

pub use self::curves::subpaths;
pub use self::embedded::embedded_puzzle;
pub use self::write::{write, write_cuts, write_outline, write_silhouette, write_task};
use super::drawn::Drawn;
use super::limits::{self, Limit};
use super::{Cause, FormatError, xml};
use crate::geometry::{Bounds, Segment};
use crate::model::Element;

/// The class on the root element that marks an SVG as an outline saved by the Editor. It ends in a version number.
const KEPT_OUTLINE_CLASS: &str = "tangram-outline-1";
/// The attribute of the root element in which an SVG written by Tangram carries its puzzle's code.
const CODE_ATTRIBUTE: &str = "data-tangram";

/// The shapes and lines of an SVG or DXF drawing.
pub struct Drawing {
    /// The drawing's slides, of which only a presentation has several. Empty slides are left out.
    pub slides: Vec<Slide>,
    /// The area that the drawing shows, or `None` if the file gives no size.
    pub page: Option<Bounds>,
    /// The number of the line in the file on which the drawing starts.
    pub line: usize,
    /// Whether the Editor saved the drawing as an outline, which is opened as it is and not filled with pieces.
    pub is_kept_outline: bool,
}

/// What is painted on one slide of a presentation, or in the whole of any other drawing.
#[derive(Default)]
pub struct Slide {
    /// The filled shapes, in the order in which they are painted.
    pub shapes: Vec<Drawn>,
    pub strokes: Vec<Segment>,
}

/// Whether `root` is an `<svg>` element.
pub fn is_root(root: &Element) -> bool {
    root.local_name() == "svg"
}

/// Decompresses an `.svgz` file. Bytes that are not gzip data are returned unchanged.
pub fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, FormatError> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes.into());
    }
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| Cause::BrokenGzip)?;
    if unpacked.len() as u64 > limits::FILE_BYTES { Err(Cause::TooLarge.into()) } else { Ok(unpacked.into()) }
}

impl Drawing {
    /// Reads an SVG or `.svgz` file. Returns `None` unless `bytes` are well-formed XML with an `<svg>` root.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, FormatError>> {
        xml::parse(&unpacked(bytes).ok()?).ok().filter(is_root).map(|root| Self::of(&root))
    }

    pub fn of(root: &Element) -> Result<Self, FormatError> {
        let page = viewport::page(root);
        let mut slides = reader::slides(root, page)?;
        slides.retain(|slide| !slide.shapes.is_empty() || !slide.strokes.is_empty());
        Ok(Self { slides, page, line: root.line, is_kept_outline: root.attribute("class") == Some(KEPT_OUTLINE_CLASS) })
    }

    /// Returns the filled shapes of all slides, without a background that covers the page. It is an error if there is
    /// none, or more than a puzzle may have pieces.
    pub fn into_shapes(self) -> Result<Vec<Drawn>, FormatError> {
        let mut shapes: Vec<Drawn> = self.slides.into_iter().flat_map(|slide| slide.shapes).collect();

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
