//! A square bitmap on which polygons are filled and stroked.

use image::RgbaImage;
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::geometry::{Bounds, Point, Polygon};

/// A square, transparent picture that shows some part of the board.
pub(super) struct Canvas {
    /// The pixels, or `None` if the size is 0 and there is nothing to draw on.
    pixmap: Option<Pixmap>,
    size: u32,
    centre: Point,
    scale: f64,
}

impl Canvas {
    /// A canvas of `size` pixels a side that shows `bounds`. The share `margin` of its side stays clear at each edge.
    pub fn showing(bounds: Bounds, size: u32, margin: f64) -> Self {
        let longest = bounds.size().x.max(bounds.size().y).max(f64::MIN_POSITIVE);
        let scale = f64::from(size) * (1.0 - 2.0 * margin) / longest;
        Self { pixmap: Pixmap::new(size, size), size, centre: bounds.centre(), scale }
    }

    /// Fills the rings as one shape, so that no seam shows between them.
    pub fn fill(&mut self, rings: &[Polygon], colour: [u8; 4]) {
        if let (Some(path), Some(pixmap)) = (self.path(rings), &mut self.pixmap) {
            pixmap.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn stroke(&mut self, rings: &[Polygon], colour: [u8; 4], pixels: f32) {
        let stroke = Stroke { width: pixels, line_join: LineJoin::Round, ..Stroke::default() };
        if let (Some(path), Some(pixmap)) = (self.path(rings), &mut self.pixmap) {
            pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    /// Returns the finished picture, with premultiplied alpha.
    pub fn finish(self) -> RgbaImage {
        let bytes = self.pixmap.map(Pixmap::take).unwrap_or_default();
        RgbaImage::from_raw(self.size, self.size, bytes).unwrap_or_default()
    }

    fn path(&self, rings: &[Polygon]) -> Option<Path> {
        let mut builder = PathBuilder::new();
        let half = f64::from(self.size) / 2.0;
        for ring in rings {
            for (index, &corner) in ring.corners.iter().enumerate() {
                let Point { x, y } = (corner - self.centre) * self.scale + Point::new(half, half);
                if index == 0 { builder.move_to(x as f32, y as f32) } else { builder.line_to(x as f32, y as f32) }
            }
            builder.close();
        }
        builder.finish()
    }
}

fn paint([red, green, blue, alpha]: [u8; 4]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
