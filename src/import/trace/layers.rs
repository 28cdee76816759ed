//! The ways in which a picture is seen: as ink on each colour that may be its paper, and as regions of one colour.

use super::blots::{blots, enclosed};
use super::cells::joined_cells;
use super::ink::{Colour, Scan, difference};
use super::mask::Mask;
use super::regions::regions;
use crate::import::reading::Patch;

/// Share of the picture. The colour of a region this large may be the paper's.
const SHEET: f64 = 0.08;
const MOST_PAPERS: usize = 3;
/// Levels of 255 by which another paper differs, at least.
const UNLIKE: u8 = 30;
/// The same, by which paper in another light differs from itself, at most.
const SHADED: u8 = 80;
/// Regions are looked for again at this reduction, where the grain of wood or of print is gone.
const COARSE: usize = 3;

/// The likeliest first, in pixels of the picture. The last two are the finest regions and the coarse ones.
pub(super) fn layers(scan: &Scan) -> Vec<Vec<Patch>> {
    let (border, coarse) = (scan.border_colour(), scan.reduced(COARSE));
    let ((fine, rough), first) = rayon::join(|| (regions(scan), regions(&coarse)), || scan.ink(border));

    // The border is not the paper where a sheet lies on a table, or where a figure fills the picture.
    let large = rough.iter().filter(|region| region.len() as f64 >= SHEET * coarse.colours().len() as f64);
    let inked: Vec<usize> = (0..first.pixels.len()).filter(|&pixel| first.pixels[pixel]).collect();
    let of_ink = (first.reaches_border() || 4 * inked.len() >= first.pixels.len()).then(|| scan.colour_of(&inked));
    let mut papers: Vec<Colour> = vec![border];
    for colour in large.map(|region| coarse.colour_of(region)).chain(of_ink) {
        if papers.len() < MOST_PAPERS && papers.iter().all(|&paper| difference(paper, colour) >= UNLIKE) {
            papers.push(colour);
        }
    }
    let mut inks: Vec<(Colour, Mask)> =
        std::iter::once((border, first)).chain(papers[1..].iter().map(|&paper| (paper, scan.ink(paper)))).collect();
    // Seen against the table, dark ink on a light sheet loses its blurred edge, which has the table's colour.
    if let Some(sheet) = sheet_among(&rough, &coarse, border) {
        inks.sort_by_key(|(paper, _)| difference(*paper, sheet) >= UNLIKE);
    }

    let patches = |own: &Scan, regions: &[Vec<usize>]| -> Vec<Patch> {
        let is_paper = |(paper, ink): &(Colour, Mask), region: &[usize]| {
            2 * region.iter().filter(|&&pixel| ink.pixels[own.pixel_in(scan, pixel)]).count() < region.len()
                && difference(*paper, own.colour_of(region)) <= SHADED
        };
        // A blank picture is no rectangle.
        let regions = regions.iter().filter(|region| (region.len() as f64) < 0.98 * own.colours().len() as f64);
        let light =
            || inks.iter().filter(|(paper, _)| lightness(*paper) >= lightness(border) || Some(*paper) != of_ink);
        regions.filter_map(|region| own.patch(region, light().any(|ink| is_paper(ink, region)))).collect()
    };
    let shapes = |(_, ink): &(Colour, Mask)| {
        let blots = blots(scan, ink);
        let enclosed = enclosed(scan, ink, &blots);
        [blots, enclosed]
    };
    let (mut layers, by_colour) = rayon::join(
        || inks.iter().flat_map(shapes).collect::<Vec<Vec<Patch>>>(),
        || [patches(scan, &joined_cells(scan, &fine)), patches(scan, &fine), patches(&coarse, &rough)],
    );
    layers.extend(by_colour);
    layers
}

/// What stands out from a sheet, or else from the picture's border.
pub(super) fn likeliest_ink(scan: &Scan) -> Mask {
    let (border, coarse) = (scan.border_colour(), scan.reduced(COARSE));
    scan.ink(sheet_among(&regions(&coarse), &coarse, border).unwrap_or(border))
}

/// The colour of a large box with something on it, which is lighter than the ground that it lies on.
fn sheet_among(regions: &[Vec<usize>], scan: &Scan, ground: Colour) -> Option<Colour> {
    let is_box = |Patch { outline, .. }: Patch| {
        outline.rings.len() > 1 && outline.rings[0].area() >= 0.97 * outline.hull().area()
    };
    let is_sheet = |region: &&Vec<usize>| {
        region.len() as f64 >= 2.0 * SHEET * scan.colours().len() as f64
            && lightness(scan.colour_of(region)) > lightness(ground)
            && scan.patch(region, true).is_some_and(is_box)
    };
    regions.iter().take(2).find(is_sheet).map(|region| scan.colour_of(region))
}

fn lightness(colour: Colour) -> u32 {
    colour.map(u32::from).iter().sum()
}
