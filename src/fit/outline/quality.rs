//! How close pieces come to a rough outline.

// Lengths are shares of the pieces' thickness.

use crate::geometry::{Outline, Point, Segment};
use crate::model::{Piece, overlaps, silhouette, thickness, total_area};

/// An overlap or a gap up to this is a touch.
pub(super) const TOUCH_TOLERANCE: f64 = 1e-4;
/// Between the points at which two outlines are compared.
pub(super) const SAMPLE_SPACING: f64 = 0.2;
/// An edge that is this near to a parallel one runs along it.
const MAX_FOLLOWING_DISTANCE: f64 = 0.3;
/// Degrees. Edges of a drawing that are this near to parallel are meant to be.
const MAX_FOLLOWING_DEGREES: f64 = 9.0;

/// Where the pieces' outline is more than this many times as long as the figure's, they have gaps between them.
const MAX_PERIMETER_RATIO: f64 = 1.2;

/// A fit covers this share of the figure, at least.
const MIN_COVERED_SHARE: f64 = 0.94;
/// A fit strays no farther than this from the figure, nor the figure from it.
const MAX_DEVIATION: f64 = 0.6;
/// A fit runs along this share of the figure's outline, at least. That of a round shape is less.
const MIN_FOLLOWED_SHARE: f64 = 0.7;

/// The same three for a plain fit.
const MIN_PLAIN_COVERED_SHARE: f64 = 0.97;
const MAX_PLAIN_DEVIATION: f64 = 0.3;
const MIN_PLAIN_FOLLOWED_SHARE: f64 = 0.9;

/// How close pieces come to a rough outline of their area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FitQuality {
    /// The share of the figure that the pieces cover.
    pub covered: f64,
    /// Board units. The farthest that the pieces stick out of the figure, or the figure out of them.
    pub deviation: f64,
    /// The share of the figure's outline that an edge of a piece runs along; less where the pieces leave gaps.
    pub followed: f64,
    /// Whether they are close enough, in all three, to be called that figure.
    pub is_fit: bool,
    /// Whether they are so close that nothing better need be looked for.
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

    /// Of a figure whose parts have been fitted one by one, each with its area. `unit` is the whole set's thickness.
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

pub(super) fn covered(pieces: &[Piece], outline: &Outline) -> f64 {
    let shared: f64 = pieces.iter().flat_map(Piece::parts).map(|part| outline.area_within(&part)).sum();
    (shared / total_area(pieces)).abs().min(1.0)
}

pub fn are_apart(pieces: &[Piece]) -> bool {
    let touch = TOUCH_TOLERANCE * thickness(pieces);
    overlaps(pieces).iter().all(|overlap| overlap.depth <= touch)
}
