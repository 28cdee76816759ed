//! A shape of a drawing, both as it was written and as a patch.

use crate::format::Drawn;
use crate::geometry::{Bounds, Outline, Polygon};
use crate::import::reading::Patch;

/// Lines and shapes meet if they are within this share of the diagonal of the drawing, or of its background.
pub(super) const MEETING_TOLERANCE: f64 = 0.002;
/// A shape with less than this share of a typical shape's area is a dot or a label, unless it is joined to another.
pub(super) const MAX_TRIMMING_SHARE: f64 = 0.05;
/// A shape that fills this share of its bounding box is a rectangle.
const MIN_BOX_FILL: f64 = 0.97;

#[derive(Clone)]
pub(super) struct DrawnShape {
    pub drawn: Drawn,
    pub patch: Patch,
}

impl DrawnShape {
    pub fn of(drawn: Drawn) -> Self {
        let outline = match &drawn.rings[..] {
            [ring] => ring.clone().into(),
            rings => Outline::even_odd(rings),
        };
        Self { patch: Patch { outline, colour: drawn.colour, is_hollow: false }, drawn }
    }

    /// An unfilled shape, which only the lines around `outline` show.
    pub fn hollow(outline: Outline) -> Self {
        let drawn = Drawn { rings: outline.rings.clone(), ..Drawn::plain(Polygon::default(), 1) };
        Self { drawn, patch: Patch { outline, colour: None, is_hollow: true } }
    }

    pub fn parts(&self) -> Vec<Self> {
        let part = |outline: Outline| Self {
            drawn: Drawn { rings: outline.rings.clone(), ..self.drawn.clone() },
            patch: Patch { outline, ..self.patch },
        };
        let parts = self.patch.outline.parts();
        if parts.len() > 1 { parts.into_iter().map(part).collect() } else { vec![self.clone()] }
    }

    /// Whether the shape is a rectangle with horizontal and vertical sides.
    pub fn is_rectangle(&self) -> bool {
        let size = self.bounds().size();
        self.patch.area() >= MIN_BOX_FILL * size.x * size.y
    }

    pub fn bounds(&self) -> Bounds {
        self.patch.outline.bounds()
    }
}
