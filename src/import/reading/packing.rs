//! The most valuable choice among things that exclude each other.

use super::candidate::Candidate;
use super::patch::{Patch, clash};
use crate::geometry::Outline;

/// A figure's worth is its area to this power, so that one is worth more than two of half its area.
const WHOLENESS: f64 = 1.03;
/// What a figure is worth more for being as large as a sure one.
pub(super) const USUAL: f64 = 1.05;
/// Steps of the search for each knot of things. The greedy choice comes first, so less is never found.
const MOST_STEPS: usize = 20_000;

pub(super) fn is_free(outline: &Outline, figures: &[Candidate]) -> bool {
    !figures.iter().any(|figure| clash(&figure.outline, outline))
}

/// Those that do not clash, and are worth most.
pub(super) fn best(candidates: &[&Candidate], worth: impl Fn(&Candidate) -> f64) -> Vec<usize> {
    let value = |own: &&Candidate| own.patches.iter().map(Patch::area).sum::<f64>().powf(WHOLENESS) * worth(own);
    let meets = |a: &Candidate, b: &Candidate| {
        a.patches.iter().any(|own| b.patches.contains(own) || clash(&own.outline, &b.outline))
    };
    best_choice(&candidates.iter().map(value).collect::<Vec<f64>>(), |a, b| {
        let (a, b) = (candidates[a], candidates[b]);
        meets(a, b) || (b.patches.len() > 1 && meets(b, a))
    })
}

/// The indices of those that are chosen, in order.
pub(super) fn best_choice(values: &[f64], clash: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut rivals = vec![Vec::new(); values.len()];
    for (a, b) in (0..values.len()).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| clash(a, b)) {
        rivals[a].push(b);
        rivals[b].push(a);
    }
    let (mut is_seen, mut chosen) = (vec![false; values.len()], Vec::new());
    for first in 0..values.len() {
        let mut knot = Vec::from_iter((!std::mem::replace(&mut is_seen[first], true)).then_some(first));
        let mut next = 0;
        while let Some(&own) = knot.get(next) {
            knot.extend(rivals[own].iter().filter(|&&rival| !std::mem::replace(&mut is_seen[rival], true)));
            next += 1;
        }
        knot.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        let mut search = Search { values, rivals: &rivals, taken: Vec::new(), best: (0.0, Vec::new()), steps: 0 };
        search.choose_among(&knot, 0.0);
        chosen.extend(search.best.1);
    }
    chosen.sort_unstable();
    chosen
}

struct Search<'a> {
    values: &'a [f64],
    rivals: &'a [Vec<usize>],
    taken: Vec<usize>,
    best: (f64, Vec<usize>),
    steps: usize,
}

impl Search<'_> {
    fn choose_among(&mut self, open: &[usize], value: f64) {
        if value > self.best.0 {
            self.best = (value, self.taken.clone());
        }
        let mut most = value + open.iter().map(|&own| self.values[own]).sum::<f64>();
        for (place, &own) in open.iter().enumerate() {
            self.steps += 1;
            if most <= self.best.0 || (place > 0 && self.steps > MOST_STEPS) {
                return;
            }
            let rest: Vec<usize> =
                open[place + 1..].iter().copied().filter(|other| !self.rivals[own].contains(other)).collect();
            self.taken.push(own);
            self.choose_among(&rest, value + self.values[own]);
            self.taken.pop();
            most -= self.values[own];
        }
    }
}
