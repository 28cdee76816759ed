//! A shape on a page, and how two of them lie to each other.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Outline, Point, Segment};
use crate::model::Colour;

/// Share of the smaller one. Two outlines that have more in common overlap.
const OVERLAP_TOLERANCE: f64 = 0.1;
/// Shares of its rim along which one outline must follow another to be its ground, and to be its hole.
const ABUTTING_RIM_SHARE: f64 = 0.3;
const HOLE_RIM_SHARE: f64 = 0.8;
/// Share of the smaller one's size, and for a hole of the larger one's. Rims this near follow each other.
const MAX_FOLLOWING_DISTANCE: f64 = 0.025;
/// Degrees. Edges this near to parallel face each other.
const MAX_SEAM_DEGREES: f64 = 10.0;
/// Two views of one shape may have bounding boxes whose corners lie this share of the shape's size apart.
const SAME_BOUNDS_TOLERANCE: f64 = 0.08;
/// Two views of one shape differ in area by less than this share.
const SAME_AREA_TOLERANCE: f64 = 0.025;

/// What may be a piece, a part of a figure, a whole one, or none of those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub outline: Outline,
    pub colour: Option<Colour>,
    /// It is of the paper's colour, and only the lines around it show.
    pub is_hollow: bool,
}

impl Patch {
    pub fn area(&self) -> f64 {
        self.outline.area()
    }

    /// Twice the area over the perimeter, as for a piece.
    pub fn thickness(&self) -> f64 {
        2.0 * self.area() / self.outline.perimeter()
    }
}

/// The difference between two colours, in levels of 255, in the channel where they differ most.
pub fn colour_difference<const CHANNELS: usize>(a: [u8; CHANNELS], b: [u8; CHANNELS]) -> u8 {
    a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

/// All of them as one region. They must not overlap.
pub fn together<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Outline {
    Outline { rings: patches.into_iter().flat_map(|patch| patch.outline.rings.iter().cloned()).collect() }
}

/// The least distance between their rims, unless those cross.
pub fn gap(a: &Outline, b: &Outline) -> f64 {
    let nearest = |from: &Outline, to: &Outline| from.corners().map(|at| to.distance(at)).fold(f64::MAX, f64::min);
    nearest(a, b).min(nearest(b, a))
}

/// The length along which their edges face each other, at most `reach` apart.
pub fn seam_length(a: &Outline, b: &Outline, reach: f64) -> f64 {
    let min_cosine = Point::heading(MAX_SEAM_DEGREES).x;
    let shared = |(edge, other): (Segment, Segment)| {
        let is_facing = -edge.direction().dot(other.direction()) >= min_cosine
            && edge.distance(other.nearest(edge.nearest(other.midpoint()))) <= reach;
        if is_facing { edge.alongside(other).max(0.0) } else { 0.0 }
    };
    a.edges().flat_map(|edge| b.edges().map(move |other| (edge, other))).map(shared).sum()
}

pub fn overlap(a: &Outline, b: &Outline) -> bool {
    a.bounds().meets(b.bounds()) && a.area() - a.without(b).area() > OVERLAP_TOLERANCE * a.area().min(b.area())
}

/// Whether they cannot both be figures: they overlap, or one is the ground of the other.
pub(super) fn clash(a: &Outline, b: &Outline) -> bool {
    let reach = MAX_FOLLOWING_DISTANCE * a.area().min(b.area()).sqrt();
    let abut = || followed_share(a, b, reach).max(followed_share(b, a, reach)) > ABUTTING_RIM_SHARE;
    (a.bounds().grown(reach).meets(b.bounds()) && (overlap(a, b) || abut())) || is_hole_of(a, b) || is_hole_of(b, a)
}

pub(super) fn is_hole_of(hole: &Outline, other: &Outline) -> bool {
    other.bounds().contains(hole.bounds().centre())
        && followed_share(hole, other, MAX_FOLLOWING_DISTANCE * other.area().sqrt()) > HOLE_RIM_SHARE
}

/// The share of its rim that is within `reach` of the other's.
fn followed_share(outline: &Outline, other: &Outline, reach: f64) -> f64 {
    let bounds = other.bounds().grown(reach);
    let is_near = |at: &Point| bounds.contains(*at) && other.distance(*at) <= reach;
    let near = |edge: Segment| {
        [1.0, 3.0, 5.0].map(|at| edge.from.lerp(edge.to, at / 6.0)).into_iter().filter(is_near).count() as f64
            * edge.length()
    };
    outline.edges().map(near).sum::<f64>() / (3.0 * outline.perimeter())
}

/// Whether they are one shape, seen in two ways.
pub(super) fn coincide(a: &Outline, b: &Outline) -> bool {
    let (Bounds { min, max }, other, reach) = (a.bounds(), b.bounds(), SAME_BOUNDS_TOLERANCE * a.area().sqrt());
    min.is_within(reach, other.min)
        && max.is_within(reach, other.max)
        && (a.area() / b.area() - 1.0).abs() < SAME_AREA_TOLERANCE
}

/// Without those that stand out by less than `reach`, which are flaws of the drawing.
pub(super) fn distinct_corners(outline: &Outline, reach: f64) -> Vec<Point> {
    outline.rings.iter().flat_map(|ring| ring.clone().without_straight_corners(reach).corners).collect()
}

/// Row by row. A row is the figures whose middles are above the foot of the highest.
pub fn in_reading_order<T>(mut figures: Vec<T>, place: impl Fn(&T) -> Bounds) -> Vec<T> {
    figures.sort_by(|a, b| place(a).centre().y.total_cmp(&place(b).centre().y));
    let mut rest = &mut figures[..];
    while let Some(foot) = rest.first().map(|first| place(first).max.y) {
        let count = rest.partition_point(|figure| place(figure).centre().y <= foot).max(1);
        let (row, below) = rest.split_at_mut(count);
        row.sort_by(|a, b| place(a).centre().x.total_cmp(&place(b).centre().x));
        rest = below;
    }
    figures
}
