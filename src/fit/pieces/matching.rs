//! Which piece of a set each rough piece stands for, and how that one must lie.

use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Piece, Shape, total_area};

/// Share of a piece's radius by which a rough corner may be off, once the sizes agree.
const UNLIKE: f64 = 0.08;
/// Share by which a rough piece may be too long or too short. Overmars' grid makes it 6%.
const MISSIZED: f64 = 0.09;
/// Share of a radius. Of two errors that differ by less, neither is better.
const TIED: f64 = 1e-5;

/// How a true shape is laid on a rough one of any size.
#[derive(Clone, Copy)]
struct Likeness {
    /// About the centroid.
    pose: Pose,
    /// Of the worst corner, as a share of the radius.
    error: f64,
}

/// A different piece of the set for each rough one, on that one's centroid once the rough figure is
/// scaled about the origin to their area; and how far the worst corner is off, in the set's units.
pub(super) fn matched(rough: &[Piece], set: &[Piece]) -> Option<(Vec<Piece>, f64)> {
    let row = |piece: &Piece| {
        let row: Vec<Option<Likeness>> = set.iter().map(|own| likeness(&own.shape, piece)).collect();
        row.iter().any(Option::is_some).then_some(row)
    };
    let table: Vec<Vec<Option<Likeness>>> = rough.iter().map(row).collect::<Option<_>>()?;
    let ratio = |index: usize, own: usize| (set[own].shape.area() / rough[index].shape.area()).sqrt();
    let assign = |factor: f64| {
        let mut pairs = Vec::new();
        for (index, row) in table.iter().enumerate() {
            for (own, likeness) in row.iter().enumerate() {
                let missized = (factor / ratio(index, own) - 1.0).abs();
                let likeness = likeness.filter(|_| missized <= MISSIZED);
                pairs.extend(likeness.map(|likeness| (likeness.error + missized, index, own, likeness)));
            }
        }
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut partners, mut is_taken, mut cost) = (vec![None; rough.len()], vec![false; set.len()], 0.0);
        for (error, index, own, likeness) in pairs {
            if partners[index].is_none() && !std::mem::replace(&mut is_taken[own], true) {
                partners[index] = Some((own, likeness));
                cost += error;
            }
        }
        Some((cost, partners.into_iter().collect::<Option<Vec<(usize, Likeness)>>>()?))
    };
    // The scale of a part of the set depends on which piece its first one is.
    let mut factors: Vec<f64> = if rough.len() == set.len() {
        vec![(total_area(set) / total_area(rough)).sqrt()]
    } else {
        (0..set.len()).filter(|&own| table[0][own].is_some()).map(|own| ratio(0, own)).collect()
    };
    factors.sort_by(|a, b| b.total_cmp(a));
    factors.dedup_by(|a, b| *b / *a < 1.01);
    let (_, partners) =
        factors.into_iter().filter_map(assign).reduce(|best, next| if next.0 < best.0 - TIED { next } else { best })?;

    let area: f64 = partners.iter().map(|&(own, _)| set[own].shape.area()).sum();
    let factor = (area / total_area(rough)).sqrt();
    let mut worst: f64 = 0.0;
    let lay = |(index, (own, likeness)): (usize, (usize, Likeness))| {
        let shape = &set[own].shape;
        worst = worst.max(shape.radius() * (likeness.error + (factor / ratio(index, own) - 1.0).abs()));
        let pose = likeness.pose.moved(rough[index].pose.position * factor);
        Piece { colour: rough[index].colour, ..Piece::new(shape.clone(), pose) }
    };
    let pieces = partners.into_iter().enumerate().map(lay).collect();
    Some((pieces, worst))
}

/// The best way to lay the shape on the rough piece, unflipped where that is as good.
fn likeness(shape: &Shape, rough: &Piece) -> Option<Likeness> {
    let count = shape.polygon().corners.len();
    if !(count..=2 * count + 4).contains(&rough.shape.polygon().corners.len()) {
        return None;
    }
    let factor = (shape.area() / rough.shape.area()).sqrt();
    let target = rough.polygon().map(|corner| (corner - rough.pose.position) * factor);
    let (target, dropped) = with_corners(target, count);
    let limit = UNLIKE * shape.radius();
    let mut best: Option<Likeness> = None;
    for flipped in [false, true] {
        let own = shape.polygon().posed(Pose::new(Point::ZERO, 0.0, flipped));
        for start in 0..count {
            let pairs = (0..count).map(|index| (own.corner(index), target.corner(start + index)));
            if pairs.clone().any(|(own, other)| (own.length() - other.length()).abs() > limit) {
                continue;
            }
            let heading = pairs.clone().map(|(a, b)| Point::new(a.dot(b), a.cross(b))).sum::<Point>().unit();
            let worst = pairs.map(|(own, other)| own.turned_by(heading).distance(other)).fold(dropped, f64::max);
            let error = worst / shape.radius();
            if error <= UNLIKE && best.is_none_or(|best| error < best.error - TIED) {
                best = Some(Likeness { pose: Pose::new(Point::ZERO, heading.degrees(), flipped), error });
            }
        }
    }
    best
}

/// The polygon with only its `count` plainest corners, and how far the others stood out.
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
