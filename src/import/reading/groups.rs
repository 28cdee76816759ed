//! Proposes the shapes that one piece set may fill: groups of patches, and parts of a patch.
//!
//! Patches are grouped by single linkage, which bridges ever wider gaps. Once the size of a figure is known, they are
//! also grouped by listing the connected subsets of about that area. A patch that may be several touching figures is
//! shrunk until it falls apart at its necks, and subsets of the resulting *cores* are listed in the same way.

use std::collections::{BTreeMap, BTreeSet};

use super::patch::{Patch, coincide, gap, together};
use super::plausibility::{MAX_SAME_SIZE_RATIO, are_same_size, may_be_part};
use crate::geometry::{Bounds, Outline, merge_labels, near_pairs};
use crate::model::Piece;

/// The widest gap between the parts of a figure, as a share of the figure's size. It is halved for parts of equal
/// size, which are more likely to be separate figures.
const MAX_GAP: f64 = 1.2;
/// The distances by which a patch is shrunk to break its necks, as shares of its size. Each is tried.
const NECK_RADII: [f64; 2] = [0.012, 0.03];
/// A core with less than this share of the area of its patch is ignored.
const MIN_CORE_SHARE: f64 = 0.004;
/// A part that is split from a patch has at least this share of the area of all the patch's cores.
const MIN_PART_SHARE: f64 = 0.15;
/// A part that is split from a patch has at most this share of the area of all the patch's cores.
const MAX_PART_SHARE: f64 = 0.8;
/// The weight of a subset's error in area, relative to the gaps that it bridges as a share of its size.
const AREA_ERROR_WEIGHT: f64 = 4.0;
/// The listing of connected subsets stops once it has found this many.
const MAX_SUBSETS: usize = 3000;
/// The number of subsets that are proposed for each figure that is looked for.
const SUBSETS_PER_FIGURE: usize = 4;

/// The indices of some patches that may be one figure.
pub(super) type Group = BTreeSet<usize>;

/// Two outlines, by their indices, that are near enough to be parts of one figure.
struct Neighbours {
    a: usize,
    b: usize,
    gap: f64,
}

/// Lists the pairs of `outlines` that may be parts of one figure, the narrowest gap first.
fn neighbours(outlines: &[&Outline]) -> Vec<Neighbours> {
    let boxes: Vec<Bounds> = outlines.iter().map(|part| part.bounds().grown(MAX_GAP * part.area().sqrt())).collect();
    let mut pairs: Vec<Neighbours> =
        near_pairs(&boxes, 0.0).map(|(a, b)| Neighbours { a, b, gap: gap(outlines[a], outlines[b]) }).collect();
    pairs.sort_by(|one, other| one.gap.total_cmp(&other.gap).then((one.a, one.b).cmp(&(other.a, other.b))));
    pairs
}

/// The groups of `patches` that form as ever wider gaps are bridged, each without the patches too slight to be in it.
pub(super) fn groups_by_gap(patches: &[Patch], pieces: &[Piece]) -> BTreeSet<Group> {
    let area = |group: &Group| group.iter().map(|&index| patches[index].area()).sum::<f64>();
    let (mut labels, mut groups): (Vec<usize>, _) = ((0..patches.len()).collect(), BTreeSet::new());
    for Neighbours { a, b, gap } in neighbours(&patches.iter().map(|patch| &patch.outline).collect::<Vec<_>>()) {
        if labels[a] == labels[b] {
            continue;
        }
        merge_labels(&mut labels, a, b);
        let mut group: Group = (0..patches.len()).filter(|&index| labels[index] == labels[a]).collect();
        let figure_area = 0.9 * area(&group);
        group.retain(|&index| may_be_part(&patches[index], figure_area, pieces));
        let are_equal =
            group.iter().all(|&part| are_same_size(patches[part].area() * group.len() as f64, area(&group)));
        if (2..=pieces.len() + 2).contains(&group.len())
            && gap <= area(&group).sqrt() * if are_equal { MAX_GAP / 2.0 } else { MAX_GAP }
        {
            groups.insert(group);
        }
    }
    groups
}

/// The groups of neighbouring `patches` whose areas add up to about `area`, the closest first.
pub(super) fn groups_of_area(patches: &[Patch], area: f64, pieces: &[Piece]) -> Vec<Group> {
    let parts: Vec<usize> = (0..patches.len())
        .filter(|&index| may_be_part(&patches[index], area, pieces) && patches[index].area() < area)
        .collect();
    let outlines: Vec<&Outline> = parts.iter().map(|&index| &patches[index].outline).collect();
    let area_cost = |total: f64| are_same_size(total, area).then(|| AREA_ERROR_WEIGHT * (total / area).ln().abs());
    let figure_count = (outlines.iter().map(|outline| outline.area()).sum::<f64>() / area).round() as usize;
    subsets(&outlines, MAX_GAP * area.sqrt() / 2.0, MAX_SAME_SIZE_RATIO * area, area_cost)
        .into_iter()
        .filter(|group| group.len() > 1)
        .take(SUBSETS_PER_FIGURE * figure_count)
        .map(|group| group.iter().map(|&part| parts[part]).collect())
        .collect()
}

/// Proposes parts of `patch` that may each be a figure, if several figures touch in it. The parts may overlap. Those
/// with a half, a third or a quarter of the patch's area, or with the `usual_area` of a figure, are preferred.
pub(super) fn split_at_necks(patch: &Patch, usual_area: Option<f64>) -> Vec<Patch> {
    let (whole, mut proposals) = (patch.area(), Vec::<Patch>::new());
    for radius in NECK_RADII.map(|share| share * whole.sqrt()) {
        let mut cores = patch.outline.offset(-radius).parts();
        cores.retain(|core| core.area() >= MIN_CORE_SHARE * whole);
        let grown: Vec<Outline> = cores.iter().map(|core| core.offset(radius)).collect();
        let total: f64 = grown.iter().map(Outline::area).sum();
        let area_cost = |area: f64| {
            let usual_share = usual_area.map(|usual| usual / whole);
            let shares = [2.0, 3.0, 4.0].map(|count| 1.0 / count).into_iter().chain(usual_share);
            let cost = shares.map(|share| AREA_ERROR_WEIGHT * (area / total / share).ln().abs()).reduce(f64::min);
            cost.filter(|_| area >= MIN_PART_SHARE * total)
        };
        let groups = subsets(&grown.iter().collect::<Vec<_>>(), 8.0 * radius, MAX_PART_SHARE * total, area_cost);
        for group in groups.iter().take(2 * SUBSETS_PER_FIGURE) {
            let others = cores.iter().enumerate().filter(|(index, _)| !group.contains(index));
            let others = Outline { rings: others.flat_map(|(_, core)| core.rings.clone()).collect() };
            let has_core =
                |part: &Outline| group.iter().any(|&core| cores[core].corners().take(1).any(|at| part.contains(at)));
            let parts = patch.outline.without(&others.offset(2.2 * radius)).simplified(radius / 3.0).parts();
            let parts: Vec<Patch> =
                parts.into_iter().filter(has_core).map(|outline| Patch { outline, ..*patch }).collect();
            let outline = together(&parts);
            if outline.area() > 0.0 && !proposals.iter().any(|known| coincide(&known.outline, &outline)) {
                proposals.push(Patch { outline, ..*patch });
            }
        }
    }
    proposals
}

/// Lists the subsets of `outlines` that are connected over gaps of up to `max_gap`, and grow to no more than
/// `max_area`. Those with the lowest `area_cost` and narrowest gaps come first. A cost of `None` rules a subset out.
fn subsets(outlines: &[&Outline], max_gap: f64, max_area: f64, area_cost: impl Fn(f64) -> Option<f64>) -> Vec<Group> {
    let mut pairs = neighbours(outlines);
    pairs.retain(|pair| pair.gap <= max_gap);
    let area = |group: &Group| group.iter().map(|&index| outlines[index].area()).sum::<f64>();
    // Each subset maps to the sum of the gaps that it bridges.
    let mut found: BTreeMap<Group, f64> = (0..outlines.len()).map(|index| (Group::from([index]), 0.0)).collect();
    let mut last = found.clone();
    while !last.is_empty() && found.len() < MAX_SUBSETS {
        let mut next: BTreeMap<Group, f64> = BTreeMap::new();
        for (group, gaps) in &last {
            for pair in pairs.iter().filter(|pair| group.contains(&pair.a) != group.contains(&pair.b)) {
                let grown: Group = group.iter().copied().chain([pair.a, pair.b]).collect();
                if area(&grown) <= max_area && next.len() < MAX_SUBSETS {
                    next.entry(grown).and_modify(|sum| *sum = sum.min(gaps + pair.gap)).or_insert(gaps + pair.gap);
                }
            }
        }
        found.extend(next.clone());
        last = next;
    }
    let with_cost = |(group, gaps): (Group, f64)| Some((area_cost(area(&group))? + gaps / area(&group).sqrt(), group));
    let mut ranked: Vec<(f64, Group)> = found.into_iter().filter_map(with_cost).collect();
    ranked.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    ranked.into_iter().map(|(_, group)| group).collect()
}
