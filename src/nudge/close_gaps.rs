//! Closes the hairline gaps and overlaps between pieces that nearly touch.
//!
//! First each piece is turned so that its edges are exactly parallel to the nearly flush edges of its neighbours. Then
//! every near contact becomes a linear constraint on the pieces' steps, and these are solved by relaxation. If they
//! contradict each other, those between corners are dropped; if the rest still do, overlapping pieces are pushed apart.

use super::constraints::{Constraint, Relaxation};
use super::crowd::CLOSED_TOLERANCE;
use super::{Crowd, neighbours};
use crate::effort::Effort;
use crate::geometry::tolerance::{EXACT, ROUNDING};
use crate::geometry::{Point, Polygon, Pose, Segment};
use crate::model::{Piece, centroid, looseness, polygons, posed, thickness};

/// Neighbouring edges that are within this many degrees of parallel are taken to be meant as flush.
pub(super) const MAX_FLUSH_ANGLE: f64 = 2.0;
/// The smallest turn, in degrees, that is worth applying to square up a piece. A smaller one is rounding noise.
const MIN_TURN: f64 = 2e-5;
const MAX_SWEEPS: usize = 2000;
/// The number of sweeps between checks that the relaxation is still converging.
const STALL_CHECK_INTERVAL: usize = 32;
/// The relaxation has stalled if its largest correction is still above this share of that at the previous check.
const STALL_RATIO: f64 = 0.99;

/// Returns `pieces` with the gaps and overlaps of careless docking closed. They are returned unchanged if they already
/// meet exactly, or if closing one gap would only open another.
pub fn closed_up(pieces: &[Piece], effort: Effort<'_>) -> Vec<Piece> {
    closed_up_with_looseness(pieces, effort).0
}

/// Returns the result of [`closed_up`], and the width of the widest gap or overlap that remains, in board units.
pub fn closed_up_with_looseness(pieces: &[Piece], effort: Effort<'_>) -> (Vec<Piece>, f64) {
    let loose = looseness(pieces);
    let tight = (loose > thickness(pieces) * ROUNDING / 4.0).then(|| tighten(pieces, 1.5 * loose, effort));
    let tight = tight.filter(|_| !effort.is_over()).map(|tight| (looseness(&tight), tight));
    tight
        .filter(|(remaining, _)| *remaining <= loose / 2.0)
        .map_or_else(|| (pieces.to_vec(), loose), |(remaining, tight)| (tight, remaining))
}

/// Moves each of `pieces` a little, so that those within `reach` of touching do touch and none overlap. The figure's
/// centroid stays where it was.
///
/// The shape keys of loosely docked puzzles depend on the exact result, so it must never change.
pub fn tighten(pieces: &[Piece], reach: f64, effort: Effort<'_>) -> Vec<Piece> {
    let neighbours = neighbours(pieces, 2.0 * reach);
    let mut tight = squared_up(pieces, &neighbours, reach);
    let shapes = polygons(&tight);
    // A step in the outline that is narrower than `reach` makes corner constraints that contradict the others. Then
    // only flush edges are closed, or as many of those as can be.
    let relaxed = |with_corners| {
        relax(pieces.len(), &contact_constraints(&shapes, &neighbours, reach, with_corners, effort), effort)
    };
    let (steps, is_closed) = Some(relaxed(true)).filter(|(_, is_closed)| *is_closed).unwrap_or_else(|| relaxed(false));
    for (piece, step) in tight.iter_mut().zip(steps) {
        piece.pose.position += step;
    }
    if !is_closed {
        let mut crowd = Crowd::new(&tight, neighbours);
        crowd.separate(effort);
        tight = crowd.pieces;
    }
    posed(&tight, Pose::at(centroid(pieces) - centroid(&tight)))
}

/// Turns each of `pieces` on the spot until it is exactly parallel to a neighbour whose edge is nearly flush with it,
/// within `reach`. The largest piece of each connected group keeps its angle, and the turns spread out from it.
pub fn squared_up(pieces: &[Piece], neighbours: &[(usize, usize)], reach: f64) -> Vec<Piece> {
    let shapes = polygons(pieces);
    let min_cosine = Point::heading(MAX_FLUSH_ANGLE).x;
    let mut misalignments = Vec::new();
    for &(a, b) in neighbours {
        let long_edges = |index: usize, other: usize| {
            shapes[index]
                .edges_meeting(shapes[other].bounds().grown(2.0 * reach))
                .filter(|edge| edge.length() > 3.9 * reach)
        };
        let others: Vec<Segment> = long_edges(b, a).collect();
        let pairs = long_edges(a, b).flat_map(|edge| others.iter().map(move |&other| (edge, other)));
        let mut flush = pairs.filter(|(edge, other)| {
            let opposition = -edge.step().dot(other.step());
            opposition > 0.0
                && opposition.powi(2)
                    > min_cosine.powi(2) * edge.step().length_squared() * other.step().length_squared()
                && edge.alongside(*other) > 4.0 * reach
                && edge.meeting(*other, reach).is_some()
        });
        misalignments.extend(flush.next().map(|(edge, other)| (a, b, (-other.step()).degrees_to(edge.step()))));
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
        piece.at(piece.pose.turned(turn.filter(|turn| turn.abs() > MIN_TURN).unwrap_or(0.0)))
    };
    pieces.iter().zip(turns).map(turned).collect()
}

/// The constraints that close every gap of up to `reach` between a corner and an edge of neighbouring `shapes`. If
/// `with_corners`, corners within `reach` of each other must also coincide.
fn contact_constraints(
    shapes: &[Polygon],
    neighbours: &[(usize, usize)],
    reach: f64,
    with_corners: bool,
    effort: Effort<'_>,
) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for (a, b) in neighbours.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let edges_near =
            |index: usize, other: usize| shapes[index].edges_meeting(shapes[other].bounds().grown(2.0 * reach));
        let edges: Vec<Segment> = edges_near(a, b).collect();
        if effort.is_over_after(edges.len() * edges.len()) {
            break;
        }
        for other in edges_near(b, a) {
            let window = other.bounds().grown(reach);
            for &edge in edges.iter().filter(|edge| edge.bounds().meets(window)) {
                let mut constrain = |normal: Point| {
                    constraints.push(Constraint {
                        a,
                        b,
                        normal,
                        gap: (other.from - edge.from).dot(normal),
                        is_contact: true,
                    });
                };
                let is_flush = edge.direction().dot(other.direction()) < -1.0 + 1e-9 && other.alongside(edge) > reach;
                if edge.from.is_within(reach, other.from) && with_corners && a < b {
                    constrain(Point::new(1.0, 0.0));
                    constrain(Point::new(0.0, 1.0));
                } else if other.distance(edge.from) <= reach {
                    let is_mid_edge = !edge.from.is_within(reach, other.from) && !edge.from.is_within(reach, other.to);
                    if is_mid_edge || is_flush {
                        constrain(other.normal());
                    }
                }
            }
        }
    }
    constraints
}

/// Solves `constraints` for each piece's step. Returns the steps, and whether they satisfy every constraint.
fn relax(piece_count: usize, constraints: &[Constraint], effort: Effort<'_>) -> (Vec<Point>, bool) {
    let mut relaxation = Relaxation::new(constraints, vec![1.0; piece_count]);
    let mut last_worst = f64::INFINITY;
    for sweep in (0..MAX_SWEEPS).take_while(|_| !effort.is_over_after(constraints.len())) {
        let worst = relaxation.sweep(false);
        let is_check_due = sweep % STALL_CHECK_INTERVAL == STALL_CHECK_INTERVAL - 1;
        if worst <= CLOSED_TOLERANCE
            || (is_check_due && worst > STALL_RATIO * std::mem::replace(&mut last_worst, worst))
        {
            return (relaxation.steps, worst <= EXACT / 2.0);
        }
    }
    (relaxation.steps, false)
}
