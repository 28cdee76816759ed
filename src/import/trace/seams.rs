//! The edges of regions along which a picture really shows a line or a change of colour. Grain makes regions too.

use super::ink::Raster;
use crate::geometry::{Point, Segment};
use crate::import::reading::Patch;

/// Pixels of the scan. A shorter edge is no seam.
const MIN_SEAM_LENGTH: f64 = 10.0;
/// The same. The colours are compared this far to each side.
const SIDE_REACH: i32 = 4;
/// Points along an edge whose colours are averaged, which evens out the grain.
const SAMPLES_PER_EDGE: u32 = 16;
/// Levels of 255 by which the averages differ across a seam, at least.
const MIN_CONTRAST: u32 = 28;

/// In pixels of the picture. A seam between two regions comes twice.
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
