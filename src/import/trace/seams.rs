//! Picks the edges of regions along which a picture really shows a line or a change of colour.
//!
//! Grain makes regions too. So the colours are averaged along lines parallel to each edge, which evens out the grain,
//! and the edge is a seam only if those averages differ.

use super::ink::Raster;
use crate::geometry::{Point, Segment};
use crate::import::reading::Patch;

/// An edge that is shorter than this many pixels of the reduced picture is no seam.
const MIN_SEAM_LENGTH: f64 = 10.0;
/// Colours are compared up to this many pixels of the reduced picture to each side of an edge.
const SIDE_REACH: i32 = 4;
/// The number of points along an edge whose colours are averaged.
const SAMPLES_PER_EDGE: u32 = 16;
/// The average colours across a seam differ by at least this many levels of 255.
const MIN_CONTRAST: u32 = 28;

/// The edges of `regions` that are seams, in pixels of the picture. A seam between two regions is listed twice.
pub(super) fn seams(raster: &Raster, regions: &[Patch]) -> Vec<Segment> {
    let pixel = raster.reduction as f64;
    let colour_at = |point: Point| {
        let index = (point.y / pixel) as usize * raster.width() + ((point.x / pixel) as usize).min(raster.width() - 1);
        raster.colours().get(index).copied().unwrap_or_default()
    };
    let is_seam = |edge: &Segment| {
        let sum_beside = |offset: i32, channel: usize| -> u32 {
            let along = (0..SAMPLES_PER_EDGE)
                .map(|step| edge.from.lerp(edge.to, (f64::from(step) + 0.5) / f64::from(SAMPLES_PER_EDGE)));
            along.map(|point| u32::from(colour_at(point + edge.normal() * (pixel * f64::from(offset)))[channel])).sum()
        };
        (0..4).any(|channel| {
            let sums: Vec<u32> = (-SIDE_REACH..=SIDE_REACH).map(|offset| sum_beside(offset, channel)).collect();
            sums.iter()
                .max()
                .zip(sums.iter().min())
                .is_some_and(|(highest, lowest)| highest - lowest >= MIN_CONTRAST * SAMPLES_PER_EDGE)
        })
    };
    let edges = regions.iter().flat_map(|region| region.outline.edges());
    edges.filter(|edge| edge.length() >= MIN_SEAM_LENGTH * pixel).filter(is_seam).collect()
}
