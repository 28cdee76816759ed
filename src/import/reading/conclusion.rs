//! From the sure figures of a page, and what is left of each layer, to its reading.

use super::attempt::{Attempt, Fitter};
use super::belief::{BOXED, Doubt, NEAR};
use super::groups::{are_alike, may_be_part};
use super::packing::{best, is_free};
use super::patch::{Patch, clash, gap, overlap};
use super::search::{Layers, PRINT, Search, Unsure, median_area};

/// Share of the largest shape of any layer. A layer with nothing larger has missed the page's shapes.
const SLIGHT: f64 = 0.15;
/// Share of the usual area. A smaller figure may lack a piece.
const LACKING: f64 = 0.95;

#[derive(Debug, Default)]
pub struct Reading {
    /// Those that fit and have no doubt are puzzles.
    pub figures: Vec<(Attempt, Option<Doubt>)>,
    pub left_out: Vec<Patch>,
}

impl Reading {
    /// None if it is cancelled.
    pub fn of(layers: &Layers<'_>, fitter: &Fitter<'_>) -> Option<Self> {
        let (search, unsure) = Search::through(layers, fitter);
        fitter.effort.tell(1.0);
        (!fitter.effort.is_over()).then(|| search.concluded(unsure))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Attempt> {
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
        let mut judged: Vec<(usize, &Attempt, Option<Doubt>)> = Vec::new();
        for layer in &mut layers {
            layer.patches.retain(|patch| is_free(&patch.outline, &self.sure) && !border.is_sheet(&patch.outline));
            let is_left = |own: &Attempt| own.patches.iter().all(|patch| layer.patches.contains(patch));
            layer.attempts.retain(|own| is_left(own) && !border.is_cut_off(&own.outline, own.patches[0].is_hollow));
        }
        for (index, layer) in layers.iter().enumerate() {
            let witnesses = self.witnesses(layer, index);
            // A hole in a shape, or one of its colours, is no figure.
            let is_detail = |own: &Attempt| {
                let mut earlier = layers[..index].iter().flat_map(|layer| &layer.patches);
                !own.is_intricate()
                    && !self.is_usual(own)
                    && earlier.any(|patch| patch.area() >= layer.least && clash(&patch.outline, &own.outline))
            };
            let attempts = layer.attempts.iter().filter(|own| !is_detail(own));
            judged.extend(attempts.map(|own| (index, own, own.quality.is_fit.then(|| witnesses.doubt(own)).flatten())));
        }
        let believed: Vec<&Attempt> =
            judged.iter().filter(|(_, own, doubt)| own.quality.is_fit && doubt.is_none()).map(|own| own.1).collect();
        let mut puzzles: Vec<Attempt> =
            best(&believed, |own| self.worth(own)).into_iter().map(|own| believed[own].clone()).collect();
        puzzles.extend(self.sure.iter().cloned());
        let areas: Vec<f64> = puzzles.iter().map(Attempt::area).collect();
        puzzles.retain(|own| !is_print(own.area(), &areas));

        let main = self.main_layer(&puzzles, &layers);
        judged.retain(|&(index, own, _)| {
            Some(index) == main && is_free(&own.outline, &puzzles) && self.hangs_together(own)
        });
        let others: Vec<_> = best(&judged.iter().map(|own| own.1).collect::<Vec<_>>(), |_| 1.0)
            .into_iter()
            .map(|own| (judged[own].1.clone(), judged[own].2))
            .collect();
        let figures: Vec<(Attempt, Option<Doubt>)> =
            puzzles.iter().map(|own| (own.clone(), self.last_doubt(own, &puzzles))).chain(others).collect();
        let is_left = |patch: &&Patch| {
            !border.is_ground(patch) && !figures.iter().any(|(own, _)| clash(&own.outline, &patch.outline))
        };
        let left_out = main.into_iter().flat_map(|main| &layers[main].patches).filter(is_left).cloned().collect();
        Reading { figures, left_out }
    }

    /// Of one of the page's puzzles. With a shape beside it, it may be nearer to the size of the others.
    fn last_doubt(&self, figure: &Attempt, puzzles: &[Attempt]) -> Option<Doubt> {
        let (area, usual) = (figure.area(), median_area(puzzles.iter().filter(|own| own.outline != figure.outline)));
        let is_lacking = |stray: &Patch| {
            usual.is_some_and(|usual| area < LACKING * usual && area + stray.area() < 1.3 * usual)
                && !self.layers.border.is_ground(stray)
                && may_be_part(stray, area, self.pieces)
                && gap(&stray.outline, &figure.outline) <= NEAR * area.sqrt()
                && puzzles.iter().all(|own| !clash(&own.outline, &stray.outline))
        };
        let layer = self.layers.all.iter().find(|patches| patches.contains(&figure.patches[0]));
        let is_part = figure.seen == 0 && layer.into_iter().flatten().chain(self.layers.details).any(is_lacking);
        is_part.then_some(Doubt::Part).or(figure.may_have_holes(self.layers.details).then_some(Doubt::Hole))
    }

    /// The layer whose other shapes are worth a word: the first that shows the figures, or else its shapes.
    fn main_layer(&self, puzzles: &[Attempt], unsure: &[Unsure]) -> Option<usize> {
        let shows = |patches: &Vec<Patch>, figure: &Attempt| {
            let is_of_it =
                |patch: &&Patch| patch.area() <= 3.0 * figure.area() && overlap(&patch.outline, &figure.outline);
            patches.iter().filter(is_of_it).map(Patch::area).sum::<f64>() >= 0.5 * figure.area()
        };
        if puzzles.is_empty() {
            let largest = |layer: &Unsure| layer.attempts.iter().map(Attempt::area).fold(0.0, f64::max);
            let most = unsure.iter().map(largest).fold(0.0, f64::max);
            return unsure.iter().position(|layer| largest(layer) > SLIGHT * most);
        }
        self.layers
            .all
            .iter()
            .position(|patches| 2 * puzzles.iter().filter(|own| shows(patches, own)).count() >= puzzles.len())
    }

    /// Whether patches that are no puzzle look like one figure all the same.
    fn hangs_together(&self, attempt: &Attempt) -> bool {
        let (patches, reach) = (&attempt.patches, NEAR * attempt.area().sqrt());
        let has_neighbour =
            |own: &Patch| patches.iter().any(|other| other != own && gap(&own.outline, &other.outline) <= reach);

        patches.len() == 1
            || attempt.quality.is_fit
            || self.is_usual(attempt)
            || (!attempt.is_uniform() && patches.iter().all(has_neighbour))
    }
}
