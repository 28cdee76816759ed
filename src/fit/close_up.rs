//! Closes the gaps between true pieces that were laid by hand or drawn with seams, to give the figure that was meant.
//!
//! Pieces that are nearly parallel are made parallel, and all are drawn towards their centroid until a typical joint
//! closes. The gaps that remain are closed with several reaches in turn. The result that scores best wins: closed seams
//! gain, while movement, corners, tiny steps and loose parts cost.

// Lengths are shares of the pieces' thickness, which is 43.8 units for the tans.

use std::f64::consts::PI;

use super::outline::{are_apart, seam_length};
use crate::geometry::{Point, Polygon, merge_labels, off_multiple};
use crate::model::{Piece, centroid, clusters, natural_step, silhouette, thickness, total_area};
use crate::nudge::{closed, neighbours, packed, squared_up};

/// In a figure with closed seams, pieces whose directions differ by up to this many degrees are made parallel.
const MAX_SLIP_IF_CLOSED: f64 = 4.5;
/// In a figure with open seams, pieces whose directions differ by up to this many degrees are made parallel.
const MAX_SLIP_IF_OPEN: f64 = 8.0;
/// The widest gap, in piece thicknesses, at which two pieces still count as having a joint.
const MAX_JOINT_GAP: f64 = 0.85;
/// The gap, in piece thicknesses, above which a joint counts as an open seam.
const OPEN_SEAM_GAP: f64 = 0.08;
/// The largest share of its distance from the figure's centroid by which a piece is drawn inwards.
const MAX_SPREAD: f64 = 0.35;
/// The widest gap to close in each try, in piece thicknesses. A figure with closed seams gets only the first two tries.
const CLOSING_REACHES: [f64; 5] = [0.15, 0.28, 0.42, 0.6, 0.85];
/// The share of the pieces' area that the first pass of closing may shift. Later passes get a part of it.
const MAX_SHIFTED_SHARE: f64 = 0.2;
/// Penalty for each corner of the closed figure's outline, as a share of the pieces' area.
const CORNER_PENALTY: f64 = 0.004;
/// Penalty for each side of the outline that is shorter than [`MIN_MEANT_LENGTH`], as a share of the pieces' area.
const TINY_STEP_PENALTY: f64 = 0.015;
/// Penalty for each group of pieces that is left near the rest without touching it, as a share of the pieces' area.
const LOOSE_PART_PENALTY: f64 = 0.04;
/// The shortest step or gap, in piece thicknesses, that may be deliberate. Anything shorter is taken for a slip.
const MIN_MEANT_LENGTH: f64 = 0.28;
/// A closed seam scores as much as a strip of area along it that is this many piece thicknesses wide.
const SEAM_BONUS_WIDTH: f64 = 0.15;

/// A place where two pieces meet or nearly meet.
struct Joint {
    /// The distance between the two pieces, in board units.
    gap: f64,
    /// The share of the distance between the two pieces' centroids by which they must approach each other to touch.
    spread: f64,
}

/// Whether gaps run between the pieces all over the figure. One loose part or a slot does not count.
pub fn has_open_seams(pieces: &[Piece]) -> bool {
    typical_joint(pieces).gap > OPEN_SEAM_GAP * thickness(pieces)
}

/// Returns the pieces made parallel where they nearly are and moved to meet exactly, and whether they had open seams.
/// Returns `None` if no try leaves them free of overlaps.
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

/// The median gap and spread of the narrowest joints that connect the pieces (a minimum spanning tree). Wider gaps are
/// ignored, since they may be deliberate.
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
        let were_apart = labels[a] != labels[b];
        merge_labels(&mut labels, a, b);
        were_apart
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

/// Turns each piece on the spot to the mean direction of the pieces that are nearly parallel to it.
fn levelled(pieces: &[Piece]) -> Vec<Piece> {
    let Some(step) = natural_step(pieces) else {
        let reach = MAX_JOINT_GAP * thickness(pieces);
        return squared_up(pieces, &neighbours(pieces, reach), reach);
    };
    let direction = |index: usize| pieces[index].polygon().edges().next().map_or(0.0, |edge| edge.step().degrees());
    let max_slip = if has_open_seams(pieces) { MAX_SLIP_IF_OPEN } else { MAX_SLIP_IF_CLOSED };
    let (mut level, mut waiting) = (pieces.to_vec(), (0..pieces.len()).collect::<Vec<usize>>());
    while !waiting.is_empty() {
        // Over the pieces within `reach` of a direction: x sums their slips weighted by area, and y their areas.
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
