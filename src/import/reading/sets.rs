//! Groups of patches that are a whole set at one scale, a patch for each piece.

use std::collections::BTreeSet;

use super::likeness::Likeness;
use super::packing::best_choice;
use super::patch::{Patch, gap, overlap, seam};
use crate::model::{Piece, kinds, thickness, total_area};

// Lengths are shares of the pieces' thickness.

/// How far a piece may lie from the rest of its figure.
const FARTHEST: f64 = 8.0;
/// Rims this near touch.
const TOUCH: f64 = 0.12;
/// Pieces with wider gaps between them are laid out, and not joined.
const SCATTERED: f64 = 0.8;
/// What it costs that a piece meets the others only at a point, as a gap.
const POINT_JOINT: f64 = 0.3;
/// What it costs that a patch is unlike its piece, for each share of unlikeness.
const UNLIKENESS: f64 = 4.0;
/// Share of the thinnest piece's thickness. What is thinner is a line, a letter or a shadow.
pub(super) const THINNEST: f64 = 0.6;
/// Share of its rim along which pieces surround a hole.
const ENCLOSED: f64 = 0.82;
/// How many groups are grown from one patch at a time, and how many of those are kept.
const BEAM: usize = 16;
const KEPT: usize = 4;
/// Times the number of pieces: how many of the patches around the first are looked at.
const AROUND: usize = 4;

#[derive(Clone, Debug)]
pub struct WholeSet {
    /// The patch of each piece.
    pub members: Vec<usize>,
    /// Whether it is as good with a hole in the place of a piece.
    pub is_ambiguous: bool,
    /// The pieces' thickness on the page.
    unit: f64,
    /// The gap by which each joined the others, the narrowest first.
    gaps: Vec<f64>,
    cost: f64,
}

/// As many as there can be, with no patch in two, and with nothing joined to one but another or the ground.
pub fn whole_sets(patches: &[Patch], pieces: &[Piece], is_ground: impl Fn(&Patch) -> bool) -> Vec<WholeSet> {
    let kinds = kinds(pieces);
    // For each kind of piece, how it lies on each patch.
    let mut likes: Vec<Vec<Option<Likeness>>> = vec![Vec::new(); pieces.len()];
    for kind in (0..pieces.len()).filter(|&piece| kinds[piece] == piece) {
        likes[kind] = patches.iter().map(|patch| Likeness::of(&pieces[kind].shape, &patch.outline)).collect();
        if patches.len() < pieces.len() || likes[kind].iter().all(Option::is_none) {
            return Vec::new();
        }
    }
    let largest = (0..pieces.len()).max_by(|&a, &b| pieces[a].shape.area().total_cmp(&pieces[b].shape.area()));
    let Some(first) = largest.map(|piece| kinds[piece]) else { return Vec::new() };
    let grower = Grower { patches, pieces, kinds: &kinds, likes: &likes };
    let mut all: Vec<WholeSet> = (0..patches.len()).flat_map(|patch| grower.grown_from(patch, first)).collect();
    all.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut seen = BTreeSet::new();
    all.retain(|set| seen.insert(set.members.iter().copied().collect::<BTreeSet<usize>>()));
    let is_loose_end = |set: &WholeSet, other: usize| {
        set.is_joined_to(other, patches) && !is_hole(&patches[other], set.members.iter(), set, patches)
    };
    let value = |set: &WholeSet| {
        let loose_ends = (0..patches.len()).filter(|&other| is_loose_end(set, other)).count();
        0.6 + 1.0 / (4.0 + set.cost) + 0.8 / (2 + loose_ends) as f64
    };
    let share_a_patch = |a: usize, b: usize| all[a].members.iter().any(|own| all[b].members.contains(own));
    let chosen: Vec<&WholeSet> = best_choice(&all.iter().map(value).collect::<Vec<f64>>(), share_a_patch)
        .into_iter()
        .map(|own| &all[own])
        .collect();

    let taken = || chosen.iter().flat_map(|set| &set.members);
    let has_more = |set: &WholeSet| {
        let is_more =
            |other: usize| !taken().any(|&own| own == other) && !is_hole(&patches[other], taken(), set, patches);
        (0..patches.len()).any(|other| is_loose_end(set, other) && !is_ground(&patches[other]) && is_more(other))
    };
    let may_swap = |set: &WholeSet, piece: usize, hole: usize| {
        let others = set.members.iter().filter(|&&own| own != set.members[piece]).chain([&hole]);
        likes[kinds[piece]][hole].and_then(|like| like.cost(set.unit / thickness(pieces))).is_some()
            && !taken().any(|&own| own == hole)
            && is_hole(&patches[hole], set.members.iter(), set, patches)
            && is_hole(&patches[set.members[piece]], others, set, patches)
    };
    let judged = |&set: &&WholeSet| {
        let is_ambiguous = (0..pieces.len()).any(|piece| (0..patches.len()).any(|hole| may_swap(set, piece, hole)));
        WholeSet { is_ambiguous, ..set.clone() }
    };
    chosen.iter().filter(|set| !has_more(set)).map(judged).collect()
}

/// Whether it is paper that these patches enclose.
fn is_hole<'a>(patch: &Patch, around: impl Iterator<Item = &'a usize>, set: &WholeSet, patches: &[Patch]) -> bool {
    let (reach, area) = (set.reach(), patch.outline.bounds().grown(set.reach()));
    let near = around.map(|&own| &patches[own].outline).filter(|own| area.meets(own.bounds()));
    patch.is_hollow
        && near.map(|own| seam(own, &patch.outline, reach)).sum::<f64>() >= ENCLOSED * patch.outline.perimeter()
}

impl WholeSet {
    fn usual_gap(&self) -> f64 {
        self.gaps.get(self.gaps.len() / 2).copied().unwrap_or(0.0)
    }

    fn reach(&self) -> f64 {
        1.5 * self.usual_gap() + TOUCH * self.unit
    }

    /// Whether another patch is joined to it as its pieces are to each other. The figure then has more to it.
    pub fn is_joined_to(&self, other: usize, patches: &[Patch]) -> bool {
        let (members, reach, patch) =
            (|| self.members.iter().map(|&member| &patches[member]), self.reach(), &patches[other]);
        let area = patch.outline.bounds().grown(reach);
        let is_joined = |member: &Patch| {
            area.meets(member.outline.bounds())
                && (!patch.is_hollow || member.is_hollow)
                && if self.usual_gap() > SCATTERED * self.unit {
                    gap(&member.outline, &patch.outline) <= reach
                } else {
                    seam(&member.outline, &patch.outline, reach) >= self.unit
                }
        };
        !self.members.contains(&other)
            && patch.area() <= members().map(Patch::area).sum::<f64>() * if patch.is_hollow { 0.4 } else { 1.0 }
            && members().any(is_joined)
            && patch.thickness() >= THINNEST * members().map(Patch::thickness).fold(f64::MAX, f64::min)
            && !members().any(|member| overlap(&member.outline, &patch.outline))
    }
}

struct Grower<'a> {
    patches: &'a [Patch],
    pieces: &'a [Piece],
    kinds: &'a [usize],
    likes: &'a [Vec<Option<Likeness>>],
}

#[derive(Clone)]
struct Growth {
    /// For each piece, its place among the patches around the first.
    taken: Vec<Option<usize>>,
    gaps: Vec<f64>,
    cost: f64,
}

impl Grower<'_> {
    /// The best sets in which this patch is that piece.
    fn grown_from(&self, patch: usize, piece: usize) -> Vec<WholeSet> {
        let Some(Likeness { scale, pose, .. }) = self.likes[piece][patch] else { return Vec::new() };
        let (unit, size) = (thickness(self.pieces) * scale, total_area(self.pieces).sqrt() * scale);
        let distance = |other: usize| {
            let like = self.likes.iter().filter_map(|all| *all.get(other)?).find(|like| like.cost(scale).is_some())?;
            Some(like.pose.position.distance(pose.position)).filter(|&distance| distance <= 5.0 * size)
        };
        let mut around: Vec<(f64, usize)> =
            (0..self.patches.len()).filter_map(|own| Some((distance(own)?, own))).collect();
        around.sort_by(|a, b| (a.1 != patch).cmp(&(b.1 != patch)).then(a.0.total_cmp(&b.0)));
        let around: Vec<usize> = around.into_iter().take(AROUND * self.pieces.len()).map(|(_, own)| own).collect();
        if around.len() < self.pieces.len() {
            return Vec::new();
        }
        let links: Vec<Vec<Option<(f64, f64)>>> =
            around.iter().map(|&a| around.iter().map(|&b| self.link(a, b, unit)).collect()).collect();

        let mut first = Growth { taken: vec![None; self.pieces.len()], gaps: Vec::new(), cost: 0.0 };
        first.taken[piece] = Some(0);
        let mut beam = vec![first];
        for _ in 1..self.pieces.len() {
            let mut next: Vec<Growth> = beam.iter().flat_map(|own| self.steps(own, &around, &links)).collect();
            next.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            let mut seen = BTreeSet::new();
            let is_new = |own: &Growth| {
                seen.insert(
                    own.taken
                        .iter()
                        .zip(self.kinds)
                        .filter_map(|(own, &kind)| Some(((*own)?, kind)))
                        .collect::<BTreeSet<_>>(),
                )
            };
            beam = next.into_iter().filter(is_new).take(BEAM).collect();
        }
        let whole = |Growth { taken, mut gaps, cost }| {
            gaps.sort_by(f64::total_cmp);
            WholeSet {
                members: taken.into_iter().flatten().map(|own| around[own]).collect(),
                is_ambiguous: false,
                unit,
                gaps,
                cost,
            }
        };
        beam.into_iter().take(KEPT).map(whole).collect()
    }

    /// The cost of joining two patches, and their gap. None where one lies on the other.
    fn link(&self, a: usize, b: usize, unit: f64) -> Option<(f64, f64)> {
        let [a, b] = [a, b].map(|own| &self.patches[own].outline);
        if a.contains(b.centroid()) && b.contains(b.centroid()) || b.contains(a.centroid()) && a.contains(a.centroid())
        {
            return None;
        }
        let gap = gap(a, b);
        let has_seam = gap < SCATTERED * unit && seam(a, b, gap + 2.0 * TOUCH * unit) >= unit;
        Some((gap / unit + if has_seam { 0.0 } else { POINT_JOINT }, gap))
    }

    /// Each way to add one patch.
    fn steps(&self, growth: &Growth, around: &[usize], links: &[Vec<Option<(f64, f64)>>]) -> Vec<Growth> {
        let taken = || growth.taken.iter().zip(self.pieces).filter_map(|(own, piece)| Some(((*own)?, piece)));
        let drawn: f64 = taken().map(|(own, _)| self.patches[around[own]].area()).sum();
        let scale = (drawn / taken().map(|(_, piece)| piece.shape.area()).sum::<f64>()).sqrt();
        let is_next = |piece: usize| {
            (0..=piece).find(|&own| self.kinds[own] == self.kinds[piece] && growth.taken[own].is_none()) == Some(piece)
        };
        let pieces: Vec<usize> = (0..self.pieces.len()).filter(|&piece| is_next(piece)).collect();
        let mut steps = Vec::new();
        for (place, &patch) in around.iter().enumerate().filter(|(place, _)| !growth.taken.contains(&Some(*place))) {
            let all: Option<Vec<(f64, f64)>> = taken().map(|(own, _)| links[own][place]).collect();
            let nearest = all.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0));
            let Some((link, gap)) = nearest.filter(|&(link, _)| link <= FARTHEST) else { continue };
            for &piece in &pieces {
                if let Some(cost) = self.likes[self.kinds[piece]][patch].and_then(|like| like.cost(scale)) {
                    let mut step = Growth { cost: growth.cost + link + UNLIKENESS * cost, ..growth.clone() };
                    step.taken[piece] = Some(place);
                    step.gaps.push(gap);
                    steps.push(step);
                }
            }
        }
        steps
    }
}
