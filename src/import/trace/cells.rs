//! The pieces of a solution that is drawn on ruled cells.
//!
//! Each cell is a region. Two cells are of one piece if they have one colour and only a light line runs between them.
//! Where all lines are about as heavy, the colours alone tell.

use std::collections::BTreeMap;

use super::ink::{Colour, Scan, difference};

/// A picture is ruled if so many of its regions are of one size, within this factor.
const LEAST_CELLS: usize = 16;
const SAME_SIZE: f64 = 1.3;
/// Levels of 255 by which the cells of one piece differ, at most.
const SAME_COLOUR: u8 = 14;
/// The factor by which the lines round pieces are heavier than the rules, at least.
const HEAVIER: f64 = 1.6;
/// Pixels. The ink of a line is summed this far to each side.
const REACH: usize = 5;
/// Pixels. Regions with a shorter common border meet only at a corner.
const SHORTEST_BORDER: usize = 8;

/// The pixels of each piece. None are found in a picture that is not ruled. `regions` come largest first.
pub(super) fn joined_cells(scan: &Scan, regions: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let are_cells = |run: &[Vec<usize>]| run[0].len() as f64 <= SAME_SIZE * run[LEAST_CELLS - 1].len() as f64;
    let Some(cells) = regions.windows(LEAST_CELLS).find(|run| are_cells(run)) else { return Vec::new() };
    let regions: Vec<&Vec<usize>> = regions.iter().filter(|region| region.len() <= 2 * cells[0].len()).collect();
    let colours: Vec<Colour> = regions.iter().map(|region| scan.colour_of(region)).collect();
    let mut lines = lines_between(scan, &regions, &colours);
    lines.retain(|&(a, b, _)| difference(colours[a], colours[b]) <= SAME_COLOUR);

    let weights = || lines.iter().map(|&(.., weight)| weight);
    let (lightest, heaviest) = (weights().fold(f64::MAX, f64::min), weights().fold(0.0, f64::max));
    let heaviest_rule = f64::midpoint(lightest, heaviest).max(HEAVIER * lightest);
    let mut labels: Vec<usize> = (0..regions.len()).collect();
    for &(a, b, _) in lines.iter().filter(|&&(.., weight)| weight <= heaviest_rule) {
        let (kept, merged) = (labels[a], labels[b]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
    }
    let mut pieces: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (region, label) in regions.into_iter().zip(labels) {
        pieces.entry(label).or_default().extend(region);
    }
    pieces.into_values().collect()
}

/// Each two regions that have a common border, with the usual amount of ink at a point of it.
fn lines_between(scan: &Scan, regions: &[&Vec<usize>], colours: &[Colour]) -> Vec<(usize, usize, f64)> {
    let (width, pixels) = (scan.width(), scan.colours());
    let mut labels = vec![None; pixels.len()];
    for (label, region) in regions.iter().enumerate() {
        region.iter().for_each(|&pixel| labels[pixel] = Some(label));
    }
    let mut borders: BTreeMap<(usize, usize), Vec<usize>> = BTreeMap::new();
    for (pixel, step) in (0..pixels.len()).flat_map(|pixel| [(pixel, 1), (pixel, width)]) {
        if let Some((a, b)) = labels[pixel].zip(labels.get(pixel + step).copied().flatten()).filter(|(a, b)| a != b) {
            borders.entry((a.min(b), a.max(b))).or_default().push(pixel);
        }
    }
    let ink_at = |pixel: usize, paper: Colour| -> u32 {
        let corner = pixel.saturating_sub(REACH * width + REACH);
        let rows = (0..=2 * REACH).flat_map(|row| pixels.iter().skip(corner + row * width).take(2 * REACH + 1));
        rows.map(|&colour| u32::from(difference(colour, paper))).sum()
    };
    let weighed = |((a, b), border): ((usize, usize), Vec<usize>)| {
        let mut inks: Vec<u32> = border.iter().step_by(3).map(|&pixel| ink_at(pixel, colours[a])).collect();
        inks.sort_unstable();
        (a, b, f64::from(inks[inks.len() / 2]))
    };
    borders.into_iter().filter(|(_, border)| border.len() >= SHORTEST_BORDER).map(weighed).collect()
}
