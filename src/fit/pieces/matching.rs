//! Finds which piece of a set each rough piece stands for, and how that piece must lie.
//!
//! Every piece of the set is laid on every rough piece, regardless of size, and gets the error of its worst corner. For
//! each likely scale of the figure, pairs are then chosen greedily by that error plus their difference in size. The
//! scale with the least total error wins.

use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Piece, Shape, total_area};

/// The share of a piece's radius by which a rough corner may be off, once the sizes agree.
const MAX_CORNER_ERROR: f64 = 0.08;
/// The share by which a rough piece may be too long or too short. Overmars' grid puts pieces off by 6%.
const MAX_SIZE_ERROR: f64 = 0.09;
/// Two errors, as shares of a radius, count as equal if they differ by less than this.
const TIE_TOLERANCE: f64 = 1e-5;

/// How a true shape is best laid on a rough piece of any size.
#[derive(Clone, Copy)]
struct ShapeMatch {
    /// The turn and flip about the shape's centroid.
    pose: Pose,
    /// The distance by which the worst corner is off, as a share of the shape's radius.
    error: f64,
}

/// Pairs each rough piece with a different piece of `set`. Returns those pieces, each on its partner's centroid once
/// the rough figure is scaled about the origin to their area, and the worst corner's error in the set's units.
pub(super) fn matched(rough: &[Piece], set: &[Piece]) -> Option<(Vec<Piece>, f64)> {
    let row = |piece: &Piece| {
        let row: Vec<Option<ShapeMatch>> = set.iter().map(|candidate| likeness(&candidate.shape, piece)).collect();
        row.iter().any(Option::is_some).then_some(row)
    };
    let table: Vec<Vec<Option<ShapeMatch>>> = rough.iter().map(row).collect::<Option<_>>()?;
    let ratio =
        |rough_index: usize, set_index: usize| (set[set_index].shape.area() / rough[rough_index].shape.area()).sqrt();
    let assign = |factor: f64| {
        let mut pairs = Vec::new();
        for (rough_index, row) in table.iter().enumerate() {
            for (set_index, likeness) in row.iter().enumerate() {
                let size_error = (factor / ratio(rough_index, set_index) - 1.0).abs();
                let likeness = likeness.filter(|_| size_error <= MAX_SIZE_ERROR);
                pairs.extend(likeness.map(|likeness| (likeness.error + size_error, rough_index, set_index, likeness)));
            }
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut partners, mut is_taken, mut cost) = (vec![None; rough.len()], vec![false; set.len()], 0.0);
        for (error, rough_index, set_index, likeness) in pairs {
            if partners[rough_index].is_none() && !std::mem::replace(&mut is_taken[set_index], true) {
                partners[rough_index] = Some((set_index, likeness));
                cost += error;
            }
        }
        Some((cost, partners.into_iter().collect::<Option<Vec<(usize, ShapeMatch)>>>()?))
    };
    // If only some of the set is used, the scale depends on which piece the first rough one stands for.
    let mut factors: Vec<f64> = if rough.len() == set.len() {
        vec![(total_area(set) / total_area(rough)).sqrt()]
    } else {
        (0..set.len()).filter(|&set_index| table[0][set_index].is_some()).map(|set_index| ratio(0, set_index)).collect()
    };
    factors.sort_by(|a, b| b.total_cmp(a));
    factors.dedup_by(|a, b| *b / *a < 1.01);
    let (_, partners) = factors
        .into_iter()
        .filter_map(assign)
        .reduce(|best, next| if next.0 < best.0 - TIE_TOLERANCE { next } else { best })?;

    let area: f64 = partners.iter().map(|&(set_index, _)| set[set_index].shape.area()).sum();
    let factor = (area / total_area(rough)).sqrt();
    let mut worst: f64 = 0.0;
    let lay = |(rough_index, (set_index, likeness)): (usize, (usize, ShapeMatch))| {
        let shape = &set[set_index].shape;
        worst = worst.max(shape.radius() * (likeness.error + (factor / ratio(rough_index, set_index) - 1.0).abs()));
        let pose = likeness.pose.moved(rough[rough_index].pose.position * factor);
        Piece { colour: rough[rough_index].colour, ..Piece::new(shape.clone(), pose) }
    };
    let pieces = partners.into_iter().enumerate().map(lay).collect();
    Some((pieces, worst))
}

/// The best way to lay `shape` on `rough`, unflipped where that is as good. `None` if they are not alike.
fn likeness(shape: &Shape, rough: &Piece) -> Option<ShapeMatch> {
    let count = shape.polygon().corners.len();
    if !(count..=2 * count + 4).contains(&rough.shape.polygon().corners.len()) {
        return None;
    }
    let factor = (shape.area() / rough.shape.area()).sqrt();
    let target = rough.polygon().map(|corner| (corner - rough.pose.position) * factor);
    let (target, dropped) = with_corners(target, count);
    let limit = MAX_CORNER_ERROR * shape.radius();
    let mut best: Option<ShapeMatch> = None;
    for flipped in [false, true] {
        let polygon = shape.polygon().posed(Pose::new(Point::ZERO, 0.0, flipped));
        for start in 0..count {
            let pairs = (0..count).map(|index| (polygon.corner(index), target.corner(start + index)));
            if pairs.clone().any(|(corner, other)| (corner.length() - other.length()).abs() > limit) {
                continue;
            }
            let heading = pairs.clone().map(|(a, b)| Point::new(a.dot(b), a.cross(b))).sum::<Point>().unit();
            let worst = pairs.map(|(corner, other)| corner.turned_by(heading).distance(other)).fold(dropped, f64::max);
            let error = worst / shape.radius();
            if error <= MAX_CORNER_ERROR && best.is_none_or(|best| error < best.error - TIE_TOLERANCE) {
                best = Some(ShapeMatch { pose: Pose::new(Point::ZERO, heading.degrees(), flipped), error });
            }
        }
    }
    best
}

/// Removes the flattest corners of `polygon` until `count` are left. Also returns how far any of them stood out.
fn with_corners(mut polygon: Polygon, count: usize) -> (Polygon, f64) {
    let mut dropped: f64 = 0.0;
    while polygon.corners.len() > count {
        let length = polygon.corners.len();
        let height = |index: usize| {
            Segment::new(polygon.corner(index + length - 1), polygon.corner(index + 1)).distance(polygon.corner(index))
        };
        let flattest = (0..length).min_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or_default();
        dropped = dropped.max(height(flattest));
        polygon.corners.remove(flattest);
    }
    (polygon, dropped)
}
