//! Improves complete figures by simulated annealing: a few pieces are moved at a time, and a change for the worse is
//! accepted less and less often. Several figures start, and the worst are given up stage by stage.

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::docks::Docks;
use super::judge::{Judge, ScoredFigure};
use super::layout::{PlacedStamp, TOUCH_TOLERANCE, is_clear};
use crate::effort::Effort;
use crate::geometry::{Point, Segment};

/// The number of changes that one search tries, if the pieces have no more than [`MAX_CHEAP_CORNERS`].
const CHANGE_COUNT: usize = 24_000;
/// The lower [`CHANGE_COUNT`] for a symmetric shape, whose figures are slower to judge and take longer to start.
const CHANGE_COUNT_IF_SYMMETRIC: usize = 14_000;
/// The number of corners of two sets of tans. Pieces with more corners are slower to judge, and get fewer changes.
const MAX_CHEAP_CORNERS: usize = 46;
const STAGE_COUNT: usize = 12;
/// The most figures that the first stage starts with.
const MAX_STARTS: usize = 12;
/// The least number of pieces that lie differently in any two figures that start.
const MIN_DIFFERENT_PIECES: usize = 3;
/// The most that a change may lower the score of seven pieces in the first stage.
const MAX_LOSS: f64 = 0.22;
/// The share of changes that slide a part of the figure. The others take pieces off and dock them again.
const SLIDING_SHARE: f64 = 0.15;
/// The farthest that a part of the figure slides, in strides.
const MAX_SLIDE: f64 = 2.2;
/// How many pieces a change takes off. Each entry is as likely as any other.
const REMOVED_COUNTS: [usize; 6] = [1, 1, 2, 2, 2, 3];
/// How often a piece is taken off next to the one before, and how often it is docked near where one was taken off.
const NEARBY_SHARE: f64 = 0.65;
/// The number of pieces that count as near a place.
const NEARBY_COUNT: usize = 3;
/// How often a piece is docked by a corner alone.
const POINT_CONTACT_SHARE: f64 = 0.15;
/// The number of random places that a piece takes the best of, if it alone was taken off, and if several were.
const PLACES_IF_ALONE: usize = 30;
const PLACES_IF_SEVERAL: usize = 80;
/// A piece is not docked where it gains no more than this share of its area.
const MIN_GAIN_SHARE: f64 = -0.3;

pub(super) struct Annealer<'a> {
    judge: &'a Judge<'a>,
    docks: &'a Docks,
    random: Pcg64Mcg,
}

impl<'a> Annealer<'a> {
    pub fn new(judge: &'a Judge<'a>, docks: &'a Docks, seed: u64) -> Self {
        Self { judge, docks, random: Pcg64Mcg::seed_from_u64(seed) }
    }

    /// The best that can be offered of `figures`, which come with the best first, and of those that they become.
    pub fn best(
        mut self,
        figures: Vec<ScoredFigure>,
        can_offer: impl Fn(&[PlacedStamp]) -> bool,
        effort: Effort<'_>,
    ) -> Option<ScoredFigure> {
        let mut bests = self.starts(figures, &can_offer);
        let corners: usize =
            bests.first()?.laid.iter().map(|placed| self.judge.stamps.all[placed.stamp].edges.len()).sum();
        let change_count = if self.judge.mirror.is_some() { CHANGE_COUNT_IF_SYMMETRIC } else { CHANGE_COUNT };
        let changes_per_stage = change_count / STAGE_COUNT * MAX_CHEAP_CORNERS / corners.max(MAX_CHEAP_CORNERS);
        for stage in (0..STAGE_COUNT).take_while(|_| !effort.is_over()) {
            let heat = 1.0 - stage as f64 / STAGE_COUNT as f64;
            bests.truncate(((MAX_STARTS as f64 * heat * heat) as usize).max(2));
            let changes = changes_per_stage / bests.len();
            for best in &mut bests {
                let mut current = best.clone();
                for _ in 0..changes {
                    let chance: f64 = self.random.random();
                    let min_score = current.score - MAX_LOSS * self.judge.piece_weight * heat * chance * chance;
                    if let Some(next) = self.changed(&current.laid).and_then(|laid| self.judge.scored(laid, min_score))
                    {
                        current = next;
                        if current.score > best.score + 1e-9 && can_offer(&current.laid) {
                            best.clone_from(&current);
                        }
                    }
                }
            }
            bests.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        bests.into_iter().next()
    }

    /// The first few of `figures` that can be offered and are unlike each other.
    fn starts(&self, figures: Vec<ScoredFigure>, can_offer: impl Fn(&[PlacedStamp]) -> bool) -> Vec<ScoredFigure> {
        let is_alike =
            |a: &PlacedStamp, b: &PlacedStamp| a.stamp == b.stamp && a.at.is_within(self.judge.stamps.unit, b.at);
        let mut starts = Vec::new();
        for figure in figures {
            let differs = |start: &ScoredFigure| {
                figure.laid.iter().filter(|a| !start.laid.iter().any(|b| is_alike(a, b))).count()
                    >= MIN_DIFFERENT_PIECES
            };
            if starts.len() < MAX_STARTS && starts.iter().all(differs) && can_offer(&figure.laid) {
                starts.push(figure);
            }
        }
        starts
    }

    fn pick<'b, T>(&mut self, items: &'b [T]) -> Option<&'b T> {
        items.get(((u64::from(self.random.random::<u32>()) * items.len() as u64) >> 32) as usize)
    }

    /// A random change of a figure, in which no pieces overlap. `None` if the one that was drawn cannot be made.
    fn changed(&mut self, laid: &[PlacedStamp]) -> Option<Vec<PlacedStamp>> {
        if self.random.random_bool(SLIDING_SHARE) { self.slid(laid) } else { self.docked_again(laid) }
    }

    /// Slides all pieces on one side of a piece's edge along that edge.
    fn slid(&mut self, laid: &[PlacedStamp]) -> Option<Vec<PlacedStamp>> {
        let (stamps, (pinned, free)) = (self.judge.stamps, laid.split_at(self.judge.pinned_count));
        let host = self.pick(free)?;
        let edge = self.pick(&stamps.all[host.stamp].edges)?;
        let across = |point: Point| edge.direction.cross(point - host.at - edge.from);
        let (moving, staying): (Vec<PlacedStamp>, Vec<_>) = free.iter().partition(|placed| across(placed.at) > 0.0);
        let staying = [pinned, &staying].concat();
        let corners_on_line = |group: &[PlacedStamp]| -> Vec<Point> {
            let corners =
                group.iter().flat_map(|placed| stamps.all[placed.stamp].edges.iter().map(|edge| edge.from + placed.at));
            corners.filter(|&corner| across(corner).abs() < TOUCH_TOLERANCE * stamps.unit).collect()
        };
        let step = *self.pick(&corners_on_line(&staying))? - *self.pick(&corners_on_line(&moving))?
            + edge.direction * (self.pick(&[-1.0, 0.0, 0.0, 1.0])? * stamps.stride);
        let moved = moving.iter().map(|&placed| PlacedStamp { at: placed.at + step, ..placed });
        ((0.01..MAX_SLIDE).contains(&(step.length() / stamps.stride))
            && moved.clone().all(|placed| is_clear(placed, &staying, -TOUCH_TOLERANCE, stamps)))
        .then(|| staying.iter().copied().chain(moved).collect())
    }

    /// Takes a few pieces off, and docks them again in a random order.
    fn docked_again(&mut self, laid: &[PlacedStamp]) -> Option<Vec<PlacedStamp>> {
        let (pinned_count, mut kept, mut removed) = (self.judge.pinned_count, laid.to_vec(), Vec::new());
        let count = *self.pick(&REMOVED_COUNTS)?;
        let nearer = |spot: Point, a: &PlacedStamp, b: &PlacedStamp| {
            (a.at - spot).length_squared().total_cmp(&(b.at - spot).length_squared())
        };
        let mut spot = self.pick(&laid[pinned_count..])?.at;
        while removed.len() < count && kept.len() > pinned_count.max(1) {
            let index = (pinned_count..kept.len()).min_by(|&a, &b| nearer(spot, &kept[a], &kept[b]))?;
            removed.push(kept.swap_remove(index));
            if !self.random.random_bool(NEARBY_SHARE) {
                spot = self.pick(&laid[pinned_count..])?.at;
            }
        }
        let mut waiting = removed.clone();
        while !waiting.is_empty() {
            let old = waiting.swap_remove(self.random.random_range(0..waiting.len() as u32) as usize);
            let (mut others, mut host_count) = (kept.clone(), kept.len());
            if self.random.random_bool(NEARBY_SHARE) {
                let spot = self.pick(&removed)?.at;
                others.sort_by(|a, b| nearer(spot, a, b));
                host_count = host_count.min(NEARBY_COUNT);
            }
            kept.push(self.new_place(old, &others[..host_count], &others, removed.len() == 1)?);
        }
        Some(kept)
    }

    /// Of some random places where the piece that lay at `old` touches one of the `hosts` and overlaps none of the
    /// `others`, the one that gains most. If the piece `is_alone` in moving, it does not go back to where it was.
    fn new_place(
        &mut self,
        old: PlacedStamp,
        hosts: &[PlacedStamp],
        others: &[PlacedStamp],
        is_alone: bool,
    ) -> Option<PlacedStamp> {
        let (stamps, docks, grid) = (self.judge.stamps, self.docks, self.judge.original.grid);
        let mut sides: Vec<(usize, Segment)> = Vec::with_capacity(4 * hosts.len());
        for host in hosts {
            sides.extend(
                stamps.all[host.stamp]
                    .sides
                    .iter()
                    .map(|&side| (side.direction, stamps.segment(stamps.moved(side, host.at)))),
            );
        }
        let (kind, is_at_point) =
            (stamps.all[old.stamp].kind, !stamps.is_lattice && self.random.random_bool(POINT_CONTACT_SHARE));
        let (mut best, mut best_gain) = (None, MIN_GAIN_SHARE * stamps.all[old.stamp].area);
        for _ in 0..if is_alone { PLACES_IF_ALONE } else { PLACES_IF_SEVERAL } {
            let &(direction, side) = self.pick(&sides)?;
            let choices = if is_at_point { &docks.at_points[kind] } else { &docks.along_edges[kind][direction] };
            let Some(dock) = self.pick(choices) else { continue };
            let new = PlacedStamp { stamp: dock.stamp, at: side.from.lerp(side.to, dock.anchor) + dock.offset };
            let gain = grid.nearest_value(&stamps.all[new.stamp].gains, new.at);
            if gain > best_gain
                && !(is_alone && new.stamp == old.stamp && new.at.is_within(TOUCH_TOLERANCE * stamps.unit, old.at))
                && is_clear(new, others, -TOUCH_TOLERANCE, stamps)
            {
                (best, best_gain) = (Some(new), gain);
            }
        }
        best
    }
}
