//! The edges of regions along which a picture really shows a line or a change of colour. Grain makes regions too.

use super::ink::Scan;
use crate::geometry::{Point, Segment};
use crate::import::reading::Patch;

/// Pixels of the scan. A shorter edge is no seam.
const SHORTEST: f64 = 10.0;
/// The same. The colours are compared this far to each side.
const REACH: i32 = 4;
/// Points along an edge whose colours are averaged, which evens out the grain.
const SAMPLES: u32 = 16;
/// Levels of 255 by which the averages differ across a seam, at least.
const LEAST_CONTRAST: u32 = 28;

/// In pixels of the picture. A seam between two regions comes twice.
pub(super) fn seams(scan: &Scan, regions: &[Patch]) -> Vec<Segment> {
    let pixel = scan.reduction as f64;
    let colour_at = |point: Point| {
        let index = (point.y / pixel) as usize * scan.width() + ((point.x / pixel) as usize).min(scan.width() - 1);
        scan.colours().get(index).copied().unwrap_or_default()
    };
    let shows = |edge: &Segment| {
        let sum_beside = |offset: i32, channel: usize| -> u32 {
            let along = (0..SAMPLES).map(|step| edge.from.lerp(edge.to, (f64::from(step) + 0.5) / f64::from(SAMPLES)));
            along.map(|point| u32::from(colour_at(point + edge.normal() * (pixel * f64::from(offset)))[channel])).sum()
        };
        (0..4).any(|channel| {
            let sums: Vec<u32> = (-REACH..=REACH).map(|offset| sum_beside(offset, channel)).collect();
            sums.iter()
                .max()
                .zip(sums.iter().min())
                .is_some_and(|(most, least)| most - least >= LEAST_CONTRAST * SAMPLES)
        })
    };
    let edges = regions.iter().flat_map(|region| region.outline.edges());
    edges.filter(|edge| edge.length() >= SHORTEST * pixel).filter(shows).collect()
}
