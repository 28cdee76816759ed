//! A page as plain values, which the PDF and the preview both draw.

use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Point, Polygon, clip};
use crate::language::Language;
use crate::model::Colour;
use crate::picture::canvas::Canvas;

pub(super) const INK: Colour = Colour([0; 3]);
pub(super) const WHITE: Colour = Colour([0xff; 3]);
pub(super) const FAINT_INK: Colour = Colour([0x66; 3]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SheetPage {
    pub size: Point,
    /// The shapes on the page, in the order in which they are painted.
    pub(super) marks: Vec<Mark>,
    /// The lines of text, which are painted over all shapes.
    pub texts: Vec<Text>,
}

/// Rings that are drawn as one shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Mark {
    pub rings: Vec<Polygon>,
    pub fill: Option<Colour>,
    /// The colour and the width in millimetres of a stroke, which is centred on the edges.
    pub line: Option<(Colour, f64)>,
}

impl Mark {
    /// The marks that draw the part of this one that lies within `window`, with no stroke where the window cuts it.
    pub fn cropped(&self, window: Bounds) -> impl Iterator<Item = Self> + use<> {
        let window = Polygon::new(window.corners());
        let within = |ring: &Polygon| Some(clip(ring, &window)).filter(|rest| rest.corners.len() > 1);
        let edges = self.rings.iter().flat_map(Polygon::edges).map(|edge| Polygon::new([edge.from, edge.to]));
        let fill = Self { rings: self.rings.iter().filter_map(within).collect(), fill: self.fill, line: None };
        let line = Self { rings: edges.filter_map(|edge| within(&edge)).collect(), fill: None, line: self.line };
        [fill, line].into_iter().filter(|mark| !mark.rings.is_empty() && (mark.fill.is_some() || mark.line.is_some()))
    }
}

/// One line of text. Each character can be drawn, or else is an invisible one that guides the order of the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    /// The left end of the text's baseline.
    pub at: Point,
    pub words: String,
    pub size: f64,
    pub is_bold: bool,
    pub colour: Colour,
}

/// The greatest scale at which something of this `size` fits into `room`.
pub(super) fn scale_within(size: Point, room: Point) -> f64 {
    (room.x / size.x).min(room.y / size.y)
}

/// Returns the mapping that enlarges by `scale` and takes the middle of `bounds` to `centre`.
pub(super) fn placing(bounds: Bounds, scale: f64, centre: Point) -> impl Fn(Point) -> Point + Copy {
    move |point: Point| (point - bounds.centre()) * scale + centre
}

impl SheetPage {
    /// Where a point that was planned from left to right lies in the current language.
    pub(super) fn sided(&self, point: Point) -> Point {
        if Language::current().is_right_to_left() { Point::new(self.size.x - point.x, point.y) } else { point }
    }

    /// Where a box that was planned from left to right lies in the current language.
    pub(super) fn sided_box(&self, bounds: Bounds) -> Bounds {
        Bounds::of([bounds.min, bounds.max].map(|corner| self.sided(corner)))
    }

    /// Adds a `text` of this `width`, whose place was planned from left to right.
    pub(super) fn write(&mut self, text: Text, width: f64) {
        let at = self.sided_box(Bounds { min: text.at, max: text.at + Point::new(width, 0.0) }).min;
        self.texts.push(Text { at, ..text });
    }

    /// Draws a portrait page without its text, `height` pixels high, on a transparent background and premultiplied.
    pub fn picture(&self, height: u32) -> RgbaImage {
        let mut canvas =
            Canvas::showing(Bounds { min: Point::ZERO, max: Point::new(self.size.y, self.size.y) }, height, 0.0);
        let scale = f64::from(height) / self.size.y;
        let opaque = |Colour([red, green, blue]): Colour| [red, green, blue, 255];
        for mark in &self.marks {
            if let Some(colour) = mark.fill {
                canvas.fill(&mark.rings, opaque(colour));
            }
            if let Some((colour, width)) = mark.line {
                canvas.stroke(&mark.rings, opaque(colour), (width * scale).max(0.6) as f32);
            }
        }
        imageops::crop_imm(&canvas.finish(), 0, 0, (self.size.x * scale).round() as u32, height).to_image()
    }
}
