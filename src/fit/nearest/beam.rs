//! Finds many complete figures that cover a shape well.
//!
//! A beam search adds one piece at a time. Each layout in the beam is extended in its best few ways, by docking a piece
//! to its rim or by starting a part of the shape that has no piece yet, and the best of all extensions are the next
//! beam. They are ranked by their gain, plus noise so that searches differ, less penalties for a ragged rim and for
//! area without a mirror image.

// Lengths are shares of the pieces' thickness, and penalties are shares of their area.

use std::collections::{HashMap, HashSet};

use rand::{RngExt as _, SeedableRng as _};
use rand_pcg::Pcg64Mcg;

use super::ResemblanceRequest;
use super::judge::{Judge, ScoredFigure};
use super::layout::{DockedLayout, PlacedStamp, TOUCH_TOLERANCE, is_clear, mix_bits};
use super::mirror::{Mirror, SYMMETRY_TOLERANCE};
use super::stamps::Stamps;
use crate::effort::Effort;
use crate::geometry::{Point, Pose};

/// The number of layouts that are kept at each step, for the tans. Larger sets get fewer.
const BEAM_WIDTH: f64 = 120.0;
/// The greater [`BEAM_WIDTH`] for figures that must be symmetric, which are rare.
const BEAM_WIDTH_IF_SYMMETRIC: f64 = 400.0;
const MIN_BEAM_WIDTH: usize = 12;
/// The number of stamps that the tans have. A set with more stamps gets narrower beams.
const TAN_STAMP_COUNT: f64 = 34.0;
/// The most ways to add a piece that one layout contributes to the next beam. An empty layout has no such limit.
const MAX_EXTENSIONS_PER_LAYOUT: usize = 10;
/// The share of its area that a piece is expected to gain. Ranking subtracts it, so that large pieces are not favoured.
const EXPECTED_GAIN_SHARE: f64 = 0.7;
/// A piece is not tried in a place where it gains no more than this share of its area.
const MIN_GAIN_SHARE: f64 = 0.35;
/// The lower [`MIN_GAIN_SHARE`] for a figure that must be symmetric, whose pieces have far fewer places to go.
const MIN_GAIN_SHARE_IF_SYMMETRIC: f64 = 0.0;
/// The most random noise that is added to a piece's gain, as a share of its area, so that searches differ.
const MAX_NOISE_SHARE: f64 = 0.28;
/// Penalty for each unit of a figure's area whose mirror image is uncovered, if the shape is symmetric.
const UNMIRRORED_AREA_PENALTY: f64 = 0.6;
/// The number of random positions at which each stamp is tried as the first piece of a part of the shape.
const START_SAMPLES: usize = 100;
/// The most positions, of those sampled, that are kept for a stamp as the first piece of a part of the shape.
const MAX_STARTS_PER_STAMP: usize = 8;
/// The distance, in piece thicknesses, that the first piece of a part keeps from the pieces of other parts.
const MIN_GAP_BETWEEN_PARTS: f64 = 0.4;

pub(super) struct BeamSearch<'a> {
    request: &'a ResemblanceRequest,
    judge: &'a Judge<'a>,
    stamps: &'a Stamps,
    mirror: Option<&'a Mirror<'a>>,
    /// Whether an asymmetric figure is rejected, and not merely penalised.
    must_be_symmetric: bool,
    /// The penalty for a unit of unmirrored area in ranking incomplete layouts. A high one finds more symmetric
    /// figures, and a low one better ones.
    unmirrored_weight: f64,
    /// The number of rounds of searches that have found nothing. Each makes the beam wider, and less choosy.
    round: u64,
    random: Pcg64Mcg,
    /// For each part of the shape, the places where its first piece may lie.
    starts: Vec<Vec<PlacedStamp>>,
}

/// A layout in the beam, with what the search tracks about it.
#[derive(Clone)]
struct BeamNode {
    layout: DockedLayout,
    /// For each kind of piece, how many are not placed yet.
    remaining: Vec<u8>,
    /// For each part of the shape, whether a piece lies in it.
    is_part_started: Vec<bool>,
    /// The area of the placed pieces whose mirror image is uncovered.
    unmirrored: f64,
    /// The rank in the beam, before raggedness: the gain beyond what was expected, plus noise, less the penalty for
    /// unmirrored area.
    priority: f64,
}

/// One piece added to the beam's node at index `parent`, with the `unmirrored` area and `priority` that result.
struct Extension {
    parent: usize,
    laid: PlacedStamp,
    gain: f64,
    unmirrored: f64,
    priority: f64,
}

impl<'a> BeamSearch<'a> {
    pub fn new(
        request: &'a ResemblanceRequest,
        judge: &'a Judge<'a>,
        must_be_symmetric: bool,
        round: u64,
        seed: u64,
    ) -> Self {
        let (mirror, mut random) = (judge.mirror.as_ref(), Pcg64Mcg::seed_from_u64(seed));
        let must_be_symmetric = must_be_symmetric && mirror.is_some();
        let unmirrored_weight =
            UNMIRRORED_AREA_PENALTY * if must_be_symmetric { random.random_range(0.8..1.8) } else { 0.6 };
        let mut search = Self {
            request,
            judge,
            stamps: judge.stamps,
            mirror,
            must_be_symmetric,
            unmirrored_weight,
            round,
            random,
            starts: Vec::new(),
        };
        search.starts = (0..judge.original.parts.len()).map(|part| search.starts_in(part)).collect();
        search
    }

    /// Runs the search, and returns tidy figures, with the best first. Returns `None` if a pinned piece is not at one
    /// of its natural angles.
    pub fn figures(mut self, effort: Effort<'_>) -> Option<Vec<ScoredFigure>> {
        let pin = |&(index, pose): &(usize, Pose)| {
            let centred = self.request.pieces.get(index)?.at(Pose { position: Point::ZERO, ..pose });
            Some(PlacedStamp { stamp: self.stamps.of(&centred.polygon())?, at: pose.position })
        };
        let pins: Vec<PlacedStamp> = self.request.pinned.iter().map(pin).collect::<Option<_>>()?;
        let load = (self.stamps.all.len() as f64 / TAN_STAMP_COUNT).max(1.0) / self.judge.piece_weight;
        let width = if self.must_be_symmetric { BEAM_WIDTH_IF_SYMMETRIC } else { BEAM_WIDTH };
        let width = ((width / load) as usize).max(MIN_BEAM_WIDTH) << self.round;
        Some(self.completed(self.node_of(&pins), width, effort))
    }

    /// Samples good places for the first piece in a part of the shape. If the shape is symmetric, each has a corner or
    /// the middle of an edge on the axis.
    fn starts_in(&mut self, part: usize) -> Vec<PlacedStamp> {
        let (outline, mut starts) = (&self.judge.original.parts[part], Vec::new());
        let (frame, axis) = (outline.bounds(), self.mirror.map(|mirror| mirror.axis));
        for (stamp, polygon) in self.stamps.all.iter().map(|stamp| &stamp.polygon).enumerate() {
            let anchors: Vec<Point> = polygon.edges().flat_map(|edge| [edge.from, edge.midpoint()]).collect();
            let mut place = |_| {
                let [x, y] = [frame.size().x, frame.size().y].map(|side| side * self.random.random::<f64>());
                let (at, anchor) = (frame.min + Point::new(x, y), anchors[self.random.random_range(0..anchors.len())]);
                PlacedStamp { stamp, at: axis.map_or(at, |axis| axis.nearest(at + anchor) - anchor) }
            };
            let places: Vec<PlacedStamp> = (0..START_SAMPLES).map(&mut place).collect();
            let mut places: Vec<(f64, PlacedStamp)> =
                places.into_iter().filter_map(|laid| Some((self.judge.gain(laid)?, laid))).collect();
            places.sort_by(|a, b| b.0.total_cmp(&a.0));
            let best = places.into_iter().take(MAX_STARTS_PER_STAMP).map(|(_, laid)| self.shifted(&[laid])[0]);
            starts.extend(best.filter(|laid| self.judge.original.part_at(laid.at) == part));
        }
        starts
    }

    /// Moves the pieces together, by hill climbing, to where they gain most. If there is an axis they only move along
    /// it.
    fn shifted(&self, laid: &[PlacedStamp]) -> Vec<PlacedStamp> {
        let gain = |step: Point| {
            laid.iter()
                .map(|placed| self.judge.gain(PlacedStamp { at: placed.at + step, ..*placed }))
                .sum::<Option<f64>>()
        };
        let directions =
            self.mirror.map_or(vec![Point::new(1.0, 0.0), Point::new(0.0, 1.0)], |mirror| vec![mirror.axis.along]);
        let (mut best_gain, mut shift) = (gain(Point::ZERO), Point::ZERO);
        for length in [0.2, 0.2, 0.1, 0.1, 0.05, 0.02].map(|share| share * self.stamps.unit) {
            for step in directions.iter().flat_map(|&direction| [direction * length, direction * -length]) {
                let new_gain = gain(shift + step);
                if new_gain > best_gain {
                    (best_gain, shift) = (new_gain, shift + step);
                }
            }
        }
        laid.iter().map(|placed| PlacedStamp { at: placed.at + shift, ..*placed }).collect()
    }

    fn node_of(&self, laid: &[PlacedStamp]) -> BeamNode {
        let count = |kind: usize| self.stamps.kinds.iter().filter(|&&other| other == kind).count() as u8;
        let (remaining, is_part_started) =
            ((0..self.stamps.kinds.len()).map(count).collect(), vec![false; self.starts.len()]);
        let empty =
            BeamNode { layout: DockedLayout::default(), remaining, is_part_started, unmirrored: 0.0, priority: 0.0 };
        laid.iter().fold(empty, |node, &laid| self.with(&node, laid))
    }

    fn with(&self, node: &BeamNode, laid: PlacedStamp) -> BeamNode {
        let gain = self.judge.gain(laid).unwrap_or(0.0) + node.layout.seam_gain(laid, self.stamps);
        self.extended(
            node,
            &Extension { parent: 0, laid, gain, unmirrored: self.unmirrored_with(node, laid), priority: 0.0 },
        )
    }

    /// Completes `start` by a beam search of the given `width`. Returns the tidy figures, with the best first.
    fn completed(&mut self, start: BeamNode, width: usize, effort: Effort<'_>) -> Vec<ScoredFigure> {
        let (count, noise_seed) = (self.request.pieces.len() - start.layout.laid.len(), self.random.random());
        let mut beam = vec![start];
        for still_to_place in (0..count).rev().take_while(|_| !effort.is_over()) {
            let mut extensions: Vec<Extension> = beam
                .iter()
                .enumerate()
                .flat_map(|(parent, node)| self.extensions_of(parent, node, noise_seed))
                .collect();
            extensions.sort_by(|a, b| b.priority.total_cmp(&a.priority));
            beam = self.next_beam(&beam, &extensions, if still_to_place == 0 { 3 * width } else { width });
        }
        let complete =
            beam.into_iter().map(|node| node.layout.laid).filter(|laid| laid.len() == self.request.pieces.len());
        let mut figures: Vec<ScoredFigure> = complete.filter_map(|laid| self.judge.scored(laid, f64::MIN)).collect();
        figures.sort_by(|a, b| b.score.total_cmp(&a.score));
        figures
    }

    /// Picks the `width` best of `extensions`, which come sorted by priority, without repeats or flaws. Only a limited
    /// number may have the same pieces remaining, since layouts that place the small pieces first look best.
    fn next_beam(&self, beam: &[BeamNode], extensions: &[Extension], width: usize) -> Vec<BeamNode> {
        let (mut seen, mut kept_by_remaining, mut next) =
            (HashSet::new(), HashMap::<Vec<u8>, usize>::new(), Vec::new());
        for extension in extensions {
            let parent = &beam[extension.parent];
            let mut remaining = parent.remaining.clone();
            remaining[self.stamps.all[extension.laid.stamp].kind] -= 1;
            let is_last = remaining.iter().all(|&count| count == 0);
            let alike = kept_by_remaining.entry(remaining).or_default();
            if (is_last || *alike <= width / 2) && seen.insert(self.key(&parent.layout.laid, extension.laid)) {
                let node = self.extended(parent, extension);
                if let Some(cost) = node.layout.raggedness(self.stamps) {
                    next.push((extension.priority - cost * self.judge.area, node));
                    *alike += 1;
                }
            }
            if next.len() >= 3 * width {
                break;
            }
        }
        next.sort_by(|a, b| b.0.total_cmp(&a.0));
        next.into_iter()
            .map(|(_, node)| node)
            .filter(|node| self.judge.is_tidy(&node.layout.laid))
            .take(width)
            .collect()
    }

    fn extended(&self, parent: &BeamNode, &Extension { laid, gain, unmirrored, priority, .. }: &Extension) -> BeamNode {
        let (mut remaining, mut is_part_started) = (parent.remaining.clone(), parent.is_part_started.clone());
        remaining[self.stamps.all[laid.stamp].kind] -= 1;
        is_part_started[self.judge.original.part_at(laid.at)] = true;
        BeamNode {
            layout: parent.layout.with(laid, gain, self.stamps),
            remaining,
            is_part_started,
            unmirrored,
            priority,
        }
    }

    /// The best ways to add one piece to `node`, which has the index `parent` in the beam.
    fn extensions_of(&self, parent: usize, node: &BeamNode, noise_seed: u64) -> Vec<Extension> {
        let (stamps, layout, mut extensions) = (self.stamps, &node.layout, Vec::new());
        let is_wanted = |stamp: usize| node.remaining[stamps.all[stamp].kind] > 0;
        let min_gain_share =
            if self.must_be_symmetric { MIN_GAIN_SHARE_IF_SYMMETRIC } else { MIN_GAIN_SHARE } - self.round as f64;
        let mut consider = |laid: PlacedStamp, gap: f64| {
            let area = stamps.all[laid.stamp].area;
            if let Some(gain) = self
                .judge
                .gain(laid)
                .filter(|&gain| gain > min_gain_share * area && is_clear(laid, &layout.laid, gap, stamps))
            {
                let (gain, noise) = (
                    gain + layout.seam_gain(laid, stamps),
                    mix_bits(laid.key(stamps) ^ noise_seed) as f64 / u64::MAX as f64,
                );
                let priority = node.priority + gain + (MAX_NOISE_SHARE * noise - EXPECTED_GAIN_SHARE) * area;
                extensions.push(Extension { parent, laid, gain, unmirrored: 0.0, priority });
            }
        };
        layout.dock(stamps, is_wanted, |laid| consider(laid, -TOUCH_TOLERANCE));
        if let Some(mirror) = self.mirror.filter(|_| !stamps.is_lattice) {
            for laid in layout.places_at_ends(mirror.axis, stamps).into_iter().filter(|laid| is_wanted(laid.stamp)) {
                consider(laid, -TOUCH_TOLERANCE);
            }
        }
        for (starts, _) in
            self.starts.iter().zip(&node.is_part_started).filter(|(_, is_part_started)| !**is_part_started)
        {
            starts.iter().filter(|laid| is_wanted(laid.stamp)).for_each(|&laid| consider(laid, MIN_GAP_BETWEEN_PARTS));
        }
        if self.mirror.is_some() {
            let unplaced_area =
                self.judge.area - layout.laid.iter().map(|placed| stamps.all[placed.stamp].area).sum::<f64>();
            extensions.retain_mut(|extension| {
                extension.unmirrored = self.unmirrored_with(node, extension.laid);
                extension.priority -= self.unmirrored_weight * (extension.unmirrored - node.unmirrored);
                !self.must_be_symmetric
                    || extension.unmirrored
                        <= unplaced_area - stamps.all[extension.laid.stamp].area + SYMMETRY_TOLERANCE * self.judge.area
            });
        }
        if !layout.laid.is_empty() {
            extensions.sort_by(|a, b| b.priority.total_cmp(&a.priority));
            extensions.truncate(MAX_EXTENSIONS_PER_LAYOUT);
        }
        extensions
    }

    /// The unmirrored area that `node` would have with `new` added. It is 0 if the search has no mirror.
    fn unmirrored_with(&self, node: &BeamNode, new: PlacedStamp) -> f64 {
        self.mirror.map_or(0.0, |mirror| node.unmirrored + mirror.unmirrored_added_by(new, &node.layout.laid))
    }

    /// A hash of `laid` plus `new` that is equal for the same arrangement in about the same place, or its mirror image.
    fn key(&self, laid: &[PlacedStamp], new: PlacedStamp) -> u64 {
        let key = |transform: &dyn Fn(PlacedStamp) -> PlacedStamp| {
            let all = || laid.iter().copied().chain([new]).map(transform);
            let middle = all().map(|placed| placed.at).sum::<Point>() / (laid.len() + 1) as f64;
            // The position counts only roughly, except for the distance from the axis.
            let place = self.mirror.map_or(middle, |mirror| mirror.axis.nearest(middle));
            let rough = PlacedStamp { stamp: 0, at: place / 6.0 }.key(self.stamps);
            all()
                .map(|placed| PlacedStamp { at: placed.at - place, ..placed }.key(self.stamps))
                .fold(rough, u64::wrapping_add)
        };
        self.mirror.iter().map(|mirror| key(&|placed| mirror.image(placed))).fold(key(&|placed| placed), u64::min)
    }
}
