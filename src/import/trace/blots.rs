//! Patches of ink, and which of them may belong to one figure.

use std::collections::{BTreeMap, VecDeque};

use super::mask::{Mask, beside};
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose};

// A size is the square root of an area.

/// Pixels. A smaller patch is a speck.
const SPECK: usize = 24;
/// Share of the largest patch. A smaller one is a speck or print.
const PRINT: f64 = 1.0 / 150.0;
/// Thickness over size. What is thinner is a line or a frame.
const LINE: f64 = 0.05;
/// Share of its hull that a convex patch fills, flaws and ragged edges allowed for.
const CONVEX: f64 = 0.92;
/// The largest patches that are kept.
const MOST_BLOTS: usize = 2000;
/// Share of the size of two patches together. A gap up to this may be a seam between pieces.
const SEAM: f64 = 0.09;
/// The same for the gap to a part that stands apart, as a candle's flame does.
pub(super) const APART: f64 = 0.3;
/// Share of a figure's size. Cracks of twice this width are closed.
const CRACK: f64 = 0.009;
/// Share of a figure's area. A smaller hole is a flaw in the print.
const FLAW: f64 = 0.006;
/// Share of a figure's size by which its outline is straightened.
const WOBBLE: f64 = 0.009;

/// A patch that falls into more parts than this is not halved; another is, in so many ways at most.
const MOST_PARTS: usize = 8;
const HALVINGS: usize = 3;

/// A patch of ink.
#[derive(Clone, Debug)]
pub(super) struct Blot {
    pixels: Vec<usize>,
    /// It reaches three borders of the page or all four, as a table or a scanner's lid does.
    is_surround: bool,
    /// As most pieces are, and most figures are not.
    is_convex: bool,
}

impl Blot {
    fn new(pixels: Vec<usize>, width: usize, is_surround: bool) -> Self {
        // The ends of its rows make its hull.
        let Bounds { min, max } = bounds(pixels.iter().copied(), width);
        let mut rows = vec![(width, 0); (max.y - min.y) as usize + 1];
        for &pixel in &pixels {
            let (row, x) = (&mut rows[pixel / width - min.y as usize], pixel % width);
            *row = (row.0.min(x), row.1.max(x + 1));
        }
        let ends = rows.iter().zip(0..).filter(|(row, _)| row.0 < row.1);
        let ends = ends.flat_map(|(&(from, to), y)| [from, to].map(|x| Point::new(x as f64, f64::from(y))));
        let hull = Outline { rings: vec![Polygon::new(ends)] }.hull().area();
        Self { is_convex: pixels.len() as f64 >= CONVEX * hull, pixels, is_surround }
    }

    fn area(&self) -> f64 {
        self.pixels.len() as f64
    }
}

/// Two blots that come near each other.
#[derive(Clone, Copy, Debug)]
struct Link {
    /// In pixels.
    gap: usize,
    ends: [usize; 2],
    is_seam: bool,
}

/// Blots that may be one figure.
#[derive(Clone, Debug)]
pub(super) struct Cluster {
    /// Of the page.
    width: usize,
    pub blots: Vec<Blot>,
    /// They join all the blots, with no loop, the narrowest first.
    links: Vec<Link>,
}

/// The clusters on a page. `least_share` is that of the smallest piece in a figure's area.
pub(super) fn clusters(ink: &Mask, least_share: f64) -> Vec<Cluster> {
    let (width, count) = (ink.width, ink.pixels.len());
    let blot = |pixels: Vec<usize>| {
        let Bounds { min, max } = bounds(pixels.iter().copied(), width);
        let borders = [min.x < 1.0, min.y < 1.0, max.x as usize + 1 == width, max.y as usize + 1 == ink.height()];
        Blot::new(pixels, width, borders.into_iter().filter(|&is_reached| is_reached).count() >= 3)
    };
    let mut blots: Vec<Blot> = ink.patches().filter(|patch| patch.len() >= SPECK).map(blot).collect();
    // Grain in the ink must not make it look thin.
    let solid = ink.closed(1);
    blots.retain(|blot| {
        let is_rim =
            |&&pixel: &&usize| solid.pixels[pixel] && beside(pixel, width, count).any(|other| !solid.pixels[other]);
        2.0 * blot.area().sqrt() >= LINE * blot.pixels.iter().filter(is_rim).count() as f64
    });
    blots.sort_by_key(|blot| std::cmp::Reverse(blot.pixels.len()));
    let largest = blots.iter().find(|blot| !blot.is_surround).map_or(0.0, Blot::area);
    blots.retain(|blot| blot.area() >= PRINT * largest);
    blots.truncate(MOST_BLOTS);

    let linked = |(ends, gap): ([usize; 2], usize)| {
        let [large, small] = ends.map(|end| blots[end].area());
        let size = (large + small).sqrt();
        let is_seam = gap as f64 <= (SEAM * size).max(2.0);
        let is_part =
            gap as f64 <= APART * size && (small < 0.4 * large || ends.iter().all(|&end| blots[end].is_convex));
        let is_piece = small >= 0.5 * least_share * large && !ends.iter().any(|&end| blots[end].is_surround);
        (is_piece && (is_seam || is_part)).then_some(Link { gap, ends, is_seam })
    };
    let mut links: Vec<Link> = gaps(&blots, width, count).into_iter().filter_map(linked).collect();
    links.sort_by_key(|link| link.gap);
    joined(width, blots, &links)
}

fn bounds(pixels: impl Iterator<Item = usize>, width: usize) -> Bounds {
    Bounds::of(pixels.map(|pixel| Point::new((pixel % width) as f64, (pixel / width) as f64)))
}

/// The gap between each two blots that face each other, found by growing all until they meet.
fn gaps(blots: &[Blot], width: usize, count: usize) -> BTreeMap<[usize; 2], usize> {
    let mut nearest: Vec<Option<(u16, u32)>> = vec![None; count];
    let mut waiting = VecDeque::new();
    for (blot, index) in blots.iter().zip(0..) {
        for &pixel in &blot.pixels {
            nearest[pixel] = Some((index, 0));
            waiting.push_back(pixel);
        }
    }
    let mut gaps = BTreeMap::new();
    while let Some(pixel) = waiting.pop_front() {
        let Some((own, distance)) = nearest[pixel] else { continue };
        for other in beside(pixel, width, count) {
            match nearest[other] {
                None => {
                    nearest[other] = Some((own, distance + 1));
                    waiting.push_back(other);
                }
                Some((blot, beyond)) if own < blot => {
                    let gap = gaps.entry([own, blot].map(usize::from)).or_insert(usize::MAX);
                    *gap = ((distance + beyond) as usize).min(*gap);
                }
                Some(_) => {}
            }
        }
    }
    gaps
}

/// The clusters that the links make, each with no more links than it needs (Kruskal).
fn joined(width: usize, blots: Vec<Blot>, links: &[Link]) -> Vec<Cluster> {
    let mut labels: Vec<usize> = (0..blots.len()).collect();
    let mut needed = Vec::new();
    for link in links {
        let [kept, merged] = link.ends.map(|end| labels[end]);
        if kept != merged {
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
            needed.push(*link);
        }
    }
    let mut clusters = vec![Cluster { width, blots: Vec::new(), links: Vec::new() }; blots.len()];
    let mut ranks = Vec::new();
    for (blot, &label) in blots.into_iter().zip(&labels) {
        ranks.push(clusters[label].blots.len());
        clusters[label].blots.push(blot);
    }
    for link in needed {
        clusters[labels[link.ends[0]]].links.push(Link { ends: link.ends.map(|end| ranks[end]), ..link });
    }
    clusters.retain(|cluster| !cluster.blots.is_empty());
    clusters
}

/// Whether they are about equally large, as the figures of one page are.
pub(super) fn are_uniform(mut areas: impl Iterator<Item = f64> + Clone) -> bool {
    let largest = areas.clone().fold(0.0, f64::max);
    areas.all(|area| area >= 0.8 * largest)
}

impl Cluster {
    /// The ink of several together. It cannot be split again, since nothing links them.
    pub fn of<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        let mut all = Self { width: 0, blots: Vec::new(), links: Vec::new() };
        for part in parts {
            let first = all.blots.len();
            all.links.extend(part.links.iter().map(|link| Link { ends: link.ends.map(|end| first + end), ..*link }));
            all.blots.extend_from_slice(&part.blots);
            all.width = part.width;
        }
        all
    }

    pub fn is_surround(&self) -> bool {
        matches!(&self.blots[..], [blot] if blot.is_surround)
    }

    /// In pixels.
    pub fn area(&self) -> f64 {
        self.blots.iter().map(Blot::area).sum()
    }

    /// The two clusters on either side of its widest gap.
    pub fn split(mut self) -> Vec<Self> {
        self.links.pop();
        joined(self.width, self.blots, &self.links)
    }

    pub fn has_only_seams(&self) -> bool {
        self.links.iter().all(|link| link.is_seam)
    }

    pub fn convex_blots(&self) -> usize {
        self.blots.iter().filter(|blot| blot.is_convex).count()
    }

    pub fn is_uniform(&self) -> bool {
        are_uniform(self.blots.iter().map(Blot::area))
    }

    /// Ways to cut it at necks narrower than twice `share` of its size, as between two figures that
    /// touch: at all of them, and into the two most equal halves, since a figure has necks of its own.
    pub fn partings(&self, share: f64) -> Vec<Vec<Self>> {
        let parts = self.cut_at_necks(share);
        let side = |choice: usize| {
            parts.iter().enumerate().filter(move |(index, _)| choice >> index & 1 == 1).map(|(_, part)| part)
        };
        let imbalance =
            |choice: usize| (2.0 * side(choice).map(Vec::len).sum::<usize>() as f64 / self.area() - 1.0).abs();
        let choices = if (3..=MOST_PARTS).contains(&parts.len()) { 1 << (parts.len() - 1) } else { 0 };
        let mut choices: Vec<usize> = (1..choices).filter(|&choice| imbalance(choice) < 0.1).collect();
        choices.sort_by(|&a, &b| imbalance(a).total_cmp(&imbalance(b)));
        let halves = |choice: usize| [choice, !choice].map(|half| side(half).flatten().copied().collect()).to_vec();
        let ways = std::iter::once(parts.clone()).chain(choices.into_iter().take(HALVINGS).map(halves));
        let blots = |way: Vec<Vec<usize>>| way.into_iter().map(|pixels| Blot::new(pixels, self.width, false)).collect();
        ways.map(|way| joined(self.width, blots(way), &[])).collect()
    }

    /// The pixels of each part. Nothing where it stays whole.
    fn cut_at_necks(&self, share: f64) -> Vec<Vec<usize>> {
        let radius = (share * self.area().sqrt()).ceil() as usize;
        let (mask, corner) = self.mask(2);
        let cores = mask.closed(1).spread(false, radius);
        let cores: Vec<Vec<usize>> = cores.patches().filter(|core| core.len() as f64 >= 0.04 * self.area()).collect();
        if cores.len() < 2 {
            return Vec::new();
        }
        let mut parts = vec![Vec::new(); cores.len()];
        let mut waiting: VecDeque<(usize, usize)> =
            cores.iter().enumerate().flat_map(|(part, core)| core.iter().map(move |&pixel| (part, pixel))).collect();
        let mut left = mask.pixels;
        while let Some((part, pixel)) = waiting.pop_front() {
            if std::mem::take(&mut left[pixel]) {
                let (x, y) = ((pixel % mask.width) as f64 + corner.x, (pixel / mask.width) as f64 + corner.y);
                parts[part].push(y as usize * self.width + x as usize);
                waiting.extend(beside(pixel, mask.width, left.len()).map(|other| (part, other)));
            }
        }
        parts
    }

    /// In pixels of the page, with cracks and flaws filled. Where it has wide seams there are two:
    /// one with those filled, and one with them left as gaps between parts.
    pub fn outlines(&self) -> impl Iterator<Item = Outline> {
        self.wide_seam().into_iter().chain([self.crack()]).map(|radius| self.closed(radius))
    }

    /// With its wide seams filled and half a seam added all round, since the lines that are drawn between
    /// pieces mostly run along the rim too.
    pub fn outline_with_rim(&self) -> Option<Outline> {
        Some(self.closed(self.wide_seam()?).offset(self.seams().min()? as f64 / 2.0))
    }

    fn seams(&self) -> impl Iterator<Item = usize> {
        self.links.iter().filter(|link| link.is_seam).map(|link| link.gap)
    }

    /// The radius that fills a crack.
    fn crack(&self) -> usize {
        ((CRACK * self.area().sqrt()).round() as usize).max(1)
    }

    /// The radius that fills its seams, if they are more than cracks.
    fn wide_seam(&self) -> Option<usize> {
        self.seams().max().map(|gap| gap / 2 + 1).filter(|&radius| radius > self.crack())
    }

    fn closed(&self, radius: usize) -> Outline {
        let ((mask, corner), wobble) = (self.mask(radius + 2), (WOBBLE * self.area().sqrt()).max(1.2));
        mask.closed(radius).outline(wobble, FLAW * self.area()).posed(Pose::at(corner))
    }

    /// Its ink alone with a margin around it, and where that mask begins on the page.
    fn mask(&self, margin: usize) -> (Mask, Point) {
        let all = || self.blots.iter().flat_map(|blot| blot.pixels.iter().copied());
        let Bounds { min, max } = bounds(all(), self.width).grown(margin as f64);
        let (width, height) = ((max.x - min.x) as usize + 1, (max.y - min.y) as usize + 1);
        let mut pixels = vec![false; width * height];
        for pixel in all() {
            let (x, y) = ((pixel % self.width) as f64 - min.x, (pixel / self.width) as f64 - min.y);
            pixels[y as usize * width + x as usize] = true;
        }
        (Mask { width, pixels }, min)
    }
}
