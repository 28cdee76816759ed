//! The shapes that ink makes: its blots, without the lines that run into them, and what lines enclose.

// A size is the square root of an area.

use std::collections::VecDeque;

use super::ink::Scan;
use super::mask::{Mask, beside};
use crate::geometry::Outline;
use crate::import::reading::Patch;

/// Pixels. A smaller blot is a speck.
const SPECK: usize = 24;
/// Thickness over size. What is thinner is a line or a frame.
const LINE: f64 = 0.05;
/// Pixels. No line is wider than twice this; nor than a third of the widest place of the blot that it runs into.
const WIDEST_LINE: u16 = 6;
/// Multiples of that half width: how far a sharp corner reaches beyond a blot's bulk, and how far a line must.
const CORNER: u16 = 6;
const LONG: u16 = 11;
/// The largest blots that are kept.
const MOST_BLOTS: usize = 1500;

/// The largest first.
pub(super) fn blots(scan: &Scan, ink: &Mask) -> Vec<Patch> {
    let (width, count) = (ink.width, ink.pixels.len());
    // Grain in the ink must not make it look thin.
    let solid = ink.closed(1);
    let is_rim =
        |&&pixel: &&usize| solid.pixels[pixel] && beside(pixel, width, count).any(|other| !solid.pixels[other]);
    let is_thick =
        |blot: &Vec<usize>| 2.0 * (blot.len() as f64).sqrt() >= LINE * blot.iter().filter(is_rim).count() as f64;
    let mut blots: Vec<Vec<usize>> =
        without_lines(ink, &solid).patches().filter(|blot| blot.len() >= SPECK).filter(is_thick).collect();
    blots.sort_by_key(|blot| std::cmp::Reverse(blot.len()));
    blots.iter().take(MOST_BLOTS).filter_map(|blot| scan.patch(blot, false)).collect()
}

/// The whole of each closed line with what lies in it, unless it is a frame around some of the `blots`.
pub(super) fn enclosed(scan: &Scan, ink: &Mask, blots: &[Patch]) -> Vec<Patch> {
    let whole = |line: Vec<usize>| {
        let drawn = scan.patch(&line, false)?;
        let rim = drawn.outline.rings.iter().max_by(|a, b| a.signed_area().total_cmp(&b.signed_area()))?;
        let width = drawn.thickness().min(0.04 * rim.area().sqrt());
        // The line around a small shape is a blot too.
        let is_line = |blot: &Patch| blot.outline.rings.len() > 1 && blot.outline.rings[0].area() >= 0.9 * rim.area();
        let within = blots.iter().filter(|blot| {
            blot.thickness() > 1.5 * width
                && rim.contains(blot.outline.centroid())
                && !(is_line(blot) && blot.area() < 0.5 * rim.area())
        });
        let inked = within.map(Patch::area).sum::<f64>() / rim.area();
        let is_whole = drawn.area() < 0.96 * rim.area() && !(0.04..0.6).contains(&inked);
        let outline = Outline::from(rim.clone()).offset(if inked < 0.5 { -width / 2.0 } else { 0.0 });
        (is_whole && outline.area() > 0.0).then(|| Patch {
            outline: outline.simplified(width / 4.0),
            is_hollow: inked < 0.5,
            ..drawn
        })
    };
    let solid = ink.closed(1);
    let mut lines: Vec<Vec<usize>> = solid.patches().filter(|line| line.len() >= 4 * SPECK).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
    let all: Vec<Patch> = lines.into_iter().take(MOST_BLOTS / 5).filter_map(whole).collect();
    let is_frame = |own: &Patch| {
        all.iter().any(|other| {
            (0.1..0.9).contains(&(other.area() / own.area())) && own.outline.contains(other.outline.centroid())
        })
    };
    all.iter().filter(|own| !is_frame(own)).cloned().collect()
}

/// A line is what reaches far beyond the bulk of its blot. It is taken away right up to the blot.
fn without_lines(ink: &Mask, solid: &Mask) -> Mask {
    let (mut kept, depths) = (ink.clone(), solid.depths());
    let (mut steps, mut back) = (vec![u16::MAX; depths.len()], vec![u16::MAX; depths.len()]);
    for blot in solid.patches().filter(|blot| blot.len() >= SPECK) {
        let half = (blot.iter().map(|&pixel| depths[pixel]).max().unwrap_or(0) / 6).clamp(2, WIDEST_LINE);
        walk(solid, blot.iter().copied().filter(|&pixel| depths[pixel] > half), u16::MAX - 1, &mut steps);
        // A small blot with no bulk may be a small piece.
        if blot.len() > 4 * SPECK || blot.iter().any(|&pixel| steps[pixel] == 0) {
            let ends = blot.iter().copied().filter(|&pixel| steps[pixel] > CORNER * half);
            if blot.iter().any(|&pixel| steps[pixel] > LONG * half) {
                walk(solid, ends, (CORNER - 1) * half, &mut back);
                blot.iter().filter(|&&pixel| back[pixel] < u16::MAX).for_each(|&pixel| kept.pixels[pixel] = false);
            }
        }
    }
    kept
}

/// Notes the steps from the nearest start to each pixel of the mask that is at most so many away.
fn walk(mask: &Mask, starts: impl Iterator<Item = usize>, most: u16, steps: &mut [u16]) {
    let mut waiting: VecDeque<usize> = starts.collect();
    for &start in &waiting {
        steps[start] = 0;
    }
    while let Some(pixel) = waiting.pop_front().filter(|&pixel| steps[pixel] < most) {
        for other in beside(pixel, mask.width, steps.len()) {
            if mask.pixels[other] && steps[other] == u16::MAX {
                steps[other] = steps[pixel] + 1;
                waiting.push_back(other);
            }
        }
    }
}
