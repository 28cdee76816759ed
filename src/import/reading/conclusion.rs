//! From the sure figures of a page, and what is left of each layer, to its reading.

use super::candidate::{Candidate, Fitter};
use super::evidence::{Doubt, Evidence, Surroundings};
use super::groups::{BOXED, NEAR, are_alike};
use super::layers::{Layers, Unsure};
use super::packing::{best, is_free};
use super::patch::{Patch, clash, gap, overlap};
use super::search::{PRINT, Search};

/// Share of the largest shape of any layer. A layer with nothing larger has missed the page's shapes.
const SLIGHT: f64 = 0.15;

#[derive(Debug, Default)]
pub struct Reading {
    /// Those that fit and have no doubt are puzzles, and those with one are unsure.
    pub figures: Vec<(Candidate, Option<Doubt>)>,
    pub left_out: Vec<Patch>,
}

impl Reading {
    /// None if it is cancelled.
    pub fn of(layers: &Layers<'_>, fitter: &Fitter<'_>) -> Option<Self> {
        let (search, unsure) = Search::through(layers, fitter);
        fitter.effort.report_progress(1.0);
        (!fitter.effort.is_over()).then(|| search.concluded(unsure))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Candidate> {
        self.figures.iter().filter(|(own, doubt)| own.quality.is_fit && doubt.is_none()).map(|(own, _)| own)
    }
}

/// Whether a figure of this area is a letter's hollow or a logo, on a page whose figures have those.
fn is_print(area: f64, areas: &[f64]) -> bool {
    let largest = areas.iter().copied().fold(0.0, f64::max);
    let is_alone = areas.iter().filter(|&&other| are_alike(area, other)).count() == 1;
    area < PRINT * largest || (is_alone && area * BOXED * BOXED < largest)
}

impl Search<'_> {
    fn concluded(&self, mut layers: Vec<Unsure>) -> Reading {
        let border = self.layers.border;
        for layer in &mut layers {
            layer.patches.retain(|patch| is_free(&patch.outline, &self.sure) && !border.is_sheet(&patch.outline));
            let is_left = |own: &Candidate| own.patches.iter().all(|patch| layer.patches.contains(patch));
            layer.candidates.retain(|own| is_left(own) && !border.is_cut_off(&own.outline, own.patches[0].is_hollow));
        }
        // A figure is weighed against its own layer and the likeliest one.
        let seen_with = |layer: usize| [&layers[layer], &layers[0]];
        let mut believed: Vec<&Candidate> = Vec::new();
        for (index, layer) in
            layers.iter().enumerate().filter(|(_, layer)| layer.candidates.iter().any(|own| own.quality.is_fit))
        {
            // A hole in a shape, or one of its colours, is no figure.
            let is_detail = |own: &Candidate| {
                let mut earlier = layers[..index].iter().flat_map(|layer| &layer.patches);
                !own.is_intricate()
                    && !self.is_usual(own)
                    && earlier.any(|patch| patch.area() >= layer.least && clash(&patch.outline, &own.outline))
            };
            let (surroundings, fits) = (
                Surroundings::new(self.layers, self.pieces, &seen_with(index), &self.sure),
                layer.candidates.iter().filter(|own| own.quality.is_fit),
            );
            believed.extend(fits.filter(|own| !is_detail(own) && surroundings.weigh(own).doubt.is_none()));
        }
        let chosen = best(&believed, |own| self.worth(own)).into_iter().map(|own| believed[own]);
        let mut chosen: Vec<Candidate> = chosen.chain(&self.sure).cloned().collect();
        let areas: Vec<f64> = chosen.iter().map(Candidate::area).collect();
        chosen.retain(|own| !is_print(own.area(), &areas));

        let main = self.main_layer(&chosen, &layers);
        let rest = main.into_iter().flat_map(|main| &layers[main].candidates);
        let rest: Vec<&Candidate> =
            rest.filter(|own| is_free(&own.outline, &chosen) && self.hangs_together(own)).collect();
        let (surroundings, mut figures, mut left_out) = (
            Surroundings::new(self.layers, self.pieces, &seen_with(main.unwrap_or(0)), &chosen),
            Vec::new(),
            Vec::new(),
        );
        for own in chosen.iter().chain(best(&rest, |_| 1.0).into_iter().map(|own| rest[own])) {
            let evidence = own.quality.is_fit.then(|| surroundings.weigh(own));
            // What does not fit is worth a word only if it is like the page's figures, or the page has none.
            let may_be_meant =
                || chosen.is_empty() || (surroundings.company(own) >= 0.0 && !border.touches(&own.outline));
            if evidence.map_or_else(may_be_meant, Evidence::is_worth_offering) {
                figures.push((own.clone(), evidence.and_then(|evidence| evidence.doubt)));
            } else {
                left_out.extend(own.patches.iter().filter(|patch| !border.is_ground(patch)).cloned());
            }
        }
        let is_left = |patch: &&Patch| {
            !border.is_ground(patch)
                && !left_out.contains(patch)
                && !figures.iter().any(|(own, _)| clash(&own.outline, &patch.outline))
        };
        let strays: Vec<Patch> =
            main.into_iter().flat_map(|main| &layers[main].patches).filter(is_left).cloned().collect();
        Reading { figures, left_out: [left_out, strays].concat() }
    }

    /// The layer whose other shapes are worth a word: the first that shows the figures, or else its shapes.
    fn main_layer(&self, puzzles: &[Candidate], unsure: &[Unsure]) -> Option<usize> {
        let shows = |patches: &Vec<Patch>, figure: &Candidate| {
            let is_of_it =
                |patch: &&Patch| patch.area() <= 3.0 * figure.area() && overlap(&patch.outline, &figure.outline);
            patches.iter().filter(is_of_it).map(Patch::area).sum::<f64>() >= 0.5 * figure.area()
        };
        if puzzles.is_empty() {
            let largest = |layer: &Unsure| layer.candidates.iter().map(Candidate::area).fold(0.0, f64::max);
            let most = unsure.iter().map(largest).fold(0.0, f64::max);
            return unsure.iter().position(|layer| largest(layer) > SLIGHT * most);
        }
        self.layers
            .all
            .iter()
            .position(|patches| 2 * puzzles.iter().filter(|own| shows(patches, own)).count() >= puzzles.len())
    }

    /// Whether patches that are no puzzle look like one figure all the same.
    fn hangs_together(&self, candidate: &Candidate) -> bool {
        let (patches, reach) = (&candidate.patches, NEAR * candidate.area().sqrt());
        let has_neighbour =
            |own: &Patch| patches.iter().any(|other| other != own && gap(&own.outline, &other.outline) <= reach);

        patches.len() == 1
            || candidate.quality.is_fit
            || self.is_usual(candidate)
            || (!candidate.is_uniform() && patches.iter().all(has_neighbour))
    }
}
