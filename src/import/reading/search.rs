//! The search through the layers of a page for the figures that are convincing by their fit alone.
//!
//! Whole sets are taken first, from every layer. Then each layer is searched in turn. Its single patches and the groups
//! of neighbouring patches are fitted, and the convincing fits are taken. Those tell the usual size of the page's
//! figures, so groups of that size are tried next. Last, large patches that did not fit are split at their necks, in
//! case they are figures that touch. What is not taken stays in the layer's [`Remainder`], for the conclusion to weigh.

use std::cell::LazyCell;

use super::candidate::{Candidate, fitting, median_area};
use super::evidence::Surroundings;
use super::fitter::Fitter;
use super::ground::is_backdrop;
use super::groups::{Group, groups_by_gap, groups_of_area, split_at_necks};
use super::layers::{Layers, Remainder};
use super::packing::{best, best_indices, is_free};
use super::patch::{Patch, clash, gap, is_hole_of, together};
use super::plausibility::{
    MAX_FIGURE_AREA_RATIO, MAX_PART_DISTANCE, are_same_size, has_bulk, is_intricate, may_be_figure, may_be_part,
};
use super::sets::whole_sets;
use super::trials::Trials;
use crate::fit::FitDepth;
use crate::model::Piece;

/// A figure has at least this share of the area of the page's largest. Anything less is print, such as a number.
pub(super) const MIN_SHARE_OF_LARGEST: f64 = 0.05;
/// Hollow ground that covers more than this share of the picture is the paper, and not a tightly cropped outline.
const MIN_PAPER_SHARE: f64 = 0.1;
/// A patch that is thinner than this share of the size of the smallest possible figure is the remains of a line.
const MAX_LINE_THICKNESS: f64 = 0.25;
/// A fit that follows less than this share of its outline may be of two figures that touch.
const MIN_FOLLOWED_IF_SINGLE: f64 = 0.85;
/// A glance must cover at least this share of its shape for a thorough fit to be worth trying.
const MIN_PROMISING_COVERED: f64 = 0.85;
/// A glance must follow at least this share of its outline for a thorough fit to be worth trying.
const MIN_PROMISING_FOLLOWED: f64 = 0.45;
/// The further share of a shape that a thorough fit may be expected to cover, compared with a glance.
const THOROUGH_GAIN: f64 = 0.035;
/// Bonus that is added to the covered share of a convincing candidate when it competes with others.
const CONVINCING_BONUS: f64 = 0.0175;
/// The factor by which a candidate's weight grows if it has the size of a convincing figure.
const USUAL_SIZE_FACTOR: f64 = 1.05;
/// The most patches of one layer that are put into groups. The largest are kept.
const MAX_PATCHES: usize = 200;
/// A patch with more corners than this is not split at its necks.
const MAX_CORNERS_TO_SPLIT: usize = 200;
/// A patch is split at its necks only if it has at least this many times the area of the page's usual figure.
const MIN_AREA_RATIO_TO_SPLIT: f64 = 1.3;
/// The figures that are split from a patch account for all of it if they have this share of its area.
const MIN_SPLIT_AREA_SHARE: f64 = 0.93;

pub(super) struct Search<'a> {
    pub layers: &'a Layers<'a>,
    pub pieces: &'a [Piece],
    /// The candidates that have been accepted as figures, and whose patches are not tried again.
    pub taken: Vec<Candidate>,
    trials: Trials<'a>,
}

impl<'a> Search<'a> {
    /// Searches all `layers`. Returns the finished search, and what is left of each layer.
    pub fn through(layers: &'a Layers<'a>, fitter: &'a Fitter<'a>) -> (Self, Vec<Remainder>) {
        let mut search =
            Self { layers, pieces: fitter.pieces, taken: Vec::new(), trials: Trials::new(fitter, layers.details) };
        for patches in layers.all {
            search.take_sets(patches);
        }
        let rests = layers.all.iter().enumerate().map(|(layer, patches)| search.search_layer(patches, layer)).collect();
        (search, rests)
    }

    fn take_sets(&mut self, patches: &[Patch]) {
        for set in whole_sets(patches, self.pieces, |patch| self.layers.border.is_ground(patch)) {
            let members = set.member_patches(patches);
            let outline = together(&members);
            if outline.area() >= self.layers.min_area && is_free(&outline, &self.taken) {
                let candidate = self.trials.fitter.dissected(&members).filter(Candidate::is_convincing);
                self.taken.extend(candidate.map(|figure| Candidate { is_ambiguous: set.is_ambiguous, ..figure }));
            }
        }
    }

    /// Takes the convincing figures among `patches`, which are the layer at index `layer`, and returns the rest.
    fn search_layer(&mut self, patches: &[Patch], layer: usize) -> Remainder {
        let (border, pieces) = (self.layers.border, self.pieces);
        let paper_area = MIN_PAPER_SHARE * border.inner.size().x * border.inner.size().y;
        let is_shape = |patch: &&Patch| {
            !(is_backdrop(patch, self.layers.all, self.layers.min_area)
                || (patch.is_hollow && border.is_ground(patch) && patch.area() > paper_area))
        };
        let patches: Vec<&Patch> = patches.iter().filter(is_shape).collect();
        let shapes =
            patches.iter().copied().filter(|patch| !border.is_ground(patch) && may_be_figure(&patch.outline, pieces));
        let largest = shapes.map(Patch::area).chain(self.taken.iter().map(Candidate::area)).fold(0.0, f64::max);
        let min_area = self.layers.min_area.max(MIN_SHARE_OF_LARGEST * largest);
        let is_large_enough =
            |patch: &&Patch| may_be_part(patch, min_area.max(largest / 4.0), pieces) || patch.area() >= min_area;
        let free = patches.into_iter().filter(is_large_enough).filter(|patch| is_free(&patch.outline, &self.taken));
        let mut rest =
            Remainder { patches: free.take(MAX_PATCHES).cloned().collect(), candidates: Vec::new(), min_area };

        // A patch that looks like a sheet joins no group. It is still tried alone, in case it is a figure with a hole.
        rest.patches.sort_by_cached_key(|patch| border.is_sheet(&patch.outline));
        let part_count = |rest: &Remainder| rest.patches.partition_point(|patch| !border.is_sheet(&patch.outline));
        let singles = (0..rest.patches.len()).map(|patch| Group::from([patch]));
        let groups = singles.chain(groups_by_gap(&rest.patches[..part_count(&rest)], pieces)).collect();
        self.try_groups(&mut rest, groups, layer);

        // A convincing figure with a stray patch beside it may be only part of a figure, so it is not taken yet.
        let mut convincing = self.best_convincing(&rest);
        let usual_area = median_area(convincing.iter().chain(&self.taken));
        let is_stray = |patch: &&Patch| {
            !border.is_ground(patch) && !convincing.iter().any(|figure| figure.patches.contains(patch))
        };
        let strays: Vec<&Patch> = rest.patches.iter().filter(is_stray).collect();
        convincing.retain(|figure| {
            let reach = MAX_PART_DISTANCE * figure.area().sqrt();
            let is_near = |stray: &&Patch| gap(&stray.outline, &figure.outline) <= reach;
            !strays.iter().filter(|stray| may_be_part(stray, figure.area(), pieces)).any(is_near)
        });
        self.take(convincing, &mut rest);
        let parts = &rest.patches[..part_count(&rest)];
        let mut groups: Vec<Group> = groups_by_gap(parts, pieces).into_iter().collect();
        groups.extend(usual_area.into_iter().flat_map(|area| groups_of_area(parts, area, pieces)));
        self.try_groups(&mut rest, groups, layer);
        self.take(self.best_convincing(&rest), &mut rest);
        self.try_splits(&mut rest);
        self.take_usual_sized(&mut rest);
        rest
    }

    fn usual_area(&self) -> Option<f64> {
        median_area(self.taken.iter())
    }

    /// Whether one of the figures taken so far has about this `area`.
    pub fn is_usual_size(&self, area: f64) -> bool {
        self.taken.iter().any(|figure| are_same_size(figure.area(), area))
    }

    /// Adds a candidate to `rest` for each of the `groups` that could be a figure, and refits the promising ones.
    fn try_groups(&mut self, rest: &mut Remainder, groups: Vec<Group>, layer: usize) {
        let border = self.layers.border;
        let patches = |group: Group| group.into_iter().map(|index| rest.patches[index].clone()).collect::<Vec<Patch>>();
        // Pieces with lines between them have been taken as sets, so any other line separates a figure from paper.
        let are_separate = |small: &Patch, large: &Patch| {
            let test = if small.is_hollow { clash } else { is_hole_of };
            large.area() > small.area() && test(&small.outline, &large.outline)
        };
        let is_line = |patch: &Patch| patch.thickness() < MAX_LINE_THICKNESS * self.layers.min_area.sqrt();
        let is_worth_trying = |group: &Vec<Patch>| {
            let (outline, is_ground) = (together(group), group.iter().any(|patch| border.is_ground(patch)));
            // What is plainly ink is tried in any case, so that the user learns how far it is from a figure.
            let is_ink =
                layer == 0 && group.len() == 1 && !is_ground && has_bulk(&outline, self.pieces) && !is_line(&group[0]);
            let is_margin = || {
                group.len() > 1
                    && group.iter().all(|patch| border.is_ground(patch))
                    && border.is_cut_off(&outline, false)
            };
            // Once the page has figures, a later layer must show something like them.
            let usual_area = self.usual_area().filter(|_| layer > 0);
            let is_odd = is_ground || (usual_area.is_some() && !self.is_usual_size(outline.area()));
            let area_ratios = 1.0 / MAX_FIGURE_AREA_RATIO..MAX_FIGURE_AREA_RATIO;
            outline.area() >= rest.min_area
                && usual_area.is_none_or(|usual| area_ratios.contains(&(outline.area() / usual)))
                && !group.iter().any(|patch| group.iter().any(|other| are_separate(patch, other)))
                && group.iter().all(|patch| patch.is_hollow == group[0].is_hollow)
                && !is_margin()
                && (is_ink || may_be_figure(&outline, self.pieces))
                && (!is_odd || is_intricate(&outline, self.pieces))
        };
        let groups = groups.into_iter().map(patches).filter(is_worth_trying).collect();
        rest.candidates.extend(self.trials.glance_at(groups));
        if rest.candidates.iter().chain(&self.taken).any(Candidate::is_convincing) {
            rest.candidates.retain(|candidate| candidate.is_convincing() || !border.is_sheet(&candidate.outline));
        }
        while let wanted @ [_, ..] = &self.worth_refitting(&rest.candidates, layer)[..] {
            self.trials.refit_thoroughly(&mut rest.candidates, wanted);
        }
    }

    /// The indices of the `candidates` that would be chosen if a thorough fit improved them, the most urgent first.
    fn worth_refitting(&self, candidates: &[Candidate], layer: usize) -> Vec<usize> {
        let convincing = candidates.iter().chain(&self.taken).filter(|candidate| candidate.is_convincing());
        let figure_areas: Vec<f64> = convincing.map(Candidate::area).collect();
        // A group that is larger than each of three or more convincing figures is probably several figures.
        let is_several = |candidate: &Candidate| {
            candidate.patches.len() > 1
                && figure_areas.len() > 2
                && figure_areas.iter().all(|&area| candidate.area() > area && !are_same_size(candidate.area(), area))
        };
        let may_improve = |candidate: &Candidate| {
            let quality = candidate.quality;
            (candidate.depth == FitDepth::Glance && !quality.is_plain && self.trials.can_fit_thoroughly())
                && (quality.covered >= MIN_PROMISING_COVERED && quality.followed >= MIN_PROMISING_FOLLOWED)
                && !is_several(candidate)
                && (self.is_usual_size(candidate.area())
                    || (!candidate.has_equal_patches()
                        && (layer == 0 || (candidate.is_intricate() && self.taken.is_empty()))))
        };
        let is_rival = |&index: &usize| candidates[index].quality.is_fit || may_improve(&candidates[index]);
        let rivals: Vec<usize> = (0..candidates.len()).filter(is_rival).collect();
        let prospect = |candidate: &Candidate| {
            (candidate.quality.covered + if may_improve(candidate) { THOROUGH_GAIN } else { 0.0 }).min(1.0)
                * self.size_factor(candidate)
        };
        let chosen = best_indices(&rivals.iter().map(|&index| &candidates[index]).collect::<Vec<_>>(), prospect);
        let mut wanted: Vec<usize> =
            chosen.into_iter().map(|rival| rivals[rival]).filter(|&index| may_improve(&candidates[index])).collect();
        // A candidate that does not fit yet has the most to gain.
        wanted.sort_by(|&a, &b| {
            let [a, b] = [a, b].map(|index| &candidates[index]);
            a.quality.is_fit.cmp(&b.quality.is_fit).then(prospect(b).total_cmp(&prospect(a)))
        });
        wanted
    }

    /// Splits each patch of `rest` that may be several touching figures. Takes all its fitting parts if they account
    /// for the patch and one is convincing, and otherwise only the convincing parts of the usual size.
    fn try_splits(&mut self, rest: &mut Remainder) {
        let may_be_several = |patch: &&Patch| {
            let explains_patch = |fit: &Candidate| {
                fit.patches.contains(patch)
                    && fit.quality.is_fit
                    && (fit.quality.followed >= MIN_FOLLOWED_IF_SINGLE || self.is_usual_size(fit.area()))
            };
            let is_small = self.usual_area().is_some_and(|usual| patch.area() < MIN_AREA_RATIO_TO_SPLIT * usual);
            patch.area() >= 2.0 * rest.min_area
                && !is_small
                && !rest.candidates.iter().any(explains_patch)
                && !self.layers.border.is_ground(patch)
        };
        for patch in rest.patches.iter().filter(may_be_several).cloned().collect::<Vec<Patch>>() {
            let can_split = self.trials.can_glance() && patch.outline.corners().count() <= MAX_CORNERS_TO_SPLIT;
            let parts = if can_split { split_at_necks(&patch, self.usual_area()) } else { Vec::new() };
            let parts = parts.into_iter().filter(|part| may_be_figure(&part.outline, self.pieces));
            let candidates = self.trials.glance_at(parts.map(|part| vec![part]).collect());
            let fits = fitting(&candidates);
            let mut chosen = best(&fits, |fit| fit.quality.covered);
            let is_whole = chosen.iter().map(|fit| fit.area()).sum::<f64>() >= MIN_SPLIT_AREA_SHARE * patch.area();
            if !(is_whole && chosen.iter().any(|fit| fit.is_convincing())) {
                chosen.retain(|fit| self.is_usual_size(fit.area()) && fit.is_convincing());
            }
            self.taken.extend(chosen.into_iter().cloned());
            for fit in fits {
                self.trials.forget(fit);
            }
        }
    }

    /// Makes the best choice among the fitting candidates of `rest`, and returns the convincing ones in it.
    fn best_convincing(&self, rest: &Remainder) -> Vec<Candidate> {
        let fits = fitting(&rest.candidates);
        // Half of a figure may be convincing by itself, and must not vouch for the size of the other half.
        let is_part = |fit: &Candidate| {
            fits.iter().any(|whole| whole.patches.len() > fit.patches.len() && whole.patches.contains(&fit.patches[0]))
        };
        let references: Vec<&Candidate> =
            fits.iter().copied().filter(|fit| fit.is_convincing() && !is_part(fit)).chain(&self.taken).collect();
        let weight = |fit: &Candidate| {
            let is_usual_size = references.iter().any(|other| {
                are_same_size(other.area(), fit.area())
                    && !other.patches.iter().any(|patch| fit.patches.contains(patch))
            });
            (fit.quality.covered + if fit.is_convincing() { CONVINCING_BONUS } else { 0.0 })
                * if is_usual_size { USUAL_SIZE_FACTOR } else { 1.0 }
        };
        best(&fits, weight).into_iter().filter(|fit| fit.is_convincing()).cloned().collect()
    }

    /// Takes the rough fits of solid ink that have the size of a figure already taken, and enough evidence.
    fn take_usual_sized(&mut self, rest: &mut Remainder) {
        let surroundings = LazyCell::new(|| Surroundings::new(self.layers, self.pieces, &[rest], &self.taken));
        let chosen = best(&fitting(&rest.candidates), |fit| self.weight(fit)).into_iter();
        let is_solid =
            |fit: &Candidate| !fit.patches[0].is_hollow && !self.layers.border.is_cut_off(&fit.outline, false);
        let figures = chosen
            .filter(|fit| is_solid(fit) && self.is_usual_size(fit.area()) && surroundings.weigh(fit).doubt.is_none());
        let figures = figures.cloned().collect();
        self.take(figures, rest);
    }

    /// Accepts `figures`, and removes from `rest` the patches and candidates that clash with them.
    fn take(&mut self, figures: Vec<Candidate>, rest: &mut Remainder) {
        rest.patches.retain(|patch| is_free(&patch.outline, &figures));
        rest.candidates.retain(|candidate| candidate.patches.iter().all(|patch| rest.patches.contains(patch)));
        self.taken.extend(figures);
    }

    /// The weight of `candidate` when it competes with others: its covered share, raised if it has the usual size.
    pub fn weight(&self, candidate: &Candidate) -> f64 {
        candidate.quality.covered * self.size_factor(candidate)
    }

    fn size_factor(&self, candidate: &Candidate) -> f64 {
        if self.is_usual_size(candidate.area()) { USUAL_SIZE_FACTOR } else { 1.0 }
    }
}
