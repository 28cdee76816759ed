//! The picture that a figure was made from, which lies behind its pieces in the Editor.

use std::sync::Arc;

use image::{Rgba, RgbaImage, imageops};
use serde::{Deserialize, Serialize};
use tiny_skia::{BlendMode, FillRule, Paint, PathBuilder, Pixmap, Transform};

use super::picture_colours::PictureColours;
use crate::geometry::{Bounds, Outline, Point};

/// The longest side, in pixels, of the picture that is kept with a shape.
pub(super) const SHAPE_PICTURE_SIZE: u32 = 512;
/// The paint of a shape that has no colour of its own. It is translucent, so that no piece takes its colour.
pub(super) const NO_COLOUR: [u8; 4] = [0x55, 0x5a, 0x70, 0x90];

/// The part of a picture that a figure was traced from or offered for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Underlay {
    #[serde(with = "crate::format::bitmap::pixels")]
    pub picture: Arc<RgbaImage>,
    /// Where the picture's corners lie on the board, clockwise from the top left.
    pub corners: [Point; 4],
    /// The colours of the picture's subject, or `None` if it has only one.
    pub colours: Option<PictureColours>,
}

impl Underlay {
    /// A picture of a bare `shape`, such as letters or a sketch, where that shape lies.
    pub fn of_shape(shape: &Outline) -> Self {
        Self::painted(&[(shape, NO_COLOUR)], shape.bounds())
    }

    /// Paints each of `layers` in its colour, from the bottom up, on a transparent picture that shows `bounds`.
    pub(super) fn painted(layers: &[(&Outline, [u8; 4])], bounds: Bounds) -> Self {
        let scale = f64::from(SHAPE_PICTURE_SIZE) / bounds.size().x.max(bounds.size().y);
        let [width, height] =
            [bounds.size().x, bounds.size().y].map(|side| ((side * scale).ceil() as u32).clamp(1, SHAPE_PICTURE_SIZE));
        let mut picture = RgbaImage::new(width, height);
        if let Some(mut pixmap) = Pixmap::new(width, height) {
            for &(outline, [red, green, blue, opacity]) in layers {
                let (mut builder, mut paint) = (PathBuilder::new(), Paint::default());
                paint.set_color_rgba8(red, green, blue, opacity);
                paint.blend_mode = BlendMode::Source;
                for ring in &outline.rings {
                    for (index, &corner) in ring.corners.iter().enumerate() {
                        let Point { x, y } = (corner - bounds.min) * scale;
                        let add = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
                        add(&mut builder, x as f32, y as f32);
                    }
                    builder.close();
                }
                if let Some(path) = builder.finish() {
                    pixmap.fill_path(&path, &paint, FillRule::EvenOdd, Transform::identity(), None);
                }
            }
            for (pixel, painted) in picture.pixels_mut().zip(pixmap.pixels()) {
                let colour = painted.demultiply();
                *pixel = Rgba([colour.red(), colour.green(), colour.blue(), colour.alpha()]);
            }
        }
        let max = bounds.min + Point::new(width.into(), height.into()) / scale;
        Self { picture: Arc::new(picture), corners: Bounds { max, ..bounds }.corners(), colours: None }
    }

    /// Crops `picture` to a little more than `place`, at up to `size` pixels a side. The whole picture shows `frame`,
    /// which starts at the origin.
    pub(super) fn cropped(picture: &RgbaImage, frame: Bounds, place: Bounds, size: u32) -> Self {
        let (bounds, factor) = (place.grown(place.size().length() / 16.0), f64::from(picture.width()) / frame.max.x);
        let pixels = Bounds { min: Point::ZERO, max: Point::new(picture.width().into(), picture.height().into()) };
        let [from, to] = [bounds.min, bounds.max]
            .map(|corner| pixels.clamp(Point::new((corner.x * factor).round(), (corner.y * factor).round())));
        let (width, height) = (((to.x - from.x) as u32).max(1), ((to.y - from.y) as u32).max(1));
        let part = imageops::crop_imm(picture, from.x as u32, from.y as u32, width, height).to_image();
        let corners = Bounds { min: from / factor, max: to / factor }.corners();
        Self { picture: Arc::new(shrunk(&part, size)), corners, colours: None }
    }

    /// Returns the underlay with the colours that its picture has within `subject`.
    pub(super) fn with_colours_in(self, subject: &Outline) -> Self {
        Self { colours: PictureColours::of(&self.picture, self.corners, subject), ..self }
    }

    /// Returns the underlay with `change` applied to every place in it.
    pub(super) fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        let colours = self.colours.as_ref().map(|colours| colours.map(&change));
        Self { picture: Arc::clone(&self.picture), corners: self.corners.map(change), colours }
    }

    /// Scales and moves the underlay just as [`Outline::sized`] does the `shape` that lies on it.
    pub fn sized_with(&self, shape: &Outline, area: f64, centre: Point) -> Self {
        let (middle, factor) = (shape.centroid(), (area / shape.area()).sqrt());
        self.map(|point| centre + (point - middle) * factor)
    }

    /// Reduces the picture to at most `size` pixels a side.
    pub fn shrink(&mut self, size: u32) {
        self.picture = Arc::new(shrunk(&self.picture, size));
    }
}

pub(super) fn shrunk(picture: &RgbaImage, size: u32) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let factor = (f64::from(size) / f64::from(width.max(height))).min(1.0);
    let [width, height] = [width, height].map(|side| ((f64::from(side) * factor) as u32).max(1));
    imageops::thumbnail(picture, width, height)
}
