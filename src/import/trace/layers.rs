//! Divides a picture into patches in several ways, each of which is a layer.
//!
//! The paper may have the colour of the border, of a large region, or of what first looked like ink. Each such colour
//! gives two layers: the blots of ink on it, and what lines of that ink enclose. Three more layers go by colour alone:
//! joined cells of a ruled grid, fine regions, and coarse regions.

use super::blots::{blots, enclosed};
use super::cells::joined_cells;
use super::ink::{PixelColour, Raster};
use super::mask::Mask;
use super::regions::regions;
use crate::import::reading::{Patch, colour_difference};

/// The colour of a region may be the paper's if the region covers at least this share of the picture.
const MIN_PAPER_SHARE: f64 = 0.08;
/// The most colours that are tried as the paper's.
const MAX_PAPERS: usize = 3;
/// A colour is tried as another paper only if it differs from each earlier one by this many levels of 255.
const MIN_PAPER_DIFFERENCE: u8 = 30;
/// Paper in another light differs from its usual colour by at most this many levels of 255.
const SHADE_TOLERANCE: u8 = 80;
/// The factor by which the picture is reduced further for the coarse regions, so that wood or print loses its grain.
const COARSE_REDUCTION: usize = 3;

/// The layers of `raster` in pixels of the picture, the likeliest first. The last two are the fine and coarse regions.
pub(super) fn layers(raster: &Raster) -> Vec<Vec<Patch>> {
    let (border, coarse) = (raster.border_colour(), raster.reduced(COARSE_REDUCTION));
    let ((fine_regions, coarse_regions), first_ink) =
        rayon::join(|| (regions(raster), regions(&coarse)), || raster.ink(border));

    // The border is not the paper where a sheet lies on a table, or where a figure fills the picture.
    let large =
        coarse_regions.iter().filter(|region| region.len() as f64 >= MIN_PAPER_SHARE * coarse.colours().len() as f64);
    let inked: Vec<usize> = (0..first_ink.pixels.len()).filter(|&pixel| first_ink.pixels[pixel]).collect();
    let ink_colour =
        (first_ink.reaches_border() || 4 * inked.len() >= first_ink.pixels.len()).then(|| raster.colour_of(&inked));
    let mut papers: Vec<PixelColour> = vec![border];
    for colour in large.map(|region| coarse.colour_of(region)).chain(ink_colour) {
        if papers.len() < MAX_PAPERS
            && papers.iter().all(|&paper| colour_difference(paper, colour) >= MIN_PAPER_DIFFERENCE)
        {
            papers.push(colour);
        }
    }
    let mut inks: Vec<(PixelColour, Mask)> = std::iter::once((border, first_ink))
        .chain(papers[1..].iter().map(|&paper| (paper, raster.ink(paper))))
        .collect();
    // Seen against the table, dark ink on a light sheet loses its blurred edge, which has the table's colour.
    if let Some(sheet) = sheet_among(&coarse_regions, &coarse, border) {
        inks.sort_by_key(|(paper, _)| colour_difference(*paper, sheet) >= MIN_PAPER_DIFFERENCE);
    }

    let patches = |source: &Raster, regions: &[Vec<usize>]| -> Vec<Patch> {
        let is_paper = |(paper, ink): &(PixelColour, Mask), region: &[usize]| {
            2 * region.iter().filter(|&&pixel| ink.pixels[source.pixel_in(raster, pixel)]).count() < region.len()
                && colour_difference(*paper, source.colour_of(region)) <= SHADE_TOLERANCE
        };
        // A region that is nearly the whole picture is blank paper, and not a rectangle.
        let regions = regions.iter().filter(|region| (region.len() as f64) < 0.98 * source.colours().len() as f64);
        let likely_inks =
            || inks.iter().filter(|(paper, _)| lightness(*paper) >= lightness(border) || Some(*paper) != ink_colour);
        regions.filter_map(|region| source.patch(region, likely_inks().any(|ink| is_paper(ink, region)))).collect()
    };
    let shapes = |(_, ink): &(PixelColour, Mask)| {
        let blots = blots(raster, ink);
        let enclosed = enclosed(raster, ink, &blots);
        [blots, enclosed]
    };
    let (mut layers, by_colour) = rayon::join(
        || inks.iter().flat_map(shapes).collect::<Vec<Vec<Patch>>>(),
        || {
            [
                patches(raster, &joined_cells(raster, &fine_regions)),
                patches(raster, &fine_regions),
                patches(&coarse, &coarse_regions),
            ]
        },
    );
    layers.extend(by_colour);
    layers
}

/// The pixels that stand out from the sheet, if the picture shows one, or else from the colour of its border.
pub(super) fn likeliest_ink(raster: &Raster) -> Mask {
    let (border, coarse) = (raster.border_colour(), raster.reduced(COARSE_REDUCTION));
    raster.ink(sheet_among(&regions(&coarse), &coarse, border).unwrap_or(border))
}

/// The colour of the sheet among `regions`, if any: a large box with something on it that is lighter than `ground`.
fn sheet_among(regions: &[Vec<usize>], raster: &Raster, ground: PixelColour) -> Option<PixelColour> {
    let is_box = |Patch { outline, .. }: Patch| {
        outline.rings.len() > 1 && outline.rings[0].area() >= 0.97 * outline.hull().area()
    };
    let is_sheet = |region: &&Vec<usize>| {
        region.len() as f64 >= 2.0 * MIN_PAPER_SHARE * raster.colours().len() as f64
            && lightness(raster.colour_of(region)) > lightness(ground)
            && raster.patch(region, true).is_some_and(is_box)
    };
    regions.iter().take(2).find(is_sheet).map(|region| raster.colour_of(region))
}

fn lightness(colour: PixelColour) -> u32 {
    colour.map(u32::from).iter().sum()
}
