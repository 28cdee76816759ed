//! The ways in which a picture is seen: as ink on each colour that may be its paper, and as regions of one colour.

use super::blots::{blots, enclosed};
use super::ink::{Colour, Scan, difference};
use super::mask::Mask;
use super::regions::regions;
use crate::import::reading::Patch;

/// Share of the picture. The colour of a region this large may be the paper's.
const SHEET: f64 = 0.08;
const MOST_PAPERS: usize = 3;
/// Levels of 255 by which another paper differs, at least.
const UNLIKE: u8 = 30;
/// Regions are looked for again at this reduction, where the grain of wood or of print is gone.
const COARSE: usize = 3;

/// The likeliest first, in pixels of the picture. The last two are the finest regions and the coarse ones.
pub(super) fn layers(scan: &Scan) -> Vec<Vec<Patch>> {
    let (border, coarse) = (scan.border_colour(), scan.reduced(COARSE));
    let ((fine, rough), first) = rayon::join(|| (regions(scan), regions(&coarse)), || scan.ink(border));

    // The border is not the paper where a sheet lies on a table, or where a figure fills the picture.
    let large = rough.iter().filter(|region| region.len() as f64 >= SHEET * coarse.colours().len() as f64);
    let inked: Vec<usize> = (0..first.pixels.len()).filter(|&pixel| first.pixels[pixel]).collect();
    let inked = (first.reaches_border() || 4 * inked.len() >= first.pixels.len()).then_some(inked);
    let mut papers: Vec<Colour> = vec![border];
    for colour in large.map(|region| coarse.colour_of(region)).chain(inked.map(|pixels| scan.colour_of(&pixels))) {
        if papers.len() < MOST_PAPERS && papers.iter().all(|&paper| difference(paper, colour) >= UNLIKE) {
            papers.push(colour);
        }
    }
    let inks: Vec<Mask> = std::iter::once(first).chain(papers[1..].iter().map(|&paper| scan.ink(paper))).collect();

    let patches = |own: &Scan, regions: &[Vec<usize>]| -> Vec<Patch> {
        let is_paper = |ink: &Mask, region: &[usize]| {
            2 * region.iter().filter(|&&pixel| ink.pixels[own.pixel_in(scan, pixel)]).count() < region.len()
        };
        // A blank picture is no rectangle.
        let regions = regions.iter().filter(|region| (region.len() as f64) < 0.98 * own.colours().len() as f64);
        regions.filter_map(|region| own.patch(region, inks.iter().any(|ink| is_paper(ink, region)))).collect()
    };
    let of_ink = |ink: &Mask| {
        let blots = blots(scan, ink);
        let enclosed = enclosed(scan, ink, &blots);
        [blots, enclosed]
    };
    let (mut layers, [fine, rough]) = rayon::join(
        || inks.iter().flat_map(of_ink).collect::<Vec<Vec<Patch>>>(),
        || [patches(scan, &fine), patches(&coarse, &rough)],
    );
    layers.extend([fine, rough]);
    layers
}
