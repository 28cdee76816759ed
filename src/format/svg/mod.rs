//! SVG: the shapes that it fills and the lines that it strokes. Nothing that a file refers to is opened.
//!
//! usvg would be shorter, but it works in `f32`, which `verify --exact` would notice; it tidies away the
//! points that `check --convex` judges; it has no line numbers; and it drops a bad element without a word.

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
pub use self::write::{write, write_cuts, write_outline, write_silhouette};
use super::drawn::Drawn;
use super::limits::{self, Limit};
use super::{Cause, FormatError, xml};
use crate::geometry::{Bounds, Segment};
use crate::model::Element;

/// The class of the root of an outline that the Editor has kept, with the version of that.
const KEPT_OUTLINE_CLASS: &str = "tangram-outline-1";
/// The attribute of the root in which a drawing of a puzzle carries the code of that puzzle.
const CODE_ATTRIBUTE: &str = "data-tangram";

pub struct Drawing {
    /// Most drawings have one. None is empty.
    pub slides: Vec<Slide>,
    /// What it shows, where it says.
    pub page: Option<Bounds>,
    /// That of its root.
    pub line: usize,
    pub is_kept_outline: bool,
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
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(bytes)
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut unpacked)
        .map_err(|_| Cause::BrokenGzip)?;
    if unpacked.len() as u64 > limits::FILE_BYTES { Err(Cause::TooLarge.into()) } else { Ok(unpacked.into()) }
}

impl Drawing {
    /// None unless the bytes are XML whose root is a drawing's.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, FormatError>> {
        xml::parse(&unpacked(bytes).ok()?).ok().filter(is_root).map(|root| Self::of(&root))
    }

    pub fn of(root: &Element) -> Result<Self, FormatError> {
        let page = viewport::page(root);
        let mut slides = reader::slides(root, page)?;
        slides.retain(|slide| !slide.shapes.is_empty() || !slide.strokes.is_empty());
        Ok(Self { slides, page, line: root.line, is_kept_outline: root.attribute("class") == Some(KEPT_OUTLINE_CLASS) })
    }

    /// Every filled shape but a background under the whole page. There is at least one.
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
