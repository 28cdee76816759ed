//! The search through the layers of a page for the figures that are sure.

use std::cell::LazyCell;

use super::candidate::{Candidate, Fitter};
use super::evidence::Surroundings;
use super::ground::is_backdrop;
use super::groups::{
    BOXED, Group, NEAR, are_alike, has_bulk, is_intricate, may_be_figure, may_be_part, nests, of_area, sides,
};
use super::layers::{Layers, Unsure};
use super::packing::{USUAL, best, is_free};
use super::patch::{Patch, clash, gap, is_hole_of, together};
use super::sets::whole_sets;
use super::trials::Trials;
use crate::fit::FitDepth;
use crate::model::Piece;

/// Share of the largest shape. Less than this is print, such as a figure's number.
pub(super) const PRINT: f64 = 0.05;
/// Share of the picture. Hollow ground that is larger is the paper, and no outline that is cropped tightly.
const PAPER: f64 = 0.1;
/// Share of the size of the smallest figure. What is thinner is left of a line.
const LINE: f64 = 0.25;
/// A fit that follows less of the outline than this may be of two figures that touch.
const DOUBTFUL: f64 = 0.85;
/// The least that a glance must cover and follow for a thorough look to help, and what that may add to the first.
const PROMISING: (f64, f64) = (0.85, 0.45);
const HOPE: f64 = 0.035;
/// The largest patches of a layer that are put into groups.
const MOST_PATCHES: usize = 200;
/// With more, a patch is not cut at its necks.
const MOST_CORNERS: usize = 200;

pub(super) struct Search<'a> {
    pub layers: &'a Layers<'a>,
    pub pieces: &'a [Piece],
    pub sure: Vec<Candidate>,
    trials: Trials<'a>,
}

fn median_area<'a>(figures: impl Iterator<Item = &'a Candidate>) -> Option<f64> {
    let mut areas: Vec<f64> = figures.map(Candidate::area).collect();
    areas.sort_by(f64::total_cmp);
    areas.get(areas.len() / 2).copied()
}

impl<'a> Search<'a> {
    /// With what is left of each layer.
    pub fn through(layers: &'a Layers<'a>, fitter: &'a Fitter<'a>) -> (Self, Vec<Unsure>) {
        let mut search =
            Self { layers, pieces: fitter.pieces, sure: Vec::new(), trials: Trials::new(fitter, layers.details) };
        for patches in layers.all {
            search.take_sets(patches);
        }
        let unsure = layers.all.iter().enumerate().map(|(index, patches)| search.look_at(patches, index)).collect();
        (search, unsure)
    }

    fn take_sets(&mut self, patches: &[Patch]) {
        for set in whole_sets(patches, self.pieces, |patch| self.layers.border.is_ground(patch)) {
            let members: Vec<Patch> = set.members.iter().map(|&member| patches[member].clone()).collect();
            let outline = together(&members);
            if outline.area() >= self.layers.smallest && is_free(&outline, &self.sure) {
                let candidate = self.trials.fitter.dissected(&members).filter(Candidate::is_sure);
                self.sure.extend(candidate.map(|own| Candidate { is_ambiguous: set.is_ambiguous, ..own }));
            }
        }
    }

    /// Takes the sure figures of a layer.
    fn look_at(&mut self, patches: &[Patch], index: usize) -> Unsure {
        let (border, pieces) = (self.layers.border, self.pieces);
        let paper = PAPER * border.inner.size().x * border.inner.size().y;
        let is_shape = |patch: &&Patch| {
            !(is_backdrop(patch, self.layers.all, self.layers.smallest)
                || (patch.is_hollow && border.is_ground(patch) && patch.area() > paper))
        };
        let patches: Vec<&Patch> = patches.iter().filter(is_shape).collect();
        let shapes =
            patches.iter().copied().filter(|patch| !border.is_ground(patch) && may_be_figure(&patch.outline, pieces));
        let largest = shapes.map(Patch::area).chain(self.sure.iter().map(Candidate::area)).fold(0.0, f64::max);
        let least = self.layers.smallest.max(PRINT * largest);
        let is_open = |patch: &&Patch| may_be_part(patch, least.max(largest / 4.0), pieces) || patch.area() >= least;
        let open = patches.into_iter().filter(is_open).filter(|patch| is_free(&patch.outline, &self.sure));
        let mut own = Unsure { patches: open.take(MOST_PATCHES).cloned().collect(), candidates: Vec::new(), least };

        // What may be a sheet is only tried alone, in case it is a figure with a hole.
        own.patches.sort_by_cached_key(|patch| border.is_sheet(&patch.outline));
        let parts = |own: &Unsure| own.patches.partition_point(|patch| !border.is_sheet(&patch.outline));
        let singles = (0..own.patches.len()).map(|patch| Group::from([patch]));
        let groups = singles.chain(nests(&own.patches[..parts(&own)], pieces)).collect();
        self.try_groups(&mut own, groups, index);

        // The sure figures tell how large the others are. One with a stray beside it may yet be a part.
        let mut sure = self.best_and_sure(&own);
        let usual = median_area(sure.iter().chain(&self.sure));
        let is_stray =
            |patch: &&Patch| !border.is_ground(patch) && !sure.iter().any(|figure| figure.patches.contains(patch));
        let strays: Vec<&Patch> = own.patches.iter().filter(is_stray).collect();
        sure.retain(|figure| {
            let is_near = |stray: &&Patch| gap(&stray.outline, &figure.outline) <= NEAR * figure.area().sqrt();
            !strays.iter().filter(|stray| may_be_part(stray, figure.area(), pieces)).any(is_near)
        });
        self.take(sure, &mut own);
        let parts = &own.patches[..parts(&own)];
        let mut groups: Vec<Group> = nests(parts, pieces).into_iter().collect();
        groups.extend(usual.into_iter().flat_map(|area| of_area(parts, area, pieces)));
        self.try_groups(&mut own, groups, index);
        self.take(self.best_and_sure(&own), &mut own);
        self.try_sides(&mut own);
        self.take_usual(&mut own);
        own
    }

    fn usual_area(&self) -> Option<f64> {
        median_area(self.sure.iter())
    }

    pub fn is_usual(&self, candidate: &Candidate) -> bool {
        self.sure.iter().any(|sure| are_alike(sure.area(), candidate.area()))
    }

    fn try_groups(&mut self, own: &mut Unsure, groups: Vec<Group>, layer: usize) {
        let patches = |group: Group| group.into_iter().map(|index| own.patches[index].clone()).collect::<Vec<Patch>>();
        // Pieces with lines between them have been taken as sets. Any other line parts a figure from the paper.
        let are_parted = |own: &Patch, other: &Patch| {
            if own.is_hollow { clash(&own.outline, &other.outline) } else { is_hole_of(&own.outline, &other.outline) }
        };
        let is_line = |own: &Patch| own.thickness() < LINE * self.layers.smallest.sqrt();
        let is_worth_it = |group: &Vec<Patch>| {
            let (outline, is_ground) = (together(group), group.iter().any(|patch| self.layers.border.is_ground(patch)));
            // What is plainly ink is tried in any case, so that the user learns how far it is from a figure.
            let is_ink =
                layer == 0 && group.len() == 1 && !is_ground && has_bulk(&outline, self.pieces) && !is_line(&group[0]);
            let is_margin = || {
                let border = self.layers.border;
                group.len() > 1
                    && group.iter().all(|patch| border.is_ground(patch))
                    && border.is_cut_off(&outline, false)
            };
            // Once the page has figures, a second look at it must show something like them.
            let usual = self.usual_area().filter(|_| layer > 0);
            let is_odd = is_ground
                || usual.is_some_and(|_| !self.sure.iter().any(|sure| are_alike(sure.area(), outline.area())));
            outline.area() >= own.least
                && usual.is_none_or(|usual| (1.0 / BOXED..BOXED).contains(&(outline.area() / usual)))
                && !group
                    .iter()
                    .any(|own| group.iter().any(|other| other.area() > own.area() && are_parted(own, other)))
                && group.iter().all(|patch| patch.is_hollow == group[0].is_hollow)
                && !is_margin()
                && (is_ink || may_be_figure(&outline, self.pieces))
                && (!is_odd || is_intricate(&outline, self.pieces))
        };
        let groups = groups.into_iter().map(patches).filter(is_worth_it).collect();
        own.candidates.extend(self.trials.glance_at(groups));
        if own.candidates.iter().chain(&self.sure).any(Candidate::is_sure) {
            own.candidates.retain(|own| own.is_sure() || !self.layers.border.is_sheet(&own.outline));
        }
        while let wanted @ [_, ..] = &self.worth_a_look(&own.candidates, layer)[..] {
            self.trials.look_again(&mut own.candidates, wanted);
        }
    }

    /// Those that would be among the best if a thorough look did well, the likeliest first.
    fn worth_a_look(&self, candidates: &[Candidate], layer: usize) -> Vec<usize> {
        let sure: Vec<f64> =
            candidates.iter().chain(&self.sure).filter(|own| own.is_sure()).map(Candidate::area).collect();
        // A group that is larger than several sure figures is more likely several too.
        let is_crowd = |own: &Candidate| {
            own.patches.len() > 1
                && sure.len() > 2
                && sure.iter().all(|&area| own.area() > area && !are_alike(own.area(), area))
        };
        let is_open = |own: &Candidate| {
            (own.look == FitDepth::Glance && !own.quality.is_plain && self.trials.can_look())
                && (own.quality.covered >= PROMISING.0 && own.quality.followed >= PROMISING.1)
                && !is_crowd(own)
                && (self.is_usual(own)
                    || (!own.is_uniform() && (layer == 0 || (own.is_intricate() && self.sure.is_empty()))))
        };
        let places: Vec<usize> =
            (0..candidates.len()).filter(|&own| candidates[own].quality.is_fit || is_open(&candidates[own])).collect();
        let hope = |own: &Candidate| {
            (own.quality.covered + if is_open(own) { HOPE } else { 0.0 }).min(1.0)
                * if self.is_usual(own) { USUAL } else { 1.0 }
        };
        let chosen = best(&places.iter().map(|&own| &candidates[own]).collect::<Vec<&Candidate>>(), hope);
        let mut wanted: Vec<usize> =
            chosen.into_iter().map(|own| places[own]).filter(|&own| is_open(&candidates[own])).collect();
        // One that does not fit yet has the most to gain.
        wanted.sort_by(|&a, &b| {
            let [a, b] = [a, b].map(|own| &candidates[own]);
            a.quality.is_fit.cmp(&b.quality.is_fit).then(hope(b).total_cmp(&hope(a)))
        });
        wanted
    }

    /// Cuts up each patch that may be several figures. Its sides count if they all fit, or are as large as a sure figure.
    fn try_sides(&mut self, own: &mut Unsure) {
        let is_suspect = |patch: &&Patch| {
            let is_told = |told: &Candidate| {
                told.patches.contains(patch)
                    && told.quality.is_fit
                    && (told.quality.followed >= DOUBTFUL || self.is_usual(told))
            };
            let is_usual = self.usual_area().is_some_and(|usual| patch.area() < 1.3 * usual);
            patch.area() >= 2.0 * own.least
                && !is_usual
                && !own.candidates.iter().any(is_told)
                && !self.layers.border.is_ground(patch)
        };
        for patch in own.patches.iter().filter(is_suspect).cloned().collect::<Vec<Patch>>() {
            let sides = if self.trials.can_glance() && patch.outline.corners().count() <= MOST_CORNERS {
                sides(&patch, self.usual_area())
            } else {
                Vec::new()
            };
            let sides = sides.into_iter().filter(|side| may_be_figure(&side.outline, self.pieces));
            let candidates = self.trials.glance_at(sides.map(|side| vec![side]).collect());
            let fits: Vec<&Candidate> = candidates.iter().filter(|own| own.quality.is_fit).collect();
            let mut chosen: Vec<&Candidate> =
                best(&fits, |own| own.quality.covered).into_iter().map(|own| fits[own]).collect();
            let is_whole = chosen.iter().map(|own| own.area()).sum::<f64>() >= 0.93 * patch.area();
            if !(is_whole && chosen.iter().any(|own| own.is_sure())) {
                chosen.retain(|own| self.is_usual(own) && own.is_sure());
            }
            self.sure.extend(chosen.into_iter().cloned());
            for fit in fits {
                self.trials.forget(fit);
            }
        }
    }

    fn best_and_sure(&self, own: &Unsure) -> Vec<Candidate> {
        let fits: Vec<&Candidate> = own.candidates.iter().filter(|own| own.quality.is_fit).collect();
        // The half of a figure may be sure by itself, and must not speak for the size of the other half.
        let is_part = |own: &Candidate| {
            let has_it =
                |whole: &&Candidate| whole.patches.len() > own.patches.len() && whole.patches.contains(&own.patches[0]);
            fits.iter().any(has_it)
        };
        let witnesses: Vec<&Candidate> =
            fits.iter().copied().filter(|own| own.is_sure() && !is_part(own)).chain(&self.sure).collect();
        let worth = |own: &Candidate| {
            let is_usual = witnesses.iter().any(|other| {
                are_alike(other.area(), own.area()) && !other.patches.iter().any(|patch| own.patches.contains(patch))
            });
            (own.quality.covered + if own.is_sure() { HOPE / 2.0 } else { 0.0 }) * if is_usual { USUAL } else { 1.0 }
        };
        best(&fits, worth).into_iter().map(|own| fits[own]).filter(|own| own.is_sure()).cloned().collect()
    }

    /// A rough fit of solid ink is as good as sure where it has the size of one that is, and nothing speaks against it.
    fn take_usual(&mut self, own: &mut Unsure) {
        let surroundings = LazyCell::new(|| Surroundings::new(self.layers, self.pieces, &[own], &self.sure));
        let fits: Vec<&Candidate> = own.candidates.iter().filter(|own| own.quality.is_fit).collect();
        let chosen = best(&fits, |own| self.worth(own)).into_iter().map(|own| fits[own]);
        let is_solid =
            |own: &Candidate| !own.patches[0].is_hollow && !self.layers.border.is_cut_off(&own.outline, false);
        let usual = chosen.filter(|own| is_solid(own) && self.is_usual(own) && surroundings.weigh(own).doubt.is_none());
        let usual = usual.cloned().collect();
        self.take(usual, own);
    }

    /// And forgets what they rule out.
    fn take(&mut self, figures: Vec<Candidate>, own: &mut Unsure) {
        own.patches.retain(|patch| is_free(&patch.outline, &figures));
        own.candidates.retain(|candidate| candidate.patches.iter().all(|patch| own.patches.contains(patch)));
        self.sure.extend(figures);
    }

    pub fn worth(&self, candidate: &Candidate) -> f64 {
        candidate.quality.covered * if self.is_usual(candidate) { USUAL } else { 1.0 }
    }
}
