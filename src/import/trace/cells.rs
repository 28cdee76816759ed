//! Finds the pieces of a solution that is drawn on ruled cells.
//!
//! Each cell is a region. Two cells belong to one piece if they have one colour and only a light line runs between
//! them. Where all lines are about equally heavy, the colours alone decide.

use std::collections::BTreeMap;

use super::ink::{PixelColour, Raster};
use crate::geometry::merge_labels;
use crate::import::reading::colour_difference;

/// A picture is ruled if at least this many of its regions are of one size.
const MIN_CELLS: usize = 16;
/// The largest factor by which the areas of a grid's cells differ.
const MAX_CELL_AREA_RATIO: f64 = 1.3;
/// The colours of one piece's cells differ by at most this many levels of 255.
const SAME_COLOUR_TOLERANCE: u8 = 14;
/// A line around a piece is more than this many times as heavy as the lightest ruled line.
const MIN_PIECE_LINE_RATIO: f64 = 1.6;
/// The ink of a line is summed over a square that reaches this many pixels to each side.
const INK_REACH: usize = 5;
/// Regions whose common border has fewer pixels than this meet only at a corner.
const MIN_BORDER_PIXELS: usize = 8;

/// The line between the two regions at indices `a` and `b`.
struct Line {
    a: usize,
    b: usize,
    /// The median amount of ink around a point of the line.
    weight: f64,
}

/// For a picture that is drawn on a grid, joins the cells of each piece and returns each piece's pixels. `regions` must
/// be sorted largest first. Returns an empty list if too few of them are of one size to be a grid's cells.
pub(super) fn joined_cells(raster: &Raster, regions: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let are_cells = |run: &[Vec<usize>]| run[0].len() as f64 <= MAX_CELL_AREA_RATIO * run[MIN_CELLS - 1].len() as f64;
    let Some(cells) = regions.windows(MIN_CELLS).find(|run| are_cells(run)) else { return Vec::new() };
    let regions: Vec<&Vec<usize>> = regions.iter().filter(|region| region.len() <= 2 * cells[0].len()).collect();
    let colours: Vec<PixelColour> = regions.iter().map(|region| raster.colour_of(region)).collect();
    let mut lines = lines_between(raster, &regions, &colours);
    lines.retain(|line| colour_difference(colours[line.a], colours[line.b]) <= SAME_COLOUR_TOLERANCE);

    let weights = || lines.iter().map(|line| line.weight);
    let (lightest, heaviest) = (weights().fold(f64::MAX, f64::min), weights().fold(0.0, f64::max));
    let heaviest_rule = f64::midpoint(lightest, heaviest).max(MIN_PIECE_LINE_RATIO * lightest);
    let mut labels: Vec<usize> = (0..regions.len()).collect();
    for line in lines.iter().filter(|line| line.weight <= heaviest_rule) {
        merge_labels(&mut labels, line.a, line.b);
    }
    let mut pieces: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (region, label) in regions.into_iter().zip(labels) {
        pieces.entry(label).or_default().extend(region);
    }
    pieces.into_values().collect()
}

/// The line between each two `regions` that have a common border. `colours` has the colour of each region.
fn lines_between(raster: &Raster, regions: &[&Vec<usize>], colours: &[PixelColour]) -> Vec<Line> {
    let (width, pixels) = (raster.width(), raster.colours());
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
    let ink_at = |pixel: usize, paper: PixelColour| -> u32 {
        let corner = pixel.saturating_sub(INK_REACH * width + INK_REACH);
        let rows = (0..=2 * INK_REACH).flat_map(|row| pixels.iter().skip(corner + row * width).take(2 * INK_REACH + 1));
        rows.map(|&colour| u32::from(colour_difference(colour, paper))).sum()
    };
    let weighed = |((a, b), border): ((usize, usize), Vec<usize>)| {
        let mut inks: Vec<u32> = border.iter().step_by(3).map(|&pixel| ink_at(pixel, colours[a])).collect();
        inks.sort_unstable();
        Line { a, b, weight: f64::from(inks[inks.len() / 2]) }
    };
    borders.into_iter().filter(|(_, border)| border.len() >= MIN_BORDER_PIXELS).map(weighed).collect()
}
