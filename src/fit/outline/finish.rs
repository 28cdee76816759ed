//! Turns a layout on the grid into true pieces that meet exactly, and measures them against the outline.

use super::Effort;
use super::contacts::{closed, packed};
use super::rough_grid::Grid;
use super::tighten::tighten;
use crate::geometry::{Bounds, Outline, Point, Polygon, Pose, Segment, near_pairs, penetration};
use crate::model::{Piece, centroid, overlaps, polygons, posed, silhouette, thickness, total_area};

// Lengths are shares of the pieces' thickness, which is 43.8 units for the tans.

/// How far a piece is drawn towards the figure in the first sweep. It shrinks to nothing.
const FIRST_PULL: f64 = 0.15;
const SWEEPS: usize = 40;
/// The gaps that tightening is tried with.
const REACHES: [f64; 6] = [0.36, 0.27, 0.2, 0.14, 0.08, 0.03];
/// An overlap or a gap up to this is a touch.
const TOUCH: f64 = 1e-4;
/// A seam that is closed is worth a strip of covered figure this wide.
const SEAM: f64 = 0.15;
/// A gap between two edges up to this wide is a crack.
const CRACK: f64 = 0.25;
/// Between the points at which two outlines are compared.
const SAMPLE: f64 = 0.2;
/// An edge that is this near to a parallel one runs along it.
const ALONG: f64 = 0.3;
/// Degrees. Edges of a drawing that are this near to parallel are meant to be.
const PARALLEL: f64 = 9.0;

/// Shares of the area that mending is tried with shifting.
const MENDING: [f64; 2] = [0.03, 0.1];
/// Mending leaves this share covered, at least.
const MENDED_COVERED: f64 = 0.95;
/// What following the whole outline is worth, and what a corner costs, as shares of the figure that is
/// covered. The eye goes by these more than by area.
pub(super) const FOLLOWING: f64 = 0.06;
const CORNER: f64 = 0.003;

/// Where the pieces' outline is more than this many times as long as the figure's, they have gaps between them.
const CRACKED: f64 = 1.2;

/// A fit covers this share of the figure, at least.
const LEAST_COVERED: f64 = 0.94;
/// A fit strays no farther than this from the figure, nor the figure from it.
const MOST_DEVIATION: f64 = 0.6;
/// A fit runs along this share of the figure's outline, at least. That of a round shape is less.
const LEAST_FOLLOWED: f64 = 0.7;

/// The same three for a plain fit.
const PLAIN_COVERED: f64 = 0.97;
const PLAIN_DEVIATION: f64 = 0.3;
const PLAIN_FOLLOWED: f64 = 0.9;

/// How close pieces come to a rough outline of their area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Resemblance {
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

impl Resemblance {
    pub(super) fn of(pieces: &[Piece], outline: &Outline) -> Self {
        let (unit, made) = (thickness(pieces), silhouette(pieces));
        let stray = |from: &Outline, to: &Outline| {
            let outside =
                from.edges().flat_map(|edge| samples(edge, SAMPLE * unit)).filter(|&point| !to.contains(point));
            let distance = |point: Point| to.edges().map(|edge| edge.distance(point)).fold(f64::MAX, f64::min);
            outside.map(distance).fold(0.0, f64::max)
        };
        let least_cosine = Point::heading(PARALLEL).x;
        let (mut along, mut all) = (0, 0);
        for edge in outline.edges() {
            let parallel: Vec<Segment> =
                made.edges().filter(|own| own.direction().dot(edge.direction()) >= least_cosine).collect();
            for point in samples(edge, SAMPLE * unit) {
                all += 1;
                along += i32::from(parallel.iter().any(|own| own.distance(point) <= ALONG * unit));
            }
        }
        let length = |outline: &Outline| outline.edges().map(Segment::length).sum::<f64>();
        let cracked = (length(&made) / length(outline) / CRACKED).max(1.0);
        let (covered, followed) = (covered(pieces, outline), f64::from(along) / f64::from(all.max(1)) / cracked);
        let deviation = stray(&made, outline).max(stray(outline, &made));
        let is_fit = covered >= LEAST_COVERED
            && deviation <= MOST_DEVIATION * unit
            && followed >= LEAST_FOLLOWED
            && are_apart(pieces);
        let is_plain =
            is_fit && covered >= PLAIN_COVERED && deviation <= PLAIN_DEVIATION * unit && followed >= PLAIN_FOLLOWED;
        Self { covered, deviation, followed, is_fit, is_plain }
    }
}

/// What the pieces do, to follow a subject such as "the best attempt".
impl std::fmt::Display for Resemblance {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (covered, followed, off) = (100.0 * self.covered, 100.0 * self.followed, self.deviation);
        write!(formatter, "covers {covered:.1}%, follows {followed:.0}% of the outline, is at most {off:.0} units off")
    }
}

/// Points spread evenly along an edge, no more than `spacing` apart.
fn samples(edge: Segment, spacing: f64) -> impl Iterator<Item = Point> {
    let count = (edge.length() / spacing).ceil();
    (0..count as usize).map(move |index| edge.from.lerp(edge.to, (index as f64 + 0.5) / count))
}

pub(super) fn covered(pieces: &[Piece], outline: &Outline) -> f64 {
    let shared: f64 = pieces.iter().flat_map(Piece::parts).map(|part| outline.area_within(&part)).sum();
    (shared / total_area(pieces)).abs().min(1.0)
}

fn are_apart(pieces: &[Piece]) -> bool {
    let touch = TOUCH * thickness(pieces);
    overlaps(pieces).iter().all(|overlap| overlap.depth <= touch)
}

/// The pieces, drawn into the figure and pushed off each other. None is turned.
pub(super) fn settled(pieces: &[Piece], grid: &Grid) -> Vec<Piece> {
    let (unit, shapes) = (thickness(pieces), polygons(pieces));
    let boxes: Vec<Bounds> = shapes.iter().map(Polygon::bounds).collect();
    let neighbours: Vec<(usize, usize)> = near_pairs(&boxes, unit).collect();
    let mut parts: Vec<Vec<Polygon>> = pieces.iter().map(|piece| piece.parts().collect()).collect();
    let mut steps = vec![Point::ZERO; pieces.len()];
    let shift = |parts: &mut [Polygon], total: &mut Point, step: Point| {
        parts.iter_mut().flat_map(|part| &mut part.corners).for_each(|corner| *corner += step);
        *total += step;
    };
    for sweep in 1..=SWEEPS {
        for (index, shape) in shapes.iter().enumerate() {
            // The slope of the covered area: each edge pulls outwards by as much of it as is inside.
            let pull = |edge: Segment| {
                let along = samples(edge, 2.0 * SAMPLE * unit).map(|point| grid.shade(point + steps[index]));
                let (sum, count) = along.fold((0.0, 0.0), |(sum, count), shade| (sum + shade, count + 1.0));
                edge.normal() * (edge.length() * sum / count)
            };
            let slope = shape.edges().map(pull).sum::<Point>() * (3.0 / shape.perimeter());
            shift(
                &mut parts[index],
                &mut steps[index],
                slope * (FIRST_PULL * unit * (1.0 - sweep as f64 / SWEEPS as f64)),
            );
        }
        for &(a, b) in neighbours.iter().chain(neighbours.iter().rev()) {
            let depths = parts[a].iter().flat_map(|part| parts[b].iter().filter_map(|other| penetration(part, other)));
            if let Some(step) = depths.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) {
                shift(&mut parts[a], &mut steps[a], step / 2.0);
                shift(&mut parts[b], &mut steps[b], -step / 2.0);
            }
        }
    }
    pieces.iter().zip(steps).map(|(piece, step)| piece.at(piece.pose.moved(step))).collect()
}

/// The ways to tighten the pieces that leave no overlap, each with its merit: the share of the figure
/// that it covers, and a little for each closed seam, so that a clean figure beats a cracked one.
pub(super) fn tightened(pieces: &[Piece], outline: &Outline) -> Vec<(f64, Vec<Piece>)> {
    let unit = thickness(pieces);
    let attempt = |reach: f64| {
        let tight = tighten(pieces, reach * unit, Effort::UNLIMITED);
        // Where it had to push pieces apart, a second go closes what that opened.
        let tight = tighten(&tight, reach * unit / 3.0, Effort::UNLIMITED);
        let centred = posed(&tight, Pose::at(outline.centroid() - centroid(&tight)));
        let seams = SEAM * unit * seam_length(&tight, TOUCH * unit) / total_area(pieces);
        let ways = [tight, centred].map(|pieces| (covered(&pieces, outline) + seams, pieces));
        ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(_, pieces)| are_apart(pieces))
    };
    REACHES.into_iter().filter_map(attempt).collect()
}

/// A fit with the cracks between its pieces closed and the small steps in its outline levelled, as far
/// as that is worth what it leaves uncovered.
pub(super) fn mended(pieces: Vec<Piece>, before: Resemblance, outline: &Outline) -> (Vec<Piece>, Resemblance) {
    if !before.is_fit {
        return (pieces, before);
    }
    let unit = thickness(&pieces);
    let reach = CRACK * unit;
    let merit = |pieces: &[Piece], closeness: &Resemblance| {
        let seams = SEAM * unit * seam_length(pieces, TOUCH * unit) / total_area(pieces);
        let corners = silhouette(pieces).corners().count() as f64;
        closeness.covered + seams + FOLLOWING * closeness.followed - CORNER * corners
    };
    let ways = MENDING.into_iter().flat_map(|allowance| {
        let levelled = packed(&pieces, reach, allowance);
        [closed(&pieces, reach, allowance), closed(&levelled, reach, allowance).or(Some(levelled))]
    });
    let ways: Vec<Vec<Piece>> = ways.flatten().collect();
    let mut best = (merit(&pieces, &before), pieces, before);
    for way in ways {
        let way = posed(&way, Pose::at(outline.centroid() - centroid(&way)));
        let after = Resemblance::of(&way, outline);
        let merit = merit(&way, &after);
        if merit > best.0 && after.is_fit && after.covered >= before.covered.min(MENDED_COVERED) {
            best = (merit, way, Resemblance { is_plain: before.is_plain || after.is_plain, ..after });
        }
    }
    (best.1, best.2)
}

/// The length over which pieces lie flush with each other.
fn seam_length(pieces: &[Piece], touch: f64) -> f64 {
    let edges: Vec<Segment> = polygons(pieces).iter().flat_map(Polygon::edges).collect();
    let boxes: Vec<Bounds> = edges.iter().map(|edge| edge.bounds()).collect();
    let is_flush = |(own, other): &(Segment, Segment)| {
        [other.from, other.to].iter().all(|&end| (end - own.from).dot(own.normal()).abs() <= touch)
    };
    let pairs = near_pairs(&boxes, touch).map(|(a, b)| (edges[a], edges[b]));
    pairs.filter(is_flush).map(|(own, other)| own.alongside(other).max(0.0)).sum()
}
