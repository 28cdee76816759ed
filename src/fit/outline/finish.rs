//! Turns a layout on the grid into true pieces that meet exactly.
//!
//! There are three stages. `drawn_in` pulls each piece into the outline while pushing the pieces off each other.
//! `tightened` closes the gaps between them, with several reaches. `mended` closes the cracks and levels the small
//! steps that remain in the best fit.

// Lengths are shares of the pieces' thickness, which is 43.8 units for the tans.

use super::FitQuality;
use super::grid::OutlineGrid;
use super::quality::{SAMPLE_SPACING, TOUCH_TOLERANCE, are_apart, covered, samples};
use crate::effort::Effort;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment, near_pairs};
use crate::model::{Piece, centroid, polygons, posed, silhouette, thickness, total_area};
use crate::nudge::{Crowd, closed, neighbours, packed, tighten};

/// The strength of the pull into the outline in the first sweep, in piece thicknesses. It falls to 0 by the last sweep.
const FIRST_PULL: f64 = 0.15;
const PULL_SWEEPS: usize = 40;
/// The widest gap to close in each try at tightening, in piece thicknesses.
const TIGHTENING_REACHES: [f64; 6] = [0.36, 0.27, 0.2, 0.14, 0.08, 0.03];
/// A closed seam scores as much as covering a strip along it that is this many piece thicknesses wide.
const SEAM_BONUS_WIDTH: f64 = 0.15;
/// The widest gap between two edges that mending closes, in piece thicknesses.
const MAX_CRACK_WIDTH: f64 = 0.25;
/// The share of the pieces' area that each try at mending may shift.
const MENDING_ALLOWANCES: [f64; 2] = [0.03, 0.1];
/// Mending may not lower the share of the outline's area that is covered to below this.
const MIN_COVERED_AFTER_MENDING: f64 = 0.95;
/// Bonus for a fit whose edges follow the whole outline, as a share of the area covered. The eye goes by edges more
/// than by area.
pub(super) const FOLLOWING_BONUS: f64 = 0.06;
/// Penalty for each corner of a fit's silhouette, as a share of the area covered.
const CORNER_PENALTY: f64 = 0.003;

/// Returns the pieces pulled into the outline on `grid` and pushed off each other, without turning any.
pub(super) fn drawn_in(pieces: &[Piece], grid: &OutlineGrid) -> Vec<Piece> {
    let (unit, shapes) = (thickness(pieces), polygons(pieces));
    let mut crowd = Crowd::new(pieces, neighbours(pieces, unit));
    let there_and_back: Vec<_> = crowd.neighbours.iter().chain(crowd.neighbours.iter().rev()).copied().collect();
    for sweep in 1..=PULL_SWEEPS {
        crowd.pull(|index, piece| {
            let (shape, step) = (&shapes[index], piece.pose.position - pieces[index].pose.position);
            // The gradient of the covered area: each edge pulls outwards in proportion to its length inside.
            let pull = |edge: Segment| {
                let along = samples(edge, 2.0 * SAMPLE_SPACING * unit).map(|point| grid.inside_share(point + step));
                let (sum, count) =
                    along.fold((0.0, 0.0), |(sum, count), inside_share| (sum + inside_share, count + 1.0));
                edge.normal() * (edge.length() * sum / count)
            };
            let slope = shape.edges().map(pull).sum::<Point>() * (3.0 / shape.perimeter());
            slope * (FIRST_PULL * unit * (1.0 - sweep as f64 / PULL_SWEEPS as f64))
        });
        for &pair in &there_and_back {
            crowd.push(pair, 0.5);
        }
    }
    crowd.pieces
}

/// Tightens the pieces with each reach, and returns the results that have no overlap, each with its score: the share of
/// `outline` covered, plus a bonus for closed seams, so that a clean figure beats a cracked one.
pub(super) fn tightened(pieces: &[Piece], outline: &Outline) -> Vec<(f64, Vec<Piece>)> {
    let unit = thickness(pieces);
    let attempt = |reach: f64| {
        let tight = tighten(pieces, reach * unit, Effort::UNLIMITED);
        // Pushing pieces apart may have opened gaps, which a second pass closes.
        let tight = tighten(&tight, reach * unit / 3.0, Effort::UNLIMITED);
        let centred = posed(&tight, Pose::at(outline.centroid() - centroid(&tight)));
        let seams = SEAM_BONUS_WIDTH * unit * seam_length(&tight, TOUCH_TOLERANCE * unit) / total_area(pieces);
        let results = [tight, centred].map(|pieces| (covered(&pieces, outline) + seams, pieces));
        results.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(_, pieces)| are_apart(pieces))
    };
    TIGHTENING_REACHES.into_iter().filter_map(attempt).collect()
}

/// Closes the cracks between `pieces` and levels the small steps in their silhouette, if that is worth the area it
/// uncovers. `before` is their quality; pieces that are no fit are returned unchanged.
pub(super) fn mended(pieces: Vec<Piece>, before: FitQuality, outline: &Outline) -> (Vec<Piece>, FitQuality) {
    if !before.is_fit {
        return (pieces, before);
    }
    let unit = thickness(&pieces);
    let reach = MAX_CRACK_WIDTH * unit;
    let score = |pieces: &[Piece], quality: &FitQuality| {
        let seams = SEAM_BONUS_WIDTH * unit * seam_length(pieces, TOUCH_TOLERANCE * unit) / total_area(pieces);
        let corners = silhouette(pieces).corners().count() as f64;
        quality.covered + seams + FOLLOWING_BONUS * quality.followed - CORNER_PENALTY * corners
    };
    let results = MENDING_ALLOWANCES.into_iter().flat_map(|allowance| {
        let levelled = packed(&pieces, reach, allowance);
        [closed(&pieces, reach, allowance), closed(&levelled, reach, allowance).or(Some(levelled))]
    });
    let results: Vec<Vec<Piece>> = results.flatten().collect();
    let (mut best_score, mut best) = (score(&pieces, &before), (pieces, before));
    for result in results {
        let result = posed(&result, Pose::at(outline.centroid() - centroid(&result)));
        let after = FitQuality::of(&result, outline);
        let score = score(&result, &after);
        if score > best_score && after.is_fit && after.covered >= before.covered.min(MIN_COVERED_AFTER_MENDING) {
            best_score = score;
            best = (result, FitQuality { is_plain: before.is_plain || after.is_plain, ..after });
        }
    }
    best
}

/// The total length along which pieces lie flush with each other, within `tolerance` board units.
pub fn seam_length(pieces: &[Piece], tolerance: f64) -> f64 {
    let edges: Vec<Segment> = polygons(pieces).iter().flat_map(Polygon::edges).collect();
    let boxes: Vec<Bounds> = edges.iter().map(|edge| edge.bounds()).collect();
    let is_flush = |(edge, other): &(Segment, Segment)| {
        [other.from, other.to].iter().all(|&end| (end - edge.from).dot(edge.normal()).abs() <= tolerance)
    };
    let pairs = near_pairs(&boxes, tolerance).map(|(a, b)| (edges[a], edges[b]));
    pairs.filter(is_flush).map(|(edge, other)| edge.alongside(other).max(0.0)).sum()
}
