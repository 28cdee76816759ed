//! A shape of a drawing, both as it was written and as a patch.

use crate::format::Drawn;
use crate::geometry::{Bounds, Outline, Polygon};
use crate::import::reading::Patch;

/// Share of the drawing's extent. Lines and shapes this near to each other meet.
pub(super) const MEETING: f64 = 0.002;
/// Share of the area of a usual shape. One that is smaller, and is joined to none, is a dot or a label.
pub(super) const SLIGHT: f64 = 0.05;

#[derive(Clone)]
pub(super) struct Shape {
    pub drawn: Drawn,
    pub patch: Patch,
}

impl Shape {
    pub fn of(drawn: Drawn) -> Self {
        let outline = match &drawn.rings[..] {
            [ring] => ring.clone().into(),
            rings => Outline::even_odd(rings),
        };
        Self { patch: Patch { outline, colour: drawn.colour, is_hollow: false }, drawn }
    }

    /// What lines enclose.
    pub fn hollow(outline: Outline) -> Self {
        let drawn = Drawn { rings: outline.rings.clone(), ..Drawn::plain(Polygon::default(), 1) };
        Self { drawn, patch: Patch { outline, colour: None, is_hollow: true } }
    }

    pub fn parts(&self) -> Vec<Self> {
        match &self.patch.outline.parts()[..] {
            [_, _, ..] => self
                .patch
                .outline
                .parts()
                .into_iter()
                .map(|outline| Self {
                    drawn: Drawn { rings: outline.rings.clone(), ..self.drawn.clone() },
                    patch: Patch { outline, ..self.patch },
                })
                .collect(),
            _ => vec![self.clone()],
        }
    }

    pub fn bounds(&self) -> Bounds {
        self.patch.outline.bounds()
    }
}
