//! A shape on a page, and how two of them lie to each other.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Outline, Point, Polygon, Segment};
use crate::model::Colour;

/// Share of the smaller one. Two outlines that have more in common overlap.
const OVERLAP: f64 = 0.1;
/// Shares of its rim along which one outline must follow another to be its ground, and to be its hole.
const ABUTTING: f64 = 0.3;
const SURROUNDED: f64 = 0.8;
/// Share of the smaller one's size, and for a hole of the larger one's. Rims this near follow each other.
const ALONG: f64 = 0.025;
/// Degrees. Edges this near to parallel face each other.
const PARALLEL: f64 = 10.0;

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

/// All of them as one region. They must not overlap.
pub fn together<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Outline {
    Outline { rings: patches.into_iter().flat_map(|patch| patch.outline.rings.iter().cloned()).collect() }
}

/// The least distance between their rims, unless those cross.
pub fn gap(a: &Outline, b: &Outline) -> f64 {
    let reach = |from: &Outline, to: &Outline| from.corners().map(|at| to.distance(at)).fold(f64::MAX, f64::min);
    reach(a, b).min(reach(b, a))
}

/// The length along which their edges face each other, at most `reach` apart.
pub fn seam(a: &Outline, b: &Outline, reach: f64) -> f64 {
    let least = Point::heading(PARALLEL).x;
    let shared = |(own, other): (Segment, Segment)| {
        let faces = -own.direction().dot(other.direction()) >= least
            && own.distance(other.nearest(own.nearest(other.midpoint()))) <= reach;
        if faces { own.alongside(other).max(0.0) } else { 0.0 }
    };
    a.edges().flat_map(|own| b.edges().map(move |other| (own, other))).map(shared).sum()
}

pub fn overlap(a: &Outline, b: &Outline) -> bool {
    a.bounds().meets(b.bounds()) && a.area() - a.without(b).area() > OVERLAP * a.area().min(b.area())
}

/// Whether they cannot both be figures: they overlap, or one is the ground of the other.
pub(super) fn clash(a: &Outline, b: &Outline) -> bool {
    let reach = ALONG * a.area().min(b.area()).sqrt();
    let abut = || followed(a, b, reach).max(followed(b, a, reach)) > ABUTTING;
    (a.bounds().grown(reach).meets(b.bounds()) && (overlap(a, b) || abut())) || is_hole_of(a, b) || is_hole_of(b, a)
}

pub(super) fn is_hole_of(hole: &Outline, other: &Outline) -> bool {
    other.bounds().contains(hole.bounds().centre()) && followed(hole, other, ALONG * other.area().sqrt()) > SURROUNDED
}

/// The share of its rim that is within `reach` of the other's.
fn followed(outline: &Outline, other: &Outline, reach: f64) -> f64 {
    let area = other.bounds().grown(reach);
    let is_near = |at: &Point| area.contains(*at) && other.distance(*at) <= reach;
    let near = |edge: Segment| {
        [1.0, 3.0, 5.0].map(|at| edge.from.lerp(edge.to, at / 6.0)).into_iter().filter(is_near).count() as f64
            * edge.length()
    };
    outline.edges().map(near).sum::<f64>() / (3.0 * outline.perimeter())
}

/// Whether they are one shape, seen in two ways.
pub(super) fn coincide(a: &Outline, b: &Outline) -> bool {
    let (Bounds { min, max }, other, reach) = (a.bounds(), b.bounds(), 0.08 * a.area().sqrt());
    min.is_within(reach, other.min) && max.is_within(reach, other.max) && (a.area() / b.area() - 1.0).abs() < 0.025
}

/// Without those that stand out by less than `reach`, which are flaws of the drawing.
pub(super) fn corner_count(outline: &Outline, reach: f64) -> usize {
    outline.rings.iter().map(|ring: &Polygon| ring.clone().without_straight_corners(reach).corners.len()).sum()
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
