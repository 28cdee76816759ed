//! Finds the most valuable choice among items that exclude each other: a maximum-weight independent set.
//!
//! Each connected group of rivals is solved alone, by branch and bound with the most valuable item first. So the first
//! choice found is the greedy one, and a search that runs out of steps does no worse than that.

use super::candidate::Candidate;
use super::patch::{Patch, clash};
use crate::geometry::Outline;

/// A figure's value grows with its area to this power, so that one figure is worth more than two of half its area.
const AREA_EXPONENT: f64 = 1.03;
/// The number of steps after which the search within one connected group of rivals stops backtracking.
const MAX_STEPS: usize = 20_000;

/// Whether `outline` clashes with none of the `figures`.
pub(super) fn is_free(outline: &Outline, figures: &[Candidate]) -> bool {
    !figures.iter().any(|figure| clash(&figure.outline, outline))
}

/// Chooses `candidates` that do not clash and have the greatest total value, which is about area times `weight`.
pub(super) fn best<'a>(candidates: &[&'a Candidate], weight: impl Fn(&Candidate) -> f64) -> Vec<&'a Candidate> {
    best_indices(candidates, weight).into_iter().map(|index| candidates[index]).collect()
}

/// The indices of the `candidates` that [`best`] chooses.
pub(super) fn best_indices(candidates: &[&Candidate], weight: impl Fn(&Candidate) -> f64) -> Vec<usize> {
    let value = |candidate: &&Candidate| {
        candidate.patches.iter().map(Patch::area).sum::<f64>().powf(AREA_EXPONENT) * weight(candidate)
    };
    let meets = |a: &Candidate, b: &Candidate| {
        a.patches.iter().any(|patch| b.patches.contains(patch) || clash(&patch.outline, &b.outline))
    };
    best_choice(&candidates.iter().map(value).collect::<Vec<f64>>(), |a, b| {
        let (a, b) = (candidates[a], candidates[b]);
        meets(a, b) || (b.patches.len() > 1 && meets(b, a))
    })
}

/// Chooses indices of `values` with the greatest sum, of which no two `clash`. Returns them in rising order.
pub(super) fn best_choice(values: &[f64], clash: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut rivals = vec![Vec::new(); values.len()];
    for (a, b) in (0..values.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| clash(a, b)) {
        rivals[a].push(b);
        rivals[b].push(a);
    }
    let (mut is_seen, mut chosen) = (vec![false; values.len()], Vec::new());
    for first in 0..values.len() {
        let mut component = Vec::from_iter((!std::mem::replace(&mut is_seen[first], true)).then_some(first));
        let mut next = 0;
        while let Some(&item) = component.get(next) {
            component.extend(rivals[item].iter().filter(|&&rival| !std::mem::replace(&mut is_seen[rival], true)));
            next += 1;
        }
        component.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        let mut search = BranchAndBound { values, rivals: &rivals, ..BranchAndBound::default() };
        search.choose_among(&component, 0.0);
        chosen.extend(search.best);
    }
    chosen.sort_unstable();
    chosen
}

#[derive(Default)]
struct BranchAndBound<'a> {
    values: &'a [f64],
    rivals: &'a [Vec<usize>],
    taken: Vec<usize>,
    best: Vec<usize>,
    best_value: f64,
    steps: usize,
}

impl BranchAndBound<'_> {
    /// Tries to add each of the `open` items to those already taken, whose total is `value`.
    fn choose_among(&mut self, open: &[usize], value: f64) {
        if value > self.best_value {
            (self.best_value, self.best) = (value, self.taken.clone());
        }
        let mut upper_bound = value + open.iter().map(|&item| self.values[item]).sum::<f64>();
        for (place, &item) in open.iter().enumerate() {
            self.steps += 1;
            if upper_bound <= self.best_value || (place > 0 && self.steps > MAX_STEPS) {
                return;
            }
            let rest: Vec<usize> =
                open[place + 1..].iter().copied().filter(|other| !self.rivals[item].contains(other)).collect();
            self.taken.push(item);
            self.choose_among(&rest, value + self.values[item]);
            self.taken.pop();
            upper_bound -= self.values[item];
        }
    }
}
