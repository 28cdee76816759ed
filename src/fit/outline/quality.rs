//! How close pieces come to a rough outline.

// Lengths are shares of the pieces' thickness.

use crate::geometry::{Outline, Point, Segment};
use crate::model::{Piece, overlaps, silhouette, thickness, total_area};

/// The largest overlap or gap, in piece thicknesses, that still counts as touching.
pub(super) const TOUCH_TOLERANCE: f64 = 1e-4;
/// The spacing, in piece thicknesses, of the points at which two outlines are compared.
pub(super) const SAMPLE_SPACING: f64 = 0.2;
/// An edge of a piece follows a parallel edge of the outline if it is within this many piece thicknesses.
const MAX_FOLLOWING_DISTANCE: f64 = 0.3;
/// An edge of a piece can follow an edge of the outline only if they are parallel within this many degrees.
const MAX_FOLLOWING_DEGREES: f64 = 9.0;

/// If the pieces' silhouette is more than this many times as long as the outline, they have gaps between them, and
/// their `followed` share is lowered in proportion.
const MAX_PERIMETER_RATIO: f64 = 1.2;

/// The share of the figure's area that pieces must cover to be a fit.
const MIN_COVERED_SHARE: f64 = 0.94;
/// The farthest that a fit may stick out of the figure, or the figure out of it, in piece thicknesses.
const MAX_DEVIATION: f64 = 0.6;
/// The share of the figure's outline that the edges of a fit must follow. A round shape falls short of it.
const MIN_FOLLOWED_SHARE: f64 = 0.7;

/// The share of the figure's area that pieces must cover to be a plain fit, which needs no further search.
const MIN_PLAIN_COVERED_SHARE: f64 = 0.97;
/// The farthest that a plain fit may stick out of the figure, or the figure out of it, in piece thicknesses.
const MAX_PLAIN_DEVIATION: f64 = 0.3;
/// The share of the figure's outline that the edges of a plain fit must follow.
const MIN_PLAIN_FOLLOWED_SHARE: f64 = 0.9;

/// How close pieces come to a rough outline that has their area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FitQuality {
    /// The share of the figure that the pieces cover.
    pub covered: f64,
    /// The farthest that the pieces stick out of the figure, or the figure out of them, in board units.
    pub deviation: f64,
    /// The share of the figure's outline that an edge of a piece runs along. It is lowered if the pieces leave gaps.
    pub followed: f64,
    /// Whether the pieces lie apart and are close enough, by all three measures, to be called that figure.
    pub is_fit: bool,
    /// Whether the fit is so close that no better one need be looked for.
    pub is_plain: bool,
}

impl FitQuality {
    pub fn of(pieces: &[Piece], outline: &Outline) -> Self {
        let (unit, made) = (thickness(pieces), silhouette(pieces));
        let stray = |from: &Outline, to: &Outline| {
            let outside =
                from.edges().flat_map(|edge| samples(edge, SAMPLE_SPACING * unit)).filter(|&point| !to.contains(point));
            outside.map(|point| to.distance(point)).fold(0.0, f64::max)
        };
        let min_cosine = Point::heading(MAX_FOLLOWING_DEGREES).x;
        let (mut followed_samples, mut all_samples) = (0, 0);
        for edge in outline.edges() {
            let parallel: Vec<Segment> =
                made.edges().filter(|side| side.direction().dot(edge.direction()) >= min_cosine).collect();
            for point in samples(edge, SAMPLE_SPACING * unit) {
                all_samples += 1;
                followed_samples +=
                    i32::from(parallel.iter().any(|side| side.distance(point) <= MAX_FOLLOWING_DISTANCE * unit));
            }
        }
        let length = |outline: &Outline| outline.edges().map(Segment::length).sum::<f64>();
        let cracked = (length(&made) / length(outline) / MAX_PERIMETER_RATIO).max(1.0);
        let (covered, followed) =
            (covered(pieces, outline), f64::from(followed_samples) / f64::from(all_samples.max(1)) / cracked);
        let deviation = stray(&made, outline).max(stray(outline, &made));
        Self::judged(covered, deviation, followed, unit, are_apart(pieces))
    }

    /// Combines the qualities of a figure's separately fitted `parts`, each given with its area. `unit` is the
    /// thickness of the whole set.
    pub fn of_parts(parts: &[(f64, Self)], unit: f64) -> Self {
        let area: f64 = parts.iter().map(|(area, _)| area).sum();
        let mean = |measure: fn(&Self) -> f64| {
            parts.iter().map(|(part_area, part)| part_area * measure(part)).sum::<f64>() / area
        };
        let deviation = parts.iter().map(|(_, part)| part.deviation).fold(0.0, f64::max);
        Self::judged(mean(|part| part.covered), deviation, mean(|part| part.followed), unit, true)
    }

    fn judged(covered: f64, deviation: f64, followed: f64, unit: f64, are_apart: bool) -> Self {
        let is_fit = covered >= MIN_COVERED_SHARE
            && deviation <= MAX_DEVIATION * unit
            && followed >= MIN_FOLLOWED_SHARE
            && are_apart;
        let is_plain = is_fit
            && covered >= MIN_PLAIN_COVERED_SHARE
            && deviation <= MAX_PLAIN_DEVIATION * unit
            && followed >= MIN_PLAIN_FOLLOWED_SHARE;
        Self { covered, deviation, followed, is_fit, is_plain }
    }
}

/// Points spread evenly along an edge, no more than `spacing` apart.
pub(super) fn samples(edge: Segment, spacing: f64) -> impl Iterator<Item = Point> {
    let count = (edge.length() / spacing).ceil();
    (0..count as usize).map(move |index| edge.from.lerp(edge.to, (index as f64 + 0.5) / count))
}

/// The share of the pieces' area that lies inside `outline`.
pub(super) fn covered(pieces: &[Piece], outline: &Outline) -> f64 {
    let shared: f64 = pieces.iter().flat_map(Piece::parts).map(|part| outline.area_within(&part)).sum();
    (shared / total_area(pieces)).abs().min(1.0)
}

/// Whether no two pieces overlap by more than a touch.
pub fn are_apart(pieces: &[Piece]) -> bool {
    let touch = TOUCH_TOLERANCE * thickness(pieces);
    overlaps(pieces).iter().all(|overlap| overlap.depth <= touch)
}
