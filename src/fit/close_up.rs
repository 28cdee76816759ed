//! From true pieces that were laid by hand, or drawn with seams, to the figure that was meant.

// Lengths are shares of the pieces' thickness, which is 43.8 units for the tans.

use std::f64::consts::PI;

use super::outline::{are_apart, seam_length};
use crate::geometry::{Point, Polygon, off_multiple};
use crate::model::{Piece, centroid, clusters, natural_step, silhouette, thickness, total_area};
use crate::nudge::{closed, neighbours, packed, squared_up};

/// Degrees. Pieces whose directions differ by no more are meant to be parallel: where they meet, and where they lie apart.
const SLIPS: [f64; 2] = [4.5, 8.0];
/// Two pieces this near have a joint. It is open from `OPEN` on.
const WIDEST: f64 = 0.85;
const OPEN: f64 = 0.08;
/// The largest share by which pieces are drawn towards their middle.
const MOST_SPREAD: f64 = 0.35;
/// The gaps that closing is tried with. The first two are for a figure whose seams are closed already.
const REACHES: [f64; 5] = [0.15, 0.28, 0.42, 0.6, 0.85];
/// Share of the area that closing may shift.
const ALLOWANCE: f64 = 0.2;
/// What a figure's faults cost, as shares of its area that are shifted: a corner, a step too small to be meant, and a
/// part that comes loose where seams were open.
const CORNER: f64 = 0.004;
const STEP: f64 = 0.015;
const LOOSE: f64 = 0.04;
const SMALLEST_STEP: f64 = 0.28;
/// A seam that is closed is worth a strip of the area this wide.
const SEAM: f64 = 0.15;

/// Where two pieces nearly meet.
struct Joint {
    gap: f64,
    /// The share by which they must come closer to meet.
    spread: f64,
}

/// Whether the pieces lie apart all over. A figure that only has a loose part or a slot does not.
pub fn has_open_seams(pieces: &[Piece]) -> bool {
    usual_joint(pieces).gap > OPEN * thickness(pieces)
}

/// The pieces, parallel where they nearly are and meeting exactly, and whether they had open seams. None where they
/// cannot be parted.
pub fn close_up(pieces: &[Piece]) -> Option<(Vec<Piece>, bool)> {
    let (unit, mut start) = (thickness(pieces), levelled(pieces));
    let (Joint { gap, spread }, middle) = (usual_joint(&start), centroid(&start));
    let reaches = &REACHES[..2 + REACHES[1..REACHES.len() - 1].partition_point(|reach| reach * unit < 0.8 * gap)];
    for piece in &mut start {
        piece.pose.position = piece.pose.position.lerp(middle, spread);
    }
    let merit = |pieces: &[Piece]| {
        let swept = |(piece, before): (&Piece, &Piece)| {
            piece.pose.position.distance(before.pose.position) * piece.shape.polygon().perimeter() / PI
        };
        let (outline, shifted) = (silhouette(pieces), pieces.iter().zip(&start).map(swept).sum::<f64>());
        let steps = outline.edges().filter(|edge| edge.length() < SMALLEST_STEP * unit).count();
        let parts = |reach: f64| clusters(pieces, reach * unit).len();
        let loose = parts(1e-3) - parts(reaches[reaches.len() - 1]);
        (SEAM * unit * seam_length(pieces, 1e-4 * unit) - shifted) / total_area(pieces)
            - CORNER * outline.corners().count() as f64
            - STEP * steps as f64
            - LOOSE * loose as f64
    };

    let ways = reaches.iter().flat_map(|reach| {
        let first = packed(&start, reach * unit, ALLOWANCE);
        // Closing one gap can open another.
        let second = closed(&first, reach.max(SMALLEST_STEP) * unit, ALLOWANCE / 2.0);
        let third = packed(second.as_ref().unwrap_or(&first), SMALLEST_STEP * unit, ALLOWANCE / 4.0);
        [Some(first), second, Some(third)]
    });
    let ways = ways.flatten().filter(|way| are_apart(way)).map(|way| (merit(&way), way));
    ways.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pieces)| (pieces, gap > OPEN * unit))
}

/// The median of the narrowest joints that hold the pieces together. The wider gaps of a figure may be meant.
fn usual_joint(pieces: &[Piece]) -> Joint {
    let joint = |(a, b): (usize, usize)| {
        let meets = |share: f64| {
            let step = (pieces[a].pose.position - pieces[b].pose.position) * share;
            !are_apart(&[pieces[a].clone(), pieces[b].at(pieces[b].pose.moved(step))])
        };
        let closer = |low: f64, halving: i32| {
            Some(low + MOST_SPREAD / f64::from(2 << halving)).filter(|&own| !meets(own)).unwrap_or(low)
        };
        let [own, other] = [a, b].map(|index| pieces[index].polygon());
        let reach =
            |from: &Polygon, to: &Polygon| from.corners.iter().map(|&at| to.distance(at)).fold(f64::MAX, f64::min);
        let spread = (0..8).fold(0.0, closer);
        (Joint { gap: if spread > 0.0 { reach(&own, &other).min(reach(&other, &own)) } else { 0.0 }, spread }, a, b)
    };
    let mut all: Vec<(Joint, usize, usize)> =
        neighbours(pieces, WIDEST * thickness(pieces)).into_iter().map(joint).collect();
    all.sort_by(|a, b| a.0.gap.total_cmp(&b.0.gap));

    let mut labels: Vec<usize> = (0..pieces.len()).collect();
    all.retain(|&(_, a, b)| {
        let (kept, merged) = (labels[a], labels[b]);
        labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        kept != merged
    });
    let median = |measure: fn(&Joint) -> f64| {
        let mut values: Vec<f64> = all.iter().map(|(joint, ..)| measure(joint)).collect();
        values.sort_by(f64::total_cmp);
        values.get(pieces.len().saturating_sub(2) / 2).copied().filter(|_| values.len() > 1).unwrap_or(0.0)
    };
    let (gap, unit) = (median(|joint| joint.gap), thickness(pieces));
    // Where some pieces touch, gaps this wide are no slip of the hand.
    let is_meant = gap > SMALLEST_STEP * unit && all.get(1).is_some_and(|(joint, ..)| joint.gap < OPEN * unit);
    // Pieces that meet at a point can pass each other, which is no room to close.
    let spread = median(|joint| joint.spread).min(gap / unit);
    if is_meant { Joint { gap: 0.0, spread: 0.0 } } else { Joint { gap, spread } }
}

/// Each turned on the spot to the mean direction of those that lie about as it does.
fn levelled(pieces: &[Piece]) -> Vec<Piece> {
    let Some(step) = natural_step(pieces) else {
        let reach = WIDEST * thickness(pieces);
        return squared_up(pieces, &neighbours(pieces, reach), reach);
    };
    let direction = |index: usize| pieces[index].polygon().edges().next().map_or(0.0, |edge| edge.step().degrees());
    let most = SLIPS[usize::from(has_open_seams(pieces))];
    let (mut level, mut waiting) = (pieces.to_vec(), (0..pieces.len()).collect::<Vec<usize>>());
    while !waiting.is_empty() {
        // The sum of the slips from a direction, and of their weights.
        let around = |degrees: f64, reach: f64| -> Point {
            let slips =
                waiting.iter().map(|&own| (off_multiple(direction(own) - degrees, step), pieces[own].shape.area()));
            slips.filter(|(slip, _)| slip.abs() <= reach).map(|(slip, area)| Point::new(slip, 1.0) * area).sum()
        };
        let peaks = waiting.iter().map(|&own| (around(direction(own), 0.75 * most), own));
        let Some((sums, peak)) = peaks.max_by(|a, b| a.0.y.total_cmp(&b.0.y)) else { break };
        let mean = direction(peak) + sums.x / sums.y;
        for own in
            waiting.extract_if(.., |&mut own| own == peak || off_multiple(direction(own) - mean, step).abs() <= most)
        {
            level[own].pose = pieces[own].pose.turned(off_multiple(mean - direction(own), step));
        }
    }
    level
}
