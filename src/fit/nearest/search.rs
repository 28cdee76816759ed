//! A beam search for a figure, after which a few of its pieces at a time are taken off and laid again.

// Lengths are shares of the pieces' thickness, and worths are shares of their area.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom as _;
use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::Wish;
use super::layout::{Laid, Layout, TOUCH, mixed};
use super::mirror::Mirror;
use super::original::Original;
use super::stamps::Stamps;
use super::tidiness::{differ, is_tidy};
use crate::effort::Effort;
use crate::geometry::{Point, Pose};
use crate::model::{Piece, total_area};

/// The layouts that are kept at each step, with seven pieces: at first, and when some are laid again.
const WIDTHS: [usize; 2] = [320, 14];
/// How often pieces are laid again, with seven of them, and how many at most.
const RELAYINGS: usize = 24;
const RELAID: usize = 4;
/// The best ways to go on that each layout offers.
const BRANCHES: usize = 10;
/// Share of its area that a piece is expected to gain. One that gains less than the second is not tried.
const EXPECTED: f64 = 0.7;
const POOR: f64 = 0.35;
/// The same for a figure that must be symmetric, which has far less choice.
const HOPELESS: f64 = 0.0;
/// Share of its area by which chance raises a piece's gain, so that searches differ.
const CHANCE: f64 = 0.28;
/// What area costs whose mirror image is still bare.
const UNMATCHED: f64 = 0.6;
/// What it costs besides that a figure has more than the second of that.
const LOPSIDED: f64 = 0.05;
const MATCHED: f64 = 1e-4;
/// What it costs to fall short of the landmarks by a thickness, as where an ear or a leg is lost.
const LOST: f64 = 0.5;
/// The places that each stamp may start a part from, and how far that keeps from the other parts.
const STARTS: usize = 4;
const APART: f64 = 0.4;

pub(super) struct Search<'a> {
    wish: &'a Wish,
    original: &'a Original,
    stamps: &'a Stamps,
    /// If the original is symmetric; and whether the figure must be, or should only nearly be.
    mirror: Option<Mirror<'a>>,
    is_strict: bool,
    /// What unmatched area costs a layout that is not whole yet. A high cost finds more figures, and a low one better ones.
    urge: f64,
    area: f64,
    random: Pcg64Mcg,
    /// For each part of the original, where its first piece may lie.
    starts: Vec<Vec<Laid>>,
}

/// A layout, and what the search knows of it.
#[derive(Clone)]
struct Growth {
    layout: Layout,
    /// For each kind, how many pieces are left.
    left: Vec<u8>,
    /// For each part of the original, whether it has a piece.
    is_begun: Vec<bool>,
    /// The area whose mirror image is bare.
    unmatched: f64,
    /// What it is expected to gain in the end, but for its raggedness.
    promise: f64,
}

struct Step {
    parent: usize,
    laid: Laid,
    gain: f64,
    unmatched: f64,
    promise: f64,
}

impl<'a> Search<'a> {
    pub fn new(wish: &'a Wish, original: &'a Original, stamps: &'a Stamps, is_strict: bool, seed: u64) -> Self {
        let (area, mut random) = (total_area(&wish.pieces), Pcg64Mcg::seed_from_u64(seed));
        let mirror = original.axis.and_then(|axis| Mirror::new(axis, stamps));
        let is_strict = is_strict && mirror.is_some();
        let urge = UNMATCHED * if is_strict { random.random_range(0.8..1.8) } else { 0.6 };
        let mut search = Self { wish, original, stamps, mirror, is_strict, urge, area, random, starts: Vec::new() };
        search.starts = (0..original.parts.len()).map(|part| search.starts_in(part)).collect();
        search
    }

    /// With its worth.
    pub fn best(mut self, effort: Effort<'_>) -> Option<(f64, Vec<Piece>)> {
        let pin = |&(index, pose): &(usize, Pose)| {
            Some(Laid {
                stamp: self.stamps.of(&self
                    .wish
                    .pieces
                    .get(index)?
                    .at(Pose { position: Point::ZERO, ..pose })
                    .polygon())?,
                at: pose.position,
            })
        };
        let pins: Vec<Laid> = self.wish.pinned.iter().map(pin).collect::<Option<_>>()?;
        let count = self.wish.pieces.len();
        let load = (count as f64 / 7.0).max(1.0) * (self.stamps.all.len() as f64 / 34.0).max(1.0);
        let [wide, narrow] = WIDTHS.map(|width| ((width as f64 / load.powf(0.8)) as usize).max(6));
        let mut best = self.completed(self.growth_of(&pins), wide, f64::MIN, effort)?;
        for _ in 0..RELAYINGS {
            if pins.is_empty() {
                best = self.growth_of(&self.shifted(&best.layout.laid));
            }
            let kept = count.saturating_sub(self.random.random_range(2..=RELAID)).max(1);
            let start = self.some_of(&best.layout.laid, pins.len(), kept);
            best = self.completed(start, narrow, self.worth(&best), effort).unwrap_or(best);
        }
        Some((self.worth(&best), self.pieces(&best.layout)))
    }

    fn worth(&self, Growth { layout, unmatched, .. }: &Growth) -> f64 {
        let lopsided =
            if *unmatched > MATCHED * self.area { LOPSIDED + UNMATCHED * unmatched / self.area } else { 0.0 };
        let lost = LOST * layout.shortfall(&self.original.landmarks, self.stamps);
        layout.raggedness(self.stamps).map_or(f64::MIN, |cost| layout.gain / self.area - cost - lopsided - lost)
    }

    fn gain(&self, laid: Laid) -> Option<f64> {
        self.original.grid.value(&self.stamps.all[laid.stamp].gains, laid.at).filter(|gain| gain.is_finite())
    }

    /// In a symmetric figure, the first piece has a corner or the middle of an edge on the axis.
    fn starts_in(&mut self, part: usize) -> Vec<Laid> {
        let (outline, mut starts) = (&self.original.parts[part], Vec::new());
        let (frame, axis) = (outline.bounds(), self.mirror.as_ref().map(|own| own.axis));
        for (stamp, own) in self.stamps.all.iter().enumerate() {
            let anchors: Vec<Point> = own.polygon.edges().flat_map(|edge| [edge.from, edge.midpoint()]).collect();
            let mut place = |_| {
                let [x, y] = [frame.size().x, frame.size().y].map(|side| side * self.random.random::<f64>());
                let (at, anchor) = (frame.min + Point::new(x, y), anchors[self.random.random_range(0..anchors.len())]);
                Laid { stamp, at: axis.map_or(at, |axis| axis.nearest(at + anchor) - anchor) }
            };
            let places: Vec<Laid> = (0..25 * STARTS).map(&mut place).collect();
            let mut places: Vec<(f64, Laid)> =
                places.into_iter().filter_map(|laid| Some((self.gain(laid)?, laid))).collect();
            places.sort_by(|a, b| b.0.total_cmp(&a.0));
            let best = places.into_iter().take(2 * STARTS).map(|(_, laid)| self.shifted(&[laid])[0]);
            starts.extend(best.filter(|laid| self.original.part_at(laid.at) == part));
        }
        starts
    }

    /// Moved together to where they gain most.
    fn shifted(&self, laid: &[Laid]) -> Vec<Laid> {
        let gain =
            |step: Point| laid.iter().map(|own| self.gain(Laid { at: own.at + step, ..*own })).sum::<Option<f64>>();
        let ways = self
            .mirror
            .as_ref()
            .map_or(vec![Point::new(1.0, 0.0), Point::new(0.0, 1.0)], |mirror| vec![mirror.axis.along]);
        let mut best = (gain(Point::ZERO), Point::ZERO);
        for length in [0.2, 0.2, 0.1, 0.1, 0.05, 0.02].map(|share| share * self.stamps.unit) {
            for step in ways.iter().flat_map(|&way| [way * length, way * -length]) {
                best = Some((gain(best.1 + step), best.1 + step)).filter(|own| own.0 > best.0).unwrap_or(best);
            }
        }
        laid.iter().map(|own| Laid { at: own.at + best.1, ..*own }).collect()
    }

    fn growth_of(&self, laid: &[Laid]) -> Growth {
        let count = |kind: usize| self.stamps.kinds.iter().filter(|&&own| own == kind).count() as u8;
        let (left, is_begun) = ((0..self.stamps.kinds.len()).map(count).collect(), vec![false; self.starts.len()]);
        let bare = Growth { layout: Layout::default(), left, is_begun, unmatched: 0.0, promise: 0.0 };
        laid.iter().fold(bare, |growth, &laid| self.with(&growth, laid))
    }

    fn with(&self, growth: &Growth, laid: Laid) -> Growth {
        let gain = self.gain(laid).unwrap_or(0.0) + growth.layout.seam_gain(laid, self.stamps);
        self.grown(growth, &Step { parent: 0, laid, gain, unmatched: self.unmatched(growth, laid), promise: 0.0 })
    }

    /// The pinned ones, which come first, and others that hang together, up to this count.
    fn some_of(&mut self, laid: &[Laid], pinned: usize, count: usize) -> Growth {
        let (mut growth, mut others) = (self.growth_of(&laid[..pinned]), laid[pinned..].to_vec());
        others.shuffle(&mut self.random);
        while growth.layout.laid.len() < count
            && let Some(index) = others.iter().position(|&own| {
                !growth.is_begun[self.original.part_at(own.at)] || growth.layout.seam_gain(own, self.stamps) > 0.0
            })
        {
            growth = self.with(&growth, others.remove(index));
        }
        growth
    }

    /// The best whole figure that grows from it, if that is worth more than `least`.
    fn completed(&mut self, start: Growth, width: usize, least: f64, effort: Effort<'_>) -> Option<Growth> {
        let (count, salt) = (self.wish.pieces.len() - start.layout.laid.len(), self.random.random());
        let mut beam = vec![start];
        for left in (0..count).rev().take_while(|_| !effort.is_over()) {
            let mut steps: Vec<Step> =
                beam.iter().enumerate().flat_map(|(parent, own)| self.steps(parent, own, salt)).collect();
            steps.sort_by(|a, b| b.promise.total_cmp(&a.promise));
            beam = self.best_of(&beam, &steps, if left == 0 { 3 * width } else { width });
        }
        let mut whole: Vec<(f64, Growth)> = beam.into_iter().map(|own| (self.worth(&own), own)).collect();
        whole.retain(|(worth, own)| *worth > least + 1e-9 && own.layout.laid.len() == self.wish.pieces.len());
        whole.sort_by(|a, b| b.0.total_cmp(&a.0));
        whole.into_iter().map(|(_, own)| own).find(|own| {
            let pieces = self.pieces(&own.layout);
            self.wish.earlier.iter().all(|earlier| differ(&pieces, earlier, &self.wish.pinned))
                && is_tidy(&pieces, self.original)
        })
    }

    /// No more than a share of them have the same pieces left, since those that lay the small ones first seem best.
    fn best_of(&self, beam: &[Growth], steps: &[Step], width: usize) -> Vec<Growth> {
        let (mut seen, mut alike, mut next) = (HashSet::new(), HashMap::<Vec<u8>, usize>::new(), Vec::new());
        for step in steps {
            let parent = &beam[step.parent];
            let mut left = parent.left.clone();
            left[self.stamps.all[step.laid.stamp].kind] -= 1;
            let is_last = left.iter().all(|&count| count == 0);
            let alike = alike.entry(left).or_default();
            if (is_last || *alike <= width / 2) && seen.insert(self.key(&parent.layout.laid, step.laid)) {
                let growth = self.grown(parent, step);
                if let Some(cost) = growth.layout.raggedness(self.stamps) {
                    next.push((step.promise - cost * self.area, growth));
                    *alike += 1;
                }
            }
            if next.len() >= 2 * width {
                break;
            }
        }
        next.sort_by(|a, b| b.0.total_cmp(&a.0));
        next.into_iter().take(width).map(|(_, own)| own).collect()
    }

    fn grown(&self, parent: &Growth, &Step { laid, gain, unmatched, promise, .. }: &Step) -> Growth {
        let (mut left, mut is_begun) = (parent.left.clone(), parent.is_begun.clone());
        left[self.stamps.all[laid.stamp].kind] -= 1;
        is_begun[self.original.part_at(laid.at)] = true;
        Growth { layout: parent.layout.with(laid, gain, self.stamps), left, is_begun, unmatched, promise }
    }

    fn steps(&self, parent: usize, growth: &Growth, salt: u64) -> Vec<Step> {
        let (stamps, layout, mut steps) = (self.stamps, &growth.layout, Vec::new());
        let is_wanted = |stamp: usize| growth.left[stamps.all[stamp].kind] > 0;
        let hopeless = if self.is_strict { HOPELESS } else { POOR };
        let mut weigh = |laid: Laid, gap: f64| {
            let area = stamps.all[laid.stamp].area;
            if let Some(gain) =
                self.gain(laid).filter(|&gain| gain > hopeless * area && layout.is_clear_for(laid, gap, stamps))
            {
                let (gain, chance) =
                    (gain + layout.seam_gain(laid, stamps), mixed(laid.key(stamps) ^ salt) as f64 / u64::MAX as f64);
                let promise = growth.promise + gain + (CHANCE * chance - EXPECTED) * area;
                steps.push(Step { parent, laid, gain, unmatched: 0.0, promise });
            }
        };
        layout.dock(stamps, is_wanted, |laid| weigh(laid, -TOUCH));
        for (starts, _) in self.starts.iter().zip(&growth.is_begun).filter(|(_, is_begun)| !**is_begun) {
            starts.iter().filter(|laid| is_wanted(laid.stamp)).for_each(|&laid| weigh(laid, APART));
        }
        if self.mirror.is_some() {
            let left = self.area - layout.laid.iter().map(|own| stamps.all[own.stamp].area).sum::<f64>();
            steps.retain_mut(|step| {
                step.unmatched = self.unmatched(growth, step.laid);
                step.promise -= self.urge * (step.unmatched - growth.unmatched);
                !self.is_strict || step.unmatched <= left - stamps.all[step.laid.stamp].area + MATCHED * self.area
            });
        }
        if !layout.laid.is_empty() {
            steps.sort_by(|a, b| b.promise.total_cmp(&a.promise));
            steps.truncate(BRANCHES);
        }
        steps
    }

    /// With one more piece.
    fn unmatched(&self, growth: &Growth, new: Laid) -> f64 {
        self.mirror.as_ref().map_or(0.0, |mirror| growth.unmatched + mirror.unmatched_by(new, &growth.layout.laid))
    }

    /// The same for pieces that lie alike among themselves, or as their mirror image.
    fn key(&self, laid: &[Laid], new: Laid) -> u64 {
        let key = |seen: &dyn Fn(Laid) -> Laid| {
            let all = || laid.iter().copied().chain([new]).map(seen);
            let middle = all().map(|own| own.at).sum::<Point>() / (laid.len() + 1) as f64;
            // Where they lie counts only roughly, but for how far that is from an axis.
            let place = self.mirror.as_ref().map_or(middle, |mirror| mirror.axis.nearest(middle));
            let rough = Laid { stamp: 0, at: place / 6.0 }.key(self.stamps);
            all().map(|own| Laid { at: own.at - place, ..own }.key(self.stamps)).fold(rough, u64::wrapping_add)
        };
        self.mirror.iter().map(|mirror| key(&|own| mirror.image(own))).fold(key(&|own| own), u64::min)
    }

    /// The wish's own, each where one of its kind is laid.
    fn pieces(&self, layout: &Layout) -> Vec<Piece> {
        let (own, mut laid) = (&self.wish.pieces, layout.laid[self.wish.pinned.len()..].to_vec());
        let place = |(index, piece): (usize, &Piece)| {
            let (pin, kind) = (self.wish.pinned.iter().find(|pin| pin.0 == index), self.stamps.kinds[index]);
            let mut free = || {
                let Laid { stamp, at } =
                    laid.remove(laid.iter().position(|own| self.stamps.all[own.stamp].kind == kind)?);
                Some(piece.shape.pose_onto(&own[kind].shape)?.then(self.stamps.all[stamp].pose.moved(at)))
            };
            piece.at(pin.map(|pin| pin.1).or_else(&mut free).unwrap_or(piece.pose))
        };
        own.iter().enumerate().map(place).collect()
    }
}
