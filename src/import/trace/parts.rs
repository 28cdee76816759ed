//! Puts the parts of a figure together again.
//!
//! A set can often make the shape of a few of its own pieces, at a smaller scale. So a part that fits
//! proves little, and must not be passed off as a figure.

use super::Traced;
use super::blots::{APART, Cluster, are_uniform};
use crate::geometry::{Bounds, Outline, near_pairs};

/// Areas that differ by no more than this factor are of one size.
const ALIKE: f64 = 1.2;
/// Share of their size. Parts may lie this far apart if together they are as large as the page's figures.
const FAR_APART: f64 = 0.6;
/// Share of the area that a whole may cover less than its parts do, and be as good a fit.
const AS_GOOD: f64 = 0.015;
/// The share that the best attempt covers of a figure that does not quite fit.
const NEARLY: f64 = 0.9;

/// Some ink, and the best attempt at it.
#[derive(Clone)]
pub(super) struct Patch {
    pub ink: Cluster,
    /// None for a lone piece that is too small to be tried as a figure.
    pub figure: Option<Traced>,
}

impl Patch {
    pub fn is_fit(&self) -> bool {
        self.figure.as_ref().is_some_and(|figure| figure.quality.is_fit)
    }

    pub fn is_plain(&self) -> bool {
        self.figure.as_ref().is_some_and(|figure| figure.quality.is_plain)
    }

    /// Whether the fit is too good, and the shape too intricate, to be chance.
    fn is_sure(&self) -> bool {
        self.is_plain() && self.figure.as_ref().is_some_and(Traced::is_intricate)
    }
}

/// The share of the figures that their pieces cover, weighted by their areas in the picture.
pub(super) fn mean_covered<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> f64 {
    let figures = patches.into_iter().filter_map(|patch| patch.figure.as_ref());
    let (covered, all) = figures.fold((0.0, 0.0), |(covered, all), figure| {
        (covered + figure.quality.covered * figure.scale.powi(2), all + figure.scale.powi(2))
    });
    covered / f64::max(all, f64::MIN_POSITIVE)
}

/// The patches, with those that are parts of one figure replaced by the attempt at it, whether that
/// fits or not. A figure has `most_parts` at most. None if `fit` is cancelled.
pub(super) fn reunited(
    patches: Vec<Patch>,
    most_parts: usize,
    fit: impl Fn(&Cluster) -> Option<Vec<Patch>>,
) -> Option<Vec<Patch>> {
    let gaps = gaps(&patches);
    let neighbours = neighbours(&patches, &gaps);
    // The tans at half their area make much that half of them make, so twins fit well one by one.
    let is_twin = |index: usize| match neighbours[index][..] {
        [other] => {
            neighbours[other].len() == 1 && are_uniform([index, other].map(|twin| patches[twin].ink.area()).into_iter())
        }
        _ => false,
    };
    let is_sure: Vec<bool> = (0..patches.len()).map(|index| patches[index].is_sure() && !is_twin(index)).collect();
    let usual = usual_area(&patches, &is_sure, &neighbours);
    let is_usual = |area: f64| usual.is_some_and(|usual| (usual / ALIKE..=usual * ALIKE).contains(&area));
    let area = |group: &[usize]| group.iter().map(|&index| patches[index].ink.area()).sum::<f64>();
    let is_open = |index: usize| !(patches[index].is_plain() && is_usual(area(&[index])));

    // First what makes a figure as large as the others, and then whatever else lies close together.
    let mut groups = grouped(patches.len(), &gaps, |group, gap| {
        group.iter().all(|&index| is_open(index))
            && usual.is_some_and(|usual| area(group) <= usual * ALIKE && gap <= FAR_APART * usual.sqrt())
    });
    groups.retain(|group| is_usual(area(group)));
    let mut is_left: Vec<bool> = (0..patches.len()).map(|index| !is_sure[index] && !is_usual(area(&[index]))).collect();
    groups.iter().flatten().for_each(|&index| is_left[index] = false);
    groups.extend(grouped(patches.len(), &gaps, |group, gap| {
        group.iter().all(|&index| is_left[index]) && gap <= APART * area(group).sqrt()
    }));

    let (mut is_part, mut wholes) = (vec![false; patches.len()], Vec::new());
    for group in groups.iter().filter(|group| group.len() > 1) {
        let parts: Vec<&Patch> = group.iter().map(|&index| &patches[index]).collect();
        let ink = Cluster::of(parts.iter().map(|part| &part.ink));
        if ink.blots.len() > most_parts || parts.iter().all(|part| part.figure.is_none()) {
            continue;
        }
        if let Some(whole) = fit(&ink)?.pop().filter(|whole| is_one(whole, &parts, is_usual)) {
            for &index in group {
                is_part[index] = true;
            }
            wholes.push(whole);
        }
    }
    let others = patches.into_iter().zip(is_part).filter(|(_, is_part)| !is_part);
    Some(others.map(|(patch, _)| patch).chain(wholes).collect())
}

/// Whether the parts are one figure. `is_usual` tells an area that the page's figures have.
fn is_one(whole: &Patch, parts: &[&Patch], is_usual: impl Fn(f64) -> bool) -> bool {
    let covered = mean_covered([whole]);
    let is_small_fit = |part: &&Patch| part.is_fit() && !is_usual(part.ink.area());
    if whole.is_plain() || (whole.is_fit() && covered + AS_GOOD >= mean_covered(parts.iter().copied())) {
        true
    } else if parts.iter().any(|part| part.ink.is_surround()) {
        // A table is no part of what lies on it, but a figure that is cropped tightly reaches the borders too.
        covered >= NEARLY
    } else if parts.iter().any(|part| part.is_fit() && is_usual(part.ink.area())) {
        parts.iter().any(is_small_fit)
    } else {
        is_usual(whole.ink.area()) || !are_uniform(parts.iter().map(|part| part.ink.area()))
    }
}

/// The pixels between each two patches that may be parts of one figure, the least first.
fn gaps(patches: &[Patch]) -> Vec<(f64, [usize; 2])> {
    let outlines: Vec<Outline> = patches.iter().map(|patch| patch.ink.outlines().next().unwrap_or_default()).collect();
    let boxes: Vec<Bounds> = outlines.iter().map(Outline::bounds).collect();
    let largest = patches.iter().map(|patch| patch.ink.area()).fold(0.0, f64::max);
    let reach = |from: &Outline, to: &Outline| {
        from.corners().flat_map(|corner| to.edges().map(move |edge| edge.distance(corner))).fold(f64::MAX, f64::min)
    };
    let gap =
        |(a, b): (usize, usize)| (reach(&outlines[a], &outlines[b]).min(reach(&outlines[b], &outlines[a])), [a, b]);
    let mut gaps: Vec<_> = near_pairs(&boxes, FAR_APART * (2.0 * largest).sqrt()).map(gap).collect();
    gaps.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    gaps
}

/// For each patch, those that are near enough to be parts of one figure with it.
fn neighbours(patches: &[Patch], gaps: &[(f64, [usize; 2])]) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); patches.len()];
    for &(gap, [a, b]) in gaps {
        if gap <= APART * (patches[a].ink.area() + patches[b].ink.area()).sqrt() {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }
    neighbours
}

/// The median area, by ink, of the figures that are beyond doubt: sure ones, or else those that stand alone.
fn usual_area(patches: &[Patch], is_sure: &[bool], neighbours: &[Vec<usize>]) -> Option<f64> {
    let has_sure = is_sure.contains(&true);
    let is_whole = |&index: &usize| {
        if has_sure { is_sure[index] } else { patches[index].is_fit() && neighbours[index].is_empty() }
    };
    let mut areas: Vec<f64> = (0..patches.len()).filter(is_whole).map(|index| patches[index].ink.area()).collect();
    areas.sort_by(|a, b| b.total_cmp(a));
    let mut left = areas.iter().sum::<f64>() / 2.0;
    areas.into_iter().find(|area| {
        left -= area;
        left <= 0.0
    })
}

/// Groups that grow over the narrowest gaps first, wherever `may_join` allows the result.
fn grouped(count: usize, gaps: &[(f64, [usize; 2])], may_join: impl Fn(&[usize], f64) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = (0..count).map(|index| vec![index]).collect();
    let mut labels: Vec<usize> = (0..count).collect();
    for &(gap, ends) in gaps {
        let [kept, merged] = ends.map(|end| labels[end]);
        let joined = [&groups[kept][..], &groups[merged]].concat();
        if kept != merged && may_join(&joined, gap) {
            for &index in &joined {
                labels[index] = kept;
            }
            (groups[kept], groups[merged]) = (joined, Vec::new());
        }
    }
    groups
}
