//! Tells ink from paper, whatever their colours and however the light falls.

use std::collections::VecDeque;

use image::RgbaImage;

use super::mask::{Mask, beside};
use crate::geometry::Point;
use crate::import::reading::Patch;
use crate::model;

/// Pixels. A larger picture is reduced to about this many.
const MOST_PIXELS: f64 = 2.5e6;
/// Blocks along the side of a square page. The paper's colour is worked out for each.
const BLOCKS: f64 = 120.0;
/// Levels of 255. Neighbouring blocks of paper differ by no more.
const EVEN: u8 = 12;
/// Share of the blocks. A picture with fewer even ones is noise.
const LEAST_EVEN: f64 = 0.03;
/// Levels of 255. Nothing fainter is ink.
const FAINTEST: u8 = 14;
/// Levels of 255 by which clean paper varies, at most; and by which paint on it differs from it, at least.
const CLEAN: u8 = 2;
const PALEST: u8 = 20;

/// Shares of a shape's size: cracks of twice the first are closed, and its outline is straightened by the second.
const CRACK: f64 = 0.009;
const WOBBLE: f64 = 0.009;
/// Share of a shape's area. A smaller hole is a flaw in the print.
const FLAW: f64 = 0.006;
/// Of a shape's pixels, about so many tell its colour.
const SAMPLES: usize = 500;

/// Red, green and blue, each multiplied by the opacity, and the opacity. So transparency is a
/// colour like any other, whatever is stored under it.
pub(super) type Colour = [u8; 4];

pub(super) struct Scan {
    /// Pixels of the picture to one of the page, each way.
    pub reduction: usize,
    pixels: Colours,
    blocks: Colours,
    /// Pixels along a block's side.
    block: usize,
}

struct Colours {
    width: usize,
    all: Vec<Colour>,
}

impl Colours {
    /// The mean of each square of `side` pixels.
    fn reduced(source: &[Colour], width: usize, side: usize, colour: impl Fn(Colour) -> Colour) -> Self {
        let mut all = Vec::new();
        for band in source.chunks(width * side) {
            let mut sums = vec![([0_u64; 4], 0); width.div_ceil(side)];
            for row in band.chunks(width) {
                for ((sum, count), pixels) in sums.iter_mut().zip(row.chunks(side)) {
                    for &pixel in pixels {
                        sum.iter_mut().zip(colour(pixel)).for_each(|(sum, level)| *sum += u64::from(level));
                    }
                    *count += pixels.len() as u64;
                }
            }
            all.extend(sums.into_iter().map(|(sum, count)| sum.map(|level| (level / count) as u8)));
        }
        Self { width: width.div_ceil(side), all }
    }

    fn beside(&self, index: usize) -> impl Iterator<Item = usize> {
        beside(index, self.width, self.all.len())
    }

    fn is_even(&self, index: usize) -> bool {
        self.beside(index).all(|other| difference(self.all[index], self.all[other]) <= EVEN)
    }
}

impl Scan {
    /// None for a picture with no pixels, or with nothing as even as paper.
    pub fn new(picture: &RgbaImage) -> Option<Self> {
        let source = Some(picture.as_raw().as_chunks::<4>().0).filter(|source| !source.is_empty())?;
        let reduction = (source.len() as f64 / MOST_PIXELS).sqrt().ceil() as usize;
        let weighted = |[red, green, blue, opacity]: Colour| {
            let [red, green, blue] =
                [red, green, blue].map(|level| (u16::from(level) * u16::from(opacity) / 255) as u8);
            [red, green, blue, opacity]
        };
        let scan = Self::of(Colours::reduced(source, picture.width() as usize, reduction, weighted), reduction);
        let even = (0..scan.blocks.all.len()).filter(|&index| scan.blocks.is_even(index)).count();
        (even as f64 >= LEAST_EVEN * scan.blocks.all.len() as f64).then_some(scan)
    }

    fn of(pixels: Colours, reduction: usize) -> Self {
        let block = (((pixels.all.len() as f64).sqrt() / BLOCKS) as usize).max(3);
        let blocks = Colours::reduced(&pixels.all, pixels.width, block, |colour| colour);
        Self { reduction, pixels, blocks, block }
    }

    pub fn reduced(&self, factor: usize) -> Self {
        Self::of(
            Colours::reduced(&self.pixels.all, self.pixels.width, factor, |colour| colour),
            self.reduction * factor,
        )
    }

    pub fn width(&self) -> usize {
        self.pixels.width
    }

    /// Row by row.
    pub fn colours(&self) -> &[Colour] {
        &self.pixels.all
    }

    /// Where one of its pixels begins in the scan that it was reduced from.
    pub fn pixel_in(&self, finer: &Self, pixel: usize) -> usize {
        (pixel / self.width() * finer.width() + pixel % self.width()) * (self.reduction / finer.reduction)
    }

    /// The shape of these pixels in the picture, with its cracks and flaws filled. None where nothing is left of it.
    pub fn patch(&self, pixels: &[usize], is_hollow: bool) -> Option<Patch> {
        let (area, size) = (pixels.len() as f64, (pixels.len() as f64).sqrt());
        let radius = ((CRACK * size).round() as usize).max(1);
        let (mask, corner) = Mask::of(pixels, self.width(), radius + 2);
        let outline = mask.closed(radius).outline((WOBBLE * size).max(1.2), FLAW * area);
        let outline = outline.map(|point: Point| (point + corner) * self.reduction as f64);
        let [red, green, blue, opacity] = self.colour_of(pixels).map(u16::from);
        let colour = model::Colour([red, green, blue].map(|level| (level * 255 / opacity.max(1)).min(255) as u8));
        (outline.area() > 0.0).then_some(Patch { outline, colour: Some(colour), is_hollow })
    }

    /// The usual colour at the picture's border. It is a pixel's, since a block there may mix a thin margin with ink.
    pub fn border_colour(&self) -> Colour {
        let (width, height) = (self.pixels.width, self.pixels.all.len() / self.pixels.width);
        let is_near = |at: usize, size: usize| at < self.block || at + self.block >= size;
        let is_border = |pixel: &usize| is_near(pixel % width, width) || is_near(pixel / width, height);
        median((0..self.pixels.all.len()).filter(is_border).map(|pixel| self.pixels.all[pixel]))
    }

    /// The usual colour of these pixels.
    pub fn colour_of(&self, pixels: &[usize]) -> Colour {
        median(pixels.iter().step_by(1 + pixels.len() / SAMPLES).map(|&pixel| self.pixels.all[pixel]))
    }

    /// What stands out from paper of about this colour.
    pub fn ink(&self, paper: Colour) -> Mask {
        let (papers, width) = (self.papers(paper), self.pixels.width);
        let block_of = |pixel: usize| pixel / width / self.block * self.blocks.width + pixel % width / self.block;
        let brightness = |[red, green, blue, _]: Colour| u32::from(red.max(green).max(blue));
        let contrast = |(pixel, &colour): (usize, &Colour)| {
            let local = papers[block_of(pixel)];
            let contrast = u32::from(difference(colour, local));
            // Shade dims dark ink's contrast as much as it dims the paper.
            let is_dark = brightness(colour) < brightness(local) && brightness(paper) >= 100;
            (if is_dark { contrast * brightness(paper) / brightness(local).max(50) } else { contrast }).min(255) as u8
        };
        let contrasts: Vec<u8> = self.pixels.all.iter().enumerate().map(contrast).collect();
        let mut strongest = vec![0; papers.len()];
        for (pixel, &contrast) in contrasts.iter().enumerate() {
            let block = &mut strongest[block_of(pixel)];
            *block = contrast.max(*block);
        }
        // An edge lies at half the contrast of the ink beside it, so a pale piece is kept as a dark one is.
        let split = split(&contrasts);
        let threshold = |block: usize| {
            let near = self.blocks.beside(block).map(|other| strongest[other]).fold(strongest[block], u8::max);
            (near / 2).clamp(split / 2, split).max(FAINTEST)
        };
        let thresholds: Vec<u8> = (0..papers.len()).map(threshold).collect();
        let pixels = contrasts.iter().enumerate().map(|(pixel, &contrast)| contrast > thresholds[block_of(pixel)]);
        Mask { width, pixels: pixels.collect() }
    }

    /// All that differs from the paper, however pale. None unless the border is of just one colour, as that of a picture
    /// which was drawn on a computer is.
    pub fn on_clean_paper(&self) -> Option<Mask> {
        let (paper, Colours { width, all }) = (self.border_colour(), &self.pixels);
        let ends = all.chunks(*width).flat_map(|row| [row.first(), row.last()]).flatten();
        let border: Vec<&Colour> = ends.chain(&all[..*width]).chain(&all[all.len() - width..]).collect();
        let clean = border.iter().filter(|&&&colour| difference(colour, paper) <= CLEAN).count();
        let pixels = all.iter().map(|&colour| difference(colour, paper) > PALEST).collect();
        (10 * clean >= 9 * border.len()).then_some(Mask { width: *width, pixels })
    }

    /// The paper's colour in each block. It is followed through slow changes and never over an
    /// edge; under ink it is that of the nearest paper.
    fn papers(&self, paper: Colour) -> Vec<Colour> {
        let blocks = &self.blocks;
        let mut papers = vec![None; blocks.all.len()];
        let unlikeness = |index: usize| (!blocks.is_even(index), difference(blocks.all[index], paper));
        let first = (0..papers.len()).min_by_key(|&index| unlikeness(index));
        let mut waiting: VecDeque<(usize, Colour)> = first.map(|index| (index, paper)).into_iter().collect();
        while let Some((index, expected)) = waiting.pop_front() {
            if papers[index].is_some() {
                continue;
            }
            let is_paper = blocks.is_even(index) && difference(blocks.all[index], expected) <= 2 * EVEN;
            let colour = *papers[index].insert(if is_paper { blocks.all[index] } else { expected });
            for other in blocks.beside(index).filter(|&other| papers[other].is_none()) {
                if is_paper && blocks.is_even(other) {
                    waiting.push_front((other, colour));
                } else {
                    waiting.push_back((other, colour));
                }
            }
        }
        papers.into_iter().map(|colour| colour.unwrap_or(paper)).collect()
    }
}

pub(super) fn difference(a: Colour, b: Colour) -> u8 {
    a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

fn median(colours: impl Iterator<Item = Colour>) -> Colour {
    let mut colours: Vec<Colour> = colours.collect();
    if colours.is_empty() {
        return Colour::default();
    }
    let middle = colours.len() / 2;
    *colours.select_nth_unstable_by_key(middle, |colour| colour.map(u16::from).iter().sum::<u16>()).1
}

/// The level that best parts the low ones from the high (Otsu): halfway between their means.
fn split(levels: &[u8]) -> u8 {
    let mut counts = [0.0; 256];
    for &level in levels {
        counts[usize::from(level)] += 1.0;
    }
    let moment = |(count, level): (&f64, u32)| count * f64::from(level);
    let (total, total_moment) = (levels.len() as f64, counts.iter().zip(0..).map(moment).sum::<f64>());
    let (mut below, mut below_moment, mut best) = (0.0, 0.0, (0.0, 0.0));
    for (count, level) in counts.iter().zip(0..) {
        below += count;
        below_moment += moment((count, level));
        if below > 0.0 && below < total {
            let (low, high) = (below_moment / below, (total_moment - below_moment) / (total - below));
            let merit = below * (total - below) * (high - low).powi(2);
            if merit > best.0 {
                best = (merit, f64::midpoint(low, high));
            }
        }
    }
    best.1 as u8
}
