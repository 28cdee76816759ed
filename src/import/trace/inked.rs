//! All the ink of a picture as one region, for a picture that shows one shape.

use image::RgbaImage;

use super::blots::MIN_BLOT_PIXELS;
use super::ink::Raster;
use super::layers::likeliest_ink;
use super::mask::Mask;
use crate::format::Cause;
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};

/// A picture with more blots than this is a photo or a page of print, and shows no single shape.
const MAX_BLOTS: usize = 150;
/// The distance in pixels by which a blot's outline may move when it is straightened.
const OUTLINE_TOLERANCE: f64 = 0.8;
/// A blot with this share of its rim or more on the picture's border is the ground or a shadow, and is dropped.
const MAX_BORDER_SHARE: f64 = 0.2;

/// The outline of all the ink in `picture`, and the picture's frame, both in pixels of the reduced picture.
pub fn inked(picture: &RgbaImage) -> Result<(Outline, Bounds), Cause> {
    let raster = Raster::new(picture).ok_or(Cause::NoClearShape)?;
    let ink = raster.on_clean_paper().unwrap_or_else(|| likeliest_ink(&raster));
    let frame = Bounds { min: Point::ZERO, max: Point::new(ink.width as f64, ink.height() as f64) };
    let inner = frame.grown(-2.0);
    let blots: Vec<Vec<usize>> =
        ink.closed(1).components().filter(|blot| blot.len() >= MIN_BLOT_PIXELS).take(MAX_BLOTS + 1).collect();
    let outline = |blot: &Vec<usize>| {
        // A fine line is thickened, so that straightening its two sides does not make them cross.
        let (mask, corner) = Mask::of(blot, ink.width, 3);
        let is_fine = mask.depths().into_iter().all(|depth| depth <= 2);
        mask.spread(true, usize::from(is_fine))
            .outline(OUTLINE_TOLERANCE, MIN_BLOT_PIXELS as f64)
            .map(|point| point + corner)
    };
    let is_within = |shape: &Outline| {
        let on_border = shape.edges().filter(|edge| !inner.contains(edge.midpoint())).map(Segment::length);
        on_border.sum::<f64>() < MAX_BORDER_SHARE * shape.rings.first().map_or(0.0, Polygon::perimeter)
    };
    let rings: Vec<_> = blots.iter().map(outline).filter(is_within).flat_map(|shape| shape.rings).collect();
    match blots.len() {
        0 => Err(Cause::Blank),
        1..=MAX_BLOTS if !rings.is_empty() => Ok((Outline::wound_by(&rings), frame)),
        _ => Err(Cause::NoClearShape),
    }
}
