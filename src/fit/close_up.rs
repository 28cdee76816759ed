//! From true pieces that were laid by hand, or drawn with seams, to the figure that was meant.

// Lengths are shares of the pieces' thickness, which is 43.8 units for the tans.

use std::f64::consts::PI;

use super::outline::{are_apart, seam_length};
use crate::geometry::{Point, Polygon, off_multiple};
use crate::model::{Piece, centroid, clusters, natural_step, silhouette, thickness, total_area};
use crate::nudge::{closed, neighbours, packed, squared_up};

/// Degrees. Pieces whose directions differ by no more are meant to be parallel: where they meet, and where they lie apart.
const MAX_SLIP_IF_CLOSED: f64 = 4.5;
const MAX_SLIP_IF_OPEN: f64 = 8.0;
/// Two pieces this near have a joint. It is open from `OPEN` on.
const MAX_JOINT_GAP: f64 = 0.85;
const OPEN_SEAM_GAP: f64 = 0.08;
/// The largest share by which pieces are drawn towards their middle.
const MAX_SPREAD: f64 = 0.35;
/// The gaps that closing is tried with. The first two are for a figure whose seams are closed already.
const CLOSING_REACHES: [f64; 5] = [0.15, 0.28, 0.42, 0.6, 0.85];
/// Share of the area that closing may shift.
const MAX_SHIFTED_SHARE: f64 = 0.2;
/// What a figure's faults cost, as shares of its area that are shifted: a corner, a step too small to be meant, and a
/// part that comes loose where seams were open.
const CORNER_PENALTY: f64 = 0.004;
const TINY_STEP_PENALTY: f64 = 0.015;
const LOOSE_PART_PENALTY: f64 = 0.04;
const MIN_MEANT_LENGTH: f64 = 0.28;
/// A seam that is closed is worth a strip of the area this wide.
const SEAM_BONUS_WIDTH: f64 = 0.15;

/// Where two pieces nearly meet.
struct Joint {
    gap: f64,
    /// The share by which they must come closer to meet.
    spread: f64,
}

/// Whether the pieces lie apart all over. A figure that only has a loose part or a slot does not.
pub fn has_open_seams(pieces: &[Piece]) -> bool {
    typical_joint(pieces).gap > OPEN_SEAM_GAP * thickness(pieces)
}

/// The pieces, parallel where they nearly are and meeting exactly, and whether they had open seams. None where they
/// cannot be parted.
pub fn close_up(pieces: &[Piece]) -> Option<(Vec<Piece>, bool)> {
    let (unit, mut start) = (thickness(pieces), levelled(pieces));
    let (Joint { gap, spread }, middle) = (typical_joint(&start), centroid(&start));
    let reaches = &CLOSING_REACHES
        [..2 + CLOSING_REACHES[1..CLOSING_REACHES.len() - 1].partition_point(|reach| reach * unit < 0.8 * gap)];
    for piece in &mut start {
        piece.pose.position = piece.pose.position.lerp(middle, spread);
    }
    let score = |pieces: &[Piece]| {
        let swept = |(piece, before): (&Piece, &Piece)| {
            piece.pose.position.distance(before.pose.position) * piece.shape.polygon().perimeter() / PI
        };
        let (outline, shifted) = (silhouette(pieces), pieces.iter().zip(&start).map(swept).sum::<f64>());
        let steps = outline.edges().filter(|edge| edge.length() < MIN_MEANT_LENGTH * unit).count();
        let parts = |reach: f64| clusters(pieces, reach * unit).len();
        let loose = parts(1e-3) - parts(reaches[reaches.len() - 1]);
        (SEAM_BONUS_WIDTH * unit * seam_length(pieces, 1e-4 * unit) - shifted) / total_area(pieces)
            - CORNER_PENALTY * outline.corners().count() as f64
            - TINY_STEP_PENALTY * steps as f64
            - LOOSE_PART_PENALTY * loose as f64
    };

    let results = reaches.iter().flat_map(|reach| {
        let first = packed(&start, reach * unit, MAX_SHIFTED_SHARE);
        // Closing one gap can open another.
        let second = closed(&first, reach.max(MIN_MEANT_LENGTH) * unit, MAX_SHIFTED_SHARE / 2.0);
        let third = packed(second.as_ref().unwrap_or(&first), MIN_MEANT_LENGTH * unit, MAX_SHIFTED_SHARE / 4.0);
        [Some(first), second, Some(third)]
    });
    let results = results.flatten().filter(|result| are_apart(result)).map(|result| (score(&result), result));
    results.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pieces)| (pieces, gap > OPEN_SEAM_GAP * unit))
}

/// The median of the narrowest joints that hold the pieces together. The wider gaps of a figure may be meant.
fn typical_joint(pieces: &[Piece]) -> Joint {
    let joint = |(a, b): (usize, usize)| {
        let meets = |share: f64| {
            let step = (pieces[a].pose.position - pieces[b].pose.position) * share;
            !are_apart(&[pieces[a].clone(), pieces[b].at(pieces[b].pose.moved(step))])
        };
        let bisect = |low: f64, halving: i32| {
            Some(low + MAX_SPREAD / f64::from(2 << halving)).filter(|&share| !meets(share)).unwrap_or(low)
        };
        let [first, second] = [a, b].map(|index| pieces[index].polygon());
        let distance_between =
            |from: &Polygon, to: &Polygon| from.corners.iter().map(|&at| to.distance(at)).fold(f64::MAX, f64::min);
        let spread = (0..8).fold(0.0, bisect);
        (
            Joint {
                gap: if spread > 0.0 {
                    distance_between(&first, &second).min(distance_between(&second, &first))
                } else {
                    0.0
                },
                spread,
            },
            a,
            b,
        )
    };
    let mut joints: Vec<(Joint, usize, usize)> =
        neighbours(pieces, MAX_JOINT_GAP * thickness(pieces)).into_iter().map(joint).collect();
    joints.sort_by(|a, b| a.0.gap.total_cmp(&b.0.gap));

    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    joints.retain(|&(_, a, b)| {
        let (kept, merged) = (labels[a], labels[b]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        kept != merged
    });
    let median = |measure: fn(&Joint) -> f64| {
        let mut values: Vec<f64> = joints.iter().map(|(joint, ..)| measure(joint)).collect();
        values.sort_by(f64::total_cmp);
        values.get(pieces.len().saturating_sub(2) / 2).copied().filter(|_| values.len() > 1).unwrap_or(0.0)
    };
    let (gap, unit) = (median(|joint| joint.gap), thickness(pieces));
    // Where some pieces touch, gaps this wide are no slip of the hand.
    let is_meant =
        gap > MIN_MEANT_LENGTH * unit && joints.get(1).is_some_and(|(joint, ..)| joint.gap < OPEN_SEAM_GAP * unit);
    // Pieces that meet at a point can pass each other, which is no room to close.
    let spread = median(|joint| joint.spread).min(gap / unit);
    if is_meant { Joint { gap: 0.0, spread: 0.0 } } else { Joint { gap, spread } }
}

/// Each turned on the spot to the mean direction of those that lie about as it does.
fn levelled(pieces: &[Piece]) -> Vec<Piece> {
    let Some(step) = natural_step(pieces) else {
        let reach = MAX_JOINT_GAP * thickness(pieces);
        return squared_up(pieces, &neighbours(pieces, reach), reach);
    };
    let direction = |index: usize| pieces[index].polygon().edges().next().map_or(0.0, |edge| edge.step().degrees());
    let max_slip = if has_open_seams(pieces) { MAX_SLIP_IF_OPEN } else { MAX_SLIP_IF_CLOSED };
    let (mut level, mut waiting) = (pieces.to_vec(), (0..pieces.len()).collect::<Vec<usize>>());
    while !waiting.is_empty() {
        // The sum of the slips from a direction, and of their weights.
        let slip_sums = |degrees: f64, reach: f64| -> Point {
            let slips = waiting
                .iter()
                .map(|&index| (off_multiple(direction(index) - degrees, step), pieces[index].shape.area()));
            slips.filter(|(slip, _)| slip.abs() <= reach).map(|(slip, area)| Point::new(slip, 1.0) * area).sum()
        };
        let peaks = waiting.iter().map(|&index| (slip_sums(direction(index), 0.75 * max_slip), index));
        let Some((sums, peak)) = peaks.max_by(|a, b| a.0.y.total_cmp(&b.0.y)) else { break };
        let Point { x: weighted_slips, y: weights } = sums;
        let mean = direction(peak) + weighted_slips / weights;
        for index in waiting
            .extract_if(.., |&mut index| index == peak || off_multiple(direction(index) - mean, step).abs() <= max_slip)
        {
            level[index].pose = pieces[index].pose.turned(off_multiple(mean - direction(index), step));
        }
    }
    level
}
