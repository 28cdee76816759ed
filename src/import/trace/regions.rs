//! Divides a picture into regions of one colour each.
//!
//! Neighbouring pixels are merged, the most alike first, as long as the mean colours of their regions are alike too
//! (statistical region merging). Specks and lines are then shared out among the regions beside them, so that pieces
//! with a line between them come out at their true size.

use std::collections::VecDeque;

use super::ink::{PixelColour, Raster};
use super::mask::neighbours;
use crate::import::reading::colour_difference;

/// Two neighbouring pixels that differ by more than this many levels of 255 lie across an edge.
const MAX_PIXEL_DIFFERENCE: usize = 22;
/// Two regions are merged if their mean colours differ by at most this many levels of 255.
const MAX_MEAN_DIFFERENCE: f32 = 22.0;
/// Pixels within this many levels of 255 are a smooth change of light, and their regions may differ twice as much.
const MAX_SMOOTH_DIFFERENCE: usize = 2;
/// A region of fewer pixels than this is a speck, or the blur of an edge.
const MIN_REGION_PIXELS: usize = 30;
/// A region that is thinner than this many pixels is a line, however short it is.
const MAX_HAIRLINE_THICKNESS: f64 = 2.2;
/// A region that is this many pixels thick is never a line, however long it is.
const MAX_LINE_THICKNESS: f64 = 12.0;
/// A region of middling thickness is a line if it is thinner than this share of the square root of its area.
const MAX_LINE_THICKNESS_SHARE: f64 = 0.11;
/// The most regions that are kept of one picture. The largest go first.
const MAX_REGIONS: usize = 600;

/// The pixels of each region of `raster`, the largest region first.
pub(super) fn regions(raster: &Raster) -> Vec<Vec<usize>> {
    let (width, count) = (raster.width(), raster.colours().len());
    let mut labels = merged(raster.colours(), width);
    let (mut areas, mut rims) = (vec![0_u32; count], vec![0_u32; count]);
    for (pixel, &label) in labels.iter().enumerate() {
        areas[label as usize] += 1;
        rims[label as usize] += neighbours(pixel, width, count).filter(|&other| labels[other] != label).count() as u32;
    }
    let is_region = |label: u32| {
        let (area, rim) = (f64::from(areas[label as usize]), f64::from(rims[label as usize]));
        let thickness = 2.0 * area / rim;
        let is_line = thickness < MAX_HAIRLINE_THICKNESS
            || (thickness < MAX_LINE_THICKNESS && thickness < MAX_LINE_THICKNESS_SHARE * area.sqrt());
        area >= MIN_REGION_PIXELS as f64 && (!is_line || area >= 0.3 * count as f64)
    };
    let mut is_taken: Vec<bool> = labels.iter().map(|&label| is_region(label)).collect();
    let is_front = |&pixel: &usize| is_taken[pixel] && neighbours(pixel, width, count).any(|other| !is_taken[other]);
    let mut waiting: VecDeque<usize> = (0..count).filter(is_front).collect();
    while let Some(pixel) = waiting.pop_front() {
        for other in neighbours(pixel, width, count) {
            if !std::mem::replace(&mut is_taken[other], true) {
                labels[other] = labels[pixel];
                waiting.push_back(other);
            }
        }
    }
    let mut largest: Vec<u32> = (0..count as u32).filter(|&label| is_region(label)).collect();
    largest.sort_by_key(|&label| std::cmp::Reverse(areas[label as usize]));
    let (mut places, mut regions) = (vec![u16::MAX; count], vec![Vec::new(); largest.len().min(MAX_REGIONS)]);
    for (&label, place) in largest.iter().take(MAX_REGIONS).zip(0..) {
        places[label as usize] = place;
    }
    for (pixel, &label) in labels.iter().enumerate() {
        regions.get_mut(usize::from(places[label as usize])).into_iter().for_each(|region| region.push(pixel));
    }
    regions
}

/// Merges the pixels of a picture into regions, and labels each pixel with the index of one pixel of its region.
fn merged(colours: &[PixelColour], width: usize) -> Vec<u32> {
    // The pairs of neighbours, by their difference. Each is twice its first pixel's index, plus 1 if it is vertical.
    let mut pairs: Vec<Vec<u32>> = vec![Vec::new(); MAX_PIXEL_DIFFERENCE + 1];
    for (pixel, &colour) in colours.iter().enumerate() {
        let right = colours.get(pixel + 1).filter(|_| (pixel + 1) % width != 0);
        for (other, is_below) in [right, colours.get(pixel + width)].into_iter().zip(0..) {
            if let Some(alike) = other.and_then(|&other| pairs.get_mut(usize::from(colour_difference(colour, other)))) {
                alike.push(2 * pixel as u32 + is_below);
            }
        }
    }
    let mut parents: Vec<u32> = (0..colours.len() as u32).collect();
    let mut means: Vec<([f32; 4], f32)> = colours.iter().map(|colour| (colour.map(f32::from), 1.0)).collect();
    for (difference, pair) in pairs
        .into_iter()
        .enumerate()
        .flat_map(|(difference, bucket)| bucket.into_iter().map(move |pair| (difference, pair)))
    {
        let first = pair / 2;
        let [a, b] = [first, first + if pair % 2 == 0 { 1 } else { width as u32 }]
            .map(|pixel| root(&mut parents, pixel) as usize);
        if a == b {
            continue;
        }
        let [(_, a_weight), (_, b_weight)] = [means[a], means[b]];
        let (kept, gone) = if a_weight >= b_weight { (a, b) } else { (b, a) };
        let ((mean, weight), (other, added)) = (means[kept], means[gone]);
        let tolerance =
            if difference <= MAX_SMOOTH_DIFFERENCE { 2.0 * MAX_MEAN_DIFFERENCE } else { MAX_MEAN_DIFFERENCE };
        if mean.iter().zip(other).all(|(mean, other)| (mean - other).abs() <= tolerance) {
            let share = added / (weight + added);
            means[kept] = (
                std::array::from_fn(|channel| mean[channel] + share * (other[channel] - mean[channel])),
                weight + added,
            );
            parents[gone] = kept as u32;
        }
    }
    (0..colours.len() as u32).map(|pixel| root(&mut parents, pixel)).collect()
}

fn root(parents: &mut [u32], mut pixel: u32) -> u32 {
    while parents[pixel as usize] != pixel {
        parents[pixel as usize] = parents[parents[pixel as usize] as usize];
        pixel = parents[pixel as usize];
    }
    pixel
}
