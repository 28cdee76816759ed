//! Groups of patches that one set may fill, and the sides of a patch that may be several figures.

// A size is the square root of an area.

use std::collections::{BTreeMap, BTreeSet};

use super::patch::{Patch, gap, together};
use super::sets::THINNEST;
use crate::geometry::{Bounds, Outline, Point, near_pairs};
use crate::model::{Piece, thickness, total_area};

/// Share of their size together. Parts lie no farther apart; nor than half of that if they are equally large,
/// since they are then more likely figures.
const FARTHEST: f64 = 1.2;
/// Share of its true area that the smallest piece keeps, however it is printed.
const WORN: f64 = 0.55;
/// Share of the narrowest piece's width, which is its area over its radius. What is narrower is a bar.
const NARROWEST: f64 = 0.72;
/// Areas that differ by no more than this factor are of one size.
const ALIKE: f64 = 1.2;
/// The factor by which the figures of a page differ in area, where each is drawn as large as its box allows.
pub(super) const BOXED: f64 = 3.3;
/// Share of their size together. A shape this near to a figure may be a part of it.
pub(super) const NEAR: f64 = 0.3;
/// Share of the pieces' thickness. A corner that stands out no farther is a flaw of the drawing.
const BLUNT: f64 = 0.25;
/// Shares of its size. A patch is cut at necks of twice these widths.
const NECKS: [f64; 2] = [0.012, 0.03];
/// How many subsets are looked at, and how many of them are tried for each figure that is looked for.
const MOST_SUBSETS: usize = 3000;
const TRIED: usize = 4;

pub(super) type Group = BTreeSet<usize>;

pub(super) fn are_alike(a: f64, b: f64) -> bool {
    a.max(b) <= ALIKE * a.min(b)
}

/// Whether it is large and thick enough to be some of the pieces, in a figure of this area.
pub(super) fn may_be_part(patch: &Patch, area: f64, pieces: &[Piece]) -> bool {
    let ratio = area / total_area(pieces);
    let least = |measure: fn(&Piece) -> f64| pieces.iter().map(measure).fold(f64::MAX, f64::min);
    patch.area() >= WORN * ratio * least(|piece| piece.shape.area())
        && patch.thickness() >= THINNEST * ratio.sqrt() * least(|piece| piece.shape.thickness())
        && patch.area() / patch.outline.radius()
            >= NARROWEST * ratio.sqrt() * least(|piece| piece.shape.area() / piece.shape.radius())
}

/// Without those that are flaws of the drawing.
pub(super) fn true_corners(outline: &Outline, pieces: &[Piece]) -> Vec<Point> {
    let reach = BLUNT * thickness(pieces) * (outline.area() / total_area(pieces)).sqrt();
    outline.rings.iter().flat_map(|ring| ring.clone().without_straight_corners(reach).corners).collect()
}

/// Whether it has more corners than a few of the pieces are likely to make.
pub(super) fn is_intricate(outline: &Outline, pieces: &[Piece]) -> bool {
    true_corners(outline, pieces).len() > pieces.len()
}

/// Whether its rim is short and plain enough for the pieces to make it, and it has room for the thickest.
pub(super) fn may_be_figure(outline: &Outline, pieces: &[Piece]) -> bool {
    let thickest = pieces.iter().filter(|piece| piece.shape.parts().len() == 1).map(|piece| piece.shape.thickness());
    let room = 0.55 * thickest.fold(0.0, f64::max) * (outline.area() / total_area(pieces)).sqrt();
    has_bulk(outline, pieces)
        && 5 * true_corners(outline, pieces).len() <= 6 * crate::model::corner_count(pieces)
        && outline.offset(-room).area() > 0.0
}

/// Whether its rim is hardly longer than those of all the pieces. That of a line or a letter is.
pub(super) fn has_bulk(outline: &Outline, pieces: &[Piece]) -> bool {
    let rim: f64 = pieces.iter().map(|piece| piece.shape.polygon().perimeter()).sum();
    outline.perimeter() <= 1.15 * (outline.area() / total_area(pieces)).sqrt() * rim
}

/// The gap between each two that may be parts of one figure, the narrowest first.
fn links(outlines: &[&Outline]) -> Vec<(f64, usize, usize)> {
    let boxes: Vec<Bounds> = outlines.iter().map(|own| own.bounds().grown(FARTHEST * own.area().sqrt())).collect();
    let mut links: Vec<_> = near_pairs(&boxes, 0.0).map(|(a, b)| (gap(outlines[a], outlines[b]), a, b)).collect();
    links.sort_by(|a, b| a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2))));
    links
}

/// The groups that form as ever wider gaps are bridged, each without what is too slight to be a part of it.
pub(super) fn nests(patches: &[Patch], pieces: &[Piece]) -> BTreeSet<Group> {
    let area = |group: &Group| group.iter().map(|&own| patches[own].area()).sum::<f64>();
    let (mut labels, mut nests): (Vec<usize>, _) = ((0..patches.len()).collect(), BTreeSet::new());
    for (gap, a, b) in links(&patches.iter().map(|patch| &patch.outline).collect::<Vec<_>>()) {
        let (kept, merged) = (labels[a], labels[b]);
        if kept == merged {
            continue;
        }
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        let mut group: Group = (0..patches.len()).filter(|&own| labels[own] == kept).collect();
        let all = area(&group);
        group.retain(|&own| may_be_part(&patches[own], 0.9 * all, pieces));
        let is_uniform = group.iter().all(|&own| are_alike(patches[own].area() * group.len() as f64, area(&group)));
        if (2..=pieces.len() + 2).contains(&group.len())
            && gap <= area(&group).sqrt() * if is_uniform { FARTHEST / 2.0 } else { FARTHEST }
        {
            nests.insert(group);
        }
    }
    nests
}

/// The closest groups that are as large as a figure of this area.
pub(super) fn of_area(patches: &[Patch], area: f64, pieces: &[Piece]) -> Vec<Group> {
    let parts: Vec<usize> = (0..patches.len())
        .filter(|&own| may_be_part(&patches[own], area, pieces) && patches[own].area() < area)
        .collect();
    let outlines: Vec<&Outline> = parts.iter().map(|&own| &patches[own].outline).collect();
    let misfit = |own: f64| are_alike(own, area).then(|| 4.0 * (own / area).ln().abs());
    let count = (outlines.iter().map(|own| own.area()).sum::<f64>() / area).round() as usize;
    let groups = subsets(&outlines, FARTHEST * area.sqrt() / 2.0, ALIKE * area, misfit).into_iter();
    groups
        .filter(|group| group.len() > 1)
        .take(TRIED * count)
        .map(|group| group.iter().map(|&own| parts[own]).collect())
        .collect()
}

/// What may be figures in a patch where several touch: what is left of it once some of its bulk is cut off at necks.
pub(super) fn sides(patch: &Patch, usual: Option<f64>) -> Vec<Patch> {
    let (whole, mut sides) = (patch.area(), Vec::<Patch>::new());
    for radius in NECKS.map(|neck| neck * whole.sqrt()) {
        let mut cores = patch.outline.offset(-radius).parts();
        cores.retain(|core| core.area() >= 0.004 * whole);
        let grown: Vec<Outline> = cores.iter().map(|core| core.offset(radius)).collect();
        let all: f64 = grown.iter().map(Outline::area).sum();
        let misfit = |area: f64| {
            let shares = [2.0, 3.0, 4.0].map(|count| 1.0 / count).into_iter().chain(usual.map(|usual| usual / whole));
            let misfit = shares.map(|share| 4.0 * (area / all / share).ln().abs()).reduce(f64::min);
            misfit.filter(|_| area >= 0.15 * all)
        };
        for side in subsets(&grown.iter().collect::<Vec<_>>(), 8.0 * radius, 0.8 * all, misfit).iter().take(2 * TRIED) {
            let others = cores.iter().enumerate().filter(|(index, _)| !side.contains(index));
            let others = Outline { rings: others.flat_map(|(_, core)| core.rings.clone()).collect() };
            let has_core =
                |part: &Outline| side.iter().any(|&own| cores[own].corners().take(1).any(|at| part.contains(at)));
            let parts = patch.outline.without(&others.offset(2.2 * radius)).simplified(radius / 3.0).parts();
            let parts: Vec<Patch> =
                parts.into_iter().filter(has_core).map(|outline| Patch { outline, ..*patch }).collect();
            let outline = together(&parts);
            if outline.area() > 0.0 && !sides.iter().any(|own| super::patch::coincide(&own.outline, &outline)) {
                sides.push(Patch { outline, ..*patch });
            }
        }
    }
    sides
}

/// Those that hang together over gaps of up to `reach`, with an area of up to `most`. The first have the least
/// `misfit` of their area, and the narrowest gaps.
fn subsets(outlines: &[&Outline], reach: f64, most: f64, misfit: impl Fn(f64) -> Option<f64>) -> Vec<Group> {
    let mut links = links(outlines);
    links.retain(|&(gap, ..)| gap <= reach);
    let area = |group: &Group| group.iter().map(|&own| outlines[own].area()).sum::<f64>();
    // With the gaps that each has bridged.
    let mut all: BTreeMap<Group, f64> = (0..outlines.len()).map(|own| (Group::from([own]), 0.0)).collect();
    let mut last = all.clone();
    while !last.is_empty() && all.len() < MOST_SUBSETS {
        let mut next: BTreeMap<Group, f64> = BTreeMap::new();
        for (group, gaps) in &last {
            for &(gap, a, b) in links.iter().filter(|(_, a, b)| group.contains(a) != group.contains(b)) {
                let grown: Group = group.iter().copied().chain([a, b]).collect();
                if area(&grown) <= most && next.len() < MOST_SUBSETS {
                    next.entry(grown).and_modify(|own| *own = own.min(gaps + gap)).or_insert(gaps + gap);
                }
            }
        }
        all.extend(next.clone());
        last = next;
    }
    let cost = |(group, gaps): (Group, f64)| Some((misfit(area(&group))? + gaps / area(&group).sqrt(), group));
    let mut all: Vec<(f64, Group)> = all.into_iter().filter_map(cost).collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    all.into_iter().map(|(_, group)| group).collect()
}
