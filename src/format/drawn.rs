//! A filled shape as a file gives it, before it is checked or made into a piece.

use crate::geometry::{Bounds, Point, Polygon};
use crate::model::Colour;

/// A filled shape from a file. Its points are those that the file lists, transformed but not yet tidied or checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub rings: Vec<Polygon>,
    pub colour: Option<Colour>,
    /// The number of the line in the file that describes the shape, counted from 1.
    pub line: usize,
    /// The points of the shape's rings that lie on curves, and so are not true corners.
    pub smooth: Vec<Point>,
}

impl Drawn {
    /// A shape of one `ring` with no colour and no curves, from the given `line` of its file.
    pub fn plain(ring: Polygon, line: usize) -> Self {
        Self { rings: vec![ring], colour: None, line, smooth: Vec::new() }
    }

    pub fn is_curved(&self) -> bool {
        !self.smooth.is_empty()
    }

    /// Whether the shape is an upright rectangle that covers the whole `page`.
    pub fn covers(&self, page: Bounds) -> bool {
        const MARGIN_SHARE: f64 = 0.005;
        const MIN_FILLED_SHARE: f64 = 0.9999;
        let [ring] = &self.rings[..] else { return false };
        let (frame, size) = (ring.bounds().grown(MARGIN_SHARE * page.size().length()), ring.bounds().size());
        frame.contains(page.min) && frame.contains(page.max) && ring.area() >= MIN_FILLED_SHARE * size.x * size.y
    }

    /// Whether the shape has too few points to enclose any area.
    pub fn is_line(&self) -> bool {
        self.rings.iter().all(|ring| ring.corners.len() < 3)
    }
}
