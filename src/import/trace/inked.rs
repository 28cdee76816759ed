//! All the ink of a picture as one region, for a picture that shows one shape.

use image::RgbaImage;

use super::ink::Scan;
use super::layers::likeliest_ink;
use super::mask::Mask;
use crate::format::Cause;
use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};

/// Pixels of the reduced picture. A smaller blot is a speck.
const SPECK: usize = 24;
/// With more blots, it is a photo or a page of print.
const MOST_BLOTS: usize = 150;
/// Pixels by which the rim may be off.
const WOBBLE: f64 = 0.8;
/// Share of its length. A blot that has more of its rim on the picture's border is the ground, or a shadow.
const CUT_OFF: f64 = 0.2;

/// In pixels of the reduced picture.
pub fn inked(picture: &RgbaImage) -> Result<Outline, Cause> {
    let scan = Scan::new(picture).ok_or(Cause::NoClearShape)?;
    let ink = scan.on_clean_paper().unwrap_or_else(|| likeliest_ink(&scan));
    let inner = Bounds { min: Point::ZERO, max: Point::new(ink.width as f64, ink.height() as f64) }.grown(-2.0);
    let blots: Vec<Vec<usize>> =
        ink.closed(1).patches().filter(|blot| blot.len() >= SPECK).take(MOST_BLOTS + 1).collect();
    let outline = |blot: &Vec<usize>| {
        // A fine line must be wider than the wobble of its two sides.
        let (mask, corner) = Mask::of(blot, ink.width, 3);
        let is_fine = mask.depths().into_iter().all(|depth| depth <= 2);
        mask.spread(true, usize::from(is_fine)).outline(WOBBLE, SPECK as f64).map(|point| point + corner)
    };
    let is_within = |own: &Outline| {
        let on_border = own.edges().filter(|edge| !inner.contains(edge.midpoint())).map(Segment::length);
        on_border.sum::<f64>() < CUT_OFF * own.rings.first().map_or(0.0, Polygon::perimeter)
    };
    let rings: Vec<_> = blots.iter().map(outline).filter(is_within).flat_map(|own| own.rings).collect();
    match blots.len() {
        0 => Err(Cause::Blank),
        1..=MOST_BLOTS if !rings.is_empty() => Ok(Outline::wound_by(&rings)),
        _ => Err(Cause::NoClearShape),
    }
}
