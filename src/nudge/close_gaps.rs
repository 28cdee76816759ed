//! Closes the hairline gaps and overlaps between pieces that nearly touch.

use super::constraints::{Constraint, Relaxation};
use super::crowd::CLOSED;
use super::{Crowd, neighbours};
use crate::effort::Effort;
use crate::geometry::tolerance::{EXACT, ROUNDING};
use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Piece, centroid, looseness, polygons, posed, thickness};

/// Degrees. Neighbouring edges this near to parallel are meant to be.
pub(super) const NEARLY_FLUSH: f64 = 2.0;
const MOST_SWEEPS: usize = 2000;

/// The pieces with careless docking closed up; and as they are where they meet exactly, or where
/// closing one gap would only open another.
pub fn closed_up(pieces: &[Piece], effort: Effort<'_>) -> Vec<Piece> {
    closed_up_with_looseness(pieces, effort).0
}

pub fn closed_up_with_looseness(pieces: &[Piece], effort: Effort<'_>) -> (Vec<Piece>, f64) {
    let loose = looseness(pieces);
    let tight = (loose > thickness(pieces) * ROUNDING / 4.0).then(|| tighten(pieces, 1.5 * loose, effort));
    let tight = tight.filter(|_| !effort.is_over()).map(|tight| (looseness(&tight), tight));
    tight
        .filter(|(left, _)| *left <= loose / 2.0)
        .map_or_else(|| (pieces.to_vec(), loose), |(left, tight)| (tight, left))
}

/// The pieces, each moved a little so that what came within `reach` of touching touches, and
/// nothing overlaps. The figure's centroid stays where it was.
///
/// The keys of loosely docked puzzles rest on its very result, so that must never change.
pub fn tighten(pieces: &[Piece], reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let neighbours = neighbours(pieces, 2.0 * reach);
    let mut tight = squared_up(pieces, &neighbours, reach);
    let shapes = polygons(&tight);
    // A step in the outline that is narrower than `reach` makes ties that contradict the others.
    // Then only flush edges are closed, or as many of those as can be.
    let relaxed = |with_corners| relax(pieces.len(), &ties(&shapes, &neighbours, reach, with_corners, effort), effort);
    let (steps, is_closed) = Some(relaxed(true)).filter(|(_, is_closed)| *is_closed).unwrap_or_else(|| relaxed(false));
    for (piece, step) in tight.iter_mut().zip(steps) {
        piece.pose.position += step;
    }
    if !is_closed {
        let mut crowd = Crowd::new(&tight, neighbours);
        crowd.part(effort);
        tight = crowd.pieces;
    }
    posed(&tight, Pose::at(centroid(pieces) - centroid(&tight)))
}

/// Turns each piece flush with a neighbour that has been turned already, the largest first.
pub fn squared_up(pieces: &[Piece], neighbours: &[(usize, usize)], reach: f64) -> Vec<Piece> {
    let shapes = polygons(pieces);
    let least_cosine = Point::heading(NEARLY_FLUSH).x;
    let mut misalignments = Vec::new();
    for &(a, b) in neighbours {
        let long = |own: usize, other: usize| {
            shapes[own]
                .edges_meeting(shapes[other].bounds().grown(2.0 * reach))
                .filter(|edge| edge.length() > 3.9 * reach)
        };
        let others: Vec<Segment> = long(b, a).collect();
        let pairs = long(a, b).flat_map(|own| others.iter().map(move |&other| (own, other)));
        let mut flush = pairs.filter(|(own, other)| {
            let opposition = -own.step().dot(other.step());
            opposition > 0.0
                && opposition.powi(2)
                    > least_cosine.powi(2) * own.step().length_squared() * other.step().length_squared()
                && own.alongside(*other) > 4.0 * reach
                && own.meeting(*other, reach).is_some()
        });
        misalignments.extend(flush.next().map(|(own, other)| (a, b, (-other.step()).degrees_to(own.step()))));
    }
    let mut turns: Vec<Option<f64>> = vec![None; pieces.len()];
    let mut order: Vec<usize> = (0..pieces.len()).collect();
    order.sort_by(|&a, &b| pieces[b].shape.area().total_cmp(&pieces[a].shape.area()));
    for root in order {
        let mut waiting = vec![(root, 0.0)];
        while let Some((index, turn)) = waiting.pop() {
            if turns[index].is_none() {
                turns[index] = Some(turn);
                for &(a, b, apart) in &misalignments {
                    waiting.extend((a == index).then_some((b, turn + apart)));
                    waiting.extend((b == index).then_some((a, turn - apart)));
                }
            }
        }
    }
    let turned = |(piece, turn): (&Piece, Option<f64>)| {
        piece.at(piece.pose.turned(turn.filter(|turn| turn.abs() > 2e-5).unwrap_or(0.0)))
    };
    pieces.iter().zip(turns).map(turned).collect()
}

fn ties(
    shapes: &[Polygon],
    neighbours: &[(usize, usize)],
    reach: f64,
    with_corners: bool,
    effort: Effort<'_>,
) -> Vec<Constraint> {
    let mut ties = Vec::new();
    for (a, b) in neighbours.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let near = |own: usize, other: usize| shapes[own].edges_meeting(shapes[other].bounds().grown(2.0 * reach));
        let edges: Vec<Segment> = near(a, b).collect();
        if effort.is_over_after(edges.len() * edges.len()) {
            break;
        }
        for edge in near(b, a) {
            let area = edge.bounds().grown(reach);
            for &own in edges.iter().filter(|own| own.bounds().meets(area)) {
                let mut tie = |normal: Point| {
                    ties.push(Constraint { a, b, normal, gap: (edge.from - own.from).dot(normal), is_contact: true });
                };
                let is_flush = own.direction().dot(edge.direction()) < -1.0 + 1e-9 && edge.alongside(own) > reach;
                if own.from.is_within(reach, edge.from) && with_corners && a < b {
                    tie(Point::new(1.0, 0.0));
                    tie(Point::new(0.0, 1.0));
                } else if edge.distance(own.from) <= reach {
                    let is_mid_edge = !own.from.is_within(reach, edge.from) && !own.from.is_within(reach, edge.to);
                    if is_mid_edge || is_flush {
                        tie(edge.normal());
                    }
                }
            }
        }
    }
    ties
}

/// The steps that satisfy the ties , and whether they all could be.
fn relax(pieces: usize, ties: &[Constraint], effort: Effort<'_>) -> (Vec<Point>, bool) {
    let mut relaxation = Relaxation::new(ties, vec![1.0; pieces]);
    let mut last_worst = f64::INFINITY;
    for sweep in (0..MOST_SWEEPS).take_while(|_| !effort.is_over_after(ties.len())) {
        let worst = relaxation.sweep(false);
        if worst <= CLOSED || (sweep % 32 == 31 && worst > 0.99 * std::mem::replace(&mut last_worst, worst)) {
            return (relaxation.steps, worst <= EXACT / 2.0);
        }
    }
    (relaxation.steps, false)
}
