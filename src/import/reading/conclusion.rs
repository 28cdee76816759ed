//! The final choice of a page's figures, from those that the search has taken and what it has left of each layer.
//!
//! The remaining fits that have enough evidence compete, and the winners join the taken figures. One *main* layer then
//! supplies the rest of what the user is told: the unsure figures, those that do not fit, and the shapes left out.

use super::candidate::{Candidate, fitting};
use super::evidence::{Doubt, Evidence, Surroundings};
use super::fitter::Fitter;
use super::layers::{Layers, Remainder};
use super::packing::{best, is_free};
use super::patch::{Patch, clash, gap, overlap};
use super::plausibility::{MAX_FIGURE_AREA_RATIO, MAX_PART_DISTANCE, are_same_size};
use super::search::{MIN_SHARE_OF_LARGEST, Search};

/// On a page with no figure, the main layer needs a candidate with more than this share of the largest in any layer.
const MIN_MAIN_LAYER_SHARE: f64 = 0.15;

/// The figures that were found on a page, and the shapes that are in none.
#[derive(Debug, Default)]
pub struct Reading {
    /// Each figure with its doubt. One that fits is a puzzle if it has no doubt, and is unsure if it has one.
    pub figures: Vec<(Candidate, Option<Doubt>)>,
    pub left_out: Vec<Patch>,
}

impl Reading {
    /// Finds the figures in `layers`. Returns `None` if the work is cancelled.
    pub fn of(layers: &Layers<'_>, fitter: &Fitter<'_>) -> Option<Self> {
        let (search, remainders) = Search::through(layers, fitter);
        fitter.effort.report_progress(1.0);
        (!fitter.effort.is_over()).then(|| search.concluded(remainders))
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Candidate> {
        self.figures.iter().filter(|(figure, doubt)| figure.quality.is_fit && doubt.is_none()).map(|(figure, _)| figure)
    }
}

/// Whether a figure of `area` is so small among the `areas` of all the page's figures that it is a letter or a logo.
fn is_print(area: f64, areas: &[f64]) -> bool {
    let largest = areas.iter().copied().fold(0.0, f64::max);
    let is_alone = areas.iter().filter(|&&other| are_same_size(area, other)).count() == 1;
    area < MIN_SHARE_OF_LARGEST * largest
        || (is_alone && area * MAX_FIGURE_AREA_RATIO * MAX_FIGURE_AREA_RATIO < largest)
}

impl Search<'_> {
    fn concluded(&self, mut layers: Vec<Remainder>) -> Reading {
        let border = self.layers.border;
        for layer in &mut layers {
            layer.patches.retain(|patch| is_free(&patch.outline, &self.taken) && !border.is_sheet(&patch.outline));
            layer.candidates.retain(|candidate| {
                candidate.patches.iter().all(|patch| layer.patches.contains(patch))
                    && !border.is_cut_off(&candidate.outline, candidate.patches[0].is_hollow)
            });
        }
        // A figure is weighed against its own layer and the likeliest one.
        let with_first = |layer: usize| [&layers[layer], &layers[0]];
        let mut undoubted: Vec<&Candidate> = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            let fits = fitting(&layer.candidates);
            if fits.is_empty() {
                continue;
            }
            // A hole in a shape of an earlier layer, or one of that shape's colours, is no figure.
            let is_detail = |fit: &Candidate| {
                let mut earlier = layers[..index].iter().flat_map(|layer| &layer.patches);
                !fit.is_intricate()
                    && !self.is_usual_size(fit.area())
                    && earlier.any(|patch| patch.area() >= layer.min_area && clash(&patch.outline, &fit.outline))
            };
            let surroundings = Surroundings::new(self.layers, self.pieces, &with_first(index), &self.taken);
            undoubted.extend(fits.into_iter().filter(|fit| !is_detail(fit) && surroundings.weigh(fit).doubt.is_none()));
        }
        let mut chosen: Vec<Candidate> =
            best(&undoubted, |fit| self.weight(fit)).into_iter().chain(&self.taken).cloned().collect();
        let areas: Vec<f64> = chosen.iter().map(Candidate::area).collect();
        chosen.retain(|figure| !is_print(figure.area(), &areas));

        let main = self.main_layer(&chosen, &layers);
        let rest = main.into_iter().flat_map(|main| &layers[main].candidates);
        let rest: Vec<&Candidate> =
            rest.filter(|candidate| is_free(&candidate.outline, &chosen) && self.hangs_together(candidate)).collect();
        let surroundings = Surroundings::new(self.layers, self.pieces, &with_first(main.unwrap_or(0)), &chosen);
        let (mut figures, mut left_out) = (Vec::new(), Vec::new());
        for candidate in chosen.iter().chain(best(&rest, |_| 1.0)) {
            let evidence = candidate.quality.is_fit.then(|| surroundings.weigh(candidate));
            // A shape that does not fit is reported as a figure only if it is like the page's, or the page has none.
            let may_be_meant =
                || chosen.is_empty() || (surroundings.support(candidate) >= 0.0 && !border.touches(&candidate.outline));
            if evidence.map_or_else(may_be_meant, Evidence::is_worth_offering) {
                figures.push((candidate.clone(), evidence.and_then(|evidence| evidence.doubt)));
            } else {
                left_out.extend(candidate.patches.iter().filter(|patch| !border.is_ground(patch)).cloned());
            }
        }
        let is_stray = |patch: &&Patch| {
            !border.is_ground(patch)
                && !left_out.contains(patch)
                && !figures.iter().any(|(figure, _)| clash(&figure.outline, &patch.outline))
        };
        let strays: Vec<Patch> =
            main.into_iter().flat_map(|main| &layers[main].patches).filter(is_stray).cloned().collect();
        Reading { figures, left_out: [left_out, strays].concat() }
    }

    /// The index of the layer whose other shapes are reported to the user. It is the first that shows at least half of
    /// the `puzzles` or, if there are none, the first that has a sizeable candidate.
    fn main_layer(&self, puzzles: &[Candidate], remainders: &[Remainder]) -> Option<usize> {
        let shows = |patches: &Vec<Patch>, figure: &Candidate| {
            let is_in_figure =
                |patch: &&Patch| patch.area() <= 3.0 * figure.area() && overlap(&patch.outline, &figure.outline);
            patches.iter().filter(is_in_figure).map(Patch::area).sum::<f64>() >= 0.5 * figure.area()
        };
        if puzzles.is_empty() {
            let largest = |layer: &Remainder| layer.candidates.iter().map(Candidate::area).fold(0.0, f64::max);
            let largest_of_all = remainders.iter().map(largest).fold(0.0, f64::max);
            return remainders.iter().position(|layer| largest(layer) > MIN_MAIN_LAYER_SHARE * largest_of_all);
        }
        let shown_count = |patches: &Vec<Patch>| puzzles.iter().filter(|figure| shows(patches, figure)).count();
        self.layers.all.iter().position(|patches| 2 * shown_count(patches) >= puzzles.len())
    }

    /// Whether the patches of `candidate` look like one figure, even if it is no puzzle.
    fn hangs_together(&self, candidate: &Candidate) -> bool {
        let (patches, reach) = (&candidate.patches, MAX_PART_DISTANCE * candidate.area().sqrt());
        let has_neighbour =
            |patch: &Patch| patches.iter().any(|other| other != patch && gap(&patch.outline, &other.outline) <= reach);

        patches.len() == 1
            || candidate.quality.is_fit
            || self.is_usual_size(candidate.area())
            || (!candidate.has_equal_patches() && patches.iter().all(has_neighbour))
    }
}
