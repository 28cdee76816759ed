//! A shape on a page, and the measures of how two shapes relate to each other.

use serde::{Deserialize, Serialize};

use crate::geometry::{Bounds, Outline, Point, Segment};
use crate::model::Colour;

/// Two outlines overlap if they have more than this share of the smaller one's area in common.
const OVERLAP_TOLERANCE: f64 = 0.1;
/// If more than this share of one outline's rim follows another, then one is the ground that the other lies on.
const ABUTTING_RIM_SHARE: f64 = 0.3;
/// An outline is a hole in another if more than this share of its rim follows the other's.
const HOLE_RIM_SHARE: f64 = 0.8;
/// Two rims follow each other within this share of the smaller shape's size; for a hole, of the surrounding shape's.
const MAX_FOLLOWING_DISTANCE: f64 = 0.025;
/// Two edges can form a seam only if they are parallel within this many degrees.
const MAX_SEAM_DEGREES: f64 = 10.0;
/// Two views of one shape may have bounding boxes whose corners lie this share of the shape's size apart.
const SAME_BOUNDS_TOLERANCE: f64 = 0.08;
/// Two views of one shape differ in area by less than this share.
const SAME_AREA_TOLERANCE: f64 = 0.025;

/// A shape on a page, which may be a piece, a part of a figure, a whole figure, or none of those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub outline: Outline,
    pub colour: Option<Colour>,
    /// Whether the patch has the paper's colour, so that only the lines around it show.
    pub is_hollow: bool,
}

impl Patch {
    pub fn area(&self) -> f64 {
        self.outline.area()
    }

    /// Twice the patch's area divided by its perimeter, which is how a piece's thickness is measured too.
    pub fn thickness(&self) -> f64 {
        2.0 * self.area() / self.outline.perimeter()
    }
}

/// The difference between two colours, in levels of 255, in the channel where they differ most.
pub fn colour_difference<const CHANNELS: usize>(a: [u8; CHANNELS], b: [u8; CHANNELS]) -> u8 {
    a.into_iter().zip(b).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

/// Combines `patches`, which must not overlap, into one outline.
pub fn together<'a>(patches: impl IntoIterator<Item = &'a Patch>) -> Outline {
    Outline { rings: patches.into_iter().flat_map(|patch| patch.outline.rings.iter().cloned()).collect() }
}

/// The shortest distance between the rims of `a` and `b`. It is meaningful only if the rims do not cross.
pub fn gap(a: &Outline, b: &Outline) -> f64 {
    let nearest = |from: &Outline, to: &Outline| from.corners().map(|at| to.distance(at)).fold(f64::MAX, f64::min);
    nearest(a, b).min(nearest(b, a))
}

/// The length along which edges of `a` and `b` face each other, at most `reach` apart.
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

/// Whether `a` and `b` cannot both be figures, because they overlap or one is the other's background or hole.
pub(super) fn clash(a: &Outline, b: &Outline) -> bool {
    let reach = MAX_FOLLOWING_DISTANCE * a.area().min(b.area()).sqrt();
    let abut = || followed_share(a, b, reach).max(followed_share(b, a, reach)) > ABUTTING_RIM_SHARE;
    (a.bounds().grown(reach).meets(b.bounds()) && (overlap(a, b) || abut())) || is_hole_of(a, b) || is_hole_of(b, a)
}

pub(super) fn is_hole_of(hole: &Outline, other: &Outline) -> bool {
    other.bounds().contains(hole.bounds().centre())
        && followed_share(hole, other, MAX_FOLLOWING_DISTANCE * other.area().sqrt()) > HOLE_RIM_SHARE
}

/// The share of the rim of `outline` that is within `reach` of the rim of `other`.
fn followed_share(outline: &Outline, other: &Outline, reach: f64) -> f64 {
    let bounds = other.bounds().grown(reach);
    let is_near = |at: &Point| bounds.contains(*at) && other.distance(*at) <= reach;
    let near = |edge: Segment| {
        [1.0, 3.0, 5.0].map(|at| edge.from.lerp(edge.to, at / 6.0)).into_iter().filter(is_near).count() as f64
            * edge.length()
    };
    outline.edges().map(near).sum::<f64>() / (3.0 * outline.perimeter())
}

/// Whether `a` and `b` are the same shape of the page found twice, judged by their bounds and areas.
pub(super) fn coincide(a: &Outline, b: &Outline) -> bool {
    let (Bounds { min, max }, other, reach) = (a.bounds(), b.bounds(), SAME_BOUNDS_TOLERANCE * a.area().sqrt());
    min.is_within(reach, other.min)
        && max.is_within(reach, other.max)
        && (a.area() / b.area() - 1.0).abs() < SAME_AREA_TOLERANCE
}

/// The corners of `outline`, without those that stand out by less than `reach` and so are flaws of the drawing.
pub(super) fn distinct_corners(outline: &Outline, reach: f64) -> Vec<Point> {
    outline.rings.iter().flat_map(|ring| ring.clone().without_straight_corners(reach).corners).collect()
}

/// Sorts `figures` row by row, and each row from the left. A row is the highest figure that is left, and all whose
/// centres are above its foot.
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
