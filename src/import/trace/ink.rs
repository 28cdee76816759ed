//! Tells ink from paper, whatever their colours and however the light falls.
//!
//! The picture is divided into blocks. A flood fill follows the paper's colour from block to block through slow changes
//! of light, and never across an edge. A pixel is ink if its contrast with the local paper exceeds a threshold. That is
//! half the strongest contrast nearby, kept between Otsu's threshold for the whole picture and half of that.

use std::collections::VecDeque;

use image::RgbaImage;

use super::mask::{Mask, neighbours};
use crate::geometry::Point;
use crate::import::reading::{Patch, colour_difference};
use crate::model::Colour;

/// A picture with more pixels than this is reduced by a whole factor, to about this many or fewer.
const MAX_PIXELS: f64 = 2.5e6;
/// The number of blocks along the side of a square picture. The paper's colour is estimated once for each block.
const BLOCKS_PER_SIDE: f64 = 120.0;
/// A block is even, as paper is, if it differs from each neighbour by at most this many levels of 255.
const EVEN_TOLERANCE: u8 = 12;
/// A picture in which less than this share of the blocks are even is noise.
const MIN_EVEN_SHARE: f64 = 0.03;
/// Ink differs from its paper by more than this many levels of 255.
const MIN_INK_CONTRAST: u8 = 14;
/// The clean paper of a picture that was drawn on a computer varies by at most this many levels of 255.
const CLEAN_PAPER_TOLERANCE: u8 = 2;
/// Paint differs from clean paper by more than this many levels of 255.
const MIN_CONTRAST_ON_CLEAN_PAPER: u8 = 20;

/// Cracks are closed if they are no wider than twice this share of the square root of their shape's area.
const CRACK_RADIUS: f64 = 0.009;
/// An outline may move by this share of the square root of its area when it is straightened.
const OUTLINE_TOLERANCE: f64 = 0.009;
/// A hole with less than this share of its shape's area is a flaw in the print, and is filled.
const MIN_HOLE_SHARE: f64 = 0.006;
/// A shape's colour is judged from about this many of its pixels.
const COLOUR_SAMPLES: usize = 500;

/// Premultiplied RGBA, in which transparency is a colour like any other, whatever is stored under it.
pub(super) type PixelColour = [u8; 4];

/// A picture that has been reduced to a workable size.
pub(super) struct Raster {
    /// The number of pixels of the picture along each side of one pixel of the raster.
    pub reduction: usize,
    pixels: ColourGrid,
    blocks: ColourGrid,
    /// The side of a block, in pixels of the raster.
    block_side: usize,
}

struct ColourGrid {
    width: usize,
    all: Vec<PixelColour>,
}

impl ColourGrid {
    /// Reduces `source` to the mean of each square of `side` pixels, after applying `colour` to each pixel.
    fn reduced(source: &[PixelColour], width: usize, side: usize, colour: impl Fn(PixelColour) -> PixelColour) -> Self {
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

    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        neighbours(index, self.width, self.all.len())
    }

    fn is_even(&self, index: usize) -> bool {
        self.neighbours(index).all(|other| colour_difference(self.all[index], self.all[other]) <= EVEN_TOLERANCE)
    }
}

impl Raster {
    /// Reduces `picture`. Returns `None` if it has no pixels, or nothing as even as paper.
    pub fn new(picture: &RgbaImage) -> Option<Self> {
        let source = Some(picture.as_raw().as_chunks::<4>().0).filter(|source| !source.is_empty())?;
        let reduction = (source.len() as f64 / MAX_PIXELS).sqrt().ceil() as usize;
        let premultiplied = |[red, green, blue, opacity]: PixelColour| {
            let [red, green, blue] =
                [red, green, blue].map(|level| (u16::from(level) * u16::from(opacity) / 255) as u8);
            [red, green, blue, opacity]
        };
        let raster =
            Self::of(ColourGrid::reduced(source, picture.width() as usize, reduction, premultiplied), reduction);
        let even = (0..raster.blocks.all.len()).filter(|&index| raster.blocks.is_even(index)).count();
        (even as f64 >= MIN_EVEN_SHARE * raster.blocks.all.len() as f64).then_some(raster)
    }

    fn of(pixels: ColourGrid, reduction: usize) -> Self {
        let block_side = (((pixels.all.len() as f64).sqrt() / BLOCKS_PER_SIDE) as usize).max(3);
        let blocks = ColourGrid::reduced(&pixels.all, pixels.width, block_side, |colour| colour);
        Self { reduction, pixels, blocks, block_side }
    }

    pub fn reduced(&self, factor: usize) -> Self {
        Self::of(
            ColourGrid::reduced(&self.pixels.all, self.pixels.width, factor, |colour| colour),
            self.reduction * factor,
        )
    }

    pub fn width(&self) -> usize {
        self.pixels.width
    }

    /// The colours of all pixels, row by row.
    pub fn colours(&self) -> &[PixelColour] {
        &self.pixels.all
    }

    /// The index of the top left pixel that `pixel` covers in `finer`, the raster that this one was reduced from.
    pub fn pixel_in(&self, finer: &Self, pixel: usize) -> usize {
        (pixel / self.width() * finer.width() + pixel % self.width()) * (self.reduction / finer.reduction)
    }

    /// The shape of `pixels` in the full picture, with its cracks and flaws filled. Returns `None` if it has no area.
    pub fn patch(&self, pixels: &[usize], is_hollow: bool) -> Option<Patch> {
        let (area, size) = (pixels.len() as f64, (pixels.len() as f64).sqrt());
        let radius = ((CRACK_RADIUS * size).round() as usize).max(1);
        let (mask, corner) = Mask::of(pixels, self.width(), radius + 2);
        let outline = mask.closed(radius).outline((OUTLINE_TOLERANCE * size).max(1.2), MIN_HOLE_SHARE * area);
        let outline = outline.map(|point: Point| (point + corner) * self.reduction as f64);
        let [red, green, blue, opacity] = self.colour_of(pixels).map(u16::from);
        let colour = Colour([red, green, blue].map(|level| (level * 255 / opacity.max(1)).min(255) as u8));
        (outline.area() > 0.0).then_some(Patch { outline, colour: Some(colour), is_hollow })
    }

    /// The median colour of the pixels near the border. Blocks are not used, since they may mix a thin margin with ink.
    pub fn border_colour(&self) -> PixelColour {
        let (width, height) = (self.pixels.width, self.pixels.all.len() / self.pixels.width);
        let is_near = |at: usize, size: usize| at < self.block_side || at + self.block_side >= size;
        let is_border = |pixel: &usize| is_near(pixel % width, width) || is_near(pixel / width, height);
        median((0..self.pixels.all.len()).filter(is_border).map(|pixel| self.pixels.all[pixel]))
    }

    /// The median colour of `pixels`, by brightness.
    pub fn colour_of(&self, pixels: &[usize]) -> PixelColour {
        median(pixels.iter().step_by(1 + pixels.len() / COLOUR_SAMPLES).map(|&pixel| self.pixels.all[pixel]))
    }

    /// The pixels that stand out from paper whose colour is about `paper`.
    pub fn ink(&self, paper: PixelColour) -> Mask {
        let (paper_colours, width) = (self.paper_colours(paper), self.pixels.width);
        let block_of =
            |pixel: usize| pixel / width / self.block_side * self.blocks.width + pixel % width / self.block_side;
        let brightness = |[red, green, blue, _]: PixelColour| u32::from(red.max(green).max(blue));
        let contrast = |(pixel, &colour): (usize, &PixelColour)| {
            let local = paper_colours[block_of(pixel)];
            let contrast = u32::from(colour_difference(colour, local));
            // Shade dims dark ink's contrast as much as it dims the paper.
            let is_dark = brightness(colour) < brightness(local) && brightness(paper) >= 100;
            (if is_dark { contrast * brightness(paper) / brightness(local).max(50) } else { contrast }).min(255) as u8
        };
        let contrasts: Vec<u8> = self.pixels.all.iter().enumerate().map(contrast).collect();
        let mut strongest = vec![0; paper_colours.len()];
        for (pixel, &contrast) in contrasts.iter().enumerate() {
            let block = &mut strongest[block_of(pixel)];
            *block = contrast.max(*block);
        }
        // An edge lies at half the contrast of the ink beside it, so a pale piece is kept as a dark one is.
        let global = otsu_threshold(&contrasts);
        let threshold = |block: usize| {
            let near = self.blocks.neighbours(block).map(|other| strongest[other]).fold(strongest[block], u8::max);
            (near / 2).clamp(global / 2, global).max(MIN_INK_CONTRAST)
        };
        let thresholds: Vec<u8> = (0..paper_colours.len()).map(threshold).collect();
        let pixels = contrasts.iter().enumerate().map(|(pixel, &contrast)| contrast > thresholds[block_of(pixel)]);
        let mut is_ink: Vec<bool> = pixels.collect();
        // The threshold changes from block to block, which must not cut blocks out of a wide area of one colour. Faint
        // lines fill no block, and are meant to break off near stronger ink.
        let highest = thresholds.iter().copied().max().unwrap_or(u8::MAX);
        let fills_block = |pixel: usize| self.pixels.all[pixel] == self.blocks.all[block_of(pixel)];
        let is_faint_area = |&pixel: &usize| is_ink[pixel] && contrasts[pixel] <= highest && fills_block(pixel);
        let mut faint: Vec<usize> = (0..is_ink.len()).filter(is_faint_area).collect();
        while let Some(pixel) = faint.pop() {
            for other in self.pixels.neighbours(pixel) {
                if !is_ink[other]
                    && self.pixels.all[other] == self.pixels.all[pixel]
                    && contrasts[other] >= contrasts[pixel]
                {
                    is_ink[other] = true;
                    faint.push(other);
                }
            }
        }
        Mask { width, pixels: is_ink }
    }

    /// The pixels that differ from the paper, even if they are pale. Returns `None` unless the border has just one
    /// colour, as it does in a picture that was drawn on a computer.
    pub fn on_clean_paper(&self) -> Option<Mask> {
        let (paper, ColourGrid { width, all }) = (self.border_colour(), &self.pixels);
        let ends = all.chunks(*width).flat_map(|row| [row.first(), row.last()]).flatten();
        let border: Vec<&PixelColour> = ends.chain(&all[..*width]).chain(&all[all.len() - width..]).collect();
        let clean = border.iter().filter(|&&&colour| colour_difference(colour, paper) <= CLEAN_PAPER_TOLERANCE).count();
        let pixels = all.iter().map(|&colour| colour_difference(colour, paper) > MIN_CONTRAST_ON_CLEAN_PAPER).collect();
        (10 * clean >= 9 * border.len()).then_some(Mask { width: *width, pixels })
    }

    /// The paper's colour in each block, spread from the one most like `paper`. Under ink it is the nearest paper's.
    fn paper_colours(&self, paper: PixelColour) -> Vec<PixelColour> {
        let blocks = &self.blocks;
        let mut paper_colours = vec![None; blocks.all.len()];
        let unlikeness = |index: usize| (!blocks.is_even(index), colour_difference(blocks.all[index], paper));
        let first = (0..paper_colours.len()).min_by_key(|&index| unlikeness(index));
        let mut waiting: VecDeque<(usize, PixelColour)> = first.map(|index| (index, paper)).into_iter().collect();
        while let Some((index, expected)) = waiting.pop_front() {
            if paper_colours[index].is_some() {
                continue;
            }
            let is_paper =
                blocks.is_even(index) && colour_difference(blocks.all[index], expected) <= 2 * EVEN_TOLERANCE;
            let colour = *paper_colours[index].insert(if is_paper { blocks.all[index] } else { expected });
            for other in blocks.neighbours(index).filter(|&other| paper_colours[other].is_none()) {
                if is_paper && blocks.is_even(other) {
                    waiting.push_front((other, colour));
                } else {
                    waiting.push_back((other, colour));
                }
            }
        }
        paper_colours.into_iter().map(|colour| colour.unwrap_or(paper)).collect()
    }
}

fn median(colours: impl Iterator<Item = PixelColour>) -> PixelColour {
    let mut colours: Vec<PixelColour> = colours.collect();
    if colours.is_empty() {
        return PixelColour::default();
    }
    let middle = colours.len() / 2;
    let (_, median, _) = colours.select_nth_unstable_by_key(middle, |colour| colour.map(u16::from).iter().sum::<u16>());
    *median
}

/// Splits `levels` into a low and a high class by Otsu's method, and returns the level halfway between their means.
fn otsu_threshold(levels: &[u8]) -> u8 {
    let mut counts = [0.0; 256];
    for &level in levels {
        counts[usize::from(level)] += 1.0;
    }
    let moment = |(count, level): (&f64, u32)| count * f64::from(level);
    let (total, total_moment) = (levels.len() as f64, counts.iter().zip(0..).map(moment).sum::<f64>());
    let (mut below, mut below_moment, mut best_variance, mut threshold) = (0.0, 0.0, 0.0, 0.0);
    for (count, level) in counts.iter().zip(0..) {
        below += count;
        below_moment += moment((count, level));
        if below > 0.0 && below < total {
            let (low, high) = (below_moment / below, (total_moment - below_moment) / (total - below));
            let variance = below * (total - below) * (high - low).powi(2);
            if variance > best_variance {
                (best_variance, threshold) = (variance, f64::midpoint(low, high));
            }
        }
    }
    threshold as u8
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::Raster;

    /// Against the table's colour, the black square is faint ink beside the strong contrast of the white sheet.
    #[test]
    fn an_area_of_one_colour_is_all_ink_or_all_paper() {
        let [table, sheet, black] = [[92, 64, 44, 255], [255; 4], [20, 20, 20, 255]];
        let is_within = |margin: u32, x: u32, y: u32| x.min(y) >= margin && x.max(y) < 300 - margin;
        let colour = |x, y| {
            if is_within(130, x, y) {
                black
            } else if is_within(50, x, y) {
                sheet
            } else {
                table
            }
        };
        let raster = Raster::new(&RgbaImage::from_fn(300, 300, |x, y| Rgba(colour(x, y)))).unwrap();
        let ink = raster.ink(table);
        let black_ink =
            raster.colours().iter().zip(&ink.pixels).filter(|&(&colour, &is_ink)| colour == black && is_ink);
        assert_eq!(black_ink.count(), 40 * 40);
    }
}
