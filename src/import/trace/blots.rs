//! Finds the shapes that ink makes: its connected *blots*, and what its closed lines enclose.
//!
//! A ruled line or a frame may run into a figure. The *bulk* of a blot is its pixels that lie deeper than a line's
//! would. Ink that reaches much farther from the bulk than a sharp corner does is a line, and is erased.

use std::collections::VecDeque;

use super::ink::Raster;
use super::mask::{Mask, neighbours};
use crate::geometry::Outline;
use crate::import::reading::Patch;

/// A blot of fewer pixels than this is a speck, and is ignored.
pub(super) const MIN_BLOT_PIXELS: usize = 24;
/// A blot that is thinner than this share of the square root of its area is a line or a frame.
const MIN_THICKNESS: f64 = 0.05;
/// Half the width, in pixels, of the widest line that is erased. A thin blot has a lower limit: a sixth of its depth.
const MAX_LINE_RADIUS: u16 = 6;
/// The farthest that a sharp corner reaches beyond a blot's bulk, in half widths of a line.
const MAX_CORNER_REACH: u16 = 6;
/// A blot has a line to erase only if some ink is farther from its bulk than this many half widths of a line.
const MIN_LINE_REACH: u16 = 11;
/// The most blots that are kept of one picture. The largest go first.
const MAX_BLOTS: usize = 1500;

/// The blots of `ink`, without the lines that run into them, the largest first.
pub(super) fn blots(raster: &Raster, ink: &Mask) -> Vec<Patch> {
    let (width, count) = (ink.width, ink.pixels.len());
    // Grain in the ink must not make a blot look thin.
    let solid = ink.closed(1);
    let is_rim =
        |&&pixel: &&usize| solid.pixels[pixel] && neighbours(pixel, width, count).any(|other| !solid.pixels[other]);
    let is_thick = |blot: &Vec<usize>| {
        2.0 * (blot.len() as f64).sqrt() >= MIN_THICKNESS * blot.iter().filter(is_rim).count() as f64
    };
    let mut blots: Vec<Vec<usize>> =
        without_lines(ink, &solid).components().filter(|blot| blot.len() >= MIN_BLOT_PIXELS).filter(is_thick).collect();
    blots.sort_by_key(|blot| std::cmp::Reverse(blot.len()));
    blots.iter().take(MAX_BLOTS).filter_map(|blot| raster.patch(blot, false)).collect()
}

/// Each closed line of `ink` together with its inside, unless it is a frame around other lines or some of the `blots`.
pub(super) fn enclosed(raster: &Raster, ink: &Mask, blots: &[Patch]) -> Vec<Patch> {
    let whole = |line: Vec<usize>| {
        let drawn = raster.patch(&line, false)?;
        let rim = drawn.outline.rings.iter().max_by(|a, b| a.signed_area().total_cmp(&b.signed_area()))?;
        let width = drawn.thickness().min(0.04 * rim.area().sqrt());
        // The line around a small shape is a blot too.
        let is_line = |blot: &Patch| blot.outline.rings.len() > 1 && blot.outline.rings[0].area() >= 0.9 * rim.area();
        let within = blots.iter().filter(|blot| {
            blot.thickness() > 1.5 * width
                && rim.contains(blot.outline.centroid())
                && !(is_line(blot) && blot.area() < 0.5 * rim.area())
        });
        let inked_share = within.map(Patch::area).sum::<f64>() / rim.area();
        let is_whole = drawn.area() < 0.96 * rim.area() && !(0.04..0.6).contains(&inked_share);
        let outline = Outline::from(rim.clone()).offset(if inked_share < 0.5 { -width / 2.0 } else { 0.0 });
        (is_whole && outline.area() > 0.0).then(|| Patch {
            outline: outline.simplified(width / 4.0),
            is_hollow: inked_share < 0.5,
            ..drawn
        })
    };
    let solid = ink.closed(1);
    let mut lines: Vec<Vec<usize>> = solid.components().filter(|line| line.len() >= 4 * MIN_BLOT_PIXELS).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
    let all: Vec<Patch> = lines.into_iter().take(MAX_BLOTS / 5).filter_map(whole).collect();
    let is_frame = |shape: &Patch| {
        all.iter().any(|other| {
            (0.1..0.9).contains(&(other.area() / shape.area())) && shape.outline.contains(other.outline.centroid())
        })
    };
    all.iter().filter(|shape| !is_frame(shape)).cloned().collect()
}

/// Erases from `ink` the lines that reach far beyond the bulk of their blot. `solid` is `ink` with its grain filled.
fn without_lines(ink: &Mask, solid: &Mask) -> Mask {
    let (mut kept, depths) = (ink.clone(), solid.depths());
    let (mut steps, mut steps_back) = (vec![u16::MAX; depths.len()], vec![u16::MAX; depths.len()]);
    for blot in solid.components().filter(|blot| blot.len() >= MIN_BLOT_PIXELS) {
        let line_radius = (blot.iter().map(|&pixel| depths[pixel]).max().unwrap_or(0) / 6).clamp(2, MAX_LINE_RADIUS);
        count_steps(solid, blot.iter().copied().filter(|&pixel| depths[pixel] > line_radius), u16::MAX - 1, &mut steps);
        // A small blot with no bulk may be a small piece.
        if blot.len() > 4 * MIN_BLOT_PIXELS || blot.iter().any(|&pixel| steps[pixel] == 0) {
            let ends = blot.iter().copied().filter(|&pixel| steps[pixel] > MAX_CORNER_REACH * line_radius);
            if blot.iter().any(|&pixel| steps[pixel] > MIN_LINE_REACH * line_radius) {
                count_steps(solid, ends, (MAX_CORNER_REACH - 1) * line_radius, &mut steps_back);
                blot.iter()
                    .filter(|&&pixel| steps_back[pixel] < u16::MAX)
                    .for_each(|&pixel| kept.pixels[pixel] = false);
            }
        }
    }
    kept
}

/// Records in `steps` the distance within `mask` from the nearest of the `starts` to each pixel, up to `max_steps`.
fn count_steps(mask: &Mask, starts: impl Iterator<Item = usize>, max_steps: u16, steps: &mut [u16]) {
    let mut waiting: VecDeque<usize> = starts.collect();
    for &start in &waiting {
        steps[start] = 0;
    }
    while let Some(pixel) = waiting.pop_front().filter(|&pixel| steps[pixel] < max_steps) {
        for other in neighbours(pixel, mask.width, steps.len()) {
            if mask.pixels[other] && steps[other] == u16::MAX {
                steps[other] = steps[pixel] + 1;
                waiting.push_back(other);
            }
        }
    }
}
