//! Finds the groups of patches that are a whole piece set at one scale, with one patch for each piece.
//!
//! Each patch that resembles the largest piece starts a beam search, which adds one nearby patch at a time. A step
//! costs the gap that it bridges, plus how unlike its piece the patch is. Of the complete sets, as many are chosen as
//! share no patch. A set is then dropped if a leftover patch is joined to it, since it is only part of something.

use std::collections::BTreeSet;

use super::likeness::Likeness;
use super::packing::best_choice;
use super::patch::{Patch, gap, overlap, seam_length};
use super::plausibility::MIN_THICKNESS_SHARE;
use crate::model::{Piece, kinds, thickness, total_area};

/// The highest cost of a [`Link`], which is about the farthest that a piece may lie from the rest, in thicknesses.
const MAX_LINK_COST: f64 = 8.0;
/// Two rims touch if they are within this many piece thicknesses of each other.
const TOUCH_TOLERANCE: f64 = 0.12;
/// The widest gap, in piece thicknesses, that is still a seam. Pieces with wider gaps are laid out, not joined.
const MAX_SEAM_GAP: f64 = 0.8;
/// Penalty for joining two patches that have no seam, counted as a gap of this many piece thicknesses.
const NO_SEAM_PENALTY: f64 = 0.3;
/// The weight of a patch's unlikeness to its piece, relative to a gap in piece thicknesses.
const UNLIKENESS_WEIGHT: f64 = 4.0;
/// A hollow patch is a hole if pieces run along at least this share of its rim.
const MIN_ENCLOSED_SHARE: f64 = 0.82;
/// A hollow patch with more than this share of a set's area is the paper around the set, and is not joined to it.
const MAX_HOLLOW_AREA_SHARE: f64 = 0.4;
/// The number of partial sets that the search from one patch keeps at each step.
const BEAM_WIDTH: usize = 16;
/// The most complete sets that the search from one patch returns.
const MAX_SETS_PER_START: usize = 4;
/// The search from one patch looks only at the nearest patches: this many for each piece of the set.
const NEARBY_PATCHES_PER_PIECE: usize = 4;
/// The search from one patch ignores patches that are farther from it than this many times the set's size.
const MAX_SPREAD: f64 = 5.0;

/// A group of patches that shows every piece of a set at one scale.
#[derive(Clone, Debug)]
pub struct WholeSet {
    /// For each piece, the index of the patch that shows it.
    pub members: Vec<usize>,
    /// Whether a hole among the pieces could equally well be one of them, and that piece the hole.
    pub is_ambiguous: bool,
    /// The pieces' thickness, in the units of the page.
    unit: f64,
    /// The gaps across which the patches joined the set, the narrowest first.
    gaps: Vec<f64>,
    cost: f64,
}

/// Finds as many whole sets of `pieces` among `patches` as share no patch. Leaves out a set that has a further patch
/// joined to it, unless that patch is a hole, belongs to another set, or passes `is_ground`.
pub fn whole_sets(patches: &[Patch], pieces: &[Piece], is_ground: impl Fn(&Patch) -> bool) -> Vec<WholeSet> {
    let kinds = kinds(pieces);
    let mut likenesses: Vec<Vec<Option<Likeness>>> = vec![Vec::new(); pieces.len()];
    for kind in (0..pieces.len()).filter(|&piece| kinds[piece] == piece) {
        likenesses[kind] = patches.iter().map(|patch| Likeness::of(&pieces[kind].shape, &patch.outline)).collect();
        if patches.len() < pieces.len() || likenesses[kind].iter().all(Option::is_none) {
            return Vec::new();
        }
    }
    let largest = (0..pieces.len()).max_by(|&a, &b| pieces[a].shape.area().total_cmp(&pieces[b].shape.area()));
    let Some(first) = largest.map(|piece| kinds[piece]) else { return Vec::new() };
    let search = SetSearch { patches, pieces, kinds: &kinds, likenesses: &likenesses };
    let mut sets: Vec<WholeSet> = (0..patches.len()).flat_map(|patch| search.grown_from(patch, first)).collect();
    sets.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut seen = BTreeSet::new();
    sets.retain(|set| seen.insert(set.members.iter().copied().collect::<BTreeSet<usize>>()));
    let is_loose_end = |set: &WholeSet, other: usize| {
        set.is_joined_to(other, patches) && !is_hole(&patches[other], set.members.iter(), set, patches)
    };
    // Every set is worth about the same, and a little more for a low cost and for few loose ends.
    let value = |set: &WholeSet| {
        let loose_ends = (0..patches.len()).filter(|&other| is_loose_end(set, other)).count();
        0.6 + 1.0 / (4.0 + set.cost) + 0.8 / (2 + loose_ends) as f64
    };
    let share_a_patch = |a: usize, b: usize| sets[a].members.iter().any(|member| sets[b].members.contains(member));
    let values: Vec<f64> = sets.iter().map(value).collect();
    let chosen: Vec<&WholeSet> = best_choice(&values, share_a_patch).into_iter().map(|index| &sets[index]).collect();

    let taken = || chosen.iter().flat_map(|set| &set.members);
    let is_taken = |patch: usize| taken().any(|&member| member == patch);
    let has_leftover = |set: &WholeSet| {
        let is_leftover = |other: usize| !is_taken(other) && !is_hole(&patches[other], taken(), set, patches);
        (0..patches.len()).any(|other| is_loose_end(set, other) && !is_ground(&patches[other]) && is_leftover(other))
    };
    let may_swap = |set: &WholeSet, piece: usize, hole: usize| {
        let others = set.members.iter().filter(|&&member| member != set.members[piece]).chain([&hole]);
        likenesses[kinds[piece]][hole].and_then(|likeness| likeness.cost(set.unit / thickness(pieces))).is_some()
            && !is_taken(hole)
            && is_hole(&patches[hole], set.members.iter(), set, patches)
            && is_hole(&patches[set.members[piece]], others, set, patches)
    };
    let with_ambiguity = |&set: &&WholeSet| {
        let is_ambiguous = (0..pieces.len()).any(|piece| (0..patches.len()).any(|hole| may_swap(set, piece, hole)));
        WholeSet { is_ambiguous, ..set.clone() }
    };
    chosen.iter().filter(|set| !has_leftover(set)).map(with_ambiguity).collect()
}

/// Whether `patch` is bare paper that is enclosed by the `patches` at the indices `around`.
fn is_hole<'a>(patch: &Patch, around: impl Iterator<Item = &'a usize>, set: &WholeSet, patches: &[Patch]) -> bool {
    let (reach, bounds) = (set.reach(), patch.outline.bounds().grown(set.reach()));
    let near = around.map(|&index| &patches[index].outline).filter(|outline| bounds.meets(outline.bounds()));
    patch.is_hollow
        && near.map(|outline| seam_length(outline, &patch.outline, reach)).sum::<f64>()
            >= MIN_ENCLOSED_SHARE * patch.outline.perimeter()
}

impl WholeSet {
    /// Picks the set's members out of the `patches` that it was found among, in the order of the pieces.
    pub fn member_patches(&self, patches: &[Patch]) -> Vec<Patch> {
        self.members.iter().map(|&member| patches[member].clone()).collect()
    }

    fn median_gap(&self) -> f64 {
        self.gaps.get(self.gaps.len() / 2).copied().unwrap_or(0.0)
    }

    /// The widest gap across which a patch still counts as joined to this set.
    fn reach(&self) -> f64 {
        1.5 * self.median_gap() + TOUCH_TOLERANCE * self.unit
    }

    /// Whether `patches[other]` is joined to this set as its pieces are to each other, and could be a further piece.
    pub fn is_joined_to(&self, other: usize, patches: &[Patch]) -> bool {
        let (members, reach, patch) =
            (|| self.members.iter().map(|&member| &patches[member]), self.reach(), &patches[other]);
        let bounds = patch.outline.bounds().grown(reach);
        let is_joined = |member: &Patch| {
            bounds.meets(member.outline.bounds())
                && (!patch.is_hollow || member.is_hollow)
                && if self.median_gap() > MAX_SEAM_GAP * self.unit {
                    gap(&member.outline, &patch.outline) <= reach
                } else {
                    seam_length(&member.outline, &patch.outline, reach) >= self.unit
                }
        };
        let max_area_share = if patch.is_hollow { MAX_HOLLOW_AREA_SHARE } else { 1.0 };
        !self.members.contains(&other)
            && patch.area() <= members().map(Patch::area).sum::<f64>() * max_area_share
            && members().any(is_joined)
            && patch.thickness() >= MIN_THICKNESS_SHARE * members().map(Patch::thickness).fold(f64::MAX, f64::min)
            && !members().any(|member| overlap(&member.outline, &patch.outline))
    }
}

struct SetSearch<'a> {
    patches: &'a [Patch],
    pieces: &'a [Piece],
    kinds: &'a [usize],
    /// How each kind of piece lies on each patch that resembles it, indexed by kind and then by patch.
    likenesses: &'a [Vec<Option<Likeness>>],
}

#[derive(Clone)]
struct PartialSet {
    /// For each piece that has a patch so far, the index of that patch in the list of nearby patches.
    taken: Vec<Option<usize>>,
    gaps: Vec<f64>,
    cost: f64,
}

/// A way to join two patches in one set.
#[derive(Clone, Copy)]
struct Link {
    /// The gap in piece thicknesses, plus a penalty if the two patches have no seam.
    cost: f64,
    gap: f64,
}

impl SetSearch<'_> {
    /// Returns the cheapest whole sets in which the patch at index `patch` shows the piece at index `piece`.
    fn grown_from(&self, patch: usize, piece: usize) -> Vec<WholeSet> {
        let Some(Likeness { scale, pose, .. }) = self.likenesses[piece][patch] else { return Vec::new() };
        let (unit, size) = (thickness(self.pieces) * scale, total_area(self.pieces).sqrt() * scale);
        let distance = |other: usize| {
            let mut likenesses = self.likenesses.iter().filter_map(|of_kind| *of_kind.get(other)?);
            let likeness = likenesses.find(|likeness| likeness.cost(scale).is_some())?;
            Some(likeness.pose.position.distance(pose.position)).filter(|&distance| distance <= MAX_SPREAD * size)
        };
        let mut nearby: Vec<(f64, usize)> =
            (0..self.patches.len()).filter_map(|other| Some((distance(other)?, other))).collect();
        nearby.sort_by(|&(to_a, a), &(to_b, b)| (a != patch).cmp(&(b != patch)).then(to_a.total_cmp(&to_b)));
        let nearby: Vec<usize> =
            nearby.into_iter().take(NEARBY_PATCHES_PER_PIECE * self.pieces.len()).map(|(_, other)| other).collect();
        if nearby.len() < self.pieces.len() {
            return Vec::new();
        }
        let links: Vec<Vec<Option<Link>>> =
            nearby.iter().map(|&a| nearby.iter().map(|&b| self.link(a, b, unit)).collect()).collect();

        let mut first = PartialSet { taken: vec![None; self.pieces.len()], gaps: Vec::new(), cost: 0.0 };
        first.taken[piece] = Some(0);
        let mut beam = vec![first];
        for _ in 1..self.pieces.len() {
            let mut next: Vec<PartialSet> = beam.iter().flat_map(|set| self.extensions(set, &nearby, &links)).collect();
            next.sort_by(|a, b| a.cost.total_cmp(&b.cost));
            let mut seen = BTreeSet::new();
            let is_new = |set: &PartialSet| {
                let pairs = set.taken.iter().zip(self.kinds).filter_map(|(place, &kind)| Some(((*place)?, kind)));
                seen.insert(pairs.collect::<BTreeSet<_>>())
            };
            beam = next.into_iter().filter(is_new).take(BEAM_WIDTH).collect();
        }
        let whole = |PartialSet { taken, mut gaps, cost }| {
            gaps.sort_by(f64::total_cmp);
            let members = taken.into_iter().flatten().map(|place| nearby[place]).collect();
            WholeSet { members, is_ambiguous: false, unit, gaps, cost }
        };
        beam.into_iter().take(MAX_SETS_PER_START).map(whole).collect()
    }

    /// The link between the patches at indices `a` and `b`, or `None` if one of them lies on the other.
    fn link(&self, a: usize, b: usize, unit: f64) -> Option<Link> {
        let [a, b] = [a, b].map(|index| &self.patches[index].outline);
        if a.contains(b.centroid()) && b.contains(b.centroid()) || b.contains(a.centroid()) && a.contains(a.centroid())
        {
            return None;
        }
        let gap = gap(a, b);
        let has_seam = gap < MAX_SEAM_GAP * unit && seam_length(a, b, gap + 2.0 * TOUCH_TOLERANCE * unit) >= unit;
        Some(Link { cost: gap / unit + if has_seam { 0.0 } else { NO_SEAM_PENALTY }, gap })
    }

    /// Returns every way to add one of the `nearby` patches to `set`, as a piece that the set still lacks.
    fn extensions(&self, set: &PartialSet, nearby: &[usize], links: &[Vec<Option<Link>>]) -> Vec<PartialSet> {
        let taken = || set.taken.iter().zip(self.pieces).filter_map(|(place, piece)| Some(((*place)?, piece)));
        let drawn_area: f64 = taken().map(|(place, _)| self.patches[nearby[place]].area()).sum();
        let scale = (drawn_area / taken().map(|(_, piece)| piece.shape.area()).sum::<f64>()).sqrt();
        let is_next_of_kind = |piece: usize| {
            (0..=piece).find(|&twin| self.kinds[twin] == self.kinds[piece] && set.taken[twin].is_none()) == Some(piece)
        };
        let pieces: Vec<usize> = (0..self.pieces.len()).filter(|&piece| is_next_of_kind(piece)).collect();
        let mut extensions = Vec::new();
        for (place, &patch) in nearby.iter().enumerate().filter(|(place, _)| !set.taken.contains(&Some(*place))) {
            let to_members: Option<Vec<Link>> = taken().map(|(member, _)| links[member][place]).collect();
            let cheapest = to_members.into_iter().flatten().min_by(|a, b| a.cost.total_cmp(&b.cost));
            let Some(link) = cheapest.filter(|link| link.cost <= MAX_LINK_COST) else { continue };
            for &piece in &pieces {
                if let Some(cost) = self.likenesses[self.kinds[piece]][patch].and_then(|like| like.cost(scale)) {
                    let mut grown = PartialSet { cost: set.cost + link.cost + UNLIKENESS_WEIGHT * cost, ..set.clone() };
                    grown.taken[piece] = Some(place);
                    grown.gaps.push(link.gap);
                    extensions.push(grown);
                }
            }
        }
        extensions
    }
}
